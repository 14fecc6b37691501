"""Updates as text, for telnet, SSH and the terminal."""

import re
from collections.abc import Iterator, Mapping, Sequence

from gamehall.hall.api import Said, Update
from gamehall.kit.text import LANGUAGES, Voice
from gamehall.kit.words.columns import columns
from gamehall.kit.words.phrases import COLOR_CODE, Tint

_CHARACTER = re.compile(rf"(?:{COLOR_CODE.pattern})*.(?:{COLOR_CODE.pattern})*")


def locale_of(environment: Mapping[str, str]) -> tuple[str, bool]:
    """A terminal's language, and whether it shows Unicode."""
    locale = (environment.get("LC_ALL") or environment.get("LANG") or "").lower()
    return locale[:2] if locale[:2] in LANGUAGES else "en", "utf" in locale


def _pieces(word: str, width: int) -> Iterator[str]:
    """Japanese and Chinese have no spaces, and may break anywhere. A long link is left whole."""
    if word.isascii() or columns(word) <= width:
        yield word
    else:
        yield from _CHARACTER.findall(word)


def wrap(text: str, width: int) -> list[str]:
    """Break at spaces, into lines of at most so many columns."""
    if columns(text) <= width:
        return [text]
    lines, used = list[str](), width
    for word in text.split(" "):
        gap = " "
        for piece in _pieces(word, width):
            needs = columns(piece)
            if used + len(gap) + needs > width:
                lines.append(piece)
                used = needs
            else:
                lines[-1] += gap + piece
                used += len(gap) + needs
            gap = ""
    return lines


def rows(lines: Sequence[Said], voice: Voice) -> Iterator[str]:
    for channel, text, picture, _talker in lines:
        if channel == "refusal":
            text = Tint("R", text).say(voice)
        for row in text.split("\n"):
            # A screen reader pauses at the end of a line, so a sentence is left in one.
            yield from [row] if picture or voice.spoken else wrap(row, voice.width)


def screens(updates: Sequence[Update], newline: str = "\r\n") -> Iterator[tuple[str, Update]]:
    """The text to write before each prompt, and the update whose prompt it is.

    Every reply ends with one prompt. Whatever else has gathered shares the next, or gets one at the end.
    """
    text: list[str] = []
    for update in updates:
        if update.lines and not text and not update.reply:
            text.append("")  # the cursor stands after the last prompt
        text += rows(update.lines, update.voice)
        if update.reply or update.closing or (text and update is updates[-1]):
            yield "".join([row + newline for row in text]), update
            text = []
