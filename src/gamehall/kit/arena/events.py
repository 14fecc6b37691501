"""What happens in a fight. Each event is addressed to those who could see or hear it."""

from typing import ClassVar

from msgspec import Struct

from gamehall.kit.arena.ground import Room
from gamehall.kit.arena.model import Order
from gamehall.kit.arena.sight import Figure
from gamehall.kit.events import Event


class Ordered(Event, frozen=True):
    order: Order
    waits: bool
    """Something else comes first, so nothing will be heard of it at once."""


class SetOff(Event, frozen=True):
    square: str
    room: Room | None
    """None if they have not seen it."""
    steps: int


class Underway(Event, frozen=True):
    """How a long walk is going."""

    steps: int
    winded: bool


class Hindered(Event, frozen=True):
    """An order's turn came, and it could no longer be carried out."""

    why: str


class Arrived(Event, frozen=True):
    sound: ClassVar[str] = "move"
    room: Room
    figures: tuple[Figure, ...]
    how: str
    """`step`, `flee`, `blink`, `teleporter` or `placed`."""
    flooded: bool = False
    passing: bool = False
    """They are on their way to somewhere else."""
    led: bool = False
    """They came by `go`."""


class Came(Event, frozen=True):
    seat: int
    direction: str
    """Where from; empty for out of thin air."""
    carrying: str = ""
    routine: bool = False
    """Of an ally who carries nothing."""


class Went(Event, frozen=True):
    seat: int
    direction: str
    fled: bool = False
    routine: bool = False


class Heard(Event, frozen=True):
    kind: str
    """`steps`, `fighting`, or the `chanting` of a spell that is aimed at the hearer."""
    direction: str
    """Empty for in this very room."""


class Did(Event, frozen=True):
    """A deed that needs no more than its name."""

    seat: int
    deed: str


class Engaged(Event, frozen=True):
    sound: ClassVar[str] = "turn"
    seat: int
    target: int


class Blow(Event, frozen=True):
    sound: ClassVar[str] = "thud"
    seat: int
    target: int
    damage: int | None
    """None for a miss."""
    health: int
    """What the target has left, in percent."""
    surprise: bool = False


class Tally(Event, frozen=True):
    """The blows of the last few rounds, for those who do not want each one."""

    dealt: int
    taken: int
    health: int
    foe: Figure | None


class Bashed(Event, frozen=True):
    sound: ClassVar[str] = "thud"
    seat: int
    target: int
    landed: bool


class Casting(Event, frozen=True):
    seat: int
    spell: str
    routine: bool = False
    """Of an ally."""


class Enchanted(Event, frozen=True):
    """A spell took effect on `seat`."""

    seat: int
    spell: str
    amount: int = 0
    source: str = ""
    """The direction that it came from, if from the next room."""
    routine: bool = False
    """The viewer neither cast it nor felt it, and it made no foe stronger."""


class Found(Event, frozen=True):
    seat: int


class Glimpse(Struct, frozen=True):
    direction: str
    steps: int
    room: Room
    seats: tuple[int, ...]


class Scanned(Event, frozen=True):
    glimpses: tuple[Glimpse, ...]


class Sensed(Event, frozen=True):
    """The foes that a `reveal` found, each with their square."""

    foes: tuple[tuple[int, str], ...]


class Called(Event, frozen=True):
    seat: int
    room: Room
    foes: tuple[int, ...]


class Hurt(Event, frozen=True):
    sound: ClassVar[str] = "thud"
    seat: int
    peril: str
    damage: int


class Omen(Event, frozen=True):
    """`hiss` from a vent, or the water `rising` or `falling`."""

    sign: str


class Slain(Event, frozen=True):
    seat: int
    killer: int
    """0 if the arena did it alone."""
