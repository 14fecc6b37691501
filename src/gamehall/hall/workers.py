"""Whatever is slow runs off the event loop: password hashes in threads, thinking in processes."""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor, ThreadPoolExecutor
from typing import Any, Literal

Pool = Literal["hash", "think", "bot"]
"""Bots have processes of their own, so that a coach's answer never waits for a chess move."""

PROCESSES = 2


def _follow_parent() -> None:
    """A worker ends with the hall, even if that is killed, and leaves Ctrl-C to it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(2)

    def wait() -> None:
        parent = multiprocessing.parent_process()
        assert parent
        parent.join()
        os._exit(0)

    threading.Thread(target=wait, daemon=True).start()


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
                else ProcessPoolExecutor(PROCESSES, multiprocessing.get_context("spawn"), _follow_parent)
            )
        return self._pools[pool]

    def close(self) -> None:
        for future in list(self.running):
            future.cancel()
        for pool in self._pools.values():
            pool.shutdown(wait=False, cancel_futures=True)
