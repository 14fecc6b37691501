"""The count, and the plays that it changes: in sentences, and as a chart."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from gamehall.games.blackjack.counting.hilo import signed
from gamehall.games.blackjack.counting.indices import COUNTS, Change
from gamehall.games.blackjack.odds import chart
from gamehall.games.blackjack.odds.solver import Chart
from gamehall.kit.cards import RANK_NAMES
from gamehall.kit.text import Line, Messages, Text
from gamehall.kit.words.phrases import Joined

_ = Messages(__package__)


BRIEFLY = {"D": _("double"), "Ds": _("double"), "R": _("surrender")}
"""In place of another play of the chart, which is then what to do where these are not allowed."""


def heading(insurance: int) -> Text:
    return _(
        "With the Hi-Lo count, insure at a true count of {count} or more, and leave the chart as follows.",
        count=signed(insurance),
    )


def when(change: Change) -> Text:
    low, high = change.low, change.high
    if low is None:
        return _("at any count") if high is None else _("at {count} or less", count=signed(high))
    if high is None:
        return _("at {count} or more", count=signed(low))
    if low == high:
        return _("at {count}", count=signed(low))
    return _("from {low} to {high}", low=signed(low), high=signed(high))


def by_hand(changes: Sequence[Change], usual: Chart) -> tuple[tuple[Line, Line], ...]:
    """Each hand, and all that changes for it."""
    return tuple(
        (chart.spoken_row(kind, number, number), Joined(tuple(_clause(one, usual) for one in alike), "; "))
        for (kind, number), alike in groupby(changes, lambda change: change.row)
    )


def _clause(change: Change, usual: Chart) -> Text:
    up, play = RANK_NAMES[chart.rank(change.up)], chart.MEANINGS[change.mark]
    if change.mark[0] != chart.mark_of(usual[change.up][change.row])[0]:
        play = BRIEFLY.get(change.mark, play)
    return _("against {card} {when}, {play}", card=up, when=when(change), play=play)


def charted(changes: Sequence[Change], usual: Chart) -> Iterator[chart.CountedSection]:
    """Laid out as the chart is, without the rows that no count changes."""

    def cell(row: list[Change], up: int) -> tuple[tuple[str, str, Line], ...]:
        return tuple((one.mark, _onward(one), _clause(one, usual)) for one in row if one.up == up)

    for kind, section in groupby(changes, lambda change: change.row[0]):
        rows = {row[1]: list(alike) for row, alike in groupby(section, lambda change: change.row)}
        yield (
            chart.SECTIONS[kind][0],
            tuple(
                (chart.label(kind, number, number), tuple(cell(row, up) for up in chart.UP_CARDS))
                for number, row in rows.items()
            ),
        )


def _onward(change: Change) -> str:
    """The count at which it begins, and the way in which it goes on, up to the next change."""
    low, high = change.low, change.high
    if high is not None and (low is None or high < 0):
        return f"{high}↓"
    return f"{COUNTS[0] if low is None else low}↑"


def data(change: Change) -> dict[str, object]:
    kind, number = change.row
    return {
        "kind": kind,
        "hand": chart.rank(number) if kind == "pair" else str(number),
        "up": chart.rank(change.up),
        "play": change.mark,
        "low": change.low,
        "high": change.high,
    }
