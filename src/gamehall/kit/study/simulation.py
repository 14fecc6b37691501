"""What a game with a shoe can offer the simulator besides strategies: a count, and a compiled engine."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random
from typing import TYPE_CHECKING, Generic, TypeVar

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

R = TypeVar("R")
V = TypeVar("V")

COACH = "coach"
"""The strategy that plays by the book. Another returns this word to have the book decide."""
SIT_OUT = "sitout"
"""A strategy returns it to let a round go by."""

Spread = tuple[int, ...]
"""So many smallest bets at a true count of 0 or less, at 1, and so on. The last is for any higher count."""


@dataclass(frozen=True)
class Columns:
    """An entry for each round. Gold is in hundredths."""

    gains: "NDArray[np.int64]"
    stakes: "NDArray[np.int64]"
    counts: "NDArray[np.int64]"


@dataclass(frozen=True, kw_only=True)
class Counting(Generic[R, V]):
    name: str
    """Of the strategy that counts."""
    strategy: Callable[[Spread], Callable[[V], str]]
    true_count: Callable[[V], int]
    compiled: Callable[[R, Spread | None, Sequence[tuple[Random, int]]], Columns]
    """Plays that strategy, or with no spread `coach`, exactly as the rules would. It needs numba.

    Each block is played at a fresh table, and is given as that table's chance and the number of rounds.
    """
