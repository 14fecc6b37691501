"""From a typed line to an action or an answer."""

from collections.abc import Callable

from gamehall.games.blackjack import words
from gamehall.games.blackjack.play.view import INSURING, View
from gamehall.games.blackjack.rules import Insure, Play
from gamehall.kit.banked.betting import Betting
from gamehall.kit.banked.commands import CHIP_COMMANDS, DEAL, ONE_SPOT, banked_questions, read_stake
from gamehall.kit.banked.words import dealers_total
from gamehall.kit.commands import Command, plain
from gamehall.kit.text import Lines, Messages
from gamehall.kit.words.reader import Reader

_ = Messages(__package__)


def _insure(rest: str, view: View) -> Insure:
    return Insure(read_stake(rest.lower().removeprefix("for "), view) if rest else None)


def _double(rest: str, view: View) -> Betting | Play | Insure:
    read: Callable[[str, View], Play] = plain("double")
    return read("" if rest.lower() == "down" else rest, view)


def _even_money(rest: str, view: View) -> Betting | Play | Insure:
    return plain(INSURING["even money"])("" if rest.lower() == "money" else rest, view)


COMMANDS: tuple[Command[Callable[[str, View], Betting | Play | Insure]], ...] = (
    *ONE_SPOT,
    DEAL,
    Command("hit", _("Take another card."), plain("hit"), aliases=("draw", "twist")),
    Command("stand", _("Take no more cards."), plain("stand"), aliases=("stay", "stick")),
    Command("double [down]", _("Double your bet, and take exactly one more card."), _double),
    Command("split", _("Play two cards of equal value as two hands."), plain("split")),
    Command("surrender", _("Give up your first two cards for half your bet."), plain("surrender")),
    Command("insure [AMOUNT]", _("Bet up to half your bet that the dealer has a blackjack."), _insure),
    Command("even money", _("Insure your blackjack in full."), _even_money),
    Command("decline", _("Take no insurance."), plain(Insure(0))),
    *CHIP_COMMANDS,
)

QUESTIONS: tuple[Command[Callable[[str, View, Reader], Lines]], ...] = (
    Command("hand", _("Show your cards and the dealer's."), lambda rest, view, reader: words.own_hands(view)),
    Command(
        "count",
        _("At a private table, tell the Hi-Lo count."),
        lambda rest, view, reader: words.count(view, reader),
        gives_way=True,
    ),
    *banked_questions(words.waiting, result_name=dealers_total),
)
