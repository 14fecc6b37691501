"""A finished deal of red dog, judged by the coach's table of spreads."""

from collections.abc import Sequence
from functools import lru_cache

from gamehall.games.reddog.odds import edges, prospects
from gamehall.games.reddog.rules import Rules, View, bet_to_decide, offers, pays
from gamehall.kit.analysis import Analyst, Decision, Findings, Moment
from gamehall.kit.analysis.choices import among, decisions
from gamehall.kit.banked.analysis import of_a_hand, opening_stake
from gamehall.kit.text import Messages
from gamehall.kit.words.money import GOLD

_ = Messages(__package__)


def judge(view: View, action: object) -> Decision | None:
    if not (bet := bet_to_decide(view)) or view.spread is None:
        return None
    worth = float(prospects(view.rules)[view.spread].expectation)
    worths = {offer.line: 2 * worth if offer.line == "raise" else worth for offer in offers(view)}
    if not isinstance(action, str) or action not in worths:
        return None
    if action == "raise":
        return among(worths, action, bet / GOLD, _("raising on a spread of {n}", n=view.spread))
    return among(worths, action, bet / GOLD, _("standing on a spread of {n}", n=view.spread))


@lru_cache(maxsize=64)
def _edge_and_variance(rules: Rules) -> tuple[float, float]:
    edge, squares = edges(rules)["main"].edge, 0.0
    for gap, each in prospects(rules).items():
        win = pays(gap, rules)
        loses = each.wins * win - each.expectation
        squares += float(each.chance * (each.wins * win**2 + loses)) * (4 if each.best == "raise" else 1)
    return edge, squares - edge**2


def review(moments: Sequence[Moment[View]]) -> Findings:
    judged = decisions(moments, judge, lambda view: "stand")
    return of_a_hand(judged, opening_stake(moments), *_edge_and_variance(moments[-1].after.rules))


ANALYST = Analyst[View](unit="gold", review=review, judge=judge)
