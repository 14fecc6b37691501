"""What reaches beyond one's own card: contests, showing the card to the room, and the high scores."""

from gamehall.games.fnargh import words
from gamehall.games.fnargh.commands import RESTART, SCORE, read_audience
from gamehall.games.fnargh.rules import View
from gamehall.kit.commands import Command, plain, read_number
from gamehall.kit.lobby import Desk, Listing, Lobby
from gamehall.kit.text import Messages, Refusal

_ = Messages(__package__)


def _open_contest(desk: Desk) -> Listing | None:
    return next((table for table in desk.tables() if not table.locked and table.room == desk.me.room), None)


def _leave_last_contest(desk: Desk) -> None:
    table = desk.mine()
    if table and not table.locked:
        if not desk.view(table.id).full:
            raise Refusal(_('You are in a contest already; finish your card, or forfeit with "restart".'))
        desk.leave(table.id)


def _group(desk: Desk, rest: str) -> None:
    plain(None)(rest, None)
    _leave_last_contest(desk)
    if _open_contest(desk):
        raise Refusal(_('A contest is open here already; "fnargh join" enters it.'))
    table = desk.open()
    desk.seat(table)
    mine = _('You open a Fnargh contest; others in the room enter it with "fnargh join".')
    news = _('{name} opens a Fnargh contest; "fnargh join" enters it.', name=desk.me.name)
    desk.tell_room(lambda reader: [mine if reader.seat else news], table)
    desk.act(table, "contest")


def _join(desk: Desk, rest: str) -> None:
    _leave_last_contest(desk)
    table = desk.table(read_number(rest, 1, 10**12)) if rest else _open_contest(desk)
    if table is None:
        raise Refusal(_('No contest is open in this room; "fnargh group" opens one.'))
    desk.seat(table.id)


def _restart(desk: Desk, rest: str) -> None:
    """Out of a contest, the way leads back to one's own game, which is not to be lost with it."""
    plain(None)(rest, None)
    table = desk.mine()
    if table:
        desk.act(table.id, "restart")
    if not (table and table.locked):
        desk.run("play fnargh")
        if (own := desk.mine()) and own.over:
            desk.act(own.id, "restart")


def _score(desk: Desk, rest: str) -> None:
    audience = read_audience(rest)
    table = desk.mine() if audience == "room" else desk.current()
    if table is None:
        raise Refusal(_('You have no card yet; "fnargh roll" begins one.'))
    view: View = desk.view(table.id)
    if audience == "room":
        name = desk.me.name
        desk.tell_room(lambda reader: words.shown_card(view, name, reader))
    else:
        desk.reply(*words.card(view, desk.reader(table.id)))


LOBBY = Lobby(
    commands=(
        Command(SCORE.usage, SCORE.summary, _score),
        Command(RESTART.usage, RESTART.summary, _restart, exact=True),
        Command("group", _("Open a contest in this room."), _group),
        Command("join [TABLE]", _("Enter the contest in this room, on a fresh card."), _join),
        Command(
            "highscore",
            _("Show the best games."),
            lambda desk, rest: desk.run("highscores fnargh"),
            aliases=("highscores",),
        ),
    )
)
