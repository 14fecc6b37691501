"""What the hall does by itself: on waking, and every hour."""

from msgspec.structs import replace

from gamehall.hall import seating, tables
from gamehall.hall.change import DAY, Change
from gamehall.hall.records import HOUSE, Note, Player, accounts

TOKEN_DAYS = 365


def wake(c: Change) -> None:
    """Close what a restart ends, find a room for those whose room is gone, and start the clocks."""
    c.put(Note("last start", str(c.now)))
    for table in list(c.memory.tables.values()):
        if table.state is None or (c.game(table).seating.restart != "resume" and not table.locked):
            tables.close(c, table.id, "restart")
        else:
            c.touched.add(table.id)
            if table.room not in c.world.rooms:
                c.put(replace(table, room=c.world.start))
    for player in c.memory.players.values():
        if player.room not in c.world.rooms:
            c.amend(player.id, room=c.world.start)


def sweep(c: Change) -> None:
    memory = c.memory
    c.house.guard.forget_old(c.now)
    for note in memory.notes.values():
        if 0 < note.until <= c.now:
            c.delete(note)
    idle_since = c.now - c.settings.players.guest_days * DAY
    unsettled = {
        sitter.player for table in memory.tables.values() for sitter in table.seats.values() if sitter.left
    }
    idle = [player for player in memory.players.values() if player.guest and player.seen < idle_since]
    forgotten = {
        guest.id for guest in idle if not (c.online(guest.id) or guest.id in unsettled) and _forget(c, guest)
    }
    for token in memory.tokens.values():
        if token.player in forgotten or token.used < c.now - TOKEN_DAYS * DAY:
            c.delete(token)


def _forget(c: Change, guest: Player) -> bool:
    """A guest who still shares a table is kept until that has ended."""
    held = [c.table(id) for id in guest.tables]
    if any(len(table.people()) > 1 for table in held):
        return False
    seating.stop_watching(c, guest.id)
    for table in held:
        tables.close(c, table.id, "lapsed", ask_game=False)
    for account, balance in accounts(c.player(guest.id)).items():
        c.book("forgotten", account, HOUSE, balance)
    c.delete(guest)
    return True
