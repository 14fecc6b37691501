"""A player's past games, in words."""

from collections.abc import Sequence

from gamehall.games.chess import words
from gamehall.games.chess.moves import pgn
from gamehall.kit.lobby import Past
from gamehall.kit.text import Lines, Messages, Voice

_ = Messages(__package__)

MOST_LISTED = 20
MOST_NUMBERED = 200
OUTCOMES = {"win": _("won"), "loss": _("lost"), "draw": _("drawn")}


def shelf(past: Sequence[Past]) -> Lines:
    # Someone who left a game and came back has two entries for it; the newer is the whole game.
    games: dict[int, Past] = {}
    for one in past:
        games.setdefault(one.table, one)
    for one in list(games.values())[:MOST_LISTED]:
        tags = pgn.tags_of(one.transcript)
        yield _(
            "Game {number}, {date}: {white} against {black}, {outcome}.",
            number=one.table,
            date=tags["Date"].replace(".", "-"),
            white=tags["White"],
            black=tags["Black"],
            outcome=OUTCOMES.get(one.outcome, _("unfinished")),
        )
    if older := tuple(games)[MOST_LISTED : MOST_LISTED + MOST_NUMBERED]:
        yield _("Older games: {numbers}.", numbers=", ".join(map(str, older)))
    yield _('"chess archive NUMBER" shows the moves.') if games else _("Your archive is empty.")


def moves(past: Sequence[Past], number: int, voice: Voice) -> Lines:
    for one in past:
        if one.table == number:
            return words.verbatim(one.transcript, voice)
    return [_("Game {n} is not in your archive.", n=number)]
