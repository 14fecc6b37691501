"""Finished rounds on disk: their journals, who played them, and to whom they are open."""

import sqlite3

from gamehall.hall.storage.records import RoundRow, Statement


class Rounds:
    def __init__(self, db: sqlite3.Connection) -> None:
        self.db = db

    def find(self, number: int) -> RoundRow | None:
        row = self.db.execute("SELECT * FROM rounds WHERE id = ?", (number,)).fetchone()
        return RoundRow(*row) if row else None

    def of_table(self, table: int) -> list[int]:
        """The numbers of the rounds played at a table that has an `event`, oldest first."""
        query = "SELECT id FROM rounds WHERE table_id = ? AND event != '' ORDER BY id"
        return [number for (number,) in self.db.execute(query, (table,))]

    def unsealed(self, event: str, player: int) -> bool:
        query = "SELECT 1 FROM unsealed WHERE event = ? AND player IN (0, ?)"
        return self.db.execute(query, (event, player)).fetchone() is not None


def unsealing(event: str, player: int) -> Statement:
    return Statement("INSERT OR IGNORE INTO unsealed VALUES (?, ?)", (event, player))
