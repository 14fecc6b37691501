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


def for_each_deck(running: int, cards_left: int) -> int:
    """Rounded down, so that +1.9 is +1 and -0.1 is -1."""
    return running * A_DECK // (cards_left or 1)


def true_count(view: View) -> int:
    return for_each_deck(running_count(view.seen), view.cards_left)


def signed(count: int) -> Number:
    return Number(count, signed=count != 0)
