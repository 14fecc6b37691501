"""From a typed line to an action or an answer."""

import re
from collections.abc import Callable
from functools import cache

from gamehall.games.fnargh import words
from gamehall.games.fnargh.card import CATEGORIES, DICE
from gamehall.games.fnargh.rules import POSITIONS, Action, Fill, Hold, Reroll, View
from gamehall.kit.commands import Command, nearest, plain
from gamehall.kit.text import LANGUAGES, Ambiguous, Line, Lines, Messages, Refusal, Unreadable, Voice
from gamehall.kit.words.phrases import Joined, Series
from gamehall.kit.words.reader import Reader

_ = Messages(__package__)

_SHORTHANDS = {"3kind": "threekind", "4kind": "fourkind"}
_POSITIONS = {str(at): at for at in POSITIONS}


def _squeezed(typed: str) -> str:
    return "".join(typed.casefold().split())


@cache
def _spellings() -> dict[str, str]:
    """A category may be typed as a screen reader says it, in any language."""
    return _SHORTHANDS | {
        _squeezed(name.say(Voice(language))): category
        for language in LANGUAGES
        for category, name in words.NAMES.items()
    }


def _positions(rest: str) -> tuple[int, ...]:
    """`4 5`, `4,5` or `45`."""
    typed = re.sub(r"[\s,]", "", rest)
    if not typed:
        raise Unreadable(_("Name the dice by their positions, 1 to {n}, as in 4 5.", n=DICE))
    for word in rest.replace(",", " ").split():
        if not _POSITIONS.keys() >= set(word):
            raise Unreadable(
                _('There is no die "{word}"; their positions are 1 to {n}.', word=word[:40], n=DICE)
            )
    if twice := next((at for at in _POSITIONS if typed.count(at) > 1), None):
        raise Unreadable(_("You name die {at} twice; dice go by their positions, not their faces.", at=twice))
    return tuple(sorted(_POSITIONS[at] for at in typed))


def _reroll(rest: str, view: View) -> Reroll:
    if rest.lower() == "all":
        return Reroll(POSITIONS)
    if rest.lower() != "rest" and (rest or not view.held):
        return Reroll(_positions(rest))
    if len(view.held) == DICE:
        raise Refusal(_("You are holding every die; let one go, or place them."))
    return Reroll(tuple(at for at in POSITIONS if at not in view.held))


def _place(rest: str, view: View) -> Fill:
    typed = _squeezed(rest)
    if category := typed if typed in CATEGORIES else _spellings().get(typed):
        return Fill(category)
    if not typed:
        raise Unreadable(_('Name a category; "categories" lists them.'))
    begun = tuple(category for category in CATEGORIES if category.startswith(typed))
    if len(begun) == 1:
        return Fill(begun[0])
    if begun:
        raise Ambiguous(_('"{typed}" could be {choices}.', typed=typed, choices=Series(begun, either=True)))
    if near := nearest(typed, CATEGORIES):
        raise Unreadable(
            _('There is no category "{typed}"; did you mean "{near}"?', typed=rest[:40], near=near)
        )
    raise Unreadable(_('There is no category "{typed}"; "categories" lists them.', typed=rest[:40]))


def bare(line: str, view: View) -> Fill | None:
    """A category alone places the dice. Under three letters, a beginning is left to the commands."""
    typed = _squeezed(line)
    begun = len(typed) >= 3 and any(category.startswith(typed) for category in CATEGORIES)
    return _place(line, view) if begun or typed in _spellings() else None


def read_audience(rest: str) -> str:
    audience = rest.lower() or "self"
    if audience not in ("self", "room"):
        raise Unreadable(_('That is "score self" or "score room".'))
    return audience


def _score(rest: str, view: View, reader: Reader) -> Lines:
    read_audience(rest)
    return words.card(view, reader)


BUTTONS: dict[Line, str] = {
    _("Roll"): "roll",
    _("New game"): "restart",
    _("Restart"): "restart",
    _("Forfeit"): "restart",
    _("Open a contest"): "group",
    _("Join a contest"): "join anywhere",
    # To score is what other games of five dice call placing them.
    **{Joined(("score", name)): f"place {category}" for category, name in words.NAMES.items()},
    **{f"score {typed}": f"place {typed}" for typed in (*CATEGORIES, *_SHORTHANDS)},
}

RESTART: Command[Callable[[str, View], Action]] = Command(
    "restart", _("Begin a new game. In a contest, this forfeits."), plain("restart"), exact=True
)

COMMANDS: tuple[Command[Callable[[str, View], Action]], ...] = (
    Command("roll", _("Roll all five dice, to begin a round."), plain("roll")),
    Command(
        "reroll DICE", _('Roll again the dice at these positions, "all", or the "rest" not held.'), _reroll
    ),
    Command(
        "hold DICE",
        _("Hold the dice at these positions, or let them go."),
        lambda rest, view: Hold(_positions(rest)),
    ),
    Command("place CATEGORY", _("Score the dice in an empty category. Its name alone will do."), _place),
    RESTART,
)

SCORE = Command("score [self|room]", _("Show your card to yourself, or to the room."), _score)

QUESTIONS: tuple[Command[Callable[[str, View, Reader], Lines]], ...] = (
    SCORE,
    Command(
        "categories",
        _("List the categories, and what each needs and scores."),
        lambda rest, view, reader: words.categories(),
        aliases=("categoriesfnargh",),
    ),
    Command(
        "hand",
        _("Show the dice, and what they would score."),
        lambda rest, view, reader: words.hand(view, reader),
        aliases=("dice",),
    ),
    Command(
        "turn", _("Say which round it is, and what is next."), lambda rest, view, reader: [words.status(view)]
    ),
    Command(
        "standings",
        _("Show how the contest stands."),
        lambda rest, view, reader: words.standings(view.standings, reader),
    ),
)
