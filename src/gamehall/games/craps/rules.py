"""Craps: two dice, a point, and every bet of a casino layout."""

from collections.abc import Iterable
from functools import cache
from typing import Literal

from msgspec import Struct

from gamehall.kit.banked.betting import Layout, betting_offers
from gamehall.kit.banked.dealer import Dealer
from gamehall.kit.banked.felt import BankedState, BankedView, Chips, Felt, Limits, Place, reopen, settle
from gamehall.kit.chance import Chance
from gamehall.kit.events import Event, Out
from gamehall.kit.game import Offer, Seat
from gamehall.kit.text import Messages, Refusal
from gamehall.kit.words.money import GOLD, Gold

_ = Messages(__package__)

Dice = tuple[int, int]
Ratio = tuple[int, int]
"""What is won, to what is staked."""

SEATS = 12
POINTS = (4, 5, 6, 8, 9, 10)
NATURALS = (7, 11)
CRAPS = (2, 3, 12)
BARRED = 12
"""The craps that only returns a bet against the dice."""

EVENS = (1, 1)
TRUE_ODDS = {4: (2, 1), 5: (3, 2), 6: (6, 5), 8: (6, 5), 9: (3, 2), 10: (2, 1)}
LAID_ODDS = {number: (stake, win) for number, (win, stake) in TRUE_ODDS.items()}
ONE_ROLL: dict[str, dict[int, Ratio]] = {
    "field": {2: (2, 1), 3: EVENS, 4: EVENS, 9: EVENS, 10: EVENS, 11: EVENS, 12: (3, 1)},
    "any7": {7: (4, 1)},
    "anycraps": dict.fromkeys(CRAPS, (7, 1)),
    "horn": {2: (30, 1), 3: (15, 1), 11: (15, 1), 12: (30, 1)},
}
ON_A_NUMBER: dict[str, dict[int, Ratio]] = {
    "hard": {4: (7, 1), 6: (9, 1), 8: (9, 1), 10: (7, 1)},
    "place": {4: (9, 5), 5: (7, 5), 6: (7, 6), 8: (7, 6), 9: (7, 5), 10: (9, 5)},
    "buy": TRUE_ODDS,
    "lay": LAID_ODDS,
    "odds": TRUE_ODDS,
    "layodds": LAID_ODDS,
}
HORN_PARTS = len(ONE_ROLL["horn"])
FEE_PERCENT = 5
MOST_ODDS = {"odds": {4: 3, 5: 4, 6: 5, 8: 5, 9: 4, 10: 3}, "layodds": dict.fromkeys(POINTS, 6)}
"""As multiples of the flat bet."""

LINE = ("pass", "dontpass")
COME = ("come", "dontcome")
AGAINST_THE_DICE = ("dontpass", "dontcome", "lay", "layodds")
KINDS = (*LINE, *COME, *ONE_ROLL, *ON_A_NUMBER)

SPOTS: dict[str, tuple[str, int | None]] = {
    **{kind: (kind, None) for kind in (*LINE, *COME, *ONE_ROLL, *MOST_ODDS)},
    **{f"{kind} {number}": (kind, number) for kind, pays in ON_A_NUMBER.items() for number in pays},
    **{f"{kind} {number}": (kind, number) for kind in COME for number in POINTS},
}
"""Each place for chips as it is typed, with its kind and number. `come 6` is a come bet with its point."""
FLAT_BET = {
    "odds": "pass",
    "layodds": "dontpass",
    **{f"odds {number}": f"come {number}" for number in POINTS},
    **{f"layodds {number}": f"dontcome {number}" for number in POINTS},
}
"""The bet that each kind of odds stands behind."""
ODDS_BEHIND = {flat: odds for odds, flat in FLAT_BET.items()}

Outcome = Literal["win", "lose", "push", "travel"]


class Ruling(Struct, frozen=True):
    """What a roll does to a bet. A come bet travels to the number that becomes its point."""

    outcome: Outcome
    pays: Ratio = (0, 1)


LOSE, PUSH, TRAVEL = Ruling("lose"), Ruling("push"), Ruling("travel")


class State(BankedState, frozen=True):
    point: int | None = None
    shooter: int = 1
    """The dice are with the first seat from this one on."""
    dice: Dice | None = None


class View(BankedView, frozen=True):
    point: int | None
    shooter: int | None
    dice: Dice | None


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


class Travelled(Event, frozen=True):
    seat: int
    chips: Chips


class DicePassed(Event, frozen=True):
    seat: int


def ruling(spot: str, point: int | None, dice: Dice) -> Ruling | None:
    """What these dice do to a bet, or None if it stays as it is."""
    kind, number = SPOTS[spot]
    total = sum(dice)
    if kind in ONE_ROLL:
        return _one_roll(kind, total)
    if number is None and kind not in COME:
        number = point
    if number is None:
        return None if kind in MOST_ODDS else _first_roll(kind, total)
    if total not in (number, 7):
        return None
    if point is None and kind in ("place", "buy", "odds"):
        return PUSH if kind == "odds" else None
    if kind == "hard":
        wins = total == number and dice[0] == dice[1]
    else:
        wins = total == (7 if kind in AGAINST_THE_DICE else number)
    return Ruling("win", ON_A_NUMBER[kind][number] if kind in ON_A_NUMBER else EVENS) if wins else LOSE


def _one_roll(kind: str, total: int) -> Ruling:
    if total not in ONE_ROLL[kind]:
        return LOSE
    win, stake = ONE_ROLL[kind][total]
    if kind == "horn":  # One part wins, and the others are lost out of its winnings.
        return Ruling("win", (win - (HORN_PARTS - 1) * stake, HORN_PARTS * stake))
    return Ruling("win", (win, stake))


def _first_roll(kind: str, total: int) -> Ruling | None:
    """A line or come bet that has no point yet."""
    if total in POINTS:
        return TRAVEL if kind in COME else None
    if kind in AGAINST_THE_DICE and total == BARRED:
        return PUSH
    return Ruling("win", EVENS) if total in (CRAPS if kind in AGAINST_THE_DICE else NATURALS) else LOSE


@cache
def rulings(point: int | None, dice: Dice) -> dict[str, Ruling]:
    """Every spot that these dice touch."""
    return {spot: ruled for spot in SPOTS if (ruled := ruling(spot, point, dice))}


def next_point(point: int | None, total: int) -> int | None:
    if point is None:
        return total if total in POINTS else None
    return None if total in (point, 7) else point


def fee_basis(spot: str) -> Ratio | None:
    """The part of a bet that the fee is taken on: all of a buy, and the possible win of a lay."""
    kind, number = SPOTS[spot]
    return EVENS if kind == "buy" else LAID_ODDS[number] if kind == "lay" and number else None


FEES = {spot: basis for spot in SPOTS if (basis := fee_basis(spot))}


class CrapsLayout(Layout, frozen=True):
    point: int | None

    def spots(self, place: Place) -> Iterable[str]:
        return SPOTS

    def bounds(self, place: Place, spot: str) -> tuple[int, int, int]:
        kind, number = SPOTS[spot]
        low, high = self.rules.min_bet * GOLD, self.rules.max_bet * GOLD
        if kind in LINE and self.point:
            raise Refusal(_("Pass and don't pass are bet before a come-out roll; now use come or dontcome."))
        if kind in COME and number:
            raise Refusal(_("The dice give a come bet its number, and after that it takes only odds."))
        if kind in COME and not self.point:
            raise Refusal(_("Come and don't come are bet while a point is on; now use pass or dontpass."))
        if kind in MOST_ODDS:
            high = min(high, place.on(FLAT_BET[spot]) * self._odds_multiple(place, spot))
        return low, high, HORN_PARTS * GOLD if kind == "horn" else GOLD

    def check(self, place: Place, spot: str, total: int) -> None:
        low, high, step = self.bounds(place, spot)
        if spot == "horn" and total % step:
            raise Refusal(_("A horn bet goes in fours, a quarter on each of its numbers."))
        if total > high and high < self.rules.max_bet * GOLD:
            times, most = self._odds_multiple(place, spot), Gold(high)
            raise Refusal(
                _("These odds are at most {n} times the flat bet: {most} gold.", n=times, most=most)
            )
        if not low <= total <= high or total % step:
            Layout.check(self, place, spot, total)

    def fee(self, spot: str, amount: int) -> int:
        if spot not in FEES:
            return 0
        part, whole = FEES[spot]
        return -(-amount * part * FEE_PERCENT // (whole * 100))

    def comes_down(self, place: Place, spot: str) -> tuple[str, ...]:
        kind, number = SPOTS[spot]
        if (kind == "pass" and self.point) or (kind == "come" and number):
            raise Refusal(_("A pass or come bet cannot be removed once it has a point."))
        return (spot, ODDS_BEHIND[spot]) if spot in ODDS_BEHIND else (spot,)

    def _odds_multiple(self, place: Place, spot: str) -> int:
        kind, number = SPOTS[spot]
        number = number or self.point
        if number and place.on(FLAT_BET[spot]):
            return MOST_ODDS[kind][number]
        if kind == "odds":
            raise Refusal(_("Odds go behind a pass or come bet that has its point, and you have none there."))
        raise Refusal(_("Lay odds go behind a don't bet that has its point, and you have none there."))


def start(rules: Limits, chance: Chance) -> State:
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
    felt, point, shooter = state.felt, state.point, holder(state.felt, state.shooter)
    dice = chance.die(), chance.die()
    total = dice[0] + dice[1]
    out.append(Rolled(shooter, dice, point))
    touched = rulings(point, dice)
    for place in felt.places:
        for chips in place.bets:
            if chips.spot in touched:
                felt = _pay(felt, place, touched, dice, out)
                break
    felt = reopen(felt, str(total), out)
    if total == 7 and point and shooter and (shooter := holder(felt, shooter + 1)):
        out.append(DicePassed(shooter))
    return State(state.rules, felt, next_point(point, total), shooter or state.shooter, dice)


def _pay(felt: Felt, place: Place, touched: dict[str, Ruling], dice: Dice, out: Out) -> Felt:
    staked = paid = 0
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
            staked += chips.amount + chips.fee
            paid += 0 if ruled is LOSE else chips.amount + won
            decided.append(chips.spot)
            out.append(Decided(place.seat, chips, ruled.outcome, won))
    return settle(felt, place.seat, staked, paid, f"{dice[0]}+{dice[1]} / {', '.join(decided)}", out, staying)


def view(state: State, seat: Seat | None) -> View:
    felt = state.felt
    number, purse = (seat.number, seat.purse) if seat else (None, 0)
    return View(state.rules, felt, number, purse, state.point, holder(felt, state.shooter), state.dice)


def layout(table: State | View) -> CrapsLayout:
    return CrapsLayout(table.rules, table.point)


def offers(view: View) -> list[Offer]:
    return betting_offers(view, layout(view), "roll")


DEALER = Dealer[State](deal=roll, layout=layout)
