"""A game of chess: sitting down, moving, the clock, offers of a draw, takebacks, and how it ends."""

from typing import Literal

import chess
from msgspec.structs import replace

from gamehall.games.chess.clock import read_control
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
from gamehall.games.chess.moves.board import (
    SIDES,
    STANDARD_START,
    STARTS,
    Side,
    other,
    set_up,
    start_fen,
    verdict,
)
from gamehall.games.chess.moves.notation import Castle, Wish, resolve
from gamehall.games.chess.moves.position import checked_fen, play, survey
from gamehall.games.chess.state import (
    DRAW,
    SEATS,
    WIN,
    Action,
    Ending,
    Occupant,
    Outcome,
    Rules,
    State,
    View,
    begun,
    counts,
    seat_of,
    side_at,
    to_move,
    winner_of,
)
from gamehall.kit.chance import Chance
from gamehall.kit.events import Out, Result, Vacate
from gamehall.kit.game import Clock, Offer, Seat, Step, WhyClosed
from gamehall.kit.text import Messages, Refusal, Text

_ = Messages(__package__)


def start(rules: Rules, chance: Chance) -> State:
    if rules.fen:
        fen = checked_fen(rules.fen, rules.variant)
    elif rules.variant == "standard":
        fen = start_fen(STANDARD_START)
    else:
        fen = start_fen(chance.one_of(range(STARTS), read_start))
    control = read_control(rules.clock)
    times = {side: float(control.seconds) for side in SIDES if control}
    return State(rules, fen, fen, (_position(fen),), rated=not rules.fen, times=times)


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
    state = replace(
        state,
        rated=state.rated and (seat.rateable or under_way) and not (stepped_in or seat.bot or seat.guest),
    )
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
            replace(state, draw_offer=None, takeback=None), seat.number, Occupant(seat.name, seat.bot, "gone")
        )
    return state, [*out, Vacate(seat.number)]


def presence(state: State, seat: Seat, present: bool) -> Step[State]:
    player = state.players[seat.number - 1]
    if player is None or player.status == "gone":
        return state, []
    return _with_player(state, seat.number, replace(player, status="here" if present else "away")), []


def close(state: State, why: WhyClosed) -> Step[State]:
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
    if action == "lock":
        return replace(state, locked=True), [Locked(seat.number)] if begun(state) else []
    if not begun(state):
        raise Refusal(_('Nobody has joined yet; "chess stop" closes the game.'))
    side = side_at(state, seat.number)
    # A guest may take a name in the middle of a game.
    state = _with_player(state, seat.number, Occupant(seat.name, seat.bot))
    match action:
        case Wish() | Castle():
            return _move(_punched(state, seat, moved=True), side, action)
        case "resign":
            return _end(_punched(state, seat), "resignation", WIN[other(side)], [])
        case "takeback" | "takeback accept" | "takeback cancel":
            return _takeback(state, seat, action)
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
        state,
        fen=fen,
        positions=positions,
        moves=(*state.moves, ply.san),
        last=ply,
        draw_offer=None,
        takeback=None,
    )
    return _go_on(state, board, out)


def _go_on(state: State, board: chess.Board, out: Out) -> Step[State]:
    """End the game if the position does, or else call on the side to move."""
    if ending := verdict(board, state.positions.count(state.positions[-1])):
        return _end(state, ending, WIN[other(to_move(state))] if ending == "checkmate" else DRAW, out)
    return state, [*out, ToMove(seat_of(state, to_move(state)))]


def clock(state: State) -> Clock | None:
    if not state.times or not begun(state) or state.ending:
        return None
    return Clock("move", len(state.moves), seconds=state.times[to_move(state)])


def _punched(state: State, seat: Seat, moved: bool = False) -> State:
    """Stop the running clock at what it shows. A move earns the increment."""
    if (control := read_control(state.rules.clock)) is None:
        return state
    side = to_move(state)
    left = state.times[side] if seat.clock_left is None else seat.clock_left
    return replace(state, times=state.times | {side: round(left + control.increment * moved, 2)})


def expire(state: State, chance: Chance) -> Step[State]:
    """Running out loses, unless the other side has nothing to mate with."""
    side, board = to_move(state), set_up(state.fen, state.rules.variant)
    result = DRAW if board.has_insufficient_material(not board.turn) else WIN[other(side)]
    return _end(replace(state, times=state.times | {side: 0.0}), "time", result, [])


def _plies_back(state: State, side: Side) -> int:
    """A side's last move goes together with the answer to it, if there has been one."""
    return 2 if side == to_move(state) else 1


def _bars_takeback(state: State, seat: Seat) -> Text | None:
    side = side_at(state, seat.number)
    if state.rated or seat.competing:
        return _("No move is taken back in a rated game, or in a tournament.")
    return _("You have made no move yet.") if len(state.moves) < _plies_back(state, side) else None


def _takeback(state: State, seat: Seat, action: str) -> Step[State]:
    side, asked = side_at(state, seat.number), state.takeback
    if asked is None and action != "takeback":
        raise Refusal(_("Nobody has asked to take a move back."))
    if action == "takeback cancel":
        answer = Takeback(seat.number, "withdrawn" if asked == side else "declined")
        return replace(state, takeback=None), [answer]
    if asked == side:
        raise Refusal(_('You have asked already; "chess takeback cancel" withdraws that.'))
    if asked:
        return _undo(_punched(state, seat), asked)
    if reason := _bars_takeback(state, seat):
        raise Refusal(reason)
    opponent = state.players[seat_of(state, other(side)) - 1]
    if opponent and opponent.bot:
        return _undo(_punched(state, seat), side)
    return replace(state, takeback=side), [Takeback(seat.number, "asked")]


def _undo(state: State, side: Side) -> Step[State]:
    back, seat = _plies_back(state, side), seat_of(state, side)
    board, last = set_up(state.start, state.rules.variant), None
    positions = [_position(state.start)]
    for san in state.moves[:-back]:
        last = play(board, board.parse_san(san))
        positions = [*(positions if board.halfmove_clock else ()), _position(board.shredder_fen())]
    undone = replace(
        state,
        fen=board.shredder_fen(),
        positions=tuple(positions),
        moves=state.moves[:-back],
        last=last,
        draw_offer=None,
        takeback=None,
    )
    return undone, [Takeback(seat, "made", state.moves[-back:]), ToMove(seat)]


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
    state = replace(state, ending=ending, result=result, draw_offer=None, takeback=None)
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
        clock=state.rules.clock if state.times else "",
        times=state.times,
        takeback=state.takeback,
        may_take_back=bool(seat and under_way and not state.ending and not _bars_takeback(state, seat)),
    )


def offers(view: View) -> list[Offer]:
    if view.side is None or view.ending:
        return []
    draws = ["draw"] if view.draw_offer != view.side else []
    draws += ["draw cancel"] if view.draw_offer else []
    answers = ["takeback accept"] * (view.takeback == other(view.side)) + ["takeback cancel"] * bool(
        view.takeback
    )
    return [Offer(line) for line in (*(option.line for option in view.options), *draws, *answers, "resign")]


def due(view: View) -> bool:
    """Whether the viewer is to move. A bot is also called on to answer the offer of a draw."""
    me = view.players[view.side] if view.side else None
    return bool(view.options or (me and me.bot and draw_offered(view)))


def draw_offered(view: View) -> bool:
    """Whether the viewer's opponent offers a draw."""
    return view.side is not None and view.draw_offer == other(view.side)


def sheet(view: View) -> pgn.Sheet:
    white, black = (player.name if player and view.begun else "" for player in map(view.players.get, SIDES))
    termination = {"lapsed": "abandoned", "time": "time forfeit"}.get(view.ending or "", "")
    return pgn.Sheet(
        view.variant,
        view.start,
        view.moves,
        white,
        black,
        view.began_at,
        view.result,
        termination,
        read_control(view.clock),
    )


def _with_player(state: State, seat: int, player: Occupant) -> State:
    first, second = state.players
    return replace(state, players=(player, second) if seat == SEATS[0] else (first, player))


def _position(fen: str) -> str:
    """A FEN without its two counters: what must be the same for a position to be repeated."""
    return fen.rsplit(" ", 2)[0]
