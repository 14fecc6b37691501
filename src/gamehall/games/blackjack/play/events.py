"""What happens in a round."""

from typing import Literal

from gamehall.games.blackjack.rules import HandView, Play
from gamehall.kit.cards import Card
from gamehall.kit.events import Event


class Dealt(Event, frozen=True):
    sound = "card"
    up: Card


class Holds(Event, frozen=True):
    """A seat's own first two cards."""

    cards: tuple[Card, ...]


class InsuranceOffered(Event, frozen=True):
    sound = "turn"


class Insured(Event, frozen=True):
    seat: int
    amount: int


class InsuranceSettled(Event, frozen=True):
    """For the insured seat. `won` is negative if the dealer had no blackjack."""

    won: int


class Peeked(Event, frozen=True):
    """The dealer has checked, and has no blackjack."""


class Played(Event, frozen=True):
    """For those who may see the hand. `second` is the card that a split hand gets when its turn comes."""

    sound = "card"
    play: Play | Literal["second"]
    hand: HandView


class PlayedUnseen(Event, frozen=True):
    """For the others: the card that a seat drew, or None if it stood."""

    sound = "card"
    seat: int
    card: Card | None


class YourTurn(Event, frozen=True):
    hand: HandView
    up: Card


class ToPlay(Event, frozen=True):
    """The others are told when a hand's turn comes."""

    seat: int


class DealerPlayed(Event, frozen=True):
    sound = "card"
    cards: tuple[Card, ...]


class Showdown(Event, frozen=True):
    hand: HandView
