"""Who wins a duel. The rules, the dealer's reasoning, the odds and the help all read this one table."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Literal, NamedTuple

from gamehall.kit.cards import Card
from gamehall.kit.totals import total

PURE = frozenset({"AS", "JS"})
TRICK = 5
"""The cards in a five-card trick."""

Case = Literal["bust", "pure", "his blackjack", "blackjack", "his bust", "higher", "lower", "trick", "tie"]


class Strength(NamedTuple):
    """All that matters about a finished hand."""

    total: int
    size: int
    pure: bool = False

    @property
    def blackjack(self) -> bool:
        return self.total == 21 and self.size == 2


class Verdict(NamedTuple):
    case: Case
    player_wins: bool


# The first line that applies decides. `mine` is the player's hand, and `his` the dealer's.
WINNERS: tuple[tuple[Verdict, Callable[[Strength, Strength], bool]], ...] = (
    (Verdict("bust", False), lambda mine, his: mine.total > 21),
    (Verdict("pure", True), lambda mine, his: mine.pure),
    (Verdict("his blackjack", False), lambda mine, his: his.blackjack),
    (Verdict("blackjack", True), lambda mine, his: mine.blackjack),
    (Verdict("his bust", True), lambda mine, his: his.total > 21),
    (Verdict("higher", True), lambda mine, his: mine.total > his.total),
    (Verdict("lower", False), lambda mine, his: mine.total < his.total),
    (Verdict("trick", True), lambda mine, his: mine.size == TRICK != his.size),
    (Verdict("tie", False), lambda mine, his: True),
)


def strength(cards: Sequence[Card]) -> Strength:
    return Strength(total(cards), len(cards), set(cards) == PURE)


@cache
def judge(mine: Strength, his: Strength) -> Verdict:
    return next(verdict for verdict, applies in WINNERS if applies(mine, his))
