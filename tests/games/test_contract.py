"""What every game must do, by being in the list. The checks are those that `gamehall.testing` ships.

A game with secrets has `tests/games/NAME/hidden.py`, with the `disguise` that `check_game` takes.
The arenas share the one in `tests/kit/arena/`.
"""

from importlib import import_module

import pytest

from gamehall import games
from gamehall.kit.text import Voice
from gamehall.testing import CHECKS, check_game
from gamehall.testing.play import Subject
from tests.kit.arena import hidden as arena
from tests.support.sandbox import every_game

NOTHING_HIDDEN = {"baccarat", "craps", "roulette", "reddog", "fnargh", "chess", "darts"}


def disguise_of(game):
    if game.name in NOTHING_HIDDEN:
        return None
    if game.seating.kind == "arena":
        return arena.disguise
    return import_module(f"tests.games.{game.picture.package.split('.')[-1]}.hidden").disguise


@every_game
@pytest.mark.parametrize("check", CHECKS)
def test_every_game_keeps_the_contract(name, check):
    game = games.load(name)
    check_game(game, disguise=disguise_of(game), only=check)


@pytest.mark.parametrize(
    ("name", "rules", "check"),
    [("ctf", {"cost": 100}, "gold"), *(("challenge", {"arena": "quarry"}, c) for c in ("play", "secrets"))],
)
def test_a_fee_and_an_arena_for_three_keep_it_too(name, rules, check):
    game = games.load(name)
    check_game(game, rules=rules, disguise=disguise_of(game), only=check)


@pytest.mark.parametrize("name", sorted(NOTHING_HIDDEN))
def test_a_game_with_nothing_hidden_tells_everyone_everything(name):
    moves = Subject(games.load(name), {}, None).moves([2])
    assert not any(getattr(event, "only", None) for move in moves for event in move.table.out)


@every_game
def test_the_rules_are_explained_in_german_too(name):
    game = games.load(name)
    english, german = ([Voice(to).say(line) for line in game.explain(game.rules())] for to in ("en", "de"))
    assert english != german
