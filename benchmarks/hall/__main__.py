"""The hall under load, beside Evennia. Linux only: CPU time and memory are read from /proc.

    python -m benchmarks.hall [--evennia LAUNCHER] [--seconds 20] [flat] [paced] [aged] [long]

A part may be named more than once.
LAUNCHER is the `evennia` command of an environment of its own (Evennia 6 needs Python 3.12).
"""

import argparse
import asyncio
import os
import resource
import statistics
import tempfile
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager
from pathlib import Path
from typing import NamedTuple

import aiohttp

from benchmarks.hall import aged, peer
from benchmarks.hall.players import (
    SEATS,
    Player,
    Table,
    Tally,
    TelnetPlayer,
    WebPlayer,
    keep_schedule,
    repeat,
    stagger,
)
from gamehall import games
from tests.support.server import Server

SETTINGS = [
    "log_level=warning",
    "players.purse=100000000",
    *(f"blackjack.clocks.{clock}=100000" for clock in games.load("blackjack").clocks),
]
WARM_UP = 3


class Figures(NamedTuple):
    per_second: float
    cpu_ms: float
    own_p99_ms: float
    others_p99_ms: float
    megabytes: float

    def __str__(self) -> str:
        others = f", {self.others_p99_ms:.0f} ms to the others" if self.others_p99_ms else ""
        return (
            f"{self.per_second:6,.0f} a second, {self.cpu_ms:.3f} ms of CPU each, "
            f"p99 {self.own_p99_ms:.0f} ms{others}, {self.megabytes:.0f} MB"
        )


def cpu_seconds(pids: list[int]) -> float:
    stats = [Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split() for pid in pids]
    return sum(int(stat[11]) + int(stat[12]) for stat in stats) / os.sysconf("SC_CLK_TCK")


def megabytes(pids: list[int]) -> float:
    pages = sum(int(Path(f"/proc/{pid}/statm").read_text().split()[1]) for pid in pids)
    return pages * os.sysconf("SC_PAGE_SIZE") / 10**6


def p99_ms(seconds: list[float]) -> float:
    return 1000 * statistics.quantiles(seconds, n=100)[-1] if seconds else 0.0


async def measure(pids: list[int], tally: Tally, seconds: float) -> Figures:
    await asyncio.sleep(WARM_UP)
    tally.clear()
    cpu, started = cpu_seconds(pids), time.perf_counter()
    await asyncio.sleep(seconds)
    count, cpu, wall = len(tally.own), cpu_seconds(pids) - cpu, time.perf_counter() - started
    return Figures(count / wall, 1000 * cpu / count, p99_ms(tally.own), p99_ms(tally.others), megabytes(pids))


@contextmanager
def hall() -> Iterator[Server]:
    with tempfile.TemporaryDirectory() as folder:
        server = Server(Path(folder))
        try:
            yield server.start(*SETTINGS)
            server.audit()
        finally:
            server.kill()


async def telnet_guest(server: Server) -> Player:
    player = await TelnetPlayer.connect(server.ports["telnet"])
    await player.ask("guest", "gold")
    return player


async def repeating(
    players: list[Player], line: str, answer: str, pids: list[int], seconds: float
) -> Figures:
    tally = Tally()
    for player in players:
        repeat(player, line, answer, tally)
    figures = await measure(pids, tally, seconds)
    tally.running = False
    return figures


async def wagers(launcher: Path, seconds: float) -> Figures:
    async def log_in(number: int) -> Player:
        player = await TelnetPlayer.connect(port, end=b"\n")
        await player.ask(f'connect player{number} "{peer.PASSWORD}"', "You become")
        return player

    with tempfile.TemporaryDirectory() as folder, peer.evennia(launcher, Path(folder), 200) as (port, pids):
        players = []
        for first in range(0, 200, 10):  # more at once would overflow its queue of connections
            players += await asyncio.gather(*map(log_in, range(first, first + 10)))
        return await repeating(players, "wager 1", "Wagered", pids, seconds)


async def deposits(seconds: float) -> Figures:
    with hall() as server:
        players = [await telnet_guest(server) for _ in range(200)]
        return await repeating(players, "deposit 1", "Deposited", [server.process.pid], seconds)


@asynccontextmanager
async def blackjack(count: int, paced: bool) -> AsyncIterator[tuple[list[int], list[Table], Tally]]:
    """Every other player is on the web. A table's first player opens it, and the rest join that one."""
    tally, tables = Tally(), []
    with hall() as server:
        async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as http:
            for first in range(0, count, SEATS):
                players = []
                for number in range(first, first + SEATS):
                    player = await (
                        WebPlayer.connect(http, server.url) if number % 2 else telnet_guest(server)
                    )
                    if players:
                        await players[0].ask(f"invite Guest{number + 1}", "invit")
                    line = f"join {len(tables) + 1}" if players else "play blackjack private"
                    await player.ask(line, "You sit down")
                    players.append(player)
                tables.append(players)
            await asyncio.sleep(1)
            yield [server.process.pid], [Table(players, tally, paced) for players in tables], tally
            tally.running = False


async def flat(asked: argparse.Namespace) -> None:
    print("200 players, flat out")
    theirs = await wagers(asked.evennia, asked.seconds) if asked.evennia else None
    ours = {"deposit 1": await deposits(asked.seconds)}
    async with blackjack(200, paced=False) as (pids, tables, tally):
        for table in tables:
            table.go()
        ours["blackjack"] = await measure(pids, tally, asked.seconds)
    if theirs:
        print(f"  Evennia    {theirs}")
    for name, figures in ours.items():
        print(f"  {name:10} {figures}")
        if theirs:
            cpu, rate = figures.cpu_ms / theirs.cpu_ms, figures.per_second / theirs.per_second
            print(f"  {'':10} {cpu:.2f} of Evennia's CPU, {rate:.1f} times its rate")


async def paced(asked: argparse.Namespace) -> None:
    print("2,000 players at blackjack, on a schedule that quickens until p99 passes 100 ms, or 250 ms")
    async with blackjack(2000, paced=True) as (pids, tables, tally):
        await stagger(tables)
        for rate in range(500, 10_000, 50):
            schedule = asyncio.create_task(keep_schedule(tables, rate, tally))
            figures = await measure(pids, tally, asked.seconds)
            schedule.cancel()
            print(f"  {rate:5,} asked: {figures}")
            if figures.own_p99_ms >= 100 or figures.others_p99_ms >= 250 or figures.per_second < 0.98 * rate:
                return


async def timed(step: Callable[[], Awaitable[object]]) -> float:
    started = time.perf_counter()
    await step()
    return 1000 * (time.perf_counter() - started)


async def visit(server: Server) -> list[float]:
    """Milliseconds to start, and the medians of 20 logins, `history` and `highscores`."""
    start, times = await timed(lambda: asyncio.to_thread(server.start, *SETTINGS)), []
    try:
        for number in range(1, 21):
            player = await TelnetPlayer.connect(server.ports["telnet"])
            lines = {
                f"connect Player{number} {aged.PASSWORD}": "Welcome",
                "history": "Blackjack",
                "highscores fnargh": "Player",
            }
            times.append([await timed(lambda: player.ask(*line)) for line in lines.items()])  # noqa: B023
            player.transport.close()
    finally:
        server.kill()
    return [start, *map(statistics.median, zip(*times, strict=True))]


async def old(asked: argparse.Namespace) -> None:
    print("20 accounts, and 10,000 with a million ledger entries: milliseconds, median of 5 starts")
    with tempfile.TemporaryDirectory() as folder:
        servers = [Server(Path(folder, str(accounts))) for accounts in (20, 10_000)]
        for server in servers:
            aged.fill(server.folder, int(server.folder.name))
        runs = [[await visit(server) for server in servers] for _ in range(5)]
    for at, name in enumerate(("start-up", "login", "history", "highscores")):
        new, used = (statistics.median(run[which][at] for run in runs) for which in (0, 1))
        print(f"  {name:10} {new:8.2f} {used:8.2f}   {used / new:.2f} times")


async def long(asked: argparse.Namespace) -> None:
    print("200 players at blackjack, flat out, in stretches of 30 s")
    async with blackjack(200, paced=False) as (pids, tables, tally):
        for table in tables:
            table.go()
        for _stretch in range(10):
            print(f"  {await measure(pids, tally, 30)}")


PARTS = {"flat": flat, "paced": paced, "aged": old, "long": long}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("parts", nargs="*", metavar="|".join(PARTS))
    parser.add_argument("--evennia", type=Path)
    parser.add_argument("--seconds", type=float, default=20)
    arguments = parser.parse_args()
    resource.setrlimit(resource.RLIMIT_NOFILE, [resource.getrlimit(resource.RLIMIT_NOFILE)[1]] * 2)
    for part in arguments.parts or PARTS:
        asyncio.run(PARTS[part](arguments))
