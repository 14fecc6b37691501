"""The European wheel, and la partage."""

from itertools import pairwise

import pytest

import gamehall
from gamehall.games.roulette.rules import EUROPEAN, colour
from tests.support.sandbox import Table

ONE_ZERO = {"wheel": "european"}
PARTAGE = {**ONE_ZERO, "partage": True}


def test_the_european_wheel_has_37_pockets_in_its_own_order():
    assert sorted(map(int, EUROPEAN)) == list(range(37))
    assert (EUROPEAN[:4], EUROPEAN[-2:]) == (("0", "32", "15", "19"), ("3", "26"))
    assert all(colour(one) != colour(other) for one, other in pairwise(EUROPEAN))


@pytest.mark.parametrize(("spot", "pays"), [("0-3", 17), ("3-2-0", 11), ("0-1-2-3", 8)])
def test_the_one_zero_touches_all_of_the_first_row(spot, pays):
    assert Table("roulette", "3", rules=ONE_ZERO).do(f"bet {spot} 1", "spin").purse == f"{10000 + pays}.00"
    assert "do not touch" in Table("roulette").refused(f"bet {spot} 1")


def test_the_european_layout_has_no_double_zero():
    table = Table("roulette", "00", rules=ONE_ZERO)
    assert "only 0 and 1 to 36" in table.refused("bet 00 1")
    assert "no five numbers" in table.refused("bet five 1")
    assert "00" not in table.do("look").text.replace(",000", "")
    table.do("bet red 1")
    with pytest.raises(ValueError, match="00 is not a pocket"):
        table.play("spin")


def test_partage_returns_half_of_an_even_chance_on_zero_and_nothing_else():
    table = Table("roulette", "0 2", rules=PARTAGE)
    reply = table.do("bet red 5", "bet dozen 2 10", "spin")
    assert reply.purse == "9987.50" and "Half of your 5 gold on red is returned." in reply.text
    assert table.do("bet red 5", "spin").purse == "9982.50"


def test_partage_needs_the_european_wheel():
    with pytest.raises(gamehall.Refusal, match="only with wheel=european"):
        gamehall.odds("roulette", rules={"partage": True})


def test_edges_follow_the_wheel():
    plain, halved = (gamehall.odds("roulette", rules=rules)["bets"] for rules in (ONE_ZERO, PARTAGE))
    assert "five" not in plain
    assert {round(100 * bet["edge"], 6) for bet in plain.values()} == {2.702703}
    assert [round(100 * halved[bet]["edge"], 6) for bet in ("red", "dozen")] == [1.351351, 2.702703]
