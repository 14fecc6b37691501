"""`gamehall simulate`."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import msgspec
import typer

from gamehall.cli.common import GameName, JsonFlag, Mistake, RuleOptions
from gamehall.kit.words.options import read_pairs

if TYPE_CHECKING:
    from gamehall.lab.simulator import Simulation

MOST_JOBS = 61
"""What a process pool on Windows can hold."""


def simulate(
    game: GameName,
    rounds: Annotated[
        int | None,
        typer.Option(min=1, max=10**12, metavar="N", help="100,000 rounds or 100 whole games, unless said."),
    ] = None,
    strategy: Annotated[
        str,
        typer.Option(metavar="NAME|FILE.py", help="A file defines strategy(view), which returns a command."),
    ] = "coach",
    seed: Annotated[
        int | None, typer.Option(metavar="N", help="The same seed gives the same result.")
    ] = None,
    jobs: Annotated[int, typer.Option(min=1, max=MOST_JOBS, metavar="N", help="Processes to use.")] = 1,
    plot: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Draw the bankroll: PNG, SVG or PDF.")
    ] = None,
    rule: RuleOptions = None,
    json: JsonFlag = False,
) -> None:
    """Play many rounds of the real rules by a strategy, and measure the edge or the score."""
    from gamehall.kit.study.answers import study_of
    from gamehall.lab import plot as plotting
    from gamehall.lab import simulator
    from gamehall.lab.lookup import find_game
    from gamehall.lab.strategies import StrategyError

    if plot:
        plotting.check(plot)
    try:
        with _progress_bar() as progress:
            result = simulator.simulate(
                game,
                rounds=rounds,
                strategy=strategy,
                rules=read_pairs(rule or ()),
                seed=seed,
                jobs=jobs,
                progress=progress,
            )
    except StrategyError as error:
        raise Mistake(str(error)) from None
    finding = _finding(result, study_of(find_game(game)).score_name)
    print(_as_json(result) if json else _in_words(result, finding))
    if plot:
        plotting.save(result, f"{game}, {Path(strategy).name}, seed {result.seed}. {finding}", plot)


@contextmanager
def _progress_bar() -> Iterator[Callable[[int, int], None] | None]:
    """On standard error, and only where someone is watching."""
    if not sys.stderr.isatty():
        yield None
        return
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True, redirect_stdout=False) as bar:
        task = bar.add_task("Playing", total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)


def _as_json(result: "Simulation") -> str:
    left_out = ("curve", "edge" if result.edge is None else "mean_score")
    fields = {name: value for name, value in msgspec.structs.asdict(result).items() if name not in left_out}
    return msgspec.json.encode(fields).decode()


def _finding(result: "Simulation", score_name: str) -> str:
    if result.edge is None:
        figure, error = f"Mean {score_name} {result.mean_score:,.2f}", f"{result.error or 0:,.2f}"
    else:
        figure, error = f"House edge {result.edge:.3%}", f"{result.error or 0:.3%}"
    return f"{figure}." if result.error is None else f"{figure}, standard error {error}."


def _in_words(result: "Simulation", finding: str) -> str:
    lines = [finding]
    if result.edge is not None:
        gold = result.curve[-1][1]
        lines.append(f"The player {'lost' if gold < 0 else 'won'} {abs(gold):,.2f} gold.")
    elif result.win_rate:
        lines.append(f"The player won {result.win_rate:.1%} of the games.")
    lines.append(f"Rounds: {result.rounds:,}, in {result.seconds:.1f} s, with seed {result.seed}.")
    return "\n".join(lines)
