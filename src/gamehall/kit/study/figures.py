"""Figures that are sentences in text, and a table in the browser."""

from collections.abc import Iterable

from msgspec import Struct

from gamehall.kit.drawing import Drawing, Part
from gamehall.kit.text import Line, Phrase, Voice

draw = Drawing(__package__)


class Tabled(Phrase, frozen=True):
    """A line that the report's table repeats, and so is left out beside it."""

    line: Line

    def say(self, voice: Voice) -> str:
        return voice.say(self.line)


class Row(Struct, frozen=True):
    heading: Line
    cells: tuple[Line, ...]
    marked: bool = False
    bar: float | None = None
    """From 0 to 1, drawn under the heading."""


def table(caption: Line, headings: tuple[Line, ...], rows: Iterable[Row]) -> Part:
    return draw("figures", "figures", caption, headings, tuple(rows))
