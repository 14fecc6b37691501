"""What a game of darts is made of: its state, actions, events and view."""

from typing import Literal

from msgspec import Struct

from gamehall.games.darts.board import Point
from gamehall.games.darts.scoring import DARTS_A_TURN, NO_STRIKES, Outcome, Rules, Strikes
from gamehall.kit.events import Event

Phase = Literal["gathering", "cork", "playing", "over", "practice"]


class Skill(Struct, frozen=True):
    """A player's record: the darts that they have ever thrown."""

    darts: int = 0


class Throw(Struct, frozen=True):
    aim: Point
    cork: bool = False


Action = Literal["begin", "practice", "quit", "you cork"] | Throw


class Dart(Struct, frozen=True):
    bed: str
    x: float
    y: float


class Thrower(Struct, frozen=True):
    seat: int
    name: str
    bot: int
    left: int
    """Points, or at cricket, strikes still to make. With the house finish it goes below zero."""
    strikes: Strikes = NO_STRIKES
    darts: int = 0
    scored: int = 0
    """By those darts: points, or at cricket, strikes."""
    last: tuple[str, ...] = ()
    """The beds of the turn being thrown, or else of the last one."""
    bust: bool = False
    cork: int | None = None
    gone: bool = False

    @property
    def average(self) -> float:
        return DARTS_A_TURN * self.scored / self.darts if self.darts else 0.0

    @property
    def has_only_corked(self) -> bool:
        return bool(self.last) and not self.darts


class State(Struct, frozen=True):
    rules: Rules
    phase: Phase = "gathering"
    players: tuple[Thrower, ...] = ()
    """In seat order. One who leaves a game stays on its scoreboard."""
    current: int | None = None
    in_hand: int = DARTS_A_TURN
    left_before_turn: int = 0
    """The thrower's score, which a bust restores."""
    board: tuple[Dart, ...] = ()
    """The darts in it. They are pulled when the next turn's first is thrown."""
    contenders: tuple[int, ...] = ()
    """The seats that may still win the cork."""
    cork_winner: int | None = None
    winner: int | None = None
    turns: int = 0
    darts_thrown: int = 0


class View(Struct, frozen=True):
    """Nothing at a dartboard is hidden."""

    seat: int | None
    rules: Rules
    phase: Phase
    players: tuple[Thrower, ...]
    scores: tuple[int, ...]
    current: int | None
    in_hand: int
    left_before_turn: int
    board: tuple[Dart, ...]
    cork_winner: int | None
    winner: int | None
    sigma: float
    """The viewer's error in mm, as one standard deviation."""

    def at(self, seat: int | None) -> Thrower | None:
        return next((player for player in self.players if player.seat == seat), None)

    @property
    def my_throw(self) -> bool:
        return self.seat is not None and self.seat == self.current


class Gathered(Event, frozen=True):
    """A player steps up to a board at which others wait."""

    seat: int
    rules: Rules
    others: tuple[int, ...]


class GaveUp(Event, frozen=True):
    seat: int
    name: str


class Begun(Event, frozen=True):
    rules: Rules
    cork: bool


class PracticeBegun(Event, frozen=True):
    pass


class Up(Event, frozen=True):
    """A player steps up to throw."""

    sound = "turn"
    player: Thrower
    rules: Rules
    cork: bool
    again: bool
    """The last turn was theirs too, so they know their score."""


class Landed(Event, frozen=True):
    """`player` is as the dart leaves them."""

    sound = "thud"
    player: Thrower
    rules: Rules
    dart: Dart
    outcome: Outcome | Literal["cork", "practice"]


class TurnEnded(Event, frozen=True):
    player: Thrower
    rules: Rules
    practice: bool


class Lapsed(Event, frozen=True):
    seat: int


class CorkTied(Event, frozen=True):
    seats: tuple[int, ...]


class CorkWon(Event, frozen=True):
    seat: int


class Won(Event, frozen=True):
    sound = "win"
    player: Thrower
    by_forfeit: bool
