"""One seat's rounds, compiled by numba. It draws just as `play/round.py` does, card for card.

numba keeps what it compiles until this file changes, so nothing here may depend on another file's values.
"""

import numpy as np
from numba import njit
from numpy.typing import NDArray

from gamehall.games.blackjack.counting.tables import Ints, Tables

HIT, STAND, DOUBLE, SPLIT, SURRENDER = range(5)
UNSPLIT, MAY_SPLIT_AGAIN, SPLIT_TO_THE_LIMIT = range(3)
ACE, A_DECK = 0, 52
LEFT, DISCARDS, ON_THE_TABLE = range(3)
"""What drawing changes: the cards in the shoe, and the two parts of the running count."""
PILES, IN_A_PILE, BITS = 64, 8, 8
"""The shoe lies in piles, each a number with a byte for a card, so that closing a gap moves only one pile."""


@njit(cache=True, error_model="numpy")
def play(
    rules: Tables,
    random: np.random.Generator,
    bets: Ints,
    lowest_chart: int,
    insures_from: int,
    gains: Ints,
    stakes: Ints,
    counts: Ints,
) -> None:
    """Fill in a round for each place in `gains`, from a fresh shoe.

    `bets` is the gold staked at each true count from 0 up. The first chart is the usual one, which a round
    that is sat out is played by; those after it are for the counts from `lowest_chart` up.
    """
    piles, starts = np.empty(PILES, np.int64), np.empty(PILES, np.int16)
    dealt = np.zeros(A_DECK, np.uint8)  # How many of each card this round has taken.
    hands, multiples = np.empty(rules.most_hands, np.int64), np.empty(rules.most_hands, np.int64)
    now = np.zeros(3, np.int64)

    def shuffle() -> None:
        now[LEFT], now[DISCARDS] = _refill(piles, starts, rules.shoe, dealt), 0

    def draw() -> int:
        if now[LEFT] == 0:
            shuffle()
        card = _take(piles, starts, int(random.random() * now[LEFT]))
        now[LEFT] -= 1
        dealt[card] += 1
        value: int = rules.value[card]
        now[ON_THE_TABLE] += rules.tag[value]
        return value

    def true_count() -> int:
        count: int = (now[DISCARDS] + now[ON_THE_TABLE]) * A_DECK // max(now[LEFT], 1)
        return count

    shuffle()
    for number in range(len(gains)):
        counts[number] = count = true_count()
        bet = bets[min(max(count, 0), len(bets) - 1)]
        mine = draw()
        up = draw()
        hand = rules.first[UNSPLIT, mine, draw()]
        hole = draw() if rules.peek else -1
        hidden = rules.tag[hole] if rules.peek else 0
        now[ON_THE_TABLE] -= hidden
        insured = up == ACE and true_count() >= insures_from

        held, done, multiple = 1, 0, 1
        ended = rules.peek and rules.blackjack[rules.first[UNSPLIT, up, hole]]
        while done < held:
            chart = min(1 + max(true_count() - lowest_chart, 0), len(rules.play) - 1) if bet else 0
            choice = STAND if ended or multiple > 1 else rules.play[chart, up, hand]
            if choice in (HIT, DOUBLE):
                hand = rules.after[hand, draw()]
                multiple += choice == DOUBLE
                continue
            if choice == SPLIT:
                held += 1
            else:
                hands[done] = rules.surrendered if choice == SURRENDER else hand
                multiples[done] = multiple
                done, multiple = done + 1, 1
            if done < held:
                origin = MAY_SPLIT_AGAIN if held < rules.most_hands else SPLIT_TO_THE_LIMIT
                hand = rules.first[origin, mine, draw()]

        now[ON_THE_TABLE] += hidden
        dealer = rules.first[UNSPLIT, up, hole if rules.peek else draw()]
        gain = rules.insurance[int(rules.blackjack[dealer])] if insured else 0
        live = False
        for each in range(held):
            live |= rules.live[hands[each]]
        while live and rules.draws[dealer]:
            dealer = rules.after[dealer, draw()]
        for each in range(held):
            gain += multiples[each] * rules.gain[hands[each], rules.ending[dealer]]
        gains[number], stakes[number] = bet * gain, bet

        now[DISCARDS] += now[ON_THE_TABLE]
        now[ON_THE_TABLE] = dealt[:] = 0
        if len(rules.shoe) - now[LEFT] >= rules.cut:
            shuffle()


@njit(cache=True, inline="always")
def _take(piles: Ints, starts: NDArray[np.int16], place: int) -> int:
    """The card at this place in the shoe. `starts` is the place of each pile's first."""
    narrow, later = np.int16(place), np.int16(0)
    for each in range(PILES):  # With small numbers and no branch, this is a few vector instructions.
        beyond = starts[each] > narrow
        starts[each] -= beyond
        later = np.int16(later + beyond)
    pile = PILES - 1 - later
    shift, cards = BITS * (place - starts[pile]), piles[pile]
    before = (1 << shift) - 1
    piles[pile] = cards & before | cards >> BITS & ~before
    card: int = cards >> shift & (1 << BITS) - 1
    return card


@njit(cache=True)
def _refill(
    piles: Ints, starts: NDArray[np.int16], fresh: NDArray[np.uint8], dealt: NDArray[np.uint8]
) -> int:
    """Fill the shoe with all but the cards on the table, and return how many it holds."""
    piles[:], left, missing = 0, 0, dealt.copy()
    for card in fresh:
        if missing[card]:
            missing[card] -= 1
        else:
            piles[left // IN_A_PILE] |= np.int64(card) << BITS * (left % IN_A_PILE)
            left += 1
    for pile in range(PILES):
        starts[pile] = min(pile * IN_A_PILE, left)
    return left
