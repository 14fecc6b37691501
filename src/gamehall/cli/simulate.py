"""`gamehall simulate`."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from math import sqrt
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import msgspec
import typer

from gamehall.cli.common import GameName, JsonFlag, Mistake, RuleOptions
from gamehall.kit.text import Refusal
from gamehall.kit.words.money import GOLD, read_amount
from gamehall.kit.words.options import read_pairs

if TYPE_CHECKING:
    from gamehall.lab.simulation.findings import AtCount, Comparison, Simulation

MOST_JOBS = 61
"""What a process pool on Windows can hold."""
LARGEST = 10**12
DOUBT = 2
"""Standard errors either way, which hold the true mean in 19 runs of 20."""
HOW_TO_BE_FAST = (
    'This run would be many times as fast, with the same result, if gamehall had its extra "fast": '
    f"{sys.executable} -m pip install numba"
)


def simulate(
    game: GameName,
    rounds: Annotated[
        str | None,
        typer.Option(metavar="N", help="Such as 5000 or 50m. 100,000 rounds or 100 games, unless said."),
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
    spread: Annotated[
        str | None,
        typer.Option(metavar="BETS", help="hilo: smallest bets at each true count from 0 up, as 1,1,2,4,8."),
    ] = None,
    bankroll: Annotated[
        str | None, typer.Option(metavar="GOLD", help="Give the risk of losing it all.")
    ] = None,
    against: Annotated[
        str | None, typer.Option(metavar="NAME|FILE.py", help="Compare with a strategy, from the same seeds.")
    ] = None,
    csv: Annotated[Path | None, typer.Option(metavar="FILE", help="Write a row for each round.")] = None,
    engine: Annotated[
        str | None,
        typer.Option(metavar="rules|compiled", help="Compiled for a long run of blackjack, unless said."),
    ] = None,
    rule: RuleOptions = None,
    json: JsonFlag = False,
) -> None:
    """Play many rounds of the real rules by a strategy, and measure the edge or the score."""
    from gamehall.lab.lookup import find_game
    from gamehall.lab.simulation import plot as plotting
    from gamehall.lab.simulation import simulator
    from gamehall.lab.simulation.plan import make_plan
    from gamehall.lab.simulation.strategies import StrategyError, study_of

    if plot:
        plotting.check(plot)
    plan = make_plan(
        game,
        rounds=_whole_number("--rounds", rounds),
        strategy=strategy,
        rules=read_pairs(rule or ()),
        seed=seed,
        jobs=jobs,
        spread=spread,
        bankroll=_whole_number("--bankroll", bankroll),
        against=against,
        csv=csv,
        engine=engine,
    )
    if plan.lacks_numba:
        print(HOW_TO_BE_FAST, file=sys.stderr)
    try:
        with _progress_bar() as progress:
            result = simulator.run(plan, progress)
    except StrategyError as error:
        raise Mistake(str(error)) from None
    finding = _finding(result, study_of(find_game(game)).score_name)
    print(_as_json(result) if json else "\n".join(_in_words(result, finding, plan.bankroll, against)))
    if plot:
        plotting.save(result, f"{game}, {Path(strategy).name}, seed {result.seed}. {finding}", plot)


def _whole_number(flag: str, typed: str | None) -> int | None:
    if typed is None:
        return None
    with suppress(Refusal):
        if (number := read_amount(typed.replace("_", ""), everything=0) // GOLD) <= LARGEST:
            return number
    raise Mistake(f'{flag} is a whole number from 1 to {LARGEST:,}, such as 5000 or 10k, not "{typed[:40]}".')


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
    """A figure that does not apply is left out; one that a single round cannot give is null."""
    always = ("error",) if result.edge is None else ("error", "sd")
    fields = msgspec.structs.asdict(result).items()
    return msgspec.json.encode(
        {name: value for name, value in fields if name != "curve" and (value is not None or name in always)}
    ).decode()


def _finding(result: "Simulation", score_name: str) -> str:
    if result.edge is None:
        figure, error = f"Mean {score_name} {result.mean_score:,.2f}", f"{result.error or 0:,.2f}"
    else:
        figure, error = f"House edge {result.edge:.3%}", f"{result.error or 0:.3%}"
    return f"{figure}." if result.error is None else f"{figure}, standard error {error}."


def _in_words(
    result: "Simulation", finding: str, bankroll: float | None, against: str | None
) -> Iterator[str]:
    yield finding
    if result.edge is not None:
        gold = result.curve[-1][1]
        yield f"The player {'lost' if gold < 0 else 'won'} {abs(gold):,.2f} gold."
        yield from _prospects(result, bankroll)
    elif result.win_rate:
        yield f"The player won {result.win_rate:.1%} of the games."
    if result.against and against:
        yield _compared(
            result.against, Path(against).name, "a game" if result.edge is None else "gold a round"
        )
    if result.counts:
        yield from _by_count(result.counts)
    engine = ", compiled" if result.engine == "compiled" else ""
    yield f"Rounds: {result.rounds:,}, in {result.seconds:.1f} s{engine}, with seed {result.seed}."


def _prospects(result: "Simulation", bankroll: float | None) -> Iterator[str]:
    if result.mean is None or result.sd is None:
        return
    doubt = DOUBT * result.sd / sqrt(result.rounds)
    yield f"A round gains {result.mean:+,.4f} gold on average, with a standard deviation of {result.sd:,.4f}."
    if result.n0:
        yield f"N0 is {result.n0:,.0f} rounds, and SCORE {result.score:,.2f}."
    if result.risk_of_ruin is not None:
        yield f"With a bankroll of {bankroll:,.0f} gold, the risk of ruin is {result.risk_of_ruin:.2%}."
    if abs(result.mean) < doubt:
        yield f"The mean may be off by {doubt:,.4f}, so it takes more --rounds to tell a gain from a loss."
    elif risk := result.risk_of_ruin:
        # The risk's logarithm is in proportion to the mean.
        low, high = (risk ** (1 + side * doubt / result.mean) for side in (1, -1))
        yield f"The mean may be off by {doubt:,.4f}, which puts that risk between {low:.2%} and {high:.2%}."
    elif bankroll and result.mean < 0:
        yield "With no gain on average, any bankroll is lost in the end."


def _compared(other: "Comparison", name: str, unit: str) -> str:
    error = "" if other.error is None else f", standard error {other.error:,.4f}"
    return f"Against {name}, at {other.mean:+,.4f} {unit}, the difference is {other.difference:+,.4f}{error}."


def _by_count(counts: "tuple[AtCount, ...]") -> Iterator[str]:
    from gamehall.lab.simulation.batches import FARTHEST_COUNT

    yield f"{'True count':>12}{'Frequency':>11}{'House edge':>12}{'Error':>9}"
    for at in counts:
        beyond = {-FARTHEST_COUNT: " or less", FARTHEST_COUNT: " or more"}.get(at.true_count, "")
        count = f"{at.true_count:+}{beyond}" if at.true_count else "0"
        edge = "sat out" if at.edge is None else f"{at.edge:.2%}"
        error = "" if at.error is None else f"{at.error:.2%}"
        yield f"{count:>12}{at.frequency:>11.2%}{edge:>12}{error:>9}".rstrip()
