"""The tables of a game that the hall no longer offers, or that is no longer installed."""

from msgspec.structs import replace

from gamehall import games
from gamehall.hall.state.change import Change
from gamehall.hall.storage import codec
from gamehall.hall.storage.records import Player, Shelved, Table
from gamehall.hall.tables import stepping
from gamehall.hall.tables.driver import unlink


def retire(c: Change, table: Table) -> None:
    """A handheld's game is kept for its return. Any other is closed, and its stakes are returned."""
    if not _is_personal(table):
        stepping.close(c, table.id, "stopped", ask_game=table.game in games.NAMES)
        return
    for player in table.people():
        unlink(c, player, table.id)
    c.put(Shelved(table.id, replace(table, writing=None)))
    c.delete(table)


def _is_personal(table: Table) -> bool:
    """By its record alone, since there may be no game to ask."""
    alone = len(table.seats) == len({*table.people(), *table.invited}) == len(table.people()) == 1
    staked = any(sitter.held.total for sitter in table.seats.values())
    return table.locked and alone and not (staked or table.match)


def bring_back(shelved: Shelved, c: Change) -> None:
    (id,) = shelved.table.people()
    if (player := c.find(Player, id)) is None:
        c.delete(shelved)
    elif shelved.table.game in c.settings.games:
        c.put(codec.with_game_types(shelved.table))
        c.amend(id, tables=(shelved.id, *player.tables))
        c.delete(shelved)
