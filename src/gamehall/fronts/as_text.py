"""Updates as text, for telnet, SSH and the terminal."""

from collections.abc import Iterator, Sequence

from gamehall.hall.api import Said, Update
from gamehall.kit.text import Voice
from gamehall.kit.words.phrases import COLOR_CODE, Tint


def _length(text: str) -> int:
    return len(COLOR_CODE.sub("", text)) if "\x1b" in text else len(text)


def wrap(text: str, width: int) -> list[str]:
    """Break at spaces. Colour codes take no room, and a word longer than a line is left whole."""
    if len(text) <= width:
        return [text]
    lines, line, used = list[str](), list[str](), -1
    for word in text.split(" "):
        length = _length(word)
        if line and used + 1 + length > width:
            lines.append(" ".join(line))
            line, used = [], -1
        line.append(word)
        used += 1 + length
    return [*lines, " ".join(line)]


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
