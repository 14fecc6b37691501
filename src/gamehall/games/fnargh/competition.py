"""Fnargh as a daily deal and in tournaments."""

from collections import Counter

from gamehall.games.fnargh.card import CATEGORIES, FIXED_POINTS, UPPER, points
from gamehall.games.fnargh.rules import POSITIONS, Rules, State, View
from gamehall.kit.chance import Chance
from gamehall.kit.competition import Competition, Duplicate

_USUAL = {category: 2.5 * face for category, face in UPPER.items()} | {"threekind": 16, "chance": 22}
"""What a box is commonly filled with. The rest are too often left at nothing to count on."""


def _casual(view: View, chance: Chance) -> str:
    """It collects dice that are alike, and takes a pattern when one happens to fall."""
    if not view.dice:
        return "roll"
    best = max(
        view.empty, key=lambda box: points(box, view.dice) - _USUAL.get(box, 8) + chance.random.random()
    )
    counts = Counter(view.dice)
    face = max(counts, key=lambda face: counts[face] + chance.random.random())
    others = [str(at) for at in POSITIONS if view.dice[at - 1] != face]
    if view.rerolls_left and others and not (best in FIXED_POINTS and points(best, view.dice)):
        return f"reroll {' '.join(others)}"
    return f"place {best}"


COMPETITION = Competition[Rules, State, View](
    duplicate=Duplicate(
        score=lambda view: view.score,
        progress=lambda view: len(view.boxes) / len(CATEGORIES),
        daily=True,
        judged=True,
        bot=_casual,
    ),
    barred=("restart", "score room"),
    night={},
    contests=True,
)
