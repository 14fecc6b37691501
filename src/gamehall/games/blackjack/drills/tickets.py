"""A problem's cards, as they come back with an answer. Anyone can type a ticket, so none is trusted."""

from gamehall.kit.cards import Card, read_card
from gamehall.kit.text import Messages, Unreadable

_ = Messages(__package__)

NOT_A_TICKET = _("That is not a question of this drill.")


def read_cards(ticket: str) -> list[Card]:
    try:
        return [read_card(word) for word in ticket.split(",")]
    except ValueError:
        raise Unreadable(NOT_A_TICKET) from None
