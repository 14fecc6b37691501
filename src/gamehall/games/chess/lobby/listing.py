"""The hall's games of chess, as the list and the lobby page show them."""

from typing import Literal

from msgspec import Struct

from gamehall.games.chess.moves import names
from gamehall.games.chess.moves.board import SIDES, Side, Variant
from gamehall.games.chess.state import SEATS, Rules, View
from gamehall.kit import lobby
from gamehall.kit.text import Line, Messages, Text
from gamehall.kit.words.phrases import Joined

_ = Messages(__package__)

Desk = lobby.Desk[Rules, View]
Listing = lobby.Listing[Rules, View]

Stage = Literal["open", "side free", "in play", "suspended", "over"]
STAGES: dict[Stage, Text] = {
    "open": _("open"),
    "side free": _("a side is free"),
    "in play": _("in play"),
    "suspended": _("suspended"),
    "over": _("over"),
}


class Entry(Struct, frozen=True):
    number: int
    title: Line
    stage: Stage
    players: Line
    notes: Line
    squares: str
    has_password: bool
    joinable: bool


def entry(table: Listing) -> Entry:
    view = table.view
    stage = _stage(table, view)
    notes: list[Line] = [STAGES[stage]]
    if view.begun and not table.over:
        notes.append(_("{side} to move", side=names.SIDE[view.to_move]))
    notes += _particulars(table, view.variant)
    return Entry(
        table.id,
        title(table),
        stage,
        _players(table, view),
        Joined(tuple(notes), ", "),
        view.squares,
        table.has_password,
        joinable=stage in ("open", "side free") and not table.locked,
    )


def is_challenged(desk: Desk, table: Listing) -> bool:
    invited = desk.invitation("challenge")
    return invited is not None and invited.table == table.id


def title(table: Listing) -> Line:
    return table.title or names.VARIANT[table.rules.variant]


def line(one: Entry) -> Text:
    return _(
        "Game {number}, {title}: {players}; {notes}.",
        number=one.number,
        title=one.title,
        players=one.players,
        notes=one.notes,
    )


def _stage(table: Listing, view: View) -> Stage:
    if table.over:
        return "over"
    if len(table.seats) < len(SEATS):
        return "side free" if view.begun else "open"
    away = any(not (one.online or one.bot) for one in table.seats.values())
    put_away = any(player and player.status == "away" for player in view.players.values())
    return "suspended" if table.locked and (away or put_away) else "in play"


def _players(table: Listing, view: View) -> Line:
    if not view.begun:
        return Joined(tuple(one.name for one in table.seats.values()))

    def name(side: Side) -> Line:
        person, player = table.seats.get(view.seats[side]), view.players[side]
        return person.name if person else player.name if player and table.over else _("a free seat")

    white, black = map(name, SIDES)
    return _("{white} against {black}", white=white, black=black)


def _particulars(table: Listing, variant: Variant) -> list[Line]:
    marks = (
        (variant != "alyrian" and bool(table.title), names.VARIANT[variant]),
        (bool(table.rules.fen), _("from a set position")),
        (bool(table.view.clock), _("clock {setting}", setting=table.rules.clock)),
        (table.locked, _("locked")),
        (table.has_password and not table.locked, _("password needed")),
    )
    return [mark for applies, mark in marks if applies]
