"""What the hall sends down a connection: lines, and for a client that draws, a scene."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple, Protocol

from msgspec import Struct

from gamehall.hall.storage.records import Player, Table
from gamehall.kit.drawing import Part
from gamehall.kit.events import Event
from gamehall.kit.game import AnyGame, Offer, Seat
from gamehall.kit.text import Voice
from gamehall.kit.words.reader import Reader


class Deadline(NamedTuple):
    """Of a table's running clock."""

    due: float
    seconds: float
    """How long it was when it began."""
    of_the_game: bool
    """The game keeps the time, as at chess, and so is told what is left of it."""


@dataclass(eq=False)
class TableScene:
    """All who watch a table with the same voice are given the same one."""

    game: AnyGame
    table: Table
    seat: Seat | None
    reader: Reader
    deadline: Deadline | None
    new_turn: bool = True
    """This change has moved play on, as every step of a fight does."""
    drawn: Any = None
    """Where a front keeps what it has made of this scene, for the next viewer."""

    @cached_property
    def view(self) -> Any:
        return self.game.view(self.table.state, self.seat)

    @cached_property
    def offers(self) -> Sequence[Offer]:
        """The game's, less what a tournament does not allow."""
        refereed = self.table.refereed
        if self.seat is None or (refereed and self.table.over):
            return ()
        offers = self.game.offers(self.view)
        return (
            [offer for offer in offers if not self.game.competition.bars(offer.line)] if refereed else offers
        )


class GameScene(Struct, frozen=True):
    """A game in focus, with no table yet."""

    game: AnyGame
    parts: tuple[Part, ...]


class OpenTable(Struct, frozen=True):
    id: int
    game: str
    title: str
    names: tuple[str, ...]


class Overview(Struct, frozen=True, eq=False):
    """Who is playing what. It is the same for everyone, and is made again only when that has changed.

    As a scene by itself, it says that nothing else of the lobby has changed.
    """

    online: tuple[str, ...]
    """The names of some."""
    count: int
    playing: dict[str, tuple[str, ...]]
    tables: tuple[OpenTable, ...]
    rooms: dict[str, tuple[tuple[str, bool], ...]]
    """Some of the people in each room: name, and whether they are tagged."""
    named: frozenset[str]
    """Everyone in `online` or `rooms`."""


class HallScene(Struct, frozen=True):
    overview: Overview
    own: tuple[tuple[int, str], ...]
    """The player's tables, and their games."""


Scene = TableScene | GameScene | HallScene | Overview


class Said(NamedTuple):
    """A line on channel `reply`, `refusal`, `table`, `room`, `say`, `tell`, `chat`, `game` or `hall`."""

    channel: str
    text: str
    picture: bool = False
    talker: str = ""
    """The player whose talk it is."""


class Update(Struct):
    """What one change means to one connection, as of that change."""

    voice: Voice
    player: Player | None
    lines: list[Said] = []
    reply: bool = False
    """It answers a line from this connection."""
    ok: bool = True
    serial: int = 0
    """That of the line which it answers, if the client numbers them."""
    prompt: str = ""
    question: str = ""
    """What the next line answers, if the hall has asked something."""
    secret: bool = False
    """The next line is a password."""
    choices: Sequence[tuple[str, str]] = ()
    """Labels, and the lines that they stand for."""
    drawing: Part | None = None
    data: dict[str, object] | None = None
    """What a reply lists, for a program to read."""
    events: Sequence[Event] = ()
    """At the table in focus."""
    scene: Scene | None = None
    """A browser is given none with mere talk."""
    closing: bool = False
    returning: bool = False
    """It is the hall that closes, so a client may try again."""
    later: Sequence[Callable[[], list[Said]]] = ()
    """Lines that are read from the disk, once everything before them is there."""


class Client(Protocol):
    draws: bool
    """Its updates carry a scene."""
    textual: bool
    """It is shown boards, and told what it can do, in text."""

    def deliver(self, updates: Sequence[Update]) -> None: ...
