"""The table in the browser, as parts for `table.html`."""

from collections.abc import Iterator

from msgspec import Struct

from gamehall.games.craps import rules, words
from gamehall.games.craps.rules import BARRED, COME, LINE, ON_A_NUMBER, ONE_ROLL, POINTS, View
from gamehall.kit.banked import parts as banked
from gamehall.kit.banked.betting import betting_offers
from gamehall.kit.drawing import Drawing, Part
from gamehall.kit.reader import Reader
from gamehall.kit.text import Line, Messages, Refusal

_ = Messages(__package__)
draw = Drawing(__package__)

BOX = ("lay", "layodds", "place", "odds", "buy")
"""What can be bet in a number's box, from the top down."""


class Spot(Struct, frozen=True):
    """A place on the felt, as one viewer finds it."""

    name: str
    pays: Line
    open: bool
    why_not: Line | None
    off: bool
    chips: tuple[tuple[int, int], ...]
    """Each seat's bet there."""
    viewer: int | None


def parts(view: View, reader: Reader) -> Iterator[Part]:
    def spots(*names: str) -> tuple[Spot, ...]:
        return tuple(_spot(view, name) for name in names)

    place = view.felt.at(view.seat)
    yield draw("dice", "dice", view.dice, view.point, place.gain if place else 0)
    yield banked.notice(words.waiting(view) if place else words.puck(view.point))
    yield banked.placard(view)
    for number in POINTS:
        pays = tuple(ON_A_NUMBER[kind][number] for kind in BOX)
        box = spots(*(f"{kind} {number}" for kind in (*BOX, *COME)))
        yield draw(f"box-{number}", "box", number, view.point == number, box, pays)
    yield draw("come", "come", *spots(*COME), BARRED, view.point is None)
    yield draw("field", "field", *spots("field"), tuple(ONE_ROLL["field"].items()))
    yield draw("line", "line", *spots(*LINE, "odds", "layodds"), BARRED)
    hard = ON_A_NUMBER["hard"]
    yield draw("hardways", "hardways", spots(*(f"hard {number}" for number in hard)), tuple(hard.items()))
    one_roll = ("any7", "horn", "anycraps")
    yield draw("props", "props", *spots(*one_roll), *(tuple(ONE_ROLL[kind].items()) for kind in one_roll))
    yield banked.pointer(_("Pick a chip, then a spot. Arrow keys move, Enter bets, Delete takes down."))
    if place:
        offers = betting_offers(view, rules.layout(view), "roll", spots=())
        yield banked.rack(view, offers, ("roll", _("Roll")))
        yield banked.slips(view, offers, words.spot_name)
    yield banked.players(view, reader, {view.shooter: _("shooter")} if view.shooter else {})


def _spot(view: View, name: str) -> Spot:
    place, why_not = view.felt.at(view.seat), None
    if place:
        try:
            rules.layout(view).bounds(place, name)
        except Refusal as refusal:
            why_not = refusal.reason
    chips = tuple((other.seat, amount) for other in view.felt.places if (amount := other.on(name)))
    off = bool(chips) and words.is_off(name, view.point)
    pays = words.spot_pays(name, view.point)
    return Spot(name, pays, place is not None and why_not is None, why_not, off, chips, view.seat)
