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
LEFT, DEALT, DISCARDS, ON_THE_TABLE = range(4)
"""What drawing changes: the cards in the shoe and in this round, and the two parts of the running count."""


@njit(cache=True)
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
    shoe, dealt = rules.shoe.copy(), np.empty_like(rules.shoe)
    hands, multiples = np.empty(rules.most_hands, np.int64), np.empty(rules.most_hands, np.int64)
    now = np.array([len(shoe), 0, 0, 0])

    def shuffle() -> None:
        now[LEFT], now[DISCARDS] = _refill(shoe, rules.shoe, dealt[: now[DEALT]]), 0

    def draw() -> int:
        if now[LEFT] == 0:
            shuffle()
        place = int(random.random() * now[LEFT])
        card = dealt[now[DEALT]] = shoe[place]
        now[LEFT] -= 1
        now[DEALT] += 1
        _close_gap(shoe, place, now[LEFT])
        value: int = rules.value[card]
        now[ON_THE_TABLE] += rules.tag[value]
        return value

    def true_count() -> int:
        count: int = (now[DISCARDS] + now[ON_THE_TABLE]) * A_DECK // max(now[LEFT], 1)
        return count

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
        now[DEALT] = now[ON_THE_TABLE] = 0
        if len(shoe) - now[LEFT] >= rules.cut:
            shuffle()


@njit(cache=True, inline="always")
def _close_gap(shoe: NDArray[np.uint8], place: int, left: int) -> None:
    # With unsigned places there is no test for a negative index, and the loop becomes one block move.
    for at in range(np.uint64(place), np.uint64(left)):
        shoe[at] = shoe[at + np.uint64(1)]


@njit(cache=True)
def _refill(shoe: NDArray[np.uint8], fresh: NDArray[np.uint8], dealt: NDArray[np.uint8]) -> int:
    """Refill the shoe with all but the cards on the table, and return how many it holds."""
    left = len(fresh)
    for at in range(left):
        shoe[at] = fresh[at]
    for card in dealt:
        place = 0
        while shoe[place] != card:
            place += 1
        left -= 1
        _close_gap(shoe, place, left)
    return left
