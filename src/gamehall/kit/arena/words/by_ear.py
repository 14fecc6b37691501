"""A fight for those who listen. It goes on while they do, so its commonest news takes the fewest words."""

from gamehall.kit.arena.events import (
    Arrived,
    Bashed,
    Called,
    Came,
    Casting,
    Did,
    Enchanted,
    Heard,
    Ordered,
    SetOff,
    Slain,
    Tally,
    Underway,
    Went,
)
from gamehall.kit.arena.ground import Room
from gamehall.kit.arena.sight import Figure
from gamehall.kit.arena.words.names import FROM, HEADINGS, SPELL_NAMES, listed, marks_of, unseen
from gamehall.kit.arena.words.survey import exits_line
from gamehall.kit.events import Event
from gamehall.kit.text import Line, Lines, Messages
from gamehall.kit.words.phrases import Joined
from gamehall.kit.words.reader import Reader

_ = Messages(__package__)


def shortly(event: Event, reader: Reader) -> list[Line] | None:
    """None for an event whose usual words are short enough."""
    me, name = reader.seat, reader.name
    match event:
        case Came(routine=True) | Went(routine=True) | Casting(routine=True) | Enchanted(routine=True):
            return []
        case Arrived(passing=True, flooded=False) if not any(one.foe for one in event.figures):
            return []  # A room a second is more than anyone can listen to.
        case Arrived(how="step" | "flee", flooded=False):
            return [*_arrival(event, reader)]
        case Ordered(waits=False):
            return [_("OK.")]
        case SetOff(square, room, steps):
            goal = room_in_short(room) if room else unseen(square)
            return [_.plural("To {place}: {n} step.", "To {place}: {n} steps.", n=steps, place=goal)]
        case Underway(steps, winded=False):
            return [_.plural("{n} step left.", "{n} steps left.", n=steps)]
        case Came(seat, direction, "") if direction:
            return [_("{name} {source}.", name=name(seat), source=FROM[direction])]
        case Went(seat, direction, fled) if direction not in ("", "portal"):
            way = HEADINGS[direction]
            return [
                _("{name} flees {heading}.", name=name(seat), heading=way)
                if fled
                else _("{name} goes {heading}.", name=name(seat), heading=way)
            ]
        case Heard(kind, direction) if direction:
            way = HEADINGS[direction]
            noises = {
                "steps": _("Footsteps {heading}.", heading=way),
                "chanting": _("A spell at you, {heading}!", heading=way),
            }
            return [noises.get(kind) or _("Fighting {heading}.", heading=way)]
        case Called(seat, room, foes) if foes and seat != me:
            seen = listed(foes, reader)
            return [_("{name} sees {foes}: {place}.", name=name(seat), foes=seen, place=room_in_short(room))]
    return _of_a_fight(event, reader)


def _of_a_fight(event: Event, reader: Reader) -> list[Line] | None:
    me, name = reader.seat, reader.name
    match event:
        case Tally():
            return [_tally(event, reader)]
        case Did(seat, "stumble") if seat == me:
            return [_("No escape.")]
        case Bashed(seat, landed=False) if seat == me:
            return [_("Your bash fails.")]
        case Bashed(seat, target, landed) if target == me:
            return [_("{name} stuns you.", name=name(seat)) if landed else _("You withstand a bash.")]
        case Casting(seat, spell) if seat != me:
            return [_("{name} casts {spell}.", name=name(seat), spell=SPELL_NAMES[spell])]
        case Slain(seat, killer) if killer and me not in (seat, killer):
            return [_("{killer} slays {name}.", killer=name(killer), name=name(seat))]
    return None


def room_in_short(room: Room) -> Line:
    title = room.terrain.title
    if room.side == "red":
        return _("{title}, red {square}", title=title, square=room.id)
    if room.side == "blue":
        return _("{title}, blue {square}", title=title, square=room.id)
    return Joined((title, room.id), ", ")


def _arrival(event: Arrived, reader: Reader) -> Lines:
    """Whoever lets `go` find the way has no use for the exits."""
    here = room_in_short(event.room)
    said = _("You flee: {place}.", place=here) if event.how == "flee" else _("{place}.", place=here)
    yield said if event.led else Joined((said, exits_line(event.room)))
    yield from (_foe(figure, reader) for figure in event.figures if figure.foe)
    if allies := [figure.seat for figure in event.figures if not figure.foe]:
        yield _("With you: {names}.", names=listed(allies, reader))


def _foe(figure: Figure, reader: Reader) -> Line:
    health = [_("{n} percent", n=figure.health)] * (figure.health < 100)
    return _("Foe {details}.", details=Joined((reader.name(figure.seat), *health, *marks_of(figure)), ", "))


def _tally(tally: Tally, reader: Reader) -> Line:
    dealt, taken, health = tally.dealt, tally.taken, tally.health
    if dealt and taken:
        own = _("You dealt {dealt}, took {taken}; health {n}.", dealt=dealt, taken=taken, n=health)
    elif taken:
        own = _("You took {taken}; health {n}.", taken=taken, n=health)
    else:
        own = _("You dealt {dealt}.", dealt=dealt)
    if tally.foe is None or not dealt:
        return own
    return Joined((own, _("{name} {n} percent.", name=reader.name(tally.foe.seat), n=tally.foe.health)))
