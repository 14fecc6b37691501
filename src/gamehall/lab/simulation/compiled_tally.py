"""Tallies of the compiled engine's rounds, which are too many to go through in Python. It needs numba."""

import numpy as np
from numba import njit
from numpy.typing import NDArray

from gamehall.lab.simulation.tally import Tally

Ints = NDArray[np.int64]


def tallies_by(keys: Ints, farthest: int, gains: Ints, stakes: Ints) -> dict[int, Tally]:
    """A tally for each key among these rounds. Those beyond `farthest`, either way, go with it."""
    sums = _sums(keys, farthest, gains, stakes).tolist()
    return {key: Tally(*map(int, row)) for key, row in enumerate(sums, -farthest) if row[0]}


@njit(cache=True)
def _sums(keys: Ints, farthest: int, gains: Ints, stakes: Ints) -> NDArray[np.float64]:
    """As floats, whole numbers stay exact far beyond what a batch adds up to, and no square overflows."""
    sums = np.zeros((2 * farthest + 1, 7))
    for at, key in enumerate(keys):
        row, gain, stake = farthest + min(max(key, -farthest), farthest), float(gains[at]), float(stakes[at])
        terms = 1.0, 1.0 * (gain > 0), gain, stake, gain * gain, gain * stake, stake * stake
        for field in range(len(terms)):
            sums[row, field] += terms[field]
    return sums
