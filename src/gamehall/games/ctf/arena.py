"""Reads the arena from its data file."""

import tomllib
from functools import cache
from importlib.resources import files

from gamehall.kit.arena.ground import COMPASS, Exit, Ground, Room, Way, square


@cache
def arena() -> Ground:
    data = tomllib.loads((files(__package__) / "arena.toml").read_text(encoding="utf-8"))
    lines: list[str] = data["plan"].splitlines()
    marks = {(x, y): mark for y, line in enumerate(lines) for x, mark in enumerate(line) if mark != " "}
    kinds = {(x // 2, y // 2): data["legend"][mark] for (x, y), mark in marks.items() if not (x % 2 or y % 2)}
    width, height = (max(spot[axis] for spot in kinds) + 1 for axis in (0, 1))

    def room(x: int, y: int) -> Room:
        kind, exits = kinds[x, y], []
        for direction, (east, south) in COMPASS.items():
            if link := marks.get((2 * x + east, 2 * y + south)):
                way: Way = "walk" if link != ":" else "down" if kind == "balcony" else "up"
                exits.append(Exit(direction, square(x + east, y + south), way))
        if kind == "portal":
            far = next(other for other in range(width) if other != x and kinds.get((other, y)) == "portal")
            exits.append(Exit("portal", square(far, y), "portal"))
        side = "red" if x < width // 2 else "blue" if x > width // 2 else ""
        return Room(square(x, y), kind, tuple(exits), side)

    return Ground("flags", width, height, tuple(room(x, y) for x, y in sorted(kinds)), charted=True)
