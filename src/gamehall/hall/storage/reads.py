"""History and boards, which are too long to keep in memory. Each query walks an index."""

import sqlite3
from typing import NamedTuple

from gamehall.hall.storage.luck import Lucks
from gamehall.hall.storage.records import HistoryRow
from gamehall.hall.storage.rounds import Rounds
from gamehall.hall.storage.tournaments import Archive

_ROUND = (
    "SELECT player, at, game, table_id, outcome, staked, paid, score, detail, transcript, round, seat "
    "FROM history"
)


class Standing(NamedTuple):
    player: int
    value: int
    anonymous: bool


class Reads:
    def __init__(self, db: sqlite3.Connection) -> None:
        self.db, self.rounds, self.lucks = db, Rounds(db), Lucks(db)
        self.tournaments = Archive(db)

    def history(self, player: int, count: int, game: str = "", before: int = 0) -> list[HistoryRow]:
        """The latest first; with `before`, only rounds of lower numbers."""
        which = "game = ?2 ORDER BY round DESC" if game else "?2 = '' ORDER BY id DESC"
        query = f"{_ROUND} WHERE player = ?1 AND round < ?4 AND {which} LIMIT ?3"
        return [HistoryRow(*row) for row in self.db.execute(query, (player, game, count, before or 2**62))]

    def results(self, round: int) -> list[HistoryRow]:
        """Of each person who played that round."""
        return [HistoryRow(*row) for row in self.db.execute(f"{_ROUND} WHERE round = ?", (round,))]

    def archive(self, player: int, game: str) -> list[HistoryRow]:
        query = f"{_ROUND} WHERE player = ? AND game = ? AND transcript != '' ORDER BY id DESC"
        return [HistoryRow(*row) for row in self.db.execute(query, (player, game))]

    def board(self, board: str, period: str, count: int) -> list[Standing]:
        query = (
            "SELECT player, value, anonymous FROM scores WHERE board = ? AND period = ? "
            "ORDER BY tier DESC, value DESC, at LIMIT ?"
        )
        return [Standing(*row) for row in self.db.execute(query, (board, period, count))]

    def public_bests(self, player: int) -> dict[str, int]:
        """On each board, the best of any season that the player has put their name to."""
        query = (
            "SELECT board, value FROM scores WHERE player = ? AND NOT anonymous AND period NOT LIKE '%-%' "
            "ORDER BY tier, value"
        )
        return dict(self.db.execute(query, (player,)))

    def rank(self, board: str, period: str, player: int) -> tuple[int, int] | None:
        """A player's value and place."""
        query = "SELECT tier, value, at FROM scores WHERE player = ? AND board = ? AND period = ?"
        if (own := self.db.execute(query, (player, board, period)).fetchone()) is None:
            return None
        ahead = (
            "SELECT count(*) FROM scores WHERE board = ? AND period = ? AND (tier, value, -at) > (?, ?, -?)"
        )
        return own[1], self.db.execute(ahead, (board, period, *own)).fetchone()[0] + 1
