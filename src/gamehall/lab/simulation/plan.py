"""What a simulation is to do. Whatever is wrong with it is found here, before a round is played."""

import pickle
import random
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from importlib.util import find_spec
from os import PathLike
from pathlib import Path
from typing import Any, Literal

from msgspec import Struct

from gamehall import games
from gamehall.kit.game import AnyGame
from gamehall.kit.study.simulation import COACH, Spread
from gamehall.kit.text import Messages, Refusal, Unreadable
from gamehall.kit.words.options import amend
from gamehall.lab.lookup import find_game
from gamehall.lab.simulation import strategies
from gamehall.lab.simulation.rounds import scorer
from gamehall.lab.simulation.strategies import Source, study_of

_ = Messages(__package__)

ROUNDS_IN_A_BLOCK = 5000
GAMES_IN_A_BLOCK = 5
USUAL_BLOCKS = 20
WORTH_COMPILING = 200_000
"""Rounds. The rules take about as long over so many as numba takes to compile, the one time that it must."""

Engine = Literal["rules", "compiled"]


class Plan(Struct, frozen=True, kw_only=True):
    game: str | AnyGame
    """A name, unless the game is not installed: a `Game` cannot be sent to another process."""
    rules: Any
    for_gold: bool
    counted: bool
    """Each round has a true count."""
    strategies: tuple[Source, ...]
    """The one to try, and perhaps one to hold it against."""
    spread: Spread
    rounds: int
    block: int
    """The rounds that are played at one fresh table."""
    seed: int
    jobs: int
    engine: Engine
    lacks_numba: bool
    """But for that, the engine would be the compiled one."""
    bankroll: float | None
    csv: Path | None


def make_plan(
    game: str | AnyGame,
    *,
    rounds: int | None,
    strategy: Source,
    rules: Mapping[str, object] | None,
    seed: int | None,
    jobs: int,
    spread: str | Sequence[int] | None,
    bankroll: float | None,
    against: Source | None,
    csv: str | PathLike[str] | None,
    engine: str | None,
) -> Plan:
    played = find_game(game)
    in_force = amend(played.rules(), rules or {})
    for_gold = scorer(played, in_force) is None
    block = ROUNDS_IN_A_BLOCK if for_gold else GAMES_IN_A_BLOCK
    rounds = block * USUAL_BLOCKS if rounds is None else rounds
    if rounds < 1 or jobs < 1:
        raise Refusal(_("A simulation takes at least one round and one job."))
    if bankroll is not None and not (for_gold and bankroll > 0):
        raise Refusal(_("A bankroll is some gold, at a game that is played for gold."))
    installed = isinstance(game, str) or (played.name in games.NAMES and games.load(played.name) is played)
    if jobs > 1 and rounds > block and not installed:
        raise Refusal(_("With several jobs, the game must be installed."))
    sources = (strategy,) if against is None else (strategy, against)
    for source in sources:
        strategies.check(played, source)
        if jobs > 1 and rounds > block:
            _require_portable(source)
    bets = (1,) if spread is None else _read_spread(spread, played, in_force, sources)
    compiled = _wants_compiled(engine, played, sources, rounds)
    has_numba = compiled and find_spec("numba") is not None
    return Plan(
        game=played.name if installed else played,
        rules=in_force,
        for_gold=for_gold,
        counted=study_of(played).counting is not None,
        strategies=sources,
        spread=bets,
        rounds=rounds,
        block=block,
        seed=random.SystemRandom().randrange(10**9) if seed is None else seed,
        jobs=jobs,
        engine="compiled" if has_numba else "rules",
        lacks_numba=compiled and not has_numba,
        bankroll=bankroll,
        csv=None if csv is None else _writable(Path(csv).expanduser(), sources),
    )


def _require_portable(strategy: Source) -> None:
    try:
        pickle.dumps(strategy)
    except (pickle.PicklingError, AttributeError, TypeError):
        raise Refusal(
            _("With several jobs, a strategy must be a name, a file or a module's function.")
        ) from None


def _read_spread(given: str | Sequence[int], game: AnyGame, rules: Any, sources: Sequence[Source]) -> Spread:
    if not any(strategies.counts(game, source) for source in sources):
        raise Refusal(_("A spread is for a strategy that counts cards: hilo, at blackjack."))
    typed = given if isinstance(given, str) else ",".join(map(str, given))
    words = re.split(r"\s*[,\s]\s*", typed.strip())
    if not all(re.fullmatch(r"[0-9]{1,10}", word) for word in words):
        raise Unreadable(_('A spread is whole numbers such as 1,1,2,4,8, not "{typed}".', typed=typed[:40]))
    spread = tuple(map(int, words))
    if not any(spread):
        raise Refusal(_("That spread never bets."))
    if (most := max(spread) * rules.min_bet) > rules.max_bet:
        raise Refusal(
            _("That spread bets up to {most} gold, and max_bet is {limit}.", most=most, limit=rules.max_bet)
        )
    return spread


def _wants_compiled(engine: str | None, game: AnyGame, sources: Sequence[Source], rounds: int) -> bool:
    if engine not in (None, "rules", "compiled"):
        raise Refusal(_('The engine is rules or compiled, not "{engine}".', engine=str(engine)[:40]))
    able = study_of(game).counting is not None and all(
        strategies.counts(game, source) or strategies.name_of(source) == COACH for source in sources
    )
    if engine == "compiled" and not able:
        raise Refusal(_("The compiled engine plays only blackjack, by the strategies coach and hilo."))
    return engine == "compiled" or (engine is None and able and rounds >= WORTH_COMPILING)


@contextmanager
def writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise Refusal(_("{path} could not be written: {error}.", path=path, error=error.strerror)) from None


def _writable(path: Path, sources: Sequence[Source]) -> Path:
    """A file that is there keeps what it holds until there are rows to put in its place."""
    with writing(path):
        path.open("a").close()
    if any((file := strategies.file_of(source)) and path.samefile(file) for source in sources):
        raise Refusal(_("{path} is the strategy, so the rows need another file.", path=path))
    return path
