"""A table for one player, where a hand begins as soon as its stake is down."""

from msgspec.structs import replace

from gamehall.kit.banked.felt import MAIN, Chips, Felt, Place, reopen, settle
from gamehall.kit.cards import Card
from gamehall.kit.chance import Chance
from gamehall.kit.events import Out

SEAT = 1

Seen = tuple[Card | None, ...]
"""A hand as someone sees it, with None for a card that lies face down."""


def face_down(cards: tuple[Card, ...]) -> Seen:
    """With the second card hidden."""
    return (cards[0], None, *cards[2:]) if cards else ()


def deal(pack: bytes, chance: Chance) -> tuple[tuple[Card, ...], tuple[Card, ...], bytes]:
    """One card at a time, the player first. Returns the player's, the dealer's and the rest."""
    cards: tuple[Card, ...] = ()
    for _each in range(4):
        card, pack = chance.card(pack)
        cards += (card,)
    return cards[::2], cards[1::2], pack


def sit(felt: Felt) -> Felt:
    return Felt((Place(SEAT),), turn=felt.turn + 1)


def stake(felt: Felt, amount: int) -> Felt:
    """Close the table on a hand that is played for this much in all."""
    place = replace(felt.place(SEAT), bets=(Chips(MAIN, amount),), gain=0)
    return Felt((place,), False, felt.turn + 1, felt.recent)


def pay(felt: Felt, paid: int, hand: Seen, dealer: Seen, out: Out) -> Felt:
    """End the hand. Its entry among the recent results is `win`, `loss` or `tie`."""
    staked = felt.place(SEAT).on(MAIN)
    detail = " / ".join([" ".join([card or "??" for card in cards]) for cards in (hand, dealer)])
    result = "win" if paid > staked else "loss" if paid < staked else "tie"
    return reopen(settle(felt, SEAT, staked, paid, detail, out), result, out)
