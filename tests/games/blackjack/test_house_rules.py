"""The rules that a house may choose."""

import pytest

import gamehall
from tests.games.blackjack.tables import dealt, two_seats
from tests.support.sandbox import Table

LATE = {"surrender": "late"}


def no_hole_card(stack):
    table = Table("blackjack", stack, rules={"peek": False})
    table.do("bet 10", "deal")
    return table


@pytest.mark.parametrize(
    ("natural", "purse"), [("3:2", "10010.50"), ("6:5", "10008.40"), ("1:1", "10007.00")]
)
def test_a_blackjack_pays_what_the_house_says(natural, purse):
    table = dealt("AS KH", "9D 7C", bet=7, rules={"natural": natural})
    assert table.purse() == purse
    assert f"Blackjack pays {natural.replace(':', ' to ')}" in table.do("look").text


def test_surrender_gives_up_half_the_bet_and_the_dealer_does_not_draw():
    table = dealt("10S 6H", "10D 2C", bet=5, rules=LATE)
    reply = table.do("surrender")
    assert (reply.purse, reply.view.dealer) == ("9997.50", ("10D", "2C"))
    assert "surrendered" in reply.text


def test_surrender_is_only_for_the_first_two_cards_after_the_check_and_where_it_is_offered():
    assert "does not allow" in dealt("10S 6H", "10D 2C").refused("surrender")
    assert "Insurance comes first" in dealt("10S 6H", "AD KC", rules=LATE).refused("surrender")
    for play in ("hit", "split"):
        table = dealt("4S 4H", "10D 2C", "2S", rules=LATE)
        assert "surrender" not in table.do(play).legal
        assert "first two cards" in table.refused("surrender")


def test_late_surrender_needs_the_peek():
    with pytest.raises(gamehall.Refusal, match="surrender=late cannot go with peek=false"):
        gamehall.Sandbox("blackjack", rules={**LATE, "peek": "false"})


def test_without_the_peek_the_dealer_takes_his_second_card_last_and_wins_doubles_and_splits():
    table = no_hole_card("8S 10D 8H 3C 10S 10H AS")
    assert table.view().dealer == ("10D",)
    assert table.do("split", "double", "stand").purse == "9970.00"


def test_without_the_peek_insurance_and_a_blackjack_wait_for_the_second_card():
    assert no_hole_card("AS 10D KH AD").purse() == "10000.00"
    assert no_hole_card("AS 10D KH 9D").purse() == "10015.00"
    reply = no_hole_card("10S AD 6H 9C KD").do("insure", "hit")
    assert (reply.view.hands[0].outcome, reply.purse) == ("bust", "10000.00")


@pytest.mark.parametrize(
    ("double", "allowed"), [("any", {8, 9, 10, 11, 19}), ("9-11", {9, 10, 11}), ("10-11", {10, 11})]
)
def test_only_the_hard_totals_named_may_double(double, allowed):
    hands = {8: "5S 3H", 9: "5S 4H", 10: "5S 5H", 11: "5S 6H", 19: "AS 8H"}
    legal = {
        total: dealt(mine, "6D 7C", rules={"double": double}).do("look").legal
        for total, mine in hands.items()
    }
    assert {total for total in hands if "double" in legal[total]} == allowed


def test_a_split_hand_may_not_double_without_das():
    table = dealt("8S 8H", "6D 7C", "3S", rules={"das": False})
    table.do("split")
    assert "after a split" in table.refused("double")


def test_a_seat_splits_into_no_more_hands_than_the_house_allows():
    table = dealt("8S 8H", "6D 7C", "8D", rules={"hands": 2})
    table.do("split")
    assert "more than 2 hands" in table.refused("split")


def test_aces_that_may_split_again_still_get_one_card_each():
    table = dealt("AS AH", "10D 9C", "AD 9S AC 5S", rules={"resplit_aces": True, "hands": 3})
    assert set(table.do("split").legal) == {"stand", "split"}
    assert "one card each" in table.refused("hit")
    assert [hand.total for hand in table.do("split").view.hands] == [20, 12, 16]
    assert table.purse() == "9990.00"


@pytest.mark.parametrize("hole", ["KC", "7C"])
def test_even_money_wins_the_bet_whatever_the_dealer_holds(hole):
    table = dealt("AS KH", f"AD {hole}")
    assert "even money" in table.do("look").legal
    assert table.do("even money").purse == "10010.00"


def test_even_money_is_only_for_a_blackjack():
    assert "for a blackjack" in dealt("10S KH", "AD 7C").refused("even money")


def test_a_seat_has_seen_the_open_cards_and_its_own_until_the_showdown_shows_the_rest():
    table = two_seats("2S 3S", "KH QH", "9D 8C")
    assert table.view(1).seen == (0, 1, 1, 0, 0, 0, 0, 0, 1, 0)
    table.do("stand", "2: stand")
    assert table.view(1).seen == table.view(2).seen == (0, 1, 1, 0, 0, 0, 0, 1, 1, 2)


@pytest.mark.parametrize("penetration", [0.75, 1])
def test_what_has_been_seen_between_rounds_is_what_the_shoe_lacks(penetration):
    table = Table("blackjack", seed=4, rules={"decks": 1, "penetration": penetration})
    for _round in range(60):
        reply = table.do("bet 1", "deal")
        while reply.view.phase != "betting":
            reply = table.do("decline" if "decline" in reply.legal else "stand")
        assert sum(reply.view.seen) + reply.view.cards_left == 52


@pytest.mark.parametrize(
    ("change", "percent"),
    [
        ({}, 0.553),
        ({"surrender": "none"}, 0.645),
        ({"das": False}, 0.697),
        ({"resplit_aces": True}, 0.483),
        ({"peek": False, "surrender": "none"}, 0.756),
        ({"decks": 1}, -0.030),
    ],
)
def test_edges_are_those_of_hoppes_calculator(change, percent):
    found = gamehall.odds("blackjack", rules={"decks": 8, **LATE, **change})
    assert 100 * found["bets"]["main"]["edge"] == pytest.approx(percent, abs=0.003)


def test_the_chart_surrenders_where_it_may_and_does_not_double_into_a_blackjack():
    chart = gamehall.odds("blackjack", rules={"decks": 8, **LATE})["chart"]
    assert [chart["hard"]["16"]["10"], chart["hard"]["17"]["A"], chart["pair"]["8"]["A"]] == ["R", "Rs", "Rp"]
    chart = gamehall.odds("blackjack", rules={"decks": 8, "peek": False})["chart"]
    assert [chart["hard"]["11"]["10"], chart["pair"]["8"]["10"], chart["pair"]["A"]["A"]] == ["H"] * 3


@pytest.mark.parametrize(
    ("rules", "stack", "lines", "best", "cost"),
    [
        ({"decks": 8, **LATE}, "10S 10D 6H 7C 10C", ["hit"], "surrender", 3.6),
        ({"decks": 8, **LATE}, "10S 10D 6H 7C", ["surrender"], "surrender", 0),
        ({"decks": 8, "peek": False}, "6S 10D 5H 9C 8C", ["double"], "hit", 2.2),
    ],
)
def test_the_analysis_of_a_round_goes_by_the_tables_rules(rules, stack, lines, best, cost):
    table = Table("blackjack", stack, rules=rules)
    found = table.do("bet 100", "deal", *lines, "analyse").analysis
    assert (found["decisions"][0]["best"], found["mistakes"]) == (best, pytest.approx(cost, abs=0.3))
    edge = gamehall.odds("blackjack", rules=rules)["bets"]["main"]["edge"]
    assert found["expected"] == pytest.approx(-100 * edge, abs=0.01)
