"""A round written down: its first state, each input and what chance gave. Running it gives the same views."""

import zlib
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from gamehall.kit.engine.compression import compress, decompress
from gamehall.kit.engine.inputs import Act, Input, advance
from gamehall.kit.engine.outcomes import Outcome, Replaying
from gamehall.kit.events import Out
from gamehall.kit.game import AnyGame, Seat, through_json

MOST_ENTRIES = 5000
"""A longer round is written down afresh from where it has got to, so that none can fill the memory."""

Seats = Mapping[int, Seat]


class Entry(Struct, frozen=True, array_like=True):
    given: Input
    outcomes: tuple[Outcome, ...]
    now: float
    seats: dict[int, Seat | None]
    """The seats that were different afterwards, the time aside. None is one that was left."""

    def applied_to(self, seats: Seats) -> dict[int, Seat]:
        after = {**seats, **self.seats}
        return {number: replace(seat, now=self.now) for number, seat in after.items() if seat}


class Journal(Struct, frozen=True, array_like=True):
    """It holds every hidden card, so it never leaves the server."""

    version: int
    """Of the game's state."""
    state: Any
    seats: dict[int, Seat]
    entries: tuple[Entry, ...] = ()


class Frame(Struct, frozen=True):
    """The table after one step. The first frame of a round is the table before any."""

    state: Any
    seats: dict[int, Seat]
    given: Input | None
    out: Out

    def view(self, game: AnyGame, seat: int | None) -> Any:
        return game.view(self.state, self.seats.get(seat or 0))


class Writing(Struct, frozen=True):
    """The journal of a round in play, and the seats as it last had them."""

    journal: Journal
    seats: Seats

    def add(self, given: Input, outcomes: Sequence[Outcome], now: float, seats: Seats) -> "Writing":
        if isinstance(given, Act):
            if not (given.line or isinstance(given.action, str)):
                raise TypeError(
                    f"{given.action!r} has no line, so it must be a word for a journal to hold it"
                )
            given = replace(given, action=None) if given.line else given
        changed: dict[int, Seat | None] = dict.fromkeys(self.seats.keys() - seats.keys())
        for number, seat in seats.items():
            if number not in self.seats or replace(self.seats[number], now=seat.now) != seat:
                changed[number] = seat
        entry = Entry(given, tuple(outcomes), now, changed)
        return Writing(replace(self.journal, entries=(*self.journal.entries, entry)), seats)


def start_writing(game: AnyGame, state: Any, seats: Seats) -> Writing:
    return Writing(Journal(game.version, state, dict(seats)), seats)


def frames(game: AnyGame, journal: Journal) -> Iterator[Frame]:
    """Run a round again. Rules that no longer follow it raise `Refusal` or `ValueError` where they part."""
    state, seats = journal.state, _typed_seats(game, journal.seats)
    yield Frame(state, seats, None, [])
    for entry in journal.entries:
        given, chance = entry.given, Replaying(entry.outcomes)
        if seat := getattr(given, "seat", None):
            given = replace(given, seat=_typed(game, seat))
        if isinstance(given, Act) and given.line:
            given = replace(given, action=game.parse(given.line, game.view(state, given.seat)))
        state, out = advance(game, state, given, chance)
        if chance.left:
            raise ValueError("the rules draw less than was drawn")
        seats = _typed_seats(game, entry.applied_to(seats))
        yield Frame(state, seats, given, out)


def _typed(game: AnyGame, seat: Seat) -> Seat:
    """A record that has been stored comes back as plain data."""
    if game.record and isinstance(seat.record, dict):
        return replace(seat, record=through_json(seat.record, game.record))
    return seat


def _typed_seats(game: AnyGame, seats: Seats) -> dict[int, Seat]:
    return {number: _typed(game, seat) for number, seat in seats.items()}


def pack(journal: Journal) -> bytes:
    return compress(msgspec.json.encode(journal))


def unpack(game: AnyGame, packed: bytes) -> Journal:
    """Raises `ValueError` if it is damaged."""
    try:
        return _with_game_types(game, msgspec.json.decode(decompress(packed), type=Journal))
    except (zlib.error, msgspec.DecodeError) as error:
        raise ValueError(f"the journal is damaged: {error}") from None


def _with_game_types(game: AnyGame, journal: Journal) -> Journal:
    return replace(journal, version=game.version, state=game.load(journal.state, journal.version))


def pieces(journal: Journal, skip: int) -> list[bytes]:
    """A journal that is still growing is stored as its beginning, and then each entry."""
    beginning = () if skip else (replace(journal, entries=()),)
    return [msgspec.json.encode(piece) for piece in (*beginning, *journal.entries[max(0, skip - 1) :])]


def resume(game: AnyGame, pieces: Sequence[bytes]) -> Writing:
    """Raises `ValueError` if they are damaged."""
    journal = _with_game_types(game, msgspec.json.decode(pieces[0], type=Journal))
    entries = tuple(msgspec.json.decode(piece, type=Entry) for piece in pieces[1:])
    seats = journal.seats
    for entry in entries:
        seats = entry.applied_to(seats)
    return Writing(replace(journal, entries=entries), _typed_seats(game, seats))
