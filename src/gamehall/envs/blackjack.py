"""One round of casino blackjack, under any of its rules. The reward is in bets."""

from collections.abc import Mapping
from typing import Any

from gymnasium.spaces import Discrete, Tuple

from gamehall.envs.environment import SEAT, GameEnv, Whole
from gamehall.games.blackjack.odds import coach
from gamehall.games.blackjack.odds.hands import held
from gamehall.games.blackjack.play.state import State
from gamehall.games.blackjack.play.view import View
from gamehall.games.blackjack.rules import is_pair
from gamehall.kit.totals import VALUE
from gamehall.kit.words.money import GOLD

PHASES = {"playing": 0, "insurance": 1, "betting": 2}


class Blackjack(GameEnv[tuple[Whole, ...], View]):
    """A round that the deal decides still takes one step, `stand`, so that its reward is not lost."""

    name = "blackjack"
    lines = ("stand", "hit", "double", "split", "surrender", "insure", "decline")

    def __init__(self, rules: Mapping[str, object] | None = None, **options: Any) -> None:
        super().__init__({"penetration": 0, **(rules or {})}, **options)
        # The coach reckons from a full shoe.
        self._exact = not self._rules.penetration
        self._bet_placed: State | None = None
        """With a full shoe, every round begins from this one state."""
        self._known: dict[tuple[object, ...], Mapping[str, float]] = {}
        self.observation_space = Tuple([Discrete(n) for n in (32, 11, 2, 2, 23, 5, len(PHASES))])

    def _deal(self) -> None:
        if self._bet_placed:
            self._state = self._bet_placed
        else:
            if self._state is None or not self._is_over():
                self._sit_down()
            super()._play(f"bet {self._rules.min_bet}")
            self._bet_placed = self._state if self._exact else None
        super()._play("deal")

    def _play(self, line: str) -> None:
        if not self._is_over():
            super()._play(line)

    def _observe(self) -> tuple[int, ...]:
        view = self.view
        hand, up = view.hands[-1 if view.current is None else view.current], view.dealer[0]
        assert hand.total and up
        cards, phase = hand.cards, PHASES[view.phase]
        return hand.total, VALUE[up], int(hand.soft), int(is_pair(cards)), len(cards), len(view.hands), phase

    def _weigh(self) -> Mapping[str, float]:
        view = self.view
        if view.current is not None:
            hand, up = view.hands[view.current], view.dealer[0]
            values = [VALUE[card] for card in (up, *hand.cards) if card]
            # Which card came first matters only after a split, where an ace gets just one more.
            case = len(view.hands), hand.split and values[1], values[0], *sorted(values[1:])
            if case not in self._known:
                self._known[case] = coach.choices(view, hand)
            return self._known[case]
        if view.phase == "insurance":
            # Insurance is half a bet.
            return {
                "decline": 0.0,
                "insure": -coach.insurance_cost(view.rules, held(view.hands[0].cards)) / 2,
            }
        return {"stand": 0.0}

    def _gain(self) -> float:
        return self.view.felt.place(SEAT.number).gain / (self.view.rules.min_bet * GOLD)

    def _is_over(self) -> bool:
        return self.view.felt.open
