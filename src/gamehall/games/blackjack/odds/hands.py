"""Hands as the analysis sees them: the values of their cards, with suits and order forgotten."""

from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cache
from itertools import combinations_with_replacement

from gamehall.games.blackjack.rules import INSURANCE_PAYS, Play
from gamehall.kit.cards import DECK, Card
from gamehall.kit.totals import VALUE, count, is_blackjack

Held = tuple[int, ...]
"""Values in ascending order; an ace is 1."""
Counts = tuple[int, ...]
"""A shoe: how many cards of each value it holds, aces first."""

IN_A_DECK = Counter(VALUE[card] for card in DECK)
VALUES = tuple(sorted(IN_A_DECK))
SAMPLE: dict[int, Card] = {VALUE[card]: card for card in reversed(DECK)}
"""A card of each value, to put questions to the rules with."""


def held(cards: Iterable[Card | None]) -> Held:
    return tuple(sorted([VALUE[card] for card in cards if card]))


def plus(hand: Held, *values: int) -> Held:
    return tuple(sorted(hand + values))


@cache
def points(hand: Held) -> tuple[int, bool]:
    """The total, and whether it is soft."""
    return count([SAMPLE[value] for value in hand])


@cache
def safe_draws(hand: Held) -> tuple[tuple[int, Held], ...]:
    """Each value that would not bust the hand, and what it would make."""
    return tuple((value, after) for value in VALUES if points(after := plus(hand, value))[0] <= 21)


def is_pair(hand: Held) -> bool:
    return len(hand) == 2 and hand[0] == hand[1]


def is_natural(hand: Held) -> bool:
    return len(hand) == 2 and is_blackjack([SAMPLE[value] for value in hand])


def ranked(worths: Mapping[Play, float]) -> tuple[Play, ...]:
    return tuple(sorted(worths, key=worths.__getitem__, reverse=True))


def full_shoe(decks: int) -> Counts:
    return tuple([decks * IN_A_DECK[value] for value in VALUES])


def without(shoe: Counts, gone: Held) -> Counts:
    left = list(shoe)
    for value in gone:
        left[value - 1] -= 1
    return tuple(left)


def first_hands(shoe: Counts) -> dict[Held, float]:
    """Each two cards that may be dealt from a shoe, with their chance."""
    orders, chances = sum(shoe) * (sum(shoe) - 1), dict[Held, float]()
    for low, high in combinations_with_replacement(VALUES, 2):
        if ways := shoe[low - 1] * (shoe[low - 1] - 1 if low == high else 2 * shoe[high - 1]):
            chances[low, high] = ways / orders
    return chances


@cache
def makes_blackjack(up: int) -> int | None:
    """The value of the second card that would give the dealer one."""
    return next((value for value in VALUES if is_natural((up, value))), None)


def dealers_blackjack(shoe: Counts, up: int, gone: Held) -> float:
    """Its chance, to someone who has seen the up card and those that are `gone` leave this shoe."""
    if (second := makes_blackjack(up)) is None:
        return 0.0
    return (shoe[second - 1] - gone.count(second)) / (sum(shoe) - 1 - len(gone))


def insurance_edge(blackjack: float) -> float:
    """As a fraction of the insurance, where the dealer has one with this chance."""
    return 1 - blackjack - blackjack * INSURANCE_PAYS[0] / INSURANCE_PAYS[1]
