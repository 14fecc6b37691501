"""A table of craps: what it holds, and how a roll is called and paid."""

from msgspec import Struct
from msgspec.structs import replace

from gamehall.games.craps.rules import (
    LOSE,
    MAY_STAY_UP,
    PLACE_GROUPS,
    POINTS,
    SPOTS,
    TRAVEL,
    CrapsLayout,
    Dice,
    Outcome,
    Rules,
    Ruling,
    fee_on,
    next_point,
    rulings,
)
from gamehall.kit.banked.betting import Bet, allowed, betting_offers, change_bets
from gamehall.kit.banked.dealer import Dealer
from gamehall.kit.banked.felt import BankedState, BankedView, Chips, Felt, LeftUp, Place, reopen, settle
from gamehall.kit.chance import Chance
from gamehall.kit.events import Event, Out
from gamehall.kit.game import Offer, Seat
from gamehall.kit.words.money import GOLD


class Working(Struct, frozen=True):
    """Whether a seat's bets that are otherwise off work on a come-out roll."""

    on: bool


class State(BankedState, frozen=True):
    rules: Rules
    point: int | None = None
    shooter: int = 1
    """The dice are with the first seat from this one on."""
    dice: Dice | None = None
    working: tuple[int, ...] = ()
    """The seats that have called their bets on for the come-out."""


class View(BankedView, frozen=True):
    rules: Rules
    point: int | None
    shooter: int | None
    dice: Dice | None
    working: tuple[int, ...] = ()


class Rolled(Event, frozen=True):
    """`point` is the one that was on when the dice were thrown. Without a shooter, the dealer threw them."""

    sound = "dice"
    shooter: int | None
    dice: Dice
    point: int | None


class Decided(Event, frozen=True):
    seat: int
    chips: Chips
    outcome: Outcome
    won: int
    fee: int = 0
    """Taken from what it won."""
    comes_down: bool = False
    """It has won, and is of a kind that other tables leave up."""


class Travelled(Event, frozen=True):
    seat: int
    chips: Chips


class DicePassed(Event, frozen=True):
    seat: int


class Called(Event, frozen=True):
    seat: int
    working: bool


def start(rules: Rules, chance: Chance) -> State:
    return State(rules, Felt())


def holder(felt: Felt, shooter: int) -> int | None:
    """Who has the dice: the first seat from `shooter` on, round the table."""
    first = None
    for place in felt.places:
        if not place.gone:
            if place.seat >= shooter:
                return place.seat
            first = first or place.seat
    return first


def roll(state: State, chance: Chance, out: Out) -> State:
    rules, felt, point, shooter = state.rules, state.felt, state.point, holder(state.felt, state.shooter)
    dice = chance.die(), chance.die()
    total = dice[0] + dice[1]
    out.append(Rolled(shooter, dice, point))
    for place in felt.places:
        touched = rulings(point, dice, rules, place.seat in state.working)
        for chips in place.bets:
            if chips.spot in touched:
                felt = _pay(felt, place, touched, dice, rules, out)
                break
    felt = reopen(felt, str(total), out)
    if total == 7 and point and shooter and (shooter := holder(felt, shooter + 1)):
        out.append(DicePassed(shooter))
    return State(rules, felt, next_point(point, total), shooter or state.shooter, dice, state.working)


def _pay(felt: Felt, place: Place, touched: dict[str, Ruling], dice: Dice, rules: Rules, out: Out) -> Felt:
    staked = paid = left_up = 0
    staying: tuple[Chips, ...] = ()
    decided = []
    for chips in place.bets:
        ruled = touched.get(chips.spot)
        if ruled is None:
            staying += (chips,)
        elif ruled is TRAVEL:
            staying += (Chips(f"{chips.spot} {sum(dice)}", chips.amount),)
            out.append(Travelled(place.seat, staying[-1]))
        else:
            won = chips.amount * ruled.pays[0] // ruled.pays[1]
            fee = fee_on(chips.spot, chips.amount) if won and rules.fee == "win" else 0
            staked += chips.amount + chips.fee
            paid += 0 if ruled is LOSE else chips.amount + won - fee
            decided.append(chips.spot)
            may_stay = won > 0 and SPOTS[chips.spot][0] in MAY_STAY_UP
            out.append(
                Decided(place.seat, chips, ruled.outcome, won, fee, may_stay and rules.winners == "down")
            )
            if may_stay and rules.winners == "up":
                # A fee that is paid up front is due again for the next decision, out of the winnings.
                left_up += chips.amount + chips.fee
                staying += (chips,)
                out.append(LeftUp(place.seat, chips))
    detail = f"{dice[0]}+{dice[1]} / {', '.join(decided)}"
    return settle(felt, place.seat, staked, paid, detail, out, staying, left_up)


def call_working(state: State, seat: Seat, action: Working, chance: Chance, out: Out) -> State:
    out.append(Called(seat.number, action.on))
    others = clear_seat(state, seat.number).working
    return replace(state, working=tuple(sorted((*others, seat.number))) if action.on else others)


def clear_seat(state: State, seat: int) -> State:
    return replace(state, working=tuple([other for other in state.working if other != seat]))


def view(state: State, seat: Seat | None) -> View:
    felt, shooter = state.felt, holder(state.felt, state.shooter)
    number, purse = (seat.number, seat.purse) if seat else (None, 0)
    return View(state.rules, felt, number, purse, state.point, shooter, state.dice, state.working)


def layout(table: State | View) -> CrapsLayout:
    return CrapsLayout(table.rules, table.point)


def offers(view: View) -> list[Offer]:
    place = view.felt.at(view.seat)
    if place is None:
        return []
    working = Offer("working off" if view.seat in view.working else "working on")
    return [
        *betting_offers(view, layout(view), "roll"),
        *_groups(view, place),
        *presses(view, place),
        working,
    ]


def _groups(view: View, place: Place) -> list[Offer]:
    found = []
    for name, spots in PLACE_GROUPS.items():
        there = [place.on(spot) // GOLD for spot in spots]
        low = max(view.rules.min_bet - min(there), 1)
        high = min(view.rules.max_bet - max(there), view.purse // GOLD // len(spots))
        if low <= high:
            found.append(Offer(f"bet {name}", low, high))
    return found


def presses(view: View, place: Place) -> list[Offer]:
    doubled = {number: Bet(f"place {number}", place.on(f"place {number}")) for number in POINTS}
    return [
        Offer(f"press {number}")
        for number, bet in doubled.items()
        if bet.amount and allowed(change_bets, layout(view), place, view.purse, bet, [])
    ]


DEALER = Dealer[State, Working](deal=roll, decide=call_working, layout=layout, clear_seat=clear_seat)
