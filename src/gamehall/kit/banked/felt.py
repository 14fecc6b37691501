"""The public side of a banked table: who sits there, and what they have bet."""

from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from gamehall.kit.events import Event, Out, Pay, Result, Vacate
from gamehall.kit.text import Messages, Refusal

_ = Messages(__package__)

MAIN = "main"
"""The spot at a table that has only one."""
ROUNDS_SAT_OUT = 5
RECENT_RESULTS = 12

WholeGold = Annotated[int, Meta(ge=1, le=10**9)]


class Limits(Struct, frozen=True, kw_only=True):
    """The rules of every banked table."""

    min_bet: WholeGold = 1
    max_bet: WholeGold = 5000

    def __post_init__(self) -> None:
        if self.min_bet > self.max_bet:
            raise Refusal(_("min_bet cannot be above max_bet."))


class Chips(Struct, frozen=True, gc=False, omit_defaults=True):
    spot: str
    amount: int
    fee: int = 0
    """Staked beside the bet: returned if the bet is removed, and the house's once it is decided."""


class Place(Struct, frozen=True, gc=False, omit_defaults=True):
    seat: int
    bot: bool = False
    bets: tuple[Chips, ...] = ()
    placed: tuple[Chips, ...] = ()
    """Each bet made since the last round, for `undo`."""
    last: tuple[Chips, ...] = ()
    """What was on the table when the last round began, for `rebet`."""
    ready: bool = False
    gone: bool = False
    """The player has stood up, and their bets are being played out."""
    idle: int = 0
    """Rounds sat out in a row."""
    net: int = 0
    """Won or lost since sitting down."""
    gain: int = 0
    """Won or lost in the latest round."""
    competing: bool = False
    """In a tournament: no round is dealt without this seat's bet, which stands once it is ready."""
    played: int = 0
    """The rounds that have been begun since a competing seat sat down."""

    def on(self, spot: str) -> int:
        for chips in self.bets:
            if chips.spot == spot:
                return chips.amount
        return 0


class Felt(Struct, frozen=True, gc=False):
    places: tuple[Place, ...] = ()
    open: bool = True
    """Bets may be made."""
    turn: int = 0
    recent: tuple[str, ...] = ()

    def at(self, seat: int | None) -> Place | None:
        for place in self.places:
            if place.seat == seat:
                return place
        return None

    def place(self, seat: int) -> Place:
        for place in self.places:
            if place.seat == seat:
                return place
        raise Refusal(_("You have no seat at this table."))

    def put(self, place: Place) -> "Felt":
        places: tuple[Place, ...] = (place,)
        if len(self.places) > 1:
            places = tuple([place if other.seat == place.seat else other for other in self.places])
        return Felt(places, self.open, self.turn, self.recent)

    def next_turn(self) -> "Felt":
        return Felt(self.places, self.open, self.turn + 1, self.recent)


class BankedState(Struct, frozen=True, gc=False):
    rules: Limits
    felt: Felt


class BankedView(Struct, frozen=True, gc=False):
    rules: Limits
    felt: Felt
    seat: int | None
    purse: int


class SatOut(Event, frozen=True):
    seat: int


class Settled(Event, frozen=True):
    seat: int
    net: int
    voucher: bool = False
    """A voucher was lost, besides the gold in `net`."""


class LeftUp(Event, frozen=True):
    """A bet has won, and stays on the table for the next round."""

    seat: int
    chips: Chips


def settle(
    felt: Felt,
    seat: int,
    staked: int,
    paid: int,
    detail: str,
    out: Out,
    staying: tuple[Chips, ...] = (),
    left_up: int = 0,
) -> Felt:
    """Pay a seat for what the round decided. `staked` includes fees; `staying` are its bets from now on.

    So much of what is `paid` is `left_up` in those bets, and does not reach the purse.
    """
    net = paid - staked
    if staked:
        outcome = Result(seat, "win" if net > 0 else "loss" if net < 0 else "draw", staked, paid, detail)
        out += (Pay(seat, staked - left_up, paid - left_up), outcome, Settled(seat, net))
    place = felt.place(seat)
    return felt.put(replace(place, bets=staying, net=place.net + net, gain=place.gain + net))


def reopen(felt: Felt, result: str, out: Out) -> Felt:
    """End a round: note its result, free the seats of those who have gone or only sit, and take bets."""
    for place in felt.places:
        if not place.bets and (place.gone or place.idle >= ROUNDS_SAT_OUT):
            if not place.gone:
                out.append(SatOut(place.seat))
            felt = vacate(felt, place.seat, out)
    return Felt(felt.places, True, felt.turn + 1, (*felt.recent[1 - RECENT_RESULTS :], result))


def vacate(felt: Felt, seat: int, out: Out) -> Felt:
    out.append(Vacate(seat))
    return replace(felt, places=tuple(place for place in felt.places if place.seat != seat))
