"""What the hall does by itself: on waking, and every hour."""

from msgspec.structs import replace

from gamehall.hall.state.change import Change
from gamehall.hall.state.draft import DAY
from gamehall.hall.state.modes import survives_restart
from gamehall.hall.storage.records import HOUSE, Invitation, KeyValue, Player, accounts
from gamehall.hall.tables import seating, stepping

TOKEN_DAYS = 365


def wake(c: Change) -> None:
    """Close what a restart ends, find a room for those whose room is gone, and start the clocks."""
    c.put(KeyValue("last start", str(c.now)))
    for table in list(c.memory.tables.values()):
        if not survives_restart(table):
            stepping.close(c, table.id, "restart")
        else:
            c.touched.add(table.id)
            if table.room not in c.world.rooms:
                c.put(replace(table, room=c.world.start))
    for player in c.memory.players.values():
        if player.room not in c.world.rooms:
            c.amend(player.id, room=c.world.start)


def sweep(c: Change) -> None:
    memory = c.memory
    c.context.guard.forget_old(c.now)
    lapsing: list[KeyValue | Invitation] = [*memory.all(KeyValue), *memory.all(Invitation)]
    for record in lapsing:
        if 0 < record.until <= c.now:
            c.delete(record)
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
        stepping.close(c, table.id, "lapsed", ask_game=False)
    for account, balance in accounts(c.player(guest.id)).items():
        c.ledger.book("forgotten", account, HOUSE, balance)
    c.delete(guest)
    return True
