"""Whatever is slow runs off the event loop: password hashes in threads, thinking in processes."""

import asyncio
import multiprocessing
import os
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor, ThreadPoolExecutor
from typing import Any

from gamehall.hall.state.change import Pool
from gamehall.kit.study.processes import follow_parent

PROCESSES = 2


def _start_process() -> None:
    follow_parent()
    if hasattr(os, "nice"):
        os.nice(2)


class Workers:
    def __init__(self) -> None:
        self._pools: dict[Pool, ThreadPoolExecutor | ProcessPoolExecutor] = {}
        self.running: set[asyncio.Future[Any]] = set()

    def submit(self, pool: Pool, job: Callable[[], Any], then: Callable[[asyncio.Future[Any]], None]) -> None:
        loop = asyncio.get_running_loop()
        try:
            future = loop.run_in_executor(self._pool(pool), job)
        except BrokenExecutor:
            self._pools.pop(pool).shutdown(wait=False)
            future = loop.run_in_executor(self._pool(pool), job)

        def finish(future: asyncio.Future[Any]) -> None:
            self.running.discard(future)
            if not future.cancelled():
                then(future)

        self.running.add(future)
        future.add_done_callback(finish)

    def _pool(self, pool: Pool) -> ThreadPoolExecutor | ProcessPoolExecutor:
        if pool not in self._pools:
            self._pools[pool] = (
                ThreadPoolExecutor(2, "hash")
                if pool == "hash"
                else ProcessPoolExecutor(PROCESSES, multiprocessing.get_context("spawn"), _start_process)
            )
        return self._pools[pool]

    def close(self) -> None:
        for future in list(self.running):
            future.cancel()
        for pool in self._pools.values():
            pool.shutdown(wait=False, cancel_futures=True)
