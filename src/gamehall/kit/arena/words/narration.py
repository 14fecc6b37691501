"""A fight's events in sentences."""

from gamehall.kit.arena.combat.orders import HINDRANCES
from gamehall.kit.arena.events import (
    Arrived,
    Bashed,
    Blow,
    Called,
    Came,
    Casting,
    Did,
    Enchanted,
    Engaged,
    Found,
    Heard,
    Hindered,
    Hurt,
    Omen,
    Ordered,
    Scanned,
    Sensed,
    SetOff,
    Slain,
    Underway,
    Went,
)
from gamehall.kit.arena.words import by_ear
from gamehall.kit.arena.words.names import (
    BEARING,
    FROM,
    HEADINGS,
    SPELL_NAMES,
    TOWARD,
    company,
    listed,
    order_name,
    place,
    unseen,
)
from gamehall.kit.arena.words.survey import exits_line
from gamehall.kit.events import Event
from gamehall.kit.text import Line, Lines, Messages, Text
from gamehall.kit.words.phrases import Joined, Percent, Series, Tint
from gamehall.kit.words.reader import Reader

_ = Messages(__package__)

OWN_DEEDS = {
    "stop": _("You drop your waiting orders."),
    "guard": _("You are on guard, and will attack any foe you meet."),
    "ease": _("You are off guard."),
    "climb": _("You begin to climb."),
    "stumble": _("You try to flee, but cannot get away."),
    "interrupted": _("Your spell is broken."),
    "fizzle": _("Your spell finds nobody."),
    "hide": _("You are hidden."),
    "noticed": _("A foe has seen you, so you cannot hide."),
    "search": _("You search, and find nobody."),
    "rest": _("You sit down to rest."),
    "reagent": _("You buy a reagent."),
    "mount": _("You buy a mount, and swing into the saddle."),
    "ride": _("You swing into the saddle."),
    "dismount": _("You dismount, and lead your mount."),
    "poised": _("You can bash again."),
    "freed": _("You are free to go."),
}
ARRIVALS = {
    "flee": _("You flee."),
    "blink": _("You blink away."),
    "teleporter": _("The runes flare, and throw you across the arena."),
}
OMENS = {
    "hiss": _("The vent hisses."),
    "rising": _("The water is rising."),
    "falling": _("The water is falling."),
}


def tell(event: Event, reader: Reader) -> Lines:
    me = reader.seat
    terse = reader.voice.spoken or reader.voice.brief
    if terse and (short := by_ear.shortly(event, reader)) is not None:
        yield from short
        return
    match event:
        case Underway(steps, winded=True):
            yield _.plural(
                "You catch your breath; {n} step left.", "You catch your breath; {n} steps left.", n=steps
            )
        case Ordered(order):
            yield _("Next: {order}.", order=order_name(order, reader))
        case SetOff(square, room, steps):
            goal = place(room) if room else unseen(square)
            yield _.plural(
                "You set off for {place}, {n} step away.",
                "You set off for {place}, {n} steps away.",
                n=steps,
                place=goal,
            )
        case Hindered(why):
            yield HINDRANCES[why]
        case Arrived():
            yield from _arrival(event, reader)
        case Came(seat, direction, carrying):
            name, source = reader.name(seat), FROM[direction]
            if carrying:
                yield _(
                    "{name} comes {source}, {bearing}.", name=name, source=source, bearing=BEARING[carrying]
                )
            else:
                yield _("{name} comes {source}.", name=name, source=source)
        case Went(seat, ""):
            yield _("{name} vanishes.", name=reader.name(seat))
        case Went(seat, direction, True):
            yield _("{name} flees {way}.", name=reader.name(seat), way=TOWARD[direction])
        case Went(seat, direction):
            yield _("{name} leaves {way}.", name=reader.name(seat), way=TOWARD[direction])
        case Heard(direction=""):
            yield _("You hear someone in this very room.")
        case Heard("chanting", direction):
            yield Tint("M", _("You hear a spell being chanted {source}.", source=FROM[direction]))
        case Heard("steps", direction):
            yield _("You hear footsteps {source}.", source=FROM[direction])
        case Heard(direction=direction):
            yield _("You hear fighting {source}.", source=FROM[direction])
        case Did(seat, deed) if seat == me:
            yield OWN_DEEDS[deed]
        case Did(seat, deed):
            yield _others_deed(deed, reader.name(seat))
        case Scanned():
            yield from _scan(event, reader)
        case Sensed(()):
            yield _("Light spills from your hand. You sense no foe nearby.")
        case Sensed(foes):
            found = tuple(_("{name} at {square}", name=reader.name(seat), square=room) for seat, room in foes)
            yield _("Light spills from your hand. You sense {foes}.", foes=Series(found))
        case Found(seat):
            yield _("You have been found.") if seat == me else _("{name} is found.", name=reader.name(seat))
        case Called(seat) if seat == me:
            yield _("You call to your team.")
        case Called(seat, room, foes):
            name = reader.name(seat)
            if foes:
                names = listed(foes, reader)
                yield Tint(
                    "C",
                    _("{name} calls from {place}: {foes} here!", name=name, place=place(room), foes=names),
                )
            else:
                yield Tint("c", _("{name} calls from {place}: all clear.", name=name, place=place(room)))
        case Omen(sign):
            yield Tint("Y", OMENS[sign])
        case Blow() if not terse:
            yield from _blow(event, reader)
        case _:
            yield from _violence(event, reader, terse)


def _arrival(event: Arrived, reader: Reader) -> Lines:
    room = event.room
    if event.how in ARRIVALS:
        yield ARRIVALS[event.how]
    yield Joined((Tint("W", _("{place}.", place=place(room))), exits_line(room)))
    if event.flooded:
        yield Tint("Y", _("This room is under water."))
    yield from company(event.figures, reader)


def _others_deed(deed: str, name: Line) -> Line:
    return {
        "climb": _("{name} begins to climb.", name=name),
        "stumble": _("{name} tries to flee, but cannot get away.", name=name),
        "interrupted": _("The spell of {name} is broken.", name=name),
        "rest": _("{name} sits down to rest.", name=name),
    }[deed]


def _scan(event: Scanned, reader: Reader) -> Lines:
    for glimpse in event.glimpses:
        heading: Line = HEADINGS[glimpse.direction]
        if glimpse.steps > 1:
            heading = _("{n} {heading}", n=glimpse.steps, heading=heading)
        if glimpse.seats:
            names = listed(glimpse.seats, reader)
            yield Tint(
                "Y",
                _(
                    "Looking {heading}: {place}, with {names}.",
                    heading=heading,
                    place=place(glimpse.room),
                    names=names,
                ),
            )
        elif glimpse.steps == 1:
            yield _("Looking {heading}: {place}.", heading=heading, place=place(glimpse.room))
    if not any(glimpse.seats for glimpse in event.glimpses):
        yield _("You see nobody there.")


def _blow(blow: Blow, reader: Reader) -> Lines:
    name, target, damage = reader.name(blow.seat), reader.name(blow.target), blow.damage
    left = Percent(blow.health / 100, 0)
    if blow.surprise and reader.seat in (blow.seat, blow.target):
        yield _("A surprise blow!")
    if blow.seat == reader.seat:
        if damage is None:
            yield _("You miss {name}.", name=target)
        else:
            yield Tint("g", _("You hit {name} for {n} ({left} left).", name=target, n=damage, left=left))
    elif blow.target == reader.seat:
        if damage is None:
            yield _("{name} misses you.", name=name)
        else:
            yield Tint("r", _("{name} hits you for {n} ({left} left).", name=name, n=damage, left=left))


def _violence(event: Event, reader: Reader, terse: bool) -> Lines:
    me, name = reader.seat, reader.name
    match event:
        case Engaged(seat, target) if seat == me:
            yield _("You attack {name}.", name=name(target))
        case Engaged(seat, target) if target == me:
            yield Tint("R", _("{name} attacks you!", name=name(seat)))
        case Engaged(seat, target) if not terse:
            yield _("{name} attacks {target}.", name=name(seat), target=name(target))
        case Bashed(seat, target, True) if seat == me:
            yield _("Your bash stuns {name}.", name=name(target))
        case Bashed(seat, target, False) if seat == me:
            yield _("{name} stands firm against your bash.", name=name(target))
        case Bashed(seat, target, True) if target == me:
            yield Tint("R", _("{name} bashes you, and you are stunned.", name=name(seat)))
        case Bashed(seat, target, False) if target == me:
            yield _("{name} bashes you, but you stand firm.", name=name(seat))
        case Bashed(seat, target, True) if not terse:
            yield _("{name} stuns {target} with a bash.", name=name(seat), target=name(target))
        case Casting(seat, spell) if seat != me:
            yield Tint("M", _("{name} begins to cast {spell}.", name=name(seat), spell=SPELL_NAMES[spell]))
        case Casting(spell=spell) if not terse:
            yield _("You begin to cast {spell}.", spell=SPELL_NAMES[spell])
        case Enchanted(seat, "bolt", amount, source) if seat == me and source:
            yield Tint("R", _("A bolt {source} strikes you for {n}.", source=FROM[source], n=amount))
        case Enchanted(seat, spell, amount) if seat == me:
            yield {
                "bolt": Tint("R", _("A bolt strikes you for {n}.", n=amount)),
                "heal": _("You are healed by {n}.", n=amount),
                "ward": _("A ward surrounds you."),
                "snare": Tint("R", _("Roots snare your feet.")),
                "shrug": _("You shrug off a snare."),
            }[spell]
        case Enchanted(seat, spell, amount):
            yield {
                "bolt": _("A bolt strikes {name} for {n}.", name=name(seat), n=amount),
                "heal": _("{name} is healed.", name=name(seat)),
                "ward": _("A ward surrounds {name}.", name=name(seat)),
                "snare": _("Roots snare {name}.", name=name(seat)),
                "shrug": _("{name} shrugs off the snare.", name=name(seat)),
            }[spell]
        case Hurt(seat, peril, damage) if seat == me:
            harms = {
                "pit": _("You fall into the pit, for {n}, and scramble out.", n=damage),
                "vent": _("Flame bursts from the vent, and burns you for {n}.", n=damage),
                "flood": _("The flood drags you under, for {n}.", n=damage),
            }
            yield Tint("R", harms[peril])
        case Hurt(seat, "pit"):
            yield _("{name} falls into the pit.", name=name(seat))
        case Hurt(seat, "vent"):
            yield _("Flame bursts over {name}.", name=name(seat))
        case Slain(seat, killer):
            yield _death(seat, killer, reader)


def _death(seat: int, killer: int, reader: Reader) -> Line:
    if seat == reader.seat:
        return Tint(
            "R", _("{name} has slain you.", name=reader.name(killer)) if killer else _("You have perished.")
        )
    if killer == reader.seat:
        return Tint("G", _("You have slain {name}.", name=reader.name(seat)))
    return obituary(reader.name(seat), reader.name(killer) if killer else "")


def obituary(name: Line, killer: Line) -> Text:
    if killer:
        return _("{killer} has slain {name}.", killer=killer, name=name)
    return _("{name} has perished.", name=name)
