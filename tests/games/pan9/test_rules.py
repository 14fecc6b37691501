import msgspec
import pytest

from gamehall.kit.cards import DECK
from gamehall.kit.text import Refusal, Voice
from tests.support.sandbox import Table


def card(value):
    return {0: "K", 1: "A"}.get(value, str(value)) + "S"


def dealt(mine, dealers, *more, bet=10, **options):
    """One seat and the dealer with these totals, and the values of the cards to come."""
    table = Table("pan9", [card(mine), card(dealers), "QH", "QD", "JH", "JD", *map(card, more)], **options)
    table.do(f"bet {bet}", "deal")
    return table


def two_seats():
    """Seat 1 holds 2, seat 2 holds 3 and the dealer 7; a 6 and a 4 come next."""
    table = Table("pan9", "2S 3S 7S KH KD KC QH QD QC 6H 4H", seats=2)
    table.do("bet 10", "2: bet 20", "deal", "2: deal")
    return table


def test_three_cards_go_round_one_at_a_time_and_the_dealers_lie_face_down():
    table = two_seats()
    assert [hand.cards for hand in table.view().hands] == [("2S", "KH", "QH"), ("3S", "KD", "QD")]
    for viewer in (0, 1, 2):
        seen = msgspec.json.encode(table.do(f"{viewer}: look")).decode()
        assert not any(hidden in seen for hidden in ("7S", "KC", "QC"))
    assert table.do("stand", "2: stand").view.dealer == ("7S", "KC", "QC")


@pytest.mark.parametrize("total", range(10))
def test_a_seat_may_draw_one_card_on_any_total_for_there_are_no_naturals(total):
    table = dealt(total, 9, 3)
    assert table.do("look").legal == ["draw", "stand"]
    assert f"You draw 3S, for {(total + 3) % 10}." in table.do("draw").text


@pytest.mark.parametrize("total", range(10))
def test_the_dealer_draws_one_card_on_0_to_5_whatever_the_seat_holds(total):
    for mine in (0, 9):
        assert len(dealt(mine, total, 0).do("stand").view.dealer) == (4 if total <= 5 else 3)


@pytest.mark.parametrize("mine", range(10))
def test_nearer_to_nine_wins_even_money_and_a_tie_pushes(mine):
    for dealers in range(10):
        purse = "10010.00" if mine > dealers else "10000.00" if mine == dealers else "9990.00"
        assert dealt(mine, dealers, 0).do("stand").purse == purse


@pytest.mark.parametrize(
    ("commission", "bet", "purse"),
    [("5", 10, "10009.50"), ("2.5", 1, "10000.97"), ("0.1", 10, "10009.99"), ("100", 10, "10000.00")],
)
def test_the_commission_comes_off_a_win_which_is_rounded_down(commission, bet, purse):
    table = dealt(9, 6, bet=bet, rules={"commission": commission})
    assert f"less {commission}%" in table.do("look").text
    reply = table.do("stand")
    assert reply.purse == purse
    assert "as commission" in reply.text


@pytest.mark.parametrize(("mine", "purse"), [(6, "10000.00"), (5, "9990.00")])
def test_no_commission_is_taken_from_a_push_or_a_loss(mine, purse):
    assert dealt(mine, 6, rules={"commission": 5}).do("stand").purse == purse


def test_the_short_pack_has_no_7_8_9_or_10_even_after_a_shuffle():
    table = Table("pan9", rules={"pack": 36, "decks": 2, "penetration": 0})
    assert "shuffles the shoe" in table.do("bet 1", "deal", "draw").text
    assert len(table.state.shoe.cards) == 72
    assert {DECK[place][:-1] for place in table.state.shoe.cards} == set("A23456JQK")


def test_a_full_table_plays_on_through_a_single_short_pack():
    table, told = Table("pan9", seats=7, rules={"pack": 36, "decks": 1, "penetration": 1}), ""
    for line in ("bet 1", "deal", "draw") * 3:
        told += table.do(*(f"{seat}: {line}" for seat in range(1, 8))).text
    on_table = [card for hand in table.view().hands for card in hand.cards] + list(table.view().dealer)
    assert "has run out" in told
    assert len(set(on_table)) == len(on_table) >= 31


@pytest.mark.parametrize(
    "rule",
    [{"pack": "40"}, {"commission": "-1"}, {"commission": "101"}, {"commission": "nan"}, {"decks": "9"}],
)
def test_a_rule_out_of_range_is_refused(rule):
    with pytest.raises(Refusal, match="must be"):
        Table("pan9", rules=rule)


def test_the_dealer_waits_for_every_seat_and_each_chooses_once():
    table = two_seats()
    assert table.do("draw").view.dealer == (None, None, None)
    assert "only one card" in table.refused("draw")
    assert "Waiting for Seat2." in table.do("turn").text
    table.do("2: draw")
    assert (table.purse(1), table.purse(2)) == ("10010.00", "10000.00")


def test_a_seat_that_has_stood_cannot_change_its_mind():
    table = two_seats()
    table.do("2: stand")
    assert "stood already" in table.refused("2: draw")


def test_a_play_without_a_hand_and_a_bet_after_the_deal_are_refused():
    table = Table("pan9", seats=2)
    assert "bet, then deal" in table.refused("draw")
    table.do("bet 10", "deal")
    assert "no hand in this round" in table.refused("2: stand")
    assert "No more bets" in table.refused("bet 5")
    assert "takes nothing after it" in table.refused("draw 2")


@pytest.mark.parametrize("line", ["wait", "2: leave"])
def test_a_seat_that_runs_out_of_time_or_leaves_stands(line):
    table = two_seats()
    assert "Seat2 stands on 3." in table.do("draw", line).text.replace("You stand", "Seat2 stands")
    assert table.purse(2) == "9980.00"


def test_a_winning_hand_is_paid_to_a_player_who_stands_up():
    assert dealt(9, 6).do("leave").purse == "10010.00"


def test_a_newcomer_is_not_shown_the_last_hand_at_that_seat():
    table = dealt(9, 6)
    table.do("leave")
    state, _out = table.game.join(table.state, table.seat(1), table.chance)
    assert table.game.view(state, table.seat(1)).hands == ()


def test_a_screen_reader_hears_the_whole_hand():
    table = dealt(4, 2, 5, 6, voice=Voice(spoken=True))
    assert "You hold 4 of spades, queen of hearts and jack of hearts, for 4." in table.do("hand").text
    assert table.do("draw").text.splitlines()[:5] == [
        "You draw 5 of spades, for 9.",
        "The dealer shows 2 of spades, queen of diamonds and jack of diamonds, for 2.",
        "The dealer draws 6 of spades, for 8.",
        "Your 9 beats the dealer's 8.",
        "You win 10 gold.",
    ]


def test_brief_leaves_out_the_other_seats():
    table = two_seats()
    table.voice = Voice(brief=True)
    assert "Seat2" not in table.do("2: draw", "stand").text
