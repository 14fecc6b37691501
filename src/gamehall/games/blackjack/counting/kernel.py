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
LEFT, DRAWN, DISCARDS, ON_THE_TABLE = range(4)
"""What drawing changes: the cards in the shoe, the draws so far, and the two parts of the running count."""
MOST_IN_A_ROUND = 128
"""Cards. Five hands of nothing but aces would hold fewer."""
PILES, IN_A_PILE, BITS = 64, 8, 8
"""The shoe lies in piles, each a number with a byte for a card, so that closing a gap moves only one pile."""


@njit(cache=True, error_model="numpy")
def play(
    rules: Tables,
    chance: NDArray[np.float64],
    bets: Ints,
    lowest_chart: int,
    insures_from: int,
    gains: Ints,
    stakes: Ints,
    counts: Ints,
) -> bool:
    """Fill in a round for each place in `gains`, from a fresh shoe. False if `chance` had too few numbers.

    `bets` is the gold staked at each true count from 0 up. The first chart is the usual one, which a round
    that is sat out is played by; those after it are for the counts from `lowest_chart` up.
    """
    dealt = np.empty(len(chance), np.uint8)
    full_piles, full_starts = np.empty(PILES, np.int64), np.empty(PILES, np.int16)
    _refill(full_piles, full_starts, rules.shoe, dealt[:0])
    piles, starts = full_piles.copy(), full_starts.copy()
    hands, multiples = np.empty(rules.most_hands, np.int64), np.empty(rules.most_hands, np.int64)
    now, first = np.zeros(4, np.int64), 0

    def shuffle() -> None:
        for pile in range(PILES):
            piles[pile], starts[pile] = full_piles[pile], full_starts[pile]
        now[LEFT], now[DISCARDS] = len(rules.shoe), 0

    def draw() -> int:
        if now[LEFT] == 0:
            now[LEFT], now[DISCARDS] = _refill(piles, starts, rules.shoe, dealt[first : now[DRAWN]]), 0
        dealt[now[DRAWN]] = card = _take(piles, starts, int(chance[now[DRAWN]] * now[LEFT]))
        now[LEFT] -= 1
        now[DRAWN] += 1
        value: int = rules.value[card]
        now[ON_THE_TABLE] += rules.tag[value]
        return value

    def true_count() -> int:
        count: int = (now[DISCARDS] + now[ON_THE_TABLE]) * A_DECK // max(now[LEFT], 1)
        return count

    shuffle()
    for number in range(len(gains)):
        first = now[DRAWN]
        if first + MOST_IN_A_ROUND > len(chance):
            return False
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
        now[ON_THE_TABLE] = 0
        if len(rules.shoe) - now[LEFT] >= rules.cut:
            shuffle()
    return True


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
    piles[:], left, missing = 0, 0, np.zeros(A_DECK, np.uint8)
    for card in dealt:
        missing[card] += 1
    for card in fresh:
        if missing[card]:
            missing[card] -= 1
        else:
            piles[left // IN_A_PILE] |= np.int64(card) << BITS * (left % IN_A_PILE)
            left += 1
    for pile in range(PILES):
        starts[pile] = min(pile * IN_A_PILE, left)
    return left
