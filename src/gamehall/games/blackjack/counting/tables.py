"""The rule book and a strategy, written out as arrays for the compiled engine.

Every hand that plays or is paid differently from the others has a number. The rules are asked about a sample
of each, so the engine itself knows only the order in which a round is dealt.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray

from gamehall.games.blackjack.counting.hilo import TAGS
from gamehall.games.blackjack.odds.hands import SAMPLE, VALUES
from gamehall.games.blackjack.odds.solver import Chart, row_for
from gamehall.games.blackjack.rules import (
    INSURANCE_PAYS,
    PLAYS,
    Hand,
    Insure,
    Play,
    Rules,
    check_play,
    dealer_draws,
    has_choice,
    is_natural,
    judge,
    pays,
    winnings,
)
from gamehall.kit.banked.betting import allowed
from gamehall.kit.banked.shoe import new_shoe
from gamehall.kit.cards import DECK, Card
from gamehall.kit.totals import VALUE, count
from gamehall.kit.words.money import GOLD

Ints = NDArray[np.int64]

UNSPLIT, MAY_SPLIT_AGAIN, SPLIT_TO_THE_LIMIT = ORIGINS = range(3)
"""How two cards came to be a hand."""


class Tables(NamedTuple):
    """Values count from 0, for an ace. Gold is in hundredths, for a bet of one gold."""

    shoe: NDArray[np.uint8]
    """A fresh one."""
    cut: float
    """The shoe is shuffled once so many cards are dealt."""
    value: Ints
    """By card."""
    tag: Ints
    """By value."""
    peek: bool
    most_hands: int
    first: Ints
    """By origin and two values: the hand."""
    after: Ints
    """By hand and value: the hand that drawing makes."""
    surrendered: int
    play: NDArray[np.int8]
    """By chart, up card and hand: the place in `PLAYS`."""
    live: NDArray[np.bool_]
    """By hand: whether the dealer has still to beat it."""
    draws: NDArray[np.bool_]
    """By the dealer's hand, as are `blackjack` and `ending`."""
    blackjack: NDArray[np.bool_]
    ending: Ints
    gain: Ints
    """By hand and the dealer's ending."""
    insurance: tuple[int, int]
    """What it gains without and with a dealer's blackjack."""


def fill(rules: Rules, charts: Sequence[Chart]) -> Tables:
    # Each is a hand, and how many hands its seat holds.
    samples = [
        (
            _hand((SAMPLE[one], SAMPLE[other]), origin != UNSPLIT),
            rules.hands if origin == SPLIT_TO_THE_LIMIT else 1,
        )
        for origin in ORIGINS
        for one in VALUES
        for other in VALUES
    ]
    first = np.arange(len(samples)).reshape(len(ORIGINS), len(VALUES), len(VALUES))
    longer: dict[tuple[int, bool], int] = {}
    after = []
    for hand, _held in samples:  # which grows as it is read
        row = []
        for value in VALUES:
            drawn = hand if hand.outcome else _hand((*hand.cards, SAMPLE[value]))
            if (drawn.total, drawn.soft) not in longer:
                longer[drawn.total, drawn.soft] = len(samples)
                samples.append((drawn, 1))
            row.append(longer[drawn.total, drawn.soft])
        after.append(row)
    samples.append((replace(samples[0][0], outcome="surrender"), 1))

    hands = [hand for hand, _held in samples]
    choices = [_choices(hand, held, rules) for hand, held in samples]
    ends = [(hand.total, is_natural(hand)) for hand in hands]
    endings = sorted(set(ends))
    shoe, price = new_shoe(rules.decks).cards, Insure(None).price(GOLD)
    return Tables(
        shoe=np.array(list(shoe), np.uint8),
        cut=float(rules.penetration * len(shoe)),
        value=np.array([VALUE[card] - 1 for card in DECK]),
        tag=np.array(TAGS),
        peek=rules.peek,
        most_hands=rules.hands,
        first=first,
        after=np.array(after),
        surrendered=len(samples) - 1,
        play=np.array([_plays(chart, hands, choices) for chart in charts], np.int8),
        live=np.array([not (hand.outcome or is_natural(hand)) for hand in hands]),
        draws=np.array([dealer_draws(hand.total, hand.soft, rules) for hand in hands]),
        blackjack=np.array([is_natural(hand) for hand in hands]),
        ending=np.array([endings.index(end) for end in ends]),
        gain=np.array(
            [[winnings(GOLD, pays(judge(hand, *end), rules)) for end in endings] for hand in hands]
        ),
        insurance=(-price, winnings(price, INSURANCE_PAYS)),
    )


def _hand(cards: tuple[Card, ...], split: bool = False) -> Hand:
    total, soft = count(cards)
    return Hand(1, cards, total, soft, GOLD, split, outcome="bust" if total > 21 else None)


def _choices(hand: Hand, held: int, rules: Rules) -> set[Play]:
    if hand.outcome or not has_choice(hand, [hand] * held, rules):
        return set()
    return {play for play in PLAYS if allowed(check_play, play, hand, [hand] * held, rules, hand.bet)}


def _plays(chart: Chart, hands: Sequence[Hand], choices: Sequence[set[Play]]) -> list[list[int]]:
    rows = [row_for(hand) for hand in hands]
    return [
        [
            PLAYS.index(next(play for play in chart[up][row] if play in legal) if legal else "stand")
            for row, legal in zip(rows, choices, strict=True)
        ]
        for up in VALUES
    ]
