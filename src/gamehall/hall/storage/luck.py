"""Each player's analysed rounds at each game, added up as they come, so that statistics read one row."""

import sqlite3
from typing import NamedTuple

import msgspec
from msgspec import Struct, field

from gamehall.hall.storage.records import Statement
from gamehall.hall.storage.rounds import JOURNAL
from gamehall.kit.analysis import Unit


class Habit(Struct, frozen=True):
    name: dict[str, str]
    """In each language."""
    times: int
    cost: float
    round: int
    seat: int
    step: int
    """These three say where it was last seen."""


class Sums(Struct, frozen=True, array_like=True):
    rounds: int = 0
    expected: float = 0.0
    mistakes: float = 0.0
    luck: float = 0.0

    @property
    def result(self) -> float:
        return self.expected + self.luck - self.mistakes


class Luck(Struct, frozen=True, omit_defaults=True):
    through: int = 0
    """The number of the last round that was looked at."""
    unit: Unit = "gold"
    drilled: bool = False
    """The game has choices that can be put to the player again."""
    sums: Sums = Sums()
    variance: float = 0.0
    curve: tuple[Sums, ...] = ()
    """The sums after every `stride` rounds."""
    stride: int = 1
    habits: dict[str, Habit] = field(default_factory=dict)
    """By their English names, the dearest first."""


class Drill(NamedTuple):
    """How a player has done at one habit."""

    round: int
    """The one whose position was asked."""
    streak: int
    due: float


class Unjudged(NamedTuple):
    round: int
    game: str
    player: int
    seat: int
    journal: bytes


_UNJUDGED = (
    f"SELECT DISTINCT round, history.game, player, seat, {JOURNAL} FROM history "
    "JOIN rounds ON rounds.id = round WHERE NOT with_chips AND outcome != 'void'"
)
_FROM_THE_FIRST_KEPT = "max(?, (SELECT min(id) - 1 FROM rounds))"


class Lucks:
    def __init__(self, db: sqlite3.Connection) -> None:
        self.db = db

    def of(self, player: int, game: str) -> Luck:
        row = self.db.execute(
            "SELECT body FROM luck WHERE player = ? AND game = ?", (player, game)
        ).fetchone()
        return msgspec.json.decode(row[0], type=Luck) if row else Luck()

    def unjudged_of(self, player: int, game: str, after: int, most: int) -> list[Unjudged]:
        own = f"player = ? AND history.game = ? AND round > {_FROM_THE_FIRST_KEPT}"
        query = f"{_UNJUDGED} AND {own} ORDER BY round LIMIT ?"
        return [Unjudged(*row) for row in self.db.execute(query, (player, game, after, most))]

    def unjudged(self, after: int, most: int) -> tuple[list[Unjudged], int, int]:
        """Everyone's, of the next so many rounds; how many rounds that was; and the number of the last."""
        query = "SELECT count(*), max(id) FROM (SELECT id FROM rounds WHERE id > ? ORDER BY id LIMIT ?)"
        count, last = self.db.execute(query, (after, most)).fetchone()
        query = f"{_UNJUDGED} AND round > {_FROM_THE_FIRST_KEPT} AND round <= ? ORDER BY round"
        return [Unjudged(*row) for row in self.db.execute(query, (after, last))], count, last or after

    def drills(self, player: int, game: str) -> dict[str, Drill]:
        query = "SELECT habit, round, streak, due FROM drills WHERE player = ? AND game = ?"
        return {habit: Drill(*rest) for habit, *rest in self.db.execute(query, (player, game))}


def saving(player: int, game: str, luck: Luck) -> Statement:
    """Two workers may have gone on from the same row. The one that came further has counted all."""
    return Statement(
        "INSERT INTO luck VALUES (?, ?, ?, ?) ON CONFLICT (player, game) DO UPDATE "
        "SET through = excluded.through, body = excluded.body WHERE excluded.through > through",
        (player, game, luck.through, msgspec.json.encode(luck)),
    )


def scheduling(player: int, game: str, habit: str, drill: Drill) -> Statement:
    return Statement("INSERT OR REPLACE INTO drills VALUES (?, ?, ?, ?, ?, ?)", (player, game, habit, *drill))
