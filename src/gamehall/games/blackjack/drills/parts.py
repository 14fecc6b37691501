"""A drill in the browser."""

from gamehall.kit.drawing import Drawing, Part
from gamehall.kit.study.drills import Problem, Progress, Verdict, judged
from gamehall.kit.text import Messages

_ = Messages(__package__)
draw = Drawing(__package__)

TITLES = {"strategy": _("Basic strategy"), "count": _("Counting"), "indices": _("Plays by the count")}
LABELS = {
    "hit": _("Hit"),
    "stand": _("Stand"),
    "double": _("Double"),
    "split": _("Split"),
    "surrender": _("Surrender"),
    "insure": _("Insure"),
    "decline": _("No insurance"),
}


def sheet(name: str, problem: Problem, verdict: Verdict | None, progress: Progress) -> Part:
    said = verdict and (verdict.right, judged(verdict), verdict.text)
    score = progress.score if progress.asked else None
    if said and problem.paced:
        return draw("drill", "pause", TITLES[name], f"drill {name}", said, score)
    answers = tuple((answer, LABELS[answer]) for answer in problem.answers)
    line = f"drill {name} answer {problem.ticket}"
    return draw("drill", "drill", TITLES[name], problem.drawing, line, answers, said, score)
