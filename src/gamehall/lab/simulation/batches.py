"""The piece of a simulation that one process plays at a time, by either engine.

A run is cut into blocks, each with a fresh table and a seed of its own. The rules play a block at a time,
and the compiled engine many, so the result depends on neither the engine nor the number of processes.
"""

import random
import sys
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, redirect_stdout
from itertools import accumulate

from msgspec import Struct

from gamehall.kit.chance import Chance
from gamehall.lab.lookup import find_game
from gamehall.lab.simulation import csv_rows, strategies
from gamehall.lab.simulation.plan import Plan
from gamehall.lab.simulation.rounds import SimulatedSeat, table_seed
from gamehall.lab.simulation.tally import Round, Tally

COMPILED_BLOCKS = 20
MOST_POINTS = 1000
FARTHEST_COUNT = 10
"""True counts beyond it, either way, are tallied with it."""


class Played(Struct, frozen=True):
    tallies: list[Tally]
    """Of each strategy. The rest is of the first."""
    lead: Tally
    """What it gained more than the second, with each round as a stake of 1."""
    by_count: dict[int, Tally]
    points: list[tuple[int, float]]
    """For the run's curve: a round's number, and the gain in this batch until then."""
    rows: str
    """For the CSV, if there is to be one."""


def starts(plan: Plan) -> range:
    """The first round of each batch."""
    return range(1, plan.rounds + 1, plan.block * (COMPILED_BLOCKS if plan.engine == "compiled" else 1))


def play(plan: Plan, first: int) -> Played:
    numbers = range(first, min(first + starts(plan).step, plan.rounds + 1))
    sampled = range(plan.rounds, 0, -plan.rounds // MOST_POINTS)[::-1]
    marks = [number for number in sampled if number in numbers]
    return (_compiled if plan.engine == "compiled" else _by_the_rules)(plan, numbers, marks)


def _by_the_rules(plan: Plan, numbers: range, marks: Sequence[int]) -> Played:
    game, seed, runs = find_game(plan.game), f"{plan.seed}/{numbers.start}", []
    for source in plan.strategies:
        with _repeatable(seed):
            player = SimulatedSeat(game, plan.rules, strategies.load(game, source, plan.spread), seed)
            runs.append(player.play(numbers))
    rounds = runs[0]
    leads = [
        Round(a.gain - b.gain, 1, False) for other in runs[1:] for a, b in zip(rounds, other, strict=True)
    ]
    alike: dict[int, list[Round]] = defaultdict(list)
    for one in rounds if plan.counted else ():
        alike[one.count].append(one)
    by_count: dict[int, Tally] = defaultdict(Tally)
    for count, some in alike.items():
        by_count[min(max(count, -FARTHEST_COUNT), FARTHEST_COUNT)] += Tally.of(some)
    gains, rows = list(accumulate([one.gain for one in rounds])), ""
    if plan.csv:
        columns = [([one.stake for one in run], [one.gain for one in run]) for run in runs]
        rows = csv_rows.rows(plan, numbers, [one.count for one in rounds], columns)
    points = [(number, gains[number - numbers.start]) for number in marks]
    first = sum(by_count.values(), Tally()) if plan.counted else Tally.of(rounds)
    return Played([first, *map(Tally.of, runs[1:])], Tally.of(leads), dict(by_count), points, rows)


def _compiled(plan: Plan, numbers: range, marks: Sequence[int]) -> Played:
    # Imported here, because numba is an extra, and slow to load.
    from gamehall.lab.simulation.compiled_tally import tallies_by

    game, runs = find_game(plan.game), []
    counting = strategies.study_of(game).counting
    assert counting
    blocks = [
        (Chance(table_seed(f"{plan.seed}/{first}", 0)).random, min(plan.block, numbers.stop - first))
        for first in numbers[:: plan.block]
    ]
    for source in plan.strategies:
        runs.append(
            counting.compiled(plan.rules, plan.spread if strategies.counts(game, source) else None, blocks)
        )
    rounds = runs[0]
    by_count = tallies_by(rounds.counts, FARTHEST_COUNT, rounds.gains, rounds.stakes)
    tallies, lead = [sum(by_count.values(), Tally())], Tally()
    for other in runs[1:]:
        tallies += tallies_by(other.counts, 0, other.gains, other.stakes).values()
        (lead,) = tallies_by(other.counts, 0, rounds.gains - other.gains, 0 * other.stakes + 1).values()
    gains, rows = rounds.gains.cumsum(), ""
    if plan.csv:
        columns = [(run.stakes.tolist(), run.gains.tolist()) for run in runs]
        rows = csv_rows.rows(plan, numbers, rounds.counts.tolist(), columns)
    return Played(
        tallies, lead, by_count, [(number, int(gains[number - numbers.start])) for number in marks], rows
    )


@contextmanager
def _repeatable(seed: str) -> Iterator[None]:
    """A user's strategy may call `random`, and may print without spoiling the JSON."""
    before = random.getstate()
    random.seed(f"strategy/{seed}")
    try:
        with redirect_stdout(sys.stderr):
            yield
    finally:
        random.setstate(before)
