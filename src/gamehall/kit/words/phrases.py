"""Numbers, lists, times and colours inside a sentence."""

import re

from gamehall.kit.text import Messages, Phrase, Voice

_ = Messages(__package__)

_GERMAN_SEPARATORS = str.maketrans(",.", ".,")
_COLORS = {
    letter: f"\x1b[{base + number}m"
    for letters, base in (("rgybmcw", 31), ("RGYBMCW", 91))
    for number, letter in enumerate(letters)
} | {"D": "\x1b[90m"}
COLOR_CODE = re.compile(r"\x1b\[[0-9;]*m")


def localise(digits: str, voice: Voice) -> str:
    """Turn an English number such as `1,234.5` into the reader's."""
    return digits.translate(_GERMAN_SEPARATORS) if voice.language == "de" else digits


class Number(Phrase, frozen=True):
    value: float
    places: int = 0
    signed: bool = False

    def say(self, voice: Voice) -> str:
        return localise(f"{self.value:{'+' if self.signed else ''},.{self.places}f}", voice)


class Percent(Phrase, frozen=True):
    fraction: float
    places: int = 2

    def say(self, voice: Voice) -> str:
        return _("{number}%", number=Number(self.fraction * 100, self.places)).say(voice)


class Series(Phrase, frozen=True):
    """`a, b and c`, or with `either`, `a, b or c`."""

    items: tuple[object, ...]
    either: bool = False

    def say(self, voice: Voice) -> str:
        words = [voice.say(item) for item in self.items]
        if len(words) < 2:
            return "".join(words)
        first, last = ", ".join(words[:-1]), words[-1]
        if self.either:
            return _("{first} or {last}", first=first, last=last).say(voice)
        return _("{first} and {last}", first=first, last=last).say(voice)


class Joined(Phrase, frozen=True):
    """Several phrases on one line."""

    items: tuple[object, ...]
    between: str = " "

    def say(self, voice: Voice) -> str:
        return self.between.join([voice.say(item) for item in self.items])


class Usage(Phrase, frozen=True):
    """How a command is typed. A screen reader would skip the bars of `red|blue`, or call them by name."""

    typed: str

    def say(self, voice: Voice) -> str:
        if not voice.spoken:
            return self.typed
        return " ".join(
            Series(tuple(word.split("|")), either=True).say(voice) for word in self.typed.split(" ")
        )


class Duration(Phrase, frozen=True):
    """A time in its largest fitting unit, or in days and hours. It is rounded up, as it may be a wait."""

    seconds: float

    def say(self, voice: Voice) -> str:
        seconds = max(0, -int(-self.seconds // 1))
        if seconds < 120:
            return _.plural("{n} second", "{n} seconds", n=seconds).say(voice)
        if seconds < 7200:
            return _("{n} minutes", n=-(-seconds // 60)).say(voice)
        hours = -(-seconds // 3600)
        days, hours = divmod(hours, 24) if hours >= 48 else (0, hours)
        parts = [_("{n} days", n=days)] * bool(days)
        parts += [_.plural("{n} hour", "{n} hours", n=hours)] * bool(hours)
        return Series(tuple(parts)).say(voice)


class Exactly(Phrase, frozen=True):
    """A time to the second: `2 minutes and 30 seconds`."""

    seconds: int

    def say(self, voice: Voice) -> str:
        minutes, seconds = divmod(self.seconds, 60)
        parts = [_.plural("{n} minute", "{n} minutes", n=minutes)] * bool(minutes)
        parts += [_.plural("{n} second", "{n} seconds", n=seconds)] * bool(seconds or not minutes)
        return Series(tuple(parts)).say(voice)


class Clockface(Phrase, frozen=True):
    """`12:05`, or in speech, minutes and seconds."""

    seconds: float

    def say(self, voice: Voice) -> str:
        whole = max(0, int(self.seconds))
        return Exactly(whole).say(voice) if voice.spoken else f"{whole // 60}:{whole % 60:02}"


class Tint(Phrase, frozen=True):
    """Colour where the client has it: one of `r g y b m c w`, a capital for bright, or `D`, dark grey."""

    color: str
    value: object

    def say(self, voice: Voice) -> str:
        plain = voice.say(self.value)
        return f"{_COLORS[self.color]}{plain}\x1b[0m" if voice.color and not voice.spoken else plain
