"""One game of Fnargh. The reward is in points, and each round's first roll is made unasked."""

from collections.abc import Mapping
from itertools import compress
from typing import Any

import numpy as np
from gymnasium.spaces import MultiDiscrete
from numpy.typing import NDArray

from gamehall.envs.environment import GameEnv
from gamehall.games.fnargh import odds
from gamehall.games.fnargh.card import CATEGORIES, DICE, UPPER_TARGET, upper_total
from gamehall.games.fnargh.rules import POSITIONS, REROLL_LINES, REROLLS, View

KEPT = {line: [at not in chosen for at in POSITIONS] for line, chosen in REROLL_LINES.items()}
"""Each way to reroll, and which of the dice it keeps."""


class Fnargh(GameEnv[NDArray[np.int64], View]):
    name = "fnargh"
    lines = (*(f"place {category}" for category in CATEGORIES), *KEPT)

    def __init__(self, rules: Mapping[str, object] | None = None, **options: Any) -> None:
        super().__init__(rules, **options)
        self.observation_space = MultiDiscrete(
            [*[7] * DICE, REROLLS + 1, *[2] * len(CATEGORIES), UPPER_TARGET + 1, 2]
        )

    def _deal(self) -> None:
        self._sit_down()
        super()._play("roll")

    def _play(self, line: str) -> None:
        super()._play(line)
        if not (self.view.dice or self.view.full):
            super()._play("roll")

    def _observe(self) -> NDArray[np.int64]:
        view, boxes = self.view, self.view.boxes
        filled = [category in boxes for category in CATEGORIES]
        bonuses = min(upper_total(boxes), UPPER_TARGET), bool(boxes.get("fnargh"))
        return np.array([*(view.dice or [0] * DICE), view.rerolls_left, *filled, *bonuses], np.int64)

    def _weigh(self) -> Mapping[str, float]:
        view = self.view
        plays = odds.plays(view.boxes, view.dice, view.rerolls_left)
        worth = {play.choice: play.worth for play in plays}
        found = {odds.coach(view): plays[0].worth} | {f"place {box}": worth[box] for box in view.empty}
        if view.rerolls_left:
            found |= {line: worth[tuple(sorted(compress(view.dice, kept)))] for line, kept in KEPT.items()}
        return found

    def _gain(self) -> float:
        return float(self.view.score)

    def _is_over(self) -> bool:
        return self.view.full
