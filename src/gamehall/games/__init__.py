"""The games. Each is a folder of pure rules and their words and pictures, and one line here."""

from functools import cache
from importlib import import_module

from gamehall.kit.game import AnyGame

_FOLDERS = {
    "blackjack": "blackjack",
    "baccarat": "baccarat",
    "craps": "craps",
    "roulette": "roulette",
    "reddog": "reddog",
    "pan9": "pan9",
    "duel": "duel",
    "tavern": "tavern",
    "fnargh": "fnargh",
    "spider": "solitaire",
    "klondike": "solitaire",
    "hangman": "hangman",
    "chess": "chess",
    "darts": "darts",
    "challenge": "challenge",
    "ctf": "ctf",
}

NAMES = tuple(_FOLDERS)


@cache
def load(name: str) -> AnyGame:
    """Import one game: the constant of its name, in capitals, in its folder's `game.py`."""
    game: AnyGame = getattr(import_module(f"{__name__}.{_FOLDERS[name]}.game"), name.upper())
    return game
