"""How the worth of each play moves as the true count does.

At a given count, the average shoe holds more high cards and fewer low ones than a fresh shoe, or the other
way about. Cards are drawn here from that mix without using it up. That is too rough for a worth itself, which
the exact analysis gives, but close for the difference between two counts, and it is quick.
"""

from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import NDArray

from gamehall.games.blackjack.counting.hilo import A_DECK, TAGS
from gamehall.games.blackjack.odds.expectation import BUST, TOTALS, gain
from gamehall.games.blackjack.odds.hands import (
    SAMPLE,
    VALUES,
    Counts,
    Held,
    full_shoe,
    is_pair,
    makes_blackjack,
    plus,
    points,
    without,
)
from gamehall.games.blackjack.rules import Play, Rules, compare, dealer_draws, gets_one_card, may_double

Floats = NDArray[np.float64]


def mixes(shoes: Sequence[Counts], counts: Sequence[float]) -> Floats:
    """Each value's share, by value, shoe and count. The first count is the shoe's own, and then `counts`."""
    tags = np.array(TAGS)[:, None, None]
    shares = np.array(shoes, float).T[:, :, None] / np.sum(shoes, axis=1)[:, None]
    own = -A_DECK * (tags * shares).sum(axis=0)
    # The counted cards gain or lose in proportion, the high ones just as much as the low ones.
    side = np.where(tags > 0, (shares * (tags > 0)).sum(axis=0), (shares * (tags < 0)).sum(axis=0))
    step = -tags * shares / side / (2 * A_DECK)
    return np.concatenate([shares, shares + step * (np.array(counts) - own)], axis=2)


def drift(
    rules: Rules, up: int, hands: Sequence[Held], counts: Sequence[float]
) -> dict[Held, dict[Play, list[float]]]:
    """For each hand and each play: how much more it is worth at each count than off the top."""
    mix = mixes([without(full_shoe(rules.decks), (*hand, up)) for hand in hands], counts)
    table = _Against(rules, up, mix)
    found = {}
    for row, hand in enumerate(hands):
        worths = {play: worth(hand)[row] for play, worth in table.plays(hand).items()}
        found[hand] = {play: (worth[1:] - worth[0]).tolist() for play, worth in worths.items()}
    return found


def _by_total(worth: Callable[[Held], Floats]) -> Callable[[Held], Floats]:
    """When no card is used up, hands with the same total are worth the same."""
    known: dict[tuple[int, bool], Floats] = {}

    def remembered(hand: Held) -> Floats:
        if (total := points(hand)) not in known:
            known[total] = worth(hand)
        return known[total]

    return remembered


class _Against:
    """Worths against one up card, from every mix at once."""

    def __init__(self, rules: Rules, up: int, mix: Floats) -> None:
        self.rules, self.mix = rules, mix
        self.ends = _by_total(self._ends)
        self.hit = _by_total(lambda hand: self._after_a_card(hand, self._played_on))
        self.double = _by_total(lambda hand: 2 * self._after_a_card(hand, self.stand))
        fatal = makes_blackjack(up)
        blackjack = mix[fatal - 1] if fatal else 0.0
        ends = sum(mix[value - 1] * self.ends(plus((up,), value)) for value in VALUES if value != fatal)
        gains = np.array([[gain(compare(mine, his), rules) for his in TOTALS] for mine in TOTALS])
        standing = np.tensordot(gains, ends, 1)
        self.standing = (
            standing / (1 - blackjack) if rules.peek else standing + blackjack * gain("loss", rules)
        )

    def plays(self, hand: Held) -> dict[Play, Callable[[Held], Floats]]:
        """Surrender is left out, since no count changes what it costs."""
        worths: dict[Play, Callable[[Held], Floats]] = {
            "stand": self.stand,
            "hit": self.hit,
            "double": self.double,
        }
        return worths | {"split": self._split} if is_pair(hand) else worths

    def stand(self, hand: Held) -> Floats:
        worth: Floats = self.standing[min(points(hand)[0], BUST)]
        return worth

    def _after_a_card(self, hand: Held, worth: Callable[[Held], Floats]) -> Floats:
        average: Floats = np.add.reduce([self.mix[value - 1] * worth(plus(hand, value)) for value in VALUES])
        return average

    def _ends(self, his: Held) -> Floats:
        """The chance of each total that the dealer may end on."""
        if dealer_draws(*points(his), self.rules):
            return self._after_a_card(his, self.ends)
        ends = np.zeros((len(TOTALS), 1, 1))
        ends[min(points(his)[0], BUST)] = 1
        return np.broadcast_to(ends, (len(TOTALS), *self.mix.shape[1:]))

    def _played_on(self, hand: Held) -> Floats:
        return self.stand(hand) if points(hand)[0] >= 21 else np.maximum(self.stand(hand), self.hit(hand))

    def _split(self, pair: Held) -> Floats:
        def played(hand: Held) -> Floats:
            if gets_one_card(SAMPLE[pair[0]]):
                return self.stand(hand)
            if self.rules.das and may_double(*points(hand), self.rules):
                return np.maximum(self._played_on(hand), self.double(hand))
            return self._played_on(hand)

        return 2 * self._after_a_card(pair[:1], played)
