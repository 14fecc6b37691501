"""From a typed line to an action or an answer, at a board."""

from collections.abc import Callable

from gamehall.games.chess import explore, words
from gamehall.games.chess.moves.board import SIDES, WINGS
from gamehall.games.chess.moves.notation import Castle, Wish, read_move
from gamehall.games.chess.state import Action, View
from gamehall.kit.commands import Command, plain
from gamehall.kit.text import Lines, Messages, Unreadable
from gamehall.kit.words.reader import Reader

_ = Messages(__package__)

Asking = Command[Callable[[str, View, Reader], Lines]]

WING_WORDS = dict(zip(("short", "long"), WINGS, strict=True)) | {wing: wing for wing in WINGS}
ACCEPTS = {"accept": True, "cancel": False, "decline": False}


def _move(rest: str, view: View) -> Wish | Castle:
    if not rest:
        raise Unreadable(_('Say which move, as in "move e2 e4" or "move Nf3".'))
    if (move := read_move(rest)) is None:
        raise Unreadable(
            _('"{typed}" cannot be read as a move; write it like "e2 e4", "Nf3" or "O-O".', typed=rest[:40])
        )
    return move


def bare(line: str, view: View) -> Wish | Castle | None:
    """A short line with a digit in its first word is no command, so it was meant as a move."""
    meant = any(letter.isdigit() for letter in line.partition(" ")[0]) and len(line) <= len("e7-e8 knight")
    return _move(line, view) if meant and line[0].isalpha() else read_move(line)


def _castle(rest: str, view: View) -> Castle:
    typed = "".join(rest.lower().split())
    for word, wing in WING_WORDS.items():
        if typed and word.startswith(typed):
            return Castle(wing)
    raise Unreadable(
        _('Say "castle kingside" (toward the h-file) or "castle queenside" (toward the a-file).')
    )


def _draw(rest: str, view: View) -> Action:
    if not rest:
        return "draw"
    for word, accepts in ACCEPTS.items():
        if word.startswith(rest.lower()):
            return "draw accept" if accepts else "draw cancel"
    raise Unreadable(_('Say "draw" to offer or accept a draw, or "draw cancel" to withdraw or decline one.'))


def _takeback(rest: str, view: View) -> Action:
    if not rest:
        return "takeback"
    for word, accepts in ACCEPTS.items():
        if word.startswith(rest.lower()):
            return "takeback accept" if accepts else "takeback cancel"
    raise Unreadable(_('Say "takeback", "takeback accept" or "takeback cancel".'))


def _board(rest: str, view: View, reader: Reader) -> Lines:
    if not "flip".startswith(rest.lower()):
        raise Unreadable(_('Say "board", or "board flip" to see it from the other side.'))
    return words.describe(view, reader, flip=bool(rest))


def _square(rest: str, view: View, reader: Reader) -> Lines:
    return words.square(view, explore.read_square(rest, "square e4"))


def _pgn(rest: str, view: View, reader: Reader) -> Lines:
    return (words.history if reader.voice.spoken else words.score_sheet)(view, reader.voice)


COMMANDS: tuple[Command[Callable[[str, View], Action]], ...] = (
    Command(
        "move FROM TO [PIECE]", _("Make a move. A bare e2e4, e2-e4, Nf3 or O-O does too."), _move, ("m",)
    ),
    Command("castle kingside|queenside", _("Castle toward the h-file or the a-file."), _castle),
    Command("draw [cancel]", _("Offer or accept a draw; with cancel, withdraw or decline the offer."), _draw),
    Command(
        "takeback [accept|cancel]",
        _("In a game that is not rated, ask to take your last move back, or answer that."),
        _takeback,
        gives_way=True,
    ),
    Command("resign", _("Give up, and end the game."), plain("resign"), exact=True),
)

BOARD: Asking = Command("board [flip]", _("Show the board, from your side or reversed."), _board)
PIECES: Asking = Command(
    "pieces [white|black] [KIND]",
    _("Say where the pieces stand: all, or those of one side or kind."),
    explore.pieces,
)
SQUARE: Asking = Command("square SQUARE", _("Say what stands on a square, and where it can go."), _square)
HISTORY: Asking = Command(
    "history", _("List the moves."), lambda rest, view, reader: words.history(view, reader.voice)
)
INFO: Asking = Command(
    "info",
    _("Say who plays, whose turn it is and what is on offer."),
    lambda rest, view, reader: words.info(view, reader),
)
PGN: Asking = Command("pgn", _("Export the game as PGN."), _pgn)

QUESTIONS: tuple[Asking, ...] = (
    BOARD,
    PIECES,
    SQUARE,
    Command("rank NUMBER", _("Say what stands on a rank."), explore.rank),
    Command("file LETTER", _("Say what stands on a file."), explore.file, gives_way=True),
    Command("moves [SQUARE]", _("Say where a piece can go, or each of yours."), explore.moves),
    Command(
        "threats",
        _("Say which pieces are attacked, and whether they are defended."),
        explore.threats,
        gives_way=True,
    ),
    HISTORY,
    INFO,
    PGN,
    Command("turn", _("Say whose move it is."), lambda rest, view, reader: words.standing(view, reader)),
    Command("score", _("Say who is ahead in material."), lambda rest, view, reader: [words.material(view)]),
    Command(
        "hand",
        _("Say where your own pieces stand."),
        lambda rest, view, reader: words.pieces(view, [view.side] if view.side else SIDES),
    ),
)
