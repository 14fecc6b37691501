"""The alarms of tournaments. Each follows from its record, so none is stored."""

from functools import partial

from gamehall.hall.running.runner import Runner
from gamehall.hall.state.change import Change
from gamehall.hall.storage.reads import Reads
from gamehall.hall.storage.tournaments import Tournament
from gamehall.hall.tournaments import referee

TRY_AGAIN = 60.0
"""Seconds after a step that failed."""


def follow(hall: Runner, reads: Reads, c: Change) -> None:
    """After a change is installed."""
    for (kind, id), record in c.changed():
        if kind is Tournament:
            due = referee.due(c, record) if isinstance(record, Tournament) else None
            if due is None:
                hall.alarms.cancel((kind, id))
            else:
                _set(hall, reads, str(id), max(0.0, due - c.now))


def _set(hall: Runner, reads: Reads, id: str, seconds: float) -> None:
    def ring() -> None:
        if not hall.run(partial(referee.tick, id, reads)):
            _set(hall, reads, id, TRY_AGAIN)

    hall.alarms.set((Tournament, id), seconds, ring)
