"""Who belongs to the hall, the mail that it keeps, and a word with its staff."""

from collections.abc import Sequence

from gamehall.hall.accounts import mail, profiles, reports
from gamehall.hall.commands.command import HallCommand
from gamehall.hall.state import people
from gamehall.hall.state.change import Change
from gamehall.hall.storage.records import Player
from gamehall.hall.tournaments import honours
from gamehall.kit.commands import Command, refuse_extra, split
from gamehall.kit.text import Line, Lines, Messages, Refusal, Text, Unreadable
from gamehall.kit.words.durations import Ago
from gamehall.kit.words.paging import one_page, split_page
from gamehall.kit.words.phrases import Joined, Number, Tint

_ = Messages(__package__)


def _summary(c: Change, member: profiles.Member) -> Line:
    about: list[Line] = [Tint("Y", member.name), _("level {level}", level=member.level)]
    about += [_("Immortal")] * member.immortal + [_("guest")] * member.guest + [_("bot")] * member.bot
    about.append(_("here now") if member.online else _("last seen {ago}", ago=Ago(c.now - member.seen)))
    return Joined(tuple(about), ", ")


def _figures(figures: Sequence[tuple[Text, int]]) -> Line:
    return Joined(tuple(Joined((title, Number(value))) for title, value in figures), "; ")


def _profile(c: Change, profile: profiles.Profile) -> Lines:
    member = profile.member
    yield _("{summary}. Joined {ago}.", summary=_summary(c, member), ago=Ago(c.now - member.joined))
    if profile.ratings:
        yield _("Ratings: {figures}.", figures=_figures(profile.ratings))
    if profile.bests:
        yield _("Bests: {figures}.", figures=_figures(profile.bests))


def _honours(won: honours.Honours) -> Lines:
    if won.longest:
        yield _.plural(
            "Daily streak: {n} day, and {longest} at its longest.",
            "Daily streak: {n} days, and {longest} at its longest.",
            n=won.streak,
            longest=won.longest,
        )
    if won.trophies:
        places = (_("place {place} in {title}", place=one.place, title=one.title) for one in won.trophies)
        yield _("Trophies: {trophies}.", trophies=Joined(tuple(places), "; "))


def show(c: Change, player: Player) -> None:
    c.outbox.lookups.append(lambda reads: _profile(c, profiles.profile(c, reads, player)))
    c.outbox.lookups.append(lambda reads: _honours(honours.of(c, reads, player)))


def finger(c: Change, rest: str) -> None:
    show(c, people.find_account(c, rest) if rest else c.me)


def members(c: Change, rest: str) -> None:
    typed, page = split_page(rest)
    start, extra = split(typed)
    refuse_extra(extra)
    roll = profiles.roll(c, start, max(1, page))
    if start and not roll.total:
        raise Refusal(_('No member\'s name begins with "{start}".', start=typed[:20]))
    _shown, more = one_page(range(roll.total), page, f"members {start}".rstrip(), profiles.PAGE)
    c.reply(_.plural("{n} member.", "{n} members.", n=roll.total))
    c.reply(*(_summary(c, member) for member in roll.members), *more)


def read_mail(c: Change, rest: str) -> None:
    box, (word, more) = mail.box_of(c, c.actor), split(rest)
    if word not in ("", "clear") or more:
        raise Unreadable(_('Type "mail" or "mail clear". To write to someone, "tell PLAYER TEXT".'))
    if not box.letters:
        c.reply(_("You have no mail."))
    elif word:
        c.delete(box)
        c.reply(_("Your mail is thrown away."))
    else:
        c.reply(*(mail.read_out(c, letter) for letter in box.letters))


def report(c: Change, rest: str) -> None:
    name, text = split(rest)
    about = people.find_account(c, name)
    if about.id == c.actor:
        raise Refusal(_("You cannot report yourself."))
    if not text:
        raise Unreadable(_('Say what happened, as in "report {name} insults at the table".', name=about.name))
    reports.file(c, about, text)
    c.reply(_("The Immortals have your report, with what {name} last said in public.", name=about.name))


COMMANDS: tuple[HallCommand, ...] = (
    Command("finger [PLAYER]", _("Show what anyone may know of a player."), finger, gives_way=True),
    Command(
        "members [LETTERS] [page N]",
        _("List the members, or those whose names begin so."),
        members,
        gives_way=True,
    ),
    Command(
        "mail [clear]", _("Read again the tells that came while you were away."), read_mail, gives_way=True
    ),
    Command(
        "report PLAYER TEXT", _("Tell the Immortals about a player."), report, exact=True, gives_way=True
    ),
)
