"""What reaches beyond one's own card: contests, showing the card to the room, and the high scores."""

from gamehall.games.fnargh import words
from gamehall.games.fnargh.commands import RESTART, SCORE, read_audience
from gamehall.games.fnargh.rules import Rules, View
from gamehall.kit import lobby
from gamehall.kit.commands import Command, read_number
from gamehall.kit.lobby import Enrolment, Lobby, Scores
from gamehall.kit.text import Messages, Refusal, Text

_ = Messages(__package__)

Desk = lobby.Desk[Rules, View]
Listing = lobby.Listing[Rules, View]


def _busy(table: Listing) -> Text | None:
    return (
        None
        if table.view.full
        else _('You are in a contest already; finish your card, or forfeit with "restart".')
    )


def _group(desk: Desk, rest: str) -> None:
    others = desk.gathering()
    table = desk.host(desk.rules)
    if others:
        raise Refusal(_('A contest is open here already; "fnargh join" enters it.'))
    mine = _('You open a Fnargh contest; others in the room enter it with "fnargh join".')
    news = _('{name} opens a Fnargh contest; "fnargh join" enters it.', name=desk.me.name)
    desk.tell(None, lambda reader: [mine if reader.seat else news], table.id)
    table.act("contest")


def _join(desk: Desk, rest: str) -> None:
    found = list(desk.gathering())
    if rest.lower() == "anywhere":
        found += [one for one in desk.tables() if not (one.locked or one.seat_of(desk.me))]
    elif rest:
        found = [desk.table(read_number(rest, 1, 10**12))]
    table = next(iter(found), None)
    if table is None:
        mine = desk.mine()
        reason = _busy(mine) if mine and not mine.locked else None
        raise Refusal(reason or _('No contest is open in this room; "fnargh group" opens one.'))
    desk.enrol(table.id)


def _restart(desk: Desk, rest: str) -> None:
    """Out of a contest, the way leads back to one's own game, which is not to be lost with it."""
    table = desk.mine()
    was_own = table is not None and table.locked
    if table:
        table.act("restart")
    if not was_own:
        desk.play()
        if (own := desk.mine()) and own.over:
            own.act("restart")


def _score(desk: Desk, rest: str) -> None:
    audience = read_audience(rest)
    table = desk.mine(or_watched=audience != "room")
    if table is None:
        raise Refusal(_('You have no card yet; "fnargh roll" begins one.'))
    view = table.view
    if audience == "room":
        name = desk.me.name
        desk.tell(None, lambda reader: words.shown_card(view, name, reader))
    else:
        desk.reply(*words.card(view, table.reader))


LOBBY = Lobby(
    commands=(
        SCORE.run_by(_score),
        RESTART.run_by(_restart),
        Command("group", _("Open a contest in this room."), _group),
        Command("join [TABLE|anywhere]", _("Enter the contest in this room, on a fresh card."), _join),
        Command(
            "highscore",
            _("Show the best games."),
            lambda desk, rest: desk.show_scores(Scores("fnargh")),
            aliases=("highscores",),
        ),
    ),
    enrolment=Enrolment(open=lambda table: not table.locked, local=True, busy=_busy),
)
