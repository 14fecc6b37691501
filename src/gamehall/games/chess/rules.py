"""A game of chess: who plays which side, whose move it is, offers of a draw, and how it ends."""

from typing import Literal

import chess
from msgspec import Struct
from msgspec.structs import replace

from gamehall.games.chess import names, pgn
from gamehall.games.chess.board import (
    SIDES,
    STANDARD_START,
    STARTS,
    Side,
    Variant,
    Verdict,
    other,
    set_up,
    start_fen,
    verdict,
)
from gamehall.games.chess.notation import Castle, Wish, resolve
from gamehall.games.chess.position import Option, Ply, checked_fen, play, survey
from gamehall.kit.chance import Chance
from gamehall.kit.events import Event, Out, Result, Vacate
from gamehall.kit.game import Offer, Seat, Step
from gamehall.kit.text import Messages, Refusal

_ = Messages(__package__)

SEATS = (1, 2)
CLOCKS = {"absence": 10 * 60.0, "defunct": 3 * 24 * 60 * 60.0}

Ending = Verdict | Literal["resignation", "agreement", "lapsed", "restart", "stopped"]
Outcome = Literal["1-0", "0-1", "1/2-1/2"]
WIN: dict[Side, Outcome] = {"white": "1-0", "black": "0-1"}
DRAW: Outcome = "1/2-1/2"


class Rules(Struct, frozen=True):
    variant: Variant = "alyrian"
    fen: str = ""
    """A position to start from. Such a game is not rated."""

    def __post_init__(self) -> None:
        if self.fen:
            checked_fen(self.fen, self.variant)


class Occupant(Struct, frozen=True):
    """Whoever holds a seat, or held it last."""

    name: str
    bot: int = 0
    status: Literal["here", "away", "gone"] = "here"


class State(Struct, frozen=True):
    rules: Rules
    start: str
    fen: str
    positions: tuple[str, ...]
    """The positions since the last capture or pawn move, this one included."""
    rated: bool
    """Nothing so far keeps the game from being rated."""
    players: tuple[Occupant | None, Occupant | None] = (None, None)
    white: int | None = None
    """White's seat, once it is settled."""
    began_at: float = 0.0
    locked: bool = False
    moves: tuple[str, ...] = ()
    last: Ply | None = None
    draw_offer: Side | None = None
    ending: Ending | None = None
    result: Outcome | None = None


class View(Struct, frozen=True):
    """Chess hides nothing, so views differ only in the viewer's side and the moves on offer."""

    variant: Variant
    seat: int | None
    side: Side | None
    begun: bool
    seats: dict[Side, int]
    players: dict[Side, Occupant | None]
    start: str
    fen: str
    squares: str
    to_move: Side
    check: str | None
    options: tuple[Option, ...]
    moves: tuple[str, ...]
    last: Ply | None
    draw_offer: Side | None
    ending: Ending | None
    result: Outcome | None
    rated: bool
    locked: bool
    began_at: float


Action = Wish | Castle | Literal["resign", "draw", "draw accept", "draw cancel", "lock", "take white"]
"""No command says `take white`. It settles the colours without a lot: in a match, and in the sandbox."""


class Began(Event, frozen=True):
    sound = "shuffle"
    white: int
    black: int
    back_rank: str
    """White's first rank, or nothing in a game from a given position."""


class Seated(Event, frozen=True):
    seat: int
    side: Side
    change: Literal["stepped in", "returned", "left"]
    name: str


class Moved(Event, frozen=True):
    sound = "move"
    seat: int
    ply: Ply


class ToMove(Event, frozen=True):
    seat: int


class DrawOffer(Event, frozen=True):
    sound = "turn"
    seat: int
    change: Literal["made", "withdrawn", "declined"]


class OfferLapsed(Event, frozen=True):
    pass


class Locked(Event, frozen=True):
    seat: int


class Ended(Event, frozen=True):
    sound = "thud"
    ending: Ending
    winner: int | None
    loser: int | None


def start(rules: Rules, chance: Chance) -> State:
    if rules.fen:
        fen = checked_fen(rules.fen, rules.variant)
    elif rules.variant == "standard":
        fen = start_fen(STANDARD_START)
    else:
        fen = start_fen(chance.one_of(range(STARTS), read_start))
    return State(rules, fen, fen, (_position(fen),), rated=not rules.fen)


def read_start(typed: str) -> int:
    if not (typed.isascii() and typed.isdigit() and len(typed) <= 3 and int(typed) < STARTS):
        raise ValueError(f"{typed} is not the number of a start, 0 to {STARTS - 1}")
    return int(typed)


def join(state: State, seat: Seat, chance: Chance) -> Step[State]:
    if state.ending:
        raise Refusal(_("That game is over."))
    before, under_way = state.players[seat.number - 1], begun(state)
    stepped_in = before is not None and before.name != seat.name
    state = _with_player(state, seat.number, Occupant(seat.name, seat.bot))
    state = replace(state, rated=state.rated and not (stepped_in or seat.bot or seat.guest))
    if under_way:
        side = side_at(state, seat.number)
        return state, [Seated(seat.number, side, "stepped in" if stepped_in else "returned", seat.name)]
    if not begun(state):
        return state, []
    state = replace(state, white=state.white or chance.random.choice(SEATS), began_at=seat.now)
    back_rank = "" if state.rules.fen else survey(state.fen, state.rules.variant).squares[:8]
    began = Began(seat_of(state, "white"), seat_of(state, "black"), back_rank)
    return _go_on(state, set_up(state.fen, state.rules.variant), [began])


def leave(state: State, seat: Seat, chance: Chance) -> Step[State]:
    """The side is free for anyone to step in. The leaver's archive gets the moves so far."""
    out: Out = []
    if not begun(state):
        state, out = close(state, "stopped")
    elif not state.ending:
        side = side_at(state, seat.number)
        out = [Seated(seat.number, side, "left", seat.name), _result(state, side)]
        state = _with_player(
            replace(state, draw_offer=None), seat.number, Occupant(seat.name, seat.bot, "gone")
        )
    return state, [*out, Vacate(seat.number)]


def presence(state: State, seat: Seat, present: bool) -> Step[State]:
    player = state.players[seat.number - 1]
    if player is None or player.status == "gone":
        return state, []
    return _with_player(state, seat.number, replace(player, status="here" if present else "away")), []


def close(state: State, why: Literal["lapsed", "restart", "stopped"]) -> Step[State]:
    if state.ending:
        return state, []
    forfeit = why == "lapsed" and counts(state)
    return _end(state, why, WIN[other(to_move(state))] if forfeit else None, [])


def act(state: State, seat: Seat, action: Action, chance: Chance) -> Step[State]:
    if action == "take white":
        if state.moves:
            raise Refusal(_("The colours cannot change after the first move."))
        return replace(state, white=seat.number), []
    if state.ending:
        raise Refusal(_('The game is over; "chess rematch" offers another.'))
    if not begun(state):
        raise Refusal(_('Nobody has joined yet; "chess stop" closes the game.'))
    side = side_at(state, seat.number)
    # A guest may take a name in the middle of a game.
    state = _with_player(state, seat.number, Occupant(seat.name, seat.bot))
    match action:
        case Wish() | Castle():
            return _move(state, side, action)
        case "resign":
            return _end(state, "resignation", WIN[other(side)], [])
        case "lock":
            return replace(state, locked=True), [Locked(seat.number)]
        case _:
            return _draw(state, side, action)


def _move(state: State, side: Side, wish: Wish | Castle) -> Step[State]:
    if side != to_move(state):
        raise Refusal(_("It is not your turn: {side} is to move.", side=names.SIDE[other(side)]))
    board = set_up(state.fen, state.rules.variant)
    ply = play(board, resolve(board, wish))
    fen = board.shredder_fen()
    positions = (*(state.positions if board.halfmove_clock else ()), _position(fen))
    out: Out = [Moved(seat_of(state, side), ply), *([OfferLapsed()] if state.draw_offer else [])]
    state = replace(
        state, fen=fen, positions=positions, moves=(*state.moves, ply.san), last=ply, draw_offer=None
    )
    return _go_on(state, board, out)


def _go_on(state: State, board: chess.Board, out: Out) -> Step[State]:
    """End the game if the position does, or else call on the side to move."""
    if ending := verdict(board, state.positions.count(state.positions[-1])):
        return _end(state, ending, WIN[other(to_move(state))] if ending == "checkmate" else DRAW, out)
    return state, [*out, ToMove(seat_of(state, to_move(state)))]


def _draw(state: State, side: Side, action: str) -> Step[State]:
    seat, offer = seat_of(state, side), state.draw_offer
    if offer is None and action != "draw":
        raise Refusal(_("No draw is on offer."))
    if action == "draw cancel":
        return replace(state, draw_offer=None), [
            DrawOffer(seat, "withdrawn" if offer == side else "declined")
        ]
    if offer == side:
        raise Refusal(_('You have offered a draw already; "chess draw cancel" withdraws it.'))
    if offer:
        return _end(state, "agreement", DRAW, [])
    return replace(state, draw_offer=side), [DrawOffer(seat, "made")]


def _end(state: State, ending: Ending, result: Outcome | None, out: Out) -> Step[State]:
    state = replace(state, ending=ending, result=result, draw_offer=None)
    winner = winner_of(result)
    seats = (seat_of(state, winner), seat_of(state, other(winner))) if winner else (None, None)
    results = [_result(state, side) for side in SIDES] if begun(state) else []
    return state, [*out, Ended(ending, *seats), *results]


def _result(state: State, side: Side) -> Result:
    outcome: Literal["win", "loss", "draw", "void"] = "void"
    if state.result:
        outcome = "draw" if state.result == DRAW else "win" if state.result == WIN[side] else "loss"
    score = sheet(view(state, None))
    return Result(
        seat_of(state, side),
        outcome,
        detail=f"{score.white} - {score.black} {state.result or ''}".rstrip(),
        rated=state.result is not None and counts(state),
        transcript=pgn.export(score),
    )


def view(state: State, seat: Seat | None) -> View:
    position, under_way = survey(state.fen, state.rules.variant), begun(state)
    side = side_at(state, seat.number) if seat and under_way else None
    seats = {one: seat_of(state, one) for one in SIDES}
    return View(
        variant=state.rules.variant,
        seat=seat.number if seat else None,
        side=side,
        begun=under_way,
        seats=seats,
        players={one: state.players[number - 1] for one, number in seats.items()},
        start=state.start,
        fen=state.fen,
        squares=position.squares,
        to_move=position.to_move,
        check=position.check,
        options=position.options if side == position.to_move and not state.ending else (),
        moves=state.moves,
        last=state.last,
        draw_offer=state.draw_offer,
        ending=state.ending,
        result=state.result,
        rated=counts(state) and state.result is not None if state.ending else state.rated,
        locked=state.locked,
        began_at=state.began_at,
    )


def offers(view: View) -> list[Offer]:
    if view.side is None or view.ending:
        return []
    draws = ["draw"] if view.draw_offer != view.side else []
    draws += ["draw cancel"] if view.draw_offer else []
    return [Offer(line) for line in (*(option.line for option in view.options), *draws, "resign")]


def due(view: View) -> bool:
    """Whether the viewer is to move. A bot is also called on to answer the offer of a draw."""
    me = view.players[view.side] if view.side else None
    return bool(view.options or (me and me.bot and draw_offered(view)))


def draw_offered(view: View) -> bool:
    """Whether the viewer's opponent offers a draw."""
    return view.side is not None and view.draw_offer == other(view.side)


def sheet(view: View) -> pgn.Sheet:
    white, black = (player.name if player and view.begun else "" for player in map(view.players.get, SIDES))
    abandoned = view.ending == "lapsed"
    return pgn.Sheet(
        view.variant, view.start, view.moves, white, black, view.began_at, view.result, abandoned
    )


def begun(state: State) -> bool:
    return None not in state.players


def counts(state: State) -> bool:
    """Whether a result would move the ratings, which it does only once both sides have moved."""
    return state.rated and len(state.moves) >= 2


def winner_of(result: Outcome | None) -> Side | None:
    return next((side for side in SIDES if WIN[side] == result), None)


def to_move(state: State) -> Side:
    return survey(state.fen, state.rules.variant).to_move


def seat_of(state: State, side: Side) -> int:
    white = state.white or SEATS[0]
    return white if side == "white" else _opposite(white)


def side_at(state: State, seat: int) -> Side:
    return "white" if seat == seat_of(state, "white") else "black"


def _opposite(seat: int) -> int:
    return sum(SEATS) - seat


def _with_player(state: State, seat: int, player: Occupant) -> State:
    first, second = state.players
    return replace(state, players=(player, second) if seat == SEATS[0] else (first, player))


def _position(fen: str) -> str:
    """A FEN without its two counters: what must be the same for a position to be repeated."""
    return fen.rsplit(" ", 2)[0]
