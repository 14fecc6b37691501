"""Sentences that are put into a language only when they reach a reader.

Each folder keeps its own gettext catalogue (`de.po`) beside its code. A module opens it with
`_ = Messages(__package__)`, and `_("You win {gold}.", gold=Gold(500))` is then a `Text`.
"""

import re
from collections.abc import Iterable
from functools import cache
from importlib.resources import files

from msgspec import Struct
from msgspec.structs import replace

LANGUAGES = ("en", "de")

_GOLD = re.compile(
    r"(?P<before>(?:\{(?P<value>\w+)\}|\b(?P<number>[0-9]+)|\b(?:a|each|je)) )(?P<unit>[gG]old)\b(?! dealer)"
)
"""An amount of gold, or its unit as in "for each gold"; but not the command "give 100 gold dealer"."""
_CHIP = {"gold": "chip", "Gold": "Chip"}


class Voice(Struct, frozen=True, cache_hash=True):
    """How one client wants its text."""

    language: str = "en"
    spoken: bool = False
    """A screen reader speaks it: sentences only, and no pictures."""
    brief: bool = False
    color: bool = False
    unicode: bool = False
    width: int = 80
    chips: bool = False
    """It is of a table that plays for chips, so that is what its amounts are called."""

    def say(self, value: object) -> str:
        return value.say(self) if isinstance(value, Phrase) else str(value)


class Phrase(Struct, frozen=True):
    """Anything whose wording depends on the reader."""

    def say(self, voice: Voice) -> str:
        raise TypeError(f"{type(self).__name__} must define say()")


class Picture(str):
    """One line of a board or a table in text. It is never wrapped, and is shown in a fixed-width face."""

    __slots__ = ()


Line = Phrase | str
Lines = Iterable[Line]


class Text(Phrase, frozen=True):
    package: str
    message: str
    values: tuple[tuple[str, object], ...] = ()

    def say(self, voice: Voice) -> str:
        message = self.message
        if voice.language != "en":
            message = catalogue(self.package, voice.language).get(message, message)
        if not self.values:
            return _in_chips(message, {}) if voice.chips else message
        said = {name: voice.say(value) for name, value in self.values}
        return (_in_chips(message, said) if voice.chips else message).format_map(said)

    def __str__(self) -> str:
        return self.say(Voice())


def _in_chips(message: str, said: dict[str, str]) -> str:
    """The sentence is changed before its values go in, so a player called Gold keeps their name."""

    def chips(found: re.Match[str]) -> str:
        amount = said.get(found["value"]) if found["value"] else found["number"] or "1"
        return found["before"] + _CHIP[found["unit"]] + ("" if amount == "1" else "s")

    return _GOLD.sub(chips, message)


class ForChips(Phrase, frozen=True):
    """Something said of a table that plays for chips."""

    phrase: Phrase

    def say(self, voice: Voice) -> str:
        return self.phrase.say(replace(voice, chips=True))


class Messages:
    """Makes the sentences of one folder."""

    def __init__(self, package: str | None) -> None:
        assert package
        self.package = package

    def __call__(self, message: str, /, **values: object) -> Text:
        return Text(self.package, message, tuple(values.items()))

    def plural(self, one: str, many: str, /, n: int, **values: object) -> Text:
        """Both languages tell only one from many."""
        return self(one if n == 1 else many, n=n, **values)


@cache
def catalogue(package: str, language: str) -> dict[str, str]:
    """Read a folder's `.po` file itself, so that no compiled copy can be missing or stale."""
    from babel.messages.pofile import read_po

    source = files(package) / f"{language}.po"
    if not source.is_file():
        return {}
    found: dict[str, str] = {}
    with source.open("rb") as stream:
        for entry in read_po(stream):
            if isinstance(entry.id, str):
                found[entry.id] = str(entry.string)
            else:
                found.update(zip(entry.id, entry.string or (), strict=False))
    return {message: translation for message, translation in found.items() if message and translation}


class Refusal(Exception):
    """A command that is not allowed. Nothing has changed, and `reason` tells the player why."""

    def __init__(self, reason: Phrase, way_on: tuple[Phrase, str] | None = None) -> None:
        super().__init__(reason)
        self.reason = reason
        self.way_on = way_on
        """A label and a line that would clear the way. The page offers it, and then tries again."""
        self.hints: list[Phrase] = []
        """What is allowed instead, for those who have no buttons to see it by."""

    def __str__(self) -> str:
        return self.reason.say(Voice())


class Unreadable(Refusal):
    """A command that could not be understood."""


class Ambiguous(Refusal):
    """A command that could mean two things."""
