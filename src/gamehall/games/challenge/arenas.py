"""Builds the grounds: a new one for each challenge, and always the same one for each open arena."""

from functools import cache
from random import Random

from msgspec import Struct

from gamehall.kit.arena.ground import COMPASS, OPPOSITE, Exit, Ground, Room, Way, position, square
from gamehall.kit.arena.terrain import TERRAIN, Peril


class Design(Struct, frozen=True):
    plain: tuple[str, ...]
    """The kinds of its harmless rooms."""
    perilous: dict[str, int] = {}
    """How many rooms of each other kind it has."""
    doors: int = 0
    """How many passages, at most, go one way only."""
    loops: float = 0.6
    """The share of its inner walls that are broken through."""
    rooms: int = 28
    width: int = 11
    height: int = 5
    shops: int = 1

    @property
    def perils(self) -> tuple[Peril, ...]:
        found = [peril for kind in self.perilous if (peril := TERRAIN[kind].peril)]
        return tuple(dict.fromkeys([*found, "door"] if self.doors else found))


HUNTS = {
    "caverns": Design(("cave", "tunnel"), {"pit": 5}),
    "crypt": Design(("vault", "ossuary"), {"tomb": 8}),
    "forge": Design(("smithy", "slag"), {"vent": 7}, loops=0.7),
    "labyrinth": Design(("corridor", "corridor", "court"), doors=9, loops=0.8),
    "sanctum": Design(("library", "cloister"), {"circle": 4}, loops=0.7),
    "cistern": Design(("ledge",), {"channel": 8, "stairs": 8}, loops=0.7),
}
OPEN = {
    "undercroft": Design(
        ("vault", "ossuary", "tunnel"),
        {"tomb": 7, "channel": 6, "stairs": 3},
        rooms=60,
        width=16,
        height=6,
        shops=2,
    ),
    "quarry": Design(("terrace", "terrace", "tunnel"), {"pit": 4, "vent": 3}, loops=0.7, rooms=32),
    "ruins": Design(("rubble", "court", "cloister"), {"circle": 3}, doors=5, loops=0.8, rooms=36, width=13),
}

Passages = dict[str, dict[str, str]]
"""For each room, the room that lies in each direction."""


def generate(name: str, random: Random) -> Ground:
    design = (HUNTS | OPEN)[name]
    passages = _dig(design, random)
    kinds = _furnish(design, passages, random, entrance=name in OPEN)
    _hang_doors(design, passages, kinds, random)

    def way(room: str, direction: str, to: str) -> Way:
        return "walk" if passages[to].get(OPPOSITE[direction]) == room else "door"

    rooms = tuple(
        Room(
            room,
            kinds[room],
            tuple(
                Exit(heading, to, way(room, heading, to)) for heading in COMPASS if (to := exits.get(heading))
            ),
        )
        for room, exits in sorted(passages.items())
    )
    return Ground(name, design.width, design.height, rooms, design.perils, charted=name in OPEN)


@cache
def open_arena(name: str) -> Ground:
    return generate(name, Random(name))


def _dig(design: Design, random: Random) -> Passages:
    """Grow a tree of rooms from the middle, which connects them all, and then add loops to run round."""

    def neighbours(room: str) -> list[tuple[str, str]]:
        x, y = position(room)
        return [
            (direction, square(x + east, y + south))
            for direction, (east, south) in COMPASS.items()
            if 0 <= x + east < design.width and 0 <= y + south < design.height
        ]

    def join(room: str, direction: str, to: str) -> None:
        passages[room][direction] = to
        passages.setdefault(to, {})[OPPOSITE[direction]] = room

    passages: Passages = {square(design.width // 2, design.height // 2): {}}
    while len(passages) < design.rooms:
        # Digging on from the newest rooms, and seldom into a corner, makes galleries instead of a block.
        room = random.choice(list(passages)[-3:] if random.random() < 0.7 else list(passages))
        direction, to = random.choice(neighbours(room))
        cornered = sum(other in passages for _direction, other in neighbours(to)) > 2
        if to not in passages and (not cornered or random.random() < 0.05):
            join(room, direction, to)
    for room in list(passages):
        for direction, to in neighbours(room):
            if room < to and to in passages and random.random() < design.loops:
                join(room, direction, to)
    return passages


def _furnish(design: Design, passages: Passages, random: Random, entrance: bool) -> dict[str, str]:
    kinds = {room: random.choice(design.plain) for room in passages}
    vacant = random.sample(list(passages), len(passages))
    wanted = ["entrance"] * entrance + ["shop"] * design.shops
    for kind in wanted + [kind for kind, count in design.perilous.items() for _room in range(count)]:
        for room in vacant:
            if kind not in ("circle", "entrance") or _walkable(passages, kinds | {room: kind}):
                kinds[room] = kind
                vacant.remove(room)
                break
    return kinds


def _hang_doors(design: Design, passages: Passages, kinds: dict[str, str], random: Random) -> None:
    pairs = [(room, direction, to) for room, exits in passages.items() for direction, to in exits.items()]
    hung = 0
    for room, direction, to in random.sample(pairs, len(pairs)):
        if hung < design.doors and OPPOSITE[direction] in passages[to] and not _apart(kinds, room, to):
            del passages[room][direction]
            if _walkable(passages, kinds):
                hung += 1
            else:
                passages[room][direction] = to


def _apart(kinds: dict[str, str], *rooms: str) -> bool:
    """Nobody walks on through a teleporter, and nobody should have to through a safe room."""
    return any(kinds[room] in ("circle", "entrance") for room in rooms)


def _walkable(passages: Passages, kinds: dict[str, str]) -> bool:
    """Whether every room can be reached on foot from every other."""
    floor = [room for room in passages if not _apart(kinds, room)]
    back: dict[str, list[str]] = {room: [] for room in passages}
    for room, exits in passages.items():
        for to in exits.values():
            back[to].append(room)
    for links in ({room: list(exits.values()) for room, exits in passages.items()}, back):
        reached, queue = {floor[0]}, floor[:1]
        for room in queue:
            fresh = [to for to in links[room] if to not in reached]
            reached.update(fresh)
            queue += [to for to in fresh if not _apart(kinds, to)]
        if len(reached) < len(passages):
            return False
    return True
