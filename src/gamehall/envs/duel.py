"""One hand of duel blackjack. The reward is 1 or -1."""

from collections.abc import Mapping
from typing import Any

from gymnasium.spaces import Discrete, Tuple

from gamehall.envs.environment import SEAT, GameEnv, Whole
from gamehall.games.duel import odds
from gamehall.games.duel.rules import View
from gamehall.kit.totals import VALUE, count


class Duel(GameEnv[tuple[Whole, ...], View]):
    name = "duel"
    lines = ("stand", "draw")

    def __init__(self, rules: Mapping[str, object] | None = None, **options: Any) -> None:
        super().__init__(rules, **options)
        self.observation_space = Tuple([Discrete(n) for n in (32, 11, 2, 13, 11, 11)])

    def _deal(self) -> None:
        self._sit_down()
        self._play("deal")

    def _observe(self) -> tuple[int, ...]:
        """The dealer reasons from what he sees, so the hidden card and the last one drawn matter."""
        hand, up = [card for card in self.view.hand if card], self.view.dealer[0]
        assert up
        total, soft = count(hand)
        return total, VALUE[up], int(soft), len(hand), VALUE[hand[1]], VALUE[hand[-1]] if hand[2:] else 0

    def _weigh(self) -> Mapping[str, float]:
        return {line: 2 * chance - 1 for line, chance in odds.chances(self.view).items()}

    def _gain(self) -> float:
        return self.view.felt.place(SEAT.number).gain / self.view.bet

    def _is_over(self) -> bool:
        return self.view.felt.open
