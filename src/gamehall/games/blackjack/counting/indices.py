"""The chart at each true count, worked out for one set of rules and kept."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import groupby
from pathlib import Path

from msgspec import Struct

from gamehall.games.blackjack.counting import hilo
from gamehall.games.blackjack.odds.chart import SECTIONS, UP_CARDS, mark_of
from gamehall.games.blackjack.odds.hands import (
    VALUES,
    Counts,
    Held,
    first_hands,
    full_shoe,
    insurance_edge,
    points,
    safe_draws,
    without,
)
from gamehall.games.blackjack.odds.solver import (
    Chart,
    Column,
    Plays,
    Row,
    column_of,
    kept,
    row_of,
    solution,
)
from gamehall.games.blackjack.rules import Play, Rules

COUNTS = range(-6, 9)
"""A count beyond these is played as the nearest of them."""


class Indices(Struct, frozen=True):
    charts: dict[int, Chart]
    insurance: int
    """The lowest count at which it pays."""

    def chart_at(self, count: int) -> Chart:
        return self.charts[min(max(count, COUNTS[0]), COUNTS[-1])]


class Change(Struct, frozen=True):
    """At the counts from `low` to `high`, the best play is not the chart's. None is no limit."""

    row: Row
    up: int
    mark: str
    low: int | None
    high: int | None


@lru_cache(maxsize=8)
def indices(rules: Rules) -> Indices:
    return kept(
        "hilo", rules, work_out, Indices, [__file__, hilo.__file__, Path(__file__).with_name("drift.py")]
    )


def work_out(rules: Rules) -> Indices:
    # Imported here, so that an answer from the cache does not wait for numpy.
    from gamehall.games.blackjack.counting.drift import drift, mixes

    # A count is rounded down, so it stands for the middle of its step.
    middles, shoe = [count + 0.5 for count in COUNTS], full_shoe(rules.decks)
    charts: dict[int, Chart] = {count: {} for count in COUNTS}
    for up in VALUES:
        rest, exact = without(shoe, (up,)), solution(rules).plays[up]
        first, met = first_hands(rest), _hit_or_stand(solution(rules).chart[up], rest)
        moved = drift(rules, up, list(first | met), middles)
        for at, count in enumerate(COUNTS):
            worths = {
                hand: {
                    play: worth + (by[play][at] if play in by else 0) for play, worth in exact[hand].items()
                }
                for hand, by in moved.items()
            }
            charts[count][up] = _with_longer_hands(column_of(worths, first), worths, met)
    tens = mixes([without(shoe, (1,))], middles)[-1, 0, 1:]
    insurance = next(count for count, share in zip(COUNTS, tens, strict=True) if insurance_edge(share) < 0)
    return Indices(charts, insurance)


def _hit_or_stand(column: Column, shoe: Counts) -> dict[Held, float]:
    """The hands of two and three cards on which the chart has just that choice, and how often each is met."""
    met: dict[Held, float] = defaultdict(float)
    for hand, chance in first_hands(shoe).items():
        best, left = column[row_of(hand)][0], without(shoe, hand)
        if best in ("hit", "stand") and points(hand)[0] < 21:
            met[hand] = chance
        for value, after in safe_draws(hand) if best == "hit" else ():
            if left[value - 1] and points(after)[0] < 21:
                met[after] += chance * left[value - 1] / sum(left)
    return met


def _with_longer_hands(column: Column, worths: Mapping[Held, Plays], met: Mapping[Held, float]) -> Column:
    """Put hitting and standing in order by all those hands. A stiff total is as often drawn to as dealt."""
    leads: dict[Row, float] = defaultdict(float)
    for hand, chance in met.items():
        leads[row_of(hand)] += chance * (worths[hand]["stand"] - worths[hand]["hit"])
    for row, lead in leads.items():
        order: Iterator[Play] = iter(("stand", "hit") if lead > 0 else ("hit", "stand"))
        column[row] = tuple([next(order) if play in ("hit", "stand") else play for play in column[row]])
    return column


def changes(rules: Rules) -> list[Change]:
    """In the order of the chart."""
    chart, charts, found = solution(rules).chart, indices(rules).charts, []
    for row in [(kind, number) for kind, (_title, numbers) in SECTIONS.items() for number in numbers]:
        for up in UP_CARDS:
            marks = {count: mark_of(charts[count][up][row]) for count in COUNTS}
            for mark, alike in groupby(COUNTS, marks.__getitem__):
                if mark != mark_of(chart[up][row]):
                    run = list(alike)
                    low = None if run[0] == COUNTS[0] else run[0]
                    high = None if run[-1] == COUNTS[-1] else run[-1]
                    found.append(Change(row, up, mark, low, high))
    return found
