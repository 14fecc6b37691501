"""A game of either solitaire from deal to score: moves, undo, hints and the player's settings.

What may go where is in `spider.py` and `klondike.py`.
"""

from typing import Literal, Protocol

from msgspec import Struct
from msgspec.structs import replace

from gamehall.games.solitaire import klondike, spider
from gamehall.games.solitaire.piles import (
    Board,
    BoardStep,
    Building,
    CardNews,
    Move,
    Order,
    Pack,
    Stack,
    lay_out,
)
from gamehall.games.solitaire.settings import Settings
from gamehall.kit.chance import Chance
from gamehall.kit.events import Event, Out, Record, Result, Score, Vacate
from gamehall.kit.game import Offer, Seat, Step
from gamehall.kit.text import Messages, Refusal, Text

_ = Messages(__package__)

LAST_DEAL = 999_999_999

Rules = spider.Rules | klondike.Rules
Outcome = Literal["win", "loss"]


class Variant(Protocol):
    """What the modules `spider` and `klondike` each provide."""

    @property
    def HEIGHTS(self) -> tuple[int, ...]: ...
    @property
    def OPENING_SCORE(self) -> int: ...
    @property
    def BUILDING(self) -> Building: ...
    def check(self, board: Board, order: Order) -> Move: ...
    def moves(self, board: Board) -> list[Move]: ...
    def hints(self, board: Board) -> list[Move]: ...
    def play(self, board: Board, pack: Pack, move: Move) -> BoardStep: ...
    def bars_deal(self, board: Board) -> Text | None: ...
    def points(self, event: Event) -> int: ...
    def score_after_undo(self, before: int, now: int) -> int: ...
    def won(self, board: Board) -> bool: ...


def variant(rules: Rules) -> Variant:
    if isinstance(rules, spider.Rules):
        return spider
    return klondike


class Undo(Struct, frozen=True):
    """The last move, and how things stood before it."""

    move: Move
    board: Board
    score: int


class State(Struct, frozen=True):
    rules: Rules
    """Of this game. The player's settings may choose others for the next."""
    board: Board
    pack: Pack = Pack()
    deal_number: int | None = None
    score: int = 0
    moves: int = 0
    undo: Undo | Literal["start", "deal", "set", "undo"] = "start"
    """What `undo` takes back, or else what came last and cannot be."""
    hints_listed: bool = False
    """The hints have been listed since the board last changed, so their numbers hold."""
    outcome: Outcome | None = None
    turn: int = 0


class View(Struct, frozen=True):
    seat: int | None
    rules: Rules
    board: Board
    deal_number: int | None
    score: int
    moves: int
    last: Move | None
    """The move that `undo` would take back."""
    begun: bool
    hints_listed: bool
    outcome: Outcome | None
    settings: Settings


class PlayHint(Struct, frozen=True):
    number: int


class NewGame(Struct, frozen=True):
    number: int | None = None


class Choose(Struct, frozen=True):
    """Change one field of the player's `Settings`."""

    setting: str
    value: object


Action = Order | PlayHint | NewGame | Choose | Literal["deal", "undo", "hint", "resign"]

Outlook = Literal["moves", "space", "parts", "parts or deal", "deal", "shuffling", "stuck"]
"""What is left to do. `space` and `parts` are the two kinds of move that Rakshasa's hints leave out."""


class Started(Event, frozen=True):
    sound = "shuffle"
    number: int | None


class Undone(CardNews, frozen=True):
    sound = "card"
    move: Move


class Listed(CardNews, frozen=True):
    hints: tuple[Move, ...]
    outlook: Outlook


class Stuck(Event, frozen=True):
    sound = "thud"
    can_undo: bool


class Won(Event, frozen=True):
    sound = "win"
    score: int
    numbered: bool


class Resigned(Event, frozen=True):
    score: int
    numbered: bool


class Chosen(Event, frozen=True):
    setting: str
    settings: Settings


def start(rules: Rules, chance: Chance) -> State:
    """The cards wait for the player, whose settings choose the pack."""
    return State(rules, Board((Stack(),) * len(variant(rules).HEIGHTS)))


def join(state: State, seat: Seat[Settings], chance: Chance) -> Step[State]:
    """A table that was opened with a rule of its own deals by that, whatever the player usually plays."""
    usual = state.rules == type(state.rules)() and not seat.competing
    return _fresh(state, _settings(seat) if usual else Settings(), None, chance), []


def leave(state: State, seat: Seat[Settings], chance: Chance) -> Step[State]:
    state, out = _abandon(state, seat)
    return state, [*out, Vacate(seat.number)]


def one_suit(rules: Rules) -> bool:
    return isinstance(rules, spider.Rules) and rules.suits == 1


def act(state: State, seat: Seat[Settings], action: Action, chance: Chance) -> Step[State]:
    state, out = _act(state, seat, action, chance)
    if one_suit(state.rules):
        out = [replace(news, one_suit=True) if isinstance(news, CardNews) else news for news in out]
    return state, out


def _act(state: State, seat: Seat[Settings], action: Action, chance: Chance) -> Step[State]:
    match action:
        case Choose(setting, value):
            settings = replace(_settings(seat), **{setting: value})
            state = replace(state, hints_listed=_listed(state, seat))
            return state, [Record(seat.number, settings), Chosen(setting, settings, only=(seat.number,))]
        case NewGame(number):
            state, out = _abandon(state, seat)
            return _fresh(state, _settings(seat), number, chance), [*out, Started(number)]
        case _ if state.outcome:
            raise Refusal(_('This game is over; "newgame" starts another.'))
        case Order():
            return _move(state, seat, variant(state.rules).check(state.board, action))
        case PlayHint(number):
            return _move(state, seat, _hint(state, seat, number))
        case "deal":
            return _deal(state, seat)
        case "undo":
            return _undo(state)
        case "hint":
            return replace(state, hints_listed=True), [listing(state.rules, state.board)]
        case "resign":
            return _end(state, seat, "loss")


def _settings(seat: Seat[Settings] | None) -> Settings:
    return (seat and seat.record) or Settings()


def _listed(state: State, seat: Seat[Settings] | None) -> bool:
    return state.hints_listed or _settings(seat).hints == "list"


def next_rules(rules: Rules, settings: Settings) -> Rules:
    if isinstance(rules, spider.Rules):
        return spider.Rules(settings.suits or rules.suits)
    return klondike.Rules(settings.draw or rules.draw)


def _fresh(state: State, settings: Settings, number: int | None, chance: Chance) -> State:
    rules = next_rules(state.rules, settings)
    shuffle = chance if number is None else Chance(f"solitaire deal {number}")
    board, pack = lay_out(rules.pack, variant(rules).HEIGHTS, shuffle)
    return State(rules, board, pack, number, variant(rules).OPENING_SCORE, turn=state.turn + 1)


def _hint(state: State, seat: Seat[Settings], number: int) -> Move:
    if not _listed(state, seat):
        raise Refusal(_('No hints have been listed since the board last changed; type "hint" first.'))
    hints = variant(state.rules).hints(state.board)
    if number > len(hints):
        raise Refusal(_("There is no hint {number}; the list has {n}.", number=number, n=len(hints)))
    return hints[number - 1]


def _move(state: State, seat: Seat[Settings], move: Move) -> Step[State]:
    board, events = variant(state.rules).play(state.board, state.pack, move)
    devoured = any(isinstance(event, spider.Devoured) for event in events)
    undo: Undo | Literal["set"] = "set" if devoured else Undo(move, state.board, state.score)
    return _settle(replace(state, moves=state.moves + 1, undo=undo), seat, (board, events))


def _deal(state: State, seat: Seat[Settings]) -> Step[State]:
    if isinstance(state.rules, spider.Rules):
        change = spider.deal(state.board, state.pack)
    else:
        change = klondike.deal(state.board, state.pack, state.rules.draw)
    return _settle(replace(state, undo="deal"), seat, change)


def _settle(state: State, seat: Seat[Settings], change: BoardStep) -> Step[State]:
    """Score what has happened, and see whether the game can go on."""
    game, (board, events) = variant(state.rules), change
    score = state.score + sum(map(game.points, events))
    state = replace(state, board=board, score=score, hints_listed=False, turn=state.turn + 1)
    if game.won(board):
        state, out = _end(state, seat, "win")
        return state, [*events, *out]
    if is_stuck(state.rules, board):
        return state, [*events, Stuck(isinstance(state.undo, Undo))]
    return state, [*events]


def _undo(state: State) -> Step[State]:
    undo = state.undo
    if not isinstance(undo, Undo):
        reasons = {
            "start": _("There is no move to undo yet."),
            "deal": _("A deal cannot be undone."),
            "set": _("A move that completed a set cannot be undone."),
            "undo": _("You can undo only once in a row."),
        }
        raise Refusal(reasons[undo])
    score = variant(state.rules).score_after_undo(undo.score, state.score)
    state = replace(
        state, board=undo.board, score=score, undo="undo", hints_listed=False, turn=state.turn + 1
    )
    return state, [Undone(undo.move)]


def _abandon(state: State, seat: Seat[Settings]) -> Step[State]:
    """Resign a game in progress. One whose cards were never touched is void, and no loss."""
    if state.outcome:
        return state, []
    if state.undo == "start":
        return state, [Result(seat.number, "void", detail=state.rules.scoreboard)]
    return _end(state, seat, "loss")


def _end(state: State, seat: Seat[Settings], outcome: Outcome) -> Step[State]:
    board, anonymous = state.rules.scoreboard, _settings(seat).anonymous
    won, numbered = outcome == "win", state.deal_number is not None
    has_set = isinstance(state.rules, spider.Rules) and bool(state.board.foundations)
    scores = [Score(board, state.score, tier=int(has_set), anonymous=anonymous, notable=won or has_set)]
    if won:
        scores.append(Score("wins", 1, adds=True, anonymous=anonymous))
    result = Result(
        seat.number,
        outcome,
        detail=f"{board} #{state.deal_number}: {state.score}" if numbered else board,
        scores=() if numbered else tuple(scores),
        feats=(f"{board}-win",) if won and not numbered else (),
    )
    out: Out = [(Won if won else Resigned)(state.score, numbered), result]
    return replace(state, outcome=outcome, turn=state.turn + 1), out


def is_stuck(rules: Rules, board: Board) -> bool:
    game = variant(rules)
    return game.bars_deal(board) is not None and not game.moves(board)


def listing(rules: Rules, board: Board) -> Listed:
    """The hints, and what there is to do when there are none."""
    if hints := variant(rules).hints(board):
        return Listed(tuple(hints), "moves", one_suit=one_suit(rules))
    if is_stuck(rules, board):
        return Listed((), "stuck")
    if isinstance(rules, klondike.Rules):
        return Listed((), "deal" if klondike.worth_dealing(board, rules.draw) else "shuffling")
    if not spider.moves(board):
        return Listed((), "deal")
    if spider.empty_stacks(board):
        return Listed((), "space")
    return Listed((), "parts or deal" if board.unseen else "parts")


def view(state: State, seat: Seat[Settings] | None) -> View:
    return View(
        seat=seat.number if seat else None,
        rules=state.rules,
        board=state.board,
        deal_number=state.deal_number,
        score=state.score,
        moves=state.moves,
        last=state.undo.move if isinstance(state.undo, Undo) and not state.outcome else None,
        begun=state.undo != "start",
        hints_listed=_listed(state, seat) and not state.outcome,
        outcome=state.outcome,
        settings=_settings(seat),
    )


def offers(view: View) -> list[Offer]:
    """Giving up is always allowed, but is put forward only when nothing else is left."""
    if view.seat is None:
        return []
    if view.outcome:
        return [Offer("newgame")]
    game = variant(view.rules)
    lines = [move.line for move in game.moves(view.board)]
    if game.bars_deal(view.board) is None:
        lines.append("deal")
    rest = ["hint"] if lines else ["resign", "newgame"]
    return [Offer(line) for line in (*lines, *(["undo"] if view.last else []), *rest)]
