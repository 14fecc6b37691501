"""An analysis in sentences."""

from collections.abc import Iterator

from gamehall.kit.analysis import Analysis, Decision, Unit
from gamehall.kit.text import Line, Messages, Phrase, Text, Voice
from gamehall.kit.words.money import GOLD, Gold
from gamehall.kit.words.phrases import Number

_ = Messages(__package__)

MOST_LISTED = 8
"""Of a round with more decisions, only the costly ones are listed."""


class Opening(Phrase, frozen=True):
    """Words that begin a sentence."""

    words: Line

    def say(self, voice: Voice) -> str:
        said = voice.say(self.words)
        return said[:1].upper() + said[1:]


def figure(value: float, unit: Unit, signed: bool = False) -> Phrase:
    if unit == "gold":
        return Gold(round(value * GOLD), signed=signed)
    # Adding zero turns a negative zero into a plain one.
    return Number(
        rounded := round(value, 2) + 0.0, 0 if rounded.is_integer() else 2, signed and bool(rounded)
    )


def amount(value: float, unit: Unit, signed: bool = False) -> Text:
    number = figure(value, unit, signed)
    if unit == "gold":
        return _("{number} gold", number=number)
    return _("{number} darts", number=number) if unit == "darts" else _("{number} points", number=number)


def as_shown(result: float, expected: float, mistakes: float) -> tuple[float, float, float, float]:
    """Those three to the hundredth, and a luck that takes up the rounding, so that the figures add up."""
    result, expected, mistakes = round(result, 2), round(expected, 2), round(mistakes, 2)
    return result, expected, mistakes, result - expected + mistakes


def summary(analysis: Analysis) -> Iterator[Line]:
    unit = analysis.unit
    yield from analysis.findings.notes
    if analysis.result is not None and analysis.expected is not None:
        result, expected, mistakes, luck = as_shown(analysis.result, analysis.expected, analysis.mistakes)
        gain = unit == "gold"
        yield _(
            "Result: {result}. Best play expected {expected}, mistakes cost {mistakes}, and luck brought "
            "{luck}.",
            result=amount(result, unit, gain),
            expected=figure(expected, unit, gain),
            mistakes=figure(mistakes, unit),
            luck=figure(luck, unit, signed=True),
        )
    elif analysis.decisions and unit != "chances":
        yield _("Mistakes cost {mistakes} in all.", mistakes=amount(analysis.mistakes, unit))


def _at_its_step(decision: Decision) -> Text:
    return _("Step {step}: {text}", step=decision.step, text=decision.text)


def report(analysis: Analysis) -> list[Line]:
    listed = decisions = analysis.decisions
    if len(decisions) > MOST_LISTED:
        listed = tuple(decision for decision in decisions if decision.mark)
    lines: list[Line] = [*map(_at_its_step, listed)]
    if not decisions:
        lines.append(_("There was no decision to judge."))
    elif rest := len(decisions) - len(listed):
        lines.append(
            _.plural(
                "{n} decision cost nothing, or next to nothing.",
                "{n} decisions cost nothing, or next to nothing.",
                n=rest,
            )
        )
    return [*lines, *summary(analysis)]
