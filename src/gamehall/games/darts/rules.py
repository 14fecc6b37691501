"""Darts: players gather, cork for the first turn, and throw three darts each until one of them wins."""

from msgspec.structs import replace

from gamehall.games.darts.board import BEDS, MIDDLES, TARGETS, Point, bed_at, read_bed
from gamehall.games.darts.scoring import DARTS_A_TURN, Outcome, Rules, count_down, strike
from gamehall.games.darts.state import (
    Action,
    Begun,
    CorkTied,
    CorkWon,
    Dart,
    Gathered,
    GaveUp,
    Landed,
    Lapsed,
    PracticeBegun,
    Skill,
    State,
    Throw,
    Thrower,
    TurnEnded,
    Up,
    View,
    Won,
)
from gamehall.kit.chance import Chance
from gamehall.kit.events import Out, Record, Result, Vacate
from gamehall.kit.game import Clock, Offer, Seat, Step
from gamehall.kit.text import Messages, Refusal

_ = Messages(__package__)

SEATS = 8
CLOCKS = {"turn": 60.0, "absence": 300.0, "idle": 1800.0}

NEWCOMER_SIGMA = 30.0
BEST_SIGMA = 12.0
HALFWAY_DARTS = 1000
"""With every so many darts thrown, a player's error comes half of the remaining way to the best."""
BOTS = {"novice": 1, "regular": 2, "champion": 3}
BOT_SIGMAS = {1: 45.0, 2: 25.0, 3: 10.0}


def sigma(seat: Seat[Skill]) -> float:
    """The thrower's error in mm, as one standard deviation."""
    if seat.bot:
        return BOT_SIGMAS[seat.bot]
    skill: Skill = seat.record
    return BEST_SIGMA + (NEWCOMER_SIGMA - BEST_SIGMA) / 2 ** min(skill.darts / HALFWAY_DARTS, 64.0)


def fly(aim: Point, error: float, chance: Chance) -> Dart:
    if bed := chance.stacked(read_bed):
        x, y = MIDDLES[bed]
    else:
        x, y = chance.random.gauss(aim[0], error), chance.random.gauss(aim[1], error)
    return Dart(bed_at(x, y).name, round(x, 1), round(y, 1))


def start(rules: Rules, chance: Chance) -> State:
    return State(rules)


def join(state: State, seat: Seat[Skill], chance: Chance) -> Step[State]:
    if state.phase == "practice":
        raise Refusal(_('That board is taken for practice; "darts start" hangs another.'))
    if under_way(state):
        raise Refusal(_('That game has begun; "darts start" hangs another board.'))
    others = _fresh_players(state)
    players = [*others, Thrower(seat.number, seat.name, seat.bot, state.rules.start)]
    players.sort(key=lambda player: player.seat)
    gathered = Gathered(seat.number, state.rules, tuple(player.seat for player in others))
    return _afresh(state, players), [gathered] if others else []


def leave(state: State, seat: Seat[Skill], chance: Chance) -> Step[State]:
    player, out = _player(state, seat.number), Out()
    state = _put(state, replace(player, gone=True))
    if under_way(state):
        state, out = _give_up(state, player)
    elif state.phase == "gathering":
        state = _afresh(state, _present(state))
    if not _present(state):
        state = replace(state, phase="over", current=None)
    return state, [*out, Vacate(player.seat)]


def _give_up(state: State, player: Thrower) -> Step[State]:
    staying, gave_up = _present(state), GaveUp(player.seat, player.name)
    if len(staying) == 1:
        state, out = _win(state, staying[0], forfeited_by=player)
        return state, [gave_up, *out]
    out = [gave_up, *_results(state, [player], winner=None)]
    if state.phase == "cork":
        contenders = tuple(seat for seat in state.contenders if seat != player.seat)
        return _go_on_corking(replace(state, contenders=contenders), out)
    return _next_turn(state, out) if staying and state.current == player.seat else (state, out)


def act(state: State, seat: Seat[Skill], action: Action, chance: Chance) -> Step[State]:
    if isinstance(action, Throw):
        return _throw(state, seat, action, chance)
    if action == "quit":
        return leave(state, seat, chance)
    if action == "you cork":
        return _hand_over(state, seat.number)
    return _begin(state) if action == "begin" else _practise(state, seat.number)


def _begin(state: State) -> Step[State]:
    if under_way(state):
        raise Refusal(_("The game has begun already."))
    state = _afresh(state, _fresh_players(state))
    seats = tuple(player.seat for player in state.players)
    out: Out = [Begun(state.rules, cork=len(seats) > 1)]
    if len(seats) == 1:
        return _step_up(replace(state, phase="playing"), seats[0], out)
    return _go_on_corking(replace(state, phase="cork", contenders=seats), out)


def _hand_over(state: State, seat: int) -> Step[State]:
    """Whoever says "You cork" throws for it last. Said before the game, it begins it."""
    state, out = (state, []) if under_way(state) else _begin(state)
    if state.phase != "cork" or seat not in state.contenders:
        raise Refusal(_("There is no cork to throw for just now."))
    others = tuple(other for other in state.contenders if other != seat)
    if state.current != seat:
        return state, out
    return _go_on_corking(
        replace(state, contenders=(*others, seat)), [news for news in out if not isinstance(news, Up)]
    )


def _practise(state: State, seat: int) -> Step[State]:
    if len(_present(state)) > 1 or (state.phase == "playing" and _player(state, seat).darts):
        raise Refusal(_('Practice is for outside a game; "darts quit" leaves this one.'))
    return replace(_afresh(state, _fresh_players(state)), phase="practice", current=seat), [PracticeBegun()]


def _throw(state: State, seat: Seat[Skill], throw: Throw, chance: Chance) -> Step[State]:
    if state.phase == "gathering":
        raise Refusal(_('The game has not begun; "darts begin" begins it.'))
    if state.phase == "over":
        raise Refusal(_('The game is over; "darts begin" begins another.'))
    if throw.cork and state.phase != "cork":
        raise Refusal(_("There is no cork to throw for just now."))
    if not throw.cork and state.phase == "cork":
        raise Refusal(_('The cork comes first: each throws one dart with "cork".'))
    if state.current != seat.number:
        raise Refusal(_("It is not your throw; {name} is up.", name=_player(state, state.current).name))
    dart = fly(throw.aim, sigma(seat), chance)
    state, out = (_cork if throw.cork else _score)(replace(state, darts_thrown=state.darts_thrown + 1), dart)
    return state, out if seat.bot else [*out, Record(seat.number, Skill(seat.record.darts + 1))]


def _cork(state: State, dart: Dart) -> Step[State]:
    first = all(_player(state, seat).cork is None for seat in state.contenders)
    player = replace(_player(state, state.current), cork=BEDS[dart.bed].points, last=(dart.bed,))
    state = replace(_put(state, player), board=(dart,) if first else (*state.board, dart))
    return _go_on_corking(state, [Landed(player, state.rules, dart, "cork")])


def _go_on_corking(state: State, out: Out) -> Step[State]:
    corks = {seat: _player(state, seat).cork for seat in state.contenders}
    waiting = [seat for seat, points in corks.items() if points is None]
    if waiting and len(corks) > 1:
        return (state, out) if waiting[0] == state.current else _step_up(state, waiting[0], out)
    most = max(points or 0 for points in corks.values())
    tied = tuple(seat for seat, points in corks.items() if (points or 0) == most)
    if len(tied) == 1:
        state = replace(state, phase="playing", contenders=(), cork_winner=tied[0])
        return _step_up(state, tied[0], [*out, CorkWon(tied[0])])
    for seat in tied:
        state = _put(state, replace(_player(state, seat), cork=None))
    return _step_up(replace(state, contenders=tied), tied[0], [*out, CorkTied(tied)])


def _score(state: State, dart: Dart) -> Step[State]:
    player, first, practice = (
        _player(state, state.current),
        state.in_hand == DARTS_A_TURN,
        state.phase == "practice",
    )
    player = replace(
        player, darts=player.darts + 1, last=(*(() if first else player.last), dart.bed), bust=False
    )
    outcome: Outcome = "counts"
    if practice:
        player = replace(player, scored=player.scored + BEDS[dart.bed].points)
    else:
        outcome, player = _count(state, player, dart)
    state = replace(
        _put(state, player), board=(dart,) if first else (*state.board, dart), in_hand=state.in_hand - 1
    )
    out: Out = [Landed(player, state.rules, dart, "practice" if practice else outcome)]
    if outcome == "wins":
        state, won = _win(state, player)
        return state, out + won
    if outcome == "bust" or not state.in_hand:
        return _next_turn(state, [*out, TurnEnded(player, state.rules, practice)])
    return state, out


def _count(state: State, player: Thrower, dart: Dart) -> tuple[Outcome, Thrower]:
    rules, strikes = state.rules, player.strikes
    if rules.game == "cricket":
        outcome, strikes = strike(strikes, BEDS[dart.bed])
        left = rules.start - sum(strikes)
    else:
        outcome, left = count_down(rules, player.left, BEDS[dart.bed])
    if outcome == "bust":
        left = state.left_before_turn
    return outcome, replace(
        player, left=left, strikes=strikes, scored=rules.start - left, bust=outcome == "bust"
    )


def _next_turn(state: State, out: Out) -> Step[State]:
    assert state.current
    seats = [player.seat for player in _present(state)]
    return _step_up(state, next((seat for seat in seats if seat > state.current), seats[0]), out)


def _step_up(state: State, seat: int, out: Out) -> Step[State]:
    player = _player(state, seat)
    up = Up(player, state.rules, state.phase == "cork", again=seat == state.current and player.darts > 0)
    state = replace(
        state, current=seat, in_hand=DARTS_A_TURN, left_before_turn=player.left, turns=state.turns + 1
    )
    return state, out if state.phase == "practice" else [*out, up]


def _win(state: State, winner: Thrower, forfeited_by: Thrower | None = None) -> Step[State]:
    results = _results(state, _present(state) + ([forfeited_by] if forfeited_by else []), winner)
    state = replace(state, phase="over", current=None, winner=winner.seat)
    return state, [Won(winner, by_forfeit=forfeited_by is not None), *results]


def _results(state: State, players: list[Thrower], winner: Thrower | None) -> Out:
    """Only a person's win over other people moves ratings, and nobody is rated who threw no dart, since
    anyone at the board can begin a game. One thrown alone is neither won nor lost.
    """
    people, alone = [player for player in players if not player.bot], len(state.players) == 1
    threw = [player for player in people if player.darts or player.last]
    return [
        Result(
            player.seat,
            ("done" if winner else "void") if alone else "win" if player == winner else "loss",
            detail=" ".join((f"{state.rules.game}:", *player.last)) if player.darts else state.rules.game,
            rated=player in threw and winner in threw and len(threw) > 1,
        )
        for player in people
    ]


def _player(state: State, seat: int | None) -> Thrower:
    return next(player for player in state.players if player.seat == seat)


def _present(state: State) -> list[Thrower]:
    return [player for player in state.players if not player.gone]


def _put(state: State, new: Thrower) -> State:
    return replace(state, players=tuple([new if old.seat == new.seat else old for old in state.players]))


def _fresh_players(state: State) -> list[Thrower]:
    return [Thrower(player.seat, player.name, player.bot, state.rules.start) for player in _present(state)]


def _afresh(state: State, players: list[Thrower]) -> State:
    return State(state.rules, players=tuple(players), turns=state.turns, darts_thrown=state.darts_thrown)


def under_way(state: State) -> bool:
    return state.phase in ("cork", "playing")


def over(state: State) -> bool:
    return state.phase == "over"


def clock(state: State) -> Clock | None:
    return Clock("turn", state.turns, (state.current,)) if state.current and under_way(state) else None


def expire(state: State, chance: Chance) -> Step[State]:
    """The darts still in hand are lost. At the cork, that is a throw of nothing."""
    player = _player(state, state.current)
    if state.phase == "cork":
        return _go_on_corking(_put(state, replace(player, cork=0, last=())), [Lapsed(player.seat)])
    if state.in_hand == DARTS_A_TURN:
        state = _put(state, replace(player, last=(), bust=False))
    return _next_turn(state, [Lapsed(player.seat)])


def view(state: State, seat: Seat[Skill] | None) -> View:
    return View(
        seat.number if seat else None,
        state.rules,
        state.phase,
        state.players,
        tuple([player.left for player in state.players]),
        state.current,
        state.in_hand,
        state.left_before_turn,
        state.board,
        state.cork_winner,
        state.winner,
        round(sigma(seat), 1) if seat else NEWCOMER_SIGMA,
    )


_THROWS = [Offer("throw"), *(Offer(f"throw {name}") for name in TARGETS)]


def offers(view: View) -> list[Offer]:
    if view.seat is not None and view.phase in ("gathering", "over"):
        return [Offer("begin")]
    if not view.my_throw:
        return []
    return [Offer("cork")] if view.phase == "cork" else _THROWS
