"""From a typed line to an action or an answer. Issuing a challenge is in `lobby.py`."""

from collections.abc import Callable

from gamehall.games.challenge import words
from gamehall.games.challenge.rules import Action, View
from gamehall.kit.arena import commands as combat
from gamehall.kit.commands import Command, plain
from gamehall.kit.text import Lines, Messages
from gamehall.kit.words.reader import Reader

_ = Messages(__package__)

QUIT: Command[Callable[[str, View], Action]] = Command(
    "quit", _("Forfeit a challenge, or leave an open arena."), plain("quit"), aliases=("out",), exact=True
)

COMMANDS: list[Command[Callable[[str, View], Action]]] = [*combat.commands(words.landmarks), QUIT]

QUESTIONS: list[Command[Callable[[str, View, Reader], Lines]]] = [
    *combat.questions(words.landmarks, words.cue),
    Command(
        "score",
        _("List the fighters, with their kills and deaths."),
        lambda rest, view, reader: words.score(view),
    ),
    Command("time", _("Give the time left."), lambda rest, view, reader: words.time_left(view, reader)),
]
