"""What players are told of a game as a whole. News of the flags is in `flags.py`."""

from typing import ClassVar, Literal

from msgspec import Struct

from gamehall.games.ctf.flags import Team
from gamehall.kit.events import Event

Ending = Literal["captures", "time", "deserted", "cancelled", "lapsed"]


class Outcome(Struct, frozen=True):
    ending: Ending
    winner: Team | Literal[""] = ""


class Enrolled(Event, frozen=True):
    sound: ClassVar[str] = "chip"
    seat: int
    fee: int
    missing: int


class Withdrew(Event, frozen=True):
    seat: int
    refund: int = 0


class Began(Event, frozen=True):
    sound: ClassVar[str] = "turn"
    captures: int


class Respawned(Event, frozen=True):
    seconds: int


class Said(Event, frozen=True):
    seat: int
    words: str


class Ended(Event, frozen=True):
    outcome: Outcome
    score: tuple[int, int]


class Won(Event, frozen=True):
    sound: ClassVar[str] = "win"
    share: int


class Lost(Event, frozen=True):
    sound: ClassVar[str] = "lose"


class Refunded(Event, frozen=True):
    fee: int


class Returned(Event, frozen=True):
    """Back in the world."""
