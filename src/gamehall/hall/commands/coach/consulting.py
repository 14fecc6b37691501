"""What the worker process is asked. Only there is a game's study imported, so the hall never waits for it."""

from contextlib import suppress
from typing import Any

from gamehall import games
from gamehall.kit.study import Advice, Report, answers, drills
from gamehall.kit.text import Phrase, Refusal


def advice(game: str, view: Any) -> Advice:
    return answers.study_of(games.load(game)).advise(view)


def warm(game: str, rules: Any, view: Any) -> None:
    """Load and work out what a first answer would wait for."""
    study = answers.study_of(games.load(game))
    with suppress(Refusal):
        study.advise(view)
    if study.edges:
        study.edges(rules)


def remark(game: str, view: Any, action: object) -> Phrase | None:
    return answers.study_of(games.load(game)).remark(view, action)


def odds(game: str, rules: Any, typed: str, view: Any) -> Report:
    played = games.load(game)
    rules, typed = answers.read_rules(rules, typed)
    return answers.odds(played, rules, answers.read_options(played, typed, view))


def drill(
    game: str,
    name: str,
    rules: Any,
    progress: drills.Progress,
    options: str,
    answered: tuple[str, str] | None,
) -> drills.Turn:
    return drills.take_turn(name, games.load(game).drills[name].load(), rules, progress, options, answered)
