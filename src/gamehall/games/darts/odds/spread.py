"""The chance of each bed, for a dart with a round Gaussian error.

Along a ray from the board's centre the Gaussian has a closed-form integral, so rings are exact, and only the
angle is summed in steps. Aims lie on a polar grid: turning an aim merely shifts which rays make up a sector.
"""

import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from gamehall.games.darts.board import BEDS, NUMBERS, RINGS, Point, bed_in, point_at

Floats = NDArray[np.float64]

RAYS = 720
_RAYS_A_SECTOR = RAYS // len(NUMBERS)
FARTHEST_AIM = 190
"""In mm. Beyond the doubles, because near a finish a miss can be better than a single."""
_AIMS_A_SIGMA = 8
_TRIPLE_RADIUS = 103

_COLUMN = {bed: column for column, bed in enumerate(BEDS.values())}
POINTS = np.array([bed.points for bed in _COLUMN], float)
_erf = np.vectorize(math.erf, otypes=[float])


class Grid(NamedTuple):
    """Aims all over the board, closer together for a steadier arm."""

    radii: Floats
    rays: NDArray[np.intp]
    chances: Floats
    """A row for each aim, by radius and then by ray, and a column for each of `BEDS`."""

    def point(self, aim: int) -> Point:
        ring, spoke = divmod(aim, len(self.rays))
        return point_at(self.radii.item(ring), self.rays.item(spoke) * 360 / RAYS)

    def nearest(self, point: Point) -> int:
        ring = int(np.abs(self.radii - math.hypot(*point)).argmin())
        return ring * len(self.rays) + round(math.atan2(*point) / math.tau * len(self.rays)) % len(self.rays)


@lru_cache(maxsize=4)
def grid(sigma: float) -> Grid:
    step = min(max(sigma / _AIMS_A_SIGMA, 1.0), 4.0)
    stride = max(round(step / _TRIPLE_RADIUS * RAYS / math.tau), 2)
    radii = np.arange(_TRIPLE_RADIUS % step, FARTHEST_AIM, step)
    rays = np.arange(0, RAYS, stride)
    return Grid(radii, rays, _chances(sigma, radii, rays))


def chances_at(sigma: float, aim: Point) -> Floats:
    ray = round(math.atan2(*aim) / math.tau * RAYS)
    chances: Floats = _chances(sigma, np.array([math.hypot(*aim)]), np.array([ray]))[0]
    return chances


def _chances(sigma: float, radii: Floats, rays: NDArray[np.intp]) -> Floats:
    cells = _cells(sigma, radii)
    twice_round = np.concatenate([np.zeros_like(cells[..., :1]), cells, cells], axis=-1).cumsum(axis=-1)
    sectors_from = twice_round[..., _RAYS_A_SECTOR : RAYS + _RAYS_A_SECTOR] - twice_round[..., :RAYS]
    chances = np.zeros((len(BEDS), len(radii), len(rays)))
    for sector in range(len(NUMBERS)):
        first_ray = (sector * _RAYS_A_SECTOR - _RAYS_A_SECTOR // 2 - rays) % RAYS
        for ring, sectors in zip(RINGS, sectors_from, strict=True):
            chances[_COLUMN[bed_in(ring, sector)]] += sectors[:, first_ray]
    return chances.reshape(len(BEDS), -1).T


def _cells(sigma: float, radii: Floats) -> Floats:
    """By ring, radius of the aim, and ray counted from the aim's own: the chance of landing there."""
    angles = (np.arange(RAYS // 2) + 0.5) * math.tau / RAYS
    along, across = np.outer(radii / sigma, np.cos(angles)), np.outer(radii / sigma, np.sin(angles))
    edges = np.array([0, *(ring.outer for ring in RINGS)])[:, None, None] / sigma - along
    integral = along * math.sqrt(math.pi / 2) * _erf(edges / math.sqrt(2)) - np.exp(-(edges**2) / 2)
    half = np.maximum(np.diff(integral, axis=0), 0) * np.exp(-(across**2) / 2)
    # Dividing by the total also mends the sum over rays for an error so small that few rays carry it.
    half /= 2 * half.sum(axis=(0, 2), keepdims=True)
    return np.concatenate([half, half[..., ::-1]], axis=-1)
