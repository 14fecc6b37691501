"""The world file: its shape, and the checks that stop a start rather than strand a player."""

import re
from collections.abc import Iterable, Iterator
from functools import cached_property
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct, field

from gamehall import games
from gamehall.hall.errors import StartError
from gamehall.hall.settings import WholeGold, read_toml
from gamehall.kit.commands import nearest
from gamehall.kit.text import Phrase, Refusal, Voice
from gamehall.kit.words.options import amend

SHIPPED = Path(__file__).with_name("world.toml")

Direction = Literal[
    "north", "east", "south", "west", "northeast", "southeast", "southwest", "northwest", "up", "down"
]
Percentage = Annotated[int, Meta(ge=0, le=100)]


class Bilingual(Phrase, frozen=True, forbid_unknown_fields=True):
    """Words of the world file, which carries its own German."""

    en: str
    de: str = ""

    def say(self, voice: Voice) -> str:
        return self.de if voice.language == "de" and self.de else self.en


Wording = Bilingual | str


def spellings(wording: Wording) -> list[str]:
    return [wording] if isinstance(wording, str) else [wording.en, wording.de or wording.en]


class Town(Struct, frozen=True, forbid_unknown_fields=True):
    name: Wording
    arrival: str
    """The room where travellers arrive."""
    at: tuple[Percentage, Percentage] = (50, 50)
    """Its place on the map, from the top left."""


class Gate(Struct, frozen=True, forbid_unknown_fields=True):
    """An exit that leads into a game which anyone may walk into."""

    name: Wording
    game: str
    rules: dict[str, Any] = field(default_factory=dict)


class Room(Struct, frozen=True, forbid_unknown_fields=True):
    town: str
    name: Wording
    text: Wording
    exits: dict[Direction, str] = field(default_factory=dict)
    gates: dict[Direction, Gate] = field(default_factory=dict)
    flags: tuple[Literal["safe", "recall"], ...] = ()
    games: tuple[str, ...] = ()
    people: tuple[str, ...] = ()


class Local(Struct, frozen=True, forbid_unknown_fields=True):
    """Someone who belongs to a room."""

    name: Wording
    text: Wording
    deals: str = ""
    """The game that starts when they are given gold."""
    sells: tuple[str, ...] = ()
    vouchers: bool = False


class Item(Struct, frozen=True, forbid_unknown_fields=True):
    name: Wording
    text: Wording
    price: WholeGold


class Reward(Struct, frozen=True, forbid_unknown_fields=True):
    """Paid once: for a `score` on a `board`, or for a `feat` that the game reports."""

    game: str
    name: Wording
    gold: WholeGold
    board: str = ""
    score: int = 0
    feat: str = ""

    @property
    def key(self) -> str:
        return f"{self.game} {self.feat}" if self.feat else f"{self.game} {self.board} {self.score}"


class World(Struct, frozen=True, forbid_unknown_fields=True, dict=True):
    start: str
    towns: dict[str, Town]
    rooms: dict[str, Room]
    people: dict[str, Local] = field(default_factory=dict)
    items: dict[str, Item] = field(default_factory=dict)
    rewards: tuple[Reward, ...] = ()
    record_reward: WholeGold = 0
    voucher_gold: tuple[WholeGold, WholeGold] = (500, 5000)

    @cached_property
    def _flags(self) -> dict[str, tuple[str, ...]]:
        return {
            id: (*room.flags, *room.games, *filter(None, (self.people[local].deals for local in room.people)))
            for id, room in self.rooms.items()
        }

    def flags(self, room: str) -> tuple[str, ...]:
        """The room's own flags, and the name of each game that is played there."""
        return self._flags[room]

    def room_for(self, game: str, here: str) -> str:
        """Where a game is played: this room, one in this town, or the first. With none, it is here."""
        rooms = [id for id in self.rooms if game in self.flags(id)]
        town = self.rooms[here].town
        return min(rooms, key=lambda id: (id != here, self.rooms[id].town != town), default=here)

    def recall_point(self, here: str) -> str:
        town = self.rooms[here].town
        return next(
            (id for id, room in self.rooms.items() if room.town == town and "recall" in room.flags),
            self.start,
        )


def load_world(file: str = "") -> World:
    path = Path(file).expanduser() if file else SHIPPED
    data = read_toml(path)
    # Converted an entry at a time first, because an error in a whole table does not name its entry.
    kinds = {"towns": Town, "rooms": Room, "people": Local, "items": Item}
    for section, kind in kinds.items():
        for id, entry in data[section].items() if isinstance(data.get(section), dict) else ():
            _convert(path, f"{section}.{id}", entry, kind)
    world: World = _convert(path, "", data, World)
    for place, cause in _faults(world):
        raise StartError(f"{path}: {place}: {cause}")
    return world


def _convert(path: Path, place: str, data: object, kind: Any) -> Any:
    try:
        return msgspec.convert(data, kind)
    except msgspec.ValidationError as error:
        cause, _at, inner = str(error).partition(" - at ")
        if unknown := re.search(r"unknown field `(.*)`", cause):
            cause = _missing("key", unknown[1], () if inner else kind.__struct_fields__)
        inner = inner.partition("$")[2].rstrip("`")
        raise StartError(f"{path}: {(place + inner).lstrip('.') or 'top level'}: {cause}") from None


def _missing(what: str, name: str, known: Iterable[str]) -> str:
    near = nearest(name, known)
    return f'there is no {what} "{name}"' + (f'; did you mean "{near}"?' if near else ".")


def _faults(world: World) -> Iterator[tuple[str, str]]:
    def refer(place: str, what: str, names: Iterable[str], known: Iterable[str]) -> Iterator[tuple[str, str]]:
        return ((place, _missing(what, name, known)) for name in names if name not in known)

    unfit = games.left_out()
    installed = (*games.NAMES, *unfit)
    yield from refer("start", "room", [world.start], world.rooms)
    if not 1 <= world.voucher_gold[0] <= world.voucher_gold[1]:
        yield "voucher_gold", "it is the least, from 1, and then the most."
    for id, town in world.towns.items():
        yield from refer(f"towns.{id}.arrival", "room", [town.arrival], world.rooms)
    for id, room in world.rooms.items():
        yield from refer(f"rooms.{id}.town", "town", [room.town], world.towns)
        yield from refer(f"rooms.{id}.games", "game", room.games, installed)
        yield from refer(f"rooms.{id}.people", "person", room.people, world.people)
        for direction, target in room.exits.items():
            yield from refer(f"rooms.{id}.exits.{direction}", "room", [target], world.rooms)
        for direction, gate in room.gates.items():
            yield from refer(f"rooms.{id}.gates.{direction}", "game", [gate.game], installed)
            if gate.game in unfit:
                continue
            try:
                amend(games.load(gate.game).rules(), gate.rules)
            except Refusal as refusal:
                yield f"rooms.{id}.gates.{direction}.rules", str(refusal)
    for id, local in world.people.items():
        yield from refer(f"people.{id}.sells", "item", local.sells, world.items)
        yield from refer(f"people.{id}.deals", "game", filter(None, [local.deals]), installed)
    for number, reward in enumerate(world.rewards):
        yield from refer(f"rewards[{number}].game", "game", [reward.game], installed)
        if bool(reward.board) == bool(reward.feat):
            yield f"rewards[{number}]", "it needs either a board and a score, or a feat."
        elif reward.board and reward.game not in unfit:
            yield from refer(
                f"rewards[{number}].board", "board", [reward.board], games.load(reward.game).boards
            )
