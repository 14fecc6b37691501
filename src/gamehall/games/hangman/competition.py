"""Hangman as a daily deal and in tournaments."""

from gamehall.games.hangman.rules import Rules, State, View
from gamehall.kit.chance import Chance
from gamehall.kit.competition import Competition, Duplicate

_BY_FREQUENCY = "eairnsotldcugpmhbyfvkwzxjq"


def _guess(view: View, chance: Chance) -> str:
    untried = [letter for letter in _BY_FREQUENCY if letter not in view.letters]
    return f"guess {chance.random.choice(untried[:3])}"


def _progress(view: View) -> float:
    return sum(letter is not None for letter in view.pattern) / max(1, len(view.pattern))


COMPETITION = Competition[Rules, State, View](
    duplicate=Duplicate(
        score=lambda view: view.score, progress=_progress, opening=("start",), daily=True, bot=_guess
    ),
    barred=("start",),
    night={},
)
