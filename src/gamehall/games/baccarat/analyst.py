"""What the bets of a finished coup cost, beside the cheapest."""

from collections.abc import Sequence

from gamehall.games.baccarat.odds import chances, cheapest, spot_edges
from gamehall.games.baccarat.rules import View, gain
from gamehall.games.baccarat.words import spot_name
from gamehall.kit.analysis import Analyst, Findings, Moment
from gamehall.kit.banked.analysis import Priced, of_bets, opening_bets, spread_of


def review(moments: Sequence[Moment[View]]) -> Findings:
    bets, rules, step = opening_bets(moments), moments[-1].after.rules, moments[-1].step
    costs, best = spot_edges(rules), cheapest(rules)
    variance = spread_of(
        (float(chance), sum(gain(chips.spot, chips.amount, winner) for chips in bets))
        for winner, chance in chances(rules.decks).items()
    )
    priced = [Priced(step, chips, costs[chips.spot]) for chips in bets]
    return of_bets(priced, best, costs[best], spot_name, variance)


ANALYST = Analyst[View](unit="gold", review=review)
