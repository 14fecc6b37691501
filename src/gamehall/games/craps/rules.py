"""The rule book of craps: every bet of a casino layout, when it may be made, and what the dice do to it."""

from collections.abc import Iterable
from fractions import Fraction
from functools import lru_cache
from typing import Literal

from msgspec import Struct

from gamehall.kit.banked.betting import Layout
from gamehall.kit.banked.felt import (
    Limits,
    Place,
)
from gamehall.kit.text import Messages, Refusal
from gamehall.kit.words.money import GOLD, Gold
from gamehall.kit.words.phrases import Number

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
HORN = {2: (30, 1), 3: (15, 1), 11: (15, 1), 12: (30, 1)}
HORN_NUMBERS = {"two": 2, "three": 3, "yo": 11, "twelve": 12}
ONE_ROLL: dict[str, dict[int, Ratio]] = {
    "field": {2: (2, 1), 3: EVENS, 4: EVENS, 9: EVENS, 10: EVENS, 11: EVENS, 12: (3, 1)},
    "any7": {7: (4, 1)},
    "anycraps": dict.fromkeys(CRAPS, (7, 1)),
    "horn": HORN,
    **{kind: {total: HORN[total]} for kind, total in HORN_NUMBERS.items()},
}
"""At the usual table. `one_roll_pays` knows the others."""
ON_A_NUMBER: dict[str, dict[int, Ratio]] = {
    "hard": {4: (7, 1), 6: (9, 1), 8: (9, 1), 10: (7, 1)},
    "place": {4: (9, 5), 5: (7, 5), 6: (7, 6), 8: (7, 6), 9: (7, 5), 10: (9, 5)},
    "buy": TRUE_ODDS,
    "lay": LAID_ODDS,
    "odds": TRUE_ODDS,
    "layodds": LAID_ODDS,
}
HORN_PARTS = len(HORN)
FEE_PERCENT = 5
THREE_FOUR_FIVE = {4: 3, 5: 4, 6: 5, 8: 5, 9: 4, 10: 3}

ODDS = ("odds", "layodds")
OFF_ON_THE_COME_OUT = ("place", "buy", "odds")
MAY_STAY_UP = ("place", "buy", "lay", "hard")
LINE = ("pass", "dontpass")
COME = ("come", "dontcome")
AGAINST_THE_DICE = ("dontpass", "dontcome", "lay", "layodds")
KINDS = (*LINE, *COME, *ONE_ROLL, *ON_A_NUMBER)

SPOTS: dict[str, tuple[str, int | None]] = {
    **{kind: (kind, None) for kind in (*LINE, *COME, *ONE_ROLL, *ODDS)},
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

PLACE_GROUPS = {
    "inside": tuple(f"place {number}" for number in (5, 6, 8, 9)),
    "across": tuple(f"place {number}" for number in POINTS),
}

Outcome = Literal["win", "lose", "push", "travel"]


class Rules(Limits, frozen=True, kw_only=True, cache_hash=True):
    odds: Literal["3-4-5", 1, 2, 5, 10, 20, 100] = "3-4-5"
    """The most odds, as a multiple of the flat bet. Lay odds may win as much."""
    field12: Literal[3, 2] = 3
    fee: Literal["upfront", "win"] = "upfront"
    """When buy and lay pay it."""
    winners: Literal["down", "up"] = "down"
    """Whether a winning place, buy, lay or hard bet stays on the table."""


class Ruling(Struct, frozen=True):
    """What a roll does to a bet. A come bet travels to the number that becomes its point."""

    outcome: Outcome
    pays: Ratio = (0, 1)


LOSE, PUSH, TRAVEL = Ruling("lose"), Ruling("push"), Ruling("travel")


def one_roll_pays(kind: str, rules: Rules) -> dict[int, Ratio]:
    return ONE_ROLL[kind] | {12: (rules.field12, 1)} if kind == "field" else ONE_ROLL[kind]


@lru_cache(maxsize=256)
def most_odds(kind: str, number: int, rules: Rules) -> Fraction:
    """As a multiple of the flat bet."""
    times = THREE_FOUR_FIVE[number] if rules.odds == "3-4-5" else rules.odds
    return Fraction(times) if kind == "odds" else times * Fraction(*TRUE_ODDS[number])


def ruling(spot: str, point: int | None, dice: Dice, rules: Rules, working: bool = False) -> Ruling | None:
    """What these dice do to a bet, or None if it stays as it is."""
    kind, number = SPOTS[spot]
    total = sum(dice)
    if kind in ONE_ROLL:
        return _one_roll(kind, total, rules)
    if number is None and kind not in COME:
        number = point
    if number is None:
        return None if kind in ODDS else _first_roll(kind, total)
    if total not in (number, 7):
        return None
    if point is None and kind in OFF_ON_THE_COME_OUT and not working:
        return PUSH if kind == "odds" else None
    if kind == "hard":
        wins = total == number and dice[0] == dice[1]
    else:
        wins = total == (7 if kind in AGAINST_THE_DICE else number)
    return Ruling("win", ON_A_NUMBER[kind][number] if kind in ON_A_NUMBER else EVENS) if wins else LOSE


def _one_roll(kind: str, total: int, rules: Rules) -> Ruling:
    if total not in ONE_ROLL[kind]:
        return LOSE
    win, stake = one_roll_pays(kind, rules)[total]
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


@lru_cache(maxsize=4096)
def rulings(point: int | None, dice: Dice, rules: Rules, working: bool) -> dict[str, Ruling]:
    """Every spot that these dice touch."""
    return {spot: ruled for spot in SPOTS if (ruled := ruling(spot, point, dice, rules, working))}


def next_point(point: int | None, total: int) -> int | None:
    if point is None:
        return total if total in POINTS else None
    return None if total in (point, 7) else point


def fee_basis(spot: str) -> Ratio | None:
    """The part of a bet that the fee is taken on: all of a buy, and the possible win of a lay."""
    kind, number = SPOTS[spot]
    return EVENS if kind == "buy" else LAID_ODDS[number] if kind == "lay" and number else None


FEES = {spot: basis for spot in SPOTS if (basis := fee_basis(spot))}


def fee_on(spot: str, amount: int) -> int:
    """Rounded up to the hundredth."""
    if spot not in FEES:
        return 0
    part, whole = FEES[spot]
    return -(-amount * part * FEE_PERCENT // (whole * 100))


class CrapsLayout(Layout, frozen=True):
    rules: Rules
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
        if kind in ODDS:
            times = self._odds_multiple(place, spot)
            high = min(high, place.on(FLAT_BET[spot]) * times.numerator // (times.denominator * GOLD) * GOLD)
        return low, high, HORN_PARTS * GOLD if kind == "horn" else GOLD

    def check(self, place: Place, spot: str, total: int) -> None:
        low, high, step = self.bounds(place, spot)
        if spot == "horn" and total % step:
            raise Refusal(_("A horn bet goes in fours, a quarter on each of its numbers."))
        if total > high and high < self.rules.max_bet * GOLD:
            multiple, most = self._odds_multiple(place, spot), Gold(high)
            times = Number(float(multiple), 0 if multiple.denominator == 1 else 1)
            raise Refusal(
                _("These odds are at most {n} times the flat bet: {most} gold.", n=times, most=most)
            )
        if not low <= total <= high or total % step:
            Layout.check(self, place, spot, total)

    def fee(self, spot: str, amount: int) -> int:
        return fee_on(spot, amount) if spot in FEES and self.rules.fee == "upfront" else 0

    def comes_down(self, place: Place, spot: str) -> tuple[str, ...]:
        kind, number = SPOTS[spot]
        if (kind == "pass" and self.point) or (kind == "come" and number):
            raise Refusal(_("A pass or come bet cannot be removed once it has a point."))
        return (spot, ODDS_BEHIND[spot]) if spot in ODDS_BEHIND else (spot,)

    def _odds_multiple(self, place: Place, spot: str) -> Fraction:
        kind, number = SPOTS[spot]
        number = number or self.point
        if number and place.on(FLAT_BET[spot]):
            return most_odds(kind, number, self.rules)
        if kind == "odds":
            raise Refusal(_("Odds go behind a pass or come bet that has its point, and you have none there."))
        raise Refusal(_("Lay odds go behind a don't bet that has its point, and you have none there."))
