"""What the list of members, the pages and a new season cost in a hall of 100 accounts and one of 100,000.

Usage: .venv/bin/python -m benchmarks.members
"""

import asyncio
import tempfile
import time
from collections.abc import Awaitable, Callable, Sequence
from pathlib import Path
from random import Random
from statistics import median

from aiohttp.test_utils import TestClient, TestServer

from gamehall.fronts.web.app import make_app
from gamehall.hall.accounts import login
from gamehall.hall.running.hall import Hall
from gamehall.hall.settings import load_settings
from gamehall.hall.state.input import digest
from gamehall.hall.state.updates import Update
from gamehall.hall.storage import schema
from gamehall.hall.storage.audit import audit
from gamehall.hall.storage.records import KeyValue, Player, ScoreRow
from gamehall.hall.storage.writer import Writer, Writes
from gamehall.hall.world.model import load_world
from gamehall.kit.text import Voice

SIZES = (100, 100_000)
TIMES = 200
SECRET = "only-for-measuring-" * 2
LINES = ("members", "members page 3", "finger Player50", "highscores fnargh")
PAGES = ("/members?page=3", "/player/Player50", "/scores", "/host")


class Reader:
    draws, textual = False, True

    def deliver(self, updates: Sequence[Update]) -> None:
        assert all(update.ok for update in updates)


def fill(folder: Path, accounts: int) -> None:
    """Every purse is empty, so that levelling has to move them all."""
    random, room, ids = Random(0), load_world("").start, range(1, accounts + 1)
    players = [Player(id, f"Player{id}", 0.0, 0.0, 61, room, "hash", immortal=id == 1) for id in ids]
    records = {(type(one), one.id): one for one in [*players, KeyValue("last player", str(accounts))]}
    scores = [ScoreRow("fnargh", "", id, 0, random.randrange(400), False, 0.0) for id in ids]
    writer = Writer(schema.open_to_write(folder / schema.FILE), print, print)
    writer.commit(Writes(records, scores=scores))
    writer.close()


async def cost(call: Callable[[str], Awaitable[None]], what: str, times: int = TIMES) -> float:
    """The median, in milliseconds of CPU time."""
    spent = []
    for _time in range(times):
        before = time.process_time()
        await call(what)
        spent.append(time.process_time() - before)
    return median(spent) * 1000


async def measure(folder: Path, accounts: int) -> dict[str, float]:
    fill(folder, accounts)
    hall = Hall(folder, load_settings(None, {"limits.enabled": False}))
    session = hall.connections.connect(
        Reader(), "127.0.0.1", True, Voice(), digest(SECRET), lambda c: login.enter(c, 1)
    )

    async def send(line: str) -> None:
        hall.connections.hear(session, line)
        await hall.settle()

    async with TestClient(TestServer(make_app(hall))) as http:

        async def fetch(path: str) -> None:
            response = await http.get(path, headers={"Authorization": f"Bearer {SECRET}"})
            assert response.status == 200 and await response.read()

        found = {line: await cost(send, line) for line in LINES}
        found |= {path: await cost(fetch, path) for path in PAGES}
    found |= {line: await cost(send, line, 1) for line in ("season new One", "season new Two purses")}
    await hall.close()
    assert audit(folder / schema.FILE).faults == []
    return found


async def main() -> None:
    runs = []
    for accounts in SIZES:
        with tempfile.TemporaryDirectory() as folder:
            runs.append(await measure(Path(folder), accounts))
    small, large = runs
    for what, ms in small.items():
        print(f"| `{what}` | {ms:.2f} | {large[what]:.2f} | {large[what] / ms:.1f} |")


if __name__ == "__main__":
    asyncio.run(main())
