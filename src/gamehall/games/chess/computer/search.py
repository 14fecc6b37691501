"""The built-in player: alpha-beta, deepened one half-move at a time until its nodes or its time run out."""

import time
from collections import Counter
from collections.abc import Callable, Hashable
from random import Random

import chess
from chess import Move
from msgspec import Struct

from gamehall.games.chess.computer.evaluation import VALUE, evaluate

MATE = 100_000
DECIDED = MATE - 1_000
"""A score beyond this is a forced mate."""
DEEPEST = 40
"""Half-moves from the root, checks and captures included."""
HOPELESS_CAPTURE = 200
"""A capture is not tried if even this much more than its booty would not help."""
FUTILE = 130
"""For each half-move that is left, a lead that the other side is not expected to make up."""


class Strength(Struct, frozen=True):
    depth: int
    nodes: int
    noise: int = 0
    """Each move is misjudged by up to this many hundredths of a pawn."""
    exchanges: bool = True
    """It follows captures beyond its depth. Without that it leaves pieces hanging, as a beginner does."""


class Choice(Struct, frozen=True):
    move: Move
    score: int
    depth: int
    nodes: int


class _Spent(Exception):
    """The nodes or the time have run out."""


def choose(
    board: chess.Board,
    strength: Strength,
    random: Random,
    seconds: float,
    clock: Callable[[], float] = time.monotonic,
) -> Choice:
    """The best move found for the side to move, which must have one."""
    deadline = clock() + seconds
    return _Search(board.copy(), strength, lambda: clock() >= deadline).run(random)


def _key(board: chess.Board) -> Hashable:
    pieces = (board.pawns, board.knights, board.bishops, board.rooks, board.queens, board.kings)
    return (*pieces, board.occupied_co[chess.WHITE], board.turn, board.castling_rights, board.ep_square)


class _Search:
    def __init__(self, board: chess.Board, strength: Strength, late: Callable[[], bool]) -> None:
        self.board, self.strength, self.late = board, strength, late
        self.nodes = 0
        self.known: dict[Hashable, tuple[int, int, int, Move]] = {}
        """For a position: the depth searched, a lower and an upper bound, and the best move."""
        self.refutations: Counter[tuple[int, int]] = Counter()
        """How often a quiet move has proved too good to allow, weighted by depth."""
        self.path = {_key(board)}
        """The positions of the game and of the line being searched. Returning to one counts as a draw."""
        past = board.copy(stack=board.halfmove_clock)
        while past.move_stack:
            past.pop()
            self.path.add(_key(past))

    def run(self, random: Random) -> Choice:
        moves = list(self.board.legal_moves)
        random.shuffle(moves)
        moves.sort(key=self._promise, reverse=True)
        error = {move: random.randint(-self.strength.noise, self.strength.noise) for move in moves}
        best, score, reached = moves[0], evaluate(self.board), 0
        try:
            for depth in range(1, self.strength.depth + 1):
                alpha = -2 * MATE
                # The best move so far goes first, so that even an unfinished pass can only improve on it.
                for move in moves:
                    bar = alpha if abs(alpha) > DECIDED else alpha - error[move]
                    value = self._try(move, depth, bar, 2 * MATE, 0, first=move is moves[0])
                    if value > bar:
                        best, score = move, value
                        alpha = value if abs(value) > DECIDED else value + error[move]
                reached = depth
                moves.sort(key=lambda move: move is not best)
                if abs(score) > DECIDED or len(moves) == 1:
                    break
        except _Spent:
            pass
        return Choice(best, score, reached, self.nodes)

    def _try(
        self, move: Move, depth: int, alpha: int, beta: int, ply: int, first: bool, doubtful: bool = False
    ) -> int:
        """The worth of a move. Any but the first must prove itself in a cheaper search before a full one."""
        self.board.push(move)
        value = alpha + 1
        if not first:
            less = 2 if doubtful and not self.board.is_check() else 1
            value = -self._search(depth - less, -alpha - 1, -alpha, ply + 1)
        if value > alpha and (first or doubtful or value < beta):
            value = -self._search(depth - 1, -beta, -alpha, ply + 1)
        self.board.pop()
        return value

    def _search(self, depth: int, alpha: int, beta: int, ply: int) -> int:
        board, key = self.board, _key(self.board)
        if key in self.path or (board.halfmove_clock >= 100 and not board.is_checkmate()):
            return 0
        in_check = board.is_check()
        if ply >= DEEPEST or (depth <= 0 and not (in_check and self.strength.exchanges)):
            return self._settle(alpha, beta, ply, in_check)
        self._count()
        depth = max(depth, 0) + in_check
        searched, low, high, hint = self.known.get(key, (-1, 0, 0, None))
        if searched >= depth and (low >= beta or high <= alpha or low == high):
            return low if low >= beta else high
        if beta - alpha == 1 and not in_check and self._holds_anyway(depth, beta, ply):
            return beta
        moves = sorted(board.generate_legal_moves(), key=self._promise, reverse=True)
        if not moves:
            return ply - MATE if in_check else 0
        if hint in moves:
            moves.sort(key=lambda move: move != hint)
        self.path.add(key)
        best, score = moves[0], -MATE
        for at, move in enumerate(moves):
            quiet = not (move.promotion or board.is_capture(move))
            doubtful = quiet and at >= 3 and depth >= 3 and not in_check
            value = self._try(move, depth, max(alpha, score), beta, ply, at == 0, doubtful)
            if value > score:
                best, score = move, value
            if score >= beta:
                self.refutations[move.from_square, move.to_square] += quiet * depth * depth
                break
        self.path.discard(key)
        # The distance to a mate depends on the way here, so only its move is worth keeping.
        searched = depth if abs(score) < DECIDED else -1
        self.known[key] = (searched, score if score > alpha else -MATE, score if score < beta else MATE, best)
        return score

    def _holds_anyway(self, depth: int, beta: int, ply: int) -> bool:
        """Whether the side to move is so far ahead that it could pass. In an ending that proves nothing."""
        board = self.board
        if abs(beta) > DECIDED or not board.occupied_co[board.turn] & ~board.pawns & ~board.kings:
            return False
        lead = evaluate(board) - beta
        if depth <= 2:
            return lead >= FUTILE * depth
        if lead < 0 or not board.peek():
            return False
        board.push(Move.null())
        value = -self._search(depth - 3, -beta, 1 - beta, ply + 1)
        board.pop()
        return value >= beta

    def _settle(self, alpha: int, beta: int, ply: int, in_check: bool) -> int:
        """The worth of a position once the captures that are worth making have been made."""
        self._count()
        board = self.board
        cornered = in_check or board.occupied_co[board.turn].bit_count() <= 3
        if cornered and not any(board.generate_legal_moves()):
            return ply - MATE if in_check else 0
        score = standing = evaluate(board)
        if score >= beta or ply >= DEEPEST or not self.strength.exchanges:
            return score
        promotions = board.generate_legal_moves(board.pawns, chess.BB_BACKRANKS & ~board.occupied)
        for move in sorted([*board.generate_legal_captures(), *promotions], key=self._promise, reverse=True):
            booty, risk = self._stakes(move)
            if standing + booty + HOPELESS_CAPTURE <= alpha or move.promotion not in (None, chess.QUEEN):
                continue
            if risk > booty + 50 and board.is_attacked_by(not board.turn, move.to_square):
                continue
            board.push(move)
            score = max(score, -self._settle(-beta, -max(alpha, score), ply + 1, board.is_check()))
            board.pop()
            if score >= beta:
                break
        return score

    def _stakes(self, move: Move) -> tuple[int, int]:
        """What a capture or promotion wins, and what the piece that makes it is worth."""
        board = self.board
        booty = VALUE[board.piece_type_at(move.to_square) or chess.PAWN] + VALUE[move.promotion or 0]
        return booty, VALUE[board.piece_type_at(move.from_square) or 0]

    def _promise(self, move: Move) -> int:
        """Captures first, the greatest by the least; then the quiet moves that have done well elsewhere."""
        board = self.board
        if move.promotion or board.occupied_co[not board.turn] & chess.BB_SQUARES[move.to_square]:
            booty, risk = self._stakes(move)
            return MATE + 10 * booty - risk
        return self.refutations.get((move.from_square, move.to_square), 0)

    def _count(self) -> None:
        self.nodes += 1
        if self.nodes >= self.strength.nodes or (self.nodes % 64 == 0 and self.late()):
            raise _Spent
