"""The journals of rounds in play. Each step adds one row, so that a long game is never written again."""

import logging
import sqlite3
from collections import defaultdict
from collections.abc import Mapping

from msgspec.structs import replace

from gamehall.hall.storage.records import Table
from gamehall.kit.engine import journal
from gamehall.kit.engine.journal import Journal
from gamehall.kit.game import AnyGame

log = logging.getLogger(__name__)

SINCE_FORMAT = 2

Row = tuple[int, int, bytes]
"""The table, the place in its journal, and that piece."""


class StepsOnDisk:
    """What the writer has stored of each table's journal."""

    def __init__(self) -> None:
        self._stored: dict[int, Journal | None] = {}

    def forget(self) -> None:
        """After a failed commit. A journal of which nothing is known is written whole."""
        self._stored.clear()

    def bring_up(self, tables: Mapping[int, Table | None]) -> tuple[list[int], list[Row]]:
        """The tables whose rows are out of date, and the rows to add."""
        stale: list[int] = []
        rows: list[Row] = []
        for id, table in tables.items():
            new: Journal | None = table.writing.journal if table and table.writing else None
            old = self._stored.get(id)
            # A journal keeps the one object for its first seats as it grows.
            have = len(old.entries) + 1 if old and new and old.seats is new.seats else 0
            if not have and (old or id not in self._stored):
                stale.append(id)
            if new:
                rows += [(id, at, piece) for at, piece in enumerate(journal.pieces(new, have), have)]
            self._stored[id] = new
            if table is None:
                del self._stored[id]
        return stale, rows


def read_pieces(db: sqlite3.Connection) -> dict[int, list[bytes]]:
    pieces = defaultdict[int, list[bytes]](list)
    if db.execute("PRAGMA user_version").fetchone()[0] >= SINCE_FORMAT:
        for table, piece in db.execute("SELECT table_id, piece FROM steps ORDER BY table_id, place"):
            pieces[table].append(piece)
    return pieces


def resumed(game: AnyGame, table: Table, pieces: list[bytes]) -> Table:
    """The game goes on whatever has become of its journal, which then begins afresh."""
    try:
        return replace(table, writing=journal.resume(game, pieces))
    except ValueError as error:
        log.warning("the round at table %d will be replayed only from here on: %s", table.id, error)
        return table
