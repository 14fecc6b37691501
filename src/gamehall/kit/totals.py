"""What a hand of cards counts, at the three blackjacks and at baccarat and its kin."""

from collections.abc import Sequence

from gamehall.kit.cards import RANK, Card

VALUE = {card: min(rank, 10) for card, rank in RANK.items()}
"""Aces 1, courts 10."""
POINTS = {card: value % 10 for card, value in VALUE.items()}
"""At baccarat and its kin: tens and courts 0."""


def count(cards: Sequence[Card]) -> tuple[int, bool]:
    """The blackjack total, and whether it is soft: an ace is counting 11."""
    points, ace = 0, False
    for card in cards:
        value = VALUE[card]
        points += value
        if value == 1:
            ace = True
    return (points + 10, True) if ace and points <= 11 else (points, False)


def total(cards: Sequence[Card]) -> int:
    return count(cards)[0]


def is_blackjack(cards: Sequence[Card]) -> bool:
    return len(cards) == 2 and count(cards)[0] == 21


def last_digit(cards: Sequence[Card]) -> int:
    """The baccarat total."""
    return sum([VALUE[card] for card in cards]) % 10
