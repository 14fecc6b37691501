"""Group commit: whatever has queued is written in one transaction, and only then is anyone told."""

import asyncio
import sqlite3
from collections.abc import Callable, Container, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field, replace
from itertools import chain
from typing import Generic, TypeVar

from msgspec.structs import astuple

from gamehall.hall.storage.codec import encode
from gamehall.hall.storage.records import (
    KINDS,
    HistoryRow,
    Player,
    RoundRow,
    ScoreRow,
    Statement,
    Stored,
    Table,
    Transfer,
)
from gamehall.hall.storage.steps import StepsOnDisk

T = TypeVar("T")

RecordKey = tuple[type, int | str]

ROWS_A_STATEMENT = 256
GATHER_SECONDS = 0.008
"""A busy hall starts a commit no more often than this: a group costs little more than one change does."""
_COUNT_ON = "ON CONFLICT (kind, faces, face) DO UPDATE SET count = count + excluded.count"
_MERGES = {
    "best": "tier = excluded.tier, value = excluded.value, anonymous = excluded.anonymous, at = excluded.at "
    "WHERE (excluded.tier, excluded.value) > (tier, value)",
    # A count that was ever anonymous stays so, or its earlier entries would be given away.
    "add": "value = value + excluded.value, anonymous = anonymous OR excluded.anonymous, at = excluded.at",
    "set": "value = excluded.value, at = excluded.at",
}


@dataclass(slots=True)
class Writes:
    records: dict[RecordKey, Stored | None] = field(default_factory=dict)
    """None deletes."""
    ledger: list[Transfer] = field(default_factory=list)
    history: list[HistoryRow] = field(default_factory=list)
    scores: list[ScoreRow] = field(default_factory=list)
    rounds: list[RoundRow] = field(default_factory=list)
    tallies: list[tuple[str, str, str, int]] = field(default_factory=list)
    """A kind of chance, all its faces, one of them, and how many more times that has come up."""
    statements: list[Statement] = field(default_factory=list)
    """They run in order, after the rows above are written."""

    def __bool__(self) -> bool:
        return bool(self.records or self.ledger or self.history or self.scores or self.statements)

    def without(self, keys: Container[RecordKey]) -> "Writes":
        return replace(self, records={key: record for key, record in self.records.items() if key not in keys})

    def add(self, later: "Writes") -> None:
        self.records |= later.records
        self.ledger += later.ledger
        self.history += later.history
        self.scores += later.scores
        self.rounds += later.rounds
        self.tallies += later.tallies
        self.statements += later.statements


class Writer(Generic[T]):
    """One group is on its way to the disk at a time, while the next gathers on the event loop."""

    def __init__(
        self,
        db: sqlite3.Connection,
        done: Callable[[list[T]], None],
        failed: Callable[[list[T], BaseException], None],
    ) -> None:
        self.db = db
        self._done, self._failed = done, failed
        self._loop = asyncio.get_running_loop()
        self._thread = ThreadPoolExecutor(1, "writer")
        self._writes, self._waiting = Writes(), list[T]()
        self._next_start = 0.0
        self._steps = StepsOnDisk()
        self._queued = self._finished = 0
        self._progress = asyncio.Event()
        self.busy = False

    def queue(self, writes: Writes, then: T) -> None:
        """`then` is handed to `done` once this and everything before it is on disk."""
        self._writes.add(writes)
        self._waiting.append(then)
        self._queued += 1
        if not self.busy:
            self.busy = True
            self._loop.call_at(self._next_start, self._flush)

    async def caught_up(self) -> None:
        """Wait until all that has been queued so far is on disk, or has been dropped."""
        queued = self._queued
        while self._finished < queued:
            await self._progress.wait()

    def _flush(self) -> None:
        writes, waiting = self._writes, self._waiting
        self._writes, self._waiting = Writes(), []
        self._next_start = self._loop.time() + GATHER_SECONDS if len(waiting) > 1 else 0.0
        if writes:
            future = self._loop.run_in_executor(self._thread, self.commit, writes)
            future.add_done_callback(lambda future: self._finish(waiting, future.exception()))
        else:
            self._finish(waiting, None)

    def _finish(self, waiting: list[T], error: BaseException | None) -> None:
        self._finished = self._queued if error else self._finished + len(waiting)
        self._progress.set()
        self._progress.clear()
        if error:
            # Later changes were made on top of the lost ones, so they go too.
            waiting += self._waiting
            self._writes, self._waiting, self.busy = Writes(), [], False
            self._failed(waiting, error)
            return
        if self._waiting:
            self._loop.call_at(self._next_start, self._flush)
        else:
            self.busy = False
        self._done(waiting)

    def commit(self, writes: Writes) -> None:
        db = self.db
        try:
            db.execute("BEGIN IMMEDIATE")
            self._write(writes)
            db.execute("COMMIT")
        except BaseException:
            self._steps.forget()
            raise
        finally:
            if db.in_transaction:
                db.execute("ROLLBACK")

    def _write(self, writes: Writes) -> None:
        kept = [
            (KINDS[kind], key, encode(record)) for (kind, key), record in writes.records.items() if record
        ]
        self._insert("records", kept, "ON CONFLICT (kind, key) DO UPDATE SET body = excluded.body")
        self._insert("ledger", [(None, *astuple(transfer)) for transfer in writes.ledger])
        self._insert("history", [(None, *astuple(round)) for round in writes.history])
        self._insert("rounds", [astuple(round) for round in writes.rounds])
        self._insert("tallies", writes.tallies, _COUNT_ON)
        self._write_steps(writes)
        for mode, merge in _MERGES.items():
            entries = [astuple(entry)[:-1] for entry in writes.scores if entry.mode == mode]
            self._insert("scores", entries, f"ON CONFLICT (player, board, period) DO UPDATE SET {merge}")
        for statement in writes.statements:
            self.db.execute(statement.sql, statement.values)
        for (kind, key), record in writes.records.items():
            if record is None:
                self.db.execute("DELETE FROM records WHERE kind = ? AND key = ?", (KINDS[kind], key))
                if kind is Player:
                    for table in ("history", "scores", "luck", "drills"):
                        self.db.execute(f"DELETE FROM {table} WHERE player = ?", (key,))

    def _write_steps(self, writes: Writes) -> None:
        tables = {
            int(key): record if isinstance(record, Table) else None
            for (kind, key), record in writes.records.items()
            if kind is Table
        }
        stale, rows = self._steps.bring_up(tables)
        if stale:
            self.db.execute(
                "DELETE FROM steps WHERE table_id IN (SELECT value FROM json_each(?))", (str(stale),)
            )
        self._insert("steps", rows)

    def _insert(self, table: str, rows: Sequence[tuple[object, ...]], conflict: str = "") -> None:
        """Many rows to a statement: each statement must win the interpreter back from the event loop."""
        for start in range(0, len(rows), ROWS_A_STATEMENT):
            some = rows[start : start + ROWS_A_STATEMENT]
            values = ",".join([f"({','.join('?' * len(some[0]))})"] * len(some))
            self.db.execute(
                f"INSERT INTO {table} VALUES {values} {conflict}", list(chain.from_iterable(some))
            )

    def close(self) -> None:
        self._thread.shutdown()
        self.db.close()
