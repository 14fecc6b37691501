"""Analysing a round at a banked table: the stake that it began with, and bets beside the cheapest."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, TypeVar

from gamehall.kit.analysis import Decision, Findings, Moment
from gamehall.kit.analysis.words import amount
from gamehall.kit.banked.felt import MAIN, BankedView, Chips
from gamehall.kit.banked.words import SpotName
from gamehall.kit.text import Messages
from gamehall.kit.words.money import GOLD, Gold

_ = Messages(__package__)

V = TypeVar("V", bound=BankedView)


class Priced(NamedTuple):
    """A bet that was decided, and what the house keeps of it on average."""

    step: int
    chips: Chips
    edge: float


def opening_bets(moments: Sequence[Moment[V]]) -> tuple[Chips, ...]:
    """None are known of a round whose journal began after the deal, as one from an older release can."""
    view = moments[0].before if moments else None
    place = view.felt.at(view.seat) if view and view.felt.open else None
    return place.bets if place else ()


def opening_stake(moments: Sequence[Moment[V]]) -> int:
    return sum(chips.amount for chips in opening_bets(moments) if chips.spot == MAIN)


def of_a_hand(decisions: tuple[Decision, ...], stake: int, edge: float, variance: float) -> Findings:
    """`variance` is for a stake of one."""
    gold = stake / GOLD
    return Findings(decisions, -edge * gold, variance * gold**2) if stake else Findings(decisions)


def of_bets(
    bets: Sequence[Priced], cheapest: str, least: float, name: SpotName, variance: float, trifle: float = 0.0
) -> Findings:
    """Best play is the same gold on the cheapest spot, whose edge is `least`.

    A bet whose edge is within `trifle` of that is not marked as a mistake.
    """
    expected = -sum(min(bet.edge, least) * bet.chips.amount for bet in bets) / GOLD
    return Findings(
        tuple(_beside(bet, cheapest, least, name, trifle) for bet in bets), expected + 0.0, variance
    )


def _beside(bet: Priced, cheapest: str, least: float, name: SpotName, trifle: float) -> Decision:
    spot, gold = bet.chips.spot, bet.chips.amount / GOLD
    values = {"gold": Gold(bet.chips.amount), "spot": name(spot), "cost": amount(bet.edge * gold, "gold")}
    if bet.edge <= least:
        text = _("{gold} on {spot} costs {cost} on average, and no bet is cheaper.", **values)
        return Decision(spot, spot, 0.0, text, step=bet.step)
    text = _(
        "{gold} on {spot} costs {cost} on average; on {cheapest} it would cost {least}.",
        cheapest=name(cheapest),
        least=amount(least * gold, "gold"),
        **values,
    )
    habit, dear = _("betting on {spot}", spot=name(spot)), bet.edge - least > trifle
    return Decision(
        spot, cheapest, (bet.edge - least) * gold, text, habit, "mistake" if dear else "", bet.step
    )


def spread_of(outcomes: Iterable[tuple[float, float]]) -> float:
    """The variance in gold of gains in hundredths, each with a weight."""
    listed = list(outcomes)
    total = sum(weight for weight, _gain in listed)
    if not total:
        return 0.0
    mean = sum(weight * gain for weight, gain in listed) / total
    return sum(weight * (gain - mean) ** 2 for weight, gain in listed) / total / GOLD**2
