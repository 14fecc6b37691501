"""What both solitaires share: a board, the pack that lies face down under it, and moves between its piles.

A `Board` holds only what the player has seen, so whatever is asked of it (the legal moves, the hints, the
coach's plan) cannot depend on a hidden card.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from msgspec import Struct
from msgspec.structs import replace

from gamehall.kit.cards import Card, Cards
from gamehall.kit.chance import Chance
from gamehall.kit.events import Event
from gamehall.kit.text import Messages, Refusal, Text

_ = Messages(__package__)

ACE, KING = 1, 13

Place = str
"""A pile, as it is typed: a stack's number, `w`, `f`, or one suit's foundation such as `fh`."""
WASTE, FOUNDATIONS = "w", "f"


class Stack(Struct, frozen=True):
    down: int = 0
    up: tuple[Card, ...] = ()
    """The last lies on top. A stack with no card face up is empty."""

    @property
    def top(self) -> Card | None:
        return self.up[-1] if self.up else None


class Board(Struct, frozen=True):
    stacks: tuple[Stack, ...]
    unseen: int = 0
    """Cards in the stock that have never been dealt."""
    seen: tuple[Card, ...] = ()
    """The stock once it is made of the waste, the next card first."""
    waste: tuple[Card, ...] = ()
    foundations: tuple[Card, ...] = ()
    """The top card of each: a king for every set that the Rakshasa has devoured."""

    @property
    def stock(self) -> int:
        return self.unseen + len(self.seen)

    @property
    def face_down(self) -> int:
        return sum(stack.down for stack in self.stacks)

    def numbered(self) -> Iterator[tuple[Place, Stack]]:
        return ((str(number), stack) for number, stack in enumerate(self.stacks, 1))

    def at(self, place: Place) -> Stack:
        return self.stacks[int(place) - 1]

    def with_stack(self, place: Place, stack: Stack) -> "Board":
        number = int(place)
        return replace(self, stacks=(*self.stacks[: number - 1], stack, *self.stacks[number:]))


class Pack(Struct, frozen=True):
    """The cards that were dealt face down. It stays as it is all game: the board counts what is left."""

    under: tuple[tuple[Card, ...], ...] = ()
    stock: tuple[Card, ...] = ()

    def next(self, board: Board, count: int) -> tuple[Card, ...]:
        return self.stock[len(self.stock) - board.unseen :][:count]


class Order(Struct, frozen=True):
    """A move as a player asks for it."""

    source: Place
    target: Place
    count: int | None = None


class Move(Struct, frozen=True):
    """A move that is legal."""

    source: Place
    target: Place
    cards: tuple[Card, ...]
    onto: Card | None = None
    splits: bool = False
    """It leaves a part of its run behind."""

    @property
    def to_empty_stack(self) -> bool:
        return self.onto is None and self.target != FOUNDATIONS

    @property
    def line(self) -> str:
        count = f"{len(self.cards)} " if self.splits and self.to_empty_stack else ""
        return f"move {count}{self.source} {self.target}"


class CardNews(Event, frozen=True, kw_only=True):
    """An event that names cards."""

    one_suit: bool = False
    """The game has no other, so a listener need not hear it."""


class Moved(CardNews, frozen=True):
    sound = "card"
    move: Move


class TurnedUp(CardNews, frozen=True):
    stack: Place
    card: Card


BoardStep = tuple[Board, list[Event]]


def lay_out(cards: bytes, heights: Sequence[int], chance: Chance) -> tuple[Board, Pack]:
    """Draw the whole pack: the rows from left to right, then the stock in the order of dealing."""
    drawn = []
    while cards:
        card, cards = chance.card(cards)
        drawn.append(card)
    dealing = iter(drawn)
    piles: list[list[Card]] = [[] for _height in heights]
    for row in range(max(heights)):
        for pile, height in zip(piles, heights, strict=True):
            if row < height:
                pile.append(next(dealing))
    stock = tuple(dealing)
    board = Board(tuple(Stack(len(pile) - 1, (pile[-1],)) for pile in piles), unseen=len(stock))
    return board, Pack(tuple(tuple(pile[:-1]) for pile in piles), stock)


def lift(board: Board, pack: Pack, place: Place, count: int) -> BoardStep:
    """Take cards off a stack. A card that this uncovers turns up."""
    stack = board.at(place)
    if count < len(stack.up) or not stack.down:
        return board.with_stack(place, Stack(stack.down, stack.up[:-count])), []
    card = pack.under[int(place) - 1][stack.down - 1]
    return board.with_stack(place, Stack(stack.down - 1, (card,))), [TurnedUp(place, card)]


def put(board: Board, place: Place, cards: tuple[Card, ...]) -> Board:
    stack = board.at(place)
    return board.with_stack(place, Stack(stack.down, stack.up + cards))


def uncovers(board: Board, move: Move) -> bool:
    """Whether the move turns a card up."""
    if not move.source.isdigit():
        return False
    stack = board.at(move.source)
    return stack.down > 0 and len(move.cards) == len(stack.up)


@dataclass(frozen=True)
class Building:
    """How a variant builds on its stacks."""

    joins: Callable[[Card, Card], bool]
    """Whether a card makes a run with the one beneath it. A run moves as one."""
    fits: Callable[[Card, Card | None], bool]
    """Whether a card may be laid on another, or on an empty stack."""
    wants: Callable[[Card | None], Text]
    """What does fit there, as the end of a refusal."""

    def run(self, stack: Stack) -> tuple[Card, ...]:
        cards, start = stack.up, len(stack.up) - 1
        while start > 0 and self.joins(cards[start], cards[start - 1]):
            start -= 1
        return cards[start:]

    def runs(self, stack: Stack) -> list[tuple[Card, ...]]:
        """The face-up cards in their runs, from the bottom up."""
        if run := self.run(stack):
            return [*self.runs(Stack(up=stack.up[: -len(run)])), run]
        return []

    def landings(self, source: Place, run: tuple[Card, ...], target: Place, onto: Card | None) -> list[Move]:
        """Each part of a run that may be laid there, the longest first."""
        return [
            Move(source, target, run[start:], onto, splits=start > 0)
            for start, card in enumerate(run)
            if self.fits(card, onto)
        ]

    def moves_of(self, board: Board, source: Place, run: tuple[Card, ...]) -> Iterator[Move]:
        for target, stack in board.numbered():
            if target != source:
                yield from self.landings(source, run, target, stack.top)

    def moves(self, board: Board) -> Iterator[Move]:
        """Every move from one stack to another."""
        for source, stack in board.numbered():
            yield from self.moves_of(board, source, self.run(stack))

    def offered(self, board: Board, order: Order) -> tuple[Card, ...]:
        """The run that an order takes from a stack, before its count is applied."""
        stack = board.at(order.source)
        run = self.run(stack)
        if not run:
            raise Refusal(_("Stack {stack} is empty.", stack=order.source))
        if order.count and order.count > len(stack.up):
            raise Refusal(
                _.plural(
                    "Stack {stack} has only {n} card face up.",
                    "Stack {stack} has only {n} cards face up.",
                    n=len(stack.up),
                    stack=order.source,
                )
            )
        if order.count and order.count > len(run):
            raise Refusal(
                _(
                    "The top {n} cards of stack {stack} are not a run in one suit and in order.",
                    n=order.count,
                    stack=order.source,
                )
            )
        return run

    def land(self, board: Board, order: Order, run: tuple[Card, ...]) -> Move:
        """The move of `run`, or of the part of it that is meant, onto the order's stack."""
        onto = board.at(order.target).top
        for move in self.landings(order.source, run, order.target, onto):
            if order.count in (None, len(move.cards)):
                return move
        if order.count or len(run) == 1:
            card = Cards((run[-(order.count or 1)],))
            reason = _(
                "You cannot put {card} on stack {stack}: {wants}.",
                card=card,
                stack=order.target,
                wants=self.wants(onto),
            )
        else:
            reason = _(
                "No part of the run on stack {source} fits on stack {stack}: {wants}.",
                source=order.source,
                stack=order.target,
                wants=self.wants(onto),
            )
        raise Refusal(reason)
