"""The slate in the browser, as parts for `table.html`."""

from collections.abc import Iterator

from gamehall.games.hangman import words
from gamehall.games.hangman.rules import ALPHABET, MISSES, View
from gamehall.kit.drawing import Drawing, Part
from gamehall.kit.words.reader import Reader

draw = Drawing(__package__)


def parts(view: View, reader: Reader) -> Iterator[Part]:
    guessing = view.phase == "guessing"
    unfound = () if view.phase == "won" else tuple(sorted(set(ALPHABET) - set(view.letters)))
    wrong_words = tuple(miss for miss in view.misses if len(miss) > 1)
    yield draw("gallows", "gallows", len(view.misses), MISSES, view.phase)
    if view.pattern:
        yield draw("word", "word", view.pattern, words.spelled(view.pattern), unfound, wrong_words)
    elif view.seat is not None:
        yield draw("word", "invitation")
    yield draw("status", "status", words.status(view), view.phase, view.streak)
    keys = tuple((letter, _tried(view, letter)) for letter in ALPHABET)
    yield draw("keys", "keys", keys, guessing and view.seat is not None)
    if view.seat is not None:
        yield draw("controls", "controls", guessing, view.words_drawn, view.streak is not None)


def _tried(view: View, letter: str) -> str:
    if letter not in view.letters:
        return ""
    return "wrong" if letter in view.misses else "right"
