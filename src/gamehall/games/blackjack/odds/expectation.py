"""What each play is worth, exactly, by the cards held and from a shoe whose cards are known.

Two facts keep this short. Whatever is drawn by a fixed rule and not looked at changes nobody's chances, so
the dealer's second card may be drawn last, and a split hand may ignore how its sisters are played out. And
the chance of a run of cards does not depend on their order, so hands with the same cards can be merged.

A *worth* here is the expected gain in first stakes, counted as nothing wherever the dealer's peek ends the
round. Such figures can be added up with plain chances. Dividing by the chance that it does not gives an
expectation.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cache
from math import comb

import numpy as np
from numpy.typing import NDArray

from gamehall.games.blackjack.odds.hands import (
    SAMPLE,
    VALUES,
    Counts,
    Held,
    dealers_blackjack,
    first_hands,
    full_shoe,
    is_natural,
    plus,
    points,
    ranked,
    safe_draws,
    without,
)
from gamehall.games.blackjack.rules import (
    Outcome,
    Play,
    Rules,
    compare,
    dealer_draws,
    gets_one_card,
    may_double,
    pays,
)

Floats = NDArray[np.float64]
Worths = dict[Play, float]
Policy = Callable[[Held], Play]
"""Chooses any play but splitting."""
Ranking = Callable[[Held], Sequence[Play]]
"""A hand's plays, best first, whether or not they are allowed."""
Case = tuple[Held, Held]
"""A hand's first two cards, and the cards set aside in the player's other hands."""

BUST = 22
TOTALS = range(BUST + 1)
BITS = 5
"""Enough to count the cards of one value that a player can hold."""


@cache
def _packed(cards: Held) -> int:
    """The count of each value, side by side in one number, so that putting cards together is an addition."""
    return sum([1 << BITS * (value - 1) for value in cards])


def gain(outcome: Outcome, rules: Rules) -> float:
    win, stake = pays(outcome, rules)
    return win / stake


def _play_out(start: Held, shoes: Floats, draws: Callable[[Held], bool]) -> Iterator[tuple[Held, Floats]]:
    """Each hand that drawing to `start` can stand on, and its chance from each column of `shoes`."""

    @cache
    def left(value: int, held: int) -> Floats:
        cards: Floats = shoes[value - 1] - (held - start.count(value))
        return cards

    layer, size = {start: np.ones(shoes.shape[1])}, shoes.sum(axis=0)
    while layer:
        longer: dict[Held, Floats] = {}
        for hand, chance in layer.items():
            if not draws(hand):
                yield hand, chance
                continue
            each_card = chance / size
            for value, after in safe_draws(hand):
                onward = left(value, hand.count(value)) * each_card
                if after in longer:
                    longer[after] += onward
                else:
                    longer[after] = onward
        layer, size = longer, np.maximum(size - 1, 1)


class Against:
    """The worth of every hand against one up card, from a fresh shoe less the cards that are `removed`."""

    def __init__(self, rules: Rules, up: int, removed: Held = ()) -> None:
        self.rules, self.up = rules, up
        self._whole = without(full_shoe(rules.decks), removed)
        self.first_hands = first_hands(self.shoe(()))
        self._bust_gain = gain("bust", rules)
        self._margins: dict[int, list[float]] = {}
        """By the player's cards, packed: how much more standing on each total is worth than a bust."""
        self._worths: dict[Held, Worths] = {}
        """Of every play but splitting."""
        self._leads: dict[Held, tuple[float, float]] = {}
        """How much more than a bust a hand is worth if it stands, and if it is played at its best."""
        hands = self._every_hand()
        self._meet_dealer(map(_packed, hands))
        for hand in reversed(hands):
            self._worths[hand] = self._weigh(hand)

    def shoe(self, gone: Held) -> Counts:
        return without(self._whole, (*gone, self.up))

    def played_out(self, gone: Held) -> float:
        """The chance that the round gets past the dealer's peek."""
        return 1 - dealers_blackjack(self._whole, self.up, gone) if self.rules.peek else 1.0

    def every_play(self) -> dict[Held, Worths]:
        """After a split, a hand is played as the same cards would be without one, as far as it may be."""
        pairs = [hand[0] for hand in self.first_hands if hand[0] == hand[1]]
        splits = self._splits(lambda hand: ranked(self._worths[hand]), pairs)
        return self._worths | {pair: {**self._worths[pair], "split": worth} for pair, worth in splits.items()}

    def first_worths(self, ranking: Ranking) -> dict[Held, float]:
        """The worth of each first two cards to a player who always takes the first play that is allowed."""
        policy = self._policy(ranking)
        worths = {
            hand: self._worths[hand]["surrender"] for hand in self.first_hands if policy(hand) == "surrender"
        }
        played = self._follow(policy, [(hand, ()) for hand in self.first_hands if hand not in worths])
        splits = self._splits(ranking, [hand[0] for hand in self.first_hands if ranking(hand)[0] == "split"])
        return worths | {hand: worth for (hand, _aside), worth in played.items()} | splits

    def round_worth(self, worths: Mapping[Held, float]) -> float:
        """The expected gain of a whole round against this card, blackjacks included."""
        expected, rules = 0.0, self.rules
        for hand, chance in self.first_hands.items():
            if is_natural(hand):
                tied = dealers_blackjack(self._whole, self.up, hand)
                expected += chance * ((1 - tied) * gain("blackjack", rules) + tied * gain("push", rules))
            else:
                expected += chance * (worths[hand] + (1 - self.played_out(hand)) * gain("loss", rules))
        return expected

    def _policy(self, ranking: Ranking, barred: tuple[Play, ...] = ()) -> Policy:
        @cache
        def policy(hand: Held) -> Play:
            return next(play for play in ranking(hand) if play in self._worths[hand] and play not in barred)

        return policy

    def _bust(self, gone: Held) -> float:
        return self._bust_gain * self.played_out(gone)

    def _every_hand(self) -> list[Held]:
        """All that have not bust, shortest first."""
        hands = list(self.first_hands)
        known, shoe = set(hands), self.shoe(())
        for hand in hands:
            for value, after in safe_draws(hand):
                if after not in known and hand.count(value) < shoe[value - 1]:
                    known.add(after)
                    hands.append(after)
        return hands

    def _shoes(self, removals: Sequence[int]) -> Floats:
        """A column for each packed set of cards that is gone."""
        gone = np.array(removals, np.int64) >> BITS * np.arange(len(VALUES))[:, None] & (1 << BITS) - 1
        shoes: Floats = np.array(self.shoe(()), float)[:, None] - gone
        return shoes

    def _meet_dealer(self, removals: Iterable[int]) -> None:
        """Play out the dealer's hand from many shoes at once."""
        new = [gone for gone in dict.fromkeys(removals) if gone not in self._margins]
        if not new:
            return
        ends = np.zeros((len(TOTALS), len(new)))
        ends[BUST] = 1
        shoes = self._shoes(new)
        for hand, chance in _play_out((self.up,), shoes, lambda his: dealer_draws(*points(his), self.rules)):
            ends[BUST] -= chance
            if not is_natural(hand):
                ends[points(hand)[0]] += chance
        gains = np.array([[gain(compare(mine, his), self.rules) for mine in TOTALS] for his in TOTALS])
        gains -= self._bust_gain
        self._margins.update(zip(new, np.einsum("hs,hm->sm", ends, gains).tolist(), strict=True))

    def _weigh(self, hand: Held) -> Worths:
        """Needs the leads of all longer hands."""
        (total, soft), bust = points(hand), self._bust(hand)
        standing = self._margins[_packed(hand)][total]
        worths: Worths = {"stand": bust + standing}
        if total < 21:
            shoe, one_card, play_on = self.shoe(hand), 0.0, 0.0
            for value, after in safe_draws(hand):
                if left := shoe[value - 1]:
                    stood, best = self._leads[after]
                    one_card += left * stood
                    play_on += left * best
            worths["hit"] = bust + play_on / sum(shoe)
            if len(hand) == 2 and may_double(total, soft, self.rules):
                worths["double"] = 2 * (bust + one_card / sum(shoe))
            if len(hand) == 2 and self.rules.surrender == "late":
                worths["surrender"] = gain("surrender", self.rules) * self.played_out(hand)
        self._leads[hand] = standing, max(worths.values()) - bust
        return worths

    def _follow(self, policy: Policy, cases: Iterable[Case]) -> dict[Case, float]:
        """The worth of playing each case by `policy`."""
        asides: dict[Held, list[Held]] = defaultdict(list)
        for start, aside in cases:
            asides[start].append(aside)
        endings = {
            (start, aside): stands
            for start, others in asides.items()
            for aside, stands in zip(others, self._endings(policy, start, others), strict=True)
        }
        self._meet_dealer([gone for stands in endings.values() for gone, _total, _chance in stands])
        worths = {}
        for (start, aside), stands in endings.items():
            margin = sum([chance * self._margins[gone][total] for gone, total, chance in stands])
            bets = 2 if policy(start) == "double" else 1
            worths[start, aside] = bets * (self._bust(start + aside) + margin)
        return worths

    def _endings(self, policy: Policy, start: Held, asides: list[Held]) -> list[list[tuple[int, int, float]]]:
        """For each aside, how the hand may stand: all the cards then gone, its total, and the chance."""
        doubled = policy(start) == "double"

        def draws(hand: Held) -> bool:
            return hand == start if doubled else hand in self._worths and policy(hand) == "hit"

        others = [_packed(aside) for aside in asides]
        shoes = self._shoes([_packed(start) + aside for aside in others])
        stands = [
            (_packed(hand), points(hand)[0], chances.tolist())
            for hand, chances in _play_out(start, shoes, draws)
        ]
        return [
            [(hand + aside, total, chances[column]) for hand, total, chances in stands if chances[column]]
            for column, aside in enumerate(others)
        ]

    def _splits(self, ranking: Ranking, values: Sequence[int]) -> dict[Held, float]:
        """The worth of splitting each pair: once, or as often as is allowed if that is worth more."""
        rules, worths = self.rules, dict[Held, float]()
        played_on = self._policy(ranking, ("surrender",) if rules.das else ("surrender", "double"))
        for one_card in (False, True):
            limits = {2} if one_card and not rules.resplit_aces else {2, rules.hands}
            plans = {
                value: [self._split_plan(value, most) for most in sorted(limits)]
                for value in values
                if gets_one_card(SAMPLE[value]) == one_card
            }
            needed = {case: None for both in plans.values() for plan in both for case in plan}
            cases = self._follow(_stand if one_card else played_on, needed)
            for value, both in plans.items():
                worths[value, value] = max(_weighted(plan, cases) for plan in both)
        return worths

    def _split_plan(self, value: int, most: int) -> dict[Case, float]:
        """A split into at most so many hands, as a weighted sum of cases for `_follow`.

        All that matters to one hand is how many of its sisters' second cards matched the pair, and how many
        could have been split but did not match. By inclusion and exclusion, "did not match" is "was any
        card" less "matched", so only cards of the pair's value ever have to be taken out of the shoe.
        """
        plan: dict[Case, float] = defaultdict(float)
        for matched, missed, may_match in _split_hands(most):
            for more in range(missed + 1):
                weight = (-1) ** more * comb(missed, more) * self._run_of(value, matched + more)
                aside = (value,) * (1 + matched + more)
                shoe = self.shoe((value, *aside))
                for second, left in zip(VALUES, shoe, strict=True):
                    if weight and left and (may_match or second != value):
                        plan[plus((value,), second), aside] += weight * left / sum(shoe)
        return plan

    def _run_of(self, value: int, length: int) -> float:
        """The chance that the next cards after a pair all match it."""
        chance = 1.0
        for drawn in range(length):
            shoe = self.shoe((value,) * (2 + drawn))
            chance *= shoe[value - 1] / sum(shoe)
        return chance


def _stand(hand: Held) -> Play:
    return "stand"


def _split_hands(most: int, hands: int = 2, missed: int = 0) -> Iterator[tuple[int, int, bool]]:
    """Every hand of every way in which a split can go on, once `missed` of `hands` have had a second card.

    Each comes as how many other second cards matched and missed, and whether its own may be a match.
    """
    if hands < most and missed < hands:
        yield from _split_hands(most, hands + 1, missed)
        yield from _split_hands(most, hands, missed + 1)
    else:
        yield from [(hands - 2, missed - 1, False)] * missed
        yield from [(hands - 2, missed, True)] * (hands - missed)


def _weighted(plan: Mapping[Case, float], worths: Mapping[Case, float]) -> float:
    return sum(weight * worths[case] for case, weight in plan.items())
