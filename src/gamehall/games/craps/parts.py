"""The table in the browser, as parts for `table.html`."""

from collections.abc import Iterator
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from gamehall.games.craps import rules, words
from gamehall.games.craps.round import View, layout, presses
from gamehall.games.craps.rules import (
    BARRED,
    COME,
    LINE,
    ODDS_BEHIND,
    ON_A_NUMBER,
    ONE_ROLL,
    POINTS,
    SPOTS,
    CrapsLayout,
)
from gamehall.kit.banked import parts as banked
from gamehall.kit.banked.betting import betting_offers
from gamehall.kit.banked.felt import Chips, Place
from gamehall.kit.drawing import Drawing, Part
from gamehall.kit.text import Line, Messages, Refusal
from gamehall.kit.words.reader import Reader

_ = Messages(__package__)
draw = Drawing(__package__)

BOX = ("lay", "layodds", "place", "odds", "buy")
"""What can be bet in a number's box, from the top down."""


class Spot(Struct, frozen=True, cache_hash=True):
    """A place on the felt, as one viewer finds it."""

    name: str
    pays: Line
    open: bool = False
    why_not: Line | None = None
    stakes: tuple[tuple[int, int], ...] = ()
    """Each seat's bet there."""
    viewer: int | None = None
    off: bool = False


def parts(view: View, reader: Reader) -> Iterator[Part]:
    def spots(*names: str) -> tuple[Spot, ...]:
        return tuple([felt[name] for name in names])

    felt, place = _spots(view), view.felt.at(view.seat)
    yield draw("dice", "dice", view.dice, view.point, place.gain if place else 0)
    yield banked.notice(words.waiting(view) if place else words.puck(view.point))
    yield banked.placard(view)
    for number in POINTS:
        pays = tuple(ON_A_NUMBER[kind][number] for kind in BOX)
        box = spots(*(f"{kind} {number}" for kind in (*BOX, *COME)))
        yield draw(f"box-{number}", "box", number, view.point == number, box, pays)
    yield draw("come", "come", *spots(*COME), BARRED, view.point is None)
    yield draw("field", "field", *spots("field"), tuple(rules.one_roll_pays("field", view.rules).items()))
    yield draw("line", "line", *spots(*LINE, "odds", "layodds"), BARRED, view.rules.odds)
    hard = ON_A_NUMBER["hard"]
    yield draw("hardways", "hardways", spots(*(f"hard {number}" for number in hard)), tuple(hard.items()))
    singles = tuple((felt[kind], total, ONE_ROLL[kind][total]) for kind, total in rules.HORN_NUMBERS.items())
    pays_any = ONE_ROLL["any7"][7], ONE_ROLL["anycraps"][2]
    yield draw("props", "props", *spots("any7", "horn", "anycraps"), *pays_any, singles)
    yield banked.pointer(_("Pick a chip, then a spot."))
    if place:
        offers = betting_offers(view, layout(view), "roll", spots=())
        yield banked.rack(view, offers, ("roll", _("Roll")))
        yield banked.slips(view, offers, words.spot_name, _calls(view, place))
    yield banked.players(view, reader, {view.shooter: _("shooter")} if view.shooter else {})


def _calls(view: View, place: Place) -> Part:
    pressed = tuple(offer.line.split()[1] for offer in presses(view, place))
    return draw("calls", "calls", pressed, view.seat in view.working)


def _spots(view: View) -> dict[str, Spot]:
    place = view.felt.at(view.seat)
    flat_bets = tuple(chips for chips in place.bets if chips.spot in ODDS_BEHIND) if place else None
    spots = dict(_bare_spots(layout(view), flat_bets))
    for other in view.felt.places:
        for chips in other.bets:
            spot = spots[chips.spot]
            stakes = (*spot.stakes, (other.seat, chips.amount))
            # Seats differ in what they have working. The mark is for the viewer's bet, or else the first.
            marks = other.seat == view.seat or not spot.stakes
            off = words.is_off(spot.name, other.seat, view) if marks else spot.off
            spots[chips.spot] = replace(spot, stakes=stakes, viewer=view.seat, off=off)
    return spots


@lru_cache(maxsize=512)
def _bare_spots(table: CrapsLayout, flat_bets: tuple[Chips, ...] | None) -> dict[str, Spot]:
    """The felt without chips, for a watcher (None) or for a seat with these bets to put odds behind."""
    spots = {}
    for name in SPOTS:
        spot = Spot(name, words.spot_pays(name, table.point, table.rules))
        if flat_bets is not None:
            try:
                table.bounds(Place(0, bets=flat_bets), name)
                spot = replace(spot, open=True)
            except Refusal as refusal:
                spot = replace(spot, why_not=refusal.reason)
        spots[name] = spot
    return spots
