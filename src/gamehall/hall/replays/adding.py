"""What a worker does with rounds that are not yet in the statistics: it analyses them, and adds them up."""

import logging
import time
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from gamehall import games
from gamehall.hall.storage.luck import Habit, Luck, Sums, Unjudged
from gamehall.kit.analysis import Analysis, rounds
from gamehall.kit.engine import journal
from gamehall.kit.text import LANGUAGES, Refusal, Voice

log = logging.getLogger(__name__)

SECONDS_AT_A_TIME = 1.5
"""Then the worker is free for whoever asks for an analysis."""
MOST_POINTS = 120
MOST_HABITS = 60

Account = tuple[int, str]
"""A player and a game."""


class Added(NamedTuple):
    lucks: dict[Account, Luck]
    """Those that have changed."""
    stopped_at: int | None
    """The first round that there was no time for."""


def add_up(lucks: Mapping[Account, Luck], unjudged: Sequence[Unjudged]) -> Added:
    deadline, changed = time.monotonic() + SECONDS_AT_A_TIME, dict[Account, Luck]()
    for one in unjudged:
        if time.monotonic() > deadline and one.round > unjudged[0].round:
            return Added(changed, one.round)
        account = one.player, one.game
        if one.round > (luck := changed.get(account, lucks[account])).through:
            changed[account] = replace(_with_round(luck, one), through=one.round)
    return Added(changed, None)


def _with_round(luck: Luck, one: Unjudged) -> Luck:
    game = games.load(one.game)
    try:
        analysis = rounds.analyse(game, journal.unpack(game, one.journal), one.seat)
    except (Refusal, ValueError):
        return luck
    except Exception:  # Or this one round would keep every later one out of the statistics.
        log.exception("round %d could not be analysed", one.round)
        return luck
    drilled = rounds.require_analyst(game)().judge is not None
    luck = replace(luck, unit=analysis.unit, drilled=drilled, habits=_habits(luck.habits, analysis, one))
    adds_up = analysis.luck is not None or (analysis.unit in ("darts", "chances") and analysis.decisions)
    return _summed(luck, analysis) if adds_up else luck


def _summed(luck: Luck, analysis: Analysis) -> Luck:
    before, curve, stride = luck.sums, luck.curve, luck.stride
    sums = Sums(
        before.rounds + 1,
        before.expected + (analysis.expected or 0),
        before.mistakes + analysis.mistakes,
        before.luck + (analysis.luck or 0),
    )
    if sums.rounds % stride == 0:
        curve += (sums,)
    if len(curve) == MOST_POINTS:
        curve, stride = curve[1::2], 2 * stride
    variance = luck.variance + analysis.findings.variance
    return replace(luck, sums=sums, variance=variance, curve=curve, stride=stride)


def _habits(before: dict[str, Habit], analysis: Analysis, one: Unjudged) -> dict[str, Habit]:
    habits = dict(before)
    for decision in analysis.decisions:
        if decision.mark and decision.habit:
            name = {language: Voice(language).say(decision.habit) for language in LANGUAGES}
            known = habits.get(name["en"])
            times, cost = (known.times, known.cost) if known else (0, 0.0)
            habits[name["en"]] = Habit(
                name, times + 1, cost + decision.cost, one.round, one.seat, decision.step
            )
    return dict(sorted(habits.items(), key=lambda entry: -entry[1].cost)[:MOST_HABITS])
