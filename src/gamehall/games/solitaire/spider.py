"""Rakshasa, or spider: build king down to ace in one suit, eight times over."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from gamehall.games.solitaire.piles import (
    ACE,
    KING,
    Board,
    BoardStep,
    Building,
    CardNews,
    Move,
    Moved,
    Order,
    Pack,
    Place,
    lift,
    put,
    uncovers,
)
from gamehall.kit import cards
from gamehall.kit.cards import RANK, RANK_NAMES, RANKS, SUITS, Card
from gamehall.kit.events import Event
from gamehall.kit.text import Messages, Refusal, Text
from gamehall.kit.words.phrases import Series

_ = Messages(__package__)

HEIGHTS = (6, 6, 6, 6, 5, 5, 5, 5, 5, 5)
SETS = 8
OPENING_SCORE = 500
MOVE_COST = 1
SET_POINTS = 100


class Rules(Struct, frozen=True, tag="spider", tag_field="variant"):
    suits: Literal[1, 2, 4] = 1

    @property
    def pack(self) -> bytes:
        return cards.pack(SETS // self.suits, suits=SUITS[: self.suits])

    @property
    def scoreboard(self) -> str:
        return "1suit" if self.suits == 1 else f"{self.suits}suits"


class Dealt(CardNews, frozen=True):
    sound = "card"
    cards: tuple[Card, ...]
    deals_left: int


class Devoured(Event, frozen=True):
    sound = "chip"
    stack: Place
    suit: str
    sets: int


def _fits(card: Card, onto: Card | None) -> bool:
    return onto is None or RANK[card] + 1 == RANK[onto]


def _joins(card: Card, beneath: Card) -> bool:
    return RANK[card] + 1 == RANK[beneath] and card[-1] == beneath[-1]


def _wants(onto: Card | None) -> Text:
    assert onto
    if RANK[onto] == ACE:
        return _("nothing goes on an ace")
    return _("the next card there is any {rank}", rank=RANK_NAMES[RANKS[RANK[onto] - 2]])


BUILDING = Building(_joins, _fits, _wants)


def check(board: Board, order: Order) -> Move:
    return BUILDING.land(board, order, BUILDING.offered(board, order))


def moves(board: Board) -> list[Move]:
    """Every legal move, the most promising first."""

    def promise(move: Move) -> tuple[bool, ...]:
        in_suit = move.onto is not None and _joins(move.cards[0], move.onto)
        return not move.splits, move.onto is not None, in_suit, uncovers(board, move)

    return sorted(BUILDING.moves(board), key=promise, reverse=True)


def hints(board: Board) -> list[Move]:
    return [
        move for move in moves(board) if move.onto and not (move.splits and _joins(move.cards[0], move.onto))
    ]


def play(board: Board, pack: Pack, move: Move) -> BoardStep:
    board, turned = lift(board, pack, move.source, len(move.cards))
    board, devoured = _devour(put(board, move.target, move.cards), pack, move.target)
    return board, [Moved(move), *turned, *devoured]


def deals_left(board: Board) -> int:
    return board.unseen // len(HEIGHTS)


def empty_stacks(board: Board) -> tuple[Place, ...]:
    return tuple(place for place, stack in board.numbered() if not stack.up)


def bars_deal(board: Board) -> Text | None:
    if not board.unseen:
        return _("The stock is used up: there is no deal left.")
    empty = empty_stacks(board)
    enough_to_fill = board.face_down + sum(len(stack.up) for stack in board.stacks) >= len(HEIGHTS)
    if empty and enough_to_fill:
        return _.plural(
            "You cannot deal while stack {stacks} is empty; move a card there first.",
            "You cannot deal while stacks {stacks} are empty; move a card to each first.",
            n=len(empty),
            stacks=Series(empty),
        )
    return None


def deal(board: Board, pack: Pack) -> BoardStep:
    if reason := bars_deal(board):
        raise Refusal(reason)
    dealt = pack.next(board, len(HEIGHTS))
    board = replace(board, unseen=board.unseen - len(dealt))
    events: list[Event] = [Dealt(dealt, deals_left(board))]
    for (place, _stack), card in zip(board.numbered(), dealt, strict=True):
        board, devoured = _devour(put(board, place, (card,)), pack, place)
        events += devoured
    return board, events


def _devour(board: Board, pack: Pack, place: Place) -> BoardStep:
    run = BUILDING.run(board.at(place))
    if len(run) < KING:
        return board, []
    board, turned = lift(replace(board, foundations=(*board.foundations, run[0])), pack, place, KING)
    return board, [Devoured(place, run[0][-1], len(board.foundations)), *turned]


def points(event: Event) -> int:
    return {Moved: -MOVE_COST, Devoured: SET_POINTS}.get(type(event), 0)


def score_after_undo(before: int, now: int) -> int:
    return now - MOVE_COST


def won(board: Board) -> bool:
    return len(board.foundations) == SETS
