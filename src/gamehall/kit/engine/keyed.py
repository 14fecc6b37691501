"""Chance that two people can share: an outcome depends on a secret and on its position, not on choices."""

from collections import deque
from collections.abc import Callable, Sequence
from hashlib import shake_256
from random import Random
from typing import Any, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from gamehall.kit.cards import DECK, Card
from gamehall.kit.chance import Chance
from gamehall.kit.engine.outcomes import Drawn

T = TypeVar("T")

WIDTH = 16
"""Bytes of a number. With so many, taking a remainder favours no outcome measurably."""


class Key(Struct, frozen=True, omit_defaults=True):
    """A secret, and how far a table has come with it. It foretells the game, so no viewer may see it."""

    secret: str
    round: int = 0
    players: bytes = b""
    """The cards that this round has taken from the front of its shuffle."""
    dealers: bytes = b""
    """Those that it has taken from the back."""
    draws: int = 0
    """How many other draws it has made that named no position."""

    def next_round(self) -> "Key":
        return Key(self.secret, self.round + 1)


class Keyed(Chance):
    """Two tables meet the same cards in a round only if they begin it with the same shoe."""

    def __init__(self, key: Key) -> None:
        self.key = key
        self.stack, self.random = deque(), Drawn(self._random)

    def _bytes(self, count: int, *position: object) -> bytes:
        return shake_256(repr((self.key.secret, self.key.round, *position)).encode()).digest(count)

    def _number(self, position: tuple[int, ...] = ()) -> int:
        if position:
            return int.from_bytes(self._bytes(WIDTH, "at", *position))
        self.key = replace(self.key, draws=self.key.draws + 1)
        return int.from_bytes(self._bytes(WIDTH, "draw", self.key.draws))

    def _random(self, method: str, *arguments: float) -> Any:
        return getattr(Random(self._number()), method)(*arguments)

    def card(self, cards: bytes, dealers: bool = False) -> tuple[Card, bytes]:
        key = self.key
        whole = sorted(cards + key.players + key.dealers)
        ranks = self._bytes(WIDTH * len(whole), "shuffle")
        places = sorted(range(len(whole)), key=lambda n: ranks[WIDTH * n : WIDTH * (n + 1)], reverse=dealers)
        taken = len(key.dealers if dealers else key.players)
        # Only after a shuffle in mid-round can the next card be one that is not there.
        card = bytes([next(whole[n] for n in places[taken:] + places[:taken] if whole[n] in cards)])
        self.key = (
            replace(key, dealers=key.dealers + card) if dealers else replace(key, players=key.players + card)
        )
        return DECK[card[0]], cards.replace(card, b"", 1)

    def die(self, *position: int) -> int:
        return self._number(position) % 6 + 1

    def one_of(self, outcomes: Sequence[T], read: Callable[[str], T]) -> T:
        return outcomes[self._number() % len(outcomes)]
