"""A regulation dartboard. Points are in mm, right of and above its centre."""

import math
from bisect import bisect_right

from msgspec import Struct

Point = tuple[float, float]

NUMBERS = (20, 1, 18, 4, 13, 6, 10, 15, 2, 17, 3, 19, 7, 16, 8, 11, 14, 9, 12, 5)
"""Clockwise from the top."""
SECTOR = 360 / len(NUMBERS)
BULL = 25


class Ring(Struct, frozen=True):
    inner: float
    outer: float
    times: int
    bull: bool = False


RINGS = (
    Ring(0, 6.35, 2, bull=True),
    Ring(6.35, 15.9, 1, bull=True),
    Ring(15.9, 99, 1),
    Ring(99, 107, 3),
    Ring(107, 162, 1),
    Ring(162, 170, 2),
    Ring(170, math.inf, 0),
)
_EDGES = [ring.outer for ring in RINGS]


class Bed(Struct, frozen=True):
    """Where a dart can land. The double bull is twice 25, and a miss is no times anything."""

    number: int
    times: int

    @property
    def points(self) -> int:
        return self.number * self.times

    @property
    def double(self) -> bool:
        return self.times == 2

    @property
    def name(self) -> str:
        if self.number == BULL:
            return str(self.points)
        return ("miss", f"{self.number}", f"D{self.number}", f"T{self.number}")[self.times]


MISS = Bed(0, 0)


def bed_in(ring: Ring, sector: int) -> Bed:
    return Bed(BULL if ring.bull else NUMBERS[sector], ring.times) if ring.times else MISS


def bed_at(x: float, y: float) -> Bed:
    """
    >>> bed_at(0, 103).name, bed_at(166, 0).name, bed_at(0, 171).name
    ('T20', 'D6', 'miss')
    """
    sector = math.floor(math.degrees(math.atan2(x, y)) / SECTOR + 0.5) % len(NUMBERS)
    return bed_in(RINGS[bisect_right(_EDGES, math.hypot(x, y))], sector)


def point_at(radius: float, degrees: float) -> Point:
    """The angle runs clockwise from the top."""
    return radius * math.sin(math.radians(degrees)), radius * math.cos(math.radians(degrees))


MIDDLES = {
    bed_in(ring, sector): point_at((ring.inner + ring.outer) / 2 if ring.inner else 0, sector * SECTOR)
    for ring in RINGS[:-1]
    for sector in range(len(NUMBERS))
} | {MISS: point_at(RINGS[-1].inner + 12, SECTOR / 2)}
"""A point well inside each bed. Of a number's two single beds, it is in the outer, which is the larger."""

BEDS = {bed.name: bed for bed in MIDDLES}

TARGETS = {bed.name: (0.0, 0.0) if bed.number == BULL else MIDDLES[bed] for bed in MIDDLES if bed != MISS}
"""Where a named target is aimed at. The bull's ring is hit most often by aiming at its centre."""


def read_bed(typed: str) -> Bed:
    """`T20`, `D16`, `5`, `25`, `50` or `miss`, in either case."""
    if bed := BEDS.get(typed.upper()) or BEDS.get(typed.lower()):
        return bed
    raise ValueError(f"{typed} is not where a dart can land, such as T20, D16, 5, 25, 50 or miss")
