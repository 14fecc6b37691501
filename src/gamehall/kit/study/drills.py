"""Practice without gold: a game poses problems and marks them, and the hall puts them to a player."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from random import Random
from typing import Any

from msgspec import Struct, field
from msgspec.structs import replace

from gamehall.kit.drawing import Part
from gamehall.kit.text import Line, Messages, Phrase, Text, Unreadable
from gamehall.kit.words.options import twice
from gamehall.kit.words.phrases import Joined, Number, Series, Tint

_ = Messages(__package__)

FOR_A_MISS = 3
"""A problem that is answered wrongly comes up more often until it has been right so many times."""
MOST_OWED = 9


class Verdict(Struct, frozen=True):
    right: bool
    topic: str
    text: Line
    """The right answer, in a sentence."""


class Progress(Struct, frozen=True, omit_defaults=True):
    """One player's, at one drill. It is stored."""

    asked: int = 0
    right: int = 0
    streak: int = 0
    owed: dict[str, int] = field(default_factory=dict)
    """By a verdict's topic: the right answers that are still owed for wrong ones."""
    options: dict[str, float] = field(default_factory=dict)
    """What the player last chose, such as a pace."""
    last: str = ""
    """The topic of the last verdict, which would give its answer away if it came again at once."""

    def after(self, verdict: Verdict) -> "Progress":
        owed = min(self.owed.get(verdict.topic, 0) + (-1 if verdict.right else FOR_A_MISS), MOST_OWED)
        return replace(
            self,
            last=verdict.topic,
            asked=self.asked + 1,
            right=self.right + verdict.right,
            streak=self.streak + 1 if verdict.right else 0,
            owed={topic: n for topic, n in (self.owed | {verdict.topic: owed}).items() if n > 0},
        )

    @property
    def score(self) -> Text:
        return _(
            "So far {right} of {asked} right, {n} in a row.",
            right=self.right,
            asked=self.asked,
            n=self.streak,
        )


class Problem(Struct, frozen=True):
    ticket: str
    """One word that says all of it. It comes back with the answer, so nothing has to be kept meanwhile."""
    text: Line
    prompt: Phrase
    """A few words, which stand before the answer that is typed."""
    drawing: Part
    answers: dict[str, tuple[str, ...]] = field(default_factory=dict)
    """Each that there is to choose from, with the other ways to type it. Without any, it is a number."""
    paced: tuple[Line, ...] = ()
    """What follows `text` a line at a time, `pace` seconds apart."""
    pace: float = 0.0

    def read(self, typed: str) -> str | None:
        """The answer that was meant, if any."""
        said = " ".join(typed.lower().split()).strip("\"'.!")
        if self.answers:
            return next((answer for answer, also in self.answers.items() if said in (answer, *also)), None)
        number = re.fullmatch(r"(?:([-−–]|minus)|\+|plus)? ?([0-9]{1,3})", said)
        return number and str(int(number[2]) * (-1 if number[1] else 1))

    @property
    def how_to_answer(self) -> Text:
        if self.answers:
            return _("Answer {choices}.", choices=Series(tuple(self.answers), either=True))
        return _("Answer with a number, such as 3, 0 or -2.")


@dataclass(frozen=True, kw_only=True)
class Drill:
    """The hall calls it in a worker process. `pose` and `mark` are given the rules in force."""

    pose: Callable[[Any, Progress, Random], Problem]
    mark: Callable[[Any, str, str], Verdict]
    """From a ticket and an answer. A browser sends both, so it refuses either if it cannot be read."""
    draw: Callable[[str, Problem, Verdict | None, Progress], Part]
    """For a browser: the drill of this name, with the verdict on the last answer."""
    options: Mapping[str, tuple[float, float]] | None = None
    """What a player may choose, and from what to what. A number alone is the first of them."""


@dataclass(frozen=True)
class Offered:
    title: Line
    load: Callable[[], Drill]


class Turn(Struct, frozen=True):
    """The verdict on an answer, if there was one, and the next problem."""

    progress: Progress
    verdict: Line | None
    problem: Problem
    drawing: Part


def take_turn(
    name: str, drill: Drill, rules: object, progress: Progress, options: str, answered: tuple[str, str] | None
) -> Turn:
    progress = replace(progress, options=progress.options | _read_options(drill.options or {}, options))
    verdict = drill.mark(rules, *answered) if answered else None
    if verdict:
        progress = progress.after(verdict)
    problem = drill.pose(rules, progress, Random())
    said = Joined((Tint("G" if verdict.right else "R", judged(verdict)), verdict.text)) if verdict else None
    return Turn(progress, said, problem, drill.draw(name, problem, verdict, progress))


def judged(verdict: Verdict) -> Text:
    return _("Right.") if verdict.right else _("Wrong.")


def _read_options(known: Mapping[str, tuple[float, float]], typed: str) -> dict[str, float]:
    """From `pace 0.5 cards 20`, or `pace=0,5`."""
    words, chosen = typed.lower().replace("=", " ").split(), dict[str, float]()
    if words and not known:
        raise Unreadable(_('That drill takes no options, so leave out "{typed}".', typed=typed[:40]))
    if words and not words[0].isalpha():
        words.insert(0, next(iter(known)))
    for name, value in zip(words[::2], [*words[1::2], ""], strict=False):
        if name not in known:
            raise Unreadable(
                _('That drill takes {known}, not "{name}".', known=Series(tuple(known)), name=name[:40])
            )
        if name in chosen:
            raise twice(name)
        low, high = known[name]
        number = re.fullmatch(r"([0-9]{1,3}|[0-9]{0,3}[.,][0-9]{1,3})s?", value)
        chosen[name] = float(number[1].replace(",", ".")) if number else low - 1
        if not low <= chosen[name] <= high:
            least, most = Number(low, 1 if low % 1 else 0), Number(high)
            raise Unreadable(_("{name} is a number from {low} to {high}.", name=name, low=least, high=most))
    return chosen
