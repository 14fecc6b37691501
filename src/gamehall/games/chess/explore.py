"""Questions about a part of the board, for those who cannot see the whole."""

from collections.abc import Iterable
from itertools import groupby

import chess
from chess import Square, square_name

from gamehall.games.chess import words
from gamehall.games.chess.moves import names
from gamehall.games.chess.moves.board import SIDES, FischerBoard, set_up, wing_of
from gamehall.games.chess.moves.notation import KINDS
from gamehall.games.chess.state import View
from gamehall.kit.text import Line, Lines, Messages, Unreadable
from gamehall.kit.words.numbers import in_digits
from gamehall.kit.words.phrases import Joined, Series
from gamehall.kit.words.reader import Reader

_ = Messages(__package__)

_PLURALS = {f"{name}s": name for name in names.PIECE}


def read_square(typed: str, example: str) -> Square:
    if typed.lower() not in chess.SQUARE_NAMES:
        raise Unreadable(_('Name a square from a1 to h8, as in "{example}".', example=example))
    return chess.parse_square(typed.lower())


def _standing(view: View, squares: Iterable[Square]) -> Line:
    """Neighbours of one kind are named once."""
    taken = (at for at in squares if view.squares[at] != ".")
    found = tuple(
        Joined((names.BY_LETTER[letter], Series(tuple(map(square_name, alike)))))
        for letter, alike in groupby(taken, view.squares.__getitem__)
    )
    return Joined(found, "; ") if found else names.BY_LETTER["."]


def rank(typed: str, view: View, reader: Reader) -> Lines:
    if (name := in_digits(typed.lower())) not in chess.RANK_NAMES:
        raise Unreadable(_('Name a rank from 1 to 8, as in "rank 2".'))
    squares = chess.SquareSet(chess.BB_RANKS[chess.parse_rank(name)])
    return [_("Rank {rank}: {pieces}.", rank=name, pieces=_standing(view, squares))]


def file(typed: str, view: View, reader: Reader) -> Lines:
    if (name := typed.lower()) not in chess.FILE_NAMES:
        raise Unreadable(_('Name a file from a to h, as in "file e".'))
    squares = chess.SquareSet(chess.BB_FILES[chess.parse_file(name)])
    return [_("File {file}: {pieces}.", file=name, pieces=_standing(view, squares))]


def pieces(typed: str, view: View, reader: Reader) -> Lines:
    """`white`, `knights` or `black pawns`."""
    sides, kinds = [], []
    for word in typed.lower().split():
        if begun := [side for side in SIDES if side.startswith(word)]:
            sides += begun
        elif kind := KINDS.get(_PLURALS.get(word, word)):
            kinds.append(chess.piece_name(kind))
        else:
            raise Unreadable(_('Say "pieces", with a side or a kind if you like: "pieces white knights".'))
    if not kinds:
        return words.pieces(view, sides or SIDES)
    return [
        _(
            "{side}: {pieces}.",
            side=names.SIDE[side],
            pieces=Joined(
                tuple(filter(None, (words.group(view, side, kind) for kind in kinds))) or (_("none"),), "; "
            ),
        )
        for side in sides or SIDES
    ]


def _piece_on(board: FischerBoard, at: Square) -> Line:
    return Joined((names.PIECE[chess.piece_name(board.piece_type_at(at) or chess.PAWN)], square_name(at)))


def _moves_from(view: View, at: Square) -> list[Line]:
    """As they would be if it were that piece's turn."""
    board = set_up(view.fen, view.variant)
    if board.color_at(at) != board.turn:
        board.turn, board.ep_square = not board.turn, None
    moves = [
        move
        for move in board.generate_legal_moves(chess.BB_SQUARES[at])
        if not board.kings & chess.BB_SQUARES[move.to_square]
    ]
    found: dict[Square, Line] = {}
    for move in sorted(moves, key=lambda move: square_name(move.to_square)):
        target, taken = square_name(move.to_square), board.piece_type_at(move.to_square)
        if board.is_castling(move):
            found[move.to_square] = _("castling {wing}", wing=names.WING[wing_of(at, move.to_square)])
        elif taken or board.is_en_passant(move):
            takes = names.TAKES[chess.piece_name(taken or chess.PAWN)]
            found[move.to_square] = _("{square} ({takes})", square=target, takes=takes)
        else:
            found[move.to_square] = target
    return list(found.values())


def moves(typed: str, view: View, reader: Reader) -> Lines:
    """Of the piece on a square, or else of each of one's own that can move."""
    board = set_up(view.fen, view.variant)
    if typed:
        origins = [read_square(typed, "moves e2")]
        if board.piece_at(origins[0]) is None:
            return words.square(view, origins[0])
    else:
        origins = list(chess.SquareSet(board.occupied_co[(view.side or view.to_move) == "white"]))
    lines: list[Line] = [
        _("{piece}: {squares}.", piece=_piece_on(board, at), squares=Series(tuple(found), either=True))
        for at in origins
        if (found := _moves_from(view, at))
    ]
    return lines or [
        _("{piece} cannot move.", piece=_piece_on(board, origins[0])) if typed else _("No piece can move.")
    ]


def threats(typed: str, view: View, reader: Reader) -> Lines:
    """Every piece that is attacked, the viewer's first, and the most valuable first."""
    board, mine = set_up(view.fen, view.variant), (view.side or view.to_move) == "white"
    lines = [line for color in (mine, not mine) for line in _attacked(view, board, color)]
    return lines or [_("No piece is attacked.")]


def _attacked(view: View, board: FischerBoard, color: chess.Color) -> Lines:
    own = chess.SquareSet(board.occupied_co[color])
    for at in sorted(own, key=lambda at: -(board.piece_type_at(at) or 0)):
        if attackers := board.attackers(not color, at):
            piece, by = _standing(view, [at]), Series(tuple(_piece_on(board, one) for one in attackers))
            if board.piece_type_at(at) == chess.KING:
                yield _("{piece} is in check from {attackers}.", piece=piece, attackers=by)
            elif board.attackers(color, at):
                yield _("{piece} is attacked by {attackers}, and defended.", piece=piece, attackers=by)
            else:
                yield _("{piece} is attacked by {attackers}, and not defended.", piece=piece, attackers=by)
