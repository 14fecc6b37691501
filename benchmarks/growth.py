"""Every command and page, in a small hall and in one that has run for years, by CPU time.

Usage: python -m benchmarks.growth
"""

import asyncio
import sys
import tempfile
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager
from pathlib import Path
from random import Random
from statistics import median

from aiohttp.test_utils import TestClient, TestServer

from gamehall.fronts.web.app import make_app
from gamehall.hall.accounts import login, passwords
from gamehall.hall.commands.listing import COMMANDS
from gamehall.hall.running.hall import Hall
from gamehall.hall.settings import load_settings
from gamehall.hall.state.input import digest
from gamehall.hall.state.updates import Update
from gamehall.hall.storage import schema
from gamehall.hall.storage.audit import audit
from gamehall.hall.storage.records import HOUSE, HistoryRow, KeyValue, Player, ScoreRow, Token, Transfer
from gamehall.hall.storage.writer import Writer, Writes
from gamehall.hall.world.model import load_world
from gamehall.kit.engine.funds import Funds
from gamehall.kit.text import Voice

SMALL, LARGE = (100, 20), (100_000, 1000)
"""Accounts, and finished tournaments."""
ROUNDS_EACH, TIMES = 10, 50
PASSWORD, SECRET = "only for measuring", "only-for-measuring-" * 2
LEFT_OUT = ("quit", "logout", "password", "register")
"""Typed alone, they end the visit or ask a question."""
LINES = (
    *(word for word, command in COMMANDS.items() if word == command.word and word not in LEFT_OUT),
    "members page 3",
    "members Play",
    "finger Player50",
    "stats Player50",
    "tell Player50 hello",
    "highscores fnargh",
    "tournament standings 1",
    "deposit 1; withdraw 1",
    "play blackjack; bet 1; clear; leave",
    "mute Player60 1m; unmute Player60",
    "ban Player60 1m; unban Player60",
)
PAGES = (
    *("/", "/members?page=3", "/player/Player50", "/scores", "/host"),
    *("/history", "/stats", "/fairness", "/daily", "/tournaments", "/tournament/1"),
)
ONCE = (f"connect Player1 {PASSWORD}", "season new One", "season new Two purses")

Ask = Callable[[str], Awaitable[None]]


class Reader:
    draws, textual, ok = False, True, True

    def deliver(self, updates: Sequence[Update]) -> None:
        self.ok = all(update.ok for update in updates)


def fill(folder: Path, accounts: int) -> None:
    """Each has a token, a score, and some rounds and ledger entries. `Player1` is an Immortal."""
    random, room, password = Random(0), load_world("").start, passwords.hashed(PASSWORD)
    ids, funds, now = range(1, accounts + 1), Funds(purse=1000 * ROUNDS_EACH), time.time()
    kept = [KeyValue("last player", str(accounts))]
    kept += [
        Player(id, f"Player{id}", now, now, 61, room, password, immortal=id == 1, funds=funds) for id in ids
    ]
    kept += [Token(digest(str(id)), id, now) for id in ids]
    scores = [ScoreRow("fnargh", "", id, 0, random.randrange(400), False, now) for id in ids]
    writer = Writer(schema.open_to_write(folder / schema.FILE), print, print)
    writer.commit(Writes({(type(one), one.id): one for one in kept}, scores=scores))
    for last in range(0, ROUNDS_EACH * accounts, accounts):
        ledger = [Transfer(now, "grant", HOUSE, f"purse:{id}", 1000) for id in ids]
        history = [
            HistoryRow(id, now, "blackjack", 1, "win", 100, 200, None, "", "", last + id) for id in ids
        ]
        writer.commit(Writes(ledger=ledger, history=history))
    writer.close()


@asynccontextmanager
async def visit(accounts: int, tournaments: int) -> AsyncIterator[Ask]:
    async def ask(what: str) -> None:
        if what.startswith("/"):
            response = await http.get(what, headers={"Authorization": f"Bearer {SECRET}"})
            assert response.status == 200 and await response.read(), what
            return
        for line in what.split("; "):
            hall.connections.hear(session, line)
            while hall.writer.busy or session in hall.jobs.backlogs:
                await hall.writer.caught_up()
                await asyncio.sleep(0.001 if session in hall.jobs.backlogs else 0)
            assert reader.ok or " " not in what, line

    with tempfile.TemporaryDirectory() as name:
        fill(folder := Path(name), accounts)
        started = time.process_time()
        hall, reader = Hall(folder, load_settings(None, {"limits.enabled": False})), Reader()
        print(f"{accounts:,} accounts are read in {time.process_time() - started:.2f} s", flush=True)
        session = hall.connections.connect(
            reader, "127.0.0.1", True, Voice(), digest(SECRET), lambda c: login.enter(c, 1)
        )
        for _one in range(tournaments):
            await ask("tournament create chess knockout bots=8; tournament begin")
        async with TestClient(TestServer(make_app(hall))) as http:
            yield ask
        await hall.close()
        assert audit(folder / schema.FILE).faults == []


async def costs(what: str, times: int, *halls: Ask) -> list[float]:
    """For each hall the median, in milliseconds. They take turns."""
    spent: dict[Ask, list[float]] = {ask: [] for ask in halls}
    for ask in halls * times:
        before = time.process_time()
        await ask(what)
        spent[ask].append(time.process_time() - before)
    return [1000 * median(each) for each in spent.values()]


async def main() -> bool:
    async with visit(*SMALL) as small, visit(*LARGE) as large:
        found = {what: await costs(what, TIMES, small, large) for what in (*LINES, *PAGES)}
        once = {what: await costs(what, 1, small, large) for what in ONCE}
    for what, (few, many) in [*sorted(found.items(), key=lambda row: row[1][1] / row[1][0]), *once.items()]:
        print(f"{what:40} {few:8.2f} {many:8.2f} ms {many / few:6.2f} times")
    return all(many < 2 * few for few, many in found.values())


if __name__ == "__main__":
    sys.exit(0 if asyncio.run(main()) else 1)
