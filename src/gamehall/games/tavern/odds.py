"""The tavern's exact edge, and a coach who reads the dealer's turns as the player can."""

from functools import lru_cache
from pathlib import Path

from gamehall.games.tavern import solver, tips
from gamehall.games.tavern.rules import Rules, View, offers, plays
from gamehall.kit.study import Advice, Edge, Study
from gamehall.kit.study.cache import cached
from gamehall.kit.text import Text
from gamehall.kit.totals import VALUE
from gamehall.kit.twentyone import coach, lattice


@lru_cache(maxsize=16)
def edge(rules: Rules) -> float:
    """Kept on disk, since it takes the tables for all ten face-up cards."""
    sources = [solver.__file__, lattice.__file__, str(Path(__file__).with_name("rules.py"))]
    return float(cached("tavern", lambda: repr(solver.edge(rules)).encode(), key=rules, sources=sources))


def worths(view: View) -> dict[str, float]:
    """How many first stakes more each play on offer is expected to bring than staying."""
    on_offer = plays(view)
    if not on_offer:
        return {}
    up, *drawn = [VALUE[card] - 1 for card in view.dealer if card]
    solution = solver.solve(view.rules.decks, view.rules.turns == "alternate", up)
    showing = solution.dealer.at_deal
    for value in drawn:
        showing = solution.dealer.takes(showing, value)
    if view.stayed:
        showing = solution.dealer.stays(showing)
    hands, turn = lattice.lattice(view.rules.decks), solution.turns[len(view.hand)]
    column = hands.row[lattice.tally(view.hand)] - hands.layers[len(view.hand)].rows.start
    found = {"stay": 0.0, "hit": float(turn.lead[turn.showings[showing], column])}
    if "double down" in on_offer:
        found["double down"] = float(solution.double[column] - solution.stay[column])
    return found


def advise(view: View) -> Advice:
    if found := worths(view):
        return Advice(coach.ranked(found)[0], coach.best_play(found))
    # A voucher, which is listed last, is free to play.
    line = offered[-1].example if (offered := offers(view)) else ""
    return Advice(line, coach.outlook(edge(view.rules)))


def remark(view: View, action: object) -> Text | None:
    return coach.mistake(worths(view), action, view.stake)


def by_coach(view: View) -> str:
    return f"bet {view.rules.min_bet}" if view.felt.open else coach.ranked(worths(view))[0]


def by_tips(view: View) -> str:
    return f"bet {view.rules.min_bet}" if view.felt.open else tips.follow(view)[1]


STUDY = Study[Rules, View](
    advise=advise,
    remark=remark,
    edges=lambda rules: {"main": Edge(edge(rules), exact=True)},
    strategies={"coach": by_coach, "tips": by_tips},
)
