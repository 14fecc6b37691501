"""The charts of these pages, as parts. Their macros are in `table.html`."""

from collections.abc import Iterable

from gamehall.hall.api import Luck, Sums
from gamehall.kit.analysis import Analysis
from gamehall.kit.analysis.words import figure
from gamehall.kit.drawing import Drawing, Part
from gamehall.kit.text import Messages

_ = Messages(__package__)
draw = Drawing(__package__)

SIZE = 1000
"""Of a chart's own coordinates, each way. It is stretched to fit."""


def _path(points: Iterable[tuple[float, float]]) -> str:
    """From fractions of the width, and of the height above the foot."""
    return " ".join(f"{x * SIZE:.0f},{(1 - y) * SIZE:.0f}" for x, y in points)


def winning_chances(analysis: Analysis) -> Part | None:
    if len(chances := dict(analysis.findings.chances)) < 2:
        return None
    first, last = min(chances), max(chances)
    places = {step: ((step - first) / (last - first), chance / 100) for step, chance in chances.items()}
    marks = tuple((one.mark, *places[one.step]) for one in analysis.decisions if one.mark)
    return draw("chances", "chances", _path(places.values()), marks, first, last)


def three_lines(luck: Luck) -> Part | None:
    """Each line is what it has added to the result. In points, the expected score would dwarf the rest."""
    if luck.unit not in ("gold", "points") or luck.sums.rounds < 2:
        return None
    sums = (Sums(), *luck.curve, luck.sums)
    series = [
        ("edge", _("Edge"), [one.expected for one in sums]),
        ("mistakes", _("Mistakes"), [-one.mistakes for one in sums]),
        ("luck", _("Luck"), [one.luck for one in sums]),
    ][luck.unit == "points" :]
    values = [value for _kind, _label, line in series for value in line]
    low, high = min(values), max(values)
    span = high - low or 1
    lines = tuple(
        (
            kind,
            label,
            figure(line[-1], luck.unit, signed=True),
            _path(
                (one.rounds / luck.sums.rounds, (y - low) / span) for one, y in zip(sums, line, strict=True)
            ),
        )
        for kind, label, line in series
    )
    ends = tuple(
        figure(value if span < 20 else round(value), luck.unit, signed=True) for value in (high, low)
    )
    return draw("luck", "three_lines", lines, ends, round(high / span * SIZE), luck.sums.rounds)
