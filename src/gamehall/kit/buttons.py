"""The words on a button are a command."""

from collections.abc import Mapping
from functools import cached_property

from gamehall.kit.commands import Typed, read_line
from gamehall.kit.text import LANGUAGES, Line, Voice
from gamehall.kit.words.keywords import keywords


class Buttons:
    """Labels, and the line that each sends. They may be typed in any language."""

    def __init__(self, labels: Mapping[Line, str]) -> None:
        self._labels = labels

    @cached_property
    def lines(self) -> dict[str, str]:
        labels = self._labels.items()
        return {_words(Voice(tongue).say(label)): line for tongue in LANGUAGES for label, line in labels}

    def pressed(self, typed: Typed) -> Typed | None:
        line = self.lines.get(_words(typed.line)) if self._labels else None
        return read_line(line) if line else None


def _words(label: str) -> str:
    return " ".join(keywords(label).casefold().replace(",", " ").split())
