"""For games whose coach knows what each play is worth."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeVar

from msgspec.structs import replace

from gamehall.kit.analysis import Decision, Moment, Unit
from gamehall.kit.analysis.words import Opening, amount
from gamehall.kit.text import Line, Messages

_ = Messages(__package__)

V = TypeVar("V")

HALF_A_HUNDREDTH = 0.005


def decisions(
    moments: Sequence[Moment[V]],
    judge: Callable[[V, Any], Decision | None],
    default: Callable[[V], object] = lambda view: None,
) -> tuple[Decision, ...]:
    """`default` is what the table plays for a seat that lets its turn pass."""
    found = []
    for moment in moments:
        action = default(moment.before) if moment.passed else moment.action
        if action is not None and (decision := judge(moment.before, action)):
            found.append(replace(decision, step=moment.step))
    return tuple(found)


def weigh(
    played: str,
    best: str,
    cost: float,
    deed: Line,
    *,
    unit: Unit = "gold",
    better: Line = "",
    habit: Line = "",
    trifle: float = HALF_A_HUNDREDTH,
) -> Decision:
    """`deed` names the choice as a habit is named, and `better` the best, where its line will not do."""
    if cost <= 0:
        return Decision(played, played, 0.0, _("{deed} was best.", deed=Opening(deed)))
    if cost < trifle:
        return Decision(played, best, cost, _("{deed} was all but the best.", deed=Opening(deed)))
    text = _(
        "{deed} cost {cost} on average. The best was {better}.",
        deed=Opening(deed),
        cost=amount(cost, unit),
        better=better or _('"{line}"', line=best),
    )
    return Decision(played, best, cost, text, habit or deed, "mistake")


def among(worths: Mapping[str, float], played: str, stake: float, deed: Line) -> Decision:
    """`worths` are in stakes, and `stake` is in gold."""
    best = max(worths, key=worths.__getitem__)
    return weigh(played, best, stake * (worths[best] - worths[played]), deed)
