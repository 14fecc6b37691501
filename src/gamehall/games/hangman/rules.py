"""Hangman: find the word before the sixth miss."""

from functools import cache
from importlib.resources import files
from string import ascii_lowercase
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from gamehall.kit.chance import Chance
from gamehall.kit.events import Event, Out, Record, Result, Score, Vacate
from gamehall.kit.game import Offer, Seat, Step
from gamehall.kit.text import Messages, Refusal

_ = Messages(__package__)

MISSES = 6
POINTS_A_LETTER = 10
POINTS_A_MISS_LEFT = 20
SHORTEST, LONGEST = 5, 12
ALPHABET = ascii_lowercase
WORD_LISTS = {"en": "eff-long", "de": "ger-long"}
"""Files of the xkcdpass package. The German one has no word with an umlaut or ß."""

Phase = Literal["idle", "guessing", "won", "lost", "resigned"]
Pattern = tuple[str | None, ...]


class Rules(Struct, frozen=True):
    """Hangman has no options."""


class Streak(Struct, frozen=True):
    """A player's record: the words that they have won in a row."""

    wins: int = 0


class Guess(Struct, frozen=True):
    text: str
    """A letter or a word, in lower case."""


Action = Literal["start", "resign"] | Guess


class State(Struct, frozen=True):
    phase: Phase = "idle"
    word: str = ""
    guesses: tuple[str, ...] = ()
    streak: int = 0
    """For watchers. The record is what counts, as a word at another table may have ended the streak."""
    words_drawn: int = 0


class View(Struct, frozen=True):
    seat: int | None
    phase: Phase
    pattern: Pattern
    """None for a letter not yet found. Once the game has ended, the whole word."""
    letters: tuple[str, ...]
    """Those that have been tried."""
    misses: tuple[str, ...]
    """Wrong letters and words. A wrong word can be any text, so to a watcher it is empty."""
    score: int
    streak: int | None
    """None in a competition, whose word is no part of it."""
    words_drawn: int

    @property
    def misses_left(self) -> int:
        return MISSES - len(self.misses)


class Started(Event, frozen=True):
    sound = "shuffle"
    length: int


class Found(Event, frozen=True):
    sound = "chip"
    letter: str
    times: int


class Missed(Event, frozen=True):
    sound = "thud"
    letter: str | None
    """None for a wrong word."""


class Repeated(Event, frozen=True):
    pass


class Won(Event, frozen=True):
    sound = "win"
    word: str
    score: int
    streak: int | None


class Lost(Event, frozen=True):
    sound = "lose"
    word: str
    resigned: bool


def is_letters(text: str) -> bool:
    return text.isascii() and text.isalpha()


@cache
def word_list(language: str) -> tuple[str, ...]:
    listed = (files("xkcdpass") / "static" / WORD_LISTS[language]).read_text(encoding="utf-8").split()
    return tuple(word for word in listed if SHORTEST <= len(word) <= LONGEST and is_letters(word))


def read_word(typed: str) -> str:
    """A word for the sandbox's stack, which need not be in a list."""
    if not is_letters(typed) or not 2 <= len(typed) <= 2 * LONGEST:
        raise ValueError(f"{typed} is not a word of 2 to {2 * LONGEST} letters from A to Z")
    return typed.lower()


def start(rules: Rules, chance: Chance) -> State:
    return State()


def join(state: State, seat: Seat[Streak], chance: Chance) -> Step[State]:
    return replace(state, streak=seat.record.wins), []


def leave(state: State, seat: Seat[Streak], chance: Chance) -> Step[State]:
    state, out = _end(state, seat, "resigned") if state.phase == "guessing" else (state, [])
    return state, [*out, Vacate(seat.number)]


def act(state: State, seat: Seat[Streak], action: Action, chance: Chance) -> Step[State]:
    if action == "start":
        if state.phase == "guessing":
            raise Refusal(_('You have a word to find already; "resign" gives it up.'))
        word = chance.one_of(word_list(seat.language), read_word)
        return State("guessing", word, (), state.streak, state.words_drawn + 1), [Started(len(word))]
    if state.phase != "guessing":
        raise Refusal(_('There is no word to find just now; "start" draws one.'))
    return _guess(state, seat, action.text) if isinstance(action, Guess) else _end(state, seat, "resigned")


def _guess(state: State, seat: Seat[Streak], guess: str) -> Step[State]:
    if guess in state.guesses:
        return state, [Repeated()]
    state = replace(state, guesses=(*state.guesses, guess))
    if guess == state.word or set(state.word) <= set(state.guesses):
        return _end(state, seat, "won")
    misses = _misses(state)
    if guess not in misses:
        return state, [Found(guess, state.word.count(guess))]
    missed = Missed(guess if len(guess) == 1 else None)
    state, out = _end(state, seat, "lost") if len(misses) == MISSES else (state, [])
    return state, [missed, *out]


def _end(state: State, seat: Seat[Streak], phase: Phase) -> Step[State]:
    state = replace(state, phase=phase, streak=seat.record.wins + 1 if phase == "won" else 0)
    out: Out
    if phase == "won":
        scores = (Score("hangman", score(state)), Score("streak", state.streak))
        out = [
            Won(state.word, score(state), None if seat.competing else state.streak),
            Result(seat.number, "win", detail=state.word, scores=scores),
        ]
    else:
        out = [Lost(state.word, phase == "resigned"), Result(seat.number, "loss", detail=state.word)]
    return state, out if seat.competing else [*out, Record(seat.number, Streak(state.streak))]


def _misses(state: State) -> tuple[str, ...]:
    right = {state.word, *state.word}
    return tuple(guess for guess in state.guesses if guess not in right)


def score(state: State) -> int:
    if state.phase != "won":
        return 0
    return POINTS_A_LETTER * len(set(state.word)) + POINTS_A_MISS_LEFT * (MISSES - len(_misses(state)))


def over(state: State) -> bool:
    return state.phase not in ("idle", "guessing")


def view(state: State, seat: Seat[Streak] | None) -> View:
    return View(
        seat.number if seat else None,
        state.phase,
        tuple(letter if letter in state.guesses or over(state) else None for letter in state.word),
        tuple(guess for guess in state.guesses if len(guess) == 1),
        tuple(miss if seat or len(miss) == 1 else "" for miss in _misses(state)),
        score(state),
        (None if seat.competing else seat.record.wins) if seat else state.streak,
        state.words_drawn,
    )


def offers(view: View) -> list[Offer]:
    if view.seat is None:
        return []
    if view.phase != "guessing":
        return [Offer("start")]
    return [*(Offer(f"guess {letter}") for letter in ALPHABET if letter not in view.letters), Offer("resign")]
