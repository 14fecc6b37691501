"""The working copy of a fight during one step, and who is told of what happens to it."""

from collections.abc import Iterable
from typing import Any

from msgspec.structs import replace

from gamehall.kit.arena.combat.orders import MOVES
from gamehall.kit.arena.events import Arrived, Came, Casting, Enchanted, Engaged, Heard, Went
from gamehall.kit.arena.ground import OPPOSITE, Room, around
from gamehall.kit.arena.model import (
    EARSHOT,
    ECHO,
    MEMORY,
    SECOND,
    Fight,
    Fighter,
    Noise,
    Order,
    Sighting,
    flooded,
)
from gamehall.kit.arena.sight import figures, visible
from gamehall.kit.events import Event, Out


class FightDraft:
    """Changes a copy: the fight that it was made from stays as it was, and `fight` is the new one."""

    def __init__(self, fight: Fight, ticks: int = 0) -> None:
        self.ground = fight.ground
        self.tick = fight.tick + ticks
        self.fighters = dict(fight.fighters)
        self.fight = Fight(fight.ground, self.fighters, self.tick, fight.banned)
        self.out: Out = []
        self.deeds: list[tuple[int, Order]] = []
        """Orders whose turn has come, and which only the game knows how to obey."""
        self.slain: list[tuple[int, int]] = []
        """Each with their killer, or 0. They lie where they fell until the game does something about it."""
        self.ambushers: set[int] = set()

    def __getitem__(self, seat: int) -> Fighter:
        return self.fighters[seat]

    def change(self, seat: int, /, **fields: Any) -> None:
        self.fighters[seat] = replace(self.fighters[seat], **fields)

    def room(self, seat: int) -> Room:
        return self.ground.at[self[seat].room]

    def within(self, room: str) -> list[Fighter]:
        return [fighter for fighter in self.fighters.values() if fighter.room == room]

    def seen_by(self, seat: int, room: Room) -> list[Fighter]:
        """The others whom a fighter makes out in a room."""
        me = self[seat]
        return [one for one in self.within(room.id) if one is not me and visible(me, one, room, self.tick)]

    def witnesses(self, seat: int) -> list[int]:
        """Those who can see a fighter, that fighter included."""
        actor, room = self[seat], self.room(seat)
        return [one.seat for one in self.within(room.id) if visible(one, actor, room, self.tick)]

    def tell(self, seats: Iterable[int], event: Event) -> None:
        if only := tuple(sorted(set(seats))):
            self.out.append(replace(event, only=only))

    def show(self, seat: int, event: Event) -> None:
        self.tell(self.witnesses(seat), event)

    def show_with_concern(self, seat: int, event: Casting | Enchanted, concerned: Iterable[int]) -> None:
        """To the other witnesses it is routine."""
        told = set(concerned)
        self.tell(told, event)
        self.tell(set(self.witnesses(seat)) - told, replace(event, routine=True))

    def with_foes(self, seat: int) -> list[int]:
        """A fighter, and the foes who can see them."""
        return [other for other in self.witnesses(seat) if other == seat or self[other].opposes(self[seat])]

    def note(self, seat: int, others: Iterable[Fighter], cleared: Iterable[str] = ()) -> None:
        """A fighter learns where `others` are, and that nobody else shows in the `cleared` rooms."""
        fresh = [Sighting(other.seat, other.room, self.tick) for other in others if other.seat != seat]
        named, empty = {seen.seat for seen in fresh}, set(cleared)
        kept = [
            seen
            for seen in self[seat].sightings
            if seen.seat not in named and seen.room not in empty and self.tick - seen.tick < MEMORY
        ]
        self.change(seat, sightings=(*fresh, *kept))

    def learn(self, seat: int, rooms: Iterable[str]) -> None:
        self.change(seat, known=self[seat].known | dict.fromkeys(rooms, self.tick))

    def sound(self, seat: int, kind: str, knowing: Iterable[int] = ()) -> None:
        """Let foes in earshot hear a fighter whom they cannot see. A noise that goes on is told once."""
        actor, aware = self[seat], {*knowing, *self.witnesses(seat)}
        reach = around(self.ground, actor.room, EARSHOT)
        for hearer in list(self.fighters.values()):
            if hearer.room not in reach or hearer.seat in aware or not hearer.opposes(actor):
                continue
            direction = reach[hearer.room][1]
            exit = self.ground.at[hearer.room].exit(direction)
            noise = Noise(exit.to if exit else hearer.room, kind, self.tick)
            recent = [old for old in hearer.noises if self.tick - old.tick < ECHO]
            others = [old for old in recent if old.room != noise.room]
            self.change(hearer.seat, noises=(noise, *others))
            if len(others) == len(recent) and not hearer.target:
                self.tell([hearer.seat], Heard(kind, direction))

    def move(self, seat: int, to: str, how: str, direction: str = "") -> None:
        left, room = self.room(seat), self.ground.at[to]
        behind = self.seen_by(seat, left)
        watching = [other for other in self.witnesses(seat) if other != seat]
        self._tell_of(seat, Went(seat, direction, how == "flee"))
        self.change(seat, room=to, stance="", target=0, noises=())
        self.untangle()
        for other in watching:
            if direction:
                self.note(other, [self[seat]])
            else:
                self._forget(other, seat)
        self.note(seat, behind, cleared=[room.id])
        self._arrive(seat, how, OPPOSITE.get(direction, ""))
        if direction:
            self.sound(seat, "steps", watching)

    def _arrive(self, seat: int, how: str, source: str = "") -> None:
        room = self.room(seat)
        self.learn(seat, [room.id])
        seen, passing = figures(self.fight, self[seat]), self[seat].goal not in ("", room.id)
        self.tell([seat], Arrived(room, seen, how, flooded(room, self.tick), passing, bool(self[seat].goal)))
        self._tell_of(seat, Came(seat, source, self[seat].carrying))

    def _tell_of(self, seat: int, event: Came | Went) -> None:
        mover, others = self[seat], set(self.witnesses(seat)) - {seat}
        concerned = {other for other in others if mover.carrying or self[other].opposes(mover)}
        self.tell(concerned, event)
        self.tell(others - concerned, replace(event, routine=True))

    def admit(self, *newcomers: Fighter) -> None:
        """Put fighters into the arena, each in place of whoever had their seat."""
        for fighter in newcomers:
            self.fighters[fighter.seat] = replace(fighter, entered=self.tick)
            self._lose_track(fighter.seat)
        for fighter in newcomers:
            told = len(self.out)
            self._arrive(fighter.seat, "placed")
            if len(newcomers) > 1:
                del self.out[told + 1 :]  # Those who start together have seen each other already.

    def remove(self, seat: int) -> None:
        self._tell_of(seat, Went(seat, ""))
        del self.fighters[seat]
        self._lose_track(seat)

    def _lose_track(self, seat: int) -> None:
        for other in list(self.fighters.values()):
            self._forget(other.seat, seat)
            if other.hurt_by == seat:
                self.change(other.seat, hurt_by=0)
        self.untangle()

    def _forget(self, seat: int, other: int) -> None:
        self.change(seat, sightings=tuple(seen for seen in self[seat].sightings if seen.seat != other))

    def engage(self, seat: int, target: int) -> None:
        if self[seat].target == target:
            return
        if self[seat].stance == "hidden":
            self.ambushers.add(seat)
        self._draw_in(seat, target)
        self.change(seat, stance="")
        self.tell([target, *self.witnesses(seat)], Engaged(seat, target))
        self.untangle()

    def _draw_in(self, seat: int, target: int) -> None:
        """A fight ends a walk, so that steps ordered before it do not turn into flight."""
        me = self[seat]
        if not me.target:
            orders = me.orders
            walked = next((at for at, order in enumerate(orders) if order.verb in MOVES), len(orders))
            doing = me.doing if me.doing and me.doing.verb == "cast" else None
            ready = self.tick if me.doing and not doing else me.ready
            self.change(seat, orders=orders[:walked], goal="", doing=doing, ready=ready)
        self.change(seat, target=target)

    def untangle(self) -> None:
        """End the fights of those who have parted, and have whoever is attacked hit back."""
        for one in [one for one in self.fighters.values() if one.target]:
            other = self.fighters.get(one.target)
            if other is None or other.room != one.room:
                attackers = [foe.seat for foe in self.within(one.room) if foe.target == one.seat]
                self.change(one.seat, target=attackers[0] if attackers else 0)
        for one in [one for one in self.fighters.values() if one.target]:
            if not (other := self[one.target]).target:
                self._draw_in(other.seat, one.seat)
                # The attacker has the first blow, unless the other was about to attack as well.
                if not (other.guarding or any(order.verb == "attack" for order in other.orders[:1])):
                    self.change(other.seat, next_blow=max(other.next_blow, self.tick + SECOND))

    def wound(self, seat: int, damage: int, by: int = 0) -> int:
        """Returns what got through. A ward stops a foe's damage, but not the arena's."""
        victim = self[seat]
        stopped = min(victim.ward, damage) if by and victim.warded > self.tick else 0
        damage -= stopped
        self.change(
            seat,
            health=victim.health - damage,
            ward=victim.ward - stopped,
            stance="",
            taken=victim.taken + damage,
            hurt_by=by or victim.hurt_by,
            wound=damage + victim.wound * (victim.wounded == self.tick),
            wounded=self.tick,
        )
        if by:
            self.change(by, dealt=self[by].dealt + damage)
        return damage
