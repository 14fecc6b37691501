"""What one fighter can see, hear and remember. Nothing else of a fight reaches them."""

from typing import Protocol

from msgspec import Struct

from gamehall.kit.arena.ground import Going, Ground, Room, chart
from gamehall.kit.arena.model import (
    AIM,
    ECHO,
    MEMORY,
    SECOND,
    VENT_WARNING,
    Fight,
    Fighter,
    Noise,
    Sighting,
    flooded,
    until_flame,
)
from gamehall.kit.text import Line


class Entrant(Struct, frozen=True):
    """What everybody knows of a fighter."""

    seat: int
    name: str
    level: int
    team: str
    kills: int
    deaths: int


class Figure(Struct, frozen=True, omit_defaults=True):
    """Someone in the same room, as they look."""

    seat: int
    foe: bool
    health: int
    """In percent."""
    target: int = 0
    casting: str = ""
    carrying: str = ""
    states: tuple[str, ...] = ()
    wound: int = 0
    """The damage that they have only just taken."""


class Scene(Struct, frozen=True):
    """A watcher has no `me`, and sees no more than the public does."""

    tick: int
    chart: Ground
    roster: tuple[Entrant, ...]
    banned: tuple[str, ...] = ()
    me: Fighter | None = None
    figures: tuple[Figure, ...] = ()

    @property
    def fighter(self) -> Fighter:
        assert self.me
        return self.me

    @property
    def room(self) -> Room:
        return self.chart.at[self.fighter.room]

    @property
    def going(self) -> Going:
        return Going(bool(self.fighter.carrying))

    @property
    def foes(self) -> list[Figure]:
        return [figure for figure in self.figures if figure.foe]

    @property
    def sightings(self) -> list[Sighting]:
        """Where those who are out of sight were last known to be, the latest first."""
        here = {figure.seat for figure in self.figures}
        remembered = self.me.sightings if self.me else ()
        return [seen for seen in remembered if self.tick - seen.tick < MEMORY and seen.seat not in here]

    @property
    def noises(self) -> list[Noise]:
        return [noise for noise in (self.me.noises if self.me else ()) if self.tick - noise.tick < ECHO]

    def entrant(self, seat: int) -> Entrant | None:
        return next((entrant for entrant in self.roster if entrant.seat == seat), None)

    def is_foe(self, seat: int) -> bool:
        me, other = self.fighter, self.entrant(seat)
        return other is not None and seat != me.seat and (not me.team or other.team != me.team)

    def in_range(self) -> list[int]:
        """The foes that a spell can be aimed at: those here, then those just seen next door."""
        doors = {exit.to for exit in self.room.exits if exit.way != "portal"}
        return [foe.seat for foe in self.foes] + [
            seen.seat
            for seen in self.sightings
            if seen.room in doors and self.tick - seen.tick <= AIM and self.is_foe(seen.seat)
        ]


class Landmark(Struct, frozen=True):
    """Something that a game puts on the map, such as a flag."""

    word: str
    """What `go` calls it."""
    title: Line
    room: str
    letter: str = ""
    """Its mark in text, if it has one of its own."""


class HasScene(Protocol):
    """The view of any arena game."""

    @property
    def scene(self) -> Scene: ...

    @property
    def fighting(self) -> bool:
        """The viewer is in the arena, and the fight is on."""


def flaring(room: Room, tick: int) -> bool:
    return room.terrain.peril == "vent" and until_flame(room.id, tick) <= VENT_WARNING


def in_peril(scene: Scene) -> bool:
    return flaring(scene.room, scene.tick) or flooded(scene.room, scene.tick)


def fresh_wound(fighter: Fighter, tick: int) -> int:
    return fighter.wound if tick - fighter.wounded < SECOND else 0


def in_the_dark(viewer: Fighter, room: Room, tick: int) -> bool:
    return room.terrain.peril == "darkness" and viewer.lit <= tick


def visible(viewer: Fighter, other: Fighter, room: Room, tick: int) -> bool:
    """Whether `viewer`, looking into the `room` where `other` stands, makes them out."""
    if not viewer.opposes(other) or viewer.target == other.seat or other.target == viewer.seat:
        return True
    return other.stance != "hidden" and not in_the_dark(viewer, room, tick)


def states(fighter: Fighter, tick: int) -> tuple[str, ...]:
    """What shows on a fighter."""
    shown = {
        "held": fighter.held > tick,
        "stunned": fighter.stunned > tick,
        "snared": fighter.snared > tick,
        "warded": fighter.warded > tick and fighter.ward > 0,
        "riding": fighter.mount == "ridden",
        "climbing": fighter.doing is not None and fighter.doing.verb == "step",
        fighter.stance: bool(fighter.stance),
    }
    return tuple(state for state, showing in shown.items() if showing)


def figures(fight: Fight, me: Fighter) -> tuple[Figure, ...]:
    room, tick = fight.ground.at[me.room], fight.tick
    return tuple(
        Figure(
            other.seat,
            me.opposes(other),
            other.percent,
            other.target,
            other.doing.what if other.doing and other.doing.verb == "cast" else "",
            other.carrying,
            states(other, tick),
            fresh_wound(other, tick),
        )
        for other in fight.fighters.values()
        if other.room == me.room and other.seat != me.seat and visible(me, other, room, tick)
    )


def scene(fight: Fight, seat: int | None) -> Scene:
    ground, me = fight.ground, fight.fighters.get(seat or 0)
    known = ground if ground.charted else chart(ground, frozenset(me.known if me else ()))
    roster = tuple(
        [
            Entrant(one.seat, one.name, one.level, one.team, one.kills, one.deaths)
            for one in fight.fighters.values()
        ]
    )
    return Scene(fight.tick, known, roster, fight.banned, me, figures(fight, me) if me else ())
