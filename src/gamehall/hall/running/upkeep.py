"""What the hall does by itself every hour: it forgets what has lapsed."""

from gamehall.hall.accounts import reports
from gamehall.hall.state import downtime, progress, sanctions
from gamehall.hall.state.change import Change
from gamehall.hall.state.draft import DAY
from gamehall.hall.storage.records import HOUSE, Invitation, KeyValue, Player, accounts
from gamehall.hall.tables import seating, stepping

TOKEN_DAYS = 365


def sweep(c: Change) -> None:
    memory = c.memory
    c.context.guard.forget_old(c.now)
    sanctions.sweep(c)
    reports.forget_old_talk(c)
    lapsing: list[KeyValue | Invitation] = [*memory.all(KeyValue), *memory.all(Invitation)]
    for record in lapsing:
        if 0 < record.until <= c.now:
            c.delete(record)
    days = c.settings.players.guest_days
    unsettled = {
        sitter.player for table in memory.tables.values() for sitter in table.seats.values() if sitter.left
    }
    idle = [player for player in memory.players.values() if player.guest and _older(c, player.seen, days)]
    forgotten = {
        guest.id for guest in idle if not (c.online(guest.id) or guest.id in unsettled) and _forget(c, guest)
    }
    for token in memory.tokens.values():
        if token.player in forgotten or _older(c, token.used, TOKEN_DAYS):
            c.delete(token)


def _older(c: Change, moment: float, days: int) -> bool:
    over = c.now - moment - days * DAY
    return over > 0 and over > downtime.since(c, moment)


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
    progress.forget(c, guest.id)
    c.delete(guest)
    return True
