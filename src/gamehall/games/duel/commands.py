"""From a typed line to an action or an answer."""

from collections.abc import Callable

from gamehall.games.duel import words
from gamehall.games.duel.rules import STEP, Play, SetBet, View, highest_bet
from gamehall.kit.commands import Command, plain
from gamehall.kit.text import Lines, Messages
from gamehall.kit.twentyone.words import solo_questions
from gamehall.kit.words.money import GOLD, Gold, read_amount
from gamehall.kit.words.reader import Reader

_ = Messages(__package__)


def _bet(rest: str, view: View) -> SetBet:
    """`all` is as much as the table and the player's credit allow."""
    most = max(highest_bet(view.rules, view.purse - view.tab), view.rules.min_bet * GOLD)
    return SetBet(read_amount(rest, everything=most))


COMMANDS: tuple[Command[Callable[[str, View], Play | SetBet]], ...] = (
    Command("bet AMOUNT", _("Set the bet for the hands to come."), _bet),
    Command("more", _("Raise the bet by {step}.", step=Gold(STEP)), plain("more")),
    Command("less", _("Lower the bet by {step}.", step=Gold(STEP)), plain("less")),
    Command("deal", _("Put the bet into the pot, and deal the cards."), plain("deal")),
    Command("draw", _("Take another card."), plain("draw"), aliases=("hit", "twist")),
    Command(
        "stand", _("Take no more cards, and let the dealer play."), plain("stand"), aliases=("stay", "stick")
    ),
)

QUESTIONS: tuple[Command[Callable[[str, View, Reader], Lines]], ...] = (
    Command(
        "hand", _("Show your cards and the dealer's."), lambda rest, view, reader: words.hands(view, reader)
    ),
    Command(
        "account",
        _("Show your account, your credit and the bet."),
        lambda rest, view, reader: words.account(view),
        aliases=("bets", "tab"),
    ),
    *solo_questions(words.waiting),
)
