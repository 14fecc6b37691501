"""Where play waits for a player."""

from typing import Any

from gamehall.hall.state.change import Change
from gamehall.hall.state.modes import mode_of
from gamehall.hall.storage.records import Player, Table
from gamehall.hall.tables import seats


def waiting(c: Change, player: Player) -> list[Table]:
    return [
        table for table in filter(None, map(c.find_table, player.tables)) if waits_for(c, table, player.id)
    ]


def waits_for(c: Change, table: Table, player: int, view: Any = None) -> bool:
    """A handheld waits for nobody, and a fight has no turns. `view` saves making the player's again."""
    mode, game = mode_of(table), c.game(table)
    if table.over or not mode.listed or mode.confines or not table.seat_of(player):
        return False
    view = view or seats.view(c, table, player)
    return game.due(view) and bool(game.offers(view))
