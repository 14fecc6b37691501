"""What a page needs of the workers to show a finished round, or a player's luck."""

import asyncio
from collections.abc import Callable, Hashable, Sequence
from functools import partial
from typing import Any, NamedTuple

from gamehall.hall.replays import catching_up, watching
from gamehall.hall.replays.adding import Added, add_up
from gamehall.hall.replays.catching_up import Standing
from gamehall.hall.replays.watching import Showing
from gamehall.hall.running.hall import Hall
from gamehall.hall.running.workers import Unwanted
from gamehall.hall.state.change import Pool
from gamehall.kit.analysis import Analysis

TRIES = 3
"""Batches that a page waits for."""


class Asker(NamedTuple):
    """Whoever has asked for a page. Their jobs take turns with everyone else's."""

    hall: Hall
    owner: Hashable
    waiting: Callable[[], bool]

    async def _answer(self, pool: Pool, job: Callable[[], Any]) -> Any:
        try:
            return await self.hall.jobs.workers.answer(pool, self.owner, job, self.waiting)
        except Unwanted:
            raise asyncio.CancelledError from None

    async def in_thread(self, job: Callable[[], Any]) -> Any:
        return await self._answer("replay", job)

    async def analysis(self, showing: Showing, seat: int) -> Analysis:
        job = partial(watching.analyse, showing.round, seat)
        found: Analysis = await self._answer("analysis", job)
        return found

    async def standing(self, player: int, names: Sequence[str]) -> Standing:
        hall = self.hall

        def backlog() -> catching_up.Backlog:
            return catching_up.backlog_of(player, names, catching_up.judged(hall.change()), hall.reads)

        for _try in range(TRIES):
            if not (behind := backlog()).rounds:
                return catching_up.standing(behind)
            job = partial(add_up, *behind)
            added: Added = await self._answer("analysis", job)
            hall.run(partial(catching_up.save, added=added))
            await hall.writer.caught_up()
        return catching_up.standing(backlog())
