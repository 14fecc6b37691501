"""A game that the hall begins between given players, with none of them acting, and how they placed."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from gamehall.hall.state.change import Change
from gamehall.hall.storage.records import Table
from gamehall.hall.tables import seating, stepping
from gamehall.hall.tables.results import STANDING
from gamehall.kit.game import AnyGame, Match


class Entrant(NamedTuple):
    player: int = 0
    bot: int = 0
    """A bot's level, in place of a player."""
    name: str = ""
    """A bot's, if it has one already."""
    absent: bool = False
    """At a refereed table: they are given their seat, and are not taken to it."""


def start(c: Change, game: AnyGame, rules: Any, room: str, entrants: Sequence[Entrant], **fields: Any) -> int:
    """Seat them in this order, and begin. `fields` go to `open_table`.

    With `match` among them, the table appears in `Change.ended_matches` of the change that ends it.
    """
    terms = game.match or Match()
    invited = tuple(entrant.player for entrant in entrants if entrant.player)
    id = stepping.open_table(c, game, rules, room, invited=invited, **fields).id
    for number, entrant in enumerate(entrants, 1):
        if entrant.bot:
            seating.seat_bot(c, id, entrant.bot, number, entrant.name)
        elif c.table(id).refereed:
            seating.assign(c, entrant.player, id, number, entrant.absent)
        else:
            seating.sit(c, entrant.player, id, number=number)
        for action in terms.first if number == 1 else ():
            stepping.act(c, id, 1, action)
    for action in terms.begin:
        stepping.act(c, id, 1, action)
    return id


def placings(table: Table) -> dict[int, int]:
    """The place of each seat that has a result, from 1, and equal on a tie. A void game places nobody."""
    merit = {
        seat: (STANDING[finish.outcome], finish.score)
        for seat, finish in table.finishes.items()
        if finish.outcome != "void"
    }
    return {seat: 1 + sum(other > own for other in merit.values()) for seat, own in merit.items()}
