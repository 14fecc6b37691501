import pytest

from gamehall.kit.events import Result
from tests.support.sandbox import Table


def craps(dice="", **options):
    return Table("craps", dice, **options)


def test_the_puck_marks_the_point_until_it_is_made():
    table = craps("3 3  5 6  2 4")
    assert table.do("bet pass 10", "roll").view.point == 6
    assert table.do("roll").view.point == 6
    reply = table.do("roll")
    assert (reply.view.point, reply.purse, table.bets()) == (None, "10010.00", {})


def test_dont_pass_gets_its_stake_back_on_a_come_out_twelve():
    table = craps("6 6")
    assert table.do("bet dontpass 10", "roll").purse == "10000.00"
    assert [effect.outcome for effect in table.out if isinstance(effect, Result)] == ["draw"]


def test_a_come_out_seven_takes_the_come_bet_and_returns_its_odds():
    table = craps("2 2  2 3  2 2  3 4")
    table.do("bet any7 1", "roll", "bet come 5", "roll", "bet odds 5 10", "roll")
    assert table.do("roll").purse == "9994.00"
    assert table.bets() == {}


def test_a_place_bet_stays_through_a_come_out_seven():
    table = craps("3 4")
    assert table.do("bet place 6 12", "roll").purse == "9988.00"
    assert table.bets() == {"place 6": 12}


def test_a_new_come_bet_takes_the_place_of_one_that_wins_on_the_same_number():
    table = craps("2 2  4 5  4 5")
    table.do("bet pass 1", "roll", "bet come 10", "roll", "bet odds 9 20", "bet come 7", "roll")
    assert table.bets() == {"pass": 1, "come 9": 7}
    assert table.purse() == "10032.00"


def test_a_seven_out_pays_the_new_come_bet_and_takes_the_old():
    table = craps("2 2  4 5  3 4")
    reply = table.do("bet pass 1", "roll", "bet come 10", "roll", "bet come 7", "roll")
    assert (reply.purse, table.bets()) == ("9996.00", {})


def test_a_payout_is_rounded_down_and_a_fee_up():
    assert craps("2 2  3 3").do("bet place 6 1", "roll", "roll").purse == "10001.16"
    table = craps("3 4")
    assert table.do("bet lay 5 10").purse == "9989.66"
    assert table.do("roll").purse == "10006.32"


@pytest.mark.parametrize("way", ["remove buy 4", "remove buy", "undo", "clear", "leave"])
def test_a_fee_is_paid_with_the_bet_and_returned_with_it(way):
    table = craps()
    assert table.do("bet buy 4 20").purse == "9979.00"
    assert table.do(way).purse == "10000.00"


def test_a_purse_must_cover_the_fee_too():
    table = craps(purse=20)
    assert "21 gold" in table.refused("bet buy 4 20")
    assert table.do("bet buy 4 19").purse == "0.05"


@pytest.mark.parametrize(
    ("dice", "most"), [("1 3", 30), ("1 4", 40), ("1 5", 50), ("2 6", 50), ("3 6", 40), ("4 6", 30)]
)
def test_odds_are_at_most_three_four_or_five_times_the_flat_bet_and_lay_odds_six(dice, most):
    table = craps(dice)
    table.do("bet pass 10", "bet dontpass 10", "roll")
    assert f"{most // 10} times the flat bet" in table.refused(f"bet odds {most + 1}")
    assert "6 times the flat bet" in table.refused("bet layodds 61")
    table.do(f"bet odds {most}", "bet layodds 60")
    assert "times the flat bet" in table.refused("bet odds 1")


def test_the_table_limit_holds_for_odds_too():
    table = craps("3 3", rules={"max_bet": 20})
    table.do("bet pass 10", "roll")
    assert "largest bet here is 20" in table.refused("bet odds 21")


def test_odds_that_name_the_tables_point_go_behind_the_line():
    table = craps("3 3")
    table.do("bet pass 10", "roll", "bet odds 6 25")
    assert table.bets() == {"pass": 10, "odds": 25}


def test_pass_and_come_must_stay_once_they_have_a_point():
    table = craps("2 2  4 5")
    table.do(
        "bet pass 10", "remove pass", "bet pass 10", "roll", "bet come 5", "remove come", "bet come 5", "roll"
    )
    for line in ("remove pass", "remove come 9", "remove come"):
        assert "once it has a point" in table.refused(line)
    table.refused("undo")
    table.do("bet odds 10", "bet odds 9 10", "bet hard 8 1", "clear")
    assert table.bets() == {"pass": 10, "come 9": 5}


def test_a_dont_bet_comes_down_at_any_time_and_takes_its_odds_with_it():
    table = craps("2 2  4 5")
    table.do("bet dontpass 10", "roll", "bet layodds 20", "bet dontcome 5", "roll", "bet layodds 9 30")
    table.do("remove dontpass")
    assert table.bets() == {"dontcome 9": 5, "layodds 9": 30}
    assert table.do("remove dontcome 9").purse == "10000.00"


@pytest.mark.parametrize(("last", "purse"), [("2 2", "10010.00"), ("3 4", "9990.00")])
def test_a_leaver_gets_back_what_may_come_down_and_the_dealer_rolls_out_the_rest(last, purse):
    table = craps(f"2 2  3 3  5 6  {last}")
    reply = table.do("bet pass 10", "roll", "bet odds 30", "bet place 6 12", "leave")
    assert "The dealer rolls 3 and 3" in reply.text
    assert (reply.purse, table.state.felt.places) == (purse, ())


def test_a_leavers_bet_rides_on_the_rolls_of_those_who_stay():
    table = craps("2 2  3 3  1 3", seats=2)
    table.do("bet pass 10", "2: bet pass 10", "roll", "2: roll", "leave", "2: roll")
    assert table.purse(1) == "9990.00"
    table.do("2: roll")
    assert table.purse(1) == table.purse(2) == "10010.00"


def test_the_dice_pass_on_after_a_seven_out_and_at_no_other_time():
    table = craps("3 4  1 1  2 2  2 2  3 3  3 4  3 3  1 6", seats=2)
    shooters = [table.do("bet field 1", "2: bet field 1", "roll", "2: roll").view.shooter for _ in range(8)]
    assert shooters == [1, 1, 1, 1, 1, 2, 2, 1]


def test_a_shooter_who_leaves_hands_on_the_dice():
    table = craps(seats=3)
    assert table.do("leave", "3: look").view.shooter == 2


def test_rebet_repeats_what_may_be_bet_now():
    table = craps("2 2  3 4")
    table.do("bet pass 10", "roll", "bet odds 20", "bet buy 10 20", "bet horn 4", "roll", "rebet")
    assert table.bets() == {"pass": 10, "buy 10": 20, "horn": 4}


@pytest.mark.parametrize(
    ("line", "spot", "gold"),
    [
        ("BET  Don't Pass 5", "dontpass", 5),
        ("bet pass line 1k", "pass", 1000),
        ("bet field 5 gold", "field", 5),
        ("bet any seven 5", "any7", 5),
        ("bet any craps $5", "anycraps", 5),
        ("bet hardway 8 5", "hard 8", 5),
        ("bet place6 120", "place 6", 120),
        ("bet horn 5 each", "horn", 20),
    ],
)
def test_a_bet_may_be_typed_as_it_is_spoken(line, spot, gold):
    table = craps()
    table.do(line)
    assert table.bets() == {spot: gold}


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("bet", "Name the kind of bet"),
        ("bet 10", "Name the kind of bet"),
        ("bet feild 5", 'did you mean "field"'),
        ("bet zebra 5", "choose pass, dontpass"),
        ("bet pass", "Name an amount"),
        ("bet pass 0", "at least 1"),
        ("bet pass -5", "negative"),
        ("bet pass 2.5", "whole gold"),
        ("bet pass 5001", "largest bet"),
        ("bet field 2 100", "takes no number"),
        ("bet place 6", "the number and then the amount"),
        ("bet place 7 5", "4, 5, 6, 8, 9 or 10"),
        ("bet hard 5 5", "4, 6, 8 or 10"),
        ("bet horn 5", "in fours"),
        ("bet come 5", "while a point is on"),
        ("bet come 6 5", "The dice give a come bet its number"),
        ("bet odds 5", "behind a pass or come bet"),
        ("bet layodds 6 5", "behind a don't bet"),
        ("remove field", "no bet there"),
        ("remove place 11", "4, 5, 6, 8, 9 or 10"),
        ("roll", "Place a bet first"),
    ],
)
def test_bad_input_is_refused_with_the_rule_that_forbids_it(line, reason):
    assert reason in craps().refused(line)


def test_line_bets_wait_for_a_come_out_and_odds_for_a_point():
    table = craps("2 2")
    table.do("bet pass 10")
    assert "has its point" in table.refused("bet odds 10")
    table.do("roll")
    assert "before a come-out" in table.refused("bet pass 10")
    assert "before a come-out" in table.refused("bet dontpass 10")
