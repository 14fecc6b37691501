"""From a name that somebody typed to the game."""

from gamehall import games
from gamehall.kit.commands import nearest
from gamehall.kit.game import AnyGame
from gamehall.kit.text import Messages, Refusal
from gamehall.kit.words.phrases import Series

_ = Messages(__package__)

GAMES = games.NAMES


def find_game(name: str) -> AnyGame:
    if name.lower() in GAMES:
        return games.load(name.lower())
    if near := nearest(name.lower(), GAMES):
        raise Refusal(_('There is no game "{name}"; did you mean "{near}"?', name=name[:40], near=near))
    raise Refusal(_('There is no game "{name}"; the games are {all}.', name=name[:40], all=Series(GAMES)))
