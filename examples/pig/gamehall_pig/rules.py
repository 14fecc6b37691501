"""Pig: roll as often as you dare, for a 1 loses all that you have rolled in this turn."""

from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from gamehall.kit.chance import Chance
from gamehall.kit.events import Event, Out, Result, Score, Vacate
from gamehall.kit.game import Clock, Offer, Seat, Step
from gamehall.kit.text import Messages, Refusal

_ = Messages(__package__)

Action = Literal["roll", "hold"]

HOLDS_AT = {1: 10, 2: 15, 3: 20}
"""What a bot of each level risks."""


class Rules(Struct, frozen=True):
    goal: Annotated[int, Meta(ge=2, le=1000)] = 100


class State(Struct, frozen=True):
    goal: int
    held: dict[int, int] = {}
    """Each seat's points, in the order of play."""
    roller: int = 0
    risked: int = 0
    die: int = 6
    moves: int = 0
    winner: int | None = None

    @property
    def in_play(self) -> bool:
        return self.moves > 0 and self.winner is None


class View(Struct, frozen=True):
    """Pig has no secrets. A game that has some leaves them out here."""

    seat: int | None
    goal: int
    held: dict[int, int]
    roller: int | None
    """None before there are two players, and after the end."""
    risked: int
    die: int
    winner: int | None

    @property
    def mine(self) -> bool:
        return self.seat is not None and self.seat == self.roller


class Rolled(Event, frozen=True):
    sound = "dice"
    seat: int
    die: int
    risked: int


class Held(Event, frozen=True):
    sound = "chip"
    seat: int
    points: int


class Turn(Event, frozen=True):
    seat: int


class Won(Event, frozen=True):
    sound = "win"
    seat: int


def start(rules: Rules, chance: Chance) -> State:
    return State(rules.goal)


def join(state: State, seat: Seat, chance: Chance) -> Step[State]:
    """A latecomer starts from nothing."""
    state = replace(state, held=state.held | {seat.number: 0}, roller=state.roller or seat.number)
    return state, [Turn(state.roller)] if len(state.held) == 2 else []


def leave(state: State, seat: Seat, chance: Chance) -> Step[State]:
    """To leave a game in play is to lose it."""
    if state.winner is not None:
        return state, [Vacate(seat.number)]
    out: Out = [Result(seat.number, "loss", detail=str(state.held[seat.number]))] if state.in_play else []
    others = {number: points for number, points in state.held.items() if number != seat.number}
    if state.in_play and len(others) == 1:
        state, ending = _win(replace(state, held=others), *others)
        out += ending
    elif state.roller == seat.number:
        state = replace(state, held=others, roller=_after(state) if others else 0, risked=0)
        out += [Turn(state.roller)] if len(others) > 1 else []
    else:
        state = replace(state, held=others)
    return state, [*out, Vacate(seat.number)]


def act(state: State, seat: Seat, action: Action, chance: Chance) -> Step[State]:
    if state.winner is not None:
        raise Refusal(_('This game is over; "play pig" starts another.'))
    if len(state.held) < 2:
        raise Refusal(_('Pig takes two: "invite" a friend, or "addbot".'))
    if seat.number != state.roller:
        raise Refusal(_("It is not your turn."))
    if action == "hold":
        if not state.risked:
            raise Refusal(_("Roll first."))
        return _hold(state)
    die = chance.die()
    state = replace(state, die=die, risked=0 if die == 1 else state.risked + die, moves=state.moves + 1)
    rolled = Rolled(seat.number, die, state.risked)
    if die > 1:
        return state, [rolled]
    return replace(state, roller=_after(state)), [rolled, Turn(_after(state))]


def _hold(state: State) -> Step[State]:
    points = state.held[state.roller] + state.risked
    held = Held(state.roller, points)
    state = replace(state, held=state.held | {state.roller: points}, risked=0, moves=state.moves + 1)
    if points < state.goal:
        return replace(state, roller=_after(state)), [held, Turn(_after(state))]
    state, ending = _win(state, state.roller)
    return state, [held, *ending]


def _after(state: State) -> int:
    seats = list(state.held)
    return seats[(seats.index(state.roller) + 1) % len(seats)]


def _win(state: State, winner: int) -> Step[State]:
    out: Out = [Won(winner)]
    for seat, points in state.held.items():
        if seat == winner:
            out.append(Result(seat, "win", detail=str(points), scores=(Score("pig", 1, adds=True),)))
        else:
            out.append(Result(seat, "loss", detail=str(points)))
    return replace(state, winner=winner, risked=0), out


def clock(state: State) -> Clock | None:
    """It runs only while another person is waiting."""
    playing = len(state.held) > 1 and state.winner is None
    return Clock("turn", state.moves, waits_on=(state.roller,)) if playing else None


def expire(state: State, chance: Chance) -> Step[State]:
    return _hold(state)


def view(state: State, seat: Seat | None) -> View:
    roller = state.roller if clock(state) else None
    number = seat.number if seat else None
    return View(number, state.goal, state.held, roller, state.risked, state.die, state.winner)


def offers(view: View) -> list[Offer]:
    if not view.mine:
        return []
    return [Offer("roll"), Offer("hold")] if view.risked else [Offer("roll")]


def bot(view: View, level: int, chance: Chance) -> str | None:
    if view.seat is None or not view.mine:
        return None
    return "hold" if view.risked >= min(HOLDS_AT[level], view.goal - view.held[view.seat]) else "roll"
