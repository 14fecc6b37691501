"""The games. Each is a folder of pure rules and their words and pictures, and one line here.

Other packages add theirs by an entry point (`kit/plugins.py`).
"""

from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING

from gamehall.kit.game import AnyGame
from gamehall.kit.text import Line

if TYPE_CHECKING:
    from gamehall.kit.plugins import Plugins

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

BUILT_IN = tuple(_FOLDERS)

NAMES: tuple[str, ...]
"""Our own games, and then the plug-ins that could be loaded. Reading it imports those."""

if not TYPE_CHECKING:  # A type checker would take it as leave to accept any name at all.

    def __getattr__(name):
        if name != "NAMES":
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return (*BUILT_IN, *plugins().games)


@cache
def plugins() -> "Plugins":
    from gamehall.kit.plugins import discover

    return discover(BUILT_IN)


def left_out() -> set[str]:
    """The names of plug-ins that are installed but unfit. Settings and worlds may go on naming them."""
    return {plugin.name for plugin in plugins().left_out} - {*BUILT_IN, *plugins().games}


def title(name: str) -> Line:
    """Also of a plug-in that is gone, whose rounds are still in the history."""
    return load(name).title if name in _FOLDERS or name in plugins().games else name


@cache
def load(name: str) -> AnyGame:
    """Import one game. One of ours is the constant of its name, in capitals, in its folder's `game.py`."""
    if name not in _FOLDERS:
        return plugins().games[name]
    game: AnyGame = getattr(import_module(f"{__name__}.{_FOLDERS[name]}.game"), name.upper())
    return game
