"""The betting round, played at roulette, which adds nothing to it but spots."""

import pytest

from gamehall.kit.text import Refusal
from tests.support.sandbox import Table


def roulette(pockets="", **options):
    return Table("roulette", pockets, **options)


def test_a_stake_leaves_the_purse_when_it_is_placed():
    assert roulette().do("bet red 10").purse == "9990.00"


def test_a_bet_on_a_spot_that_holds_chips_adds_to_them():
    table = roulette()
    assert "which makes 15" in table.do("bet red 10", "bet odd 1", "bet red 5").text
    assert list(table.bets().items()) == [("red", 15), ("odd", 1)]


def test_the_limits_hold_for_each_bet_and_not_for_their_sum():
    table = roulette(rules={"min_bet": 5, "max_bet": 20})
    assert "smallest bet here is 5" in table.refused("bet red 4")
    table.do("bet red 19", "bet red 1", "bet black 20")
    assert "largest bet here is 20" in table.refused("bet red 1")


def test_bets_run_from_1_to_5000_unless_the_rules_say_otherwise():
    table = roulette()
    table.do("bet red 1", "bet black 5000")
    table.refused("bet odd 5001")
    with pytest.raises(Refusal, match="min_bet cannot be above max_bet"):
        roulette(rules={"min_bet": 6, "max_bet": 5})


def test_a_bet_that_the_purse_cannot_cover_is_refused_whole():
    table = roulette("0", purse=30)
    assert "your purse holds 30" in table.refused("bet red 31")
    table.do("bet red 10", "bet odd 10", "spin")
    assert "takes 20 gold" in table.refused("rebet")


def test_remove_takes_one_spot_undo_the_last_bet_and_clear_all():
    table = roulette()
    table.do("bet red 10", "bet odd 3", "bet 17 1", "bet red 5", "bet 17 1", "remove 17")
    assert table.bets() == {"red": 15, "odd": 3}
    table.do("undo")
    assert table.bets() == {"red": 10, "odd": 3}
    assert table.do("clear").purse == "10000.00"
    table.refused("undo")
    table.refused("clear")


def test_undo_does_not_reach_back_past_a_round():
    table = Table("craps", "2 2")
    table.do("bet place 6 6", "roll")
    assert "since the last round" in table.refused("undo")


def test_rebet_brings_each_spot_back_to_what_it_held_in_the_last_round():
    table = roulette()
    table.refused("rebet")
    table.do("bet red 10", "bet 17 2", "spin", "bet red 4", "rebet")
    assert table.bets() == {"red": 10, "17": 2}
    assert "on the table already" in table.refused("rebet")


def test_a_win_or_a_push_returns_the_stake_to_the_purse():
    for table, line, purse in (
        (roulette("1"), "bet red 10", "10010.00"),
        (Table("craps", "6 6"), "bet dontpass 10", "10000.00"),
    ):
        assert table.do(line, "spin" if "red" in line else "roll").purse == purse
        assert table.bets() == {}


def test_anyone_may_ask_for_the_bets_the_gains_and_the_recent_results():
    table = roulette("1 2", seats=2)
    table.do("bet red 10", "spin", "2: bet red 3", "2: spin", "bet 5 1", "2: bet low 2")
    assert table.do("0: bets").text == "Seat1 has bet 1 gold on 5.\nSeat2 has bet 2 gold on low."
    assert table.do("0: score").text == "Since sitting down: Seat1 +10, Seat2 -3."
    assert table.do("0: recent").text == "Recent results, newest last: 1 red, 2 black."
    assert [place.gain for place in table.state.felt.places] == [0, -300]


def test_what_is_remembered_for_undo_and_of_past_results_is_bounded():
    table = roulette()
    table.do(*["bet red 1", "spin"] * 14, *["bet red 1"] * 60)
    assert (len(table.state.felt.recent), len(table.state.felt.place(1).placed)) == (12, 50)
