"""The simulator beside its peers, the coach's answers and the analyses behind them, by CPU time.

Usage: python -m benchmarks.simulator [race] [coach]

The peers are rlcard, open_spiel and crapssim. Install them beside gamehall; any that is missing is left out.
"""

import os
import random
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Callable
from functools import partial
from importlib.util import find_spec

import gamehall
from benchmarks.timing import RUNS, interleaved, seconds
from gamehall import games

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
    return lambda rounds: gamehall.simulate(game, rounds=rounds, strategy=strategy, seed=1, engine="rules")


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
        for play, _size in runners.values():
            play(500)
        interleaved(f"{title} a CPU second", {name: partial(_rate, *run) for name, run in runners.items()})


def _rate(play: Runner, rounds: int) -> float:
    return rounds / seconds(play, rounds)


ANSWERS = """
import time, gamehall
table, seconds = gamehall.Sandbox({game!r}, seed=3), []
while len(seconds) < 200:
    started = time.process_time()
    line = table.best()
    seconds.append(time.process_time() - started)
    if not line or table.play(line).over:
        break
print(*seconds)
"""


def coach() -> None:
    """Each run is two new processes: one with an empty cache, and one with the cache that it left."""
    print(f"a coach's answer in CPU milliseconds, median of {RUNS} runs")
    print(f"{'':12}{'slowest, no cache':>18}{'first':>9}{'later, median':>15}{'later, slowest':>16}")
    for game in [name for name in gamehall.GAMES if games.load(name).study]:
        script, runs = ANSWERS.format(game=game), []
        for _run in range(RUNS):
            with tempfile.TemporaryDirectory() as cache:
                cold = _numbers(script, GAMEHALL_CACHE=cache)
                first, *later = _numbers(script, GAMEHALL_CACHE=cache)
            runs.append([max(cold), first, statistics.median(later), max(later)])
        cold, first, usual, slowest = (1000 * statistics.median(column) for column in zip(*runs, strict=True))
        print(f"  {game:10}{cold:18,.0f}{first:9,.0f}{usual:15.2f}{slowest:16.1f}", flush=True)


def _numbers(script: str, **environment: str) -> list[float]:
    printed = subprocess.check_output(
        [sys.executable, "-c", script], env=os.environ | ONE_THREAD | environment
    )
    return [float(word) for word in printed.split()]


if __name__ == "__main__":
    for part in sys.argv[1:] or ("race", "coach"):
        {"race": race, "coach": coach}[part]()
