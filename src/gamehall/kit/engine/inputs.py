"""A step is data: the six inputs that a game can be given, and the one function that calls its rules."""

from typing import Any, TypeVar

from msgspec import Struct

from gamehall.kit.chance import Chance
from gamehall.kit.game import Game, Seat, Step, WhyClosed

R = TypeVar("R", bound=Struct)
S = TypeVar("S", bound=Struct)


class _Input(Struct, frozen=True, tag=True, array_like=True, gc=False):
    """The names and the order of the fields below are stored in journals."""


class Join(_Input, frozen=True):
    seat: Seat


class Leave(_Input, frozen=True):
    seat: Seat


class Act(_Input, frozen=True):
    seat: Seat
    action: Any
    line: str = ""
    """What was typed. An action that a lobby gives has no line."""


class Expire(_Input, frozen=True):
    """The clock that the game waits on has run out."""


class Presence(_Input, frozen=True):
    seat: Seat
    present: bool


class Close(_Input, frozen=True):
    why: WhyClosed


Input = Join | Leave | Act | Expire | Presence | Close


def begin(game: Game[R, S, Any], rules: R, chance: Chance) -> S:
    """The state of a table at which nobody sits yet."""
    return game.start(rules, chance)


def advance(game: Game[Any, S, Any], state: S, given: Input, chance: Chance) -> Step[S]:
    if type(given) is Act:  # Asked apart from the rest, since the simulator is here at every move.
        return game.act(state, given.seat, given.action, chance)
    match given:
        case Join(seat):
            return game.join(state, seat, chance)
        case Leave(seat):
            return game.leave(state, seat, chance)
        case Presence(seat, present):
            return game.presence(state, seat, present)
        case Close(why):
            return game.close(state, why)
    return game.expire(state, chance)
