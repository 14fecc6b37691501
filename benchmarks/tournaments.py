"""Swiss pairing, and finding a winnable deal, in CPU time.

Usage: python -m benchmarks.tournaments
"""

import statistics
import sys
import time
from random import Random

from benchmarks.timing import seconds
from gamehall import games
from gamehall.hall.storage.tournaments import Fixture
from gamehall.hall.tournaments.play import ghosts
from gamehall.hall.tournaments.rules import pairing

ENTRANTS, ROUNDS = 128, 9


def swiss() -> bool:
    print(f"loading networkx: {seconds(__import__, 'networkx'):.2f} s, once in a worker")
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
        times = [seconds(ghosts.winnable, game.name, game.rules()) for _deal in range(10)]
        print(f"a winnable {game.name}: median {statistics.median(times):.2f} s, slowest {max(times):.2f} s")


if __name__ == "__main__":
    met = swiss()
    deals()
    sys.exit(0 if met else 1)
