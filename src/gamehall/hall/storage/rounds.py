"""Finished rounds on disk: their journals, and to whom they are open."""

import sqlite3
from collections.abc import Sequence

from gamehall.hall.storage.records import RoundRow, Statement

JOURNAL = "CAST(journal AS BLOB)"
"""SQLite lets a column hold any type, and a damaged journal must still be bytes."""
PRUNED_AT_ONCE = 100
"""So few that the commit which they are part of is not noticeably slower."""


class Rounds:
    def __init__(self, db: sqlite3.Connection) -> None:
        self.db = db

    def find(self, number: int) -> RoundRow | None:
        query = (
            f"SELECT id, at, game, table_id, event, for_good, with_chips, {JOURNAL} FROM rounds WHERE id = ?"
        )
        row = self.db.execute(query, (number,)).fetchone()
        return RoundRow(*row) if row else None

    def kept(self, numbers: Sequence[int]) -> set[int]:
        """Those of them that still have a replay."""
        query = "SELECT id FROM rounds WHERE id IN (SELECT value FROM json_each(?))"
        return {number for (number,) in self.db.execute(query, (str(list(numbers)),))}

    def of_table(self, table: int) -> list[int]:
        """The numbers of the rounds played at a table that has an `event`, oldest first."""
        query = "SELECT id FROM rounds WHERE table_id = ? AND event != '' ORDER BY id"
        return [number for (number,) in self.db.execute(query, (table,))]

    def unsealed(self, event: str, player: int) -> bool:
        query = "SELECT 1 FROM unsealed WHERE event = ? AND player IN (0, ?)"
        return self.db.execute(query, (event, player)).fetchone() is not None

    def shared_seat(self, number: int, key: str) -> int | None:
        row = self.db.execute("SELECT seat FROM shares WHERE round = ? AND key = ?", (number, key)).fetchone()
        return row[0] if row else None

    def key(self, number: int, player: int) -> str:
        """That of the player's link, if they have made one."""
        query = "SELECT key FROM shares WHERE round = ? AND player = ?"
        return str((self.db.execute(query, (number, player)).fetchone() or ("",))[0])

    def shared_by(self, player: int) -> int:
        return int(self.db.execute("SELECT count(*) FROM shares WHERE player = ?", (player,)).fetchone()[0])

    def oldest_lapsed(self, before: float) -> int:
        """The number of the oldest round that is due to be pruned, or 0."""
        query = "SELECT id FROM rounds WHERE NOT for_good AND at < ? ORDER BY at LIMIT 1"
        return int((self.db.execute(query, (before,)).fetchone() or (0,))[0])

    def tallies(self) -> list[tuple[str, str, str, int]]:
        """The kind of chance, all its faces, one face, and how often that has come up."""
        return self.db.execute("SELECT kind, faces, face, count FROM tallies").fetchall()


def unsealing(event: str, player: int) -> Statement:
    return Statement("INSERT OR IGNORE INTO unsealed VALUES (?, ?)", (event, player))


def sharing(number: int, key: str, player: int, seat: int) -> list[Statement]:
    return [
        Statement("INSERT INTO shares VALUES (?, ?, ?, ?)", (number, key, player, seat)),
        Statement("UPDATE rounds SET for_good = 1 WHERE id = ?", (number,)),
    ]


def pruning(before: float, through: int) -> Statement:
    oldest = f"SELECT id FROM rounds WHERE NOT for_good AND at < ? ORDER BY at LIMIT {PRUNED_AT_ONCE}"
    return Statement(f"DELETE FROM rounds WHERE id IN ({oldest}) AND +id <= ?", (before, through))
