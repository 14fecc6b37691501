"""Swiss pairing, finding a winnable deal, and what finished tournaments cost a hall, in CPU time.

Usage: .venv/bin/python -m benchmarks.tournaments
"""

import statistics
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from random import Random

from gamehall import games
from gamehall.hall.running.recovery import read_memory
from gamehall.hall.storage import schema
from gamehall.hall.storage.tournaments import Fixture
from gamehall.hall.tournaments.play import ghosts
from gamehall.hall.tournaments.rules import pairing
from tests.support.hall import LiveHall

ENTRANTS, ROUNDS, FINISHED = 128, 9, 1000
LINES = ("tournaments", "tournament standings 1", "daily", "finger Host")


def seconds(step: Callable[[], object]) -> float:
    started = time.process_time()
    step()
    return time.process_time() - started


def swiss() -> bool:
    print(f"loading networkx: {seconds(lambda: __import__('networkx')):.2f} s, once in a worker")
    times = []
    for seed in range(5):
        random, fixtures, pairs = Random(seed), [], pairing.first_swiss_round(range(ENTRANTS))
        for _round in range(ROUNDS - 1):
            fixtures += [
                Fixture(pair, points=random.choice(((100, 0), (0, 100), (50, 50)))) for pair in pairs
            ]
            started = time.process_time()
            pairs = pairing.swiss_round(range(ENTRANTS), fixtures)
            times.append(time.process_time() - started)
            assert len(pairs) == ENTRANTS // 2
    print(f"a Swiss round of {ENTRANTS}: median {statistics.median(times):.3f} s, slowest {max(times):.3f} s")
    return max(times) < 1


def deals() -> None:
    for game in map(games.load, ("spider", "klondike")):
        times = [seconds(lambda: ghosts.winnable(game.name, game.rules())) for _deal in range(10)]  # noqa: B023
        print(f"a winnable {game.name}: median {statistics.median(times):.2f} s, slowest {max(times):.2f} s")


def costs(hall: LiveHall, finished: int) -> dict[str, float]:
    host = hall.player("Host")
    for _one in range(finished):
        host.do("tournament create chess knockout bots=8", "tournament begin")
    found = {line: statistics.median(seconds(lambda: host.do(line)) for _run in range(200)) for line in LINES}  # noqa: B023
    path = hall.folder / schema.FILE
    return found | {
        "reading the records at a start": min(seconds(lambda: read_memory(path, 0)) for _run in range(20))
    }


def archive() -> bool:
    with tempfile.TemporaryDirectory() as folder:
        hall = LiveHall(Path(folder))
        few, many = costs(hall, 20), costs(hall, FINISHED - 20)
        hall.close()
    for what in few:
        print(f"{what}: {few[what] * 1000:.2f} ms after 20, {many[what] * 1000:.2f} ms after {FINISHED:,}")
    return all(many[what] < 2 * few[what] for what in few)


if __name__ == "__main__":
    met = [swiss(), archive()]
    deals()
    sys.exit(0 if all(met) else 1)
