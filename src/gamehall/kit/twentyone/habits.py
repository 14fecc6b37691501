"""What a play is called among a player's habits: "standing on soft 18 against a 9"."""

from collections.abc import Sequence

from gamehall.kit.cards import Card
from gamehall.kit.text import Messages, Text
from gamehall.kit.totals import VALUE, count

_ = Messages(__package__)


def deed(play: str, cards: Sequence[Card | None], up: Card | None, pairs: bool = False) -> Text:
    """With `pairs`, two cards of one value are named as such, since they could have been split."""
    assert up
    hand, against = _hand([card for card in cards if card], pairs), _up_card(VALUE[up])
    match play:
        case "hit" | "draw":
            return _("hitting {hand} against {up}", hand=hand, up=against)
        case "double" | "double down":
            return _("doubling {hand} against {up}", hand=hand, up=against)
        case "split":
            return _("splitting {hand} against {up}", hand=hand, up=against)
        case "surrender":
            return _("surrendering {hand} against {up}", hand=hand, up=against)
    return _("standing on {hand} against {up}", hand=hand, up=against)


def _hand(cards: Sequence[Card], pairs: bool) -> Text:
    if pairs and len(cards) == 2 and (value := VALUE[cards[0]]) == VALUE[cards[1]]:
        return _("two aces") if value == 1 else _("two {value}s", value=value)
    total, soft = count(cards)
    return _("soft {total}", total=total) if soft else _("hard {total}", total=total)


def _up_card(value: int) -> Text:
    return _("an ace") if value == 1 else _("an 8") if value == 8 else _("a {value}", value=value)
