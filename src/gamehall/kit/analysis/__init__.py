"""What a game can say of a finished round: each decision beside the best, and what was left to luck."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, Literal, TypeVar

from msgspec import Struct

from gamehall.kit.events import Event
from gamehall.kit.text import Line

V = TypeVar("V")

Unit = Literal["gold", "points", "darts", "chances"]
"""The last is for points of winning chances, of which a won game has 100."""
Mark = Literal["", "inaccuracy", "mistake", "blunder"]


class Moment(Struct, Generic[V], frozen=True):
    """One step of a round as a seat had it. An analyst is given nothing else, so it can tell no secret."""

    step: int
    before: V
    after: V
    events: Sequence[Event]
    action: Any = None
    """The seat's own, if it took this step."""
    passed: bool = False
    """The clock ran out or the player left, so the table chose whatever they had yet to."""


class Decision(Struct, frozen=True):
    played: str
    best: str
    """These two are as they are typed."""
    cost: float
    """On average, and against the best."""
    text: Line
    habit: Line = ""
    """What such a choice is called: "standing on soft 18 against a 9"."""
    mark: Mark = ""
    """Empty if it cost nothing worth speaking of."""
    step: int = 0


class Findings(Struct, frozen=True):
    decisions: tuple[Decision, ...] = ()
    expected: float | None = None
    """The value of best play before the first card or die. None where the round cannot be added up."""
    variance: float = 0.0
    """Of the round's luck."""
    score: float | None = None
    """The result, where that is not the gold that was won."""
    notes: tuple[Line, ...] = ()
    chances: tuple[tuple[int, float], ...] = ()
    """The seat's winning chances after some steps, for a graph."""


@dataclass(frozen=True, kw_only=True)
class Analyst(Generic[V]):
    """The hall calls it in a worker process, so it may take a moment."""

    unit: Unit
    review: Callable[[Sequence[Moment[V]]], Findings]
    judge: Callable[[V, Any], Decision | None] | None = None
    """One action from one view, or None if it is no choice there. With it, mistakes can be drilled."""


class Analysis(Struct, frozen=True):
    """Where values are exact, `result = expected + luck - mistakes`. Elsewhere those three are None."""

    unit: Unit
    result: float | None
    findings: Findings

    @property
    def decisions(self) -> tuple[Decision, ...]:
        return self.findings.decisions

    @property
    def expected(self) -> float | None:
        return self.findings.expected

    @property
    def mistakes(self) -> float:
        return sum((decision.cost for decision in self.decisions), 0.0)

    @property
    def luck(self) -> float | None:
        if self.result is None or self.expected is None:
            return None
        return self.result - self.expected + self.mistakes

    def data(self) -> dict[str, Any]:
        """For programs."""
        return {
            "result": self.result,
            "expected": self.expected,
            "luck": self.luck,
            "mistakes": self.mistakes,
            "decisions": [
                {"played": one.played, "best": one.best, "cost": one.cost} for one in self.decisions
            ],
        }
