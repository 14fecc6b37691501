"""The duel's dealer and both games' odds: how strong they are, and how fast. Times are CPU time.

Usage: python -m benchmarks.duel [HANDS]
"""

import sys
from itertools import combinations_with_replacement
from statistics import median, quantiles
from time import process_time

import gamehall
from benchmarks.timing import seconds
from gamehall import games
from gamehall.games.duel import rules, solver
from gamehall.games.duel.dealer import HABITS, Sight, draws, likelihoods
from gamehall.games.tavern import solver as tavern
from gamehall.games.tavern.rules import Rules as TavernRules
from gamehall.kit.cards import RANKS
from gamehall.kit.chance import Chance
from gamehall.kit.game import Seat
from gamehall.kit.twentyone.lattice import VALUES

RICH = Seat(1, purse=10**12)


def duel_edges() -> None:
    fixed = [
        solver.play_out(up, solver.standing(up, HABITS[up], 0, lambda hands: hands.total < 17))
        for up in VALUES
    ]
    plans = [each.draw[:, None] > each.stand for each in fixed]
    print(f"duel, a dealer who draws to 17, best play: {solver.edge(fixed):.4%}")
    for instinct in (0.0, 0.2):
        start = process_time()
        best = [solver.solve(up, instinct) for up in VALUES]
        took = process_time() - start
        same = [solver.play_out(up, best[up].stand, plans[up]) for up in VALUES]
        print(f"duel, instinct {instinct}, that same play: {solver.edge(same):.4%}")
        print(f"duel, instinct {instinct}, best play: {solver.edge(best):.4%} in {took:.1f} s")


def tavern_edges() -> None:
    for given in ({}, {"turns": "whole"}, {"natural": "3:2"}, {"natural": "6:5"}, {"decks": 8}):
        tavern.solve.cache_clear()
        start = process_time()
        edge = tavern.edge(TavernRules(**given))
        print(f"tavern {given}, best play: {edge:.4%} in {process_time() - start:.1f} s")


def simulations(hands: int) -> None:
    for game, strategy in (("duel", "coach"), ("tavern", "coach"), ("tavern", "tips")):
        run = gamehall.simulate(game, rounds=hands, seed=1, strategy=strategy)
        print(f"{game}, {hands:,} hands by the {strategy}: {run.edge:.2%}, standard error {run.error:.2%}")


def answers(name: str, hands: int) -> None:
    """The coach's answers once its tables are made, and at the duel, the step in which the dealer plays."""
    game, chance, coach, dealer = games.load(name), Chance(1), [], []
    study = game.study()
    study.edges(game.rules())
    state, _out = game.join(game.start(game.rules(), chance), RICH, chance)
    for _move in range(hands):
        view = game.view(state, RICH)
        line = study.advise(view).line
        coach.append(1000 * seconds(study.advise, view))
        start = process_time()
        state, _out = game.act(state, RICH, game.parse(line, view), chance)
        if line == "stand":
            dealer.append(1000 * (process_time() - start))
    for label, times in (("the coach", coach), ("the dealer's whole hand", dealer)):
        if times:
            spread = f"median {median(times):.2f}, 99% under {quantiles(times, n=100)[-1]:.2f}"
            print(f"{name}, {label}, {len(times):,} times: {spread}, longest {max(times):.2f} ms")


def hardest_hand() -> None:
    """Every start of his against every lone card, fed the smallest cards left so that he thinks longest."""

    def play(own: tuple[str, ...], shown: str) -> None:
        likelihoods.cache_clear()
        smallest = (rank + suit for rank in RANKS for suit in "SHDC")
        coming = (card for card in smallest if card not in (*own, shown))
        while draws(Sight(own, (shown,), rules.Rules().instinct)):
            own += (next(coming),)

    starts = [(a + "S", b + "H") for a, b in combinations_with_replacement(RANKS[:10], 2)]
    cases = [(own, rank + "D") for own in starts for rank in RANKS[:10]]
    longest, own, shown = max((1000 * seconds(play, *case), *case) for case in cases)
    print(f"duel, the dealer's hardest hand: {longest:.1f} ms, from {' '.join(own)} against {shown}")


if __name__ == "__main__":
    hardest_hand()
    duel_edges()
    tavern_edges()
    answers("duel", 50_000)
    answers("tavern", 50_000)
    simulations(int(sys.argv[1]) if len(sys.argv) > 1 else 400_000)
