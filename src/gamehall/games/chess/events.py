"""What happens in a game of chess."""

from typing import Literal

from gamehall.games.chess.moves.board import Side
from gamehall.games.chess.moves.position import Ply
from gamehall.games.chess.state import Ending
from gamehall.kit.events import Event


class Began(Event, frozen=True):
    sound = "shuffle"
    white: int
    black: int
    back_rank: str
    """White's first rank, or nothing in a game from a given position."""


class Seated(Event, frozen=True):
    seat: int
    side: Side
    change: Literal["stepped in", "returned", "left"]
    name: str


class Moved(Event, frozen=True):
    sound = "move"
    seat: int
    ply: Ply


class ToMove(Event, frozen=True):
    seat: int


class DrawOffer(Event, frozen=True):
    sound = "turn"
    seat: int
    change: Literal["made", "withdrawn", "declined"]


class OfferLapsed(Event, frozen=True):
    pass


class Locked(Event, frozen=True):
    seat: int


class Ended(Event, frozen=True):
    sound = "thud"
    ending: Ending
    winner: int | None
    loser: int | None


class Takeback(Event, frozen=True):
    sound = "turn"
    seat: int
    change: Literal["asked", "withdrawn", "declined", "made"]
    moves: tuple[str, ...] = ()
    """Those that were taken back."""
