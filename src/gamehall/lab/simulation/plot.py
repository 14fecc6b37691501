"""A simulation's bankroll, drawn. matplotlib is optional, so it is imported only when needed."""

from importlib.util import find_spec
from pathlib import Path

from gamehall.kit.text import Messages, Refusal
from gamehall.kit.words.phrases import Series
from gamehall.lab.simulation.findings import Simulation
from gamehall.lab.simulation.plan import writing

_ = Messages(__package__)

FORMATS = (".png", ".svg", ".pdf")
FELT, BRASS = "#1d6b45", "#b8862d"


def check(path: Path) -> None:
    """Refuse before a long run whatever would fail after it."""
    if path.suffix.lower() not in FORMATS:
        raise Refusal(_("A plot's name must end in {formats}.", formats=Series(FORMATS, either=True)))
    if not path.parent.is_dir():
        raise Refusal(_("There is no folder {path}.", path=path.parent))
    if find_spec("matplotlib") is None:
        raise Refusal(_('A plot needs matplotlib: install gamehall with the extra "plot".'))


def save(simulation: Simulation, title: str, path: Path) -> None:
    """Gold won so far, or in a game without bets the mean score so far."""
    from matplotlib.figure import Figure
    from matplotlib.ticker import MaxNLocator

    figure = Figure(figsize=(9, 4.5), layout="constrained")
    axes = figure.subplots()
    if simulation.mean_score is None:
        points = [(0, 0.0), *simulation.curve]
        axes.set(xlabel="Round", ylabel="Bankroll: gold won or lost")
    else:
        points = [(number, score / number) for number, score in simulation.curve]
        axes.set(xlabel="Game", ylabel="Mean so far")
    axes.axhline(simulation.mean_score or 0, color=BRASS, linewidth=1)
    axes.plot(*zip(*points, strict=True), color=FELT, linewidth=1.2)
    axes.set_title(title, loc="left", parse_math=False)
    axes.xaxis.set_major_locator(MaxNLocator(integer=True))
    axes.xaxis.set_major_formatter("{x:,.0f}")
    axes.spines[["top", "right"]].set_visible(False)
    axes.grid(alpha=0.25)
    with writing(path):
        figure.savefig(path, dpi=120)
