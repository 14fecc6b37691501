"""From a typed line to an action or an answer."""

from collections.abc import Callable

from gamehall.games.reddog import words
from gamehall.games.reddog.rules import Play, View
from gamehall.kit.banked.betting import Betting
from gamehall.kit.banked.commands import CHIP_COMMANDS, DEAL, ONE_SPOT, banked_questions
from gamehall.kit.commands import Command, plain
from gamehall.kit.text import Lines, Messages
from gamehall.kit.words.reader import Reader

_ = Messages(__package__)

COMMANDS: tuple[Command[Callable[[str, View], Betting | Play]], ...] = (
    *ONE_SPOT,
    DEAL,
    Command("raise", _("Double your bet before the third card."), plain("raise"), aliases=("double",)),
    Command("stand", _("Leave your bet as it is."), plain("stand"), aliases=("stay", "call")),
    *CHIP_COMMANDS,
)

QUESTIONS: tuple[Command[Callable[[str, View, Reader], Lines]], ...] = (
    Command("hand", _("Show the cards and their spread."), lambda rest, view, reader: words.hand(view)),
    *banked_questions(words.waiting, result_name=words.result_name),
)
