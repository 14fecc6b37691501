"""From a typed line to an action or an answer. Setting up a game is in `lobby.py`."""

from collections.abc import Callable

from gamehall.games.ctf import words
from gamehall.games.ctf.cues import cue
from gamehall.games.ctf.flags import DROP, GET
from gamehall.games.ctf.rules import Action, Talk
from gamehall.games.ctf.state import View
from gamehall.kit.arena import commands as combat
from gamehall.kit.arena.model import Order
from gamehall.kit.commands import Command, plain
from gamehall.kit.text import Lines, Messages, Unreadable
from gamehall.kit.words.reader import Reader

_ = Messages(__package__)


def _flag(order: Order) -> Callable[[str, View], Order]:
    def read(rest: str, view: View) -> Order:
        if set(rest.lower().split()) - {"the", "red", "blue", "flag"}:
            raise Unreadable(_("There is nothing to carry here but a flag."))
        return order

    return read


def read_talk(rest: str, view: object = None) -> Talk:
    if not rest:
        raise Unreadable(_("What do you want to tell your team?"))
    return Talk(rest)


TALK = Command("talk MESSAGE", _("Speak to your team, during a game."), read_talk)
CANCEL: Command[Callable[[str, View], Action]] = Command(
    "cancel", _("Call off a game that you started, before it begins."), plain("cancel")
)
QUIT: Command[Callable[[str, View], Action]] = Command(
    "quit", _("Leave: with your fee during enrolment, without it afterwards."), plain("quit"), exact=True
)
INFORMATION: Command[Callable[[str, View, Reader], Lines]] = Command(
    "information",
    _("Give the options, teams, score, flags and time left."),
    lambda rest, view, reader: words.information(view),
    aliases=("info",),
)

COMMANDS: list[Command[Callable[[str, View], Action]]] = [
    Command("get flag", _("Take the enemy's flag, or send your own home."), _flag(GET), aliases=("take",)),
    Command("drop flag", _("Put the flag down. In your own Flag Chamber, that scores."), _flag(DROP)),
    *combat.commands(words.landmarks),
    Command("ride", _("Get on your mount."), plain(Order("ride")), aliases=("mount",)),
    Command("dismount", _("Get off your mount."), plain(Order("dismount"))),
    Command("call", _("Show your team where you are, and the foes that you see."), plain(Order("call"))),
    TALK,
    CANCEL,
    QUIT,
]

QUESTIONS: list[Command[Callable[[str, View, Reader], Lines]]] = [
    *combat.questions(words.landmarks, cue),
    Command("score", _("Give the score."), lambda rest, view, reader: words.score(view)),
    Command("time", _("Give the time left."), lambda rest, view, reader: words.time_left(view)),
    INFORMATION,
]
