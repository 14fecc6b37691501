"""A finished round gets its number, and its journal goes to the disk in the commit of its result."""

from collections.abc import Mapping, Sequence

from gamehall.hall.state.change import Change
from gamehall.hall.storage import rounds
from gamehall.hall.storage.records import HistoryRow, RoundRow, Table
from gamehall.kit.engine import result_sheet
from gamehall.kit.engine.journal import Journal, pack
from gamehall.kit.events import Result

EVERYONE = 0
UNDECIDED = "undecided"
"""The outcome of a roll or a deal that left all of a player's bets as they were."""


def keep(c: Change, table: Table, results: Sequence[Result], journal: Journal | None) -> int:
    """Returns the round's number."""
    number = c.next_id("round")
    for_good = bool(table.event) or any(result.transcript for result in results)
    packed = pack(journal) if journal else result_sheet.pack(table.sheet)
    c.writes.rounds.append(
        RoundRow(number, c.now, table.game, table.id, table.event, for_good, table.house_rules, packed)
    )
    return number


def enter_undecided(c: Change, table: Table, players: Mapping[int, int], number: int) -> None:
    """A roll that decides none of a player's bets is a round all the same. `players` are by seat."""
    c.writes.history += [
        HistoryRow(player, c.now, table.game, table.id, UNDECIDED, 0, 0, None, "", "", number, seat)
        for seat, player in players.items()
    ]


def unseal(c: Change, event: str, player: int = EVERYONE) -> None:
    """Open the rounds of a `Table.event`, those still to come included, to one player or to all."""
    c.writes.statements.append(rounds.unsealing(event, player))
