"""What the bets of a finished spin cost, beside the cheapest."""

from collections.abc import Sequence

from gamehall.games.roulette.odds import cheapest, spot_edges
from gamehall.games.roulette.rules import WHEELS, View, returns
from gamehall.games.roulette.words import spot_name
from gamehall.kit.analysis import Analyst, Findings, Moment
from gamehall.kit.banked.analysis import Priced, of_bets, opening_bets, spread_of


def review(moments: Sequence[Moment[View]]) -> Findings:
    bets, house, step = opening_bets(moments), moments[-1].after.rules, moments[-1].step
    costs, best = spot_edges(house), cheapest(house)
    variance = spread_of(
        (1, sum(returns(chips, pocket, house) for chips in bets)) for pocket in WHEELS[house.wheel].pockets
    )
    priced = [Priced(step, chips, costs[chips.spot]) for chips in bets]
    return of_bets(priced, best, costs[best], spot_name, variance)


ANALYST = Analyst[View](unit="gold", review=review)
