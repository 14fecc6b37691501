"""The drawn parts that every banked table has."""

from collections.abc import Sequence

from gamehall.kit.banked.felt import BankedView
from gamehall.kit.drawing import Drawing, Part
from gamehall.kit.game import Offer
from gamehall.kit.text import Line, Messages, Text

_ = Messages(__package__)
draw = Drawing(__package__)

STYLE = draw.asset("table.css")
CHIP_VALUES = (1, 5, 25, 100, 500)


def words_on_offer(offers: Sequence[Offer]) -> frozenset[str]:
    return frozenset([offer.line.partition(" ")[0] for offer in offers])


def rack(view: BankedView, offers: Sequence[Offer], ready: tuple[str, Text] | None = None) -> Part:
    """Chips, undo, clear, rebet and the button that says "ready".

    With one spot a chip is bet by tapping it. With several it is chosen, and stands for `{chip}` in the
    line of whichever spot is tapped next.
    """
    direct = ready is None
    values = tuple(value * view.rules.min_bet for value in CHIP_VALUES)
    most = max((offer.high for offer in offers if offer.line == "bet"), default=0)
    usable = tuple(value for value in values if value <= most) if direct else values
    return draw("rack", "rack", values, usable, direct, words_on_offer(offers), ready or ("deal", _("Deal")))


def notice(text: Line) -> Part:
    """One line that says what the table is waiting for, or what has just happened."""
    return draw("notice", "notice", text)


def placard(view: BankedView, recent: tuple[Line, ...] | None = None) -> Part:
    """The limits and the recent results."""
    results = view.felt.recent if recent is None else recent
    return draw("placard", "placard", view.rules.min_bet, view.rules.max_bet, results)
