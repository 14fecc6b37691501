"""Where a simulation's strategy comes from: a game's own list, a user's file, or a function."""

import inspect
import random
import runpy
import sys
import traceback
from collections.abc import Callable
from os import PathLike
from pathlib import Path
from typing import Any

import gamehall
from gamehall.kit.chance import Chance
from gamehall.kit.game import AnyGame
from gamehall.kit.study import Advice, Study
from gamehall.kit.study.simulation import COACH, Spread
from gamehall.kit.text import Messages, Refusal
from gamehall.kit.words.phrases import Series

_ = Messages(__package__)

BEST_BOT = 3

Strategy = Callable[[Any], str]
Source = str | PathLike[str] | Strategy


class StrategyError(Exception):
    """A strategy raised, or gave a line that the game refused. `round` counts from 1."""

    def __init__(self, round: int, view: Any, cause: str) -> None:
        super().__init__(round, view, cause)
        self.round, self.view, self.cause = round, view, cause

    def __str__(self) -> str:
        return f"The strategy failed in round {self.round}: {self.cause} The view was {self.view!r}"


def study_of(game: AnyGame) -> Study[Any, Any]:
    """In a game that has no study, its best bot stands in for the coach."""

    def advise(view: Any) -> Advice:
        if game.bot is None:
            raise _no_coach(game)
        return Advice(game.bot.play(view, BEST_BOT, Chance(random.getrandbits(64))) or "", game.title)

    return game.study() if game.study else Study(advise=advise)


def _no_coach(game: AnyGame) -> Refusal:
    return Refusal(_("{game} has no coach, so it needs a strategy of your own.", game=game.name))


def _named(game: AnyGame, spread: Spread = (1,)) -> dict[str, Strategy]:
    study = study_of(game)
    counters = {study.counting.name: study.counting.strategy(spread)} if study.counting else {}
    return {COACH: lambda view: study.advise(view).line, **study.strategies, **counters}


def file_of(source: Source) -> Path | None:
    if callable(source) or (isinstance(source, str) and not source.lower().endswith(".py")):
        return None
    return Path(source).expanduser()


def name_of(source: Source) -> str | None:
    """If it is one of a game's own."""
    return source.lower() if isinstance(source, str) and not file_of(source) else None


def counts(game: AnyGame, source: Source) -> bool:
    """Whether it is the game's own strategy that counts cards."""
    counting = study_of(game).counting
    return counting is not None and name_of(source) == counting.name


def check(game: AnyGame, source: Source) -> None:
    """As far as can be told without running it."""
    if (path := file_of(source)) and not path.is_file():
        raise Refusal(_("There is no file {path}.", path=path))
    if name_of(source) is not None and not (game.study or game.bot):
        raise _no_coach(game)
    if (name := name_of(source)) is not None and name not in (known := _named(game)):
        use = Series((*known, "FILE.py"), either=True)
        raise Refusal(
            _('{game} has no strategy "{name}"; use {choices}.', game=game.name, name=name[:40], choices=use)
        )


def book(game: AnyGame) -> Strategy:
    """What decides when a strategy returns `coach`."""
    return _named(game)[COACH]


def load(game: AnyGame, source: Source, spread: Spread = (1,)) -> Strategy:
    """A file is run afresh each time, so it remembers nothing from an earlier call."""
    check(game, source)
    if callable(source):
        return source
    return _from_file(path) if (path := file_of(source)) else _named(game, spread)[str(source).lower()]


def describe(error: BaseException) -> str:
    """Its type and message, and the last line outside gamehall that it passed through."""
    package = Path(gamehall.__file__).parent
    frames = [
        frame
        for frame in traceback.extract_tb(error.__traceback__)
        if not Path(frame.filename).is_relative_to(package) and not frame.filename.startswith("<frozen")
    ]
    where = f" ({Path(frames[-1].filename).name}, line {frames[-1].lineno})" if frames else ""
    return f"{type(error).__name__}: {error}".removesuffix(": ") + where


def _from_file(path: Path) -> Strategy:
    names = _run(path)
    own = [
        value
        for name, value in names.items()
        if inspect.isfunction(value) and value.__module__ == "strategy" and not name.startswith("_")
    ]
    strategy: Strategy | None = (
        names.get("strategy") or names.get("play") or (own[0] if len(own) == 1 else None)
    )
    if not callable(strategy):
        raise Refusal(_("{path} must define a function strategy(view) that returns a command.", path=path))
    return strategy


def _run(path: Path) -> dict[str, Any]:
    """As under `python FILE`, it may import the modules that lie beside it."""
    before = sys.path[:]
    sys.path.insert(0, str(path.resolve().parent))
    try:
        return runpy.run_path(str(path), run_name="strategy")
    except (Exception, SystemExit) as error:
        raise Refusal(_("{path} could not be run: {error}.", path=path, error=describe(error))) from error
    finally:
        sys.path[:] = before
