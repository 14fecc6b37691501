"""A game in Portable Game Notation."""

import re
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime

import chess
from msgspec import Struct

from gamehall.games.chess.clock import Control
from gamehall.games.chess.moves.board import Variant

WIDTH = 79
VARIANT_TAGS: dict[Variant, str] = {"alyrian": "Chess480", "chess960": "Chess960"}
"""Tagged Chess960, an Alyrian game would replay to a wrong board without an error."""

_TAG = re.compile(r'^\[(\w+) "(.*)"\]$', re.MULTILINE)


class Sheet(Struct, frozen=True):
    """All that a score sheet holds."""

    variant: Variant
    start: str
    moves: tuple[str, ...]
    white: str
    black: str
    began_at: float
    result: str | None
    termination: str = ""
    control: Control | None = None


def numbered(start: str, moves: Sequence[str]) -> Iterator[tuple[int, str | None, str | None]]:
    """The moves in rows of a number, White's move and Black's."""
    _pieces, turn, *_rest, first = start.split()
    plies = [None, *moves] if turn == "b" and moves else list(moves)
    for at in range(0, len(plies), 2):
        yield int(first) + at // 2, plies[at], plies[at + 1] if at + 1 < len(plies) else None


def movetext(start: str, moves: Sequence[str]) -> list[str]:
    """One entry for each full move, such as `1. e4 e5`."""
    return [
        " ".join(filter(None, (f"{number}." if white else f"{number}...", white, black)))
        for number, white, black in numbered(start, moves)
    ]


def fill(entries: Sequence[str], width: int, gap: str = " ") -> list[str]:
    """Lines of at most `width` that break only between entries."""
    lines: list[str] = []
    for entry in entries:
        if lines and len(lines[-1]) + len(gap) + len(entry) <= width:
            lines[-1] += gap + entry
        else:
            lines.append(entry)
    return lines


def export(sheet: Sheet) -> str:
    result = sheet.result or "*"
    tags = {
        "Event": "Casual game",
        "Site": "gamehall",
        "Date": f"{datetime.fromtimestamp(sheet.began_at, UTC):%Y.%m.%d}" if sheet.began_at else "????.??.??",
        "Round": "-",
        "White": sheet.white or "?",
        "Black": sheet.black or "?",
        "Result": result,
    }
    if sheet.variant in VARIANT_TAGS:
        tags |= {"Variant": VARIANT_TAGS[sheet.variant], "SetUp": "1", "FEN": sheet.start}
    elif (fen := chess.Board(sheet.start).fen()) != chess.STARTING_FEN:
        tags |= {"SetUp": "1", "FEN": fen}
    if sheet.control:
        tags["TimeControl"] = f"{sheet.control.seconds}+{sheet.control.increment}"
    if sheet.termination:
        tags["Termination"] = sheet.termination
    header = [f'[{name} "{_escape(value)}"]' for name, value in tags.items()]
    return "\n".join([*header, "", *fill([*movetext(sheet.start, sheet.moves), result], WIDTH)])


def tags_of(pgn: str) -> dict[str, str]:
    """The tags of a game that `export` wrote."""
    return {name: re.sub(r"\\(.)", r"\1", value) for name, value in _TAG.findall(pgn)}


def _escape(value: str) -> str:
    return value.replace("\\", "\\\\").replace('"', '\\"')
