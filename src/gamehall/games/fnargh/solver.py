"""Fnargh's best play, by dynamic programming from the full card back to the empty one.

Between rounds only three things bear on the points still to come: which categories are filled, the upper
total as far as the bonus, and whether `fnargh` holds 50. They are packed into one integer, a *position*.
Arrays have a row for each set of dice and a column for each position, so that many are solved at once.
"""

from collections import Counter
from itertools import combinations_with_replacement, product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from gamehall.games.fnargh import card
from gamehall.games.fnargh.card import CATEGORIES, DICE, FACES, UPPER, UPPER_BONUS, UPPER_TARGET, Boxes, Dice
from gamehall.games.fnargh.rules import REROLLS

Values = NDArray[np.float64]
Positions = NDArray[np.intp]

_FILLED = (1 << len(CATEGORIES)) - 1
_HOLDS_50 = _FILLED + 1
_UPPER_POINT = 2 * _HOLDS_50
POSITIONS = _UPPER_POINT * (UPPER_TARGET + 1)
_BATCH = 256
"""Columns solved together: few enough for their arrays to stay in the processor's cache."""

_BY_SIZE = [list(combinations_with_replacement(FACES, size)) for size in range(DICE + 1)]
ROW = {dice: row for row, dice in enumerate(dice for sets in _BY_SIZE for dice in sets)}
"""The row of each sorted set of none to five dice."""
_ROWS = [slice(ROW[sets[0]], ROW[sets[-1]] + 1) for sets in _BY_SIZE]
_ROLLS = _BY_SIZE[DICE]
_WAYS = Counter(tuple(sorted(dice)) for dice in product(FACES, repeat=DICE))
_CHANCES = np.array([[_WAYS[roll] / _WAYS.total()] for roll in _ROLLS])
_ONE_MORE = [
    np.array([[ROW[tuple(sorted((*dice, face)))] for dice in sets] for face in FACES])
    for sets in _BY_SIZE[:-1]
]
_ONE_FEWER = [
    np.array([[ROW[dice[:at] + dice[at + 1 :]] for dice in sets] for at in range(size)])
    for size, sets in enumerate(_BY_SIZE)
]

POINTS = np.array([[card.points(category, roll) for roll in _ROLLS] for category in CATEGORIES])
_BONUS_FNARGH = np.array([[card.bonus_fnargh({"fnargh": 50}, roll)] for roll in _ROLLS])
_FIVE_ALIKE = np.flatnonzero(_BONUS_FNARGH)

# The 13 x 252 ways to place a roll come to far fewer entries: a category and the points put in it.
_ENTRIES = sorted({(place, int(points)) for place, row in enumerate(POINTS) for points in row})
ENTRY = {(CATEGORIES[place], points): row for row, (place, points) in enumerate(_ENTRIES)}
_ENTRY_OF = np.array([[ENTRY[name, points] for points in POINTS[at]] for at, name in enumerate(CATEGORIES)])
_ENTRY_POINTS = np.array([[points] for _name, points in ENTRY])
_ENTRY_FILLS = np.array([[1 << CATEGORIES.index(name)] for name, _points in ENTRY])
_ENTRY_MARKS = _ENTRY_FILLS + [[_HOLDS_50 * (name == "fnargh" and points > 0)] for name, points in ENTRY]
_UPPER_ENTRIES = slice(sum(name in UPPER for name, _points in ENTRY))


class Round(NamedTuple):
    """The points still to come, under best play, after each choice that one round can offer."""

    entries: Values
    """By `ENTRY`. A BonusFnargh is left out, since it is the same in every category."""
    keeps: list[Values]
    """By `ROW`, for the dice kept: first at the last reroll, then at the one before."""
    start: Values


def position(boxes: Boxes) -> int:
    filled = sum(1 << place for place, category in enumerate(CATEGORIES) if category in boxes)
    upper = min(card.upper_total(boxes), UPPER_TARGET)
    return filled + _HOLDS_50 * bool(boxes.get("fnargh")) + _UPPER_POINT * upper


def solve_round(positions: Positions, table: Values) -> Round:
    """`table` must hold every position with one more category filled."""
    entries = _entries(positions, table)
    rolls = _fold(np.maximum, entries, _ENTRY_OF)
    rolls[_FIVE_ALIKE] += _BONUS_FNARGH[_FIVE_ALIKE] * (positions & _HOLDS_50 > 0)
    keeps = []
    for _reroll in range(REROLLS):
        keeps.append(_roll_the_rest(rolls))
        rolls = _keep_the_best(keeps[-1])
    return Round(entries, keeps, (rolls * _CHANCES).sum(axis=0))


def _fold(combine: np.ufunc, values: Values, rows: Positions) -> Values:
    """`combine.reduce(values[rows])`, without ever holding all of `values[rows]`."""
    folded: Values = values.take(rows[0], axis=0)
    for more in rows[1:]:
        combine(folded, values.take(more, axis=0), out=folded)
    return folded


def _entries(positions: Positions, table: Values) -> Values:
    upper = positions // _UPPER_POINT
    raised = np.minimum(upper + _ENTRY_POINTS[_UPPER_ENTRIES], UPPER_TARGET)
    after = positions | _ENTRY_MARKS
    after[_UPPER_ENTRIES] += (raised - upper) * _UPPER_POINT
    worth: Values = table[after] + _ENTRY_POINTS
    worth[_UPPER_ENTRIES] += UPPER_BONUS * ((raised == UPPER_TARGET) & (upper < UPPER_TARGET))
    worth[positions & _ENTRY_FILLS > 0] = -np.inf
    return worth


def _roll_the_rest(rolls: Values) -> Values:
    """What each set of kept dice is worth: the mean over one more die, from five dice down to none."""
    keeps = np.empty((len(ROW), rolls.shape[1]))
    keeps[_ROWS[DICE]] = rolls
    for size in reversed(range(DICE)):
        keeps[_ROWS[size]] = _fold(np.add, keeps, _ONE_MORE[size]) / len(FACES)
    return keeps


def _keep_the_best(keeps: Values) -> Values:
    """What each roll is worth: the best of its subsets, built up from no dice to five."""
    best = keeps.copy()
    for size in range(1, DICE + 1):
        np.maximum(best[_ROWS[size]], _fold(np.maximum, best, _ONE_FEWER[size]), out=best[_ROWS[size]])
    return best[_ROWS[DICE]]


def reachable() -> Positions:
    """Every position that a game can be in before one of its rounds."""
    totals = np.zeros((2 ** len(UPPER), UPPER_TARGET + 1), bool)
    totals[0, 0] = True
    for filled in range(1, len(totals)):
        last = filled.bit_length() - 1
        before = np.flatnonzero(totals[filled ^ 1 << last])
        totals[filled, np.minimum(before[:, None] + np.unique(POINTS[last]), UPPER_TARGET)] = True
    every = np.arange(POSITIONS)
    fnargh_filled = every & 1 << CATEGORIES.index("fnargh") > 0
    possible = totals[every % len(totals), every // _UPPER_POINT] & (fnargh_filled | (every & _HOLDS_50 == 0))
    return np.flatnonzero(possible & (every & _FILLED != _FILLED))


def _stand_ins(positions: Positions) -> Positions:
    """With the upper bonus out of reach, as much is to come as if it had been earned already."""
    upper = positions // _UPPER_POINT
    at_most = upper + sum(POINTS[at].max() * (positions >> at & 1 == 0) for at in range(len(UPPER)))
    return np.where(at_most < UPPER_TARGET, positions + (UPPER_TARGET - upper) * _UPPER_POINT, positions)


def solve() -> Values:
    """The points still to come from each position, under best play."""
    table, positions = np.zeros(POSITIONS), reachable()
    rounds_played = np.bitwise_count(positions & _FILLED)
    for played in reversed(range(len(CATEGORIES))):
        layer = positions[rounds_played == played]
        stand_ins = _stand_ins(layer)
        distinct = np.unique(stand_ins)
        for first in range(0, len(distinct), _BATCH):
            batch = distinct[first : first + _BATCH]
            table[batch] = solve_round(batch, table).start
        table[layer] = table[stand_ins]
    return table


def keep_choices(dice: Dice) -> list[Dice]:
    """The different sets of faces that can be kept from a roll when at least one die is rerolled."""
    faces = sorted(dice)
    return sorted({tuple([f for at, f in enumerate(faces) if kept >> at & 1]) for kept in range(2**DICE - 1)})
