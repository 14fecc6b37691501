"""Where play waits for a player."""

from gamehall.hall.state.change import Change
from gamehall.hall.state.modes import mode_of
from gamehall.hall.state.updates import TableScene
from gamehall.hall.storage.records import Player, Table
from gamehall.hall.tables import seats


def waiting(c: Change, player: Player) -> list[Table]:
    return [
        table for table in filter(None, map(c.find_table, player.tables)) if waits_for(c, table, player.id)
    ]


def waits_for(c: Change, table: Table, player: int) -> bool:
    if not (_has_turns(table) and table.seat_of(player)):
        return False
    game, view = c.game(table), seats.view(c, table, player)
    return game.due(view) and bool(game.offers(view))


def waits_for_viewer(scene: TableScene) -> bool:
    return bool(_has_turns(scene.table) and scene.seat and scene.game.due(scene.view) and scene.offers)


def _has_turns(table: Table) -> bool:
    """A handheld waits for nobody, and a fight has no turns."""
    mode = mode_of(table)
    return mode.listed and not (mode.confines or table.over)
