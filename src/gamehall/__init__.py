"""A play-money games hall, and its rules as a library.

>>> import gamehall
>>> table = gamehall.Sandbox("blackjack", stack="AS 9D KH 7C")
>>> table.play("bet 10").ok, table.play("deal").purse
(True, '10015.00')

The names in `__all__` are public, as are `gamehall.testing`, the environments of `gamehall.envs`, and the
part of `gamehall.kit` that the manual lists. Everything else in the submodules may change.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from gamehall.games import NAMES as GAMES
    from gamehall.kit.text import Refusal
    from gamehall.lab.odds import odds
    from gamehall.lab.sandbox import Reply, Sandbox
    from gamehall.lab.simulation.findings import Simulation
    from gamehall.lab.simulation.simulator import simulate
    from gamehall.lab.simulation.strategies import StrategyError

__all__ = ["GAMES", "Refusal", "Reply", "Sandbox", "Simulation", "StrategyError", "odds", "simulate"]

# Every module of the package runs this file first, so a name is imported only when it is asked for.
_HOMES = {
    "GAMES": "games",
    "Refusal": "kit.text",
    "Reply": "lab.sandbox",
    "Sandbox": "lab.sandbox",
    "Simulation": "lab.simulation.findings",
    "StrategyError": "lab.simulation.strategies",
    "odds": "lab.odds",
    "simulate": "lab.simulation.simulator",
}

if not TYPE_CHECKING:  # A type checker would take it as leave to accept any name at all.

    def __getattr__(name):
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{_HOMES[name]}"), "NAMES" if name == "GAMES" else name)


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
