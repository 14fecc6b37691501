"""The hall under load, beside the release and Evennia. Linux only: CPU time and memory are read from /proc.

    python -m benchmarks.hall [--evennia LAUNCHER] [--seconds 20] [PART...]

The parts are crowds, flat, paced, together, start, chess and long; all run unless some are named.
LAUNCHER is the `evennia` command of an environment of its own (Evennia 6 needs Python 3.12).
"""

import argparse
import asyncio
import resource
import tempfile
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from pathlib import Path

import aiohttp

from benchmarks.hall import peer
from benchmarks.hall.crowds import crowds
from benchmarks.hall.long_game import long_game
from benchmarks.hall.measuring import Figures, builds, compare, cpu_seconds, hall, measure, telnet_guest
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

FIRST_RATE = 200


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


async def deposits(source: Path, seconds: float) -> Figures:
    with hall(source) as server:
        players = [await telnet_guest(server) for _ in range(200)]
        return await repeating(players, "deposit 1", "Deposited", [server.process.pid], seconds)


@asynccontextmanager
async def blackjack(
    source: Path, count: int, paced: bool
) -> AsyncIterator[tuple[list[int], list[Table], Tally]]:
    """Every other player is on the web. A table's first player opens it, and the rest join that one."""
    tally, tables = Tally(), []
    with hall(source) as server:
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


async def flat_out(source: Path, seconds: float) -> Figures:
    async with blackjack(source, 200, paced=False) as (pids, tables, tally):
        for table in tables:
            table.go()
        return await measure(pids, tally, seconds)


async def flat(asked: argparse.Namespace) -> None:
    print("200 players, flat out")
    runs = []
    for _run in range(asked.runs):
        runs.append({build: await flat_out(source, asked.seconds) for build, source in asked.builds.items()})
        for build, figures in runs[-1].items():
            print(f"  blackjack, {build:8} {figures}", flush=True)
    compare("CPU for each command", [{b: one.cpu_ms for b, one in run.items()} for run in runs], "ms")
    compare("memory", [{b: one.megabytes for b, one in run.items()} for run in runs], "MB")
    if asked.evennia:
        print(f"  Evennia's wager     {await wagers(asked.evennia, asked.seconds)}")
        print(f"  deposit 1, now      {await deposits(asked.builds['now'], asked.seconds)}")


async def highest_rate(source: Path, seconds: float, staggered: bool) -> int:
    """Quicken the schedule by a sixth until p99 passes 100 ms for the player, or 250 ms for the others."""
    async with blackjack(source, 2000, paced=True) as (pids, tables, tally):
        if staggered:
            await stagger(tables)
        kept, rate = 0, FIRST_RATE
        while True:
            schedule = asyncio.create_task(keep_schedule(tables, rate, tally))
            figures = await measure(pids, tally, seconds)
            schedule.cancel()
            print(f"    {rate:5,} asked: {figures}", flush=True)
            if figures.own_p99_ms >= 100 or figures.others_p99_ms >= 250 or figures.per_second < 0.97 * rate:
                return kept
            kept, rate = rate, round(rate * 7 / 6)


async def paced(asked: argparse.Namespace, staggered: bool = True) -> None:
    print(
        "2,000 players at blackjack, on a schedule;",
        "each table at its own point" if staggered else "all in step",
    )
    runs = [
        {
            build: await highest_rate(source, asked.seconds, staggered)
            for build, source in asked.builds.items()
        }
        for _run in range(asked.runs)
    ]
    compare("highest rate", runs, "/s")


async def start(asked: argparse.Namespace) -> None:
    print("From the command to Ready.")
    runs = [{} for _run in range(5 * asked.runs)]
    for run in runs:
        for build, source in asked.builds.items():
            with hall(source) as server:
                run[build] = cpu_seconds([server.process.pid])
    compare("CPU", runs, "s")


async def long(asked: argparse.Namespace) -> None:
    print("200 players at blackjack, flat out, in stretches of 30 s")
    async with blackjack(asked.builds["now"], 200, paced=False) as (pids, tables, tally):
        for table in tables:
            table.go()
        for _stretch in range(10):
            print(f"  {await measure(pids, tally, 30)}")


PARTS = {
    "crowds": crowds,
    "flat": flat,
    "paced": paced,
    "together": partial(paced, staggered=False),
    "start": start,
    "chess": long_game,
    "long": long,
}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("parts", nargs="*", metavar="|".join(PARTS))
    parser.add_argument("--evennia", type=Path)
    parser.add_argument("--seconds", type=float, default=20)
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--only", default="", help="the crowds whose names hold this")
    arguments = parser.parse_args()
    resource.setrlimit(resource.RLIMIT_NOFILE, [resource.getrlimit(resource.RLIMIT_NOFILE)[1]] * 2)
    with builds() as arguments.builds:
        for part in arguments.parts or PARTS:
            asyncio.run(PARTS[part](arguments))
