"""Which formats there are, and which games suit them."""

from typing import Any, NamedTuple

import msgspec

from gamehall import games
from gamehall.hall.state.draft import DAY
from gamehall.hall.state.modes import mode_of
from gamehall.hall.storage.records import Table
from gamehall.hall.storage.tournaments import Format, Tournament
from gamehall.kit.competition import Duplicate
from gamehall.kit.game import AnyGame
from gamehall.kit.text import Messages, Text
from gamehall.kit.words.money import GOLD

_ = Messages(__package__)

WIN, DRAW = 100, 50
CHIPS, CHIP_ROUNDS = 1000 * GOLD, 20


class Terms(NamedTuple):
    title: Text
    about: Text
    seconds: float
    """Its usual deadline."""
    paired: bool = False
    """It is played in matches of two."""


FORMATS: dict[Format, Terms] = {
    "duplicate": Terms(
        _("Duplicate"), _("One attempt each, at the same cards or dice, by the deadline."), DAY
    ),
    "chips": Terms(
        _("Chips"), _("Live, from equal chips. The most chips after the last round win."), 2 * 3600
    ),
    "knockout": Terms(
        _("Knockout"), _("The winner goes on. After two draws, the higher seed does."), DAY, paired=True
    ),
    "league": Terms(_("League"), _("All play all, in any order, by the deadline."), 7 * DAY, paired=True),
    "swiss": Terms(_("Swiss"), _("Each round pairs players with like scores."), DAY, paired=True),
    "contest": Terms(_("Contest"), _("Everyone in the room plays at once, and the best score wins."), 0),
    "night": Terms(_("Game night"), _("Short rounds of different games. The last counts double."), 300),
}


def suited(game: AnyGame) -> tuple[Format, ...]:
    """The formats that a game can be played in. The first is the one for a night."""
    terms = game.competition
    suits: dict[Format, object] = {"chips": terms.wagering, "duplicate": terms.duplicate}
    suits |= {"swiss": game.match, "knockout": game.match, "league": game.match}
    return tuple(format for format, reason in suits.items() if reason)


def duplicate(game: AnyGame) -> Duplicate[Any, Any]:
    terms = game.competition.duplicate
    assert terms
    return terms


def stored_rules(game: AnyGame, format: Format, rules: Any) -> Any:
    rules = game.competition.rules(rules)
    return msgspec.to_builtins(duplicate(game).rules(rules) if format == "duplicate" else rules)


def for_chips(game: AnyGame) -> dict[str, Any]:
    """The usual chips and rounds, as fields of a `Tournament`, if the game is played for chips."""
    return {"chips": CHIPS, "rounds": CHIP_ROUNDS} if game.competition.wagering else {}


def game_of(t: Tournament) -> AnyGame:
    return games.load(t.game)


def rules_of(t: Tournament) -> Any:
    return msgspec.convert(t.rules, game_of(t).rules)


def paired(t: Tournament) -> bool:
    return FORMATS[t.format].paired


def takes_entries(t: Tournament) -> bool:
    if t.state != "running":
        return t.state == "open"
    return (t.format == "swiss" and 2 * t.round < t.rounds) or (t.format == "night" and t.round < t.rounds)


def is_contest(table: Table) -> bool:
    return games.load(table.game).competition.contests and mode_of(table).listed
