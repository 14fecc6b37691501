"""Every bet against all 36 rolls, on and off the come-out: by the paytable here, and by crapssim."""

from fractions import Fraction
from itertools import product

import crapssim
import pytest
from crapssim import bet as peer
from crapssim.strategy.tools import NullStrategy

from gamehall.games.craps.game import CRAPS
from gamehall.games.craps.rules import SPOTS
from gamehall.kit.banked.betting import Ready
from gamehall.kit.chance import Chance
from gamehall.kit.events import Pay
from tests.support.sandbox import Table

ROLLS = list(product(range(1, 7), repeat=2))
POINTS = (4, 5, 6, 8, 9, 10)
STAKE = 60
TRUE = {4: "2", 5: "3/2", 6: "6/5", 8: "6/5", 9: "3/2", 10: "2"}
PLACE = {4: "9/5", 5: "7/5", 6: "7/6", 8: "7/6", 9: "7/5", 10: "9/5"}
ONE_ROLL = {
    "field": {2: 2, 3: 1, 4: 1, 9: 1, 10: 1, 11: 1, 12: 3},
    "any7": {7: 4},
    "anycraps": {2: 7, 3: 7, 12: 7},
    "two": {2: 30},
    "three": {3: 15},
    "yo": {11: 15},
    "twelve": {12: 30},
    "horn": {
        2: Fraction(30 - 3, 4),
        3: Fraction(15 - 3, 4),
        11: Fraction(15 - 3, 4),
        12: Fraction(30 - 3, 4),
    },
}
FLAT = {"pass": peer.PassLine, "dontpass": peer.DontPass, "come": peer.Come, "dontcome": peer.DontCome}
SIMPLE = {**FLAT, "field": peer.Field, "any7": peer.Any7, "anycraps": peer.AnyCraps, "horn": peer.Horn}
SIMPLE |= {"two": peer.Two, "three": peer.Three, "yo": peer.Yo, "twelve": peer.Boxcars}
NUMBERED = {"hard": peer.HardWay, "place": peer.Place, "buy": peer.Buy, "lay": peer.Lay}


def gain(spot, point, dice):
    """For each gold staked; None if the bet is not decided."""
    kind, _, number = spot.partition(" ")
    total, n = sum(dice), int(number or 0) or (point if kind not in ("come", "dontcome") else None)
    if kind in ONE_ROLL:
        return ONE_ROLL[kind].get(total, -1)
    if kind in ("pass", "come"):
        return ({n: 1, 7: -1} if n else {7: 1, 11: 1, 2: -1, 3: -1, 12: -1}).get(total)
    if kind in ("dontpass", "dontcome"):
        return ({n: -1, 7: 1} if n else {7: -1, 11: -1, 2: 1, 3: 1, 12: 0}).get(total)
    if kind == "hard":
        return {n: {4: 7, 6: 9, 8: 9, 10: 7}[n] if dice[0] == dice[1] else -1, 7: -1}.get(total)
    if kind in ("lay", "layodds"):
        return {n: -1, 7: 1 / Fraction(TRUE[n])}.get(total)
    if point is None:
        return {n: 0, 7: 0}.get(total) if kind == "odds" else None
    return {n: Fraction((PLACE if kind == "place" else TRUE)[n]), 7: -1}.get(total)


def situations():
    """The bets and totals that lead up to the roll under test."""
    for kind in ("pass", "dontpass"):
        odds = "odds" if kind == "pass" else "layodds"
        yield (kind,)
        for point in POINTS:
            yield from ((kind, point), (kind, point, odds))
    for kind, odds in (("come", "odds"), ("dontcome", "layodds")):
        yield from ((point, kind) for point in POINTS)
        for number in POINTS:
            point = 5 if number == 4 else 4
            for steps in ((point, kind, number), (point, kind, number, f"{odds} {number}")):
                yield from (steps, (*steps, point))
    for spot, (kind, _number) in SPOTS.items():
        if kind in ONE_ROLL or kind in NUMBERED:
            yield from ((spot,), (4, spot), (6, spot), (9, spot))


SITUATIONS = list(situations())


def dice_for(total):
    return total // 2, total - total // 2


def set_up(steps):
    """Seat 2 keeps the dice rolling while seat 1 has no bet."""
    faces = [str(face) for step in steps if isinstance(step, int) for face in dice_for(step)]
    table = Table("craps", faces, seats=2)
    for step in steps:
        if isinstance(step, str):
            table.do(f"bet {step} {STAKE}")
        else:
            table.do(*(["roll"] if table.state.felt.place(1).bets else ["2: bet any7 1", "2: roll"]))
    return table


def roll(table, dice):
    state, out = CRAPS.act(table.state, table.seat(1), Ready(), Chance(0, map(str, dice)))
    return state.felt.place(1).bets, sum(effect.amount for effect in out if isinstance(effect, Pay))


def play_crapssim(steps, dice):
    table = crapssim.Table()
    table.settings["field_payouts"][12] = 3
    table.settings["vig_rounding"] = "none"
    table.settings["come_out_working_policy"] = "real_casino"
    player = table.add_player(10_000, NullStrategy())
    for step in steps:
        if isinstance(step, int):
            table.fixed_run([dice_for(step)])
            continue
        kind, number = SPOTS[step]
        if kind in SIMPLE:
            player.add_bet(SIMPLE[kind](STAKE))
        elif kind in NUMBERED:
            player.add_bet(NUMBERED[kind](number, STAKE))
            player.bets[-1].always_working = kind in ("hard", "lay")  # House rules differ on the come-out.
        else:
            player.add_bet(peer.Odds(type(player.bets[0]), number or table.point.number, STAKE))
    table.fixed_run([dice])
    return player


def test_the_situations_hold_every_spot_on_and_off_the_come_out():
    tables = [set_up(steps) for steps in SITUATIONS]
    seen = {(chips.spot, bool(t.state.point)) for t in tables for chips in t.state.felt.place(1).bets}
    impossible = {(spot, False) for spot in ("come", "dontcome", "odds", "layodds")}
    assert seen == set(product(SPOTS, (True, False))) - impossible


@pytest.mark.parametrize("steps", SITUATIONS, ids=str)
def test_a_bet_is_paid_as_the_paytable_and_crapssim_say(steps):
    table = set_up(steps)
    bets, point = table.state.felt.place(1).bets, table.state.point
    for dice in ROLLS:
        staying, paid = roll(table, dice)
        gains = [gain(chips.spot, point, dice) for chips in bets]
        assert paid == sum(100 * STAKE * (1 + each) for each in gains if each is not None), dice
        assert len(staying) == gains.count(None), dice

        player = play_crapssim(steps, dice)
        # A place bet that wins stays up in crapssim, so what is compared is purse and chips together.
        ours = (table.funds[1].purse + paid + sum(chips.amount for chips in staying)) / 100
        assert ours == pytest.approx(player.bankroll + sum(bet.amount for bet in player.bets)), dice
