"""Chance is handed to a game: the system's source in the hall, a seed in the lab, a stack in the sandbox."""

from collections import deque
from collections.abc import Callable, Iterable, Sequence
from math import floor
from random import Random, SystemRandom
from typing import TypeVar

from gamehall.kit.cards import DECK, PLACE, Card, read_card

T = TypeVar("T")


class StackError(ValueError):
    """A stacked outcome cannot happen where it was drawn."""


def read_die(typed: str) -> int:
    if typed not in ("1", "2", "3", "4", "5", "6"):
        raise ValueError(f"{typed} is not the face of a die, 1 to 6")
    return int(typed)


class Chance:
    """Without a seed it draws from the system's secure source."""

    def __init__(self, seed: int | str | None = None, stack: Iterable[str] = ()) -> None:
        self.random = SystemRandom() if seed is None else Random(seed)
        """For whatever cannot be stacked: `chance.random.choice(...)`, `chance.random.gauss(...)`."""
        self.stack = deque(stack)

    def stacked(self, read: Callable[[str], T]) -> T | None:
        """The next stacked outcome, if any is left. `read` raises `ValueError` for one that does not fit."""
        if not self.stack:
            return None
        try:
            return read(self.stack.popleft())
        except ValueError as error:
            raise StackError(str(error)) from None

    def card(self, cards: bytes, dealers: bool = False) -> tuple[Card, bytes]:
        """Draw one of `cards`; returns it and the rest.

        A card that the dealer takes after the players have chosen is `dealers`. A keyed source then keeps
        it apart from theirs.
        """
        if self.stack and (card := self.stacked(read_card)):
            place = cards.find(PLACE[card])
            if place < 0:
                raise StackError(f"{card} is not among the cards that are left")
        else:
            place = floor(self.random.random() * len(cards))
        return DECK[cards[place]], cards[:place] + cards[place + 1 :]

    def die(self, *position: int) -> int:
        """`position` tells a keyed source which die this is, where players choose which to throw."""
        return (self.stack and self.stacked(read_die)) or floor(self.random.random() * 6) + 1

    def one_of(self, outcomes: Sequence[T], read: Callable[[str], T]) -> T:
        """A pocket or a word: stacked if one is waiting, else any of `outcomes`."""
        given = self.stacked(read)
        return self.random.choice(outcomes) if given is None else given
