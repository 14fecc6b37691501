"""From a typed line to an action or an answer."""

from collections.abc import Callable
from functools import lru_cache

from gamehall.games.craps import words
from gamehall.games.craps.bet_names import as_typed
from gamehall.games.craps.round import View, Working
from gamehall.games.craps.rules import HORN_PARTS, KINDS, ODDS, PLACE_GROUPS, SPOTS
from gamehall.kit.banked.betting import Bet, Bets, Betting, Ready, Remove
from gamehall.kit.banked.commands import CHIP_COMMANDS, banked_questions, read_stake
from gamehall.kit.commands import Command, nearest, plain
from gamehall.kit.text import Lines, Messages, Refusal, Unreadable
from gamehall.kit.words.money import GOLD, read_amount
from gamehall.kit.words.numbers import in_digits
from gamehall.kit.words.phrases import Series
from gamehall.kit.words.reader import Reader

_ = Messages(__package__)


@lru_cache(maxsize=256)
def _kind(typed: str) -> tuple[str, tuple[str, ...]]:
    """The kind of bet that a line begins with, and the words after it."""
    kind, *rest = as_typed(typed).split() or [""]
    if kind in KINDS or kind in PLACE_GROUPS:
        return kind, tuple(rest)
    if near := nearest(kind, (*KINDS, *PLACE_GROUPS)):
        raise Unreadable(_('There is no bet "{kind}"; did you mean "{near}"?', kind=kind[:40], near=near))
    kinds = Series(KINDS, either=True)
    if kind.isalpha():
        raise Unreadable(_('There is no bet "{kind}"; choose {kinds}.', kind=kind[:40], kinds=kinds))
    raise Unreadable(_("Name the kind of bet first: {kinds}.", kinds=kinds))


def _spot(kind: str, number: str, view: View) -> str:
    spot = f"{kind} {number}" if number else kind
    if kind in ODDS and number == str(view.point):
        return kind  # No come bet can stand on the table's own point, so these odds are the line bet's.
    if spot in SPOTS:
        return spot
    numbers = tuple(on for other, on in SPOTS.values() if other == kind and on)
    if not numbers:
        raise Refusal(_('The bet "{kind}" takes no number.', kind=kind))
    raise Refusal(_('The bet "{kind}" goes on {numbers}.', kind=kind, numbers=Series(numbers, either=True)))


def _bet(typed: str, view: View) -> Bet | Bets:
    kind, rest = _kind(typed)
    if spots := PLACE_GROUPS.get(kind):
        share = view.purse // len(spots) // GOLD * GOLD
        return Bets(spots, read_amount(" ".join(rest).removesuffix(" each"), everything=share))
    if kind == "horn" and rest[-1:] == ("each",):
        return Bet(kind, HORN_PARTS * read_stake(" ".join(rest[:-1]), view))
    if len(rest) > 1 and rest[0].isdigit() and not rest[1].startswith(("g", "k", "m")):
        return Bet(_spot(kind, rest[0], view), read_stake(" ".join(rest[1:]), view))
    if kind not in SPOTS:
        raise Unreadable(_("Name the number and then the amount, as in: bet {kind} 6 30.", kind=kind))
    return Bet(kind, read_stake(" ".join(rest), view))


def _remove(typed: str, view: View) -> Remove:
    kind, rest = _kind(typed)
    if kind in PLACE_GROUPS:
        raise Refusal(_("Place bets come down one by one, as in: remove place 6."))
    place = view.felt.at(view.seat)
    if not rest and place and not place.on(kind):
        own = [chips.spot for chips in place.bets if SPOTS[chips.spot][0] == kind]
        if len(own) == 1:
            return Remove(own[0])
    return Remove(_spot(kind, " ".join(rest), view))


def _press(typed: str, view: View) -> Bet:
    spot = _spot("place", in_digits(typed.lower()).removeprefix("the ").removeprefix("place").strip(), view)
    place = view.felt.at(view.seat)
    if not (place and place.on(spot)):
        raise Refusal(_("You have no bet on {spot} to press.", spot=words.spot_name(spot)))
    return Bet(spot, place.on(spot))


def _working(typed: str, view: View) -> Working:
    if typed.lower() not in ("on", "off"):
        raise Unreadable(_('Say "working on" or "working off".'))
    return Working(typed.lower() == "on")


COMMANDS: tuple[Command[Callable[[str, View], Betting | Working]], ...] = (
    Command("bet KIND [NUMBER] AMOUNT", _("Place a bet or add to it: bet pass 10, bet place 6 12."), _bet),
    Command("remove KIND [NUMBER]", _("Take a bet down, with its odds and its fee."), _remove),
    Command("press NUMBER", _("Double a place bet."), _press),
    Command(
        "working on|off", _("Have your place, buy and odds bets work on a come-out roll, or not."), _working
    ),
    Command("roll", _("Say that you are ready for the dice."), plain(Ready()), aliases=("throw", "shoot")),
    *CHIP_COMMANDS,
)

QUESTIONS: tuple[Command[Callable[[str, View, Reader], Lines]], ...] = (
    Command("point", _("Say what the point is."), lambda rest, view, reader: [words.puck(view.point)]),
    Command("hand", _("List your own bets."), lambda rest, view, reader: words.own_bets(view)),
    Command("pays", _("Show what every bet pays."), lambda rest, view, reader: words.paytable(view.rules)),
    *banked_questions(words.turn, words.spot_name),
)
