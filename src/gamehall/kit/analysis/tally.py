"""Which of a round's outcomes of chance count towards a hall's figures of fairness."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, Literal, TypeVar

from gamehall.kit.cards import RANKS
from gamehall.kit.events import Event

R = TypeVar("R")

Kind = Literal["dice", "pockets", "ranks"]


@dataclass(frozen=True)
class Tally(Generic[R]):
    kind: Kind
    faces: Callable[[R], Sequence[str]]
    """All that one draw can give, each as likely as any other."""
    first: int | None = None
    """Only so many of a round's outcomes count, where later ones can stay hidden or depend on the play."""
    shuffle: Event | None = None
    """Where a shoe outlasts a round, its cards are held back until a round ends with this event."""

    def face(self, outcome: object) -> str:
        return str(outcome)[:-1] if self.kind == "ranks" else str(outcome)


DICE = Tally[object]("dice", lambda rules: tuple("123456"))
FACE_UP_DEAL = Tally[object]("ranks", lambda rules: RANKS, first=3)
"""For a fresh pack, dealt until the dealer's second card."""
