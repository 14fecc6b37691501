"""Looking at what a room's description names. It is made from the description, so any world has it."""

import re

from gamehall.hall.output import rooms
from gamehall.hall.state import people
from gamehall.hall.state.change import Change
from gamehall.hall.tables import finding
from gamehall.hall.world.model import Room, spellings
from gamehall.kit.text import Line, Messages

_ = Messages(__package__)


def look_at(c: Change, target: str) -> list[Line]:
    """Where an exit leads, or what the room says of a thing, and how to play it if it is a game."""
    if people.arena_of(c, c.me):
        return []
    room = c.world.rooms[c.me.room]
    for way, place in rooms.ways_out(c.world, room).items():
        if target in (way, rooms.DIRECTIONS[way][0]):
            return [_("That way lies {place}.", place=place)]
    lines = _sentences_on(target, room, c.voice.say(room.text))
    game = finding.game_called(c, target)
    if game and game.name in c.world.flags(c.me.room):
        lines.append(_('{blurb} "play {game}" starts.', blurb=game.blurb, game=game.name))
    return lines


def _sentences_on(thing: str, room: Room, as_read: str) -> list[Line]:
    """Commands are English in every language, so a thing may be named in either."""
    named = re.compile(rf"\b{re.escape(thing.removesuffix('s'))}(e?s|e?n|e)?\b", re.IGNORECASE)
    if len(thing) < len("sun") or not any(map(named.search, spellings(room.text))):
        return []
    return [" ".join(filter(named.search, re.split(r"(?<=[.!?])\s+", as_read))) or as_read]
