"""The compiled engine: it hands the kernel the tables, and the very chance that the real rules would have."""

from collections.abc import Sequence
from functools import lru_cache
from random import Random

import numpy as np

from gamehall.games.blackjack.counting import kernel
from gamehall.games.blackjack.counting.indices import COUNTS, indices
from gamehall.games.blackjack.counting.tables import Tables, fill
from gamehall.games.blackjack.odds.solver import solution
from gamehall.games.blackjack.rules import Rules
from gamehall.kit.study.simulation import Columns, Spread
from gamehall.kit.words.money import GOLD

NEVER = 10**9
"""A count that is never reached."""
CARDS_A_ROUND = 5.7
"""A little above the mean. A block that needs more is played again, with twice as many."""


@lru_cache(maxsize=4)
def _tables(rules: Rules, counting: bool) -> Tables:
    by_count = [indices(rules).charts[count] for count in COUNTS] if counting else []
    return fill(rules, [solution(rules).chart, *by_count])


def play(rules: Rules, spread: Spread | None, blocks: Sequence[tuple[Random, int]]) -> Columns:
    tables = _tables(rules, spread is not None)
    bets = np.array(spread or (1,)) * rules.min_bet
    insures_from = NEVER if spread is None else indices(rules).insurance
    gains, stakes, counts = np.empty((3, sum(rounds for _random, rounds in blocks)), np.int64)
    # numpy's Mersenne Twister is Python's, so from the same state it gives the same numbers.
    twister = np.random.MT19937()
    generator, start = np.random.Generator(twister), 0
    for random, rounds in blocks:
        words = random.getstate()[1]
        twister.state = {"bit_generator": "MT19937", "state": {"key": words[:-1], "pos": words[-1]}}
        chance = generator.random(int(rounds * CARDS_A_ROUND) + kernel.MOST_IN_A_ROUND)
        block = slice(start, start := start + rounds)
        while not kernel.play(
            tables, chance, bets, COUNTS[0], insures_from, gains[block], stakes[block], counts[block]
        ):
            chance = np.append(chance, generator.random(len(chance)))
    stakes *= GOLD
    return Columns(gains, stakes, counts)
