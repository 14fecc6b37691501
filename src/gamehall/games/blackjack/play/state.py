"""All that a table holds, and its record of the cards that have been dealt since the shuffle."""

from collections.abc import Iterable
from typing import Literal

from msgspec.structs import replace

from gamehall.games.blackjack.rules import Hand, Rules
from gamehall.kit.banked.felt import BankedState, Felt
from gamehall.kit.banked.shoe import Shoe, new_shoe
from gamehall.kit.cards import Card
from gamehall.kit.chance import Chance
from gamehall.kit.totals import VALUE

Phase = Literal["betting", "insurance", "playing"]
ByValue = tuple[int, ...]
"""So many cards of each value: aces first, tens and courts last."""
NO_CARDS: ByValue = (0,) * 10
_PLACE = {card: value - 1 for card, value in VALUE.items()}


class State(BankedState, frozen=True):
    """Between rounds, the last round's cards stay on the table."""

    rules: Rules
    shoe: Shoe
    phase: Phase = "betting"
    hands: tuple[Hand, ...] = ()
    current: int = 0
    dealer: tuple[Card, ...] = ()
    discards: ByValue = NO_CARDS
    """Of the rounds that have ended since the shuffle. Each ended with all its cards face up."""
    missed: tuple[tuple[int, ByValue], ...] = ()
    """Each seat that was taken since the shuffle, and what had been discarded by then."""


def start(rules: Rules, chance: Chance) -> State:
    return State(rules, Felt(), new_shoe(rules.decks))


def added(tally: ByValue, cards: Iterable[Card | None]) -> ByValue:
    """Cards that lie face down are left out."""
    counts = list(tally)
    for card in cards:
        if card:
            counts[_PLACE[card]] += 1
    return tuple(counts)


def discards_seen(state: State, seat: int) -> ByValue:
    if state.shoe.refilled:
        return NO_CARDS
    for late, missed in state.missed:
        if late == seat:
            return tuple([gone - unseen for gone, unseen in zip(state.discards, missed, strict=True)])
    return state.discards


def clear_seat(state: State, seat: int) -> State:
    """Take away the last round's cards there. In the middle of a round, a free seat has none."""
    missed = [late for late in state.missed if late[0] != seat]
    if any(state.discards):
        missed.append((seat, state.discards))
    hands = [hand for hand in state.hands if hand.seat != seat]
    return replace(state, hands=tuple(hands), missed=tuple(missed))
