"""A finished round as one viewer had it. Replays and analysis get nothing else of a journal."""

from typing import Any

from msgspec import Struct

from gamehall.kit.engine.inputs import Join
from gamehall.kit.engine.journal import Frame, Journal, frames
from gamehall.kit.events import Event, Result
from gamehall.kit.game import AnyGame
from gamehall.kit.text import Line, Voice
from gamehall.kit.words.narration import narrate, visible
from gamehall.kit.words.reader import Reader


class Sight(Struct, frozen=True):
    """One step, with what the viewer was told of it and the table that it left."""

    view: Any
    events: list[Event]
    seat: int | None
    names: dict[int, str]

    def reader(self, voice: Voice) -> Reader:
        return Reader(voice, self.seat, self.names, live=False)

    def told(self, game: AnyGame, voice: Voice) -> list[Line]:
        return narrate(game, self.events, self.reader(voice))


def followed(game: AnyGame, journal: Journal) -> list[Frame]:
    """The frames of a round, as far as today's rules follow it."""
    found: list[Frame] = []
    try:
        for frame in frames(game, journal):
            found.append(frame)
    except Exception:  # Rules that have changed can fail in any way on a round that they never played.
        pass
    return found


def results(frame: Frame, seat: int) -> list[Result]:
    return [effect for effect in frame.out if isinstance(effect, Result) and effect.seat == seat]


def sat_from(round: list[Frame], seat: int) -> int:
    """The first frame in which a seat was its last player's. Someone else may have had it before."""
    first, name = 0, None
    for at, frame in enumerate(round):
        given = frame.given
        if isinstance(given, Join) and given.seat.number == seat and given.seat.name != name:
            first = at
        if seat in frame.seats:
            name = frame.seats[seat].name
    return first


def sights(game: AnyGame, round: list[Frame], seat: int | None) -> list[Sight]:
    """With no seat, as a watcher had it."""
    first = sat_from(round, seat) if seat else 0
    seen: list[Sight] = []
    names: dict[int, str] = {}
    for at, frame in enumerate(round):
        names = names | {number: sitter.name for number, sitter in frame.seats.items()}
        own = seat if at >= first else None
        seen.append(Sight(frame.view(game, own), visible(frame.out, own), own, names))
    return seen
