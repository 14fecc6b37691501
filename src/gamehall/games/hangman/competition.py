"""Hangman as a daily deal and in tournaments."""

from gamehall.games.hangman.rules import WORD_LISTS, Rules, State, View, word_list
from gamehall.kit.chance import Chance
from gamehall.kit.competition import Competition, Duplicate

_BY_FREQUENCY = "eairnsotldcugpmhbyfvkwzxjq"
_LETTERS_TO_GO_ON = 3


def _fits(word: str, view: View) -> bool:
    return len(word) == len(view.pattern) and all(
        letter == shown if shown else letter not in view.letters
        for letter, shown in zip(word, view.pattern, strict=True)
    )


def _guess(view: View, chance: Chance) -> str:
    """Common letters first, and then as a person does, those of a word that would fit."""
    letters = [letter for letter in _BY_FREQUENCY if letter not in view.letters][:5]
    if len(set(view.pattern) - {None}) >= _LETTERS_TO_GO_ON:
        fitting = [word for language in WORD_LISTS for word in word_list(language) if _fits(word, view)]
        letters = [letter for letter in chance.random.choice(fitting) if letter not in view.letters]
    return f"guess {chance.random.choice(letters)}"


def _progress(view: View) -> float:
    return sum(letter is not None for letter in view.pattern) / max(1, len(view.pattern))


COMPETITION = Competition[Rules, State, View](
    duplicate=Duplicate(
        score=lambda view: view.score, progress=_progress, opening=("start",), daily=True, bot=_guess
    ),
    barred=("start",),
    night={},
)
