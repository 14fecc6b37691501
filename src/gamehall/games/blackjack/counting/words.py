"""The count, and the plays that it changes, in sentences."""

from collections.abc import Sequence
from itertools import groupby

from gamehall.games.blackjack.counting.hilo import signed
from gamehall.games.blackjack.counting.indices import Change
from gamehall.games.blackjack.odds import chart
from gamehall.kit.cards import RANK_NAMES
from gamehall.kit.text import Line, Messages, Text
from gamehall.kit.words.phrases import Joined

_ = Messages(__package__)


BRIEFLY = {"D": _("double"), "Ds": _("double"), "R": _("surrender")}
"""What to do where these are not allowed is as on the chart."""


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


def by_hand(changes: Sequence[Change]) -> tuple[tuple[Line, Line], ...]:
    """Each hand, and all that changes for it."""
    return tuple(
        (chart.spoken_row(kind, number, number), Joined(tuple(map(_clause, alike)), "; "))
        for (kind, number), alike in groupby(changes, lambda change: change.row)
    )


def _clause(change: Change) -> Text:
    up, play = RANK_NAMES[chart.rank(change.up)], BRIEFLY.get(change.mark) or chart.MEANINGS[change.mark]
    return _("against {card} {when}, {play}", card=up, when=when(change), play=play)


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
