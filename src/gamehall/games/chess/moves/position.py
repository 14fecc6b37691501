"""A position and a move as plain data, for views and events; and the check of a typed FEN."""

from functools import lru_cache

import chess
from chess import Move, Status, square_name
from msgspec import Struct

from gamehall.games.chess.moves.board import FischerBoard, Side, Variant, Wing, set_up, side_of, wing_of
from gamehall.games.chess.moves.notation import line_for
from gamehall.kit.text import Messages, Refusal, Unreadable

_ = Messages(__package__)

LONGEST_FEN = 120
FAULTS = {
    Status.MISSING_KING | Status.TOO_MANY_KINGS: _("each side needs exactly one king"),
    Status.PAWNS_ON_BACKRANK: _("a pawn stands on the first or last rank"),
    Status.TOO_MUCH_MATERIAL: _("one side has more pieces than promotions could bring"),
    Status.OPPOSITE_CHECK: _("the side that is not to move is in check"),
    Status.IMPOSSIBLE_CHECK: _("no move could have given that check"),
    Status.INVALID_CASTLING_RIGHTS: _("its castling rights do not fit the kings and rooks"),
    Status.INVALID_EP_SQUARE: _("no pawn has just passed its en passant square"),
}


class Ply(Struct, frozen=True, omit_defaults=True):
    """One side's move. In castling, `origin` and `target` are the king's."""

    side: Side
    number: int
    san: str
    piece: str
    origin: str
    target: str
    captured: str | None = None
    en_passant: bool = False
    promotion: str | None = None
    wing: Wing | None = None
    rook: tuple[str, str] | None = None
    """Where the rook came from and went in castling."""


class Option(Struct, frozen=True, omit_defaults=True):
    """A legal move. In castling, `target` is the rook's square and `landing` the king's."""

    line: str
    origin: str
    target: str
    promotion: str | None = None
    landing: str | None = None


class Position(Struct, frozen=True):
    squares: str
    """64 letters from a1, b1 to h8: White's in capitals, and a dot where nothing stands."""
    to_move: Side
    check: str | None
    """The square of a king that is in check."""
    options: tuple[Option, ...]


@lru_cache(maxsize=256)
def survey(fen: str, variant: Variant) -> Position:
    board = set_up(fen, variant)
    pieces = board.piece_map()
    squares = "".join(pieces[square].symbol() if square in pieces else "." for square in chess.SQUARES)
    king = chess.lsb(board.pieces_mask(chess.KING, board.turn))
    options = sorted((_option(board, move) for move in board.legal_moves), key=lambda option: option.line)
    return Position(
        squares, side_of(board.turn), square_name(king) if board.is_check() else None, tuple(options)
    )


def _option(board: FischerBoard, move: Move) -> Option:
    origin, target = move.from_square, move.to_square
    return Option(
        line_for(board, move),
        square_name(origin),
        square_name(target),
        chess.piece_name(move.promotion) if move.promotion else None,
        square_name(board.landings(origin, target)[0]) if board.is_castling(move) else None,
    )


def play(board: FischerBoard, move: Move) -> Ply:
    """Make a legal move on the board, and say what it was."""
    origin, target = move.from_square, move.to_square
    side, number, piece = side_of(board.turn), board.fullmove_number, board.piece_type_at(origin)
    assert piece
    if board.is_castling(move):
        king_to, rook_to = map(square_name, board.landings(origin, target))
        wing, rook = wing_of(origin, target), (square_name(target), rook_to)
        san = board.san_and_push(move)
        return Ply(side, number, san, "king", square_name(origin), king_to, wing=wing, rook=rook)
    en_passant = board.is_en_passant(move)
    captured = chess.PAWN if en_passant else board.piece_type_at(target)
    return Ply(
        side,
        number,
        board.san_and_push(move),
        chess.piece_name(piece),
        square_name(origin),
        square_name(target),
        chess.piece_name(captured) if captured else None,
        en_passant,
        chess.piece_name(move.promotion) if move.promotion else None,
    )


def checked_fen(fen: str, variant: Variant) -> str:
    """A typed FEN in the form that games keep, with castling rights by file letter."""
    try:
        board = chess.Board(fen, chess960=variant != "standard") if len(fen) <= LONGEST_FEN else None
    except ValueError:
        board = None
    if board is None:
        raise Unreadable(
            _('"{fen}" is not a FEN, which looks like "4k3/8/8/8/8/8/8/4K2R w H - 0 1".', fen=fen[:40])
        )
    status = board.status()
    for flags, fault in FAULTS.items():
        if status & flags:
            raise Refusal(_("That FEN is not a legal position: {fault}.", fault=fault))
    return board.shredder_fen()
