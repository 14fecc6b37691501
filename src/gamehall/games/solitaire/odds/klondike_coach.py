"""The coach's plan at Klondike: the cheapest way to turn up one more card.

Dealing costs nothing, so a card is safest in the stock and stays there until a plan needs it.

Following the coach cannot go in circles. Every move that it considers takes a card out of the stock, sends
one home, takes a whole run off its stack, or shifts a run so as to free a card that can go home; none of
these can be reversed by another. Dealing towards a card does not change the plan, except once at draw
three, when a card that only this pass could reach has gone by.
"""

from collections.abc import Iterator
from functools import lru_cache
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

from gamehall.games.solitaire.klondike import deals_to, fits, height
from gamehall.games.solitaire.piles import FOUNDATIONS, KING, WASTE, Board, Order
from gamehall.kit.cards import DECK, RANK, RED, SUITS, Card

MOST_POSITIONS = 250

# What a plan costs, for each of its moves.
SHIFT = 1.0
FROM_STOCK = 2.0
SAFELY_HOME = 0.1
EARLY_HOME = 2.0
DEPTH = 1.5
"""Taken off for each face-down card in the stack that the plan digs into."""

SUIT_OF = {card: SUITS.index(card[-1]) for card in DECK}
RIVALS = {card: [SUITS.index(suit) for suit in SUITS if (suit in RED) != (card[-1] in RED)] for card in DECK}
TAKES = {onto: frozenset(card for card in DECK if fits(card, onto)) for onto in (*DECK, None)}

STOCK = HOME = -1


class Position(NamedTuple):
    down: tuple[int, ...]
    up: tuple[tuple[Card, ...], ...]
    homes: tuple[int, ...]
    talon: tuple[Card, ...]
    dealt: int


class Play(NamedTuple):
    card: Card
    source: int
    target: int
    size: int = 1


class Outline(NamedTuple):
    """What to do next, and what for."""

    first: Order | None
    card: Card | None = None
    deals: int = 0
    """That many come first, to bring the card up."""
    moves: int = 0
    """In the plan that turns a card up, or 0 if this is no such plan."""
    safe: bool = False
    """The card goes home, and no other can need it."""


def _position(board: Board) -> Position:
    return Position(
        tuple(stack.down for stack in board.stacks),
        tuple(stack.up for stack in board.stacks),
        tuple(height(board, suit) for suit in SUITS),
        board.waste + board.seen,
        len(board.waste),
    )


def can_turn_up(board: Board, draw: int) -> bool:
    return bool(_search(_position(board), draw))


def outline(board: Board, draw: int) -> Outline:
    position = _position(board)
    plays = list(_plays(position, draw))
    at_hand = [play for play in plays if play.source != STOCK or (play.card,) == board.waste[-1:]]
    for play in at_hand:
        if play.target == HOME and _safe(position, play.card) and (draw == 1 or play.source != STOCK):
            return _outline(position, draw, play, int(_turns_up(position, play)))
    if direct := [play for play in at_hand if _turns_up(position, play)]:
        return _outline(position, draw, max(direct, key=lambda play: position.down[play.source]), 1)
    if board.unseen or not board.face_down:
        return Outline(None)
    # Whole draws into a pass, the same cards are in reach as at its start, so one search serves them all.
    if plan := _search(position if position.dealt % draw else position._replace(dealt=0), draw):
        return _outline(position, draw, plan[0], len(plan))
    if plays:
        return _outline(position, draw, plays[0], 0)
    return Outline(None)


def _outline(position: Position, draw: int, play: Play, moves: int) -> Outline:
    source = WASTE if play.source == STOCK else str(play.source + 1)
    order = Order(source, FOUNDATIONS if play.target == HOME else str(play.target + 1), play.size)
    deals = 0
    if play.source == STOCK:
        deals = deals_to(position.talon, position.dealt, draw)[position.talon.index(play.card)]
    return Outline(order, play.card, deals, moves, play.target == HOME and _safe(position, play.card))


@lru_cache(maxsize=64)
def _search(start: Position, draw: int) -> tuple[Play, ...]:
    best: tuple[Play, ...] = ()
    least = float("inf")
    order, tried = count(), set[Position]()
    frontier: list[tuple[float, int, Position, tuple[Play, ...]]] = [(0, next(order), start, ())]
    while frontier and len(tried) < MOST_POSITIONS:
        spent, _order, position, plan = heappop(frontier)
        if spent - DEPTH * max(start.down) >= least:
            break
        if position in tried:
            continue
        tried.add(position)
        for play in _plays(position, draw):
            cost = spent + _cost(position, play)
            if not _turns_up(position, play):
                if draw > 1 or _leads_somewhere(position, play):
                    heappush(frontier, (cost, next(order), _after(position, play, draw), (*plan, play)))
            elif (cost := cost - DEPTH * position.down[play.source]) < least:
                best, least = (*plan, play), cost
    return best


def _plays(position: Position, draw: int) -> Iterator[Play]:
    """The moves that cannot be reversed, with every card that dealing can reach counted as at hand."""
    down, up, homes, talon, dealt = position
    reach = talon if draw == 1 else [talon[place] for place in sorted(deals_to(talon, dealt, draw))]
    wanted: dict[Card, list[int]] = {}
    for target, cards in enumerate(up):
        if cards or target == up.index(()):
            for card in TAKES[cards[-1] if cards else None]:
                wanted.setdefault(card, []).append(target)

    def goes_home(card: Card) -> bool:
        return RANK[card] == homes[SUIT_OF[card]] + 1

    for source, cards in enumerate(up):
        if cards and goes_home(cards[-1]):
            yield Play(cards[-1], source, HOME)
        for start, card in enumerate(cards):
            for target in wanted.get(card, ()):
                if start:
                    useful = goes_home(cards[start - 1]) and not goes_home(up[target][-1])
                else:
                    useful = down[source] > 0 or RANK[card] != KING
                if useful:
                    yield Play(card, source, target, len(cards) - start)
    for card in reach:
        if goes_home(card):
            yield Play(card, STOCK, HOME)
        for target in wanted.get(card, ()):
            yield Play(card, STOCK, target)


def _leads_somewhere(position: Position, play: Play) -> bool:
    """Whether a card from the stock begins a chain that some card on the stacks can follow."""
    if play.source != STOCK:
        return True
    rank = RANK[play.card]
    if play.target == HOME:
        shown = {card for cards in position.up for card in cards}
        above = DECK[SUIT_OF[play.card] * KING :][rank:KING]
        return next((card for card in above if card not in position.talon), None) in shown
    links = TAKES[play.card]
    while links:
        for cards in position.up:
            for start, card in enumerate(cards):
                if card in links and (not start or _is_near_home(position, cards[start - 1])):
                    return True
        links = next((TAKES[card] for card in links if card in position.talon), frozenset())
    return False


def _is_near_home(position: Position, card: Card) -> bool:
    below = DECK[SUIT_OF[card] * KING :][position.homes[SUIT_OF[card]] : RANK[card] - 1]
    return all(lower in position.talon for lower in below)


def _safe(position: Position, card: Card) -> bool:
    """No card that is still out could want to lie on it."""
    return RANK[card] <= 2 or all(position.homes[suit] >= RANK[card] - 1 for suit in RIVALS[card])


def _turns_up(position: Position, play: Play) -> bool:
    source = play.source
    return source != STOCK and position.down[source] > 0 and play.size == len(position.up[source])


def _cost(position: Position, play: Play) -> float:
    if play.target == HOME:
        return SAFELY_HOME if _safe(position, play.card) else EARLY_HOME
    return FROM_STOCK if play.source == STOCK else SHIFT


def _after(position: Position, play: Play, draw: int) -> Position:
    down, up, homes, talon, dealt = position
    stacks = list(up)
    moving: tuple[Card, ...] = (play.card,)
    if play.source == STOCK:
        place = talon.index(play.card)
        talon, dealt = talon[:place] + talon[place + 1 :], place if draw > 1 else 0
    else:
        stacks[play.source], moving = up[play.source][: -play.size], up[play.source][-play.size :]
    if play.target == HOME:
        homes = tuple(rank + (suit == SUIT_OF[play.card]) for suit, rank in enumerate(homes))
    else:
        stacks[play.target] += moving
    return Position(down, tuple(stacks), homes, talon, dealt)
