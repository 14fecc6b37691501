"""The exact edge of every kind of bet, counted over the wheel; and the coach."""

from fractions import Fraction
from functools import lru_cache

from gamehall.games.roulette import rules
from gamehall.games.roulette.rules import SPOTS, WHEELS, Rules, View
from gamehall.games.roulette.words import KINDS, spot_name
from gamehall.kit.banked.betting import Bet
from gamehall.kit.banked.coach import advice, costlier
from gamehall.kit.banked.felt import Chips
from gamehall.kit.study import Advice, Edge, Report, Study
from gamehall.kit.text import Messages, Phrase
from gamehall.kit.words.money import GOLD
from gamehall.kit.words.phrases import Percent

_ = Messages(__package__)


def edge(spot: str, house: Rules) -> Fraction:
    pockets = WHEELS[house.wheel].pockets
    back = sum(rules.returns(Chips(spot, GOLD), pocket, house) for pocket in pockets)
    return 1 - Fraction(back, GOLD * len(pockets))


@lru_cache(maxsize=16)
def spot_edges(house: Rules) -> dict[str, float]:
    return {spot: float(edge(spot, house)) for spot in WHEELS[house.wheel].spots}


@lru_cache(maxsize=16)
def cheapest(house: Rules) -> str:
    """The cheapest spot, and among equals the one that swings least."""
    return min(spot_edges(house), key=lambda spot: (spot_edges(house)[spot], -len(SPOTS[spot].pockets)))


def edges(house: Rules) -> dict[str, Edge]:
    return {SPOTS[spot].kind: Edge(value, exact=True) for spot, value in spot_edges(house).items()}


def _comparison(house: Rules) -> Phrase:
    costs = spot_edges(house)
    worst = max(costs, key=costs.__getitem__)
    least, most = Percent(costs[cheapest(house)]), Percent(costs[worst])
    if least == most:
        return _("The house keeps {edge} of every bet, so all are equally cheap.", edge=least)
    if house.partage:
        return _(
            "The house keeps {edge} of a bet that pays 1 to 1, and {more} of any other.",
            edge=least,
            more=most,
        )
    return _(
        "The house keeps {edge} of every bet but one, so all are equally cheap; avoid the {worst}, of which "
        "it keeps {more}.",
        edge=least,
        worst=KINDS[SPOTS[worst].kind],
        more=most,
    )


def advise(view: View) -> Advice:
    return advice(view, rules.layout(view), "spin", cheapest(view.rules), _comparison(view.rules))


def remark(view: View, action: object) -> Phrase | None:
    costs, best = spot_edges(view.rules), cheapest(view.rules)
    if isinstance(action, Bet) and costs[action.spot] > costs[best]:
        return costlier(action, best, costs, spot_name)
    return None


def coach(view: View) -> str:
    place = view.felt.place(view.seat or 0)
    if place.bets:
        return "spin"
    return f"bet {cheapest(view.rules)} {rules.fewest_chips(view.rules, view.worth[place.seat])}"


STUDY = Study[Rules, View](
    advise=advise,
    remark=remark,
    edges=edges,
    report=lambda house, options: Report({}, (_comparison(house),)),
    bet_name=KINDS.__getitem__,
    strategies={"coach": coach},
)
