"""Playing cards. A card is its name, such as `AS` or `10H`; a pack is `bytes` of places in `DECK`."""

from collections.abc import Sequence

from gamehall.kit.text import Messages, Phrase, Text, Voice
from gamehall.kit.words.phrases import Series, Tint

_ = Messages(__package__)

Card = str

RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
SUITS = ("S", "H", "D", "C")
DECK: tuple[Card, ...] = tuple(rank + suit for suit in SUITS for rank in RANKS)
PLACE = {card: place for place, card in enumerate(DECK)}
RANK = {card: RANKS.index(card[:-1]) + 1 for card in DECK}
"""Ace 1 to king 13."""
SYMBOLS = {"S": "♠", "H": "♥", "D": "♦", "C": "♣"}
RED = ("H", "D")

SUIT_NAMES = {"S": _("spades"), "H": _("hearts"), "D": _("diamonds"), "C": _("clubs")}
RANK_NAMES: dict[str, Text | str] = {rank: rank for rank in RANKS} | {
    "A": _("ace"),
    "J": _("jack"),
    "Q": _("queen"),
    "K": _("king"),
}


def pack(decks: int = 1, ranks: Sequence[str] = RANKS, suits: Sequence[str] = SUITS) -> bytes:
    return bytes(PLACE[rank + suit] for suit in suits for rank in ranks) * decks


def read_card(typed: str) -> Card:
    """Raises `ValueError`, as every reader of a stacked outcome does."""
    card = typed.upper().replace("T", "10")
    for suit, symbol in SYMBOLS.items():
        card = card.replace(symbol, suit)
    if card not in PLACE:
        raise ValueError(f"{typed} is not a card such as AS, 10H or TH")
    return card


def card_name(card: Card | None) -> Text:
    if card is None:
        return _("a face-down card")
    return _("{rank} of {suit}", rank=RANK_NAMES[card[:-1]], suit=SUIT_NAMES[card[-1]])


class Cards(Phrase, frozen=True):
    """`Q♥ ??`, `QH ??` or "queen of hearts and a face-down card". None is a card that lies face down."""

    cards: tuple[Card | None, ...]

    def say(self, voice: Voice) -> str:
        if voice.spoken:
            return Series(tuple(card_name(card) for card in self.cards)).say(voice)
        return " ".join([_face(card, voice) for card in self.cards])


def _face(card: Card | None, voice: Voice) -> str:
    if card is None:
        return "??"
    face = card[:-1] + SYMBOLS[card[-1]] if voice.unicode else card
    return Tint("R" if card[-1] in RED else "W", face).say(voice) if voice.color else face
