"""Does luck average nothing? Seeded rounds of deliberately poor play from fresh shoes, at each exact game.

Usage: python -m benchmarks.luck [ROUNDS [GAME...]]
"""

import math
import sys
from statistics import fmean, stdev

from tests.support.poor_play import EXACT, analyses

ROUNDS = 20_000
MOST_ERRORS = 4


def main(rounds: int, names: list[str]) -> int:
    print(f"{rounds:,} rounds each\n{'game':10}{'mistakes':>10}{'luck':>10}{'error':>10}{'errors off':>12}")
    worst = 0.0
    for name in names or EXACT:
        mistakes, luck = zip(*((one.mistakes, one.luck) for one in analyses(name, rounds)), strict=True)
        mean, error = fmean(luck), stdev(luck) / math.sqrt(rounds)
        print(f"{name:10}{fmean(mistakes):10.3f}{mean:10.3f}{error:10.3f}{mean / error:12.2f}", flush=True)
        worst = max(worst, abs(mean / error))
    return worst > MOST_ERRORS


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else ROUNDS, sys.argv[2:]))
