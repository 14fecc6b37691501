"""Writing down what chance gave in one step, and giving just that again."""

from collections import deque
from collections.abc import Callable, Iterable, Sequence
from random import Random
from typing import Any, TypeVar

from gamehall.kit.cards import PLACE, Card
from gamehall.kit.chance import Chance, StackError

T = TypeVar("T")

Outcome = str | int | float | None
"""A card or a word as `--stack` has it, a die, a number from `Chance.random`, or no stacked outcome."""


class Drawn(Random):
    """A `Random` whose every number comes from `draw`, which is told the method and its arguments."""

    def __init__(self, draw: Callable[..., Any]) -> None:
        self._draw = draw

    def random(self) -> float:
        return float(self._draw("random"))

    def getrandbits(self, k: int, /) -> int:
        return int(self._draw("getrandbits", k))

    def gauss(self, mu: float = 0.0, sigma: float = 1.0) -> float:
        return float(self._draw("gauss", mu, sigma))


class Recording(Chance):
    """Draws from `source`, and keeps the outcomes."""

    def __init__(self, source: Chance) -> None:
        outcomes: list[Outcome] = []

        def draw(method: str, *arguments: float) -> Outcome:
            outcomes.append(getattr(source.random, method)(*arguments))
            return outcomes[-1]

        self._source, self.outcomes = source, outcomes
        self.stack, self.random = source.stack, Drawn(draw)

    def stacked(self, read: Callable[[str], T]) -> T | None:
        self.outcomes.append(self.stack[0] if self.stack else None)
        return self._source.stacked(read)

    def card(self, cards: bytes, dealers: bool = False) -> tuple[Card, bytes]:
        card, rest = self._source.card(cards, dealers)
        self.outcomes.append(card)
        return card, rest

    def die(self, *position: int) -> int:
        self.outcomes.append(face := self._source.die(*position))
        return face

    def one_of(self, outcomes: Sequence[T], read: Callable[[str], T]) -> T:
        self.outcomes.append(str(chosen := self._source.one_of(outcomes, read)))
        return chosen


class Replaying(Chance):
    """Gives what a `Recording` kept. `StackError` says that the rules now ask for something else."""

    def __init__(self, outcomes: Iterable[Outcome]) -> None:
        self.left = deque(outcomes)
        self.stack, self.random = deque(), Drawn(lambda *asked: self._next(int, float))

    def _next(self, *kinds: type) -> Any:
        if not self.left or type(self.left[0]) not in kinds:
            raise StackError("the rules draw something other than what was drawn")
        return self.left.popleft()

    def stacked(self, read: Callable[[str], T]) -> T | None:
        word = self._next(str, type(None))
        return None if word is None else read(word)

    def card(self, cards: bytes, dealers: bool = False) -> tuple[Card, bytes]:
        card: Card = self._next(str)
        if card not in PLACE or PLACE[card] not in cards:
            raise StackError(f"{card} is not among the cards that are left")
        return card, cards.replace(bytes([PLACE[card]]), b"", 1)

    def die(self, *position: int) -> int:
        return int(self._next(int))

    def one_of(self, outcomes: Sequence[T], read: Callable[[str], T]) -> T:
        word = self._next(str)
        listed = [outcome for outcome in outcomes if str(outcome) == word]
        return listed[0] if listed else read(word)
