"""The laws of the board: python-chess, with Alyrian castling and the endings that come at once.

Castling is always written as the king taking its own rook, so that it is never mistaken for a step.

>>> board = set_up("rk5r/8/8/8/8/8/8/RK5R w HAha - 0 1", "alyrian")
>>> board.push(board.parse_san("O-O"))
>>> board.shredder_fen()
'rk5r/8/8/8/8/8/8/R1RK4 b ha - 1 1'
"""

from collections.abc import Iterable, Iterator
from typing import Literal

import chess
from chess import BB_ALL, BB_SQUARES, Bitboard, Move, Square

Variant = Literal["alyrian", "chess960", "standard"]
Side = Literal["white", "black"]
Wing = Literal["kingside", "queenside"]
Obstacle = Literal["in check", "between", "landing", "crossing", "into check"]
Verdict = Literal["checkmate", "stalemate", "dead position", "repetition", "fifty moves"]

SIDES: tuple[Side, Side] = ("white", "black")
WINGS: tuple[Wing, Wing] = ("kingside", "queenside")
STARTS = 960
STANDARD_START = 518


def side_of(color: chess.Color) -> Side:
    return "white" if color else "black"


def other(side: Side) -> Side:
    return side_of(side == "black")


def wing_of(king: Square, rook: Square) -> Wing:
    return "kingside" if rook > king else "queenside"


class FischerBoard(chess.Board):
    """Chess960, which is also standard chess when the king and rooks start at home."""

    def __init__(self, fen: str | None = chess.STARTING_FEN, *, chess960: bool = True) -> None:
        super().__init__(fen, chess960=chess960)

    @staticmethod
    def landings(king: Square, rook: Square) -> tuple[Square, Square]:
        """Where the king and the rook stand after castling."""
        corner = king - chess.square_file(king)
        return (corner + 6, corner + 5) if rook > king else (corner + 2, corner + 3)

    def home_rank(self) -> Bitboard:
        return chess.BB_RANK_1 if self.turn else chess.BB_RANK_8

    def castlings(self) -> Iterator[Move]:
        """Those to which the side to move still has the right, whether or not they can be played now."""
        rooks = self.clean_castling_rights() & self.home_rank()
        if rooks and (king := self.king(self.turn)) is not None:
            for rook in chess.scan_reversed(rooks):
                yield Move(king, rook)

    def obstacle(self, castling: Move) -> tuple[Obstacle, Square] | None:
        """What forbids one of `castlings` just now, and on which square."""
        king, rook, enemy = castling.from_square, castling.to_square, not self.turn
        king_to, rook_to = self.landings(king, rook)
        others = self.occupied & ~BB_SQUARES[king] & ~BB_SQUARES[rook]
        landed = BB_SQUARES[king_to] | BB_SQUARES[rook_to]
        crossed = chess.between(king, king_to)
        if blockers := others & (chess.between(king, rook) | crossed | chess.between(rook, rook_to)):
            return "between", chess.lsb(blockers)
        if blockers := others & landed:
            return "landing", chess.lsb(blockers)
        if self.attackers_mask(enemy, king):
            return "in check", king
        for square in chess.scan_forward(crossed):
            if self.attackers_mask(enemy, square):
                return "crossing", square
        if self.attackers_mask(enemy, king_to, others | landed):
            return "into check", king_to
        return None


class AlyrianBoard(FischerBoard):
    """Chess480: the king goes two squares toward the rook, and the rook to the square that it crossed."""

    @staticmethod
    def landings(king: Square, rook: Square) -> tuple[Square, Square]:
        step = 1 if rook > king else -1
        if king + step == rook and BB_SQUARES[rook] & chess.BB_CORNERS:
            return rook, king
        return king + 2 * step, king + step

    def generate_castling_moves(
        self, from_mask: Bitboard = BB_ALL, to_mask: Bitboard = BB_ALL
    ) -> Iterator[Move]:
        for move in self.castlings():
            asked = BB_SQUARES[move.from_square] & from_mask and BB_SQUARES[move.to_square] & to_mask
            if asked and self.obstacle(move) is None:
                yield move

    def push(self, move: Move) -> None:
        if not (move and self.occupied_co[self.turn] & BB_SQUARES[move.to_square]):
            return super().push(move)
        color, home = self.turn, self.home_rank()
        king_to, rook_to = self.landings(move.from_square, move.to_square)
        # A null move saves the position for `pop`, and passes the turn and the counters on.
        super().push(Move.null())
        self.move_stack[-1] = move
        self.castling_rights &= ~home
        for square, piece in (
            (move.from_square, None),
            (move.to_square, None),
            (king_to, chess.Piece(chess.KING, color)),
            (rook_to, chess.Piece(chess.ROOK, color)),
        ):
            # `Board.set_piece_at` would forget the moves so far.
            chess.BaseBoard.set_piece_at(self, square, piece)
        return None


def set_up(fen: str, variant: Variant, moves: Iterable[str] = ()) -> FischerBoard:
    """The board after `moves`, in algebraic notation, from `fen`."""
    board = AlyrianBoard(fen) if variant == "alyrian" else FischerBoard(fen)
    for move in moves:
        board.push_san(move)
    return board


def start_fen(number: int) -> str:
    """One of the 960 starts, by its Scharnagl number."""
    return chess.Board.from_chess960_pos(number).shredder_fen()


def perft(board: chess.Board, depth: int) -> int:
    """How many positions are reached after `depth` half-moves."""
    if depth == 1:
        return board.legal_moves.count()
    total = 0
    for move in board.legal_moves:
        board.push(move)
        total += perft(board, depth - 1)
        board.pop()
    return total


def verdict(board: chess.Board, occurrences: int) -> Verdict | None:
    """What ends the game in a position that has now stood `occurrences` times."""
    if not any(board.generate_legal_moves()):
        return "checkmate" if board.is_check() else "stalemate"
    if board.is_insufficient_material() or is_walled(board):
        return "dead position"
    if occurrences >= 3:
        return "repetition"
    return "fifty moves" if board.halfmove_clock >= 100 else None


def is_walled(board: chess.Board) -> bool:
    """Whether the pawns are locked for good, in a wall across which no piece can ever give check."""
    black, white = pawns = [board.pawns & board.occupied_co[color] for color in (chess.BLACK, chess.WHITE)]
    if not white or (chess.shift_up(white) | chess.shift_down(black)) & ~board.pawns:
        return False
    guarded = (
        chess.shift_down_left(black) | chess.shift_down_right(black),
        chess.shift_up_left(white) | chess.shift_up_right(white),
    )
    if guarded[chess.WHITE] & black or board.has_legal_en_passant():
        return False
    kings = [
        _range(board, chess.lsb(board.kings & board.occupied_co[color]), pawns[color] | guarded[not color])
        for color in (chess.BLACK, chess.WHITE)
    ]
    for color in chess.COLORS:
        if kings[color] & pawns[not color]:
            return False
        for square in chess.scan_forward(board.occupied_co[color] & ~board.pawns & ~board.kings):
            if _range(board, square, pawns[color]) & (
                pawns[not color] | guarded[not color] | kings[not color]
            ):
                return False
    return True


def _range(board: chess.Board, start: Square, barred: Bitboard) -> Bitboard:
    """Every square that the piece on `start` could reach in any number of moves, keeping off `barred`."""
    piece = board.piece_type_at(start)
    reached, frontier = BB_SQUARES[start], [start]
    while frontier:
        square = frontier.pop()
        # A long move is a series of short ones, so single steps reach the same squares.
        steps = chess.BB_KNIGHT_ATTACKS[square] if piece == chess.KNIGHT else chess.BB_KING_ATTACKS[square]
        if piece == chess.BISHOP:
            steps &= chess.BB_DIAG_ATTACKS[square][0]
        elif piece == chess.ROOK:
            steps &= ~chess.BB_DIAG_ATTACKS[square][0]
        steps &= ~barred & ~reached
        reached |= steps
        frontier.extend(chess.scan_forward(steps))
    return reached
