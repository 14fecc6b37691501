"""`daily`."""

from functools import partial

from gamehall.hall.commands.command import HallCommand
from gamehall.hall.output import links
from gamehall.hall.state.change import Change
from gamehall.hall.storage.reads import Reads
from gamehall.hall.tables import finding
from gamehall.hall.tournaments import dailies
from gamehall.hall.tournaments.dailies import Deal
from gamehall.hall.tournaments.rules import words
from gamehall.kit.commands import Command, refuse_extra, split
from gamehall.kit.text import Line, Lines, Messages, Refusal
from gamehall.kit.words.phrases import Duration, Tint

_ = Messages(__package__)

PLACES_SHOWN = 10


def daily(c: Change, rest: str) -> None:
    word, more = split(rest)
    if not dailies.offered(c):
        raise Refusal(_("This hall offers no game that has a daily deal."))
    if word in ("board", "boards", "month", "share"):
        wanted = finding.find_game(c, more) if more else None
        deals = [deal for deal in dailies.deals(c, c.me) if wanted in (None, deal.game)]
        if wanted and not deals:
            raise Refusal(_("{game} has no daily deal.", game=wanted.title))
        if word == "share":
            _share(c, deals)
        else:
            c.outbox.lookups += [partial(_month if word == "month" else _board, c, deal) for deal in deals]
    elif word in ("", "list"):
        refuse_extra(more)
        _list(c)
    else:
        dailies.play(c, finding.find_game(c, rest))


def _list(c: Change) -> None:
    left = Duration(dailies.end_of(c, dailies.today(c)) - c.now)
    c.reply(_("Today's deals are the same for everyone, and end in {time}.", time=left))
    for deal in dailies.deals(c, c.me):
        name, title, standing = deal.game.name, deal.game.title, dailies.standing(deal)
        if not c.voice.spoken:
            c.reply(
                _("{name} {title}: {standing}", name=Tint("C", f"{name:<10}"), title=title, standing=standing)
            )
        elif c.voice.say(title).lower() == name:
            c.reply(_("{title}: {standing}", title=title, standing=standing))
        else:
            c.reply(_('{title}, typed "{name}": {standing}', title=title, name=name, standing=standing))
    c.reply(
        dailies.streak_line(c, c.me),
        _('"daily GAME" plays one. There are also "daily board", "daily month" and "daily share".'),
    )


def _board(c: Change, deal: Deal, reads: Reads) -> Lines:
    t = deal.record
    yield Tint("C", _("{title}, today: {standing}", title=words.title(t), standing=dailies.standing(deal)))
    yield from words.table(t, deal.board, c.actor)
    if deal.attempt and deal.attempt.ended:
        yield from filter(None, [words.judgement(t, deal.attempt)])
        shown = [row for row in deal.board[:PLACES_SHOWN] if row.player != c.actor]
        yield from words.replays(reads, [(row.name, t.fixtures[row.side].table) for row in shown])


def _month(c: Change, deal: Deal, reads: Reads) -> Lines:
    rows = dailies.month_board(c, reads, deal.game, dailies.today(c), PLACES_SHOWN)
    yield Tint("C", _("{title}, this month's totals:", title=words.title(deal.record)))
    for row in rows:
        yield _(
            "{place}. {name}, {amount}",
            place=row.place,
            name=row.name,
            amount=words.amount(deal.record, row.points),
        )
    if not rows:
        yield _("Nobody yet.")


def _share(c: Change, deals: list[Deal]) -> None:
    lines: list[Line] = [dailies.share_line(c, deal, c.me) for deal in deals if deal.points is not None]
    if not lines:
        raise Refusal(_("There is something to share once you have finished a daily deal."))
    c.reply(*(links.to_copy(line, c.voice) for line in lines))


COMMAND: HallCommand = Command(
    "daily [GAME]",
    _(
        'List today\'s deals, or play one: everyone has one attempt at the same cards. "daily board" and '
        '"daily month" show the boards, and "daily share" a line to paste.'
    ),
    daily,
    ("dailies",),
)
