"""The drawn parts that every banked table has."""

from collections.abc import Mapping, Sequence

from msgspec import Struct

from gamehall.kit.banked.felt import MAIN, BankedView
from gamehall.kit.banked.words import SpotName
from gamehall.kit.cards import Card
from gamehall.kit.drawing import Drawing, Part
from gamehall.kit.game import Offer
from gamehall.kit.text import Line, Messages, Text
from gamehall.kit.words.reader import Reader

_ = Messages(__package__)
draw = Drawing(__package__)

SCRIPT = draw.asset("table.js")
ASSETS = (draw.asset("table.css"), draw.asset("seats.css"), SCRIPT)
SPOTS_STYLE = draw.asset("spots.css")
"""For `players`, `pointer` and `slips`. A table with those also mounts `spots.js` from its own script."""
CHIP_VALUES = tuple(value * 1000**power for power in range(5) for value in (1, 5, 25, 100, 500))


class Holding(Struct, frozen=True):
    """A hand in front of a seat."""

    cards: tuple[Card | None, ...]
    total: int | None
    active: bool
    outcome: str | None
    verdict: Line | None


def words_on_offer(offers: Sequence[Offer]) -> frozenset[str]:
    return frozenset([offer.line.partition(" ")[0] for offer in offers])


def chip_values(least: int) -> tuple[int, ...]:
    """The smallest bet, and the next four of a casino's own chips.

    >>> chip_values(15)
    (15, 25, 100, 500, 1000)
    """
    return (least, *[value for value in CHIP_VALUES if value > least][:4])


def rack(
    view: BankedView, offers: Sequence[Offer], ready: tuple[str, Text] | None = None, least: int = 0
) -> Part:
    """Chips, undo, clear, rebet and the button that says "ready".

    With one spot a chip is bet by tapping it. With several it is chosen, and stands for `{chip}` in the
    line of whichever spot is tapped next. `least` is the smallest chip, where that is not `min_bet`.
    """
    direct = ready is None
    values = chip_values(least or view.rules.min_bet)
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


def shoe(cards_left: int) -> Part:
    return draw("shoe", "shoe", cards_left)


def empty_seat(number: int) -> Part:
    return draw(f"seat-{number}", "empty_seat", number)


def tap(view: BankedView, offers: Sequence[Offer]) -> int:
    """The gold that a tap on the viewer's own spot adds: a smallest bet, or 0 while it cannot."""
    least = view.rules.min_bet
    return least if any(offer.line == "bet" and least <= offer.high for offer in offers) else 0


def seat(
    view: BankedView,
    reader: Reader,
    offers: Sequence[Offer],
    number: int,
    hands: tuple[Holding, ...],
    staked: int = 0,
) -> Part:
    """A seat with cards of its own. `staked` is for a game that adds to the bet after the deal."""
    place = view.felt.at(number)
    if place is None:
        return empty_seat(number)
    # A person's last cards make way for their next bet. A companion bets again at once, so its cards stay.
    if view.felt.open and place.bets and not place.bot:
        hands = ()
    plate = reader.name(number), number == view.seat, place.net, place.ready
    add = tap(view, offers) if number == view.seat else None
    held, spot = draw("holdings", "holdings", hands), draw("spot", "spot", staked or place.on(MAIN), add)
    return draw(f"seat-{number}", "seat", number, plate, held, spot)


def players(view: BankedView, reader: Reader, notes: Mapping[int, Line]) -> Part:
    """Who stands round a layout that all share, each with the disc that marks their bets."""
    rows = tuple(
        (p.seat, reader.name(p.seat), p.seat == view.seat, p.net, p.ready, notes.get(p.seat))
        for p in view.felt.places
    )
    return draw("players", "players", rows)


def pointer(hint: Text) -> Part:
    """The line that says what the spot under the pointer pays, and `hint` until there is one."""
    return draw("pointer", "pointer", hint)


def slips(view: BankedView, offers: Sequence[Offer], spot_name: SpotName, calls: Part | None = None) -> Part:
    """The viewer's own bets, each a button that takes it down, and the game's other `calls` about them."""
    place, lines = view.felt.at(view.seat), {offer.line for offer in offers}
    bets = place.bets if place else ()
    rows = tuple((c.spot, spot_name(c.spot), c.amount, f"remove {c.spot}" in lines) for c in bets)
    return draw("slips", "slips", rows, calls)
