"""A finished hand of Super Pan 9, judged by the coach's tables."""

from collections.abc import Sequence

from gamehall.games.pan9.odds import choice, edge
from gamehall.games.pan9.rules import View, hand_to_play
from gamehall.kit.analysis import Analyst, Decision, Findings, Moment
from gamehall.kit.analysis.choices import among, decisions
from gamehall.kit.banked.analysis import of_a_hand, opening_stake
from gamehall.kit.text import Messages
from gamehall.kit.totals import last_digit
from gamehall.kit.words.money import GOLD

_ = Messages(__package__)

VARIANCE = 0.88
"""A hand wins or loses one bet, and about one in eight is a push."""


def judge(view: View, action: object) -> Decision | None:
    if (hand := hand_to_play(view)) is None or action not in ("draw", "stand"):
        return None
    each, total = choice(hand, view.rules), last_digit(hand.cards)
    worths = {"stand": float(each.stand), "draw": float(each.draw)}
    if action == "draw":
        return among(worths, "draw", hand.bet / GOLD, _("drawing on {total}", total=total))
    return among(worths, "stand", hand.bet / GOLD, _("standing on {total}", total=total))


def review(moments: Sequence[Moment[View]]) -> Findings:
    judged = decisions(moments, judge, lambda view: "stand")
    return of_a_hand(judged, opening_stake(moments), edge(moments[-1].after.rules), VARIANCE)


ANALYST = Analyst[View](unit="gold", review=review, judge=judge)
