"""Every view can be put into text, speech and HTML, in every language."""

import re
from typing import Any

from gamehall.fronts.web.painter import paint
from gamehall.kit.events import Event
from gamehall.kit.game import AnyGame
from gamehall.kit.plugins import require_files
from gamehall.kit.text import LANGUAGES, Line, Picture, Refusal, Voice
from gamehall.kit.words.narration import narrate, visible
from gamehall.kit.words.reader import Reader
from gamehall.testing.play import Subject, require

VOICES = (
    Voice("en"),
    Voice("de", color=True, unicode=True),
    Voice("en", spoken=True),
    Voice("de", spoken=True),
)
NAME = "<i>Ann"
WIDTH = 80
PICTURE_CHARACTERS = re.compile(r"[|_\\~^=*#\x1b\u2190-\u2bff]|--|\?\?|   ")


def check_rendering(subject: Subject) -> None:
    game = subject.game
    require_files(game)
    for language in LANGUAGES:
        manual = [Voice(language).say(line) for line in (game.title, game.blurb, *game.manual(game.rules()))]
        require(len(manual) > 2 and all(manual[:2]), "it needs a title, a blurb, and rules to explain")
        require(paint(game.picture, language), "its picture for the lobby is empty")
    for step, (table, seat, _line) in enumerate(subject.moves((1, 2))):
        voice, viewer = VOICES[step % len(VOICES)], seat if step % 5 else 0
        reader, view = Reader(voice, viewer or None, dict.fromkeys(table.funds, NAME)), table.view(viewer)
        for line in _lines(game, view, visible(table.out, viewer or None), reader):
            _check_line(line, voice)
        parts = list(game.parts(view, reader))
        ids = [part.id for part in parts]
        require(len(set(ids)) == len(ids) > 0, f"a table needs parts, each with an id of its own, not {ids}")
        for part in parts:
            require(
                NAME not in paint(part, voice.language), f'the macro "{part.macro}" takes a name for HTML'
            )


def _lines(game: AnyGame, view: Any, events: list[Event], reader: Reader) -> list[Line]:
    lines = [*game.describe(view, reader), *narrate(game, events, reader), *game.recap(view, events, reader)]
    require(lines, "it describes the table with no words at all")
    for question in game.questions:
        try:
            lines += question.run("", view, reader)
        except Refusal as refusal:
            lines.append(refusal.reason)
    return lines


def _check_line(line: Line, voice: Voice) -> None:
    text = voice.say(line)
    require(not re.search(r"\{\w+\}|\bNone\b", text), f"a value is missing from {text!r}")
    if voice.spoken:
        drawn = isinstance(line, Picture) or PICTURE_CHARACTERS.search(text)
        require(not drawn, f"a screen reader cannot speak {text!r}")
    elif isinstance(line, Picture) and not voice.color:
        require(len(text) <= WIDTH and text.isascii(), f"{text!r} is not ASCII within {WIDTH} columns")
