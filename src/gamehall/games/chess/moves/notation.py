"""From what a player typed to a legal move, or to the reason why it is none.

What cannot be read is `Unreadable`, what fits two moves is `Ambiguous`, and what the laws forbid is a plain
`Refusal`.
"""

import re

import chess
from chess import BB_ALL, BB_SQUARES, Bitboard, Move, Square, square_name
from msgspec import Struct

from gamehall.games.chess.moves import names
from gamehall.games.chess.moves.board import FischerBoard, Wing, wing_of
from gamehall.games.chess.moves.printed import in_english
from gamehall.kit.text import Ambiguous, Messages, Refusal, Text
from gamehall.kit.words.phrases import Series

_ = Messages(__package__)

PROMOTIONS = ("queen", "rook", "bishop", "knight")

KINDS = {
    word: kind for kind in chess.PIECE_TYPES for word in (chess.piece_name(kind), chess.piece_symbol(kind))
}
_CASTLING = re.compile(r"[o0]-?[o0](?P<long>-?[o0])?")
_MOVE = re.compile(
    r"""(?:(?P<piece>king|queen|rook|bishop|knight|pawn|[kqrnp])\ ?)?
        (?P<file>[a-h])?(?P<rank>[1-8])?\ ?(?P<link>[-x:]|to|takes)?\ ?(?P<target>[a-h][1-8])
        (?:\ ?=?\ ?(?P<promotion>king|queen|rook|bishop|knight|pawn|[kqrbnp]))?""",
    re.VERBOSE,
)


class Mover(Struct, frozen=True):
    """What a typed move says about the piece that makes it."""

    kind: chess.PieceType | None
    squares: Bitboard


class Wish(Struct, frozen=True):
    """A move as it was typed, before it is held against the position."""

    movers: tuple[Mover, ...]
    """More than one where a letter could be a file or a piece."""
    target: Square
    promotion: chess.PieceType | None = None


class Castle(Struct, frozen=True):
    wing: Wing


def read_move(typed: str) -> Wish | Castle | None:
    """Read `e2 e4`, `e2e4`, `e2-e4`, `Nf3`, `knight to f3`, `e8=Q`, `e7 e8 queen`, `O-O` or German `Sf3`."""
    typed = in_english(typed)
    if castling := _CASTLING.fullmatch(typed.lower()):
        return Castle("queenside" if castling["long"] else "kingside")
    plain = _MOVE.fullmatch(typed.lower())
    bishop = _MOVE.fullmatch("bishop" + typed[1:].lower()) if typed[:1] in ("b", "B") else None
    if plain and bishop:
        if plain["rank"]:
            # `B2 B4` and `b2c3` name two squares; `B2c3` is a bishop from the second rank.
            readings = [bishop if re.fullmatch(r"B[1-8]x?[a-h][1-8]", typed) else plain]
        elif typed[0] == "B" or plain["target"][0] not in "ac":
            readings = [bishop]
        else:
            readings = [plain] if plain["link"] == "x" else [bishop, plain]
    elif plain and re.fullmatch(r"D[1-8]x?[a-h][1-8]", typed):
        # From d2, or in German the queen from the second rank.
        readings = [plain, *filter(None, [_MOVE.fullmatch("q" + typed[1:])])]
    elif only := plain or bishop:
        readings = [only]
    else:
        return None
    target, promotion = readings[0].group("target", "promotion")
    return Wish(tuple(map(_mover, readings)), chess.parse_square(target), KINDS.get(promotion))


def _mover(reading: re.Match[str]) -> Mover:
    piece, file, rank = reading.group("piece", "file", "rank")
    if not (piece or file or reading["link"] in ("x", "takes")):
        file = reading["target"][0]
    squares = chess.BB_FILES[chess.parse_file(file)] if file else BB_ALL
    squares &= chess.BB_RANKS[chess.parse_rank(rank)] if rank else BB_ALL
    return Mover(KINDS[piece] if piece else None if reading["file"] and rank else chess.PAWN, squares)


def line_for(board: FischerBoard, move: Move) -> str:
    """The one command that stands for a legal move."""
    if board.is_castling(move):
        return f"castle {wing_of(move.from_square, move.to_square)}"
    promotion = f" {chess.piece_name(move.promotion)}" if move.promotion else ""
    return f"move {square_name(move.from_square)} {square_name(move.to_square)}{promotion}"


def resolve(board: FischerBoard, wish: Wish | Castle) -> Move:
    """The legal move that is meant."""
    if isinstance(wish, Castle):
        return _castling(board, wish.wing)
    pieces = 0
    for mover in wish.movers:
        ours = board.pieces_mask(mover.kind, board.turn) if mover.kind else board.occupied_co[board.turn]
        pieces |= ours & mover.squares
    moves = board.generate_legal_moves(pieces, BB_SQUARES[wish.target] & ~board.occupied_co[board.turn])
    origins = sorted({move.from_square for move in moves})
    if len(origins) > 1:
        target = square_name(wish.target)
        choices = Series(tuple(f"{square_name(origin)} {target}" for origin in origins), either=True)
        raise Ambiguous(_("That could be {choices}; say which.", choices=choices))
    if origins:
        return _promote(board, Move(origins[0], wish.target), wish.promotion)
    if wish.movers[0].squares == pieces & board.kings and (wing := _wing_meant(board, wish.target)):
        return _promote(board, _castling(board, wing), wish.promotion)
    raise Refusal(_why_not(board, wish, pieces))


def _promote(board: FischerBoard, move: Move, named: chess.PieceType | None) -> Move:
    """Insist that a piece is named for a promotion, and for nothing else."""
    if not (board.pawns & BB_SQUARES[move.from_square] and BB_SQUARES[move.to_square] & chess.BB_BACKRANKS):
        if named:
            raise Refusal(_("That is illegal: only a pawn that reaches the last rank is promoted."))
    elif named is None:
        example = line_for(board, Move(move.from_square, move.to_square, chess.QUEEN))
        raise Refusal(
            _(
                'Promote to which piece? Add queen, rook, bishop or knight, as in "{example}".',
                example=example,
            )
        )
    elif chess.piece_name(named) not in PROMOTIONS:
        raise Refusal(_("That is illegal: a pawn becomes a queen, rook, bishop or knight."))
    return Move(move.from_square, move.to_square, named)


def _wing_meant(board: FischerBoard, target: Square) -> Wing | None:
    """The castling that a king's move to `target` stands for, where it is no ordinary move."""
    castlings = list(board.castlings())
    by_rook = [move for move in castlings if move.to_square == target]
    by_king = [move for move in castlings if board.landings(move.from_square, move.to_square)[0] == target]
    for move in by_rook + by_king:
        return wing_of(move.from_square, move.to_square)
    king = chess.lsb(board.pieces_mask(chess.KING, board.turn))
    at_home = board.home_rank() & BB_SQUARES[king] and board.home_rank() & BB_SQUARES[target]
    own_rook = board.pieces_mask(chess.ROOK, board.turn) & BB_SQUARES[target]
    wing = wing_of(king, target)
    lost = all(wing_of(move.from_square, move.to_square) != wing for move in castlings)
    return wing if at_home and lost and (own_rook or abs(target - king) == 2) else None


def _castling(board: FischerBoard, wing: Wing) -> Move:
    move = next((one for one in board.castlings() if wing_of(one.from_square, one.to_square) == wing), None)
    if move is None:
        why = _("your king or that rook has moved, or the rook is gone")
    elif found := board.obstacle(move):
        obstacle, square = found[0], square_name(found[1])
        why = {
            "in check": _("your king is in check"),
            "between": _("the piece on {square} is in the way", square=square),
            "landing": _("the landing square {square} is taken", square=square),
            "crossing": _("your king would cross {square}, which is attacked", square=square),
            "into check": _("your king would be in check"),
        }[obstacle]
    else:
        return move
    raise Refusal(_("Castling {wing} is illegal: {why}.", wing=names.WING[wing], why=why))


def _why_not(board: FischerBoard, wish: Wish, pieces: Bitboard) -> Text:
    mover, target = wish.movers[0], square_name(wish.target)
    free = BB_SQUARES[wish.target] & ~board.occupied_co[board.turn]
    if any(board.generate_pseudo_legal_moves(pieces, free)):
        if board.is_check():
            return _("That is illegal: your king would be in check, as it is now.")
        return _("That is illegal: your king would be in check.")
    if not pieces and mover.kind is None:
        origin = chess.lsb(mover.squares)
        if board.piece_at(origin):
            return _("That is illegal: the piece on {square} is not yours.", square=square_name(origin))
        return _("That is illegal: there is no piece on {square}.", square=square_name(origin))
    if free and pieces.bit_count() == 1:
        return _why_piece_cannot(board, chess.lsb(pieces), wish.target)
    if not free:
        return _("That is illegal: your own piece stands on {square}.", square=target)
    kind = names.PIECES[chess.piece_name(mover.kind or chess.PAWN)]
    if mover.squares != BB_ALL:
        return _(
            "That is illegal: none of your {pieces} can reach {square} that way.", pieces=kind, square=target
        )
    return _("That is illegal: none of your {pieces} can reach {square}.", pieces=kind, square=target)


def _why_piece_cannot(board: FischerBoard, origin: Square, target: Square) -> Text:
    piece = board.piece_at(origin)
    assert piece
    alone = chess.Board.empty()
    alone.turn = board.turn
    alone.set_piece_at(origin, piece)
    if any(alone.generate_pseudo_legal_moves(to_mask=BB_SQUARES[target])):
        if blockers := chess.between(origin, target) & board.occupied:
            nearest = chess.lsb(blockers) if target > origin else chess.msb(blockers)
            return _("That is illegal: the piece on {square} is in the way.", square=square_name(nearest))
        return _("That is illegal: a pawn cannot capture straight ahead.")
    if alone.attacks_mask(origin) & BB_SQUARES[target]:
        return _("That is illegal: a pawn moves diagonally only to capture.")
    return _(
        "That is illegal: {piece} cannot move from {origin} to {target}.",
        piece=names.YOUR[chess.piece_name(piece.piece_type)],
        origin=square_name(origin),
        target=square_name(target),
    )
