"""Hangman in sentences, and its gallows in text."""

from collections.abc import Sequence

from gamehall.games.hangman.rules import (
    LONGEST,
    MISSES,
    POINTS_A_LETTER,
    POINTS_A_MISS_LEFT,
    SHORTEST,
    Found,
    Lost,
    Missed,
    Pattern,
    Repeated,
    Rules,
    Started,
    View,
    Won,
)
from gamehall.kit.events import Event
from gamehall.kit.text import Line, Lines, Messages, Picture, Text
from gamehall.kit.words.phrases import Joined, Tint
from gamehall.kit.words.reader import Reader

_ = Messages(__package__)

GALLOWS = (
    "  +---+",
    "  |   |",
    "  |   1",
    "  |  324",
    "  |  5 6",
    "==+=====",
)
"""A digit is the miss that draws a stroke of `FIGURE` in its place."""
FIGURE = "O|/\\/\\"


def tell(event: Event, reader: Reader) -> Lines:
    match event:
        case Started(length):
            yield _("A new word is drawn. It has {n} letters.", n=length)
        case Found(letter, times):
            yield _.plural(
                "Yes, {letter} is in it once.",
                "Yes, {letter} is in it {n} times.",
                n=times,
                letter=letter.upper(),
            )
        case Missed(None):
            yield _("That is not the word.")
        case Missed(str(letter)):
            yield _("There is no {letter}.", letter=letter.upper())
        case Repeated() if reader.seat:
            yield _("You have tried that already; it costs nothing.")
        case Won(word, score, streak):
            yield Tint("G", _("Solved! The word is {word}.", word=_whole(word, reader)))
            yield _tally(score, streak)
        case Lost(word, resigned=True):
            yield _("Given up. The word was {word}.", word=_whole(word, reader))
        case Lost(word):
            yield Tint("R", _("Hanged! The word was {word}.", word=_whole(word, reader)))


def _whole(word: str, reader: Reader) -> str:
    """A screen reader may spell out a word in capitals instead of saying it."""
    return word if reader.voice.spoken else word.upper()


def spelled(pattern: Pattern) -> Joined:
    return Joined(tuple(letter.upper() if letter else _("blank") for letter in pattern), ", ")


def status(view: View) -> Text:
    match view.phase:
        case "idle":
            return _("No word has been drawn yet.")
        case "guessing":
            return _.plural("{n} miss left.", "{n} misses left.", n=view.misses_left)
        case "won":
            return _("Solved, for {score} points.", score=view.score)
        case "lost":
            return _("Hanged.")
    return _("Given up.")


def _tally(score: int, streak: int | None) -> Text:
    if streak is None:
        return _("Score: {score}.", score=score)
    return _("Score: {score}. Words won in a row: {streak}.", score=score, streak=streak)


def tally(view: View) -> Text:
    return _tally(view.score, view.streak)


def _gallows(view: View) -> Lines:
    strokes = str.maketrans("123456", FIGURE[: len(view.misses)].ljust(MISSES))
    for row in GALLOWS:
        yield Picture(row.translate(strokes).rstrip())


def _word(view: View, reader: Reader) -> Line:
    if reader.voice.spoken:
        return _("The word: {letters}.", letters=spelled(view.pattern))
    return Picture(" ".join((letter or "_").upper() for letter in view.pattern))


def describe(view: View, reader: Reader) -> Lines:
    if view.pattern:
        if not reader.voice.spoken:
            yield from _gallows(view)
        yield _word(view, reader)
    if view.misses:
        wrong = tuple(_miss(miss, reader) for miss in view.misses)
        yield _("Missed: {guesses}.", guesses=Joined(wrong, ", "))
    yield status(view)


def _miss(guess: str, reader: Reader) -> Line:
    return guess.upper() if len(guess) == 1 else _whole(guess, reader) or _("a word")


def recap(view: View, events: Sequence[Event], reader: Reader) -> Lines:
    kinds = {type(event) for event in events}
    if not kinds & {Started, Found, Missed}:
        return
    if not (reader.voice.spoken or reader.voice.brief):
        yield from describe(view, reader)
    elif Missed not in kinds:
        yield _word(view, reader)
    elif view.phase == "guessing":
        yield status(view)


def explain(rules: Rules) -> Lines:
    yield _(
        "Find a common word of {shortest} to {longest} letters in your own language, a letter at a time or "
        "all at once. Only the letters A to Z occur, and case does not matter.",
        shortest=SHORTEST,
        longest=LONGEST,
    )
    yield _(
        "A wrong letter or a wrong word is one miss, and adds to the gallows. Miss number {n} loses. A "
        "repeated guess costs nothing.",
        n=MISSES,
    )
    yield _(
        "A win scores {letter} for each distinct letter of the word and {miss} for each miss left. The "
        "boards keep the best score and the longest streak; losing a word or giving it up ends a streak.",
        letter=POINTS_A_LETTER,
        miss=POINTS_A_MISS_LEFT,
    )
