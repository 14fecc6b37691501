"""What a game knows about playing it well. Its `odds.py` is imported only when someone asks."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from msgspec import Struct

from gamehall.kit.drawing import Part
from gamehall.kit.study.simulation import Counting
from gamehall.kit.text import Line, Phrase, Voice

R = TypeVar("R")
V = TypeVar("V")


class Edge(Struct, frozen=True, omit_defaults=True):
    """The house's gain as a fraction of the first stake, from a fresh shoe, under best play."""

    edge: float
    exact: bool
    error: float | None = None
    """The standard error of a simulated figure."""


class Caption(Phrase, frozen=True):
    """A line that only explains a report's pictures, and is left out when they are."""

    line: Line

    def say(self, voice: Voice) -> str:
        return voice.say(self.line)


class Report(Struct, frozen=True):
    """An answer to `odds`: `data` for programs, `lines` for people."""

    data: dict[str, Any]
    lines: tuple[Line, ...]
    spoken: tuple[Line, ...] = ()
    """A screen reader is given no `Picture` among `lines`, and hears these after the rest."""
    drawing: Part | None = None
    """A browser shows it in place of each `Picture` and `Tabled` line: a chart, a table or a heat map."""


class Advice(Struct, frozen=True):
    line: str
    """The best command now, or empty if there is none to give."""
    text: Phrase
    """That play, and by how much it is best, in a sentence."""


@dataclass(frozen=True, kw_only=True)
class Study(Generic[R, V]):
    """The hall calls all of this in a worker process, so it may take a moment."""

    advise: Callable[[V], Advice]
    remark: Callable[[V, Any], Phrase | None] = lambda view, action: None
    """What the action just taken from this view cost, if it was a mistake."""
    edges: Callable[[R], Mapping[str, Edge]] | None = None
    bet_name: Callable[[str], Line] = str
    """What a key of `edges` is called on the felt. Bets with the same edge may share a name."""
    report: Callable[[R, Mapping[str, str]], Report] | None = None
    """Whatever `odds` says besides edges, given none or some of `options`. It refuses bad ones."""
    options: tuple[str, ...] = ()
    """The options that `report` reads, such as `hand`, `up`, `dice` or `sigma`."""
    asks: Callable[[V], Mapping[str, str]] = lambda view: {}
    """The options that `odds` at a table stands for, such as this thrower's `sigma`."""
    strategies: Mapping[str, Callable[[V], str]] = field(default_factory=dict)
    """For the simulator: each plays whole rounds, bets included. An empty line gives a game up.

    `coach` is the default, and follows `advise` unless it is named here.
    """
    counting: Counting[R, V] | None = None
    """For the simulator, where cards can be counted."""
    standing_bets: bool = False
    """Bets outlast rounds, as at craps, so an edge is for each decided bet and not for each round."""
    score: Callable[[V], float] | None = None
    """What the simulator averages over finished games, if that is not the view's `score`."""
    score_name: str = "score"
    """What that is called in a simulation's result: "Mean score"."""
