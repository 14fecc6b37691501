"""Whatever is slow runs off the event loop: password hashes and replays in threads, thinking in processes.

An owner has one job at a time in each pool, and then goes to the back of its queue. So whatever one player
asks for, a worker stays free for the others.
"""

import asyncio
import multiprocessing
import os
from collections.abc import Callable, Coroutine, Hashable
from concurrent.futures import BrokenExecutor, Executor, ProcessPoolExecutor, ThreadPoolExecutor
from typing import Any
from weakref import WeakValueDictionary

from gamehall.hall.state.change import Pool
from gamehall.kit.study.processes import follow_parent

SIZES: dict[Pool, int] = {"hash": 2, "think": 2, "bot": 2, "analysis": 2, "replay": 2, "background": 1}
THREADS = ("hash", "replay")
NICENESS: dict[Pool, int] = {"think": 2, "bot": 2, "analysis": 6, "background": 10}


class Unwanted(Exception):
    """By its turn, nobody was waiting for the job any more."""


def _start_process(niceness: int) -> None:
    follow_parent()
    if hasattr(os, "nice"):
        os.nice(niceness)


class Workers:
    def __init__(self) -> None:
        self._executors: dict[Pool, Executor] = {}
        self._free = {pool: asyncio.Semaphore(size) for pool, size in SIZES.items()}
        self._turns = WeakValueDictionary[tuple[Pool, Hashable], asyncio.Lock]()
        self.running: set[asyncio.Future[Any]] = set()
        """The jobs that are with a worker, or wait for one."""

    def submit(
        self,
        pool: Pool,
        owner: Hashable,
        job: Callable[[], Any],
        wanted: Callable[[], bool],
        then: Callable[[asyncio.Future[Any]], None],
    ) -> None:
        """`then` is given the job's result or its failure, `Unwanted` included."""
        self.follow(self.answer(pool, owner, job, wanted), then)

    def follow(self, job: Coroutine[Any, Any, Any], then: Callable[[asyncio.Future[Any]], None]) -> None:
        def finish(future: asyncio.Future[Any]) -> None:
            self.running.discard(future)
            if not future.cancelled():
                then(future)

        future = asyncio.create_task(job)
        self.running.add(future)
        future.add_done_callback(finish)

    async def answer(
        self, pool: Pool, owner: Hashable, job: Callable[[], Any], wanted: Callable[[], bool]
    ) -> Any:
        turn = self._turns.setdefault((pool, owner), asyncio.Lock())
        async with turn, self._free[pool]:
            if not wanted():
                raise Unwanted
            loop = asyncio.get_running_loop()
            try:
                future = loop.run_in_executor(self._executor(pool), job)
            except BrokenExecutor:
                self._executors.pop(pool).shutdown(wait=False)
                future = loop.run_in_executor(self._executor(pool), job)
            return await future

    def _executor(self, pool: Pool) -> Executor:
        if pool not in self._executors:
            spawn = multiprocessing.get_context("spawn")
            self._executors[pool] = (
                ThreadPoolExecutor(SIZES[pool], pool)
                if pool in THREADS
                else ProcessPoolExecutor(SIZES[pool], spawn, _start_process, (NICENESS[pool],))
            )
        return self._executors[pool]

    def close(self) -> None:
        for future in list(self.running):
            future.cancel()
        for executor in self._executors.values():
            executor.shutdown(wait=False, cancel_futures=True)
