"""GMCP: the usual packages, and `Gamehall.Table` with each table's view and offers. No I/O."""

import zlib
from collections.abc import Iterator

import msgspec

from gamehall.fronts.as_json import table_data
from gamehall.hall.api import DIRECTIONS, Player, TableScene, Update, World
from gamehall.kit.text import Voice
from gamehall.kit.words.money import decimal
from gamehall.kit.words.phrases import COLOR_CODE

MESSAGES = (
    "Char.Name",
    "Char.Vitals",
    "Room.Info",
    "Comm.Channel.List",
    "Comm.Channel.Text",
    "Gamehall.Table",
    "Gamehall.Events",
)
TALK = ("say", "tell", "chat", "game")


def _message(name: str, data: object) -> bytes:
    return name.encode() + b" " + msgspec.json.encode(data)


def room_number(id: str) -> int:
    """Mappers want a number that stays the same when rooms are added."""
    return zlib.crc32(id.encode()) % 10**7 + 1


class Gmcp:
    def __init__(self, world: World) -> None:
        self._world = world
        self._off: set[str] = set()
        """Everything is sent until the client removes it: many never list what they want."""
        self._sent: dict[str, bytes] = {}

    def hear(self, data: bytes) -> list[bytes]:
        name, _space, body = data.partition(b" ")
        command = name.decode(errors="replace").lower()
        if command == "core.ping":
            return [b"Core.Ping"]
        if command in ("core.supports.set", "core.supports.add", "core.supports.remove"):
            try:
                listed = msgspec.json.decode(body, type=list[str])
            except (msgspec.DecodeError, UnicodeDecodeError):
                return []
            modules = tuple(f"{entry.lower().partition(' ')[0]}." for entry in listed)
            named = {name for name in MESSAGES if f"{name.lower()}.".startswith(modules)}
            self._off = self._off | named if command.endswith("remove") else self._off - named
        return []

    def tell(self, update: Update) -> Iterator[bytes]:
        if update.player is None:
            self._sent.clear()
            return
        for name, data in self._state(update, update.player):
            if name in self._off:
                self._sent.pop(name, None)
            elif self._sent.get(name) != (sent := _message(name, data)):
                self._sent[name] = sent
                yield sent
        if update.events and "Gamehall.Events" not in self._off:
            yield _message("Gamehall.Events", update.events)
        for line in update.lines:
            if line.channel in TALK and "Comm.Channel.Text" not in self._off:
                talk = {"channel": line.channel, "talker": line.talker, "text": COLOR_CODE.sub("", line.text)}
                yield _message("Comm.Channel.Text", talk)
        if update.closing:
            yield b"Core.Goodbye"

    def _state(self, update: Update, player: Player) -> Iterator[tuple[str, object]]:
        scene, funds = update.scene, player.funds
        vitals = {"gold": decimal(funds.purse), "bank": decimal(funds.bank), "level": player.level}
        table = table_data(scene) if isinstance(scene, TableScene) else {}
        yield "Char.Name", {"name": player.name, "fullname": player.name}
        yield (
            "Char.Vitals",
            {**vitals, **(scene.game.vitals(scene.view) if isinstance(scene, TableScene) else {})},
        )
        yield "Comm.Channel.List", [{"name": name, "caption": name, "command": name} for name in TALK]
        yield "Room.Info", self._room(player.room, update.voice)
        yield "Gamehall.Table", table

    def _room(self, id: str, voice: Voice) -> dict[str, object]:
        room = self._world.rooms[id]
        return {
            "num": room_number(id),
            "name": voice.say(room.name),
            "area": voice.say(self._world.towns[room.town].name),
            "details": self._world.flags(id),
            "exits": {DIRECTIONS[way][0]: room_number(target) for way, target in room.exits.items()},
        }
