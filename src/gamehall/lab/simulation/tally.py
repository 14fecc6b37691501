"""Sums over rounds, from which a ratio and its standard error follow without keeping the rounds."""

from collections.abc import Sequence
from math import sqrt
from operator import mul

from msgspec import Struct
from msgspec.structs import astuple


class Round(Struct, frozen=True, gc=False):
    gain: float
    """The player's gain in hundredths of gold, or the score."""
    stake: int
    """The first stakes that the round decided; 1 where it is played for a score."""
    won: bool
    count: int = 0
    """The true count at which it was bet, where cards can be counted."""


class Tally(Struct, frozen=True):
    rounds: int = 0
    wins: int = 0
    gain: float = 0
    stake: int = 0
    gain_squared: float = 0
    gain_by_stake: float = 0
    stake_squared: int = 0

    @classmethod
    def of(cls, rounds: Sequence[Round]) -> "Tally":
        gains, stakes = [one.gain for one in rounds], [one.stake for one in rounds]
        return cls(
            len(rounds),
            sum([one.won for one in rounds]),
            sum(gains),
            sum(stakes),
            sum(map(mul, gains, gains)),
            sum(map(mul, gains, stakes)),
            sum(map(mul, stakes, stakes)),
        )

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(*[mine + theirs for mine, theirs in zip(astuple(self), astuple(other), strict=True)])

    @property
    def ratio(self) -> float:
        """The gain for each unit staked."""
        return self.gain / self.stake if self.stake else 0.0

    @property
    def deviation(self) -> float | None:
        """The standard deviation of one round's gain."""
        if self.rounds < 2:
            return None
        return sqrt(max(0.0, self.gain_squared - self.gain**2 / self.rounds) / (self.rounds - 1))

    @property
    def error(self) -> float | None:
        """Of the ratio. With equal stakes this is the usual standard error of a mean."""
        if self.rounds < 2 or not self.stake:
            return None
        ratio = self.ratio
        residue = self.gain_squared - 2 * ratio * self.gain_by_stake + ratio**2 * self.stake_squared
        return sqrt(max(0.0, residue) * self.rounds / (self.rounds - 1)) / self.stake
