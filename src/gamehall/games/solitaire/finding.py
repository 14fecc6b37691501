"""`find 5`: where the cards of a rank can be seen."""

import re

from gamehall.games.solitaire import klondike
from gamehall.games.solitaire.layout import Faces
from gamehall.games.solitaire.rules import View, one_suit
from gamehall.kit.cards import RANK, RANK_NAMES, SUIT_NAMES, SUITS, SYMBOLS, Card
from gamehall.kit.text import LANGUAGES, Line, Lines, Messages, Unreadable, Voice
from gamehall.kit.words.numbers import in_digits
from gamehall.kit.words.reader import Reader

_ = Messages(__package__)

_SHORT = re.compile(r"(10|[2-9atjqk])([shdc♠♥♦♣])")


def _read_wanted(typed: str) -> set[Card]:
    """`5`, `fives`, `queen of hearts` or `QH`, in either language."""
    ranks = {
        voice.say(name).lower(): rank for rank, name in RANK_NAMES.items() for voice in map(Voice, LANGUAGES)
    }
    ranks |= {rank.lower(): rank for rank in RANK_NAMES} | {"t": "10", "1": "A"}
    suits = {voice.say(SUIT_NAMES[suit]).lower(): suit for suit in SUITS for voice in map(Voice, LANGUAGES)}
    suits |= {name: suit for suit in SUITS for name in (suit.lower(), SYMBOLS[suit])}
    short = _SHORT.fullmatch(typed.lower())
    words = (
        list(short.groups())
        if short
        else [word for word in typed.lower().split() if word not in ("of", "the")]
    )
    named = [suits[word] for word in words if word in suits]
    match [word for word in words if word not in suits]:
        case [word]:
            for singular in map(in_digits, (word, word.removesuffix("s"), word.removesuffix("es"))):
                if singular in ranks:
                    return {ranks[singular] + suit for suit in named or SUITS}
    raise Unreadable(_('Name a rank or a card, as in "find 5" or "find queen of hearts".'))


def find(typed: str, view: View, reader: Reader) -> Lines:
    return list(_places(_read_wanted(typed), view)) or [_("No such card can be seen.")]


def _places(wanted: set[Card], view: View) -> Lines:
    board = view.board

    def face(card: Card) -> Line:
        return Faces((card,), one_suit(view.rules))

    for place, stack in board.numbered():
        for covered, card in enumerate(reversed(stack.up)):
            if card in wanted:
                yield _("Stack {stack}: {cards}.", stack=place, cards=_lying(face(card), covered))
    for covered, card in enumerate(reversed(board.waste)):
        if card in wanted:
            yield _("Waste: {card}.", card=_lying(face(card), covered))
    for number, card in enumerate(board.seen, 1):
        if card in wanted:
            yield _("Stock: {card}, as card {n}.", card=face(card), n=number)
    if isinstance(view.rules, klondike.Rules):
        for card in sorted(wanted):
            if any(top[-1] == card[-1] and RANK[top] >= RANK[card] for top in board.foundations):
                yield _("Foundations: {cards}.", cards=face(card))


def _lying(card: Line, covered: int) -> Line:
    if not covered:
        return _("{card} on top", card=card)
    return _.plural("{card} under {n} card", "{card} under {n} cards", n=covered, card=card)
