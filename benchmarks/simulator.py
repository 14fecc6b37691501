"""The simulator beside its peers, and the time that the exact analyses take, all by CPU time.

Usage: python benchmarks/simulator.py [race] [analysis] [memory]

The peers are rlcard, open_spiel and crapssim. Install them beside gamehall; any that is missing is left out.
"""

import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from importlib.util import find_spec

import gamehall

RUNS = 5
ONE_THREAD = {"OPENBLAS_NUM_THREADS": "1"}
Runner = Callable[[int], object]


def rlcard_blackjack() -> Runner:
    """Its bare environment, without agents or trajectories, which is its fastest way."""
    import rlcard

    table = rlcard.make("blackjack", config={"seed": 1})

    def play(hands: int) -> None:
        for _hand in range(hands):
            state, _player = table.reset()
            while not table.is_over():
                state, _player = table.step(0 if state["obs"][0] < 17 else 1)
            table.get_payoffs()

    return play


def rlcard_blackjack_with_agent() -> Runner:
    """`run` with an agent, which is how its documentation plays a game."""
    import rlcard

    class Agent:
        use_raw = False

        def eval_step(self, state):
            return 0 if state["obs"][0] < 17 else 1, {}

    table = rlcard.make("blackjack", config={"seed": 1})
    table.set_agents([Agent()])

    def play(hands: int) -> None:
        for _hand in range(hands):
            table.run()

    return play


def open_spiel_blackjack() -> Runner:
    import pyspiel

    game, chance = pyspiel.load_game("blackjack"), random.Random(1)

    def play(hands: int) -> None:
        for _hand in range(hands):
            state = game.new_initial_state()
            while not state.is_terminal():
                if state.is_chance_node():
                    state.apply_action(chance.choice(state.legal_actions()))
                else:
                    state.apply_action(0 if state.get_best_player_total(0) < 17 else 1)
            state.returns()

    return play


def crapssim_craps() -> Runner:
    import crapssim
    from crapssim.strategy import BetPassLine, BetPlace, PassLineOddsMultiplier

    def play(rolls: int) -> None:
        table = crapssim.Table(seed=1)
        strategy = BetPassLine(5) + PassLineOddsMultiplier() + BetPlace({6: 6, 8: 6}, skip_point=False)
        table.add_player(bankroll=10**9, strategy=strategy)
        table.run(max_rolls=rolls, verbose=False)

    return play


def ours(game: str, strategy: str) -> Runner:
    return lambda rounds: gamehall.simulate(game, rounds=rounds, strategy=strategy, seed=1)


RACES: dict[str, list[tuple[str, str, Callable[[], Runner], int]]] = {
    "blackjack, hands": [
        ("gamehall", "gamehall", partial(ours, "blackjack", "coach"), 30_000),
        ("rlcard, run", "rlcard", rlcard_blackjack_with_agent, 10_000),
        ("rlcard, step", "rlcard", rlcard_blackjack, 10_000),
        ("OpenSpiel", "pyspiel", open_spiel_blackjack, 50_000),
    ],
    "craps, rolls": [
        ("gamehall", "gamehall", partial(ours, "craps", "pass-odds-place"), 60_000),
        ("crapssim", "crapssim", crapssim_craps, 12_000),
    ],
}


def race() -> None:
    for title, entries in RACES.items():
        runners = {name: (make(), size) for name, module, make, size in entries if find_spec(module)}
        rates: dict[str, list[float]] = {name: [] for name in runners}
        for play, _size in runners.values():
            play(500)
        for _run in range(RUNS):
            for name, (play, size) in runners.items():
                started = time.process_time()
                play(size)
                rates[name].append(size / (time.process_time() - started))
        print(f"{title} a CPU second, median of {RUNS} interleaved runs (slowest to fastest)")
        for name, found in rates.items():
            median = statistics.median(found)
            ratio = statistics.median(rates["gamehall"]) / median
            print(f"  {name:13}{median:9,.0f} ({min(found):,.0f} to {max(found):,.0f})  ours {ratio:.2f}x")


ANALYSIS = """
import time, gamehall
table = gamehall.Sandbox({game!r}, seed=3)
for line in {opening!r}:
    table.play(line)
seconds = []
while len(seconds) < 200 and not table.play("look").over:
    started = time.process_time()
    line = table.best()
    seconds.append(time.process_time() - started)
    table.play(line)
print(seconds[0], max(seconds[1:]))
"""


def analysis() -> None:
    """Each run is two new processes: one with an empty cache, and one with the cache that it left."""
    print(f"a coach's answer in CPU seconds, imports included, median of {RUNS}")
    for game, opening in (("blackjack", ["bet 10", "deal"]), ("fnargh", ["roll"])):
        script, runs = ANALYSIS.format(game=game, opening=opening), []
        for _run in range(RUNS):
            with tempfile.TemporaryDirectory() as cache:
                built, _slowest = _numbers(script, GAMEHALL_CACHE=cache)
                runs.append([built, *_numbers(script, GAMEHALL_CACHE=cache)])
        built, loaded, later = map(statistics.median, zip(*runs, strict=True))
        print(f"  {game:10} first {built:.2f}, first from the cache {loaded:.3f}, slowest later {later:.4f}")


MEMORY = """
import resource, gamehall
gamehall.simulate("blackjack", rounds={rounds}, seed=1)
print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss)
"""


def memory() -> None:
    gamehall.odds("blackjack")
    print("peak memory of a blackjack simulation")
    for rounds in (10_000, 100_000, 1_000_000):
        (peak,) = _numbers(MEMORY.format(rounds=rounds))
        print(f"  {rounds:9,} rounds {peak / (2**20 if sys.platform == 'darwin' else 2**10):6.1f} MB")


def _numbers(script: str, **environment: str) -> list[float]:
    printed = subprocess.check_output(
        [sys.executable, "-c", script], env=os.environ | ONE_THREAD | environment
    )
    return [float(word) for word in printed.split()]


if __name__ == "__main__":
    for part in sys.argv[1:] or ("race", "analysis", "memory"):
        {"race": race, "analysis": analysis, "memory": memory}[part]()
