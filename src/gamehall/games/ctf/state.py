"""A game's options and state, and what each viewer knows of it. Odd seats are red, and even seats blue."""

from typing import Annotated

from msgspec import Meta, Struct

from gamehall.games.ctf.events import Outcome
from gamehall.games.ctf.flags import Flags, Team, score
from gamehall.kit.arena import requests
from gamehall.kit.arena.model import SECOND, TICK, Fight
from gamehall.kit.arena.requests import TOP_LEVEL
from gamehall.kit.arena.sight import Scene, scene
from gamehall.kit.game import Seat
from gamehall.kit.words.money import GOLD

LOWEST_LEVEL = 30
LOWEST_NAMED_LEVEL = 61
"""A range of levels that is spelled out begins no lower."""
LARGEST_TEAM = 9
BANNED = ("ward", "blink", "rest")
CLOCKS = {"tick": TICK, "enrolment": 5 * 60.0, "absence": 2 * 60.0, **requests.CLOCKS}
LET_DOWN = "ctf-let-down"
"""The timer that keeps someone whose open game came to nothing from starting another."""

Level = Annotated[int, Meta(ge=LOWEST_LEVEL, le=TOP_LEVEL)]

RANGES = {"time": (20, 60), "captures": (1, 12), "players": (2, LARGEST_TEAM), "cost": (0, 5_000_000)}
"""Of the options that a starter chooses."""


def _within(option: str) -> Meta:
    low, high = RANGES[option]
    return Meta(ge=low, le=high)


class Rules(Struct, frozen=True, kw_only=True):
    time: Annotated[int, _within("time")] = 20
    """In minutes."""
    captures: Annotated[int, _within("captures")] = 3
    players: Annotated[int, _within("players")] = 2
    cost: Annotated[int, _within("cost")] = 0
    """In whole gold."""
    low: Level = LOWEST_LEVEL
    high: Level = TOP_LEVEL

    # The hall's settings, in seconds. No starter chooses them.
    held: Annotated[int, Meta(ge=1, le=600)] = 10
    flag_lies: Annotated[int, Meta(ge=1, le=3600)] = 60
    let_down: Annotated[int, Meta(ge=0)] = 600

    @property
    def fee(self) -> int:
        return self.cost * GOLD


class Member(Struct, frozen=True):
    name: str
    level: int
    bot: bool = False
    gone: bool = False
    """They have quit, and their fee waits in the pot."""


class State(Struct, frozen=True, kw_only=True):
    rules: Rules
    fight: Fight
    flags: Flags
    members: dict[int, Member] = {}
    """In order of enrolment. The first is the starter."""
    answerable: int = 0
    """Of an open game, the seat that is barred for a while if it comes to nothing."""
    begun: bool = False
    outcome: Outcome | None = None


class View(Struct, frozen=True, kw_only=True):
    rules: Rules
    seat: int | None
    scene: Scene
    fighting: bool
    enrolling: bool
    members: dict[int, Member]
    flags: Flags
    score: tuple[int, int]
    seconds_left: int
    outcome: Outcome | None

    @property
    def is_starter(self) -> bool:
        return self.seat is not None and self.seat == next(iter(self.members), None)

    @property
    def pot(self) -> int:
        return self.rules.fee * len(self.members)


def team_of(seat: int) -> Team:
    return "red" if seat % 2 else "blue"


def seats_of(rules: Rules, team: str) -> range:
    return range(1 if team == "red" else 2, 2 * rules.players + 1, 2)


def seconds_left(state: State) -> int:
    return 60 * state.rules.time - state.fight.tick // SECOND


def view(state: State, seat: Seat | None) -> View:
    number = seat.number if seat else None
    seen = scene(state.fight, number)
    return View(
        rules=state.rules,
        seat=number,
        scene=seen,
        fighting=seen.me is not None and state.outcome is None,
        enrolling=not (state.begun or state.outcome),
        members=state.members,
        flags=state.flags,
        score=score(state.flags),
        seconds_left=seconds_left(state),
        outcome=state.outcome,
    )
