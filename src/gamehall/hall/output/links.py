"""Addresses and other lines that are there to be copied."""

from gamehall.hall.state.change import Change
from gamehall.hall.storage.records import Table
from gamehall.kit.text import Line, Picture, Voice


def to_copy(line: Line, voice: Voice) -> Line:
    """A picture is never wrapped, but a screen reader would not be told it."""
    return line if voice.spoken else Picture(voice.say(line))


def page(c: Change, path: str) -> list[Line]:
    """Nothing, if the web front is off."""
    return [to_copy(c.context.url + path, c.voice)] if c.context.url else []


def path_of(table: Table) -> str:
    """With the key that lets its holder in."""
    return f"/table/{table.id}" + (f"?key={table.key}" if table.key else "")
