"""The board and the lobby in the browser, as parts for `table.html`."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from urllib.parse import quote

import chess.svg

from gamehall.games.chess import rules, words
from gamehall.games.chess.clock import USUAL
from gamehall.games.chess.lobby.listing import Entry
from gamehall.games.chess.moves import names, pgn
from gamehall.games.chess.moves.board import WINGS, Side, Variant, other
from gamehall.games.chess.moves.notation import PROMOTIONS
from gamehall.games.chess.moves.printed import San
from gamehall.games.chess.state import View
from gamehall.kit.drawing import Drawing, Part
from gamehall.kit.text import Voice
from gamehall.kit.words.phrases import Clockface
from gamehall.kit.words.reader import Reader

draw = Drawing(__package__)

# The pieces are python-chess's drawings. Without their ids they can be on a page more than once.
ART = {letter: re.sub(r' (?:id|class)="[^"]*"', "", svg) for letter, svg in chess.svg.PIECES.items()}
SPRITES = draw("sprites", "sprites", tuple(ART.items()))
PICTURE = draw("picture", "picture", tuple(ART[letter] for letter in "NrKqB"))
PIECE_NAMES = tuple(names.BY_LETTER.items())
MOST_LISTED = 60
MOST_MOVES = 60
"""On the score sheet, so that a move costs no more in a long game. A button lists them all."""


def parts(view: View, reader: Reader) -> Iterator[Part]:
    near = view.side or "white"
    yield SPRITES
    yield _player("far", view, other(near), reader)
    playing = view.side is not None and not view.ending
    last = (view.last.origin, view.last.target) if view.last else ()
    yield draw("board", "board", view.squares, near, last, view.check, playing, PIECE_NAMES)
    yield _player("near", view, near, reader)
    choices = tuple((piece, _letter(names.LETTER[piece], near), names.PIECE[piece]) for piece in PROMOTIONS)
    yield draw("picker", "picker", choices)
    mood = "over" if view.ending else "due" if view.options else "waiting"
    yield draw("status", "status", words.status(view, reader), words.offer(view), mood, view.result)
    yield _moves(view, reader)
    yield _controls(view)


def _moves(view: View, reader: Reader) -> Part:
    rows = list(pgn.numbered(view.start, view.moves))
    shown = tuple(
        (number, white and _written(white, reader.voice), black and _written(black, reader.voice))
        for number, white, black in rows[-MOST_MOVES:]
    )
    return draw(
        "moves", "moves", shown, len(rows) > MOST_MOVES, names.VARIANT[view.variant], words.rating(view)
    )


@lru_cache(maxsize=2048)
def _written(san: str, voice: Voice) -> str:
    return San(san).say(voice)


def _letter(letter: str, side: Side) -> str:
    return letter if side == "white" else letter.lower()


def _player(edge: str, view: View, side: Side, reader: Reader) -> Part:
    player = view.players[side]
    name = words.name_of(view, side, reader)
    return draw(
        edge,
        "player",
        name,
        (_letter("K", side), names.SIDE[side]) if view.begun else None,
        player.bot if player else 0,
        player is not None and player.status == "away",
        view.begun and not view.ending and view.to_move == side,
        _surplus(view, side),
        max(0, words.lead(view, side)),
        Clockface(view.times[side]) if view.times else None,
    )


def _surplus(view: View, side: Side) -> str:
    """The opposing pieces that this side is up on, which stays true after promotions and from any start."""
    count = view.squares.count
    return "".join(
        _letter(kind, other(side)) * (count(_letter(kind, side)) - count(_letter(kind, other(side))))
        for kind in words.POINTS
    )


def _controls(view: View) -> Part:
    if view.ending:
        download = "data:application/x-chess-pgn;charset=utf-8," + quote(pgn.export(rules.sheet(view)) + "\n")
        return draw("controls", "afterwards", view.side is not None, download)
    if view.side is None:
        return draw("controls", "onlooking", view.seat is not None)
    lines = {option.line for option in view.options}
    castlings = tuple(f"castle {wing}" in lines for wing in WINGS)
    offer = "theirs" if rules.draw_offered(view) else "mine" if view.draw_offer else None
    lockable = not view.locked and all(
        one and one.status != "gone" and not one.bot for one in view.players.values()
    )
    asked = view.takeback and ("mine" if view.takeback == view.side else "theirs")
    takeback = asked or ("possible" if view.may_take_back else None)
    return draw("controls", "controls", castlings, offer, lockable, takeback)


def lobby(levels: Iterable[int], variant: Variant, challenger: str) -> Iterator[Part]:
    yield SPRITES
    yield draw("new", "new_game", tuple(levels), tuple(names.VARIANT.items()), variant, USUAL, challenger)


def games(entries: Sequence[Entry]) -> Part:
    shown = sorted(entries, key=lambda entry: (not entry.joinable, entry.stage == "suspended"))
    return draw("games", "games", tuple(shown[:MOST_LISTED]), max(0, len(shown) - MOST_LISTED))
