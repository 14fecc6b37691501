"""The nouns of an arena, in the reader's language."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from msgspec.structs import replace

from gamehall.kit.arena.ground import Exit, Ground, Room
from gamehall.kit.arena.model import Order
from gamehall.kit.arena.sight import Figure
from gamehall.kit.text import Line, Lines, Messages
from gamehall.kit.words.phrases import Joined, Series, Tint
from gamehall.kit.words.reader import Reader

_ = Messages(__package__)

TOWARD = {
    "north": _("to the north"),
    "east": _("to the east"),
    "south": _("to the south"),
    "west": _("to the west"),
    "portal": _("through the portal"),
}
FROM = {
    "north": _("from the north"),
    "east": _("from the east"),
    "south": _("from the south"),
    "west": _("from the west"),
    "portal": _("out of the portal"),
    "": _("out of thin air"),
}
HEADINGS = {
    "north": _("north"),
    "east": _("east"),
    "south": _("south"),
    "west": _("west"),
    "portal": _("portal"),
}
SPELL_NAMES = {
    "bolt": _("Bolt"),
    "heal": _("Heal"),
    "snare": _("Snare"),
    "reveal": _("Reveal"),
    "ward": _("Ward"),
    "blink": _("Blink"),
}
STATES = {
    "held": _("held"),
    "stunned": _("stunned"),
    "snared": _("snared"),
    "warded": _("warded"),
    "riding": _("riding"),
    "climbing": _("climbing"),
    "hidden": _("hidden"),
    "resting": _("resting"),
}
BEARING = {"red": _("carrying the red flag"), "blue": _("carrying the blue flag")}
PERILS = {
    "pit": _("Pits hurt whoever walks in unawares, or is bashed there. A scan shows them."),
    "darkness": _("In the dark rooms nobody is seen without a search or a reveal, and blows often miss."),
    "vent": _("Fire vents hiss, and two seconds later burn everyone in the room."),
    "door": _("Some doors open from one side only."),
    "teleporter": _("Teleporters throw whoever steps in across the arena."),
    "flood": _("The water rises and falls. Flooded rooms are slow, and drown you little by little."),
}
LEGS_SPOKEN = 4


def place(room: Room) -> Line:
    title = room.terrain.title
    if room.side == "red":
        return _("{title} (red side, {square})", title=title, square=room.id)
    if room.side == "blue":
        return _("{title} (blue side, {square})", title=title, square=room.id)
    return _("{title} ({square})", title=title, square=room.id)


def place_on(chart: Ground, square: str) -> Line:
    room = chart.at.get(square)
    return place(room) if room else unseen(square)


def unseen(square: str) -> Line:
    return _("an unseen room ({square})", square=square)


def exit_name(exit: Exit) -> Line:
    heading = HEADINGS[exit.direction]
    match exit.way:
        case "up":
            return _("{heading} (a climb up)", heading=heading)
        case "down":
            return _("{heading} (a drop down)", heading=heading)
        case "door":
            return _("{heading} (one way)", heading=heading)
    return heading


def directions(way: Iterable[Exit]) -> Line:
    """`2 east, 1 north and on`: as much of a route as can be kept in mind."""
    runs = [(direction, len(list(run))) for direction, run in groupby(exit.direction for exit in way)]
    legs = [
        HEADINGS[direction] if steps == 1 else _("{n} {heading}", n=steps, heading=HEADINGS[direction])
        for direction, steps in runs[:LEGS_SPOKEN]
    ]
    route = Joined(tuple(legs), ", ")
    steps = sum(steps for _direction, steps in runs)
    if len(runs) > LEGS_SPOKEN:
        return _("{n} steps, beginning {route}", n=steps, route=route)
    return route if runs else _("no known way")


def order_name(order: Order, reader: Reader) -> Line:
    """The command for an order, with a name in place of a seat's number."""
    line = replace(order, target=0).line
    return Joined((line, reader.name(order.target))) if order.target else line


def marks_of(figure: Figure) -> list[Line]:
    """What shows on someone, besides their health."""
    marks: list[Line] = [STATES[state] for state in figure.states]
    if figure.casting:
        marks.append(_("casting {spell}", spell=SPELL_NAMES[figure.casting]))
    return [BEARING[figure.carrying], *marks] if figure.carrying else marks


def figure_line(figure: Figure, reader: Reader) -> Line:
    marks = [_("{n} percent health", n=figure.health), *marks_of(figure)]
    if figure.target == reader.seat:
        marks.append(_("fighting you"))
    elif figure.target:
        marks.append(_("fighting {name}", name=reader.name(figure.target)))
    name, details = reader.name(figure.seat), Joined(tuple(marks), ", ")
    if figure.foe:
        return Tint("R", _("Foe here: {name}, {details}.", name=name, details=details))
    return Tint("g", _("Ally here: {name}, {details}.", name=name, details=details))


def company(figures: Sequence[Figure], reader: Reader) -> Lines:
    """Who is in the room: foes first, and in one sentence the allies about whom there is nothing to say."""
    idle = [one for one in figures if not (one.foe or one.target or one.carrying)]
    summed = idle if len(idle) > 1 else []
    for figure in sorted(figures, key=lambda figure: not figure.foe):
        if figure not in summed:
            yield figure_line(figure, reader)
    if summed:
        yield Tint("g", _("Allies here: {names}.", names=listed([one.seat for one in summed], reader)))


def listed(seats: Iterable[int], reader: Reader) -> Series:
    return Series(tuple(reader.name(seat) for seat in seats))
