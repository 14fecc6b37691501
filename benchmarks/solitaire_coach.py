"""Follow the solitaire coach through seeded deals: how often it wins, whether it circles, how long it thinks.

Usage: python -m benchmarks.solitaire_coach [--deals N] [SETUP...]
"""

import argparse
import math
import statistics
import sys
import time

from gamehall import games
from gamehall.lab.sandbox import Sandbox

# The game, its rules, and the share of deals that the coach must win.
SETUPS = {
    "1suit": ("spider", {"suits": 1}, 0.80),
    "2suits": ("spider", {"suits": 2}, 0),
    "4suits": ("spider", {"suits": 4}, 0),
    "draw1": ("klondike", {"draw": 1}, 0.55),
    "draw3": ("klondike", {"draw": 3}, 0),
}


def follow(name: str, rules: dict[str, int], seed: int, answers: list[float]) -> str:
    """Returns `win`, `loss`, or `circle` if a board comes twice. Each answer's CPU time joins `answers`."""
    game = games.load(name)
    advise, table = game.study().advise, Sandbox(game, rules=rules, seed=seed)
    state, seat, boards = table.state, table.seat(1), set()
    while not (view := game.view(state, seat)).outcome:
        if view.board in boards:
            return "circle"
        boards.add(view.board)
        started = time.process_time()
        line = advise(view).line
        answers.append(time.process_time() - started)
        state, _out = game.act(state, seat, game.parse(line, view), table.chance)
    return view.outcome


def measure(setup: str, deals: int) -> bool:
    name, rules, wanted = SETUPS[setup]
    answers: list[float] = []
    ends = [follow(name, rules, seed, answers) for seed in range(deals)]
    won, circles = ends.count("win") / deals, ends.count("circle")
    error = math.sqrt(won * (1 - won) / deals)
    print(
        f"{setup}: won {won:.1%} ± {error:.1%} of {deals}, {circles} in circles, "
        f"{len(answers) / deals:.0f} answers a game, median {statistics.median(answers) * 1000:.2f} ms, "
        f"slowest {max(answers) * 1000:.0f} ms",
        flush=True,
    )
    return won >= wanted and not circles


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=1000)
    parser.add_argument("setups", nargs="*", metavar="SETUP", help=f"of {', '.join(SETUPS)}; all by default")
    arguments = parser.parse_args()
    if unknown := set(arguments.setups) - set(SETUPS):
        parser.error(f"there is no setup {unknown.pop()}")
    met = [measure(setup, arguments.deals) for setup in arguments.setups or SETUPS]
    sys.exit(0 if all(met) else 1)
