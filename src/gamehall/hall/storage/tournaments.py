"""The one model of a daily deal, a tournament, a contest and a game night, and where finished ones are kept.

Points are counted in hundredths, whether they are a score, chips, or 100 for a win.
"""

import sqlite3
from collections.abc import Iterator
from typing import Any, Literal, NamedTuple

import msgspec
from msgspec import Struct

Format = Literal["duplicate", "chips", "knockout", "league", "swiss", "contest", "night"]
Ending = Literal["", "played", "bye", "forfeit", "time", "lots", "entered"]


class Entrant(Struct, frozen=True, omit_defaults=True):
    player: int
    """0 for a bot."""
    name: str
    """As it was on entering, for when the player is no more."""
    bot: int = 0
    paid: int = 0
    prize: int = 0
    withdrawn: bool = False
    asked: float = 0.0
    """When they asked to play a match that needs both sides at once, if they still wait for one."""


class Fixture(Struct, frozen=True, omit_defaults=True):
    """An attempt, a match, a table of a chips tournament, or a round of a night."""

    sides: tuple[int, ...]
    """Places in `Tournament.entrants`, in seat order."""
    round: int = 1
    slot: int = 0
    """Its position in its round of a bracket."""
    table: int = 0
    present: tuple[int, ...] = ()
    """The sides that have turned up."""
    points: tuple[int, ...] = ()
    """Of each side."""
    ended: Ending = ""
    unjudged: int = 0
    """The number of an attempt's last round, until the coach has been through them."""
    perfect: int | None = None
    """What perfect play would have made of the same chance and the same bets."""
    mistakes: int | None = None

    def opponent(self, side: int) -> int:
        """In a match of two."""
        return sum(self.sides) - side


class Ruling(Struct, frozen=True, omit_defaults=True):
    """Something that the organiser did, which is shown to all."""

    at: float
    by: str
    what: Literal["removed", "extended", "entered"]
    sides: tuple[int, ...] = ()
    amount: int = 0
    """The seconds added, the first side's points, or the player who was removed."""
    name: str = ""
    """Of whoever was removed."""


class Tournament(Struct, frozen=True, omit_defaults=True):
    id: str
    """`12`; `12-1` for a round of night 12; `2026-12-25-fnargh` for a daily deal."""
    format: Format
    game: str
    """Empty for a night."""
    rules: Any
    """The game's, as plain data."""
    reckoned: float
    """The deadline holds all the downtime up to this moment."""
    state: Literal["open", "running", "over", "cancelled"] = "open"
    name: str = ""
    organiser: int = 0
    password: str = ""
    """A hash."""
    starts: float = 0.0
    """0 is when the organiser says so."""
    seconds: float = 0.0
    """How long each round lasts; in a format without rounds of pairings, the whole. With 0, all must be
    played by the `deadline` that it had while it was open."""
    deadline: float = 0.0
    """Of the round. While it is open, when it lapses; once it is finished, when that was."""
    round: int = 0
    rounds: int = 0
    """Of pairings, of a night's games, or that are dealt for chips."""
    chips: int = 0
    fee: int = 0
    pot: int = 0
    secret: str = ""
    """Of its keyed chance, once that is chosen. It is forgotten at the end."""
    entrants: tuple[Entrant, ...] = ()
    """In the order of their seeds, once it has begun."""
    fixtures: tuple[Fixture, ...] = ()
    rulings: tuple[Ruling, ...] = ()
    day: str = ""
    """Only a daily deal has one."""
    night: str = ""
    """The night that it is a round of."""
    games: tuple[str, ...] = ()
    """A night's."""
    code: str = ""
    """To join a night by."""
    paused: float = 0.0
    """Since when."""

    @property
    def finished(self) -> bool:
        return self.state in ("over", "cancelled")

    @property
    def number(self) -> str:
        """What commands call it. A round of a night goes by the night's."""
        return self.night or self.id

    @property
    def organised(self) -> bool:
        """Someone opened it and runs it: it is no daily deal, round of a night or contest."""
        return not (self.day or self.night or self.format == "contest")

    def has_in_play(self, player: int) -> bool:
        """They have entered, and have not withdrawn."""
        return any(entrant.player == player != 0 and not entrant.withdrawn for entrant in self.entrants)

    def side_of(self, player: int) -> int | None:
        return next((n for n, entrant in enumerate(self.entrants) if entrant.player == player != 0), None)


class Streak(Struct, frozen=True, omit_defaults=True):
    """A player's run of days with a finished daily deal. Days are counted as `date.toordinal` does."""

    days: int = 0
    last: int = 0
    forgiven: int = 0
    """The last day that was missed without ending it."""
    longest: int = 0


class Trophy(NamedTuple):
    tournament: str
    at: float
    place: int
    name: str
    game: str
    format: Format


KEEP = "INSERT OR REPLACE INTO tournaments VALUES (?, ?)"
AWARD = "INSERT INTO trophies VALUES (?, ?, ?, ?, ?, ?, ?)"
_decode = msgspec.json.Decoder(Tournament).decode


class Archive:
    """Finished tournaments are read when they are asked for, so that no number of them slows the hall."""

    def __init__(self, db: sqlite3.Connection) -> None:
        self.db = db

    def find(self, id: str) -> Tournament | None:
        row = self.db.execute("SELECT body FROM tournaments WHERE id = ?", (id,)).fetchone()
        return _decode(row[0]) if row else None

    def every(self) -> Iterator[Tournament]:
        return (_decode(body) for (body,) in self.db.execute("SELECT body FROM tournaments ORDER BY rowid"))

    def trophies(self, player: int, count: int) -> list[Trophy]:
        """The latest first."""
        query = (
            "SELECT tournament, at, place, name, game, format FROM trophies WHERE player = ? "
            "ORDER BY at DESC LIMIT ?"
        )
        return [Trophy(*row) for row in self.db.execute(query, (player, count))]

    def month(self, board: str, month: str) -> Iterator[tuple[int, int]]:
        """Each player and their total, the best first. Only as many are read as are taken."""
        query = (
            "SELECT player, value FROM scores WHERE board = ? AND period = ? "
            "ORDER BY tier DESC, value DESC, at"
        )
        return iter(self.db.execute(query, (board, month)))
