"""A change's slow work: it goes to a worker, its answer makes a new change, and later lines wait for that."""

import asyncio
from collections import Counter, deque
from typing import Any

from gamehall.hall.running.runner import Runner
from gamehall.hall.running.workers import Workers
from gamehall.hall.state.change import Task, Work
from gamehall.hall.state.session import Session

ASK_BOT_AGAIN = 2.0
"""Seconds after its answer, in case that fails."""


class Jobs:
    def __init__(self, hall: Runner) -> None:
        self._hall, self.workers = hall, Workers()
        self._awaited = Counter[Session]()
        self.backlogs: dict[Session, deque[Task]] = {}
        """Of each connection that waits for a worker: what it has asked for since."""

    def start(self, work: Work, session: Session | None) -> None:
        hall = self._hall
        memory, player = hall.context.memory, session.player if session else 0
        if session and work.waits:
            self._awaited[session] += 1
            self.backlogs.setdefault(session, deque())
        if work.table:
            memory.thinking.add(work.table)

        def finish(future: asyncio.Future[Any]) -> None:
            memory.thinking.discard(work.table)
            if work.table:
                hall.alarms.set(
                    ("bot", work.table), ASK_BOT_AGAIN, lambda: hall.run(lambda c: c.touched.add(work.table))
                )
            if session is None or (session.open and session.player == player):
                hall.run(lambda c: work.then(c, future.result()), session, replies=work.waits)
            if session and work.waits:
                self._resume(session)

        self.workers.submit(work.pool, work.job, finish)

    def _resume(self, session: Session) -> None:
        self._awaited[session] -= 1
        backlog = self.backlogs[session]
        while session.open and backlog and not self._awaited[session]:
            self._hall.run(backlog.popleft(), session)
        if not self._awaited[session]:
            del self._awaited[session], self.backlogs[session]
