"""Every blackjack hand that has not bust, as arrays, so that an analysis can work on all of them at once.

A hand here is how many cards of each value it holds, in no order. Values are numbered from 0: aces first,
tens last. Only what works out odds imports this, since it needs numpy.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from gamehall.kit.cards import DECK, Card
from gamehall.kit.totals import VALUE

Ints = NDArray[np.int64]
Floats = NDArray[np.float64]
Flags = NDArray[np.bool_]
Hand = tuple[int, ...]

VALUES = range(10)
EMPTY: Hand = (0,) * 10
BUST = -1


def tally(cards: Iterable[Card]) -> Hand:
    counts = [0] * 10
    for card in cards:
        counts[VALUE[card] - 1] += 1
    return tuple(counts)


def plus(hand: Hand, value: int) -> Hand:
    return (*hand[:value], hand[value] + 1, *hand[value + 1 :])


def full_pack(decks: int) -> Ints:
    return np.array(tally(DECK * decks))


@dataclass(frozen=True, eq=False)
class Layer:
    """The hands of one size."""

    rows: slice
    steps: tuple[tuple[int, Ints, Ints], ...]
    """For each value, the rows that can draw it, and the rows that they become."""


@dataclass(frozen=True, eq=False)
class Lattice:
    """Hands are rows, the smallest first. Row 0 is the hand that all others grow from."""

    row: dict[Hand, int]
    cards: Ints
    """By row and value."""
    after: Ints
    """By row and value: the row that drawing leads to, or `BUST` (also when the decks hold no more)."""
    before: Ints
    """By row: one row that leads to it, and the value drawn there."""
    size: Ints
    points: Ints
    """With aces as 1."""
    total: Ints
    layers: tuple[Layer, ...]

    def chances(self, left: Ints, among: Ints) -> Floats:
        """By row and case, the chance that row 0 grows into that hand in one given order.

        A case is a column of `left`, the cards of each value that may come, and an entry of `among`, how
        many cards the first is drawn from.
        """
        chance = np.ones((len(self.size), left.shape[1]))
        for depth, layer in enumerate(self.layers[1:]):
            rows, values = self.before[layer.rows].T
            gone = self.cards[rows, values] - self.cards[0, values]
            share = np.maximum(left[:, None] - np.arange(gone.max() + 1)[:, None], 0) / (among - depth)
            np.multiply(chance[rows], share[values, gone], out=chance[layer.rows])
        return chance


@cache
def lattice(decks: int, first: int | None = None) -> Lattice:
    """The hands that these decks can make; with `first`, those that begin with a card of that value."""
    pack = full_pack(decks).tolist()
    hands = [EMPTY if first is None else plus(EMPTY, first)]
    row, after, before = {hands[0]: 0}, list[list[int]](), [(0, 0)]
    for at, hand in enumerate(hands):  # which grows as it is read
        after.append([BUST] * 10)
        room = 21 - sum([(value + 1) * held for value, held in enumerate(hand)])
        for value in VALUES[:room]:
            if hand[value] < pack[value]:
                if (drawn := plus(hand, value)) not in row:
                    row[drawn] = len(hands)
                    hands.append(drawn)
                    before.append((at, value))
                after[at][value] = row[drawn]
    cards, leads = np.array(hands), np.array(after)
    size, points = cards.sum(axis=1), cards @ np.arange(1, 11)
    total = points + 10 * ((cards[:, 0] > 0) & (points <= 11))
    starts = [0, *(np.flatnonzero(np.diff(size)) + 1).tolist(), len(hands)]
    layers = tuple(_layer(slice(start, stop), leads) for start, stop in pairwise(starts))
    return Lattice(row, cards, leads, np.array(before), size, points, total, layers)


def _layer(rows: slice, after: Ints) -> Layer:
    able = [rows.start + np.flatnonzero(after[rows, value] != BUST) for value in VALUES]
    return Layer(
        rows, tuple((value, some, after[some, value]) for value, some in enumerate(able) if len(some))
    )
