"""The strategy chart: as a picture in text, in sentences, and for the browser."""

from collections.abc import Iterator
from itertools import groupby

from gamehall.games.blackjack.drills.parts import TITLES
from gamehall.games.blackjack.odds.hands import SAMPLE, VALUES
from gamehall.games.blackjack.odds.solver import Kind, Row, Solution
from gamehall.games.blackjack.rules import Play
from gamehall.kit.cards import RANK_NAMES
from gamehall.kit.drawing import Drawing, Part
from gamehall.kit.study import Caption
from gamehall.kit.text import Line, Lines, Messages, Picture, Text
from gamehall.kit.words.phrases import Joined

_ = Messages(__package__)
draw = Drawing(__package__)

UP_CARDS = (*VALUES[1:], VALUES[0])
SECTIONS: dict[Kind, tuple[Text, tuple[int, ...]]] = {
    "hard": (_("Hard totals"), tuple(range(5, 21))),
    "soft": (_("Soft totals"), tuple(range(13, 21))),
    "pair": (_("Pairs"), UP_CARDS),
}
MEANINGS = {
    "H": _("hit"),
    "S": _("stand"),
    "D": _("double, or else hit"),
    "Ds": _("double, or else stand"),
    "P": _("split"),
    "R": _("surrender, or else hit"),
    "Rs": _("surrender, or else stand"),
    "Rp": _("surrender, or else split"),
}
CountedSection = tuple[Text, tuple[tuple[str, tuple[tuple[tuple[str, str, Line], ...], ...]], ...]]
"""A title and labelled rows. A cell has a mark, a count and a sentence for each change that is made there."""
_MARKS: dict[Play, str] = {"hit": "H", "stand": "S", "double": "D", "split": "P", "surrender": "R"}


def rank(value: int) -> str:
    return SAMPLE[value][:-1]


def mark_of(plays: tuple[Play, ...]) -> str:
    """The best of these plays, and what to do where it is not allowed, unless that is to hit."""
    best, *others = plays
    if best not in ("double", "surrender"):
        return _MARKS[best]
    instead = next(
        play for play in others if play in ("hit", "stand") or (play, best) == ("split", "surrender")
    )
    return _MARKS[best] + ("" if instead == "hit" else _MARKS[instead].lower())


def _marks(solution: Solution, row: Row) -> tuple[str, ...]:
    """A mark for each up card."""
    return tuple(mark_of(solution.chart[up][row]) for up in UP_CARDS)


def _key(solution: Solution, changes: tuple[CountedSection, ...] = ()) -> tuple[tuple[str, Text], ...]:
    """The meaning of each mark that this chart and its changes use."""
    used = {mark_of(plays) for column in solution.chart.values() for plays in column.values()}
    used |= {one[0] for _title, rows in changes for _label, cells in rows for cell in cells for one in cell}
    return tuple((mark, meaning) for mark, meaning in MEANINGS.items() if mark in used)


def _runs(solution: Solution, kind: Kind) -> Iterator[tuple[int, int, tuple[str, ...]]]:
    """The first and last of each run of totals that are played alike, and their marks."""
    rows = [(number, _marks(solution, (kind, number))) for number in SECTIONS[kind][1]]
    for _key, alike in groupby(rows, key=lambda row: row if kind == "pair" else row[1]):
        run = list(alike)
        yield run[0][0], run[-1][0], run[0][1]


def label(kind: Kind, low: int, high: int) -> str:
    return f"{rank(low)},{rank(low)}" if kind == "pair" else f"{low}-{high}" if high > low else str(low)


def _labelled(solution: Solution, kind: Kind) -> Iterator[tuple[str, tuple[str, ...]]]:
    return ((label(kind, low, high), marks) for low, high, marks in _runs(solution, kind))


def data(solution: Solution) -> dict[str, dict[str, dict[str, str]]]:
    """By kind, then total or pair, then up card."""
    return {
        kind: {
            rank(number) if kind == "pair" else str(number): dict(
                zip(map(rank, UP_CARDS), _marks(solution, (kind, number)), strict=True)
            )
            for number in numbers
        }
        for kind, (_title, numbers) in SECTIONS.items()
    }


def picture(solution: Solution) -> Lines:
    def line(label: str, cells: tuple[str, ...]) -> Picture:
        return Picture(f"{label:>7}  {''.join(f'{cell:<4}' for cell in cells)}".rstrip())

    for kind, (title, _numbers) in SECTIONS.items():
        yield Caption(_("{title}, against the dealer's card:", title=title))
        yield line("", tuple(map(rank, UP_CARDS)))
        yield from (line(label, marks) for label, marks in _labelled(solution, kind))
    yield Caption(Joined(tuple(Joined(entry, ": ") for entry in _key(solution)), "; "))


def drawing(solution: Solution, counting: Line, changes: tuple[CountedSection, ...]) -> Part:
    """With the changes that a count makes, under their heading."""
    sections = tuple(
        (title, tuple(_labelled(solution, kind))) for kind, (title, _numbers) in SECTIONS.items()
    )
    return draw(
        "chart",
        "chart",
        tuple(map(rank, UP_CARDS)),
        sections,
        _key(solution, changes),
        counting,
        changes,
        tuple(TITLES.items()),
    )


def sentences(solution: Solution) -> Lines:
    for kind in SECTIONS:
        for low, high, marks in _runs(solution, kind):
            yield _("{hand}: {plays}.", hand=spoken_row(kind, low, high), plays=_spoken_marks(marks))


def spoken_row(kind: Kind, low: int, high: int) -> Text:
    if kind == "pair":
        return _("A pair of aces") if low == 1 else _("A pair of {value}s", value=low)
    totals: Line = _("{low} to {high}", low=low, high=high) if high > low else str(low)
    return _("Soft {totals}", totals=totals) if kind == "soft" else _("Hard {totals}", totals=totals)


def _spoken_marks(marks: tuple[str, ...]) -> Line:
    if len(set(marks)) == 1:
        return _("always {play}", play=MEANINGS[marks[0]])
    clauses = []
    for mark, cells in groupby(zip(marks, UP_CARDS, strict=True), key=lambda cell: cell[0]):
        ups = [RANK_NAMES[rank(up)] for _mark, up in cells]
        against = _("{low} to {high}", low=ups[0], high=ups[-1]) if ups[1:] else ups[0]
        clauses.append(_("against {cards}, {play}", cards=against, play=MEANINGS[mark]))
    return Joined(tuple(clauses), "; ")
