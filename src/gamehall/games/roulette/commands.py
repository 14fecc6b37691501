"""From a typed line to an action or an answer."""

import re
from collections.abc import Callable

from gamehall.games.roulette import words
from gamehall.games.roulette.bet_names import SIZES, as_typed
from gamehall.games.roulette.rules import SPOTS, WHEELS, BuyIn, View, Wheel
from gamehall.kit.banked.betting import Bet, Betting, Ready, Remove
from gamehall.kit.banked.commands import (
    CHIP_COMMANDS,
    banked_questions,
    read_stake,
)
from gamehall.kit.banked.words import describe_own_bets
from gamehall.kit.commands import Command, nearest, plain
from gamehall.kit.text import Ambiguous, Lines, Messages, Refusal, Unreadable
from gamehall.kit.words.money import GOLD, Gold, read_amount
from gamehall.kit.words.phrases import Series
from gamehall.kit.words.reader import Reader

_ = Messages(__package__)

BY_POCKETS = {frozenset(spot.pockets): name for name, spot in SPOTS.items()}
NUMBERED = ("line", "column", "dozen")
NAMED = tuple(dict.fromkeys(name.split()[0] for name in SPOTS if name[0].isalpha()))
ROWS = {spot.pockets[0]: name for name, spot in SPOTS.items() if spot.kind == "street" and name[0] != "0"}


def read_spot(typed: str, wheel: Wheel) -> tuple[str, str]:
    """The spot that a line begins with, and the rest of the line."""
    first, *rest = typed.split() or [""]
    if first in SIZES and (inside := _inside(first, rest, wheel)):
        return inside
    if first in NUMBERED:
        name = " ".join([first, *rest[:1]])
        if name not in SPOTS:
            numbers = Series(tuple(n.split()[1] for n in SPOTS if SPOTS[n].kind == first), either=True)
            raise Refusal(_('After "{kind}" comes {numbers}.', kind=first, numbers=numbers))
        return name, " ".join(rest[1:])
    if first == "five" and first not in wheel.spots:
        raise Refusal(_("A wheel with one zero has no five numbers; its corner is 0-1-2-3."))
    return first if first in wheel.spots else _touching(first, wheel), " ".join(rest)


def _inside(kind: str, words_after: list[str], wheel: Wheel) -> tuple[str, str] | None:
    """`split 17-20` or `split 17 20`; a street goes by its first number too, as a line does."""
    size, first = SIZES[kind], next(iter(words_after), "")
    if "-" in first.lstrip("-"):
        numbers, taken = first, 1
    elif len(words_after) >= size and all(word.isdigit() for word in words_after[:size]):
        numbers, taken = "-".join(words_after[:size]), size
    elif kind in ("line", "five"):
        return None
    else:
        numbers, taken = ROWS.get(first, "") if kind == "street" else "", 1
    if not numbers or SPOTS[spot := _touching(numbers, wheel)].kind != kind:
        example = next("-".join(one.pockets) for one in reversed(wheel.spots.values()) if one.kind == kind)
        raise Refusal(
            _('Name the numbers that it covers, as in "{kind} {numbers}".', kind=kind, numbers=example)
        )
    return spot, " ".join(words_after[taken:])


def _touching(typed: str, wheel: Wheel) -> str:
    if not re.fullmatch(r"[0-9]+(-[0-9]+)*", typed):
        if near := nearest(typed, NAMED):
            raise Unreadable(
                _('There is no spot "{spot}"; did you mean "{near}"?', spot=typed[:40], near=near)
            )
        named = Series(NAMED, either=True)
        raise Unreadable(_("Name a spot: a number, touching numbers such as 17-20, {named}.", named=named))
    pockets = typed.split("-")
    for pocket in pockets:
        if pocket not in wheel.pockets:
            zeros = ", ".join(wheel.zeros)
            raise Refusal(
                _("The wheel has no {number}, only {zeros} and 1 to 36.", number=pocket[:40], zeros=zeros)
            )
    if len(set(pockets)) < len(pockets):
        raise Refusal(_("Name each number only once."))
    if BY_POCKETS.get(frozenset(pockets)) not in wheel.spots:
        raise Refusal(_("The numbers {numbers} do not touch on the layout as one bet.", numbers=typed[:40]))
    return BY_POCKETS[frozenset(pockets)]


def _bet(typed: str, view: View) -> Bet:
    if re.fullmatch(r"\d+ five", typed.lower()):
        raise Ambiguous(_('For five chips write 5; for the five numbers, "bet five CHIPS".'))
    spot, count = read_spot(as_typed(typed), WHEELS[view.rules.wheel])
    worth = view.worth.get(view.seat or 0, GOLD)
    count = re.sub(r" ?chips?$", "", count)
    if not count or re.search(r"\d \d", count):  # In `bet 1 2 300`, 2 300 is not meant as an amount.
        raise Unreadable(_("Name the spot and then the chips, as in: bet 17 5, or bet 17-20 5."))
    if worth != GOLD and re.search(r"\$|g$|gold$", count):
        raise Refusal(_("Bets here are counted in chips, and yours are worth {gold} gold.", gold=Gold(worth)))
    return Bet(spot, read_amount(count, everything=view.purse // worth * GOLD) // GOLD * worth)


def _remove(typed: str, view: View) -> Betting | BuyIn:
    spot, rest = read_spot(as_typed(typed), WHEELS[view.rules.wheel])
    return plain(Remove(spot))(rest, view)


COMMANDS: tuple[Command[Callable[[str, View], Betting | BuyIn]], ...] = (
    Command("bet SPOT CHIPS", _("Place chips: bet 17 5, bet 17-20 5, bet dozen 3 5, bet red 5."), _bet),
    Command("remove SPOT", _("Take your chips off a spot."), _remove),
    Command("spin", _("Say that you are ready for the ball."), plain(Ready())),
    Command(
        "buyin VALUE",
        _("Set what each of your chips is worth, in gold."),
        lambda rest, view: BuyIn(read_stake(rest, view)),
    ),
    *CHIP_COMMANDS,
)

QUESTIONS: tuple[Command[Callable[[str, View, Reader], Lines]], ...] = (
    Command(
        "hand",
        _("Say what your chips are worth, and where they lie."),
        lambda rest, view, reader: [*words.own_chips(view), describe_own_bets(view, words.spot_name)],
    ),
    Command("pays", _("Show what every bet pays."), lambda rest, view, reader: [words.paytable(view.rules)]),
    *banked_questions(words.waiting, words.spot_name, words.pocket_name),
)
