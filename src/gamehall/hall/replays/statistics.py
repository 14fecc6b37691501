"""A player's luck at one game, in sentences."""

from collections.abc import Iterator
from statistics import NormalDist

from gamehall.hall.storage.luck import Habit, Luck
from gamehall.kit.analysis.words import amount, as_shown, figure
from gamehall.kit.text import Line, Messages, Phrase, Text, Voice
from gamehall.kit.words.phrases import Number

_ = Messages(__package__)

HABITS_SHOWN = 5
RAREST = 100_000
"""Beyond this the bell curve is no guide to a sum of rounds."""
FEWEST_TO_COMPARE = 5
IN_WORDS = (_("two"), _("three"), _("four"), _("five"), _("six"), _("seven"), _("eight"), _("nine"), _("ten"))

BEHIND = _("Your latest rounds are still being analysed, so ask again in a while.")


class _Worded(Phrase, frozen=True):
    """Words that were put into each language when they were stored."""

    wordings: tuple[tuple[str, str], ...]

    def say(self, voice: Voice) -> str:
        wordings = dict(self.wordings)
        return wordings.get(voice.language) or wordings["en"]


def habit_name(habit: Habit) -> Phrase:
    return _Worded(tuple(habit.name.items()))


def sentences(luck: Luck) -> Iterator[Line]:
    if not luck.sums.rounds:
        return
    if luck.unit == "gold":
        yield from _in_gold(luck)
    elif luck.unit == "points":
        yield from _in_points(luck)
    else:
        yield _mistakes_alone(luck)
    if luck.variance and luck.sums.rounds >= FEWEST_TO_COMPARE:
        yield _how_usual(luck.sums.luck / luck.variance**0.5)


def _in_gold(luck: Luck) -> Iterator[Text]:
    sums, n = luck.sums, Number(luck.sums.rounds)
    if luck.drilled:
        played = _.plural("one hand", "{count} hands", n=sums.rounds, count=n)
    else:
        played = _.plural("one round", "{count} rounds", n=sums.rounds, count=n)
    result, expected, mistakes, lucky = as_shown(sums.result, sums.expected, sums.mistakes)
    if result:
        net = figure(abs(result), "gold")
        yield (
            _("In {played} you won {gold} gold.", played=played, gold=net)
            if result > 0
            else _("In {played} you lost {gold} gold.", played=played, gold=net)
        )
    else:
        yield _("In {played} you came out even.", played=played)
    values = {"edge": expected, "mistakes": mistakes, "luck": lucky}
    shown = {name: figure(abs(value), "gold") for name, value in values.items()}
    if expected <= 0 and lucky < 0:
        yield _("The house's edge took {edge}, mistakes {mistakes}, and bad luck {luck}.", **shown)
    elif expected <= 0:
        yield _(
            "The house's edge took {edge} and mistakes {mistakes}, and good luck brought {luck}.", **shown
        )
    elif lucky < 0:
        yield _("Your edge brought {edge}, but mistakes took {mistakes}, and bad luck {luck}.", **shown)
    else:
        yield _("Your edge brought {edge} and good luck {luck}, and mistakes took {mistakes}.", **shown)


def _games(luck: Luck) -> Text:
    return _.plural("one game", "{count} games", n=luck.sums.rounds, count=Number(luck.sums.rounds))


def _in_points(luck: Luck) -> Iterator[Text]:
    sums, count = luck.sums, luck.sums.rounds
    yield _(
        "In {played} you averaged {score} points.", played=_games(luck), score=Number(sums.result / count, 1)
    )
    yield _(
        "Best play averages {expected}. Mistakes took {mistakes} a game, and luck brought {luck}.",
        expected=Number(sums.expected / count, 1),
        mistakes=Number(sums.mistakes / count, 1),
        luck=Number(sums.luck / count, 1, signed=True),
    )


def _mistakes_alone(luck: Luck) -> Text:
    each = amount(luck.sums.mistakes / luck.sums.rounds, luck.unit)
    if luck.unit == "chances":
        return _(
            "In {played} you gave away {each} of winning chances a game.", played=_games(luck), each=each
        )
    return _("In {played} mistakes cost you {each} a game.", played=_games(luck), each=each)


def _how_usual(deviations: float) -> Text:
    one_in = 1 / max(NormalDist().cdf(-abs(deviations)), 1 / RAREST)
    rounded = round(one_in if one_in < 100 else float(f"{one_in:.1g}"))
    many = IN_WORDS[rounded - 2] if rounded - 2 < len(IN_WORDS) else Number(rounded)
    if deviations < 0:
        return _("About one player in {many} is this unlucky.", many=many)
    return _("About one player in {many} is this lucky.", many=many)


def dearest(luck: Luck) -> list[Habit]:
    return list(luck.habits.values())[:HABITS_SHOWN]


def habit_line(habit: Habit, luck: Luck) -> Text:
    return _.plural(
        "{habit}: once, for {cost}",
        "{habit}: {n} times, for {cost}",
        n=habit.times,
        habit=habit_name(habit),
        cost=amount(habit.cost, luck.unit),
    )
