"""Roulette: an American or a European wheel, and chips whose worth each seat sets for itself."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from gamehall.kit.banked.betting import Layout, betting_offers
from gamehall.kit.banked.dealer import Dealer
from gamehall.kit.banked.felt import BankedState, BankedView, Chips, Felt, Limits, Place, reopen, settle
from gamehall.kit.chance import Chance
from gamehall.kit.events import Event, Out
from gamehall.kit.game import Offer, Seat
from gamehall.kit.text import Messages, Refusal
from gamehall.kit.words.money import GOLD, Gold

_ = Messages(__package__)

SEATS = 8
AMERICAN = (
    "0", "28", "9", "26", "30", "11", "7", "20", "32", "17", "5", "22", "34",
    "15", "3", "24", "36", "13", "1", "00", "27", "10", "25", "29", "12", "8",
    "19", "31", "18", "6", "21", "33", "16", "4", "23", "35", "14", "2",
)  # fmt: skip
EUROPEAN = (
    "0", "32", "15", "19", "4", "21", "2", "25", "17", "34", "6", "27", "13",
    "36", "11", "30", "8", "23", "10", "5", "24", "16", "33", "1", "20", "14",
    "31", "9", "22", "18", "29", "7", "28", "12", "35", "3", "26",
)  # fmt: skip
ZEROS = ("0", "00")
NUMBERS = range(1, 37)
RED = (1, 3, 5, 7, 9, 12, 14, 16, 18, 19, 21, 23, 25, 27, 30, 32, 34, 36)
EVEN_CHANCES: dict[str, Iterable[int]] = {
    "red": RED,
    "black": [number for number in NUMBERS if number not in RED],
    "odd": NUMBERS[::2],
    "even": NUMBERS[1::2],
    "low": NUMBERS[:18],
    "high": NUMBERS[18:],
}
PAYS = {
    "straight": 35,
    "split": 17,
    "street": 11,
    "corner": 8,
    "five": 6,
    "line": 5,
    "column": 2,
    "dozen": 2,
    **dict.fromkeys(EVEN_CHANCES, 1),
}
"""Each kind of bet pays this to 1."""


class Rules(Limits, frozen=True, kw_only=True):
    wheel: Literal["american", "european"] = "american"
    partage: bool = False
    """0 returns half of a bet on an even chance."""

    def __post_init__(self) -> None:
        Limits.__post_init__(self)
        if self.partage and self.wheel != "european":
            raise Refusal(_("partage=true goes only with wheel=european."))


class Spot(Struct, frozen=True):
    kind: str
    pockets: tuple[str, ...]


def _spots(by_the_zeros: dict[str, str]) -> Iterator[tuple[str, Spot]]:
    """The layout is twelve rows of three, 1 2 3 first, under the zeros."""

    def spot(kind: str, pockets: Iterable[int | str], name: str = "") -> tuple[str, Spot]:
        covered = tuple(map(str, pockets))
        return name or "-".join(covered), Spot(kind, covered)

    def zeros(kind: str) -> Iterator[tuple[str, Spot]]:
        for pockets in by_the_zeros.get(kind, "").split():
            yield spot(kind, pockets.split("-"), "five" if kind == "five" else "")

    yield from zeros("straight")
    yield from (spot("straight", [n]) for n in NUMBERS)
    yield from zeros("split")
    yield from (spot("split", (n, n + 1)) for n in NUMBERS if n % 3)
    yield from (spot("split", (n, n + 3)) for n in NUMBERS[:-3])
    yield from zeros("street")
    yield from (spot("street", range(n, n + 3)) for n in NUMBERS[::3])
    yield from zeros("corner")
    yield from (spot("corner", (n, n + 1, n + 3, n + 4)) for n in NUMBERS[:-3] if n % 3)
    yield from zeros("five")
    yield from (spot("line", range(n, n + 6), f"line {n}") for n in NUMBERS[:-3:3])
    yield from (spot("column", NUMBERS[n - 1 :: 3], f"column {n}") for n in (1, 2, 3))
    yield from (spot("dozen", NUMBERS[12 * n - 12 : 12 * n], f"dozen {n}") for n in (1, 2, 3))
    yield from (spot(kind, numbers, kind) for kind, numbers in EVEN_CHANCES.items())


@dataclass(frozen=True, eq=False)
class Wheel:
    pockets: tuple[str, ...]
    """Clockwise."""
    spots: dict[str, Spot]
    """Every place for chips on its layout, by the name that is typed for it."""

    @property
    def zeros(self) -> tuple[str, ...]:
        return tuple(zero for zero in ZEROS if zero in self.pockets)

    def read_pocket(self, typed: str) -> str:
        if typed not in self.pockets:
            raise ValueError(f"{typed} is not a pocket: {', '.join(self.zeros)} or 1 to 36")
        return typed


_TWO_ZEROS = {
    "straight": "0 00",
    "split": "0-00 0-1 0-2 00-2 00-3",
    "street": "0-1-2 0-00-2 00-2-3",
    "five": "0-00-1-2-3",
}
_ONE_ZERO = {"straight": "0", "split": "0-1 0-2 0-3", "street": "0-1-2 0-2-3", "corner": "0-1-2-3"}
WHEELS = {
    "american": Wheel(AMERICAN, dict(_spots(_TWO_ZEROS))),
    "european": Wheel(EUROPEAN, dict(_spots(_ONE_ZERO))),
}
SPOTS = WHEELS["american"].spots | WHEELS["european"].spots
"""Of either layout. A name means the same on both."""


class BuyIn(Struct, frozen=True):
    worth: int


class State(BankedState, frozen=True):
    rules: Rules
    worth: dict[int, int]
    """What a chip is worth at each seat that has said."""


class View(BankedView, frozen=True):
    rules: Rules
    worth: dict[int, int]
    """What a chip is worth at every seat."""
    pocket: str | None
    """Where the ball lies."""


class BoughtIn(Event, frozen=True):
    sound = "chip"
    seat: int
    worth: int


class NoMoreBets(Event, frozen=True):
    pass


class Landed(Event, frozen=True):
    sound = "thud"
    pocket: str


class Swept(Event, frozen=True):
    seat: int
    amount: int


class Won(Event, frozen=True):
    seat: int
    chips: Chips
    won: int


class Halved(Event, frozen=True):
    seat: int
    chips: Chips


def colour(pocket: str) -> str:
    return "green" if pocket in ZEROS else "red" if int(pocket) in RED else "black"


def returns(chips: Chips, pocket: str, rules: Rules) -> int:
    """What comes back for a bet, its own chips included."""
    bet = SPOTS[chips.spot]
    if pocket in bet.pockets:
        return chips.amount * (PAYS[bet.kind] + 1)
    return chips.amount // 2 if rules.partage and pocket in ZEROS and bet.kind in EVEN_CHANCES else 0


class RouletteLayout(Layout, frozen=True):
    rules: Rules
    worth: dict[int, int]

    def spots(self, place: Place) -> Iterable[str]:
        return WHEELS[self.rules.wheel].spots

    def bounds(self, place: Place, spot: str) -> tuple[int, int, int]:
        return self.rules.min_bet * GOLD, self.rules.max_bet * GOLD, self.unit(place)

    def unit(self, place: Place) -> int:
        return self.worth.get(place.seat, GOLD)


def start(rules: Rules, chance: Chance) -> State:
    return State(rules, Felt(), {})


def clear_seat(state: State, seat: int) -> State:
    return replace(state, worth={number: gold for number, gold in state.worth.items() if number != seat})


def fewest_chips(rules: Limits, worth: int) -> int:
    """The chips in a smallest bet."""
    return -(-rules.min_bet * GOLD // worth)


def buy_in(state: State, seat: Seat, action: BuyIn, chance: Chance, out: Out) -> State:
    rules = state.rules
    if state.felt.place(seat.number).bets:
        raise Refusal(_("A chip's worth can change only while you have none on the layout."))
    if fewest_chips(rules, action.worth) * action.worth > rules.max_bet * GOLD:
        low, high = Gold(rules.min_bet * GOLD), Gold(rules.max_bet * GOLD)
        raise Refusal(_("Such chips could make no bet from {low} to {high} gold.", low=low, high=high))
    out.append(BoughtIn(seat.number, action.worth))
    return replace(state, worth=state.worth | {seat.number: action.worth})


def spin(state: State, chance: Chance, out: Out) -> State:
    rules, felt, wheel = state.rules, state.felt, WHEELS[state.rules.wheel]
    pocket = chance.one_of(wheel.pockets, wheel.read_pocket)
    out += (NoMoreBets(), Landed(pocket))
    places = [place for place in felt.places if place.bets]
    for place in places:
        if lost := sum([chips.amount for chips in place.bets if not returns(chips, pocket, rules)]):
            out.append(Swept(place.seat, lost))
    for place in places:
        staked = paid = 0
        for chips in place.bets:
            staked += chips.amount
            if back := returns(chips, pocket, rules):
                paid += back
                won = back - chips.amount
                out.append(Won(place.seat, chips, won) if won > 0 else Halved(place.seat, chips))
        felt = settle(felt, place.seat, staked, paid, pocket, out)
    return State(state.rules, reopen(felt, pocket, out), state.worth)


def view(state: State, seat: Seat | None) -> View:
    felt = state.felt
    number, purse = (seat.number, seat.purse) if seat else (None, 0)
    worth = {place.seat: state.worth.get(place.seat, GOLD) for place in felt.places}
    return View(state.rules, felt, number, purse, worth, felt.recent[-1] if felt.recent else None)


def layout(table: State | View) -> RouletteLayout:
    return RouletteLayout(table.rules, table.worth)


def offers(view: View) -> list[Offer]:
    offers = betting_offers(view, layout(view), "spin")
    place = view.felt.at(view.seat)
    if place and not place.bets:
        # Between narrow limits, some chips worth less than the smallest bet could make no bet at all.
        low, high = view.rules.min_bet, view.rules.max_bet
        offers.append(Offer("buyin", 1 if 2 * low <= high else low, high))
    return offers


DEALER = Dealer[State, BuyIn](deal=spin, decide=buy_in, layout=layout, clear_seat=clear_seat)
