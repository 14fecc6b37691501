"""What the pieces, the sides and the wings are called. German needs each piece in several cases."""

from gamehall.games.chess.moves.board import Side, Variant, Wing
from gamehall.kit.text import Messages, Text

_ = Messages(__package__)

SIDE: dict[Side, Text] = {"white": _("White"), "black": _("Black")}
WING: dict[Wing, Text] = {"kingside": _("kingside"), "queenside": _("queenside")}
VARIANT: dict[Variant, Text] = {
    "alyrian": _("Alyrian chess"),
    "chess960": _("Chess960"),
    "standard": _("Standard chess"),
}

PIECE = {
    "king": _("king"),
    "queen": _("queen"),
    "rook": _("rook"),
    "bishop": _("bishop"),
    "knight": _("knight"),
    "pawn": _("pawn"),
}
PIECES = {
    "king": _("kings"),
    "queen": _("queens"),
    "rook": _("rooks"),
    "bishop": _("bishops"),
    "knight": _("knights"),
    "pawn": _("pawns"),
}
YOUR = {
    "king": _("your king"),
    "queen": _("your queen"),
    "rook": _("your rook"),
    "bishop": _("your bishop"),
    "knight": _("your knight"),
    "pawn": _("your pawn"),
}
TAKES = {
    "queen": _("takes the queen"),
    "rook": _("takes the rook"),
    "bishop": _("takes the bishop"),
    "knight": _("takes the knight"),
    "pawn": _("takes the pawn"),
}
BY_LETTER = {
    "K": _("white king"),
    "Q": _("white queen"),
    "R": _("white rook"),
    "B": _("white bishop"),
    "N": _("white knight"),
    "P": _("white pawn"),
    "k": _("black king"),
    "q": _("black queen"),
    "r": _("black rook"),
    "b": _("black bishop"),
    "n": _("black knight"),
    "p": _("black pawn"),
    ".": _("empty"),
}
LETTER = {"king": "K", "queen": "Q", "rook": "R", "bishop": "B", "knight": "N", "pawn": "P"}
