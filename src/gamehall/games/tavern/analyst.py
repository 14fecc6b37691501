"""A finished hand of tavern blackjack, judged by the coach's tables."""

from collections.abc import Sequence

from gamehall.games.tavern.odds import edge, worths
from gamehall.games.tavern.rules import Dealt, View
from gamehall.kit.analysis import Analyst, Decision, Findings, Moment
from gamehall.kit.analysis.choices import among, decisions
from gamehall.kit.banked.analysis import of_a_hand
from gamehall.kit.twentyone.habits import deed
from gamehall.kit.words.money import GOLD

VARIANCE = 1.3
"""Of a hand under best play, near enough to say how unusual a run of luck is."""


def judge(view: View, action: object) -> Decision | None:
    if not isinstance(action, str) or action not in (found := worths(view)):
        return None
    return among(found, action, view.stake / GOLD, deed(action, view.hand, view.dealer[0]))


def review(moments: Sequence[Moment[View]]) -> Findings:
    stake = sum(event.stake for moment in moments for event in moment.events if isinstance(event, Dealt))
    judged = decisions(moments, judge, lambda view: "stay")
    return of_a_hand(judged, stake, edge(moments[-1].after.rules), VARIANCE)


ANALYST = Analyst[View](unit="gold", review=review, judge=judge)
