"""The coach's plan at Rakshasa.

A plan is any one move or none, then plain tidying until there is no more to do, then whatever filling of
empty stacks a deal needs. A card that would turn up counts as a gain, and as one that nothing fits. The coach
tries every such plan, and takes the one that ends best, and of those the shortest.

Following it cannot go in circles. What remains of a plan after its first move is itself a plan of that form,
so the next choice either ends better, or ends as well and is shorter; and a card that turns up or is dealt
never goes back.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from gamehall.games.solitaire.piles import KING, Board, Order
from gamehall.kit.cards import RANK, SUITS

# A card is SUIT * its suit + its rank, so a card is in a run with the one beneath when it is one less.
SUIT = 16
FACE_DOWN = 14 + 4 * SUIT
TURNED = 15 + 5 * SUIT
"""A card that the plan turns up. Like FACE_DOWN, it is one rank above no card, nor below one."""

Pile = bytes
Piles = tuple[Pile, ...]
Shift = tuple[int, int, int]
"""From a pile, to a pile, so many cards."""

# What the end of a plan is worth.
SET = 400
TURNED_UP = 60
SPACE = 40
IN_SUIT = 14
OUT_OF_ORDER = -16
LONG_RUN = 0.05


class Shape(NamedTuple):
    run: int
    """How many cards on top move as one."""
    worth: float
    turned: bool


class Plan(NamedTuple):
    worth: float
    shifts: tuple[Shift, ...]
    end: Piles


class Outline(NamedTuple):
    """The best plan, and what it gains."""

    first: Order | None
    moves: int
    turned: int
    sets: int
    fills: bool
    """It does nothing but make ready for a deal."""


def outline(board: Board) -> Outline:
    piles = tuple(
        bytes([FACE_DOWN] * stack.down + [SUITS.index(card[-1]) * SUIT + RANK[card] for card in stack.up])
        for stack in board.stacks
    )
    best = max(_plans(piles, board.unseen > 0), key=lambda plan: (plan.worth, -len(plan.shifts)))
    first = None
    if best.shifts:
        source, target, count = best.shifts[0]
        first = Order(str(source + 1), str(target + 1), count)
    turned = sum(_shape(pile).turned for pile in best.end)
    sets = (_cards(piles) - _cards(best.end)) // KING
    fills = board.unseen > 0 and not (turned or sets) and not any(piles[to] for _from, to, _n in best.shifts)
    return Outline(first, len(best.shifts), turned, sets, fills)


def _plans(piles: Piles, must_deal: bool) -> Iterator[Plan]:
    tidied: dict[Piles, Plan] = {}

    def tidy(piles: Piles) -> Plan:
        if piles not in tidied:
            shift = _tidying(piles)
            tidied[piles] = after(shift, piles) if shift else _finish(piles, must_deal)
        return tidied[piles]

    def after(shift: Shift, piles: Piles) -> Plan:
        rest = tidy(_shifted(piles, shift))
        return Plan(rest.worth, (shift, *rest.shifts), rest.end)

    yield tidy(piles)
    yield _finish(piles, must_deal)
    for shift in _shifts(piles):
        yield after(shift, piles)
        rest = _finish(_shifted(piles, shift), must_deal)
        yield Plan(rest.worth, (shift, *rest.shifts), rest.end)


def _finish(piles: Piles, must_deal: bool) -> Plan:
    """End a plan here. Unless it has turned a card up a deal is next, and for that no stack may be empty."""
    shifts = []
    while must_deal and b"" in piles and _cards(piles) >= len(piles) and not any(TURNED in p for p in piles):
        shift = max(_fillings(piles), key=lambda shift: _worth(_shifted(piles, shift)))
        shifts.append(shift)
        piles = _shifted(piles, shift)
    return Plan(_worth(piles), tuple(shifts), piles)


def _fillings(piles: Piles) -> Iterator[Shift]:
    space = piles.index(b"")
    for source, pile in enumerate(piles):
        if len(pile) > 1:
            run = _shape(pile).run
            yield source, space, run if run < len(pile) else 1


def _tidying(piles: Piles) -> Shift | None:
    """The most pressing move that plainly improves the board.

    Each joins two runs, or else takes a run off a card that it does not belong on, or else empties a stack,
    or else lengthens the longer of two runs; and none undoes a gain that comes earlier in that list. So
    tidying comes to an end.
    """
    best: tuple[int, ...] = ()
    chosen = None
    for shift in _shifts(piles):
        source, target, count = shift
        pile, onto = piles[source], piles[target]
        card, run = pile[-count], _shape(pile).run
        beneath = pile[-count - 1] if count < len(pile) else 0
        in_suit = bool(onto) and onto[-1] == card + 1
        if count < run:
            if not (in_suit and _shape(onto).run + count > run):
                continue
            urgency = 1
        elif in_suit:
            urgency = 4
        elif beneath % SUIT == card % SUIT + 1 and beneath != FACE_DOWN:
            continue
        else:
            urgency = 3 if onto else 2
        key = (urgency, beneath == FACE_DOWN, card % SUIT, -len(pile))
        if key > best:
            best, chosen = key, shift
    return chosen


def _shifts(piles: Piles) -> Iterator[Shift]:
    """The legal moves; but to an empty stack only a whole run, and only to the first."""
    wanted = [
        (target, pile[-1] % SUIT - 1) for target, pile in enumerate(piles) if pile and pile[-1] != TURNED
    ]
    space = piles.index(b"") if b"" in piles else None
    for source, pile in enumerate(piles):
        if run := _shape(pile).run:
            below = pile[-1] % SUIT - 1
            for target, rank in wanted:
                if 0 < rank - below <= run:
                    yield source, target, rank - below
            if space is not None and run < len(pile):
                yield source, space, run


def _shifted(piles: Piles, shift: Shift) -> Piles:
    source, target, count = shift
    changed = list(piles)
    changed[source] = _uncovered(piles[source][:-count])
    grown = piles[target] + piles[source][-count:]
    changed[target] = _uncovered(grown[:-KING]) if _shape(grown).run == KING else grown
    return tuple(changed)


def _uncovered(pile: Pile) -> Pile:
    return pile[:-1] + bytes([TURNED]) if pile and pile[-1] == FACE_DOWN else pile


def _cards(piles: Piles) -> int:
    return sum(map(len, piles))


def _worth(piles: Piles) -> float:
    return sum([_shape(pile).worth for pile in piles]) - SET * (_cards(piles) // KING)


@lru_cache(maxsize=8192)
def _shape(pile: Pile) -> Shape:
    if not pile:
        return Shape(0, SPACE, False)
    if pile[-1] == TURNED:
        return Shape(0, TURNED_UP, True)
    worth, run = 0.0, 1
    for beneath, card in pairwise(pile):
        run = run + 1 if beneath == card + 1 else 1
        if run > 1:
            worth += IN_SUIT + LONG_RUN * run
        elif beneath != FACE_DOWN and beneath % SUIT != card % SUIT + 1:
            worth += OUT_OF_ORDER
    return Shape(run, worth, False)
