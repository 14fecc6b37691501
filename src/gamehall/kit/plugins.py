"""Games that other packages bring, and what keeps one of them from being offered."""

import re
from collections.abc import Collection, Iterator
from contextlib import suppress
from importlib.metadata import EntryPoint, entry_points
from importlib.resources import files
from typing import Any, NamedTuple, TypeVar

import msgspec

from gamehall.kit.chance import Chance
from gamehall.kit.drawing import asset_file
from gamehall.kit.engine.funds import BOT_FUNDS
from gamehall.kit.engine.inputs import Act, Input, Join, advance, begin
from gamehall.kit.events import Out, Pay, Record, Refund, Result, Stake
from gamehall.kit.game import AnyGame, Game, Question, Seat, Step, through_json
from gamehall.kit.text import Refusal

T = TypeVar("T")

GROUP = "gamehall.games"
TRIAL_MOVES = 40


class Unfit(Exception):
    """Says, as the end of a sentence, why a game cannot be offered."""


class LeftOut(NamedTuple):
    name: str
    origin: str
    """The entry point's value."""
    cause: str
    error: BaseException | None = None

    def __str__(self) -> str:
        return f'The plug-in "{self.name}" ({self.origin}) is left out: {self.cause}.'


class Plugins(NamedTuple):
    games: dict[str, AnyGame]
    origins: dict[str, str]
    left_out: list[LeftOut]


def discover(taken: Collection[str]) -> Plugins:
    """Import every plug-in. They are sorted, so that the same one keeps a contested name at each start."""
    found = Plugins({}, {}, [])
    for entry in sorted(entry_points(group=GROUP), key=lambda entry: (entry.name, entry.value)):
        try:
            if entry.name in taken or entry.name in found.games:
                raise Unfit("another game has that name")
            found.games[entry.name], found.origins[entry.name] = _load(entry), entry.value
        except Unfit as unfit:
            found.left_out.append(LeftOut(entry.name, entry.value, str(unfit)))
        except (Exception, SystemExit) as error:
            cause = f"loading it raised {type(error).__name__}: {error}".rstrip(":. ")
            found.left_out.append(LeftOut(entry.name, entry.value, cause, error))
    return found


def _load(entry: EntryPoint) -> AnyGame:
    game = entry.load()
    if not isinstance(game, Game):
        raise Unfit(f"it is a {type(game).__name__}, not a Game")
    if game.name != entry.name:
        raise Unfit(f'its game is named "{game.name}", and the entry point must be named the same')
    examine(game)
    return game


def examine(game: AnyGame) -> None:
    """Raise `Unfit` for a fault that would harm the whole hall, and not only the game's own tables."""
    if not re.fullmatch(r"[a-z][a-z0-9]*", game.name):
        raise Unfit("a game's name is one word of small letters and digits")
    require_files(game)
    rules = game.rules()
    require_storable("rules", rules, game.rules)
    if game.record:
        require_storable("record", game.record(), game.record)
    for state, out in _trial(game, rules):
        require_storable_step(game, state, out)
        if game.seating.restart != "void":
            require_storable("state", state, game.state)


def require_files(game: AnyGame) -> None:
    from jinja2 import Environment, nodes

    package, macro = game.picture.package, game.picture.macro
    if not (template := files(package) / "table.html").is_file():
        raise Unfit(f"{package} has no table.html")
    parsed = Environment().parse(template.read_text(encoding="utf-8"), filename=str(template))
    if macro not in [node.name for node in parsed.find_all(nodes.Macro)]:
        raise Unfit(f'its table.html has no macro "{macro}"')
    for asset in game.assets:
        if not asset_file(asset).is_file():
            raise Unfit(f"its asset {asset} is missing")


def _stored_copy(what: str, value: T, kind: type[T]) -> T:
    try:
        return through_json(value, kind)
    except (TypeError, ValueError, msgspec.MsgspecError) as error:
        raise Unfit(f"its {what} cannot be stored ({error})") from None


def require_storable_step(game: AnyGame, state: Any, out: Out) -> None:
    """What fails here would fail the whole hall's commit, or its next start."""
    if game.seating.restart != "void":
        _stored_copy("state", state, game.state)
    for effect in out:
        if isinstance(effect, Record):
            if game.record is None:
                raise Unfit("it reports a Record, but its Game has no record")
            _stored_copy("record", effect.record, game.record)
        elif isinstance(effect, Stake | Pay | Refund | Result):
            _stored_copy(type(effect).__name__, effect, type(effect))
        if isinstance(effect, Result):
            _require_boards(game, effect)


def _require_boards(game: AnyGame, result: Result) -> None:
    for board in (score.board for score in result.scores):
        if board not in game.boards:
            raise Unfit(f'it scores on the board "{board}", which its Game does not name')
        if board == game.name and result.rated:
            raise Unfit(f'it scores on the board "{board}", which holds its ratings')


def require_storable(what: str, value: T, kind: type[T]) -> T:
    """Returns the copy that comes back."""
    if (back := _stored_copy(what, value, kind)) != value:
        raise Unfit(f"its {what} cannot be stored ({value!r} comes back from JSON as {back!r})")
    return back


def _trial(game: AnyGame, rules: Any) -> Iterator[Step[Any]]:
    """A few steps, since a field often holds nothing until play has begun."""
    chance, rehearsal = Chance(0), game.rehearsal
    yield (step := (begin(game, rules, chance), Out()))
    count = min(game.seating.seats, max(rehearsal.seats, rehearsal.bots(rules), 2 if game.match else 1))
    seats = [
        Seat(number, f"Seat{number}", purse=BOT_FUNDS.purse, record=game.record and game.record())
        for number in range(1, count + 1)
    ]
    opening: list[Input] = [*map(Join, seats), *(Act(seats[0], action) for action in rehearsal.opening)]
    for given in opening:
        with suppress(Refusal):
            yield (step := advance(game, step[0], given, chance))
    try:
        for move in range(TRIAL_MOVES):
            view = game.view(step[0], seat := seats[move % count])
            if offers := game.offers(view):
                action = game.parse(chance.random.choice(offers).example, view)
                if not isinstance(action, Question):
                    yield (step := advance(game, step[0], Act(seat, action), chance))
    except Exception:
        return  # A fault in play costs one table, and finding it is the work of `check_game`.
