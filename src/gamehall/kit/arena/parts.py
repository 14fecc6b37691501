"""An arena in the browser: a plan that seldom changes, the marks that move on it, and the controls."""

from cmath import rect, tau
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache

from msgspec import Struct

from gamehall.kit.arena.combat.orders import hindrance, objection
from gamehall.kit.arena.ground import COMPASS, Exit, Ground, Room, position, route
from gamehall.kit.arena.model import MEMORY, SPELLS, Order, flooded
from gamehall.kit.arena.sight import Scene, flaring, fresh_wound
from gamehall.kit.arena.words import survey
from gamehall.kit.arena.words.cues import Cue
from gamehall.kit.arena.words.names import SPELL_NAMES, marks_of, place
from gamehall.kit.drawing import Drawing, Part
from gamehall.kit.text import Line, Messages
from gamehall.kit.words.reader import Reader

_ = Messages(__package__)
draw = Drawing(__package__)

STYLE = draw.asset("table.css")
CELL = 60
HUDDLE = 19
"""How far from the middle of a room those who share it are drawn."""
FADES = 4


class Key(Struct, frozen=True):
    """A button, and the key that presses it."""

    line: str
    label: Line
    key: str
    enabled: bool = False
    note: Line = ""
    pressed: bool | None = None


class Token(Struct, frozen=True):
    seat: int
    x: int
    y: int
    role: str
    """`me`, `foe` or `ally`."""
    team: str
    name: Line
    age: int = 0
    """0 for someone in sight, and up to `FADES` for an old sighting."""
    carrying: str = ""
    wound: int = 0


class Plan(Struct, frozen=True, cache_hash=True):
    name: str
    width: int
    height: int
    rooms: tuple[tuple[Room, int, int, Line], ...]
    links: tuple[tuple[int, int, int, int, str], ...]
    unseen: tuple[tuple[str, int, int], ...]


def centre(room: str) -> tuple[int, int]:
    x, y = position(room)
    return x * CELL + CELL // 2, y * CELL + CELL // 2


def key(scene: Scene, order: Order, label: Line, shortcut: str, note: Line = "") -> Key:
    return Key(order.line, label, shortcut, not hindrance(scene, order), note)


def go_key(scene: Scene, line: str, square: str | None, label: Line, shortcut: str) -> Key:
    return Key(line, label, shortcut, square is not None and not hindrance(scene, Order("go", square)))


def _link(chart: Ground, room: Room, exit: Exit) -> str:
    beyond = chart.at.get(exit.to)
    if exit.way == "walk" and beyond and (room.terrain.water or beyond.terrain.water):
        moat = all(one.terrain.water or one.kind == "bridge" for one in (room, beyond))
        return "water" if moat else "walk"
    return exit.way


@lru_cache(maxsize=128)
def plan(chart: Ground) -> Part:
    rooms = tuple((room, *centre(room.id), place(room)) for room in chart.rooms)
    links = tuple(
        (*centre(room.id), *centre(exit.to), _link(chart, room, exit))
        for room in chart.rooms
        for exit in room.exits
        if exit.way in ("door", "up") or exit.to not in chart.at or (exit.way != "down" and room.id < exit.to)
    )
    unseen = tuple((name, *centre(name)) for name in chart.entries if name not in chart.at)
    return draw("plan", "plan", Plan(chart.name, chart.width, chart.height, rooms, links, unseen), CELL)


def _tokens(scene: Scene, reader: Reader) -> Iterator[Token]:
    if (me := scene.me) is None:
        return
    standing = [(me.seat, me.room, 0, me.carrying, fresh_wound(me, scene.tick))]
    standing += [(figure.seat, me.room, 0, figure.carrying, figure.wound) for figure in scene.figures]
    standing += [
        (seen.seat, seen.room, 1 + FADES * (scene.tick - seen.tick) // MEMORY, "", 0)
        for seen in scene.sightings
    ]
    crowds, placed = Counter(one[1] for one in standing), Counter[str]()
    for seat, room, age, carrying, wound in standing:
        (x, y), offset = centre(room), rect(-HUDDLE * (crowds[room] > 1), tau * placed[room] / crowds[room])
        x, y = x + round(offset.real), y + round(offset.imag)
        placed[room] += 1
        role = "me" if seat == me.seat else "foe" if scene.is_foe(seat) else "ally"
        entrant = scene.entrant(seat)
        yield Token(
            seat, x, y, role, entrant.team if entrant else "", reader.name(seat), age, carrying, wound
        )


def board(scene: Scene, reader: Reader, flags: Sequence[tuple[str, str, bool]] = ()) -> Iterator[Part]:
    """The map. Each of `flags` is a colour, a square, and whether it is only said to be there."""
    chart, me, tick = scene.chart, scene.me, scene.tick
    yield plan(chart)
    perils = tuple(
        (*centre(room.id), "flood" if room.terrain.floods_at else "flame")
        for room in (chart.rooms if chart.perils else ())
        if flooded(room, tick) or flaring(room, tick)
    )
    way = (
        [me.room, *[exit.to for exit in route(chart, me.room, me.goal, scene.going)]]
        if me and me.goal
        else []
    )
    yield draw(
        "marks",
        "marks",
        chart.width * CELL,
        chart.height * CELL,
        perils,
        tuple(map(centre, way)),
        tuple((noise.room, *centre(noise.room)) for noise in scene.noises),
        tuple((colour, *centre(room), said) for colour, room, said in flags),
        tuple(sorted(_tokens(scene, reader), key=lambda token: (token.role == "me", token.seat))),
    )


def controls(scene: Scene, reader: Reader, cue: Cue, extras: Sequence[Key]) -> Iterator[Part]:
    me, room, whole = scene.fighter, scene.room, scene.fighter.prime
    bars = ((me.health, whole.health), (me.mana, whole.mana), (me.stamina, whole.stamina))
    yield draw("cue", "cue", cue.text)
    yield draw("vitals", "vitals", *bars, me.reagents, me.tokens, survey.own_marks(scene))
    people = tuple(
        (figure, reader.name(figure.seat), tuple(marks_of(figure)), figure.seat == me.target)
        for figure in sorted(scene.figures, key=lambda figure: not figure.foe)
    )
    yield draw("here", "here", place(room), room.terrain.description, people)
    ways = frozenset(way for way in (*COMPASS, "portal") if not objection(scene, Order("step", way)))
    yield draw("pad", "pad", ways, bool(me.target))
    yield draw("keys", "keys", (*_fighting_keys(scene), *_spell_keys(scene), *extras), cue.line)


def _fighting_keys(scene: Scene) -> Iterator[Key]:
    me, wait = scene.fighter, survey.until_bash(scene)
    yield key(scene, Order("attack"), _("Attack"), "a")
    yield key(scene, Order("bash"), _("Bash"), "b", _("{n} s", n=wait) if wait else "")
    yield key(scene, Order("flee"), _("Flee"), "f")
    yield Key("guard off" if me.guarding else "guard on", _("Guard"), "g", True, pressed=me.guarding)
    yield key(scene, Order("scan"), _("Scan"), "s")
    yield key(scene, Order("search"), _("Search"), "x")
    yield key(scene, Order("hide"), _("Hide"), "h")
    if "rest" not in scene.banned:
        yield key(scene, Order("rest"), _("Rest"), "r")
    if ware := scene.room.terrain.sells:
        yield key(scene, Order("buy", ware), _("Buy mount") if ware == "mount" else _("Buy reagent"), "y")
    else:
        yield Key("go shop", _("To the shop"), "y", bool(scene.chart.shops) and not me.target)
    yield Key("stop", _("Stop"), "q", bool(me.orders or me.goal))
    yield Key("where", _("Where"), "w", True)


def _spell_keys(scene: Scene) -> Iterator[Key]:
    for number, (name, spell) in enumerate(SPELLS.items(), 1):
        if name not in scene.banned:
            yield key(scene, Order("cast", name), SPELL_NAMES[name], str(number), _("{n} mana", n=spell.mana))
