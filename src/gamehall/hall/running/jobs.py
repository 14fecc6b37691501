"""A change's slow work: it goes to a worker, its answer makes a new change, and later lines wait for that."""

import asyncio
import logging
from collections import Counter, deque
from collections.abc import Callable, Hashable
from functools import partial
from typing import Any, NamedTuple

from gamehall.hall.running.runner import Runner
from gamehall.hall.running.workers import Unwanted, Workers
from gamehall.hall.state.change import Work
from gamehall.hall.state.session import Session

log = logging.getLogger(__name__)

ASK_BOT_AGAIN = 2.0
"""Seconds after its answer, in case that fails."""
MOST_UNASKED = 20
"""Of the jobs that one connection brings about and does not wait for, only the latest are done."""


class _Job(NamedTuple):
    work: Work
    session: Session | None
    """The connection that the answer is for, if it is not for the hall."""
    player: int
    number: int
    """Among its connection's."""


class Jobs:
    def __init__(self, hall: Runner) -> None:
        self._hall, self.workers = hall, Workers()
        self._awaited = Counter[Session]()
        self.backlogs: dict[Session, deque[Callable[[], None]]] = {}
        """Of each connection that waits for a worker: what it has asked for since."""

    def start(self, work: Work, origin: Session | None) -> None:
        session = None if work.pool == "background" else origin
        if session:
            session.jobs += 1
        job = _Job(work, session, session.player if session else 0, session.jobs if session else 0)
        wanted, finish = partial(self._wanted, job), partial(self._finish, job)
        if work.pool == "disk":
            self.workers.follow(self._hall.read(work.job), finish)
        else:
            self.workers.submit(work.pool, self._owner(work, origin), work.job, wanted, finish)
        if session and work.waits:
            self._awaited[session] += 1
            self.backlogs.setdefault(session, deque())
        if work.table:
            self._hall.context.memory.thinking.add(work.table)

    def _owner(self, work: Work, origin: Session | None) -> Hashable:
        """A bot thinks in the turn of the person whom it plays."""
        if work.owner:
            return work.owner
        if origin:
            return origin.player or origin
        table = self._hall.context.memory.tables.get(work.table)
        return min(table.people(), default=("table", work.table)) if table else None

    def _wanted(self, job: _Job) -> bool:
        work, session = job.work, job.session
        if not _still_there(job):
            return False
        if session and work.waits:
            return True
        return work.wanted(self._hall.change(session)) and not (
            session and session.jobs - job.number >= MOST_UNASKED
        )

    def _finish(self, job: _Job, future: asyncio.Future[Any]) -> None:
        hall, work, session = self._hall, job.work, job.session
        error, awaited = future.exception(), session is not None and work.waits
        if work.table:
            hall.context.memory.thinking.discard(work.table)
            hall.alarms.set(
                ("bot", work.table), ASK_BOT_AGAIN, lambda: hall.run(lambda c: c.touched.add(work.table))
            )
        if _still_there(job) and (awaited or not error):
            hall.run(lambda c: work.then(c, future.result()), session, replies=awaited)
        elif error and not isinstance(error, Unwanted):
            # Nobody is told that a command changed nothing: the one that led to this job stands.
            log.error("a worker's job failed", exc_info=error)
        if session and awaited:
            self._resume(session)

    def _resume(self, session: Session) -> None:
        self._awaited[session] -= 1
        backlog = self.backlogs[session]
        while session.open and backlog and not self._awaited[session]:
            backlog.popleft()()
        if not self._awaited[session]:
            del self._awaited[session], self.backlogs[session]


def _still_there(job: _Job) -> bool:
    return job.session is None or (job.session.open and job.session.player == job.player)
