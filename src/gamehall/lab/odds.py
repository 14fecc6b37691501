"""Odds and advice for programs."""

from collections.abc import Mapping
from typing import Any

from gamehall.kit.study import Report, answers
from gamehall.kit.words.options import amend
from gamehall.lab.lookup import find_game


def report(game: str, rules: Mapping[str, object], options: Mapping[str, object]) -> Report:
    played = find_game(game)
    return answers.odds(
        played, amend(played.rules(), rules), {name: str(value) for name, value in options.items()}
    )


def odds(game: str, *, rules: Mapping[str, object] | None = None, **options: str | float) -> dict[str, Any]:
    """What `gamehall odds --json` prints. The options are its flags, such as `hand="10 6", up=10`."""
    return report(game, rules or {}, options).data
