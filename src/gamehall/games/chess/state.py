"""What a game of chess holds, what a viewer sees of it, and who plays which side."""

from typing import Literal

from msgspec import Struct

from gamehall.games.chess.clock import read_control
from gamehall.games.chess.moves.board import SIDES, Side, Variant, Verdict
from gamehall.games.chess.moves.notation import Castle, Wish
from gamehall.games.chess.moves.position import Option, Ply, checked_fen, survey
from gamehall.kit.game import WhyClosed

SEATS = (1, 2)
CLOCKS = {"absence": 10 * 60.0, "defunct": 3 * 24 * 60 * 60.0}

Ending = Verdict | WhyClosed | Literal["resignation", "agreement", "time"]
Outcome = Literal["1-0", "0-1", "1/2-1/2"]
WIN: dict[Side, Outcome] = {"white": "1-0", "black": "0-1"}
DRAW: Outcome = "1/2-1/2"


class Rules(Struct, frozen=True):
    variant: Variant = "alyrian"
    fen: str = ""
    """A position to start from. Such a game is not rated."""
    clock: str = ""
    """Minutes for each side and seconds added with each move, such as `5+3`."""

    def __post_init__(self) -> None:
        read_control(self.clock)
        if self.fen:
            checked_fen(self.fen, self.variant)


class Occupant(Struct, frozen=True):
    """Whoever holds a seat, or held it last."""

    name: str
    bot: int = 0
    status: Literal["here", "away", "gone"] = "here"


class State(Struct, frozen=True):
    rules: Rules
    start: str
    fen: str
    positions: tuple[str, ...]
    """The positions since the last capture or pawn move, this one included."""
    rated: bool
    """Nothing so far keeps the game from being rated."""
    players: tuple[Occupant | None, Occupant | None] = (None, None)
    white: int | None = None
    """White's seat, once it is settled."""
    began_at: float = 0.0
    locked: bool = False
    moves: tuple[str, ...] = ()
    last: Ply | None = None
    draw_offer: Side | None = None
    ending: Ending | None = None
    result: Outcome | None = None
    times: dict[Side, float] = {}
    """The seconds that each side had when this move began, if there is a clock."""
    takeback: Side | None = None
    """The side that asks to take its last move back."""


class View(Struct, frozen=True):
    """Chess hides nothing, so views differ only in the viewer's side and the moves on offer."""

    variant: Variant
    seat: int | None
    side: Side | None
    begun: bool
    seats: dict[Side, int]
    players: dict[Side, Occupant | None]
    start: str
    fen: str
    squares: str
    to_move: Side
    check: str | None
    options: tuple[Option, ...]
    moves: tuple[str, ...]
    last: Ply | None
    draw_offer: Side | None
    ending: Ending | None
    result: Outcome | None
    rated: bool
    locked: bool
    began_at: float
    clock: str
    times: dict[Side, float]
    takeback: Side | None
    may_take_back: bool


TakebackWord = Literal["takeback", "takeback accept", "takeback cancel"]
Action = (
    Wish
    | Castle
    | Literal["resign", "draw", "draw accept", "draw cancel", "lock", "take white"]
    | TakebackWord
)
"""No command says `take white`. It settles the colours without a lot: in a match, and in the sandbox."""


def begun(state: State) -> bool:
    return None not in state.players


def counts(state: State) -> bool:
    """Whether a result would move the ratings, which it does only once both sides have moved."""
    return state.rated and len(state.moves) >= 2


def winner_of(result: Outcome | None) -> Side | None:
    return next((side for side in SIDES if WIN[side] == result), None)


def to_move(state: State) -> Side:
    return survey(state.fen, state.rules.variant).to_move


def seat_of(state: State, side: Side) -> int:
    white = state.white or SEATS[0]
    return white if side == "white" else _opposite(white)


def side_at(state: State, seat: int) -> Side:
    return "white" if seat == seat_of(state, "white") else "black"


def _opposite(seat: int) -> int:
    return sum(SEATS) - seat
