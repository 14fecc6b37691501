"""Klondike: build down in alternating colours, and take each suit home from ace to king."""

from collections.abc import Iterator
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from gamehall.games.solitaire.piles import (
    ACE,
    FOUNDATIONS,
    KING,
    WASTE,
    Board,
    BoardStep,
    Building,
    Move,
    Moved,
    Order,
    Pack,
    Place,
    Stack,
    TurnedUp,
    lift,
    put,
    uncovers,
)
from gamehall.kit import cards
from gamehall.kit.cards import DECK, RANK, RANK_NAMES, RANKS, RED, SUITS, Card, Cards
from gamehall.kit.events import Event
from gamehall.kit.text import Ambiguous, Messages, Refusal, Text
from gamehall.kit.words.phrases import Series

_ = Messages(__package__)

HEIGHTS = (1, 2, 3, 4, 5, 6, 7)
OPENING_SCORE = 0
TO_FOUNDATION = 10
FROM_WASTE = 5
TURNED_UP = 5
FROM_FOUNDATION = -15

FOUNDATION_OF = {suit: FOUNDATIONS + suit.lower() for suit in SUITS}


class Rules(Struct, frozen=True, tag="klondike", tag_field="variant"):
    draw: Literal[1, 3] = 1

    @property
    def pack(self) -> bytes:
        return cards.pack()

    @property
    def scoreboard(self) -> str:
        return "klondike"


class Drawn(Event, frozen=True):
    sound = "card"
    cards: tuple[Card, ...]
    """The last is on top of the waste."""


class TurnedOver(Event, frozen=True):
    """The waste is the stock again."""

    sound = "shuffle"


class Finished(Event, frozen=True):
    """The last cards went home by themselves."""

    cards: int


def fits(card: Card, onto: Card | None) -> bool:
    if onto is None:
        return RANK[card] == KING
    return RANK[card] + 1 == RANK[onto] and (card[-1] in RED) != (onto[-1] in RED)


def _wants(onto: Card | None) -> Text:
    if onto is None:
        return _("only a king goes on an empty stack")
    if RANK[onto] == ACE:
        return _("nothing goes on an ace")
    rank = RANK_NAMES[RANKS[RANK[onto] - 2]]
    if onto[-1] in RED:
        return _("the next card there is a black {rank}", rank=rank)
    return _("the next card there is a red {rank}", rank=rank)


BUILDING = Building(fits, fits, _wants)


def foundation(board: Board, suit: str) -> Card | None:
    return next((card for card in board.foundations if card[-1] == suit), None)


def height(board: Board, suit: str) -> int:
    top = foundation(board, suit)
    return RANK[top] if top else 0


def goes_home(board: Board, card: Card) -> bool:
    return RANK[card] == height(board, card[-1]) + 1


def _with_height(board: Board, suit: str, rank: int) -> Board:
    ranks = {each: height(board, each) for each in SUITS} | {suit: rank}
    return replace(board, foundations=tuple(RANKS[rank - 1] + suit for suit, rank in ranks.items() if rank))


def _homeward(board: Board, source: Place, run: tuple[Card, ...]) -> Move | None:
    if not (run and goes_home(board, run[-1])):
        return None
    return Move(source, FOUNDATIONS, run[-1:], foundation(board, run[-1][-1]), splits=len(run) > 1)


def check(board: Board, order: Order) -> Move:
    from_stack = order.source.isdigit()
    if (order.count or 1) > 1 and not (from_stack and order.target.isdigit()):
        raise Refusal(_("Cards leave the waste, and go to and from the foundations, one at a time."))
    if order.source.startswith(FOUNDATIONS):
        return _check_return(board, order)
    run = BUILDING.offered(board, order) if from_stack else board.waste[-1:]
    if not run:
        raise Refusal(_("The waste is empty."))
    if order.target.isdigit():
        return BUILDING.land(board, order, run)
    card, suit = Cards(run[-1:]), run[-1][-1]
    if order.target not in (FOUNDATIONS, FOUNDATION_OF[suit]):
        raise Refusal(_("That foundation is not for the suit of {card}.", card=card))
    if move := _homeward(board, order.source, run):
        return move
    needed = Cards((RANKS[height(board, suit)] + suit,))
    raise Refusal(
        _("You cannot put {card} on its foundation, which needs {next} next.", card=card, next=needed)
    )


def _check_return(board: Board, order: Order) -> Move:
    tops = [card for card in board.foundations if order.source in (FOUNDATIONS, FOUNDATION_OF[card[-1]])]
    if not tops:
        raise Refusal(_("There is no card to take back from there."))
    onto = board.at(order.target).top
    found = [Move(FOUNDATION_OF[card[-1]], order.target, (card,), onto) for card in tops if fits(card, onto)]
    if len(found) > 1:
        lines = Series(tuple(f'"{move.line}"' for move in found), either=True)
        raise Ambiguous(_("More than one foundation's card fits there; type {lines}.", lines=lines))
    if not found:
        raise Refusal(
            _("No card from there fits on stack {stack}: {wants}.", stack=order.target, wants=_wants(onto))
        )
    return found[0]


def _every_move(board: Board) -> Iterator[Move]:
    runs = [(WASTE, board.waste[-1:]), *((place, stack.up) for place, stack in board.numbered())]
    yield from filter(None, (_homeward(board, place, run) for place, run in runs))
    yield from BUILDING.moves(board)
    yield from BUILDING.moves_of(board, WASTE, board.waste[-1:])
    for card in board.foundations:
        yield from BUILDING.moves_of(board, FOUNDATION_OF[card[-1]], (card,))


def moves(board: Board) -> list[Move]:
    """Every legal move, the most promising first."""
    return sorted(
        _every_move(board), key=lambda move: (move.target != FOUNDATIONS, not uncovers(board, move))
    )


def hints(board: Board) -> list[Move]:
    return [move for move in moves(board) if _makes_progress(board, move)]


def _makes_progress(board: Board, move: Move) -> bool:
    if move.target == FOUNDATIONS or move.source == WASTE:
        return True
    if move.source.startswith(FOUNDATIONS):
        waiting = [*board.waste[-1:], *(stack.up[0] for stack in board.stacks if stack.up)]
        return any(fits(card, move.cards[0]) for card in waiting)
    stack = board.at(move.source)
    if move.splits:
        return goes_home(board, stack.up[-len(move.cards) - 1])
    return stack.down > 0 or move.onto is not None


def deals_to(talon: tuple[Card, ...], dealt: int, draw: int) -> dict[int, int]:
    """How many deals bring each reachable card to the top of the waste, by its place in the talon.

    The talon is the waste and then the stock, in dealing order; the first `dealt` cards are in the waste.
    """
    found = {dealt - 1: 0} if dealt else {}
    deals = 0
    for start in (dealt, 0):
        for end in range(start + draw, len(talon) + draw, draw):
            deals += 1
            found.setdefault(min(end, len(talon)) - 1, deals)
        deals += 1  # Turning the waste over.
    return found


def worth_dealing(board: Board, draw: int) -> bool:
    """Whether dealing can still show a new card, bring up one that can be played, or finish the game."""
    if board.unseen or not board.face_down:
        return True
    talon = board.waste + board.seen
    reachable = (talon[place] for place in deals_to(talon, len(board.waste), draw))
    return any(hints(replace(board, waste=(card,))) for card in reachable)


def play(board: Board, pack: Pack, move: Move) -> BoardStep:
    card = move.cards[0]
    turned: list[Event] = []
    if move.source == WASTE:
        board = replace(board, waste=board.waste[:-1])
    elif move.source.startswith(FOUNDATIONS):
        board = _with_height(board, card[-1], RANK[card] - 1)
    else:
        board, turned = lift(board, pack, move.source, len(move.cards))
    if move.target == FOUNDATIONS:
        board = _with_height(board, card[-1], RANK[card])
    else:
        board = put(board, move.target, move.cards)
    return _finish(board, [Moved(move), *turned])


def bars_deal(board: Board) -> Text | None:
    return None if board.stock or board.waste else _("The stock and the waste are both empty.")


def deal(board: Board, pack: Pack, draw: int) -> BoardStep:
    if reason := bars_deal(board):
        raise Refusal(reason)
    if not board.stock:
        return replace(board, seen=board.waste, waste=()), [TurnedOver()]
    drawn = board.seen[:draw] or pack.next(board, draw)
    board = replace(
        board, unseen=max(0, board.unseen - draw), seen=board.seen[draw:], waste=board.waste + drawn
    )
    return _finish(board, [Drawn(drawn)])


def _finish(board: Board, events: list[Event]) -> BoardStep:
    if board.stock or board.face_down:
        return board, events
    left = len(DECK) - sum(RANK[card] for card in board.foundations)
    done = Board((Stack(),) * len(HEIGHTS), foundations=tuple(RANKS[-1] + suit for suit in SUITS))
    return done, [*events, Finished(left)]


def points(event: Event) -> int:
    match event:
        case Moved(move) if move.target == FOUNDATIONS:
            return TO_FOUNDATION
        case Moved(move) if move.source == WASTE:
            return FROM_WASTE
        case Moved(move) if move.source.startswith(FOUNDATIONS):
            return FROM_FOUNDATION
        case TurnedUp():
            return TURNED_UP
        case Finished(left):
            return TO_FOUNDATION * left
    return 0


def score_after_undo(before: int, now: int) -> int:
    return before


def won(board: Board) -> bool:
    return sum(RANK[card] for card in board.foundations) == len(DECK)
