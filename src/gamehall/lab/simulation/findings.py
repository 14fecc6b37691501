"""What a simulation found."""

from collections.abc import Mapping, Sequence
from math import exp

from msgspec import Struct
from msgspec.structs import replace

from gamehall.kit.words.money import GOLD
from gamehall.lab.simulation.plan import Engine, Plan
from gamehall.lab.simulation.tally import Tally


class AtCount(Struct, frozen=True):
    true_count: int
    frequency: float
    edge: float | None
    """None where every round was sat out."""
    error: float | None


class Comparison(Struct, frozen=True):
    """In gold a round, or in score a game."""

    mean: float
    """Of the second strategy."""
    edge: float | None
    difference: float
    """The first strategy's mean, less the second's."""
    error: float | None
    """The standard error of the difference."""


class Simulation(Struct, frozen=True, kw_only=True):
    """A game played for gold has an `edge`, and any other a `mean_score`."""

    rounds: int
    edge: float | None
    """The house's gain as a fraction of the first stakes."""
    mean_score: float | None
    error: float | None
    """The standard error of whichever it has; None after a single round."""
    win_rate: float
    seconds: float
    seed: int
    curve: tuple[tuple[int, float], ...]
    """Up to 1,000 points: a round's number, and the gold won or the score made until then."""
    engine: Engine = "rules"
    mean: float | None = None
    """The player's gain in a round, in gold. Rounds that were sat out count."""
    sd: float | None = None
    """Its standard deviation."""
    n0: float | None = None
    """Where the mean is a gain: the rounds after which it has grown as large as the deviation."""
    score: float | None = None
    risk_of_ruin: float | None = None
    """Where the mean is a gain and there is a bankroll: the chance of ever losing it all."""
    counts: tuple[AtCount, ...] | None = None
    against: Comparison | None = None


def findings(
    plan: Plan,
    tallies: Sequence[Tally],
    lead: Tally,
    by_count: Mapping[int, Tally],
    curve: Sequence[tuple[int, float]],
    seconds: float,
) -> Simulation:
    tally, unit = tallies[0], GOLD if plan.for_gold else 1
    counts = [
        AtCount(count, some.rounds / tally.rounds, _edge(some) if some.stake else None, some.error)
        for count, some in sorted(by_count.items())
    ]
    found = Simulation(
        rounds=tally.rounds,
        edge=_edge(tally) if plan.for_gold else None,
        mean_score=None if plan.for_gold else tally.ratio,
        error=tally.error,
        win_rate=tally.wins / tally.rounds,
        seconds=seconds,
        seed=plan.seed,
        curve=tuple([(number, gain / unit) for number, gain in curve]),
        engine=plan.engine,
        counts=tuple(counts) or None,
    )
    for other in tallies[1:]:
        mean, edge = other.gain / other.rounds / unit, _edge(other) if plan.for_gold else None
        found = replace(
            found, against=Comparison(mean, edge, lead.ratio / unit, lead.error and lead.error / unit)
        )
    return _in_gold(found, tally, plan.bankroll) if plan.for_gold else found


def _edge(tally: Tally) -> float:
    return 0.0 - tally.ratio


def _in_gold(found: Simulation, tally: Tally, bankroll: float | None) -> Simulation:
    mean, sd = tally.gain / tally.rounds / GOLD, tally.deviation and tally.deviation / GOLD
    if mean <= 0 or not sd:
        return replace(found, mean=mean, sd=sd)
    n0, risk = (sd / mean) ** 2, None if bankroll is None else exp(-2 * mean * bankroll / sd**2)
    return replace(found, mean=mean, sd=sd, n0=n0, score=10**6 / n0, risk_of_ruin=risk)
