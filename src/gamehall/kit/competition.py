"""How a game says that it suits daily deals, tournaments and game nights. The hall names no game."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Generic, TypeVar

from gamehall.kit.chance import Chance

R = TypeVar("R")
S = TypeVar("S")
V = TypeVar("V")


@dataclass(frozen=True, kw_only=True)
class Duplicate(Generic[R, V]):
    """Each entrant has one attempt, alone, at the same keyed chance."""

    score: Callable[[V], int] = lambda view: 0
    """What ranks an attempt, finished or not. Where there is `Wagering`, chips do instead."""
    progress: Callable[[V], float] = lambda view: 0.0
    """From 0 to 1, for those who may not see the table."""
    opening: tuple[str, ...] = ()
    """Actions that the player is made to take on sitting down."""
    rules: Callable[[R], R] = lambda rules: rules
    """Whatever must hold for all to meet the same chance, such as a fresh shoe for each round."""
    daily: bool = False
    """It is one of the daily deals."""
    won: Callable[[V], bool] | None = None
    """With it, only chance on which the coach has won is dealt."""
    judged: bool = False
    """The coach plays perfectly, so the player is shown what it would have made of the same chance."""
    bot: Callable[[V, Chance], str] | None = None
    """A bot's next line, where the game has no `Bot`. Without either, bots follow the coach for a while."""


@dataclass(frozen=True, kw_only=True)
class Wagering(Generic[R, S, V]):
    """The game is played in rounds for chips, and deals only once every `Seat.competing` is ready."""

    smallest: Callable[[R], int]
    """The smallest bet, in hundredths. Whoever has less, and nothing on the table, is out."""
    played: Callable[[S], int]
    """How many rounds have been begun."""
    waits_on: Callable[[S], tuple[int, ...]]
    """The seats that have yet to bet or decide, in the order of their turns."""
    quiet: Callable[[V], str]
    """The next line of someone who is absent: the smallest bet, and the choice that risks no more."""


@dataclass(frozen=True, kw_only=True)
class Competition(Generic[R, S, V]):
    """With `Game.match` beside it, the game is played in knockouts, leagues and Swiss tournaments too."""

    duplicate: Duplicate[R, V] | None = None
    """For the format `duplicate`."""
    wagering: Wagering[R, S, V] | None = None
    """For the format `chips`."""
    barred: tuple[str, ...] = ()
    """Commands that are off, since they would begin afresh or show the cards: `restart`, `score room`."""
    rules: Callable[[R], R] = lambda rules: rules
    """Makes a tournament's rules fit for it, or refuses them."""
    together: Callable[[R], bool] = lambda rules: True
    """Whether both sides of a match must be there at once. If not, either can begin it."""
    night: Mapping[str, str] | None = None
    """With it the game suits a game night, under these rules, which keep it to about five minutes."""
    contests: bool = False
    """Its shared tables are contests, ranked by `Duplicate.score`, which the hall keeps as tournaments."""

    def bars(self, line: str) -> bool:
        words = line.lower().split()
        return any(words[: len(barred)] == barred for barred in map(str.split, self.barred))
