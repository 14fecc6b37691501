"""Tavern blackjack worked out exactly: what staying, hitting and doubling are worth, with every hand.

Cards are numbered by value, as in the lattice, and `up` is the dealer's face-up card. The arrays have a row
for each thing that the dealer can hold or show, and a column for each of the player's hands. An entry is
what comes back of one stake, times the chance that those cards came in one given order. Any order is as
likely as any other, so what a move is worth is a plain sum over all that can follow it.
"""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from gamehall.games.tavern.rules import Outcome, Rules, compare, dealer_draws, returned
from gamehall.kit.twentyone.lattice import BUST, VALUES, Floats, Ints, full_pack, lattice
from gamehall.kit.words.money import GOLD

NOTHING = -1
"""Pads a list of rows."""


class Showing(NamedTuple):
    """What the player can know of the dealer's hand."""

    row: int
    """His face-up cards, in his lattice."""
    hidden: tuple[int, ...]
    """The values that his hidden card can have, after all that he has done."""
    stayed: bool = False


class Dealer:
    """The hands that the dealer can hold behind one face-up card, and what watching him tells."""

    def __init__(self, decks: int, up: int) -> None:
        self.hands = hands = lattice(decks, up)
        self.after: list[list[int]] = hands.after.tolist()
        counts = zip(hands.total.tolist(), hands.points.tolist(), strict=True)
        self.draws = [dealer_draws(total, total > points) for total, points in counts]
        self.at_deal = Showing(0, tuple(value for value in VALUES if hands.total[self.after[0][value]] < 21))

    def holdings(self, showing: Showing) -> list[int]:
        return [self.after[showing.row][value] for value in showing.hidden]

    def stays(self, showing: Showing) -> Showing:
        holds = self.after[showing.row]
        return Showing(showing.row, tuple([v for v in showing.hidden if not self.draws[holds[v]]]), True)

    def takes(self, showing: Showing, value: int) -> Showing:
        """He has drawn a card of this value, and has not bust."""
        holds = self.after[showing.row]
        hidden = [v for v in showing.hidden if self.draws[holds[v]] and self.after[holds[v]][value] != BUST]
        return Showing(holds[value], tuple(hidden))

    def turn(self, showing: Showing) -> list[Showing]:
        """All that one turn of his can lead to, but for a bust."""
        if showing.stayed:
            return [showing]
        return [new for new in (self.stays(showing), *[self.takes(showing, v) for v in VALUES]) if new.hidden]


@dataclass(frozen=True, eq=False)
class Turn:
    """The hands of one size."""

    showings: dict[Showing, int]
    lead: NDArray[np.float32]
    """By showing and hand: how many stakes more a hit is expected to bring than staying."""


@dataclass(frozen=True, eq=False)
class Solution:
    """The game against one face-up card."""

    dealer: Dealer
    turns: dict[int, Turn]
    """By the number of cards held."""
    stay: Floats
    double: Floats
    """These two are expected gains in first stakes, by two-card hand."""
    gain: float
    """Expected from the deal under best play, leaving out the player's paid blackjacks."""
    naturals: float
    """The chance of one of those."""


def share(outcome: Outcome, rules: Rules) -> float:
    """What comes back of one stake."""
    return returned(outcome, GOLD, rules) / GOLD


def edge(rules: Rules) -> float:
    pack, bonus = full_pack(rules.decks), share("blackjack", rules) - 1
    solutions = [solve(rules.decks, rules.turns == "alternate", up) for up in VALUES]
    return -float(pack @ [each.gain + each.naturals * bonus for each in solutions] / pack.sum())


@lru_cache(maxsize=20)
def solve(decks: int, alternate: bool, up: int) -> Solution:
    dealer, mine = Dealer(decks, up), lattice(decks)
    left = full_pack(decks) - (np.arange(10) == up)
    dealt = mine.chances(left[:, None], left.sum(keepdims=True))[:, 0]
    chance = dealer.hands.chances((left - mine.cards).T, left.sum() - mine.size) * dealt
    win = share("win", Rules())
    finish = win * chance - _shortfall(dealer, chance, mine.total, win)

    layers = mine.layers[2:]
    showings, moves = _showings(dealer, alternate, len(layers))
    turns: dict[int, Turn] = {}
    short = np.empty((0, 0))
    for hits in reversed(range(len(layers))):
        hands, holdings = layers[hits].rows, _padded([dealer.holdings(each) for each in showings[hits]])
        mass, stay = _gather(chance[:, hands], holdings), _gather(finish[:, hands], holdings)
        hit = np.zeros_like(stay)
        if hits + 1 < len(layers):
            # Whatever the dealer's turn does not lead to is his bust: a full win, with no shortfall.
            larger = layers[hits + 1].rows
            survived = win * _gather(chance[:, larger], holdings) - _gather(short, moves[hits])
            for _value, rows, children in layers[hits].steps:
                hit[:, rows - hands.start] += survived[:, children - larger.start]
        short = win * mass - np.maximum(stay, hit)
        mass[mass == 0] = np.inf  # for hands that cannot meet
        turns[hits + 2] = Turn(showings[hits], ((hit - stay) / mass).astype(np.float32))

    # The loop ended on the first turn, where there is one showing and every hand can meet it.
    mass, stay, hit = mass[0], stay[0], hit[0]
    stayed = np.append(_gather(finish, holdings)[0], 0)
    double = 2 * (stayed[mine.after[hands]].sum(axis=1) - mass)
    best, his_blackjack = np.maximum(np.maximum(stay, hit) - mass, double), dealt[hands] - mass
    orders, natural = 3 - mine.cards[hands].max(axis=1), mine.total[hands] == 21
    gain, naturals = (orders * (best - his_blackjack))[~natural].sum(), (orders * mass)[natural].sum()
    return Solution(dealer, turns, stay / mass - 1, double / mass, gain, naturals)


def _shortfall(dealer: Dealer, chance: Floats, totals: Ints, win: float) -> Floats:
    """By the dealer's hand: how much less than a win comes back if the player stays, and he plays on."""
    rules, draws = Rules(), np.array(dealer.draws)
    missed = np.array([[win - share(compare(mine, his), rules) for mine in range(22)] for his in range(22)])
    short: Floats = chance * missed[:, totals][dealer.hands.total]
    short[draws] = 0
    for layer in reversed(dealer.hands.layers):
        for _value, rows, children in layer.steps:
            short[rows[draws[rows]]] += short[children[draws[rows]]]
    return short


def _showings(dealer: Dealer, alternate: bool, turns: int) -> tuple[list[dict[Showing, int]], list[Ints]]:
    """For each turn, the showings that it can open on, and those of the next turn that each can lead to."""
    showings, moves = [{dealer.at_deal: 0}], []
    for _turn in range(turns - 1):
        coming: dict[Showing, int] = {}
        leads = [dealer.turn(showing) if alternate else [showing] for showing in showings[-1]]
        moves.append(_padded([[coming.setdefault(new, len(coming)) for new in lead] for lead in leads]))
        showings.append(coming)
    return showings, moves


def _padded(lists: list[list[int]]) -> Ints:
    width = max(map(len, lists))
    return np.array([rows + [NOTHING] * (width - len(rows)) for rows in lists])


def _gather(values: Floats, rows: Ints) -> Floats:
    """For each padded list of rows, their sum."""
    sums = np.zeros((len(rows), values.shape[1]))
    for column in rows.T:
        some = np.flatnonzero(column != NOTHING)
        sums[some] += values[column[some]]
    return sums
