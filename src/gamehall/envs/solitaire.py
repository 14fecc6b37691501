"""One game of either solitaire. The reward is in points. Its coach searches, and so knows no regret."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import permutations
from typing import Any, ClassVar

import numpy as np
from gymnasium import spaces

from gamehall.envs.environment import GameEnv
from gamehall.games.solitaire import klondike, spider
from gamehall.games.solitaire.odds import study
from gamehall.games.solitaire.piles import FOUNDATIONS, KING, WASTE
from gamehall.games.solitaire.rules import View, offers, variant
from gamehall.kit.cards import DECK, PLACE, Card

FACE_DOWN = len(DECK) + 1

Piles = dict[str, Any]


def _pile(size: int, face_down: int, cards: Iterable[Card]) -> list[int]:
    codes = [*[FACE_DOWN] * face_down, *(PLACE[card] + 1 for card in cards)]
    return codes + [0] * (size - len(codes))


class _Solitaire(GameEnv[Piles, View]):
    _exact = False
    _SHAPES: ClassVar[dict[str, tuple[int, ...]]]

    def __init__(self, rules: Mapping[str, object] | None = None, coach: bool = True, **options: Any) -> None:
        super().__init__(rules, **options)
        self._coach = coach
        self.observation_space = spaces.Dict(
            {pile: spaces.Box(0, FACE_DOWN, shape, np.int8) for pile, shape in self._SHAPES.items()}
        )

    def _deal(self) -> None:
        self._sit_down()

    def _observe(self) -> Piles:
        board, shapes = self.view.board, self._SHAPES
        flat = {
            "stock": (board.unseen, board.seen),
            "waste": (0, board.waste),
            "foundations": (0, board.foundations),
        }
        stacks = [_pile(shapes["stacks"][1], stack.down, stack.up) for stack in board.stacks]
        return {
            pile: np.array(stacks if pile == "stacks" else _pile(shape[0], *flat[pile]), np.int8)
            for pile, shape in shapes.items()
        }

    def _weigh(self) -> Mapping[str, float]:
        allowed = [*(offer.line for offer in offers(self.view) if offer.line in self._numbers), "resign"]
        best = study.advise(self.view).line if self._coach else None
        return {line: float(line == best) for line in allowed}

    def _info(self) -> dict[str, Any]:
        info = super()._info()
        if not self._coach:
            del info["best"]
        return info

    def _gain(self) -> float:
        return float(self.view.score - variant(self.view.rules).OPENING_SCORE)

    def _is_over(self) -> bool:
        return self.view.outcome is not None


def _stacks(heights: Sequence[int]) -> list[str]:
    return [str(number) for number in range(1, len(heights) + 1)]


class Spider(_Solitaire):
    """A count is named only for a part of a run that goes to an empty stack, as in the game's own offers."""

    name = "spider"
    lines = (
        "deal",
        "resign",
        *(
            f"move {count}{source} {target}"
            for count in ("", *(f"{cards} " for cards in range(1, KING - 1)))
            for source, target in permutations(_stacks(spider.HEIGHTS), 2)
        ),
    )
    # Five cards face down, and a run of thirteen on the first card and on that of each of five deals.
    _SHAPES: ClassVar = {"stacks": (10, 5 + 6 * KING), "stock": (50,), "foundations": (spider.SETS,)}


class Klondike(_Solitaire):
    name = "klondike"
    lines = (
        "deal",
        "resign",
        *(
            f"move {source} {target}"
            for source in (*_stacks(klondike.HEIGHTS), WASTE, *klondike.FOUNDATION_OF.values())
            for target in (*_stacks(klondike.HEIGHTS), FOUNDATIONS)
            if source[0] != target
        ),
    )
    _SHAPES: ClassVar = {"stacks": (7, 6 + KING), "stock": (24,), "waste": (24,), "foundations": (4,)}
