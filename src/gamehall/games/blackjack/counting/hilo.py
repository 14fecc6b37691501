"""The Hi-Lo count."""

from operator import mul

from gamehall.games.blackjack.play.state import ByValue
from gamehall.games.blackjack.play.view import View
from gamehall.kit.cards import DECK
from gamehall.kit.words.phrases import Number

TAGS: ByValue = (-1, 1, 1, 1, 1, 1, 0, 0, 0, -1)
"""What a card adds to the count when it is seen: aces first, tens last."""
A_DECK = len(DECK)


def running_count(seen: ByValue) -> int:
    count: int = sum(map(mul, TAGS, seen))
    return count


def true_count(view: View) -> int:
    """For each deck left. It is rounded down, so that +1.9 is +1 and -0.1 is -1."""
    return running_count(view.seen) * A_DECK // (view.cards_left or 1)


def signed(count: int) -> Number:
    return Number(count, signed=count != 0)
