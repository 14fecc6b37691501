"""The betting round: placing and removing chips. Offers and actions go through the same checks."""

from collections.abc import Callable, Iterable
from contextlib import suppress

from msgspec import Struct
from msgspec.structs import replace

from gamehall.kit.banked.felt import MAIN, BankedView, Chips, Limits, Place
from gamehall.kit.engine.funds import require_gold
from gamehall.kit.events import Event, Out, Refund, Stake
from gamehall.kit.game import Offer
from gamehall.kit.text import Messages, Refusal
from gamehall.kit.words.money import GOLD, Gold

_ = Messages(__package__)

MOST_UNDONE = 50


class Betting(Struct, frozen=True):
    """An action of the betting round."""


class Bet(Betting, frozen=True):
    spot: str
    amount: int


class Bets(Betting, frozen=True):
    """The same amount on each spot, or nothing on any."""

    spots: tuple[str, ...]
    amount: int


class Remove(Betting, frozen=True):
    spot: str


class Undo(Betting, frozen=True):
    pass


class Clear(Betting, frozen=True):
    pass


class Rebet(Betting, frozen=True):
    pass


class Ready(Betting, frozen=True):
    pass


class Placed(Event, frozen=True):
    sound = "chip"
    seat: int
    chips: Chips
    total: int


class Removed(Event, frozen=True):
    sound = "chip"
    seat: int
    chips: Chips


class NotRepeated(Event, frozen=True):
    """A bet of the last round that `rebet` could not make."""

    chips: Chips


class Layout(Struct, frozen=True, gc=False):
    """Where chips may go just now. This one has a single spot; a game with more overrides what differs."""

    rules: Limits

    def spots(self, place: Place) -> Iterable[str]:
        return (MAIN,)

    def bounds(self, place: Place, spot: str) -> tuple[int, int, int]:
        """The least and the most that the spot may hold, and the step. Refuses a spot that is closed."""
        return self.rules.min_bet * GOLD, self.rules.max_bet * GOLD, GOLD

    def check(self, place: Place, spot: str, total: int) -> None:
        low, high, step = self.bounds(place, spot)
        if total < low:
            raise Refusal(_("The smallest bet here is {low} gold.", low=Gold(low)))
        if total > high:
            raise Refusal(_("The largest bet here is {high} gold.", high=Gold(high)))
        if total % step:
            raise Refusal(_("That bet goes in steps of {step} gold.", step=Gold(step)))

    def fee(self, spot: str, amount: int) -> int:
        return 0

    def comes_down(self, place: Place, spot: str) -> tuple[str, ...]:
        """The spots that removing this one clears. Refuses a bet that must stay."""
        return (spot,)

    def unit(self, place: Place) -> int:
        """What a 1 in `bet` is worth."""
        return GOLD


def change_bets(layout: Layout, place: Place, purse: int, action: Betting, out: Out) -> Place:
    if type(action) is Bet:
        return _add(layout, place, purse, ((action.spot, action.amount),), out)
    match action:
        case Bets(spots, amount):
            return _add(layout, place, purse, [(spot, amount) for spot in spots], out)
        case Remove(spot):
            if not place.on(spot):
                raise Refusal(_("You have no bet there."))
            return _take(place, layout.comes_down(place, spot), out)
        case Undo():
            return _undo(layout, place, out)
        case Clear():
            if not (spots := removable(layout, place)):
                raise Refusal(_("You have no bet that can come down."))
            return _take(place, spots, out)
    return _add(layout, place, purse, _missing(layout, place, out), out)


def removable(layout: Layout, place: Place) -> tuple[str, ...]:
    spots: list[str] = []
    for chips in place.bets:
        with suppress(Refusal):
            spots += layout.comes_down(place, chips.spot)
    return tuple(spots)


def _add(layout: Layout, place: Place, purse: int, bets: Iterable[tuple[str, int]], out: Out) -> Place:
    cost = 0
    for spot, amount in bets:
        there = place.on(spot)
        total = there + amount
        layout.check(place, spot, total)
        chips = pile = Chips(spot, total, layout.fee(spot, total))
        if there:
            chips = Chips(spot, amount, pile.fee - layout.fee(spot, there))
        cost += amount + chips.fee
        piles = _with(place.bets, pile) if there else (*place.bets, pile)
        place = replace(place, bets=piles, placed=(*place.placed[1 - MOST_UNDONE :], chips))
        out.append(Placed(place.seat, chips, total))
    require_gold(cost, purse)
    out.append(Stake(place.seat, cost))
    return place


def _with(bets: tuple[Chips, ...], pile: Chips) -> tuple[Chips, ...]:
    return tuple([pile if other.spot == pile.spot else other for other in bets])


def _missing(layout: Layout, place: Place, out: Out) -> list[tuple[str, int]]:
    """What `rebet` adds: the last round's bets, as far as they are not there and may be made now."""
    if not place.last:
        raise Refusal(_("You have no earlier bet to repeat."))
    bets = []
    for chips in place.last:
        if (lacking := chips.amount - place.on(chips.spot)) > 0:
            try:
                place = _add(layout, place, 10**18, ((chips.spot, lacking),), [])
            except Refusal:
                out.append(NotRepeated(Chips(chips.spot, lacking), only=(place.seat,)))
            else:
                bets.append((chips.spot, lacking))
    if not bets:
        raise Refusal(_("Your last bets are on the table already, or cannot be made now."))
    return bets


def _take(place: Place, spots: tuple[str, ...], out: Out) -> Place:
    for chips in place.bets:
        if chips.spot in spots:
            out += (Refund(place.seat, chips.amount + chips.fee), Removed(place.seat, chips))
    bets = tuple(chips for chips in place.bets if chips.spot not in spots)
    placed = tuple(chips for chips in place.placed if chips.spot not in spots)
    return replace(place, bets=bets, placed=placed, ready=place.ready and bool(bets))


def _undo(layout: Layout, place: Place, out: Out) -> Place:
    if not place.placed:
        raise Refusal(_("You have made no bet since the last round."))
    chips = place.placed[-1]
    left = place.on(chips.spot) - chips.amount
    if not left:
        return _take(place, (chips.spot,), out)
    out += (Refund(place.seat, chips.amount + chips.fee), Removed(place.seat, chips))
    rest = Chips(chips.spot, left, layout.fee(chips.spot, left))
    return replace(place, bets=_with(place.bets, rest), placed=place.placed[:-1])


def check_ready(place: Place) -> None:
    if not place.bets:
        raise Refusal(_("Place a bet first."))
    if place.ready:
        raise Refusal(_("You are ready already; the table is waiting for the others."))


def allowed(check: Callable[..., object], *arguments: object) -> bool:
    """Whether a check that `act` would make passes."""
    try:
        check(*arguments)
    except Refusal:
        return False
    return True


def betting_offers(
    view: BankedView, layout: Layout, ready: str = "deal", spots: Iterable[str] | None = None
) -> list[Offer]:
    """What the seat may do while bets are open. With `spots`, bets are offered on those alone."""
    place = view.felt.at(view.seat)
    if place is None or not view.felt.open or (place.competing and place.ready):
        return []
    offers = [Offer(ready)] if allowed(check_ready, place) else []
    for spot in layout.spots(place) if spots is None else spots:
        try:
            offers += _bet_offer(layout, place, view.purse, spot)
        except Refusal:
            continue
    if place.bets:
        loose = [chips.spot for chips in place.bets if allowed(layout.comes_down, place, chips.spot)]
        offers += [Offer(f"remove {spot}") for spot in loose if spot != MAIN]
        offers += [Offer("undo")] * bool(place.placed) + [Offer("clear")] * bool(loose)
    if place.last and allowed(change_bets, layout, place, view.purse, Rebet(), []):
        offers.append(Offer("rebet"))
    return offers


def _bet_offer(layout: Layout, place: Place, purse: int, spot: str) -> list[Offer]:
    least, most, step = layout.bounds(place, spot)
    there = place.on(spot)
    low = -(-max(least - there, step) // step) * step
    high = min(most - there, purse) // step * step
    while (
        short := high + layout.fee(spot, there + high) - layout.fee(spot, there) - purse
    ) > 0 and high >= low:
        high -= max(1, short // (2 * step)) * step
    unit = layout.unit(place)
    line = "bet" if spot == MAIN else f"bet {spot}"
    return [Offer(line, low // unit, high // unit, step // unit)] if low <= high else []
