"""From a typed line to an action or an answer."""

import re
from collections.abc import Callable

from gamehall.games.darts import words
from gamehall.games.darts.aim import sensible
from gamehall.games.darts.board import TARGETS, Point
from gamehall.games.darts.state import Action, Throw, View
from gamehall.kit.commands import Command, plain
from gamehall.kit.game import Question
from gamehall.kit.text import Lines, Messages, Unreadable
from gamehall.kit.words.numbers import in_digits
from gamehall.kit.words.reader import Reader

_ = Messages(__package__)

WALL = 1000
"""The farthest that one can aim from the centre, in mm."""

_COORDINATE = r"([-+]?[0-9]{1,9}(?:\.[0-9]{1,20})?)"
_POINT = re.compile(rf"{_COORDINATE}(?:,? |,){_COORDINATE}")
_NAMED = re.compile(r"(?:(s|single|d|double|t|triple|treble) ?)?([0-9]{1,2}|bull)")
_OTHER_NAMES = {"BULL": "25", "DBULL": "50", "D25": "50"}

_CORK_CALLS = {
    *("let us cork", "lets cork", "ill cork", "i will cork"),
    *("lass uns ausbullen", "lasst uns ausbullen", "ich bulle aus"),
}
_YOU_CORK = {"you cork", "du bullst aus"}
_CORK_QUESTIONS = {"who won the cork", "wer hat das ausbullen gewonnen"}


def read_aim(rest: str, view: View) -> Point:
    typed = " ".join(rest.lower().replace("−", "-").split()).removeprefix("at ")
    if not typed:
        return TARGETS[sensible(view)]
    if point := _POINT.fullmatch(typed):
        x, y = float(point[1]), float(point[2])
        if max(abs(x), abs(y)) > WALL:
            raise Unreadable(_("That is off the wall; aim within {n} mm of the centre.", n=WALL))
        return x, y
    if named := _NAMED.fullmatch(in_digits(typed)):
        name = ((named[1] or "s")[0].strip("s") + named[2]).upper()
        if aim := TARGETS.get(_OTHER_NAMES.get(name, name)):
            return aim
    raise Unreadable(
        _(
            'There is no "{typed}" on the board; aim at 20, D20, T20, 25 or 50, or at a point X Y in mm.',
            typed=rest[:40],
        )
    )


def bare(line: str, view: View) -> Throw | None:
    """A target alone is thrown at."""
    if not _NAMED.fullmatch(line.lower()):
        return None
    return Throw(read_aim(line, view), cork=view.phase == "cork")


def _who_won_the_cork(rest: str, view: View, reader: Reader) -> Lines:
    return [words.cork_answer(view, reader)]


def _whose_throw(rest: str, view: View, reader: Reader) -> Lines:
    return [words.status(view, reader)]


def _say(rest: str, view: View) -> Action | Question:
    said = " ".join(re.sub(r"[^\w\s]", "", rest.lower()).split())
    waiting = view.phase in ("gathering", "over")
    if said in _YOU_CORK:
        return "you cork" if waiting or view.my_throw else Question(_whose_throw, "")
    if said in _CORK_CALLS:
        return "begin" if waiting else Throw(read_aim("", view), cork=True)
    if said in _CORK_QUESTIONS:
        return Question(_who_won_the_cork, "")
    raise Unreadable(_("That has nothing to do with the cork."))


PRACTICE: Command[Callable[[str, View], Action]] = Command(
    "practice", _("Throw freely, outside any game."), plain("practice"), aliases=("practise",)
)
QUIT: Command[Callable[[str, View], Action]] = Command(
    "quit", _("Leave the board, giving up a game that has begun."), plain("quit"), exact=True
)

COMMANDS: tuple[Command[Callable[[str, View], Action | Question]], ...] = (
    Command("begin", _("Begin the game with those at the board, or another after it."), plain("begin")),
    Command(
        "cork [TARGET]",
        _("Throw one dart for the first turn; the most points win it."),
        lambda rest, view: Throw(read_aim(rest, view), cork=True),
    ),
    Command(
        "throw [TARGET]",
        _("Throw at 20, D20, T20, 25, 50 or a point X Y, or else at a sensible target. T20 alone will do."),
        lambda rest, view: Throw(read_aim(rest, view)),
    ),
    Command(
        "say WORDS",
        _('"Let us cork" begins or corks, "You cork" hands over, and "Who won the cork?" is answered.'),
        _say,
    ),
    PRACTICE,
    QUIT,
)

QUESTIONS: tuple[Command[Callable[[str, View, Reader], Lines]], ...] = (
    Command("score", _("Show the scoreboard."), lambda rest, view, reader: words.scoreboard(view, reader)),
    Command("turn", _("Say whose throw it is."), _whose_throw),
    Command(
        "hand",
        _("Say what you need, where to aim, and how steady your arm is."),
        lambda rest, view, reader: words.hand(view),
    ),
)
