"""The rule book of casino blackjack: what a house may choose, what a hand may do, and what it wins.

`play/` deals a round by it, and `odds/` works out what it is worth.
"""

from collections.abc import Sequence
from typing import Annotated, Literal

from msgspec import Meta, Struct

from gamehall.kit.banked.felt import Limits
from gamehall.kit.banked.shoe import Penetration
from gamehall.kit.cards import Card
from gamehall.kit.engine.funds import require_gold
from gamehall.kit.text import Messages, Refusal
from gamehall.kit.totals import VALUE
from gamehall.kit.words.money import Gold

_ = Messages(__package__)

Ratio = tuple[int, int]
"""What is won, to what is staked."""
Outcome = Literal["blackjack", "win", "push", "surrender", "loss", "bust"]
Play = Literal["hit", "stand", "double", "split", "surrender"]
PLAYS: tuple[Play, ...] = ("hit", "stand", "double", "split", "surrender")

SEATS = 7
NATURAL_PAYS: dict[str, Ratio] = {"3:2": (3, 2), "6:5": (6, 5), "1:1": (1, 1)}
PAYS: dict[Outcome, Ratio] = {
    "win": (1, 1),
    "push": (0, 1),
    "surrender": (-1, 2),
    "loss": (-1, 1),
    "bust": (-1, 1),
}
INSURANCE_PAYS = (2, 1)
DOUBLING_TOTALS = {"9-11": (9, 10, 11), "10-11": (10, 11)}
"""The hard totals that may double, where not any two cards may."""


class Rules(Limits, frozen=True, kw_only=True, cache_hash=True):
    decks: Literal[1, 2, 4, 6, 8] = 6
    soft17: Literal["hit", "stand"] = "hit"
    penetration: Penetration = 0.75
    natural: Literal["3:2", "6:5", "1:1"] = "3:2"
    surrender: Literal["none", "late"] = "none"
    peek: bool = True
    """Without it the dealer takes his second card last, and his blackjack wins doubles and splits too."""
    double: Literal["any", "9-11", "10-11"] = "any"
    das: bool = True
    """Doubling after a split."""
    hands: Annotated[int, Meta(ge=2, le=4)] = 4
    """The most that a seat may split into."""
    resplit_aces: bool = False

    def __post_init__(self) -> None:
        Limits.__post_init__(self)
        if self.surrender == "late" and not self.peek:
            raise Refusal(
                _("surrender=late cannot go with peek=false: it comes after the dealer has checked.")
            )


class Insure(Struct, frozen=True):
    """None is half the bet, and 0 declines."""

    amount: int | None
    even_money: bool = False
    """Asked for by that name, which only a blackjack may do."""

    def price(self, bet: int) -> int:
        return bet // 2 if self.amount is None else self.amount


class HandView(Struct, frozen=True, gc=False):
    """A card that is None lies face down, and then the total is None too."""

    seat: int
    cards: tuple[Card | None, ...]
    total: int | None
    soft: bool
    bet: int
    split: bool = False
    doubled: bool = False
    insurance: int | None = None
    """None until the seat has answered."""
    outcome: Outcome | None = None


class Hand(HandView, frozen=True):
    """A hand with nothing hidden, which is how its player sees it."""

    cards: tuple[Card, ...]
    total: int


def is_natural(hand: HandView) -> bool:
    """A blackjack. 21 after a split is none."""
    return hand.total == 21 and len(hand.cards) == 2 and not hand.split


def is_pair(cards: tuple[Card | None, ...]) -> bool:
    first, last = cards[0], cards[-1]
    return len(cards) == 2 and first is not None and last is not None and VALUE[first] == VALUE[last]


def is_shown(hand: Hand) -> bool:
    """Whether others may see its first two cards."""
    return hand.split or hand.doubled or hand.outcome is not None


def gets_one_card(split: Card | None) -> bool:
    """Whether the hands that come of splitting such cards may neither hit nor double."""
    return split is not None and VALUE[split] == 1


def may_double(total: int | None, soft: bool, rules: Rules) -> bool:
    return rules.double == "any" or (not soft and total in DOUBLING_TOTALS[rules.double])


def has_choice(hand: Hand, hands: Sequence[HandView], rules: Rules) -> bool:
    """A hand without one stands by itself."""
    if hand.split and gets_one_card(hand.cards[0]):
        return rules.resplit_aces and is_pair(hand.cards) and _held_by(hand.seat, hands) < rules.hands
    return hand.total < 21


def check_play(play: Play, hand: HandView, hands: Sequence[HandView], rules: Rules, purse: int) -> None:
    """For a hand that has a choice. `hands` are all those on the table."""
    if play in ("hit", "double") and hand.split and gets_one_card(hand.cards[0]):
        raise Refusal(_("Split aces get one card each, so you can only split again or stand."))
    if play in ("hit", "stand"):
        return
    if play == "surrender":
        if rules.surrender == "none":
            raise Refusal(_("This table does not allow surrender."))
        if len(hand.cards) != 2 or hand.split:
            raise Refusal(_("You can surrender only your first two cards, and not after a split."))
        return
    if len(hand.cards) != 2:
        raise Refusal(_("You can double or split only on a hand's first two cards."))
    if play == "split":
        if not is_pair(hand.cards):
            raise Refusal(_("You can split only two cards of equal value."))
        if _held_by(hand.seat, hands) >= rules.hands:
            raise Refusal(_("You cannot split into more than {n} hands.", n=rules.hands))
    elif hand.split and not rules.das:
        raise Refusal(_("This table does not allow doubling after a split."))
    elif not may_double(hand.total, hand.soft, rules):
        low, *_between, high = DOUBLING_TOTALS[rules.double]
        raise Refusal(_("Here you can double only on a hard {low} to {high}.", low=low, high=high))
    require_gold(hand.bet, purse)


def check_insurance(action: Insure, hand: HandView, purse: int) -> None:
    if action.even_money and not is_natural(hand):
        raise Refusal(_('Even money is for a blackjack; any other hand can "insure".'))
    if action.price(hand.bet) > hand.bet // 2:
        raise Refusal(_("Insurance is at most half your bet: {most} gold.", most=Gold(hand.bet // 2)))
    require_gold(action.price(hand.bet), purse)


def _held_by(seat: int, hands: Sequence[HandView]) -> int:
    return sum([hand.seat == seat for hand in hands])


def dealer_draws(points: int, soft: bool, rules: Rules) -> bool:
    return points < 17 or (points == 17 and soft and rules.soft17 == "hit")


def compare(mine: int, dealers: int) -> Outcome:
    """Two totals, of which neither is a blackjack."""
    if mine > 21:
        return "bust"
    return "win" if dealers > 21 or mine > dealers else "push" if mine == dealers else "loss"


def judge(hand: Hand, dealers: int, dealers_blackjack: bool) -> Outcome:
    if hand.outcome:
        return hand.outcome
    if is_natural(hand):
        return "push" if dealers_blackjack else "blackjack"
    return "loss" if dealers_blackjack else compare(hand.total, dealers)


def pays(outcome: Outcome, rules: Rules) -> Ratio:
    return NATURAL_PAYS[rules.natural] if outcome == "blackjack" else PAYS[outcome]


def winnings(bet: int, ratio: Ratio) -> int:
    """Rounded down to the hundredth."""
    return bet * ratio[0] // ratio[1]
