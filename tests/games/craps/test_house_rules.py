"""The rules that a house may choose, and the calls that a player may make."""

import pytest

import gamehall
from tests.support.sandbox import Table


def with_a_point(dice="", point="2 2", line="pass", **rules):
    table = Table("craps", f"{point} {dice}", rules=rules)
    table.do(f"bet {line} 10", "roll")
    return table


@pytest.mark.parametrize(
    ("odds", "point", "most", "most_laid"),
    [("3-4-5", "2 2", 30, 60), (1, "2 3", 10, 15), (2, "3 3", 20, 24), ("100", "5 5", 1000, 2000)],
)
def test_odds_go_up_to_the_multiple_and_lay_odds_may_win_as_much(odds, point, most, most_laid):
    for line, kind, limit in (("pass", "odds", most), ("dontpass", "layodds", most_laid)):
        table = with_a_point(point=point, line=line, odds=odds)
        assert "times the flat bet" in table.refused(f"bet {kind} {limit + 1}")
        table.do(f"bet {kind} {limit}")


def test_the_field_may_pay_only_double_on_twelve():
    assert Table("craps", "6 6", rules={"field12": 2}).do("bet field 10", "roll").purse == "10020.00"


@pytest.mark.parametrize(("dice", "purse"), [("5 5", "10029.00"), ("3 4", "9970.00")])
def test_a_fee_on_the_win_is_paid_only_then(dice, purse):
    table = with_a_point(dice, fee="win")
    assert table.do("bet buy 10 20").purse == "9970.00"
    assert table.do("roll").purse == purse


def test_winners_that_stay_up_pay_only_their_winnings_and_their_fee_again():
    table = with_a_point("5 5", winners="up")
    table.do("bet place 10 10", "bet hard 10 1", "bet buy 10 20", "bet field 5")
    assert table.do("roll").purse == f"{10000 - 10 - 32 + 18 + 7 + 40 - 1 + 5}.00"
    assert table.bets() == {"pass": 10, "place 10": 10, "hard 10": 1, "buy 10": 20}
    assert table.do("clear").purse == f"{10000 - 10 + 18 + 7 + 40 - 1 + 5}.00"


def test_inside_and_across_place_that_much_on_each_number_or_on_none():
    table = Table("craps", purse=50)
    table.do("bet inside 6")
    assert "That takes 30 gold" in table.refused("bet across 5")
    table.do("bet across all")
    assert table.bets() == {f"place {n}": 10 for n in (5, 6, 8, 9)} | {"place 4": 4, "place 10": 4}


def test_press_doubles_a_place_bet():
    table = Table("craps")
    assert "no bet on place 6" in table.refused("press 6")
    assert "press 6" in table.do("bet place 6 12").legal
    table.do("press 6")
    assert table.bets() == {"place 6": 24}
    assert "goes on 4, 5, 6, 8, 9 or 10" in table.refused("press 7")


def test_working_bets_are_decided_on_the_come_out_for_the_seat_that_called_them_on():
    table = Table("craps", "3 3 3 3 4 4", seats=2)
    table.do("working on", "bet place 6 6", "2: bet place 6 6", "roll", "2: roll")
    assert (table.purse(1), table.purse(2)) == ("10007.00", "9994.00")
    table.do("2: roll", "working off", "bet place 8 6", "roll")
    assert table.bets() == {"place 8": 6}


@pytest.mark.parametrize(
    ("rules", "bet", "percent"),
    [({"field12": 2}, "field", 5.555556), ({"fee": "win"}, "buy 4", 1.666667), ({}, "yo", 11.111111)],
)
def test_edges_follow_the_rules(rules, bet, percent):
    assert 100 * gamehall.odds("craps", rules=rules)["bets"][bet]["edge"] == pytest.approx(percent, abs=1e-6)


def test_a_bet_that_stays_up_counts_in_the_simulator_each_time_it_is_decided():
    def lay_the_four(view):
        return "roll" if view.felt.place(1).bets else "bet lay 4 40"

    down, up = (
        gamehall.simulate("craps", rounds=500, seed=1, strategy=lay_the_four, rules={"winners": winners})
        for winners in ("down", "up")
    )
    assert (up.edge, up.curve) == (down.edge, down.curve)
