"""The exact edge of every bet, worked out from the dealer's own rulings; the coach; and ways to play."""

from collections.abc import Callable, Mapping
from fractions import Fraction
from functools import lru_cache
from itertools import product

from gamehall.games.craps import rules
from gamehall.games.craps.round import View, layout
from gamehall.games.craps.rules import COME, FEE_PERCENT, FEES, LINE, LOSE, ODDS, SPOTS, TRAVEL, Rules
from gamehall.games.craps.words import spot_name
from gamehall.kit.banked.betting import Bet, Bets
from gamehall.kit.banked.coach import advice, costlier
from gamehall.kit.banked.stakes import flat_bet
from gamehall.kit.study import Advice, Edge, Report, Study
from gamehall.kit.text import Messages, Phrase
from gamehall.kit.words.money import GOLD
from gamehall.kit.words.phrases import Percent, Series

_ = Messages(__package__)

ROLLS = tuple(product(range(1, 7), range(1, 7)))
BETS = tuple(spot for spot, (kind, number) in SPOTS.items() if not (kind in COME and number))
"""The spots that a player can put chips on."""
CHEAP = 0.02
"""The coach lets a bet with a smaller edge than this pass without remark."""


def expectation(spot: str, point: int | None, house: Rules) -> Fraction:
    """What one gold on a spot gains by the time it is decided, after its fee.

    A roll that leaves the bet as it was only delays the decision, and so is left out of the average.
    """
    fee = Fraction(*FEES[spot]) * FEE_PERCENT / 100 if spot in FEES else 0
    gains = []
    for dice in ROLLS:
        ruled = rules.ruling(spot, point, dice, house)
        if ruled is TRAVEL:
            gains.append(expectation(f"{spot} {sum(dice)}", point, house))
        elif ruled is LOSE:
            gains.append(Fraction(-1) - (fee if house.fee == "upfront" else 0))
        elif ruled:
            gains.append(Fraction(*ruled.pays) - fee)
        elif spot in LINE and point is None:
            gains.append(expectation(spot, sum(dice), house))
    return sum(gains, Fraction()) / len(gains)


def edge(spot: str, house: Rules) -> Fraction:
    """Before any rounding to the hundredth."""
    if spot in ODDS:  # Behind the line, each point counts as often as it is rolled.
        points = [sum(dice) for dice in ROLLS if sum(dice) in rules.POINTS]
        return -sum((expectation(spot, point, house) for point in points), Fraction()) / len(points)
    return -expectation(spot, None if spot in LINE else rules.POINTS[0], house)


@lru_cache(maxsize=16)
def spot_edges(house: Rules) -> dict[str, float]:
    return {spot: float(edge(spot, house)) for spot in BETS}


def edges(house: Rules) -> dict[str, Edge]:
    return {spot: Edge(value, exact=True) for spot, value in spot_edges(house).items()}


def cheapest(point: int | None, house: Rules) -> list[str]:
    """The bets that can stand alone now, cheapest first."""
    closed = (*ODDS, *(LINE if point else COME))
    return sorted((spot for spot in BETS if SPOTS[spot][0] not in closed), key=spot_edges(house).__getitem__)


def with_full_odds(house: Rules) -> Fraction:
    """The edge on all that is bet by one who backs the pass line with the most odds."""
    laid = [rules.most_odds("odds", sum(dice), house) for dice in ROLLS if sum(dice) in rules.POINTS]
    return edge("pass", house) / (1 + sum(laid, Fraction()) / len(ROLLS))


def report(house: Rules, options: Mapping[str, str]) -> Report:
    summary = _(
        "The house keeps {line} of pass with full odds, {field} of the field and {buy} of buy 4.",
        line=Percent(float(with_full_odds(house)), 3),
        field=Percent(spot_edges(house)["field"]),
        buy=Percent(spot_edges(house)["buy 4"]),
    )
    return Report({"full_odds_edge": float(with_full_odds(house))}, (summary,))


def advise(view: View) -> Advice:
    named = tuple(
        _("{spot} ({edge})", spot=spot_name(spot), edge=Percent(spot_edges(view.rules)[spot]))
        for spot in cheapest(view.point, view.rules)[:4]
    )
    text = _(
        "The cheapest bets now, by what the house keeps, are {bets}; odds behind a bet that has its point "
        "cost nothing.",
        bets=Series(named),
    )
    return advice(view, layout(view), "roll", cheapest(view.point, view.rules)[0], text)


def remark(view: View, action: object) -> Phrase | None:
    if isinstance(action, Bets):
        action = Bet(max(action.spots, key=spot_edges(view.rules).__getitem__), action.amount)
    if not isinstance(action, Bet) or spot_edges(view.rules).get(action.spot, 0) < CHEAP:
        return None
    best = cheapest(view.point, view.rules)[0]
    return costlier(action, best, spot_edges(view.rules), spot_name)


def _flat(come_out: str, later: str) -> Callable[[View], str]:
    """Keep one smallest bet working. The later one is only for a player who arrives with the point on."""

    return lambda view: flat_bet(view, later if view.point else come_out, "roll")


def pass_odds_place(view: View) -> str:
    """Five times the minimum on the line; with the point on, full odds, and six times it on the 6 and 8."""
    place, point, limits = view.felt.place(view.seat or 0), view.point, view.rules
    if point is None:
        return "roll" if place.on("pass") else f"bet pass {min(5 * limits.min_bet, limits.max_bet)}"
    if len(place.bets) == 4:
        return "roll"
    if not place.on("odds") and (flat := place.on("pass")):
        times = rules.most_odds("odds", point, limits).numerator
        return f"bet odds {min(flat // GOLD * times, limits.max_bet)}"
    for spot in ("place 6", "place 8"):
        if not place.on(spot):
            return f"bet {spot} {min(6 * limits.min_bet, limits.max_bet)}"
    return "roll"


STUDY = Study[Rules, View](
    advise=advise,
    remark=remark,
    edges=edges,
    report=report,
    bet_name=lambda spot: _("odds behind any bet") if spot in rules.FLAT_BET else spot_name(spot),
    standing_bets=True,
    strategies={
        "coach": _flat(cheapest(None, Rules())[0], cheapest(rules.POINTS[0], Rules())[0]),
        "pass": _flat("pass", "come"),
        "pass-odds-place": pass_odds_place,
    },
)
