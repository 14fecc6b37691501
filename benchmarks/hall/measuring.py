"""A hall to measure, of this build or of the release, and what is read of it from /proc."""

import asyncio
import io
import math
import os
import statistics
import subprocess
import sys
import tarfile
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from benchmarks.hall.players import Player, Tally, TelnetPlayer
from gamehall import games
from tests.support.server import Server

RELEASE = "1246073e910482b87c5d786074be499f4b36e908"
ROOT = Path(__file__).parents[2]

Builds = dict[str, Path]
"""The `src` folder of `release` and of `now`."""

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
def hall(source: Path, *settings: str) -> Iterator[Server]:
    with tempfile.TemporaryDirectory() as folder:
        server = Server(Path(folder), source)
        try:
            yield server.start(*SETTINGS, *settings)
            server.audit()
        finally:
            server.kill()


async def telnet_guest(server: Server) -> Player:
    player = await TelnetPlayer.connect(server.ports["telnet"])
    await player.ask("guest", "gold")
    return player


@contextmanager
def builds() -> Iterator[Builds]:
    archive = subprocess.run(["git", "archive", RELEASE, "src"], cwd=ROOT, check=True, capture_output=True)
    with tempfile.TemporaryDirectory() as folder, tarfile.open(fileobj=io.BytesIO(archive.stdout)) as tar:
        tar.extractall(folder, filter="data")
        both = {"release": Path(folder, "src"), "now": ROOT / "src"}
        subprocess.run([sys.executable, "-m", "compileall", "-q", *both.values()], check=True)
        yield both


def compare(name: str, runs: list[dict[str, float]], unit: str) -> None:
    """The medians, and the median of the ratios within each run."""
    then, now = (statistics.median(run[build] for run in runs) for build in ("release", "now"))
    ratio = statistics.median(run["now"] / (run["release"] or math.nan) for run in runs)
    print(f"  {name:44} {then:8.2f} {now:8.2f} {unit:3} {ratio:.2f} of the release's", flush=True)
