"""The duel worked out exactly: the player's chance of winning by standing and by drawing, with every hand.

`dealer.py` reasons about one table at a time. Here the same reasoning runs on arrays, with a row for each
hand that the dealer can come to hold and a column for each thing that he can see of the player's.
Cards are numbered by value, as in the lattice, and `up` is the dealer's face-up card.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import permutations
from math import perm

import numpy as np

from gamehall.games.duel.dealer import HABITS, MARGIN, Habit, likelihoods
from gamehall.games.duel.showdown import PURE, Strength, judge
from gamehall.kit.totals import VALUE
from gamehall.kit.twentyone.lattice import BUST, Flags, Floats, Ints, Lattice, full_pack, lattice, tally

COLUMNS = 128
"""Worked on at a time, so that the arrays stay in the processor's cache."""
NO_DRAW = -1
"""In place of the last card drawn, for a player who holds only the first two. It has the eleventh place."""

FixedRule = Callable[[Lattice], Flags]
"""The hands on which a dealer who does not think would draw, to compare the real one with."""


@dataclass(frozen=True, eq=False)
class Chances:
    """Against one face-up card. Rows are the player's face-up cards, in `lattice(1)`."""

    stand: Floats
    """By row, last card drawn, and hidden card."""
    draw: Floats
    """By row and hidden card."""
    overall: float
    """From the deal, not counting the Pure blackjack as more than a blackjack."""


def solve(up: int, instinct: float) -> Chances:
    """The best play against the real dealer."""
    return play_out(up, standing(up, HABITS[up], instinct))


def edge(by_up: Sequence[Chances]) -> float:
    """The dealer's, for a player who never draws on a blackjack."""
    pack, hands = full_pack(1), lattice(1)
    won = float(pack @ [chances.overall for chances in by_up] / pack.sum())
    # The Pure blackjack wins where another would have lost.
    left = pack - tally(PURE)
    for shown, hidden in permutations(PURE):
        row = hands.row[tally([shown])]
        lost = [1 - chances.stand[row, NO_DRAW, VALUE[hidden] - 1] for chances in by_up]
        won += float(left @ lost / left.sum() / perm(pack.sum(), 2))
    return 1 - 2 * won


def standing(up: int, habit: Habit, instinct: float, rule: FixedRule | None = None) -> Floats:
    """The chance of winning by standing, shaped as `Chances.stand`."""
    hands = lattice(1)
    seen = (hands.size > 0) & (hands.points < 21) & (_unseen(up) >= 0).all(axis=1)
    rows, lasts = np.nonzero(hands.cards * seen[:, None])
    lasts[hands.size[rows] == 1] = NO_DRAW
    facts = zip(hands.points[rows].tolist(), hands.cards[rows, 0].tolist(), lasts.tolist(), strict=True)
    likely = np.array([likelihoods(p, aces, last + 1, habit, instinct, False) for p, aces, last in facts])
    stand = np.zeros((len(hands.size), 11, 10))
    stand[rows, lasts] = _outcomes(up, rows, likely, rule)
    if instinct:
        has_21 = _totals() == 21
        rows = np.flatnonzero(seen & has_21.any(axis=1))
        sensed = _outcomes(up, rows, has_21[rows].astype(float), rule)
        stand[rows] += instinct * has_21[rows, None] * (sensed[:, None] - stand[rows])
    return stand


def play_out(up: int, stand: Floats, plan: Flags | None = None) -> Chances:
    """With the best play throughout; or with `plan`, shaped as `stand`, drawing wherever that says so."""
    hands, alive = lattice(1), _totals() <= 21
    unseen = _unseen(up)
    draw = np.zeros((len(hands.size), 10))

    def worth(rows: Ints, last: int) -> Floats:
        stood, drawn = stand[rows, last], draw[rows]
        chosen = np.where(drawn > stood if plan is None else plan[rows, last], drawn, stood)
        return np.where(alive[rows], chosen, 0)

    for layer in reversed(hands.layers):
        for value, rows, children in layer.steps:
            coming = np.maximum(unseen[rows, value, None] - (np.arange(10) == value), 0)
            chance = coming / (unseen[rows].sum(axis=1, keepdims=True) - 1)
            draw[rows] += chance * worth(children, value if layer.rows.start else NO_DRAW)
    return Chances(stand, draw, float(draw[0] @ unseen[0] / unseen[0].sum()))


def _unseen(up: int) -> Ints:
    """By row, the cards that lie neither there nor face up before the dealer."""
    unseen: Ints = full_pack(1) - lattice(1).cards - (np.arange(10) == up)
    return unseen


@cache
def _totals() -> Ints:
    """The player's total, by row and hidden card; 22 for a bust."""
    hands = lattice(1)
    return np.where(hands.after == BUST, 22, hands.total[hands.after])


@cache
def _kinds(up: int) -> list[tuple[Ints, Flags]]:
    """The dealer's hands in groups that beat the same hands: their rows, and those by total and size."""
    his, groups = lattice(1, up), dict[bytes, tuple[list[int], Flags]]()
    for row, (total, size) in enumerate(zip(his.total.tolist(), his.size.tolist(), strict=True)):
        beaten = _beaten_by(Strength(total, size))
        groups.setdefault(beaten.tobytes(), ([], beaten))[0].append(row)
    return [(np.array(rows), beaten) for rows, beaten in groups.values()]


@cache
def _beaten_by(his: Strength) -> Flags:
    sizes = range(len(lattice(1).layers) + 1)
    return np.array([[not judge(Strength(n, size), his).player_wins for size in sizes] for n in range(23)])


def _outcomes(up: int, rows: Ints, likely: Floats, rule: FixedRule | None) -> Floats:
    """By sight and hidden card, the chance that a player who stands there wins."""
    batches = [slice(start, start + COLUMNS) for start in range(0, len(rows), COLUMNS)]
    unseen = _unseen(up)
    return np.vstack(
        [_batch(up, rows[some], unseen[rows[some]].T, likely[some].T, rule).T for some in batches]
    )


def _batch(up: int, shown: Ints, unseen: Ints, likely: Floats, rule: FixedRule | None) -> Floats:
    his = lattice(1, up)
    taken = (his.cards - his.cards[0]).astype(float)
    # One of the unseen cards is the player's, so he draws from one fewer. Counting it among the cards of
    # each value as well, and then weighing by how many of its value are left, gives the joint chance.
    chance = his.chances(unseen, unseen.sum(axis=0) - 1)
    totals, sizes = _totals()[shown].T, lattice(1).size[shown] + 1
    kinds = [(rows, beaten[totals, sizes]) for rows, beaten in _kinds(up)]

    if rule:
        draws = np.repeat(rule(his)[:, None], len(shown), axis=1)
    else:
        stand = np.empty_like(chance)
        for rows, beats in kinds:
            stand[rows] = (unseen * likely * beats).sum(axis=0) - taken[rows] @ (likely * beats)
        draws = _decide(his, stand * chance)

    ways = np.zeros(chance.shape, np.float32)
    ways[0] = draws[0] = True
    for layer in his.layers:
        for _value, rows, children in layer.steps:
            ways[children] += ways[rows] * draws[rows]
    chance *= ways * ~draws
    lost = np.zeros(unseen.shape)
    for rows, beats in kinds:
        stood = chance[rows]
        lost += beats * (unseen * stood.sum(axis=0) - taken[rows].T @ stood)
    won: Floats = 1 - lost / np.maximum(unseen, 1)
    return won


def _decide(his: Lattice, best: Floats) -> Flags:
    """Where he draws. `best` comes as the worth of standing, and is raised where drawing is better."""
    draw, draws = np.zeros_like(best), np.zeros(best.shape, bool)
    for layer in reversed(his.layers):
        for _value, rows, children in layer.steps:
            draw[rows] += best[children]
        here = layer.rows
        draws[here] = (draw[here] > best[here] * MARGIN) & (his.total[here, None] < 21)
        np.copyto(best[here], draw[here], where=draws[here])
    return draws
