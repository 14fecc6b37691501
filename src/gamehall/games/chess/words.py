"""Chess in sentences."""

from collections.abc import Sequence

import chess

from gamehall.games.chess.diagram import diagram
from gamehall.games.chess.events import (
    Began,
    DrawOffer,
    Ended,
    Locked,
    Moved,
    OfferLapsed,
    Seated,
    Takeback,
    ToMove,
)
from gamehall.games.chess.moves import names, pgn
from gamehall.games.chess.moves.board import SIDES, Side, other, set_up
from gamehall.games.chess.moves.position import Ply, play
from gamehall.games.chess.moves.printed import San
from gamehall.games.chess.rules import sheet
from gamehall.games.chess.state import Ending, View, winner_of
from gamehall.kit.events import Event
from gamehall.kit.text import Line, Lines, Messages, Picture, Text, Voice
from gamehall.kit.words.phrases import Clockface, Joined, Series, Tint
from gamehall.kit.words.reader import Reader

_ = Messages(__package__)

POINTS = {"Q": 9, "R": 5, "B": 3, "N": 3, "P": 1}
NO_WINNER: dict[Ending, Text] = {
    "stalemate": _("Stalemate: the game is drawn."),
    "dead position": _("Neither side can ever mate: the game is drawn."),
    "repetition": _("The same position has stood three times: the game is drawn."),
    "fifty moves": _("Fifty moves without a capture or a pawn move: the game is drawn."),
    "agreement": _("The game is drawn by agreement."),
    "time": _("Time has run out, but the other side has nothing to mate with: the game is drawn."),
    "lapsed": _("Nobody has moved for too long: the game is defunct."),
    "restart": _("The game was not locked, so the restart has cleared it."),
    "stopped": _("The game is closed."),
}


def tell(event: Event, reader: Reader) -> Lines:
    match event:
        case Began():
            yield from _began(event, reader)
        case Moved(seat, ply) if seat == reader.seat:
            yield _("You play {move}.", move=_move(ply, reader.voice))
        case Moved(seat, ply):
            yield _("{name} plays {move}.", name=reader.name(seat), move=_move(ply, reader.voice))
        case ToMove(seat) if seat == reader.seat:
            yield Tint("Y", _("Your move."))
        case Seated():
            yield _seated(event, reader)
        case DrawOffer():
            yield _draw_offer(event, reader)
        case Takeback():
            yield _takeback(event, reader)
        case OfferLapsed():
            yield _("The offer of a draw has lapsed.")
        case Locked():
            yield _("The game is locked: it is saved, and only its two players can return to it.")
        case Ended(ending, winner, loser):
            yield Tint("Y", _ended(ending, winner, loser, reader))


def _began(event: Began, reader: Reader) -> Lines:
    white, black = reader.name(event.white), reader.name(event.black)
    if reader.seat == event.white:
        yield _("The game begins. You play White against {name}.", name=black)
    elif reader.seat == event.black:
        yield _("The game begins. You play Black against {name}.", name=white)
    else:
        yield _("The game begins. {white} plays White, and {black} plays Black.", white=white, black=black)
    if reader.voice.spoken and event.back_rank:
        kinds = {letter: names.PIECE[piece] for piece, letter in names.LETTER.items()}
        order = Series(tuple(kinds[letter] for letter in event.back_rank))
        yield _("On both back ranks, from a to h: {pieces}.", pieces=order)


def _seated(event: Seated, reader: Reader) -> Text:
    side, mine = names.SIDE[event.side], event.seat == reader.seat
    if event.change == "left":
        if mine:
            return _("You leave the game, and anyone may step in as {side}.", side=side)
        return _("{name} has left, and anyone may step in as {side}.", name=event.name, side=side)
    if event.change == "returned":
        if mine:
            return _("You are back as {side}.", side=side)
        return _("{name} is back as {side}.", name=event.name, side=side)
    if mine:
        return _("You step in as {side}. The game is not rated.", side=side)
    return _("{name} steps in as {side}. The game is not rated.", name=event.name, side=side)


def _draw_offer(event: DrawOffer, reader: Reader) -> Text:
    name = reader.name(event.seat)
    if event.seat == reader.seat:
        return {
            "made": _("You offer a draw. The offer stands until the next move."),
            "withdrawn": _("You withdraw your offer of a draw."),
            "declined": _("You decline the draw."),
        }[event.change]
    if event.change == "made" and reader.seat is not None:
        return _('{name} offers a draw: "chess draw" accepts, and "chess draw cancel" declines.', name=name)
    return {
        "made": _("{name} offers a draw.", name=name),
        "withdrawn": _("{name} withdraws the offer of a draw.", name=name),
        "declined": _("{name} declines the draw.", name=name),
    }[event.change]


def _takeback(event: Takeback, reader: Reader) -> Text:
    name, mine, moves = (
        reader.name(event.seat),
        event.seat == reader.seat,
        Series(tuple(map(San, event.moves))),
    )
    if event.change == "made":
        return _("Taken back: {moves}.", moves=moves)
    if event.change != "asked":
        return _("The move stands.")
    if mine:
        return _("You ask to take your last move back.")
    if reader.seat is None:
        return _("{name} asks to take a move back.", name=name)
    return _(
        '{name} asks to take a move back: "chess takeback accept", or "chess takeback cancel".', name=name
    )


def _ended(ending: Ending, winner: int | None, loser: int | None, reader: Reader) -> Line:
    if winner is None or loser is None:
        return NO_WINNER[ending]
    name, mine = reader.name(loser), loser == reader.seat
    if ending == "checkmate":
        how = _("Checkmate.")
    elif ending == "resignation":
        how = _("You resign.") if mine else _("{name} resigns.", name=name)
    elif ending == "time":
        how = _("Your time has run out.") if mine else _("{name} has run out of time.", name=name)
    else:
        how = _("You let the game go defunct.") if mine else _("{name} let the game go defunct.", name=name)
    return Joined(
        (how, _("You win!") if winner == reader.seat else _("{name} wins.", name=reader.name(winner)))
    )


def _move(ply: Ply, voice: Voice) -> Line:
    if voice.spoken:
        return in_words(ply)
    return San(ply.san) if voice.brief else _("{san} ({words})", san=San(ply.san), words=in_words(ply))


def in_words(ply: Ply) -> Line:
    piece, origin, target = names.PIECE[ply.piece], ply.origin, ply.target
    if ply.wing and ply.rook:
        move = _(
            "castling {wing}, king to {king}, rook to {rook}",
            wing=names.WING[ply.wing],
            king=target,
            rook=ply.rook[1],
        )
    elif ply.captured:
        takes = names.TAKES[ply.captured]
        move = _(
            "{piece} {origin} {takes} on {target}", piece=piece, origin=origin, takes=takes, target=target
        )
        if ply.en_passant:
            move = _("pawn {origin} takes en passant and lands on {target}", origin=origin, target=target)
    else:
        move = _("{piece} {origin} to {target}", piece=piece, origin=origin, target=target)
    promotion = [_("promoting to {piece}", piece=names.PIECE[ply.promotion])] if ply.promotion else []
    return Joined((move, *promotion, *([_("check")] if ply.san.endswith("+") else [])), ", ")


def recap(view: View, events: Sequence[Event], reader: Reader) -> Lines:
    """The board after a change, unless a bot is about to change it again."""
    mover = view.players[view.to_move]
    fleeting = mover is not None and mover.bot and view.side and not view.ending
    arrived = any(
        isinstance(event, Began)
        or (isinstance(event, Seated) and event.seat == reader.seat and event.change != "left")
        for event in events
    )
    moved = any(isinstance(event, Moved) or (isinstance(event, Takeback) and event.moves) for event in events)
    if not reader.voice.spoken and not fleeting and (arrived or (moved and not reader.voice.brief)):
        yield from diagram(view, reader.voice)
    if (arrived or moved) and view.options and view.times:
        yield _("You have {time}.", time=Clockface(view.times[view.to_move]))


def describe(view: View, reader: Reader, flip: bool = False) -> Lines:
    yield players(view, reader)
    yield from pieces(view) if reader.voice.spoken else diagram(view, reader.voice, flip)
    if view.last:
        yield _("Last move: {move}.", move=_move(view.last, reader.voice))
    yield from standing(view, reader)


def info(view: View, reader: Reader) -> Lines:
    yield players(view, reader)
    yield _("Move {number}.", number=view.fen.split()[-1])
    yield from standing(view, reader)
    if not view.draw_offer and not view.ending:
        yield _("No draw is on offer.")
    yield rating(view)


def rating(view: View) -> Text:
    if not view.rated:
        return _("Not rated.")
    return _("Rated.") if len(view.moves) >= 2 else _("Rated once both have moved.")


def name_of(view: View, side: Side, reader: Reader) -> Line:
    player = view.players[side]
    if player is None or (player.status == "gone" and not view.ending):
        return _("a free seat")
    return reader.names.get(view.seats[side]) or player.name


def players(view: View, reader: Reader) -> Text:
    variant = names.VARIANT[view.variant]
    if not view.begun:
        return _("{variant}.", variant=variant)
    white, black = (name_of(view, side, reader) for side in SIDES)
    return _("{variant}: {white} (White) against {black} (Black).", variant=variant, white=white, black=black)


def status(view: View, reader: Reader) -> Line:
    """Whose move it is, or how the game ended."""
    if view.ending:
        won = winner_of(view.result)
        winner, loser = (view.seats[won], view.seats[other(won)]) if won else (None, None)
        return _ended(view.ending, winner, loser, _remembering(view, reader))
    if not view.begun:
        return _("Waiting for an opponent.")
    side = names.SIDE[view.to_move]
    if view.side == view.to_move:
        return _("Your move, and you are in check.") if view.check else _("Your move.")
    return (
        _("{side} is to move, and is in check.", side=side)
        if view.check
        else _("{side} is to move.", side=side)
    )


def _remembering(view: View, reader: Reader) -> Reader:
    """A reader who also knows the names of those who have left."""
    known = {view.seats[side]: player.name for side, player in view.players.items() if player}
    return Reader(reader.voice, reader.seat, {**known, **reader.names})


def standing(view: View, reader: Reader) -> Lines:
    yield status(view, reader)
    if offered := offer(view):
        yield offered
    if view.times and view.begun:
        white, black = (Clockface(view.times[side]) for side in SIDES)
        yield _("At the last move, White had {white} and Black {black}.", white=white, black=black)


def offer(view: View) -> Text | None:
    if view.takeback:
        return _("{name} asks to take a move back.", name=names.SIDE[view.takeback])
    return _("{side} offers a draw.", side=names.SIDE[view.draw_offer]) if view.draw_offer else None


def pieces(view: View, sides: Sequence[Side] = SIDES) -> Lines:
    for side in sides:
        groups = tuple(filter(None, (group(view, side, piece) for piece in names.LETTER)))
        yield _("{side}: {pieces}.", side=names.SIDE[side], pieces=Joined(groups, "; "))
        rights = view.fen.split()[2]
        rooks = sorted(
            file.lower() + ("1" if side == "white" else "8")
            for file in rights.strip("-")
            if file.isupper() == (side == "white")
        )
        if rooks:
            yield _(
                "{side} keeps the right to castle with the rook on {squares}.",
                side=names.SIDE[side],
                squares=Series(tuple(rooks), either=True),
            )


def group(view: View, side: Side, piece: str) -> Text | None:
    letter = names.LETTER[piece] if side == "white" else names.LETTER[piece].lower()
    squares = sorted(chess.square_name(at) for at, one in enumerate(view.squares) if one == letter)
    name = (names.PIECE if len(squares) == 1 else names.PIECES)[piece]
    return _("{piece} on {squares}", piece=name, squares=Series(tuple(squares))) if squares else None


def square(view: View, at: chess.Square) -> Lines:
    name = chess.square_name(at)
    yield _("{square}: {piece}.", square=name, piece=names.BY_LETTER[view.squares[at]])
    options = [option for option in view.options if option.origin == name]
    if targets := sorted({option.target for option in options if not option.landing}):
        yield _("It can move to {squares}.", squares=Series(tuple(targets), either=True))
    if castlings := tuple(f'"{option.line}"' for option in options if option.landing):
        yield _("It can castle: {lines}.", lines=Series(castlings, either=True))


def history(view: View, voice: Voice) -> Lines:
    if not view.moves:
        yield _("No move has been made yet.")
    elif voice.spoken:
        board = set_up(view.start, view.variant)
        for san in view.moves:
            ply = play(board, board.parse_san(san))
            side = names.SIDE[ply.side]
            yield _("Move {number}, {side}: {move}.", number=ply.number, side=side, move=in_words(ply))
    else:
        yield from pgn.fill(
            pgn.movetext(view.start, [San(san).say(voice) for san in view.moves]), voice.width - 1, gap="  "
        )


def score_sheet(view: View, voice: Voice) -> Lines:
    return verbatim(pgn.export(sheet(view)), voice)


def verbatim(text: str, voice: Voice) -> list[Line]:
    """Lines that are meant to be copied, and so must not be wrapped."""
    return [line if voice.spoken else Picture(line) for line in text.split("\n")]


def lead(view: View, side: Side) -> int:
    """How many points of material a side is ahead."""
    white = sum(
        worth * (view.squares.count(one) - view.squares.count(one.lower())) for one, worth in POINTS.items()
    )
    return white if side == "white" else -white


def material(view: View) -> Text:
    for side in SIDES:
        if (points := lead(view, side)) > 0:
            return _.plural(
                "{side} is {n} point of material ahead.",
                "{side} is {n} points of material ahead.",
                n=points,
                side=names.SIDE[side],
            )
    return _("Material is level.")
