"""Many rounds of the real rules.

A run is cut into blocks, each with a fresh table and a seed of its own, and their tallies are added in
order. So the result does not depend on how many processes share the work, and memory not on its length.
"""

import multiprocessing
import os
import pickle
import random
import sys
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from contextlib import contextmanager, redirect_stdout
from itertools import accumulate
from typing import Any

from msgspec import Struct

from gamehall.kit.study.processes import follow_parent
from gamehall.kit.text import Messages, Refusal
from gamehall.kit.words.money import GOLD
from gamehall.kit.words.options import amend
from gamehall.lab import strategies
from gamehall.lab.lookup import find_game
from gamehall.lab.rounds import SimulatedSeat, scorer
from gamehall.lab.tally import Tally

_ = Messages(__package__)

ROUNDS_IN_A_BLOCK = 5000
GAMES_IN_A_BLOCK = 5
USUAL_BLOCKS = 20
MOST_POINTS = 1000


class Simulation(Struct, frozen=True, kw_only=True):
    """A game played for gold has an `edge`, and any other a `mean_score`."""

    rounds: int
    edge: float | None
    """The house's gain as a fraction of the first stakes."""
    mean_score: float | None
    error: float | None
    """The standard error of whichever it has; None after a single round."""
    win_rate: float
    seconds: float
    seed: int
    curve: tuple[tuple[int, float], ...]
    """Up to 1,000 points: a round's number, and the gold won or the score made until then."""


class _Block(Struct, frozen=True):
    game: str
    rules: Any
    strategy: strategies.Source
    seed: int
    rounds: range
    sampled: range
    """The rounds of the whole run that are points of its curve."""


_Played = tuple[Tally, list[tuple[int, float]]]


def simulate(
    game: str,
    *,
    rounds: int | None = None,
    strategy: strategies.Source = "coach",
    rules: Mapping[str, object] | None = None,
    seed: int | None = None,
    jobs: int = 1,
    progress: Callable[[int, int], object] | None = None,
) -> Simulation:
    """Play `rounds` by a strategy: a name, a Python file, or a function from a view to a command.

    `progress` is called now and then with the rounds done and the rounds in all.
    """
    started = time.perf_counter()
    played = find_game(game)
    in_force = amend(played.rules(), rules or {})
    for_gold = scorer(played, in_force) is None
    size = ROUNDS_IN_A_BLOCK if for_gold else GAMES_IN_A_BLOCK
    rounds = size * USUAL_BLOCKS if rounds is None else rounds
    if rounds < 1 or jobs < 1:
        raise Refusal(_("A simulation takes at least one round and one job."))
    seed = random.SystemRandom().randrange(10**9) if seed is None else seed
    sampled = range(rounds, 0, -rounds // MOST_POINTS)[::-1]
    firsts = range(1, rounds + 1, size)
    blocks = (
        _Block(played.name, in_force, strategy, seed, range(first, min(first + size, rounds + 1)), sampled)
        for first in firsts
    )
    jobs = min(jobs, len(firsts))
    if jobs > 1:
        _require_portable(strategy)

    tally, curve = Tally(), list[tuple[int, float]]()
    for more, points in _in_processes(blocks, jobs) if jobs > 1 else map(_play, blocks):
        curve += [(number, (tally.gain + gain) / (GOLD if for_gold else 1)) for number, gain in points]
        tally += more
        if progress:
            progress(tally.rounds, rounds)
    return Simulation(
        rounds=tally.rounds,
        edge=0.0 - tally.ratio if for_gold else None,
        mean_score=None if for_gold else tally.ratio,
        error=tally.error,
        win_rate=tally.wins / tally.rounds,
        seconds=time.perf_counter() - started,
        seed=seed,
        curve=tuple(curve),
    )


def _play(block: _Block) -> _Played:
    game, seed = find_game(block.game), f"{block.seed}/{block.rounds.start}"
    with _repeatable(seed):
        player = SimulatedSeat(game, block.rules, strategies.load(game, block.strategy), seed)
        rounds = player.play(block.rounds)
    gains = list(accumulate([one.gain for one in rounds]))
    points = [
        (number, gains[number - block.rounds.start]) for number in block.sampled if number in block.rounds
    ]
    return Tally.of(rounds), points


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


def _require_portable(strategy: strategies.Source) -> None:
    try:
        pickle.dumps(strategy)
    except (pickle.PicklingError, AttributeError, TypeError):
        raise Refusal(
            _("With several jobs, a strategy must be a name, a file or a module's function.")
        ) from None


def _prepare_worker() -> None:
    follow_parent()
    # The jobs share the cores already, and numpy's own threads would spin against them.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")


def _in_processes(blocks: Iterable[_Block], jobs: int) -> Iterator[_Played]:
    """In order, with only a few blocks waiting at a time."""
    spawn = multiprocessing.get_context("spawn")
    pool = ProcessPoolExecutor(jobs, spawn, _prepare_worker)
    waiting: deque[Future[_Played]] = deque()
    try:
        for block in blocks:
            waiting.append(pool.submit(_play, block))
            if len(waiting) > 2 * jobs:
                yield waiting.popleft().result()
        while waiting:
            yield waiting.popleft().result()
    except BrokenExecutor:
        raise Refusal(_("One of the simulation's processes died.")) from None
    finally:
        pool.shutdown(cancel_futures=True)
