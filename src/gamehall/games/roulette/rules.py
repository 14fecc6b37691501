"""American roulette: 38 pockets, and chips whose worth each seat sets for itself."""

from collections.abc import Iterable, Iterator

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
WHEEL = (
    "0", "28", "9", "26", "30", "11", "7", "20", "32", "17", "5", "22", "34",
    "15", "3", "24", "36", "13", "1", "00", "27", "10", "25", "29", "12", "8",
    "19", "31", "18", "6", "21", "33", "16", "4", "23", "35", "14", "2",
)  # fmt: skip
"""The pockets, clockwise."""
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


class Spot(Struct, frozen=True):
    kind: str
    pockets: tuple[str, ...]


def _spots() -> Iterator[tuple[str, Spot]]:
    """The layout is twelve rows of three, 1 2 3 first, under 0 (over 1 and 2) and 00 (over 2 and 3)."""

    def spot(kind: str, pockets: Iterable[int | str], name: str = "") -> tuple[str, Spot]:
        covered = tuple(map(str, pockets))
        return name or "-".join(covered), Spot(kind, covered)

    yield from (spot("straight", [pocket]) for pocket in (*ZEROS, *NUMBERS))
    yield from (spot("split", pair.split("-")) for pair in ("0-00", "0-1", "0-2", "00-2", "00-3"))
    yield from (spot("split", (n, n + 1)) for n in NUMBERS if n % 3)
    yield from (spot("split", (n, n + 3)) for n in NUMBERS[:-3])
    yield from (spot("street", three.split("-")) for three in ("0-1-2", "0-00-2", "00-2-3"))
    yield from (spot("street", range(n, n + 3)) for n in NUMBERS[::3])
    yield from (spot("corner", (n, n + 1, n + 3, n + 4)) for n in NUMBERS[:-3] if n % 3)
    yield spot("five", (*ZEROS, 1, 2, 3), "five")
    yield from (spot("line", range(n, n + 6), f"line {n}") for n in NUMBERS[:-3:3])
    yield from (spot("column", NUMBERS[n - 1 :: 3], f"column {n}") for n in (1, 2, 3))
    yield from (spot("dozen", NUMBERS[12 * n - 12 : 12 * n], f"dozen {n}") for n in (1, 2, 3))
    yield from (spot(kind, numbers, kind) for kind, numbers in EVEN_CHANCES.items())


SPOTS = dict(_spots())
"""Every place for chips, by the name that is typed for it."""


class BuyIn(Struct, frozen=True):
    worth: int


class State(BankedState, frozen=True):
    worth: dict[int, int]
    """What a chip is worth at each seat that has said."""


class View(BankedView, frozen=True):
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


def read_pocket(typed: str) -> str:
    if typed not in WHEEL:
        raise ValueError(f"{typed} is not a pocket: 0, 00 or 1 to 36")
    return typed


def colour(pocket: str) -> str:
    return "green" if pocket in ZEROS else "red" if int(pocket) in RED else "black"


def returns(spot: str, pocket: str) -> int:
    """What comes back for each chip on a spot, that chip included."""
    bet = SPOTS[spot]
    return PAYS[bet.kind] + 1 if pocket in bet.pockets else 0


class RouletteLayout(Layout, frozen=True):
    worth: dict[int, int]

    def spots(self, place: Place) -> Iterable[str]:
        return SPOTS

    def bounds(self, place: Place, spot: str) -> tuple[int, int, int]:
        return self.rules.min_bet * GOLD, self.rules.max_bet * GOLD, self.unit(place)

    def unit(self, place: Place) -> int:
        return self.worth.get(place.seat, GOLD)


def start(rules: Limits, chance: Chance) -> State:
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
    felt, pocket = state.felt, chance.one_of(WHEEL, read_pocket)
    out += (NoMoreBets(), Landed(pocket))
    places = [place for place in felt.places if place.bets]
    for place in places:
        if lost := sum([chips.amount for chips in place.bets if not returns(chips.spot, pocket)]):
            out.append(Swept(place.seat, lost))
    for place in places:
        staked = paid = 0
        for chips in place.bets:
            staked += chips.amount
            if back := chips.amount * returns(chips.spot, pocket):
                paid += back
                out.append(Won(place.seat, chips, back - chips.amount))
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


DEALER = Dealer[State](deal=spin, decide=buy_in, layout=layout, clear_seat=clear_seat)
