"""A room in words."""

from gamehall import games
from gamehall.hall.state import people
from gamehall.hall.state.change import Change
from gamehall.hall.state.modes import usual_mode
from gamehall.hall.world.model import Direction, Room, World
from gamehall.kit.text import Line, Messages, Text, Voice
from gamehall.kit.words.phrases import Joined, Series, Tint

_ = Messages(__package__)

DIRECTIONS: dict[Direction, tuple[str, Text]] = {
    "north": ("n", _("north")),
    "east": ("e", _("east")),
    "south": ("s", _("south")),
    "west": ("w", _("west")),
    "northeast": ("ne", _("northeast")),
    "southeast": ("se", _("southeast")),
    "southwest": ("sw", _("southwest")),
    "northwest": ("nw", _("northwest")),
    "up": ("u", _("up")),
    "down": ("d", _("down")),
}
"""Each one's short command, and its name."""


def ways_out(world: World, room: Room) -> dict[Direction, Line]:
    ways: dict[Direction, Line] = {way: world.rooms[target].name for way, target in room.exits.items()}
    return ways | {way: gate.name for way, gate in room.gates.items()}


def exits(world: World, room: Room) -> Text:
    ways = tuple(
        _("{direction} ({place})", direction=way, place=place) for way, place in ways_out(world, room).items()
    )
    return (
        _("Exits: {exits}.", exits=Joined(ways, ", "))
        if ways
        else _('There is no exit; "recall" takes you away.')
    )


def exits_to_fit(world: World, room: Room, voice: Voice) -> list[Text]:
    """A mapper reads the exits off one line, so where that would wrap, the places go on the next."""
    whole, ways = exits(world, room), ways_out(world, room)
    if voice.spoken or not ways or len(voice.say(whole)) <= voice.width:
        return [whole]
    places = tuple(Joined((way, place), ": ") for way, place in ways.items())
    return [_("Exits: {exits}.", exits=", ".join(ways)), _("({places})", places=Joined(places, "; "))]


def describe(c: Change) -> list[Line]:
    me, world = c.me, c.world
    room = world.rooms[me.room]
    lines: list[Line] = [Tint("C", Joined((room.name, world.towns[room.town].name), ", "))]
    if not me.options.brief:
        lines.append(room.text)
    played = [games.load(name) for name in room.games if name in c.settings.games]
    if names := tuple(game.name for game in played if usual_mode(game).in_room):
        lines.append(_("You can play {games} here.", games=Series(names, either=True)))
    others = [player.name for player in people.present(c, me.room) if player.id != me.id]
    here: list[Line] = [*(world.people[local].name for local in room.people), *others[: people.CROWD]]
    if len(others) > people.CROWD:
        here.append(_("{n} more", n=len(others) - people.CROWD))
    if here:
        lines.append(_("Here: {people}.", people=Series(tuple(here))))
    return [*lines, *exits_to_fit(world, room, c.voice)]
