"""A sandbox written down. Programs keep this text, so later releases must go on reading it."""

from collections.abc import Iterator
from contextlib import contextmanager
from random import SystemRandom
from types import NoneType
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from gamehall.kit.chance import Chance
from gamehall.kit.engine.funds import Funds, Held
from gamehall.kit.game import AnyGame, through_json
from gamehall.kit.text import Messages, Refusal, Voice
from gamehall.lab.lookup import find_game

_ = Messages(__package__)

FORMAT = 1


class SavedChance(Struct, frozen=True):
    generator: tuple[int, tuple[int, ...], float | None] | None
    """As `Random.getstate` gives it. The system's source has none."""
    stack: tuple[str, ...]

    @classmethod
    def of(cls, chance: Chance) -> "SavedChance":
        return cls(
            None if isinstance(chance.random, SystemRandom) else chance.random.getstate(), tuple(chance.stack)
        )

    def restored(self) -> Chance:
        chance = Chance(0 if self.generator else None, self.stack)
        if self.generator:
            chance.random.setstate(self.generator)
        return chance


class SavedSeat(Struct, frozen=True):
    funds: Funds
    held: Held
    record: Any
    bot: bool
    seated: bool
    cooldowns: dict[str, float]
    last_round: bytes | None
    """A packed journal."""


class _Heading(Struct, frozen=True):
    """What is read first, since a later format may have changed the rest."""

    format: int
    game: str
    version: int
    """Of the game's state."""


class Saved(_Heading, frozen=True):
    rules: Any
    state: Any
    voice: Voice
    seats: dict[int, SavedSeat]
    round: bytes | None
    """The packed journal of the round in play."""
    chance: SavedChance


@contextmanager
def refusing_damage() -> Iterator[None]:
    try:
        yield
    except (msgspec.MsgspecError, ValueError, OverflowError) as error:
        raise Refusal(_("That is not a saved sandbox: {cause}.", cause=str(error))) from None


def read(text: str | bytes, given: AnyGame | None) -> tuple[AnyGame, Saved]:
    """With rules, state and records in the game's own types."""
    heading = msgspec.json.decode(text, type=_Heading)
    game = find_game(given or heading.game)
    if game.name != heading.game:
        raise Refusal(
            _("That is a saved game of {saved}, not of {game}.", saved=heading.game, game=game.name)
        )
    if heading.format > FORMAT or heading.version > game.version:
        raise Refusal(_("That game of {game} was saved by a newer version.", game=game.name))

    saved, record = msgspec.json.decode(text, type=Saved), game.record or NoneType
    return game, replace(
        saved,
        rules=through_json(saved.rules, game.rules),
        state=game.load(saved.state, saved.version),
        seats={n: replace(seat, record=through_json(seat.record, record)) for n, seat in saved.seats.items()},
    )
