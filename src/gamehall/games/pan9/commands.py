"""From a typed line to an action or an answer."""

from collections.abc import Callable

from gamehall.games.pan9 import words
from gamehall.games.pan9.rules import Play, View
from gamehall.kit.banked.betting import Betting
from gamehall.kit.banked.commands import CHIP_COMMANDS, DEAL, ONE_SPOT, banked_questions
from gamehall.kit.banked.words import dealers_total
from gamehall.kit.commands import Command, plain
from gamehall.kit.text import Lines, Messages
from gamehall.kit.words.reader import Reader

_ = Messages(__package__)

COMMANDS: tuple[Command[Callable[[str, View], Betting | Play]], ...] = (
    *ONE_SPOT,
    DEAL,
    Command("draw", _("Take a fourth card."), plain("draw"), aliases=("hit",)),
    Command("stand", _("Keep your three cards."), plain("stand"), aliases=("stay",)),
    *CHIP_COMMANDS,
)

QUESTIONS: tuple[Command[Callable[[str, View, Reader], Lines]], ...] = (
    Command("hand", _("Show your cards and their total."), lambda rest, view, reader: words.own_hand(view)),
    *banked_questions(words.waiting, result_name=dealers_total),
)
