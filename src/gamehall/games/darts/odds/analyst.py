"""Each aim of a finished game beside the coach's. Skill grows as one throws, so luck is not reckoned."""

from collections.abc import Sequence

from msgspec.structs import replace

from gamehall.games.darts.board import bed_at
from gamehall.games.darts.odds import study
from gamehall.games.darts.state import Throw, View
from gamehall.kit.analysis import Analyst, Decision, Findings, Moment
from gamehall.kit.analysis.choices import decisions, weigh
from gamehall.kit.text import Messages

_ = Messages(__package__)


def judge(view: View, action: object) -> Decision | None:
    if not (isinstance(action, Throw) and view.my_throw):
        return None
    best, cost = study.weigh_aim(view, action.aim)
    line, aimed, better = study.throw_line(view, best), study.where(action.aim), study.where(best)
    if not bed_at(*action.aim).points:
        aimed = _("off the board")
    in_darts = view.phase == "playing"
    decision = weigh(
        study.throw_line(view, action.aim),
        line,
        cost,
        _("aiming {where}", where=aimed),
        unit="darts" if in_darts else "points",
        better=_('aiming {where} ("{line}")', where=better, line=line),
        habit=_("aiming {where} and not {better}", where=aimed, better=better) if aimed != better else "",
        trifle=study.NOTICEABLE_DARTS if in_darts else study.NOTICEABLE_POINTS,
    )
    # Points lost at the cork cannot be added to darts.
    return decision if in_darts else replace(decision, cost=0.0, habit="")


def review(moments: Sequence[Moment[View]]) -> Findings:
    return Findings(decisions(moments, judge))


ANALYST = Analyst[View](unit="darts", review=review, judge=judge)
