"""Every exact edge beside a seeded simulation of the real game.

Usage: python -m benchmarks.simulator_edges [ROUNDS [GAME...]]

It fails if any two differ by more than four standard errors. The tests run the same cases with few rounds.
"""

import sys
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

import gamehall

FRESH = {"penetration": 0}
"""An edge is defined from a fresh shoe."""
CRAPS_STAKE = 60
"""No payout or fee on it is rounded."""
ROULETTE = {
    "straight": "17",
    "split": "17-20",
    "street": "16-17-18",
    "corner": "16-17-19-20",
    "line": "line 16",
    "column": "column 2",
    "dozen": "dozen 3",
}


@dataclass(frozen=True)
class Case:
    game: str
    bet: str = "main"
    rules: dict[str, object] = field(default_factory=dict)
    strategy: str = "coach"

    def __str__(self) -> str:
        rules = [f"{name}={value}" for name, value in self.rules.items() if name not in FRESH]
        return " ".join([self.game, *[self.bet] * (self.bet != "main"), *rules])


def cases() -> Iterator[Case]:
    yield Case("blackjack", rules=FRESH, strategy="best")
    yield Case("blackjack", "chart", FRESH)
    yield Case("blackjack", rules=FRESH | {"decks": 1}, strategy="best")
    yield from (Case("baccarat", bet, FRESH, bet) for bet in gamehall.odds("baccarat")["bets"])
    yield from (Case(game, bet) for game in ("craps", "roulette") for bet in gamehall.odds(game)["bets"])
    yield from (Case("reddog", rules=FRESH | {"paytable": paytable}) for paytable in ("classic", "vegas"))
    yield from (Case("pan9", rules=FRESH | rule) for rule in ({}, {"pack": 36, "commission": 5}))
    yield from (Case("tavern", rules={"turns": turns}) for turns in ("alternate", "whole"))
    yield from (Case("duel", rules=rule) for rule in ({}, {"instinct": 0}))


class CrapsBettor:
    """Keeps one bet working. Come bets and odds cannot stand alone, so it notes all that it has to stake."""

    def __init__(self, bet: str) -> None:
        self.bet, self.staked = bet, Counter[str]()
        kind, _, number = bet.partition(" ")
        line, come = ("dontpass", "dontcome") if kind in ("dontcome", "layodds") else ("pass", "come")
        self.line = line if kind in ("come", "dontcome", "odds", "layodds") else None
        self.come, self.flat = come, f"{come} {number}" if number else line
        self.is_odds = kind.endswith("odds")

    def __call__(self, view) -> str:
        place = view.felt.at(view.seat)
        if self.line and not view.point:
            spot = self.line
        elif self.is_odds and not place.on(self.flat):
            spot = self.come
        else:
            spot = self.bet
        if place.on(spot):
            return "roll"
        amount = CRAPS_STAKE * (3 if "odds" in spot else 1)
        self.staked[spot] += amount
        return f"bet {spot} {amount}"


def compare(case: Case, rounds: int) -> tuple[float, gamehall.Simulation]:
    """The exact edge, and the simulation."""
    odds, strategy = gamehall.odds(case.game, rules=case.rules), case.strategy
    edges = {bet: found["edge"] for bet, found in odds["bets"].items()} | {"chart": odds.get("chart_edge")}
    if case.game == "craps":
        strategy = CrapsBettor(case.bet)
    elif case.game == "roulette":

        def strategy(view):
            return "spin" if view.felt.at(view.seat).bets else f"bet {ROULETTE.get(case.bet, case.bet)} 1"

    played = gamehall.simulate(case.game, rounds=rounds, strategy=strategy, rules=case.rules, seed=1)
    staked = strategy.staked if isinstance(strategy, CrapsBettor) else Counter([case.bet])
    return sum(edges[bet] * amount for bet, amount in staked.items()) / staked.total(), played


def main(rounds: int, games: list[str]) -> int:
    worst = 0.0
    print(f"{'':34}{'exact':>9}{'played':>9}{'error':>8}  errors apart")
    for case in cases():
        if case.game in games or not games:
            exact, played = compare(case, rounds)
            apart = (played.edge - exact) / played.error
            worst = max(worst, abs(apart))
            print(f"{case!s:34}{exact:9.3%}{played.edge:9.3%}{played.error:8.3%}{apart:+7.1f}", flush=True)
    return worst > 4


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else 200_000, sys.argv[2:]))
