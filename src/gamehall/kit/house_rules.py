"""A game's rules as a form: what each is called, and a few tables to start from."""

from collections.abc import Mapping
from dataclasses import dataclass

from gamehall.kit.text import Line


@dataclass(frozen=True)
class Choice:
    label: Line
    values: Mapping[str, Line] | None = None
    """Each value as it is typed, and in words. Without them the rule is a whole number."""


@dataclass(frozen=True)
class HouseRules:
    choices: Mapping[str, Choice]
    """By the rule's name."""
    presets: tuple[tuple[Line, Mapping[str, str]], ...]
    """A name, and how its rules differ from the game's defaults."""
