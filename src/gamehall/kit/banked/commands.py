"""The commands and questions of every banked table."""

from collections.abc import Callable

from gamehall.kit.banked.betting import Bet, Clear, Ready, Rebet, Remove, Undo
from gamehall.kit.banked.felt import MAIN, BankedView
from gamehall.kit.banked.words import SpotName, describe_bets, describe_nets, describe_recent
from gamehall.kit.commands import Command, plain
from gamehall.kit.money import GOLD, read_amount
from gamehall.kit.reader import Reader
from gamehall.kit.text import Line, Lines, Messages

_ = Messages(__package__)

BankedCommand = Command[Callable[[str, BankedView], object]]


def read_stake(typed: str, view: BankedView) -> int:
    return read_amount(typed, everything=view.purse // GOLD * GOLD)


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


def banked_questions(
    spot_name: SpotName | None = None, result_name: Callable[[str], Line] = str
) -> tuple[Command[Callable[[str, BankedView, Reader], Lines]], ...]:
    return (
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
