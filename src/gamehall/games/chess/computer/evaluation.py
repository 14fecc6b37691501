"""What a position is worth, in hundredths of a pawn. Nothing here assumes where the pieces started."""

from collections.abc import Callable
from functools import lru_cache

import chess
from chess import BB_FILES, BB_KING_ATTACKS, Bitboard, Square, scan_forward

VALUE = (0, 100, 310, 325, 500, 950, 0)
"""By `chess.PieceType`."""
BISHOP_PAIR = 30
OPEN_FILE = 15
KING_SHELTER = 12
DOUBLED_PAWN = -14
ISOLATED_PAWN = -12
PASSED_PAWN = (0, 5, 10, 20, 40, 70, 110, 0)
"""By rank, counted from the pawn's own side."""
FULL_ARMIES = 24
"""The phase at the start, with 1 for a minor piece, 2 for a rook and 4 for a queen."""

Table = tuple[tuple[int, ...], tuple[int, ...]]


def _centrality(square: Square) -> int:
    """From 0 in a corner to 6 on the four middle squares."""
    file, rank = chess.square_file(square), chess.square_rank(square)
    return min(file, 7 - file) + min(rank, 7 - rank)


def _table(worth: Callable[[int, int], int]) -> Table:
    """For Black and for White, what `worth(rank, centrality)` makes of each square."""
    white = tuple(worth(chess.square_rank(square), _centrality(square)) for square in chess.SQUARES)
    return tuple(white[chess.square_mirror(square)] for square in chess.SQUARES), white


_PAWN = _table(lambda rank, centre: 3 * rank + (0, 0, 0, 0, 4, 12, 24)[centre])
_PIECES = {
    chess.KNIGHT: _table(lambda rank, centre: 9 * centre - 30 - 10 * (rank == 0)),
    chess.BISHOP: _table(lambda rank, centre: 4 * centre - 10 - 12 * (rank == 0)),
    chess.ROOK: _table(lambda rank, centre: centre + 18 * (rank == 6)),
    chess.QUEEN: _table(lambda rank, centre: 2 * centre - 5),
}
_KING_EARLY = _table(lambda rank, centre: -18 * rank - 6 * centre)
_KING_LATE = _table(lambda rank, centre: 10 * centre - 30)
_NEIGHBOURS = [chess.shift_left(file) | chess.shift_right(file) for file in BB_FILES]


def evaluate(board: chess.Board) -> int:
    """For the side to move."""
    black, white = board.occupied_co[chess.BLACK], board.occupied_co[chess.WHITE]
    phase = (board.knights | board.bishops).bit_count() + 2 * board.rooks.bit_count()
    phase = min(FULL_ARMIES, phase + 4 * board.queens.bit_count())
    score = _pawns(board.pawns & white, board.pawns & black)
    score += _army(board, chess.WHITE, phase) - _army(board, chess.BLACK, phase)
    if phase <= FULL_ARMIES // 3 and abs(score) > VALUE[chess.BISHOP]:
        score += _mating_net(board, score > 0) * (1 if score > 0 else -1)
    ahead = white if score > 0 else black
    if ahead.bit_count() <= 2 and not ahead & (board.pawns | board.rooks | board.queens):
        score //= 16  # One minor piece cannot mate.
    return score if board.turn else -score


def _army(board: chess.Board, color: chess.Color, phase: int) -> int:
    ours, score = board.occupied_co[color], 0
    pawns = board.pawns & ours
    for kind, table in _PIECES.items():
        worth = table[color]
        for square in scan_forward(board.pieces_mask(kind, color)):
            score += VALUE[kind] + worth[square]
            if kind == chess.ROOK and not pawns & BB_FILES[square & 7]:
                score += OPEN_FILE
    if (board.bishops & ours).bit_count() > 1:
        score += BISHOP_PAIR
    king = chess.lsb(board.kings & ours)
    early = _KING_EARLY[color][king] + KING_SHELTER * (BB_KING_ATTACKS[king] & pawns).bit_count()
    return score + (early * phase + _KING_LATE[color][king] * (FULL_ARMIES - phase)) // FULL_ARMIES


@lru_cache(maxsize=8192)
def _pawns(white: Bitboard, black: Bitboard) -> int:
    return _chain(white, black) - _chain(chess.flip_vertical(black), chess.flip_vertical(white))


def _chain(ours: Bitboard, theirs: Bitboard) -> int:
    """The worth of pawns that move up the board."""
    score = 0
    for square in scan_forward(ours):
        file, rank = chess.square_file(square), chess.square_rank(square)
        ahead = chess.BB_ALL << 8 * (rank + 1)
        score += VALUE[chess.PAWN] + _PAWN[chess.WHITE][square]
        if ours & BB_FILES[file] & ahead:
            score += DOUBLED_PAWN
        elif not theirs & (BB_FILES[file] | _NEIGHBOURS[file]) & ahead:
            score += PASSED_PAWN[rank]
        if not ours & _NEIGHBOURS[file]:
            score += ISOLATED_PAWN
    return score


def _mating_net(board: chess.Board, winner: chess.Color) -> int:
    """A won ending needs the other king in a corner and one's own beside it, long before mate is in sight."""
    ours, theirs = (chess.lsb(board.kings & board.occupied_co[color]) for color in (winner, not winner))
    return 12 * (6 - _centrality(theirs)) + 10 * (14 - chess.square_manhattan_distance(ours, theirs))
