"""A fighter's answers to `look`, `where`, `map` and `status`."""

from collections.abc import Iterable, Sequence

from gamehall.kit.arena.bearings import nearest_shop
from gamehall.kit.arena.events import Arrived
from gamehall.kit.arena.ground import Room, route
from gamehall.kit.arena.model import DANGER, PRICES, REAGENTS, SECOND, flooded, seconds_until
from gamehall.kit.arena.sight import HasScene, Landmark, Scene, states
from gamehall.kit.arena.words.names import (
    BEARING,
    STATES,
    company,
    directions,
    exit_name,
    order_name,
    place,
    place_on,
)
from gamehall.kit.arena.words.sketch import sketch
from gamehall.kit.events import Event
from gamehall.kit.text import Line, Lines, Messages, Phrase, Voice
from gamehall.kit.words.phrases import Duration, Joined, Series, Tint
from gamehall.kit.words.reader import Reader

_ = Messages(__package__)


def exits_line(room: Room) -> Line:
    return _("Exits: {exits}.", exits=Joined(tuple(exit_name(exit) for exit in room.exits), ", "))


def wares(room: Room) -> Line:
    match room.terrain.sells:
        case "reagent":
            return _('For sale: "buy reagent", {n} tokens.', n=PRICES["reagent"])
        case "mount":
            return _('For sale: "buy mount", {n} tokens.', n=PRICES["mount"])
    return _("Nothing is sold in this room.")


def status(scene: Scene) -> Lines:
    me, whole = scene.fighter, scene.fighter.prime
    yield _(
        "Health {health} of {most_health}, mana {mana} of {most_mana}, stamina {stamina} of {most_stamina}. "
        "Reagents {reagents}, tokens {tokens}.",
        health=me.health,
        most_health=whole.health,
        mana=me.mana,
        most_mana=whole.mana,
        stamina=me.stamina,
        most_stamina=whole.stamina,
        reagents=me.reagents,
        tokens=me.tokens,
    )
    if marks := own_marks(scene):
        yield _("Right now: {marks}.", marks=Series(marks))
    if wait := until_bash(scene):
        yield _("You can bash again in {time}.", time=Duration(wait))


def until_bash(scene: Scene) -> int:
    return seconds_until(scene.fighter.next_bash, scene.tick)


def own_marks(scene: Scene) -> tuple[Line, ...]:
    me = scene.fighter
    marks = [BEARING[me.carrying]] if me.carrying else []
    marks += [STATES[state] for state in states(me, scene.tick)]
    return (*marks, _("on guard")) if me.guarding else tuple(marks)


class Gauges(Phrase, frozen=True):
    health: int
    mana: int
    stamina: int

    def say(self, voice: Voice) -> str:
        if voice.spoken:
            return _("Health {n},", n=self.health).say(voice)
        return _(
            "[{health}hp {mana}m {stamina}st]", health=self.health, mana=self.mana, stamina=self.stamina
        ).say(voice)


def prompt(view: HasScene) -> Line:
    if not view.fighting:
        return ""
    me = view.scene.fighter
    return Tint("R" if me.percent < DANGER else "g", Gauges(me.health, me.mana, me.stamina))


def vitals(view: HasScene) -> dict[str, int]:
    """For a MUD client's gauges."""
    if not view.fighting:
        return {}
    me, whole = view.scene.fighter, view.scene.fighter.prime
    return {
        "hp": me.health,
        "maxhp": whole.health,
        "mana": me.mana,
        "maxmana": whole.mana,
        "stamina": me.stamina,
        "maxstamina": whole.stamina,
    }


def intentions(scene: Scene, reader: Reader) -> Lines:
    me = scene.fighter
    if me.target:
        yield _("You are trading blows with {name}.", name=reader.name(me.target))
    if orders := [order_name(order, reader) for order in (me.doing, *me.orders) if order]:
        yield _("Your orders: {orders}.", orders=Series(tuple(orders)))
    if me.goal:
        yield _("You are on your way to {place}.", place=place_on(scene.chart, me.goal))
    if not (me.target or orders or me.goal):
        yield _("There are no turns here, and you have no orders waiting.")


def look(scene: Scene, reader: Reader, landmarks: Sequence[Landmark] = ()) -> Lines:
    room = scene.room
    yield Joined((Tint("W", _("{place}.", place=place(room))), room.terrain.description))
    if flooded(room, scene.tick):
        yield _("This room is under water.")
    if room.terrain.sells:
        yield wares(room)
    yield exits_line(room)
    yield from company(scene.figures, reader)
    if not reader.voice.spoken:
        yield from sketch(scene, reader, landmarks, whole=False)
    yield from status(scene)


def recap(scene: Scene, events: Iterable[Event], reader: Reader, landmarks: Sequence[Landmark] = ()) -> Lines:
    """The small map, each time a fighter comes to a halt somewhere new."""
    me, voice = scene.me, reader.voice
    if voice.spoken or voice.brief or me is None or me.goal or me.orders:
        return
    if any(isinstance(event, Arrived) for event in events):
        yield from sketch(scene, reader, landmarks, whole=False)


def where(scene: Scene, reader: Reader, landmarks: Sequence[Landmark] = ()) -> Lines:
    def locate(what: Line, room: str) -> Line:
        if scene.me is None:
            return _("{what}: {place}.", what=what, place=place_on(scene.chart, room))
        if room == scene.me.room:
            return _("{what}: here.", what=what)
        way = directions(route(scene.chart, scene.me.room, room, scene.going))
        return _("{what}: {place}. The way: {way}.", what=what, place=place_on(scene.chart, room), way=way)

    if scene.me:
        yield _("You are at {place}.", place=place(scene.room))
    yield from (locate(landmark.title, landmark.room) for landmark in landmarks)
    yield from company(scene.figures, reader)
    for seen in scene.sightings:
        name, ago = reader.name(seen.seat), (scene.tick - seen.tick) // SECOND
        if scene.is_foe(seen.seat):
            yield locate(
                _.plural("Foe {name}, {n} second ago", "Foe {name}, {n} seconds ago", n=ago, name=name),
                seen.room,
            )
        else:
            yield locate(
                _.plural("Ally {name}, {n} second ago", "Ally {name}, {n} seconds ago", n=ago, name=name),
                seen.room,
            )
    yield from (locate(_("A noise"), noise.room) for noise in scene.noises)
    if not (scene.figures or scene.sightings):
        yield _("You know of no other fighter's whereabouts.")
    if scene.me and scene.me.reagents < REAGENTS and (shop := nearest_shop(scene)):
        yield locate(_("Reagents"), shop)


def whole_map(scene: Scene, reader: Reader, landmarks: Sequence[Landmark] = ()) -> Lines:
    if reader.voice.spoken or not scene.chart.rooms:
        yield from where(scene, reader, landmarks)
        return
    yield from sketch(scene, reader, landmarks, whole=True)
    glyphs = {room.terrain.glyph: room.terrain.title for room in reversed(scene.chart.rooms)}
    key: list[tuple[str, Line]] = [
        ("@", _("you")),
        ("!", _("foe")),
        ("&", _("ally")),
        ("?", _("not seen yet")),
    ]
    key += [(landmark.letter, landmark.title) for landmark in landmarks if landmark.letter]
    key += [(glyph, title) for glyph, title in sorted(glyphs.items()) if glyph not in ".ot"]
    yield Joined(tuple(Joined(entry) for entry in key), ", ")
