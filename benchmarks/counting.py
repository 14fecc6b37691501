"""The compiled engine beside its peers, and the exact analysis beside the release's, by CPU time.

Usage: python -m benchmarks.counting [race] [jobs] [clock] [memory] [analysis] [edge]

`race` needs `blackjack-simulator` (npm's @blackjacktrainer/blackjack-simulator) on the PATH, and reports
open_spiel if that is installed. `analysis` needs the release's `src` folder in $RELEASE.
"""

import json
import os
import resource
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from importlib.util import find_spec
from types import SimpleNamespace

from benchmarks.simulator import ONE_THREAD, open_spiel_blackjack
from benchmarks.timing import interleaved, seconds

GAMEHALL = [sys.executable, "-m", "gamehall"]
HILO = [*GAMEHALL, "simulate", "blackjack", "--strategy", "hilo", "--spread", "1,1,2,4,8", "--seed", "1"]
PUBLISHED_EDGE, PUBLISHED_ERROR = 0.00641, 0.00001
"""Six decks, hitting soft 17, by the chart down to a cut at 234 cards."""
SLOWEST_RULES = ("decks=8", "surrender=late", "resplit_aces=true")


def cpu_seconds(command: list[str], **environment: str) -> float:
    """Of a process and all that it starts."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run(command, env=os.environ | ONE_THREAD | environment, check=True, capture_output=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def rate(time_for: Callable[[int], float], hands: int) -> Callable[[], float]:
    """From the difference of a long run and a short one, which leaves out starting up."""
    return lambda: (hands - hands // 10) / (time_for(hands) - time_for(hands // 10))


def ours(hands: int, *more: str) -> list[str]:
    return [*HILO, "--engine", "compiled", "--rounds", str(hands), *more]


def race() -> None:
    def peer(hands: int) -> float:
        return cpu_seconds(
            ["blackjack-simulator", "simulate", "--hands", str(hands), "--deck-count", "6"], CORES="1"
        )

    cpu_seconds(ours(1))
    entries = {
        "gamehall": rate(lambda hands: cpu_seconds(ours(hands)), 15_000_000),
        "blackjack-simulator": rate(peer, 1_500_000),
    }
    if find_spec("pyspiel"):
        entries["OpenSpiel"] = rate(partial(seconds, open_spiel_blackjack()), 60_000)
    interleaved("Hi-Lo with a spread, six decks: hands a CPU second", entries)


def jobs() -> None:
    """CPU time shows what sharing the work costs, on a busy machine too."""

    def each_job(count: int) -> Callable[[int], float]:
        return lambda hands: cpu_seconds(ours(hands, "--jobs", str(count))) / count

    _race_jobs("a second of each job's CPU time", each_job)


def clock() -> None:
    """It needs two idle cores."""

    def on_the_clock(count: int) -> Callable[[int], float]:
        return lambda hands: seconds(cpu_seconds, ours(hands, "--jobs", str(count)), clock=time.perf_counter)

    _race_jobs("a second on the clock", on_the_clock)


def _race_jobs(title: str, timer: Callable[[int], Callable[[int], float]]) -> None:
    cpu_seconds(ours(1))
    interleaved(f"hands in {title}", {f"jobs {count}": rate(timer(count), 25_000_000) for count in (2, 1)})


def memory() -> None:
    def peak(*more: str) -> float:
        run = subprocess.Popen([*HILO, *more], stdout=subprocess.DEVNULL)
        _pid, status, usage = os.wait4(run.pid, 0)
        if status:
            sys.exit("The simulation failed.")
        return usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)

    cpu_seconds(ours(1))
    print("peak memory in MB, without and with --csv")
    with tempfile.TemporaryDirectory() as folder:
        for engine, few in (("compiled", 500_000), ("rules", 20_000)):
            for hands in (few, 10 * few):
                run = ("--engine", engine, "--rounds", str(hands))
                plain, writing = peak(*run), peak(*run, "--csv", f"{folder}/rounds.csv")
                print(f"  {engine:9}{hands:10,} rounds {plain:6.1f} {writing:6.1f}", flush=True)


def analysis() -> None:
    def from_nothing(*rules: str, **environment: str) -> float:
        with tempfile.TemporaryDirectory() as cache:
            command = [*GAMEHALL, "odds", "blackjack", *(f"--rule={rule}" for rule in rules)]
            return cpu_seconds(command, GAMEHALL_CACHE=cache, **environment)

    entries = {
        "the slowest rules": partial(from_nothing, *SLOWEST_RULES),
        "the usual rules": from_nothing,
        "the release": partial(from_nothing, PYTHONPATH=os.environ["RELEASE"]),
    }
    interleaved("`gamehall odds blackjack` with an empty cache: CPU seconds", entries, places=2)


def edge() -> None:
    """It fails if the two differ by more than three standard errors."""
    # In a process of its own: if this one loaded numba, `memory` would count it in each child.
    command = [*GAMEHALL, "simulate", "blackjack", "--rounds=200m", "--seed=1", "--engine=compiled", "--json"]
    played = SimpleNamespace(**json.loads(subprocess.check_output(command)))
    off = (played.edge - PUBLISHED_EDGE) / (played.error**2 + PUBLISHED_ERROR**2) ** 0.5
    found = f"{played.edge:.4%} ± {played.error:.4%}"
    print(f"{played.rounds:,} rounds: {found}, {off:+.1f} standard errors from {PUBLISHED_EDGE:.3%}")
    if abs(off) > 3:
        sys.exit(1)


if __name__ == "__main__":
    parts = {part.__name__: part for part in (race, jobs, clock, memory, analysis, edge)}
    for part in sys.argv[1:] or parts:
        parts[part]()
