"""From a typed line to an action or an answer."""

from collections.abc import Callable

from gamehall.games.hangman import words
from gamehall.games.hangman.rules import Action, Guess, Rules, View, is_letters
from gamehall.kit.commands import Command, plain
from gamehall.kit.lobby import Lobby, Scores
from gamehall.kit.text import Lines, Messages, Unreadable
from gamehall.kit.words.reader import Reader

_ = Messages(__package__)

LONGEST_GUESS = 40


def _guess(rest: str, view: View) -> Guess:
    if not rest:
        raise Unreadable(_("Name a letter, or the whole word."))
    if not is_letters(rest):
        raise Unreadable(
            _(
                'A guess is one letter or one word, from A to Z, and "{typed}" is not.',
                typed=rest[:LONGEST_GUESS],
            )
        )
    if len(rest) > LONGEST_GUESS:
        raise Unreadable(_("No word here is that long."))
    return Guess(rest.lower())


def bare(line: str, view: View) -> None:
    """A letter alone is no guess, since n, e, s and w would walk away instead."""
    if len(line) == 1 and is_letters(line) and view.phase == "guessing":
        raise Unreadable(_('To try a letter, type "guess {letter}", or "g {letter}".', letter=line.lower()))


COMMANDS: tuple[Command[Callable[[str, View], Action]], ...] = (
    Command("start", _("Draw a new word."), plain("start")),
    Command("guess LETTER/WORD", _("Try a letter, or the whole word."), _guess, aliases=("g",)),
    Command("resign", _("Give the word up, which ends your streak."), plain("resign"), exact=True),
)

QUESTIONS: tuple[Command[Callable[[str, View, Reader], Lines]], ...] = (
    Command(
        "view",
        _("Show the gallows, the word so far and the misses."),
        lambda rest, view, reader: words.describe(view, reader),
        aliases=("hand",),
    ),
    Command("turn", _("Say how many misses are left."), lambda rest, view, reader: [words.status(view)]),
    Command(
        "score", _("Say this word's score, and your streak."), lambda rest, view, reader: [words.tally(view)]
    ),
)

LOBBY = Lobby[Rules, View](
    commands=(
        Command(
            "highscore",
            _("Show the best scores and the longest streaks."),
            lambda desk, rest: desk.show_scores(Scores("hangman")),
            aliases=("highscores",),
        ),
    )
)
