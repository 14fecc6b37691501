"""The exact edge of every kind of bet, counted over the wheel; and the coach."""

from fractions import Fraction
from functools import cache

from gamehall.games.roulette import rules
from gamehall.games.roulette.rules import SPOTS, WHEEL, View
from gamehall.games.roulette.words import KINDS, spot_name
from gamehall.kit.banked.betting import Bet
from gamehall.kit.banked.coach import advice, costlier
from gamehall.kit.banked.felt import Limits
from gamehall.kit.study import Advice, Edge, Study
from gamehall.kit.text import Messages, Phrase
from gamehall.kit.words.phrases import Percent

_ = Messages(__package__)


def edge(spot: str) -> Fraction:
    return 1 - Fraction(sum(rules.returns(spot, pocket) for pocket in WHEEL), len(WHEEL))


@cache
def _edges() -> dict[str, float]:
    return {spot: float(edge(spot)) for spot in SPOTS}


@cache
def _best() -> str:
    """The cheapest spot, and among equals the one that swings least."""
    return min(SPOTS, key=lambda spot: (_edges()[spot], -len(SPOTS[spot].pockets)))


def edges(limits: Limits) -> dict[str, Edge]:
    return {SPOTS[spot].kind: Edge(value, exact=True) for spot, value in _edges().items()}


def advise(view: View) -> Advice:
    worst = max(SPOTS, key=_edges().__getitem__)
    text = _(
        "The house keeps {edge} of every bet but one, so all are equally cheap; avoid the {worst}, of which "
        "it keeps {more}.",
        edge=Percent(_edges()[_best()]),
        worst=KINDS[SPOTS[worst].kind],
        more=Percent(_edges()[worst]),
    )
    return advice(view, rules.layout(view), "spin", _best(), text)


def remark(view: View, action: object) -> Phrase | None:
    if isinstance(action, Bet) and _edges()[action.spot] > _edges()[_best()]:
        return costlier(action, _best(), _edges(), spot_name)
    return None


def coach(view: View) -> str:
    place = view.felt.place(view.seat or 0)
    return "spin" if place.bets else f"bet {_best()} {rules.fewest_chips(view.rules, view.worth[place.seat])}"


STUDY = Study[Limits, View](
    advise=advise, remark=remark, edges=edges, bet_name=KINDS.__getitem__, strategies={"coach": coach}
)
