"""The type of the hall's own commands."""

from collections.abc import Callable

from gamehall.hall.state.change import Change
from gamehall.kit.commands import Command

HallCommand = Command[Callable[[Change, str], None]]
