"""The rooms of an arena, and the ways between them. A room is named by its square, such as `C4`."""

from collections.abc import Iterator
from functools import cached_property, lru_cache
from heapq import heappop, heappush
from typing import Literal

from msgspec import Struct

from gamehall.kit.arena.terrain import TERRAIN, Peril, Terrain

Way = Literal["walk", "up", "down", "portal", "door"]
"""`up` and `down` are climbs, and a `door` opens from one side only."""

COMPASS = {"north": (0, -1), "south": (0, 1), "east": (1, 0), "west": (-1, 0)}
OPPOSITE = {"north": "south", "south": "north", "east": "west", "west": "east", "portal": "portal"}


def square(x: int, y: int) -> str:
    return f"{chr(ord('A') + x)}{y + 1}"


def position(room: str) -> tuple[int, int]:
    return ord(room[0]) - ord("A"), int(room[1:]) - 1


class Exit(Struct, frozen=True, array_like=True):
    direction: str
    to: str
    way: Way = "walk"


class Room(Struct, frozen=True, omit_defaults=True):
    id: str
    kind: str
    exits: tuple[Exit, ...]
    side: str = ""
    """The team in whose half it lies."""

    @property
    def terrain(self) -> Terrain:
        return TERRAIN[self.kind]

    def exit(self, word: str) -> Exit | None:
        """A climb answers to `up` or `down` as well as to its direction."""
        return next((exit for exit in self.exits if word in (exit.direction, exit.way)), None)


class Ground(Struct, frozen=True, cache_hash=True, dict=True):
    """A whole arena, or as much of it as one fighter has seen."""

    name: str
    width: int
    height: int
    rooms: tuple[Room, ...]
    perils: tuple[Peril, ...] = ()
    charted: bool = False
    """Everyone knows the whole plan from the start."""

    @cached_property
    def at(self) -> dict[str, Room]:
        return {room.id: room for room in self.rooms}

    @cached_property
    def entries(self) -> dict[str, list[tuple[Room, Exit]]]:
        """For each square, the exits that lead into it."""
        found: dict[str, list[tuple[Room, Exit]]] = {}
        for room in self.rooms:
            for exit in room.exits:
                found.setdefault(exit.to, []).append((room, exit))
        return found

    @cached_property
    def shops(self) -> list[str]:
        """Where reagents are sold."""
        return [room.id for room in self.rooms if room.terrain.sells == "reagent"]

    def find(self, kind: str, side: str = "") -> Room:
        return next(room for room in self.rooms if room.kind == kind and room.side == side)


@lru_cache(maxsize=256)
def chart(ground: Ground, known: frozenset[str]) -> Ground:
    rooms = tuple(room for room in ground.rooms if room.id in known)
    return Ground(ground.name, ground.width, ground.height, rooms, ground.perils)


@lru_cache(maxsize=2048)
def around(ground: Ground, start: str, reach: int) -> dict[str, tuple[int, str]]:
    """The rooms that a sound at `start` carries to: how far each is, and where it comes from there."""
    found = {start: (0, "")}
    edge = [start]
    for steps in range(1, reach + 1):
        reached = []
        for room in edge:
            for source, exit in ground.entries.get(room, ()):
                if exit.way != "portal" and source.id not in found:
                    found[source.id] = (steps, exit.direction)
                    reached.append(source.id)
        edge = reached
    return found


class Going(Struct, frozen=True, cache_hash=True):
    """What a route must allow for."""

    carrying: bool = False
    shunned: frozenset[str] = frozenset()
    """Rooms to be passed only if there is no other way."""


def barred(exit: Exit, beyond: Room | None, carrying: bool) -> bool:
    return carrying and (exit.way == "portal" or (beyond is not None and beyond.terrain.safe))


def _effort(ground: Ground, exit: Exit, going: Going) -> int:
    effort = 4 if exit.way == "up" else 1
    if beyond := ground.at.get(exit.to):
        terrain = beyond.terrain
        effort += terrain.water + (100 if terrain.peril == "teleporter" else terrain.peril == "vent")
    return effort + 40 * (exit.to in going.shunned)


def _tiebreak(ground: Ground, exit: Exit) -> tuple[int, int]:
    """It knows no east from west, so that mirrored halves get mirrored routes."""
    x, y = position(exit.to)
    return y, abs(2 * x + 1 - ground.width)


@lru_cache(maxsize=4096)
def _signposts(ground: Ground, goal: str, going: Going) -> dict[str, Exit]:
    """From each room, the first exit of the easiest way to `goal`."""
    best, posts, heap = {goal: 0}, dict[str, Exit](), [(0, goal)]
    while heap:
        far, room = heappop(heap)
        for source, exit in ground.entries.get(room, ()) if far == best[room] else ():
            if barred(exit, ground.at.get(room), going.carrying):
                continue
            total = far + _effort(ground, exit, going)
            known = best.get(source.id)
            if known is None or total < known:
                best[source.id], posts[source.id] = total, exit
                heappush(heap, (total, source.id))
            elif total == known:
                posts[source.id] = min(posts[source.id], exit, key=lambda exit: _tiebreak(ground, exit))
    return posts


def route(ground: Ground, start: str, goal: str, going: Going = Going()) -> Iterator[Exit]:  # noqa: B008
    """The exits from `start` to `goal`; none if no way is known."""
    posts = _signposts(ground, goal, going)
    while exit := posts.get(start):
        yield exit
        start = exit.to
