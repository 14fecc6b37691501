"""What a finished roll's bets cost, beside the cheapest. A bet counts in the roll that decides it."""

from collections.abc import Sequence

from gamehall.games.craps.odds import CHEAP, ROLLS, cheapest, spot_edges
from gamehall.games.craps.round import Decided, View
from gamehall.games.craps.rules import LOSE, SPOTS, rulings
from gamehall.games.craps.words import spot_name
from gamehall.kit.analysis import Analyst, Findings, Moment
from gamehall.kit.banked.analysis import Priced, of_bets, opening_bets, spread_of


def _variance(moments: Sequence[Moment[View]]) -> float:
    """Of what one roll does to the bets that were up, whether or not this one decided them."""
    view, bets, gains = moments[0].before, opening_bets(moments), []
    for dice in ROLLS:
        touched = rulings(view.point, dice, view.rules, view.seat in view.working)
        ruled = [(chips.amount, touched[chips.spot]) for chips in bets if chips.spot in touched]
        gains.append(sum(-gold if how is LOSE else gold * how.pays[0] / how.pays[1] for gold, how in ruled))
    return spread_of((1, gain) for gain in gains)


def review(moments: Sequence[Moment[View]]) -> Findings:
    view = moments[0].before
    costs, best = spot_edges(view.rules), cheapest(view.point, view.rules)[0]
    # A come bet that has travelled to its number is priced as the bet that it was.
    priced = [
        Priced(moment.step, event.chips, costs.get(spot := event.chips.spot, costs.get(SPOTS[spot][0], 0.0)))
        for moment in moments
        for event in moment.events
        if isinstance(event, Decided) and event.seat == view.seat
    ]
    return of_bets(priced, best, costs[best], spot_name, _variance(moments), CHEAP - costs[best])


ANALYST = Analyst[View](unit="gold", review=review)
