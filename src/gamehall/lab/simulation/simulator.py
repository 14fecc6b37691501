"""Many rounds by a strategy. Batches are tallied in order, so memory does not depend on a run's length."""

import multiprocessing
import os
import time
from collections import defaultdict, deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from os import PathLike

from gamehall.kit.game import AnyGame
from gamehall.kit.study.processes import follow_parent
from gamehall.kit.text import Messages, Refusal
from gamehall.lab.simulation import batches, csv_rows
from gamehall.lab.simulation.batches import Played
from gamehall.lab.simulation.findings import Simulation, findings
from gamehall.lab.simulation.plan import Engine, Plan, make_plan
from gamehall.lab.simulation.strategies import Source
from gamehall.lab.simulation.tally import Tally

_ = Messages(__package__)

Progress = Callable[[int, int], object]


def simulate(
    game: str | AnyGame,
    *,
    rounds: int | None = None,
    strategy: Source = "coach",
    rules: Mapping[str, object] | None = None,
    seed: int | None = None,
    jobs: int = 1,
    progress: Progress | None = None,
    spread: str | Sequence[int] | None = None,
    bankroll: float | None = None,
    against: Source | None = None,
    csv: str | PathLike[str] | None = None,
    engine: Engine | None = None,
) -> Simulation:
    """Play `rounds` by a strategy: a name, a Python file, or a function from a view to a command.

    `progress` is called now and then with the rounds done and the rounds in all. The rest are the flags of
    `gamehall simulate`.
    """
    plan = make_plan(
        game,
        rounds=rounds,
        strategy=strategy,
        rules=rules,
        seed=seed,
        jobs=jobs,
        spread=spread,
        bankroll=bankroll,
        against=against,
        csv=csv,
        engine=engine,
    )
    return run(plan, progress)


def run(plan: Plan, progress: Progress | None = None) -> Simulation:
    started, starts = time.perf_counter(), batches.starts(plan)
    jobs = min(plan.jobs, len(starts))
    tallies, lead = [Tally()] * len(plan.strategies), Tally()
    by_count: dict[int, Tally] = defaultdict(Tally)
    curve: list[tuple[int, float]] = []
    for played in _in_processes(plan, jobs) if jobs > 1 else (batches.play(plan, first) for first in starts):
        if plan.csv:
            csv_rows.write(plan, played.rows, first=not tallies[0].rounds)
        curve += [(number, tallies[0].gain + gain) for number, gain in played.points]
        tallies = [so_far + more for so_far, more in zip(tallies, played.tallies, strict=True)]
        lead += played.lead
        for count, more in played.by_count.items():
            by_count[count] += more
        if progress:
            progress(tallies[0].rounds, plan.rounds)
    return findings(plan, tallies, lead, by_count, curve, time.perf_counter() - started)


def _prepare_worker() -> None:
    follow_parent()
    # The jobs share the cores already, and numpy's own threads would spin against them.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")


def _in_processes(plan: Plan, jobs: int) -> Iterator[Played]:
    """In order, with only a few batches waiting at a time."""
    spawn = multiprocessing.get_context("spawn")
    pool = ProcessPoolExecutor(jobs, spawn, _prepare_worker)
    waiting: deque[Future[Played]] = deque()
    try:
        for first in batches.starts(plan):
            waiting.append(pool.submit(batches.play, plan, first))
            if len(waiting) > 2 * jobs:
                yield waiting.popleft().result()
        while waiting:
            yield waiting.popleft().result()
    except BrokenExecutor:
        raise Refusal(_("One of the simulation's processes died.")) from None
    finally:
        pool.shutdown(cancel_futures=True)
