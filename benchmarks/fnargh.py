"""How long Fnargh's table takes to build and to load, how quickly the coach answers, and what it averages.

Usage: python -m benchmarks.fnargh [GAMES]
"""

import os
import sys
from statistics import median
from tempfile import TemporaryDirectory
from time import process_time

import gamehall
from benchmarks.timing import RUNS, seconds
from gamehall import games
from gamehall.games.fnargh import odds
from gamehall.lab.sandbox import Sandbox


def load_table() -> float:
    odds.table.cache_clear()
    return seconds(odds.table)


def answer_times() -> list[float]:
    times = []
    for seed in range(20):
        table = Sandbox(games.load("fnargh"), seed=seed)
        while not table.game.over(table.state):
            began = process_time()
            advice = odds.advise(table.view())
            times.append(process_time() - began)
            table.play(advice.line)
    return times


def main(rounds: int) -> None:
    with TemporaryDirectory() as folder:
        builds = []
        for run in range(RUNS):
            os.environ["GAMEHALL_CACHE"] = f"{folder}/{run}"
            builds.append(load_table())
        print(f"build: median {median(builds):.2f} s, slowest {max(builds):.2f} s")
        print(f"load from the cache: {median(load_table() for _run in range(RUNS)) * 1000:.0f} ms")
        times = answer_times()
        print(f"an answer: median {median(times) * 1000:.2f} ms, slowest {max(times) * 1000:.1f} ms")
        played = gamehall.simulate("fnargh", rounds=rounds, seed=1)
        print(f"solved: {odds.table()[0]:.6f}")
        print(f"played: {played.mean_score:.2f} ± {played.error:.2f} over {rounds:,} games")


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 10_000)
