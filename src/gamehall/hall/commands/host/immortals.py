"""Running the hall: its notices, its accounts and its seasons."""

from gamehall.hall.accounts import codes, names, notices
from gamehall.hall.commands.command import HallCommand
from gamehall.hall.commands.host import moderation, staff
from gamehall.hall.output import links
from gamehall.hall.state import people
from gamehall.hall.state.change import Change
from gamehall.hall.tables import boards, seasons
from gamehall.kit.commands import Command, read_number, split
from gamehall.kit.text import Messages, Refusal, Unreadable
from gamehall.kit.words.durations import Ago
from gamehall.kit.words.keywords import QUOTES, keywords
from gamehall.kit.words.money import Gold, read_amount
from gamehall.kit.words.phrases import Duration, Tint

_ = Messages(__package__)

LONGEST_SEASON_NAME = 40


def announce(c: Change, rest: str) -> None:
    if not rest:
        raise Unreadable(_("Say what?"))
    c.outbox.tell(
        list(c.memory.sessions),
        "hall",
        [Tint("Y", _("Announcement from {name}: {text}", name=c.me.name, text=rest))],
    )


def motd(c: Change, rest: str) -> None:
    if rest:
        staff.as_immortal("motd", _set_motd, c, rest)
    else:
        text = notices.motd(c)
        c.reply(notices.motd_line(text) if text else _("There is no message of the day."))


def _set_motd(c: Change, rest: str) -> None:
    if keywords(rest).lower() in ("off", "clear"):
        notices.set_motd(c, "")
        c.reply(_("There is no message of the day."))
    else:
        notices.set_motd(c, rest)
        c.outbox.tell(list(c.memory.sessions), "hall", [notices.motd_line(rest)])


def grant(c: Change, rest: str) -> None:
    words = [word for word in rest.split() if word.lower() not in ("gold", "to")]
    if len(words) != 2:
        raise Unreadable(_('Type "grant PLAYER AMOUNT".'))
    name, typed = words if c.named(words[0]) or not c.named(words[1]) else reversed(words)
    player, amount = people.find_account(c, name), read_amount(typed, 0)
    c.ledger.transfer(f"grant by {c.me.name}", None, ("purse", player.id), amount)
    c.outbox.tell([player.id], "hall", [_("An Immortal grants you {gold} gold.", gold=Gold(amount))])
    c.reply(_("You grant {name} {gold} gold.", name=player.name, gold=Gold(amount)))


def rename(c: Change, rest: str) -> None:
    if len(words := rest.split()) != 2:
        raise Unreadable(_('Type "rename PLAYER NAME".'))
    old, name = words
    player = c.me if c.named(old) == c.me else staff.find_mortal(c, old)
    names.check_free(c, name, player.id)
    c.amend(player.id, name=name)
    c.touched.update(player.tables)
    people.tell_surely(c, player.id, _("An Immortal has renamed you: you are now {name}.", name=name))
    c.reply(_("{old} is now called {name}, and logs in by that name.", old=player.name, name=name))


def reset_password(c: Change, rest: str) -> None:
    player = staff.find_mortal(c, rest)
    if player.guest:
        raise Refusal(_("{name} is a guest, and has no password.", name=player.name))
    c.reply(
        _("The code for {name}:", name=player.name),
        codes.issue_reset(c, player),
        _(
            "They log in with it in place of their password, and choose a new one. "
            "It works once, for {time}.",
            time=Duration(c.settings.players.reset_hours * 3600),
        ),
    )


def season(c: Change, rest: str) -> None:
    word, more = split(rest)
    every = seasons.every(c)
    if word == "new":
        staff.as_immortal("season new", _new_season, c, more)
    elif word:
        boards.show_season(c, every[read_number(word, 1, len(every)) - 1], keywords(more).lower())
    else:
        c.reply(*(_("{number}. {name}", number=past.id, name=seasons.title(past)) for past in every[:-1]))
        now = every[-1]
        c.reply(
            _(
                "{number}. {name}, which began {ago}.",
                number=now.id,
                name=now.name,
                ago=Ago(c.now - now.began),
            )
            if now.name
            else _("This is the hall's first season.")
        )


def _new_season(c: Change, rest: str) -> None:
    front, _space, last = rest.rpartition(" ")
    levels = keywords(last).lower() == "purses"
    name = front.strip() if levels else rest
    name = name[1:-1].strip() if name and name[0] in QUOTES and name[-1] in QUOTES else name
    if not name:
        raise Unreadable(_('Give the season a name, as in "season new Spring".'))
    if len(name) > LONGEST_SEASON_NAME:
        raise Refusal(_("A season's name is at most {n} characters.", n=LONGEST_SEASON_NAME))
    if any(name.casefold() == other.name.casefold() for other in seasons.every(c)):
        raise Refusal(_('There has been a season called "{name}" already.', name=name))
    seasons.begin(c, name, levels)


def host(c: Change, rest: str) -> None:
    if rest and codes.awaits_host(c.context):
        _become_first(c, rest)
        return
    staff.require_immortal(c)
    if rest:
        raise Refusal(_("You are an Immortal already, and need no key."))
    if not c.context.url:
        raise Refusal(_("The web front is off, so there is no page."))
    c.reply(_("The host's page:"), *links.page(c, "/host"))


def _become_first(c: Change, key: str) -> None:
    if not c.context.guard.check_guess(c.session, " host", c.now, codes.is_host_key(c.context, key)):
        raise Refusal(_("That is not the key which the hall printed when it started."))
    if c.me.guest:
        raise Refusal(_('An Immortal needs an account; "register" first.'))
    c.amend(c.actor, immortal=True)
    c.context.host_key = ""
    staff.note(c, "host")
    c.reply(_('You are this hall\'s first Immortal. "help" now lists what that lets you do.'))


NOTICES: tuple[HallCommand, ...] = (
    Command(
        "motd [TEXT|off]",
        _("Read the message of the day. An Immortal can set it, or take it down."),
        motd,
        gives_way=True,
    ),
    Command(
        "season [NUMBER [GAME]|new TITLE [purses]]",
        _(
            "List the seasons, or show the boards of one. An Immortal can begin a new one, and with "
            '"purses" give everyone the gold of a new player.'
        ),
        season,
        ("seasons",),
        gives_way=True,
    ),
)
"""Anyone may read these."""

COMMANDS: tuple[HallCommand, ...] = (
    *moderation.COMMANDS,
    staff.command("announce TEXT", _("Speak to everyone."), announce),
    staff.command("grant PLAYER AMOUNT", _("Give a player gold from the house."), grant),
    staff.command("rename PLAYER NAME", _("Give a player another name."), rename),
    staff.command(
        "resetpassword PLAYER", _("Get a code for a player who has forgotten their password."), reset_password
    ),
    Command(
        "host [KEY]",
        _("Get the link to the host's page. With the key that a new hall prints, become its first Immortal."),
        host,
        exact=True,
    ),
)
