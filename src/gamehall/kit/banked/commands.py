"""The commands and questions of every banked table."""

import re
from collections.abc import Callable, Mapping
from typing import TypeVar

from gamehall.kit.banked.betting import Bet, Betting, Clear, Ready, Rebet, Remove, Undo
from gamehall.kit.banked.felt import MAIN, BankedView
from gamehall.kit.banked.words import SpotName, describe_bets, describe_nets, describe_recent
from gamehall.kit.commands import Command, plain
from gamehall.kit.text import LANGUAGES, Line, Lines, Messages, Text, Voice
from gamehall.kit.words.money import GOLD, read_amount
from gamehall.kit.words.reader import Reader

_ = Messages(__package__)

V = TypeVar("V", bound=BankedView)

_AMOUNT_FIRST = re.compile(
    r"(?P<amount>all|\$?\d\S*)(?: gold| chips?| coins?)? "
    r"(?:on (?:the )?|(?=[a-z])(?!(?:gold|chips?|coins?|all|[gkm])\b))(?P<spot>.+)"
)

BankedCommand = Command[Callable[[str, BankedView], Betting]]


def read_stake(typed: str, view: BankedView) -> int:
    return read_amount(typed, everything=view.purse // GOLD * GOLD)


def spot_first(typed: str) -> str:
    """What follows `bet`, in lower case and in the order of its usage, however it was said.

    >>> [spot_first(typed) for typed in ("10 gold on the Banker", "5 red", "5 on 17", "17 5", "on red 5")]
    ['banker 10', 'red 5', '17 5', '17 5', 'red 5']
    """
    line = " ".join(typed.lower().split())
    if said := _AMOUNT_FIRST.fullmatch(line):
        return f"{said['spot']} {said['amount']}"
    return line.removeprefix("on ").removeprefix("the ")


def typed_word(word: str, names: Mapping[str, Text]) -> str:
    """From what the table calls something, in any language, to the word that is typed for it."""
    if word in names or not word[:1].isalpha():
        return word
    printed = {
        name.say(Voice(tongue)).lower(): typed for tongue in LANGUAGES for typed, name in names.items()
    }
    return printed.get(word, word)


ONE_SPOT: tuple[BankedCommand, ...] = (
    Command(
        "bet AMOUNT", _("Place a bet, or add to it."), lambda rest, view: Bet(MAIN, read_stake(rest, view))
    ),
    Command("remove", _("Take your bet back."), plain(Remove(MAIN))),
)
DEAL: BankedCommand = Command("deal", _("Say that you are ready for the cards."), plain(Ready()))
CHIP_COMMANDS: tuple[BankedCommand, ...] = (
    Command("undo", _("Take back your last bet."), plain(Undo())),
    Command("clear", _("Take back every bet that may come down."), plain(Clear())),
    Command("rebet", _("Repeat the last round's bets."), plain(Rebet())),
)
CHIP_BUTTONS: dict[Line, str] = {_("Undo"): "undo", _("Clear"): "clear", _("Rebet"): "rebet"}
CARD_BUTTONS = CHIP_BUTTONS | {_("Deal"): "deal"}


def banked_questions(
    waiting: Callable[[V, Reader], Line],
    spot_name: SpotName | None = None,
    result_name: Callable[[str], Line] = str,
) -> tuple[Command[Callable[[str, V, Reader], Lines]], ...]:
    return (
        Command("turn", _("Say what the table is waiting for."), lambda rest, v, r: [waiting(v, r)]),
        Command(
            "bets", _("List the bets on the table."), lambda rest, v, r: describe_bets(v.felt, r, spot_name)
        ),
        Command("score", _("Show each seat's gain or loss."), lambda rest, v, r: describe_nets(v.felt, r)),
        Command(
            "recent",
            _("List the table's recent results."),
            lambda rest, v, r: describe_recent(v.felt, result_name),
        ),
    )
