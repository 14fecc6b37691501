"""A finished game of Fnargh, judged by the solved one."""

from collections.abc import Sequence

from gamehall.games.fnargh import card, solver, words
from gamehall.games.fnargh.card import Dice
from gamehall.games.fnargh.odds import NOTICEABLE, Play, chosen, command, plays, table
from gamehall.games.fnargh.rules import Finished, View
from gamehall.kit.analysis import Analyst, Decision, Findings, Moment
from gamehall.kit.analysis.choices import decisions, weigh
from gamehall.kit.text import Messages, Text
from gamehall.kit.words.phrases import Joined, Series

_ = Messages(__package__)

VARIANCE = 58.0**2
"""Of a game under best play, near enough to say how unusual a run of luck is."""


def _named(play: Play, dice: Dice) -> Text:
    if isinstance(play.choice, str):
        return _(
            "taking {n} for {category}", n=card.points(play.choice, dice), category=words.NAMES[play.choice]
        )
    return _("keeping {faces}", faces=Series(play.choice)) if play.choice else _("rerolling all five")


def judge(view: View, action: object) -> Decision | None:
    if not view.dice or (choice := chosen(view, action)) is None:
        return None
    best, *_others = ranked = plays(view.boxes, view.dice, view.rerolls_left)
    if (play := next((play for play in ranked if play.choice == choice), None)) is None:
        return None
    habit = _named(play, view.dice)
    return weigh(
        command(play, view.dice),
        command(best, view.dice),
        best.worth - play.worth,
        _("with {dice}, {play}", dice=Joined(view.dice), play=habit),
        unit="points",
        better=_named(best, view.dice),
        habit=habit,
        trifle=NOTICEABLE,
    )


def review(moments: Sequence[Moment[View]]) -> Findings:
    judged = decisions(moments, judge)
    first, last = moments[0].before, moments[-1]
    finished = any(isinstance(event, Finished) and event.seat == first.seat for event in last.events)
    if not finished or first.boxes or first.dice:
        return Findings(judged)
    return Findings(judged, table().item(solver.position({})), VARIANCE, last.after.score)


ANALYST = Analyst[View](unit="points", review=review, judge=judge)
