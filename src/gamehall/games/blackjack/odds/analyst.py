"""A finished hand, judged by the coach's tables. Like the coach, it counts no cards."""

from collections.abc import Sequence

from gamehall.games.blackjack.odds.coach import choices, insurance_cost
from gamehall.games.blackjack.odds.hands import held
from gamehall.games.blackjack.odds.solver import solution
from gamehall.games.blackjack.play.view import View, own_hand
from gamehall.games.blackjack.rules import HandView, Insure
from gamehall.kit.analysis import Analyst, Decision, Findings, Moment
from gamehall.kit.analysis.choices import among, decisions, weigh
from gamehall.kit.banked.analysis import of_a_hand, opening_stake
from gamehall.kit.text import Messages
from gamehall.kit.twentyone.habits import deed
from gamehall.kit.words.money import GOLD

_ = Messages(__package__)

VARIANCE = 1.33
"""Of a hand under best play, near enough to say how unusual a run of luck is."""


def judge(view: View, action: object) -> Decision | None:
    if (hand := own_hand(view)) is None:
        return None
    if view.phase == "insurance":
        return _insuring(view, hand, action) if isinstance(action, Insure) else None
    if not isinstance(action, str) or action not in (worths := choices(view, hand)):
        return None
    return among(worths, action, hand.bet / GOLD, deed(action, hand.cards, view.dealer[0], "split" in worths))


def _insuring(view: View, hand: HandView, action: Insure) -> Decision:
    if not (price := action.price(hand.bet)):
        return weigh("decline", "decline", 0.0, _("declining insurance"))
    cost = price / GOLD * insurance_cost(view.rules, held(hand.cards))
    if action.even_money:
        return weigh("even money", "decline", cost, _("taking even money"))
    return weigh("insure", "decline", cost, _("taking insurance"))


def review(moments: Sequence[Moment[View]]) -> Findings:
    judged = decisions(moments, judge, lambda view: Insure(0) if view.phase == "insurance" else "stand")
    return of_a_hand(judged, opening_stake(moments), solution(moments[-1].after.rules).edge, VARIANCE)


ANALYST = Analyst[View](unit="gold", review=review, judge=judge)
