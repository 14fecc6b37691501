"""From a typed line to an action or an answer."""

from collections.abc import Callable

from gamehall.games.baccarat import words
from gamehall.games.baccarat.rules import SPOTS, View
from gamehall.kit.banked.betting import Bet, Betting, Remove
from gamehall.kit.banked.commands import (
    CHIP_COMMANDS,
    DEAL,
    banked_questions,
    read_stake,
    spot_first,
    typed_word,
)
from gamehall.kit.banked.words import waiting
from gamehall.kit.commands import Command, split
from gamehall.kit.text import Lines, Messages, Unreadable
from gamehall.kit.words.reader import Reader

_ = Messages(__package__)

SPOT_WORDS = {
    **{spot[:end]: spot for spot in SPOTS for end in range(1, len(spot) + 1)},
    "punto": "player",
    "banco": "banker",
}


def _spot(word: str) -> str:
    if (word := typed_word(word, words.NAMES)) in SPOT_WORDS:
        return SPOT_WORDS[word]
    if word[:1].isalpha() and word != "all":
        raise Unreadable(
            _('There is no spot "{word}"; the spots are player, banker and tie.', word=word[:40])
        )
    raise Unreadable(_("Name the spot: player, banker or tie."))


def _bet(rest: str, view: View) -> Bet:
    spot, amount = split(spot_first(rest))
    return Bet(_spot(spot), read_stake(amount, view))


COMMANDS: tuple[Command[Callable[[str, View], Betting]], ...] = (
    Command("bet SPOT AMOUNT", _("Bet on player, banker or tie, or add to that bet."), _bet),
    Command("remove SPOT", _("Take one bet back."), lambda rest, view: Remove(_spot(rest.lower()))),
    DEAL,
    *CHIP_COMMANDS,
)

QUESTIONS: tuple[Command[Callable[[str, View, Reader], Lines]], ...] = (
    Command("hand", _("Show the last round's two hands."), lambda rest, view, reader: words.last_coup(view)),
    Command(
        "roads",
        _("Show this shoe's bead plate and big road."),
        lambda rest, view, reader: words.describe_roads(view.winners, reader.voice),
    ),
    *banked_questions(waiting, words.spot_name, words.result_name),
)
