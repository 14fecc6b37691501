"""The fewest darts that it takes to win, on average, from any score: dynamic programming over the aims."""

from functools import cache, lru_cache
from itertools import product
from typing import NamedTuple

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from gamehall.games.darts.board import BEDS
from gamehall.games.darts.odds import spread
from gamehall.games.darts.odds.spread import Floats
from gamehall.games.darts.scoring import (
    CRICKET,
    DARTS_A_TURN,
    NO_STRIKES,
    STRIKES_TO_CLOSE,
    Rules,
    Strikes,
    count_down,
    strike,
)

_WON, _BUST = -1, -2
"""Two more places at the end of an array of scores."""
_RICHEST = int(spread.POINTS.max())
HIGHEST_BUST = DARTS_A_TURN * _RICHEST + 1
"""A turn that begins above this cannot bust."""
_CARDS = list(product(reversed(range(STRIKES_TO_CLOSE + 1)), repeat=len(CRICKET)))
"""Every count of strikes at cricket, such that a dart never leads to a later one."""
_CARD = {strikes: place for place, strikes in enumerate(_CARDS)}
_SPARE_AIMS = 300


class Position(Struct, frozen=True):
    rules: Rules
    left: int
    began: int
    in_hand: int = DARTS_A_TURN
    strikes: Strikes = NO_STRIKES


class _Solution(NamedTuple):
    needed: Floats
    """The darts needed from each score, at the start of a turn."""
    shortlist: Floats
    """The chances of the aims that whole turns were tried on."""


def can_bust(rules: Rules, began: int) -> bool:
    return rules.game != "cricket" and rules.finish == "standard" and began <= HIGHEST_BUST


def darts_after(position: Position, sigma: float) -> Floats:
    """For each bed, the darts still needed once this one has landed there, those lost to a bust included."""
    rules = position.rules
    (needed, shortlist), leads = _solve(rules, sigma), _leads(rules)
    if rules.game == "cricket":
        return np.array(needed[leads[_CARD[position.strikes]]])
    if can_bust(rules, position.began):
        needed = _within_turn(shortlist, leads, needed, position.began, position.in_hand - 1)
    return np.array(needed[leads[position.left]])


@cache
def _leads(rules: Rules) -> NDArray[np.intp]:
    """From each score and each bed, the next score. With the house finish, 0 stands for all below it too."""
    if rules.game == "cricket":
        return np.array([[_CARD[strike(strikes, bed)[1]] for bed in BEDS.values()] for strikes in _CARDS])
    ends = {"wins": _WON, "bust": _BUST}
    darts = [[count_down(rules, left, bed) for bed in BEDS.values()] for left in range(rules.start + 1)]
    return np.array([[ends.get(outcome, max(after, 0)) for outcome, after in row] for row in darts])


def _best_dart(chances: Floats, leads: NDArray[np.intp], needed: Floats, score: int) -> tuple[float, int]:
    """The darts needed from `score`, and the aim, if one throws at it until the score changes."""
    moves = (leads[score] != score) & (leads[score] != _BUST)
    onward, moving = np.array([needed[leads[score]] * moves, moves]) @ chances.T
    darts = (1 + onward) / np.maximum(moving, 1e-9)
    aim = int(darts.argmin())
    return float(darts[aim]), aim


@lru_cache(maxsize=64)
def _solve(rules: Rules, sigma: float) -> _Solution:
    """Near the finish every aim is tried. Whole turns and high scores are too many for that, and are tried on
    a shortlist: the aims that were best somewhere, and some from all over the board.

    Turns matter only through busts, so where a turn cannot bust, darts are taken one by one.
    """
    leads, chances = _leads(rules), spread.grid(sigma).chances
    cricket, busts = rules.game == "cricket", can_bust(rules, HIGHEST_BUST)
    near = range(1, len(leads)) if cricket else range(2 if busts else 0, HIGHEST_BUST + 1)
    needed, aims = np.zeros(len(leads) + 2), set(range(0, len(chances), len(chances) // _SPARE_AIMS))
    for score in near:
        needed[score], aim = _best_dart(chances, leads, needed, score)
        aims.add(aim)
    shortlist = chances[sorted(aims)]
    for score in near if busts else ():
        _settle_turn(shortlist, leads, needed, score)
    for score in range(near.stop, len(leads)):
        # The first score is another game at 301, where a double must open.
        needed[score] = _best_dart(chances if score == rules.start else shortlist, leads, needed, score)[0]
    return _Solution(needed, shortlist)


def _within_turn(
    chances: Floats, leads: NDArray[np.intp], needed: Floats, began: int, in_hand: int
) -> Floats:
    """The darts needed from each score that this turn can have reached with so many still in hand."""
    within = needed.copy()
    within[_BUST] = needed[began]
    for held in range(1, in_hand + 1):
        scores = slice(max(2, began - (DARTS_A_TURN - held) * _RICHEST), began + 1)
        within[scores] = 1 + (within[leads[scores]] @ chances.T).min(axis=1)
        within[_BUST] = needed[began] + held
    return within


def _settle_turn(chances: Floats, leads: NDArray[np.intp], needed: Floats, score: int) -> None:
    """A bust makes a score's worth depend on itself, so it is found by the secant method."""

    def excess(guess: float) -> float:
        needed[score] = guess
        return float(_within_turn(chances, leads, needed, score, DARTS_A_TURN)[score]) - guess

    last = float(needed[score])
    last_excess = excess(last)
    guess = last + last_excess
    while abs(now := excess(guess)) > 1e-6 and now != last_excess:
        last, last_excess, guess = guess, now, guess - now * (guess - last) / (now - last_excess)
