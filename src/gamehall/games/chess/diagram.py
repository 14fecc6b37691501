"""The board in text. White's pieces are capitals with or without colour, and the last move is bracketed."""

from collections.abc import Iterator

import chess

from gamehall.games.chess.state import View
from gamehall.kit.text import Picture, Voice

LIGHT, DARK, LAST_MOVE, CHECK = 180, 137, 143, 167
WHITE_PIECE, BLACK_PIECE = 231, 16
"""Of the 256 terminal colours."""


def diagram(view: View, voice: Voice, flip: bool = False) -> Iterator[Picture]:
    """From the viewer's side, or with `flip` from the other."""
    step = -1 if (view.side == "black") != flip else 1
    files, ranks = range(8)[::step], range(8)[::-step]
    top, bottom, bar = ("┌{}┐", "└{}┘", "│") if voice.unicode else ("+{}+", "+{}+", "|")
    rule = ("─" if voice.unicode else "-") * 24
    yield Picture("  " + top.format(rule))
    for rank in ranks:
        row = "".join(_cell(view, chess.square(file, rank), voice) for file in files)
        yield Picture(f"{rank + 1} {bar}{row}{bar}")
    yield Picture("  " + bottom.format(rule))
    yield Picture("    " + "  ".join(chess.FILE_NAMES[file] for file in files))


def _cell(view: View, square: chess.Square, voice: Voice) -> str:
    letter, name = view.squares[square], chess.square_name(square)
    shown = letter if letter != "." else " " if voice.color else "·" if voice.unicode else "."
    moved = view.last is not None and name in (view.last.origin, view.last.target)
    cell = f"!{shown}!" if name == view.check else f"[{shown}]" if moved else f" {shown} "
    if not voice.color:
        return cell
    plain = LIGHT if chess.BB_SQUARES[square] & chess.BB_LIGHT_SQUARES else DARK
    ground = CHECK if name == view.check else LAST_MOVE if moved else plain
    return f"\x1b[1;38;5;{WHITE_PIECE if letter.isupper() else BLACK_PIECE};48;5;{ground}m{cell}\x1b[0m"
