"""The shoe: the cards still in it, drawn at random, so that no stored state holds the future."""

from typing import Annotated

from msgspec import Meta, Struct

from gamehall.kit.cards import PLACE, RANKS, Card, pack
from gamehall.kit.chance import Chance
from gamehall.kit.events import Event, Out

Penetration = Annotated[float, Meta(ge=0, le=1)]


class Shoe(Struct, frozen=True, gc=False):
    cards: bytes
    decks: int
    deck: bytes
    """One deck of those that it was filled with."""
    dealt: tuple[Card, ...] = ()
    """In this round."""
    refilled: bool = False
    """It ran out in this round, and the discards went back in."""


class Shuffled(Event, frozen=True):
    sound = "shuffle"
    mid_round: bool = False


def new_shoe(decks: int, ranks: tuple[str, ...] = RANKS) -> Shoe:
    deck = pack(1, ranks)
    return Shoe(deck * decks, decks, deck)


def draw(
    shoe: Shoe, count: int, chance: Chance, out: Out, dealers: bool = False
) -> tuple[tuple[Card, ...], Shoe]:
    cards, refilled = shoe.cards, shoe.refilled
    drawn: tuple[Card, ...] = ()
    while count:
        if not cards:
            cards, refilled = _discards(shoe, shoe.dealt + drawn), True
            out.append(Shuffled(mid_round=True))
        card, cards = chance.card(cards, dealers)
        drawn += (card,)
        count -= 1
    return drawn, Shoe(cards, shoe.decks, shoe.deck, shoe.dealt + drawn, refilled)


def end_round(shoe: Shoe, penetration: float, out: Out) -> Shoe:
    size = len(shoe.deck) * shoe.decks
    if size - len(shoe.cards) < penetration * size:
        return Shoe(shoe.cards, shoe.decks, shoe.deck)
    out.append(Shuffled())
    return Shoe(shoe.deck * shoe.decks, shoe.decks, shoe.deck)


def _discards(shoe: Shoe, dealt: tuple[Card, ...]) -> bytes:
    cards = shoe.deck * shoe.decks
    for card in dealt:
        cards = cards.replace(bytes([PLACE[card]]), b"", 1)
    # A full table can have all of a single deck in play. The round must still end, so a new deck is opened.
    return cards or shoe.deck
