"""A finished duel, judged by the coach's chances."""

from collections.abc import Sequence

from gamehall.games.duel.odds import chances, edge
from gamehall.games.duel.rules import Dealt, View
from gamehall.kit.analysis import Analyst, Decision, Findings, Moment
from gamehall.kit.analysis.choices import among, decisions
from gamehall.kit.banked.analysis import of_a_hand
from gamehall.kit.twentyone.habits import deed
from gamehall.kit.words.money import GOLD

VARIANCE = 1.0
"""A hand wins or loses one bet."""


def judge(view: View, action: object) -> Decision | None:
    if not isinstance(action, str) or action not in (found := chances(view)):
        return None
    # A hand that is won rather than lost makes a difference of two bets.
    return among(found, action, 2 * view.bet / GOLD, deed(action, view.hand, view.dealer[0]))


def review(moments: Sequence[Moment[View]]) -> Findings:
    bet = sum(event.bet for moment in moments for event in moment.events if isinstance(event, Dealt))
    judged = decisions(moments, judge, lambda view: "stand")
    return of_a_hand(judged, bet, edge(moments[-1].after.rules.instinct), VARIANCE)


ANALYST = Analyst[View](unit="gold", review=review, judge=judge)
