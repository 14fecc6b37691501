"""The table in the browser, as parts for `table.html`."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from statistics import fmean

from msgspec import Struct

from gamehall.games.roulette import rules, words
from gamehall.games.roulette.rules import PAYS, SEATS, SPOTS, WHEELS, View, colour
from gamehall.kit.banked import parts as banked
from gamehall.kit.banked.betting import betting_offers
from gamehall.kit.drawing import Drawing, Part
from gamehall.kit.text import Line, Messages
from gamehall.kit.words.money import GOLD, Gold
from gamehall.kit.words.reader import Reader

_ = Messages(__package__)
draw = Drawing(__package__)


class Box(Struct, frozen=True):
    """A centre and a size, measured in numbers: 14 along from the zeros, and 3 across to the dozens."""

    x: float
    y: float
    width: float = 1
    height: float = 1


LINE_WIDTH, LINE_HEIGHT = 0.44, 0.36
"""How near to a line a chip must be put, in order to lie on it."""
OUTSIDE_HEIGHT = 0.75
EVEN_CHANCES_ROW = ("low", "even", "red", "black", "odd", "high")
BY_TWO_ZEROS = {
    "0": Box(0.5, 2.25, 1, 1.5),
    "00": Box(0.5, 0.75, 1, 1.5),
    "0-00": Box(0.4, 1.5, 0.76, LINE_HEIGHT),
    "00-3": Box(1, 0.44, LINE_WIDTH, 0.64),
    "00-2-3": Box(1, 0.93, LINE_WIDTH, 0.34),
    "00-2": Box(1, 1.23, LINE_WIDTH, 0.26),
    "0-00-2": Box(1, 1.5, LINE_WIDTH, 0.28),
    "0-2": Box(1, 1.77, LINE_WIDTH, 0.26),
    "0-1-2": Box(1, 2.07, LINE_WIDTH, 0.34),
    "0-1": Box(1, 2.53, LINE_WIDTH, 0.58),
    "five": Box(1, 3, LINE_WIDTH, LINE_HEIGHT),
}
BY_ONE_ZERO = {
    "0": Box(0.5, 1.5, 1, 3),
    **{f"0-{n}": Box(1, 3.5 - n, LINE_WIDTH, 1 - LINE_HEIGHT) for n in (1, 2, 3)},
    **{name: Box(1, y, LINE_WIDTH, LINE_HEIGHT) for y, name in enumerate(("0-2-3", "0-1-2", "0-1-2-3"), 1)},
}
BY_THE_ZEROS = {"american": BY_TWO_ZEROS, "european": BY_ONE_ZERO}


def _box(name: str) -> Box:
    kind, numbers = SPOTS[name].kind, [int(pocket) - 1 for pocket in SPOTS[name].pockets]
    x, y = fmean(n // 3 + 1.5 for n in numbers), fmean(2.5 - n % 3 for n in numbers)
    if kind == "straight":
        return Box(x, y)
    if kind == "column":
        return Box(13.5, y)
    if kind == "dozen":
        return Box(x, 3 + OUTSIDE_HEIGHT / 2, 4, OUTSIDE_HEIGHT)
    if kind in EVEN_CHANCES_ROW:
        return Box(2 + 2 * EVEN_CHANCES_ROW.index(kind), 3 + 1.5 * OUTSIDE_HEIGHT, 2, OUTSIDE_HEIGHT)
    if kind in ("street", "line"):
        y = 3
    return Box(x, y, 1 - LINE_WIDTH if x % 1 else LINE_WIDTH, 1 - LINE_HEIGHT if y % 1 else LINE_HEIGHT)


def _print(name: str) -> Line:
    """What the felt says there. A bet on a line has no field of its own."""
    spot = SPOTS[name]
    if spot.kind == "column":
        return _("{win} to {stake}", win=PAYS["column"], stake=1)
    if spot.kind in ("dozen", "low", "high"):
        return f"{spot.pockets[0]}–{spot.pockets[-1]}"
    return name if spot.kind == "straight" else words.KINDS[name] if name in EVEN_CHANCES_ROW else ""


class Printed(Struct, frozen=True, cache_hash=True):
    """The layout, which never changes, and so is hashed once."""

    spots: tuple[tuple[str, Box, str, Line, Line, str], ...]


def _field(name: str, box: Box) -> tuple[str, Box, str, Line, Line, str]:
    spot = SPOTS[name]
    look = f"straight {colour(name)}" if spot.kind == "straight" else f"{spot.kind} outside"
    return (
        name,
        box,
        look if _print(name) else "edge",
        _print(name),
        words.spot_pays(name),
        " ".join(spot.pockets),
    )


BOXES = {
    kind: {name: BY_THE_ZEROS[kind].get(name) or _box(name) for name in wheel.spots}
    for kind, wheel in WHEELS.items()
}
FELTS = {kind: Printed(tuple(_field(*each) for each in boxes.items())) for kind, boxes in BOXES.items()}
POCKETS = {
    kind: tuple((pocket, colour(pocket)) for pocket in wheel.pockets) for kind, wheel in WHEELS.items()
}
PICTURE = draw("picture", "picture", POCKETS["american"])


@lru_cache(maxsize=16)
def _paytable(house: rules.Rules) -> Part:
    rows = tuple((words.KINDS[kind], pays) for kind, pays in words.paid_here(house).items() if pays > 1)
    return draw("paytable", "paytable", rows, house.partage)


def parts(view: View, reader: Reader) -> Iterator[Part]:
    place, pocket = view.felt.at(view.seat), view.pocket
    boxes = BOXES[view.rules.wheel]
    yield draw("wheel", "wheel", POCKETS[view.rules.wheel])
    called = (pocket, colour(pocket), words.call(pocket)) if pocket else None
    yield draw("result", "result", called, place.gain if place else 0)
    yield banked.notice(words.waiting(view, reader))
    recent = tuple((number, colour(number), words.pocket_name(number)) for number in view.felt.recent)
    yield draw("board", "board", view.rules.min_bet * GOLD, view.rules.max_bet * GOLD, recent)
    yield _paytable(view.rules)
    yield draw("layout", "layout", FELTS[view.rules.wheel], place is not None)
    yield draw("dolly", "dolly", boxes[pocket] if pocket and not (place and place.bets) else None)
    backers = Counter(chips.spot for other in view.felt.places for chips in other.bets)
    for seat in range(1, SEATS + 1):
        bets = other.bets if (other := view.felt.at(seat)) else ()
        chips = tuple(
            (c.spot, boxes[c.spot], c.amount // view.worth[seat], backers[c.spot] > 1) for c in bets
        )
        yield draw(f"chips-{seat}", "chips", seat, seat == view.seat, chips)
    yield banked.pointer(_("Pick a chip, then a number, a line or a corner."))
    if place:
        offers, worth = betting_offers(view, rules.layout(view), "spin", spots=()), view.worth[place.seat]
        yield banked.rack(view, offers, ("spin", _("Spin")), rules.fewest_chips(view.rules, worth))
        choices = {*banked.chip_values(view.rules.min_bet)[:4], 1, worth // GOLD}
        worths = tuple(value for value in sorted(choices) if value <= view.rules.max_bet)
        yield draw("buyin", "buyin", worths, worth // GOLD, not place.bets)
        yield banked.slips(view, offers, words.spot_name)
    notes = {seat: _("{gold} a chip", gold=Gold(worth)) for seat, worth in view.worth.items()}
    yield banked.players(view, reader, notes)
