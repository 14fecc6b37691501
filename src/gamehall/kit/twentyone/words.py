"""Blackjack hands in words."""

from collections.abc import Callable

from gamehall.kit.banked import words as banked
from gamehall.kit.banked.commands import V, banked_questions
from gamehall.kit.banked.felt import Felt
from gamehall.kit.cards import Cards
from gamehall.kit.commands import Command
from gamehall.kit.text import Line, Lines, Messages
from gamehall.kit.totals import count
from gamehall.kit.twentyone.table import SEAT, Seen
from gamehall.kit.words.reader import Reader

_ = Messages(__package__)

RESULTS = {"win": _("won"), "loss": _("lost"), "tie": _("tied")}


def solo_questions(waiting: Callable[[V, Reader], Line]) -> list[Command[Callable[[str, V, Reader], Lines]]]:
    """`turn`, `score` and `recent`, for a table for one."""
    return [
        each for each in banked_questions(waiting, result_name=RESULTS.__getitem__) if each.word != "bets"
    ]


def holding(cards: Seen) -> Line:
    """The cards, with their total if all of them can be seen."""
    seen = [card for card in cards if card]
    if len(seen) < len(cards):
        return Cards(cards)
    points, soft = count(seen)
    if soft and points < 21:
        return _("{cards} (soft {total})", cards=Cards(cards), total=points)
    return _("{cards} ({total})", cards=Cards(cards), total=points)


def describe_hands(hand: Seen, dealer: Seen, reader: Reader) -> Lines:
    """At a table for one."""
    if not hand:
        yield _("No cards have been dealt yet.")
        return
    if reader.seat is None:
        yield _("{name} holds {hand}.", name=reader.name(SEAT), hand=holding(hand))
    else:
        yield _("You hold {hand}.", hand=holding(hand))
    yield _("The dealer has {hand}.", hand=holding(dealer))


def describe_record(felt: Felt, reader: Reader) -> Lines:
    return banked.describe_record(felt, reader, RESULTS.__getitem__)


def explain_values() -> Line:
    return _(
        "Get nearer to 21 than the dealer without passing it. Two to ten count their pips, courts 10, and an "
        "ace 11 unless that would pass 21, then 1. A hand with an ace that counts 11 is soft. An ace and a "
        "ten-value card as the first two cards are a blackjack."
    )
