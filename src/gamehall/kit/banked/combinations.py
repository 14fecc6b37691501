"""Counts the ways in which hands can come out of a shoe. Whole numbers keep the odds made from them exact."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from itertools import combinations_with_replacement
from math import factorial

from gamehall.kit.banked.shoe import Shoe
from gamehall.kit.cards import DECK, Card

Counts = tuple[int, ...]
"""How many cards there are of each value, from 0 up."""


def tally(shoe: Shoe, value: Mapping[Card, int], seen: Iterable[Card] = ()) -> Counts:
    """The cards in a shoe by value, less those that have been seen."""
    counts = Counter(value[DECK[place]] for place in shoe.cards)
    counts -= Counter(value[card] for card in seen)
    return tuple(counts[each] for each in range(max(value.values()) + 1))


def hands(counts: Counts, size: int) -> Iterator[tuple[tuple[int, ...], int, Counts]]:
    """Every possible hand: its values from low to high, the ways to deal it in any order, and what is left.

    >>> list(hands((2, 1), 2))
    [((0, 0), 2, (0, 1)), ((0, 1), 4, (1, 0))]
    """
    orders = factorial(size)
    for values in combinations_with_replacement(range(len(counts)), size):
        left, ways = list(counts), orders
        for value in values:
            ways *= left[value]
            left[value] -= 1
            ways //= counts[value] - left[value]
        if ways:
            yield values, ways, tuple(left)
