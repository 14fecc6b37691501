"""A finished round gets its number, and its journal goes to the disk in the commit of its result."""

from collections.abc import Sequence

from gamehall.hall.state.change import Change
from gamehall.hall.storage import rounds
from gamehall.hall.storage.records import RoundRow, Table
from gamehall.kit.engine.journal import Journal, pack
from gamehall.kit.events import Result

EVERYONE = 0


def keep(c: Change, table: Table, results: Sequence[Result], journal: Journal | None) -> int:
    """Returns the round's number."""
    number = c.next_id("round")
    if journal:
        for_good = bool(table.event) or any(result.transcript for result in results)
        c.writes.rounds.append(
            RoundRow(number, c.now, table.game, table.id, table.event, for_good, pack(journal))
        )
    return number


def unseal(c: Change, event: str, player: int = EVERYONE) -> None:
    """Open the rounds of a `Table.event`, those still to come included, to one player or to all."""
    c.writes.statements.append(rounds.unsealing(event, player))
