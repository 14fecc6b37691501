import pytest

from gamehall.kit.events import Result
from gamehall.kit.text import Refusal, Voice
from tests.support.sandbox import Table

LOW_TO_HIGH = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]


def dealt(stack, seats=1, **options):
    table = Table("reddog", stack, seats=seats, **options)
    table.do(*(f"{seat}: {line}" for line in ("bet 10", "deal") for seat in range(1, seats + 1)))
    return table


@pytest.mark.parametrize("spread", range(1, 12))
@pytest.mark.parametrize(("paytable", "narrow"), [("classic", [4, 3, 2]), ("vegas", [5, 4, 2])])
def test_each_spread_pays_by_the_paytable_on_the_bet_and_on_the_raise(paytable, narrow, spread):
    pays = narrow[spread - 1] if spread <= 3 else 1
    for play, bet in (("stand", 10), ("raise", 20)):
        table = dealt(f"2S {LOW_TO_HIGH[spread + 1]}H 3D", rules={"paytable": paytable})
        assert table.view().spread == spread
        assert table.do(play).purse == f"{10_000 + bet * pays}.00"


@pytest.mark.parametrize("third", LOW_TO_HIGH)
@pytest.mark.parametrize("two", ["5S 10H", "10H 5S"])
def test_only_a_card_strictly_between_wins(two, third):
    wins = third in ("6", "7", "8", "9")
    assert dealt(f"{two} {third}D").do("raise").purse == ("10020.00" if wins else "9980.00")


def test_aces_are_high():
    assert dealt("AS 2H").view().spread == 11
    assert dealt("AS KH").view().outcome == "consecutive"


def test_consecutive_cards_get_no_third_and_the_bet_rides_into_the_next_deal():
    table = Table("reddog", "7S 8H 2C AD 9S")
    reply = table.do("bet 10", "deal")
    assert "consecutive.\nYour bet of 10 gold rides to the next deal." in reply.text
    assert (reply.purse, reply.view.cards, table.held[1].total) == ("9990.00", ("7S", "8H"), 1000)
    assert not any(isinstance(effect, Result) for effect in table.out)
    assert table.do("deal", "stand").purse == "10010.00"


def test_a_pair_gets_a_third_card_at_once_and_rides_if_it_does_not_match():
    table = dealt("QS QH KD")
    assert (table.purse(), table.view().cards, table.held[1].total) == ("9990.00", ("QS", "QH", "KD"), 1000)
    assert "no spread" in table.refused("raise")


@pytest.mark.parametrize("paytable", ["classic", "vegas"])
def test_three_alike_pay_eleven_to_one(paytable):
    table = dealt("QS QH QD", rules={"paytable": paytable})
    assert (table.purse(), table.held[1].total) == ("10110.00", 0)


@pytest.mark.parametrize(
    ("line", "purse"),
    [("bet 5", "9985.00"), ("remove", "10000.00"), ("clear", "10000.00"), ("leave", "10000.00")],
)
def test_a_riding_bet_may_be_changed_or_taken_back(line, purse):
    assert dealt("7S 8H").do(line).purse == purse


def test_rebet_repeats_the_bet_without_its_raise():
    assert dealt("2S AH 9D").do("raise", "rebet").view.felt.at(1).on("main") == 1000


def test_a_raise_doubles_even_the_largest_bet():
    assert dealt("2S AH 9D", rules={"max_bet": 10}).do("raise").purse == "10020.00"


def test_a_raise_that_the_purse_cannot_cover_is_neither_offered_nor_taken():
    table = dealt("2S AH", purse=19)
    assert table.do("look").legal == ["stand"]
    assert "your purse holds 9" in table.refused("raise")


def test_the_third_card_waits_for_every_seat_and_each_chooses_once():
    table = dealt("2S AH 9D", seats=2)
    assert table.do("2: raise").view.cards == ("2S", "AH")
    assert "made your choice" in table.refused("2: raise")
    assert "Waiting for Seat1." in table.do("2: turn").text
    assert "Seat2 wins 20 gold." in table.do("stand").text
    assert (table.purse(1), table.purse(2)) == ("10010.00", "10020.00")


def test_a_seat_without_a_bet_can_neither_choose_nor_join_the_round():
    table = Table("reddog", "2S AH", seats=2)
    table.do("bet 10", "deal")
    assert "no bet in this round" in table.refused("2: raise")
    assert "No more bets" in table.refused("2: bet 10")


@pytest.mark.parametrize("line", ["bet 5", "remove", "clear", "undo", "deal"])
def test_bets_are_closed_once_the_spread_is_known(line):
    assert "No more bets" in dealt("2S 4H").refused(line)


def test_a_seat_that_runs_out_of_time_does_not_raise():
    table = dealt("2S AH 9D", seats=2)
    assert "Time is up for Seat2." in table.do("raise", "wait").text
    assert table.purse(2) == "10010.00"


def test_no_clock_runs_for_a_player_alone():
    assert dealt("2S AH").do("wait").view.undecided == (1,)


@pytest.mark.parametrize(("third", "purse"), [("9D", "10010.00"), ("AD", "9990.00")])
def test_standing_up_neither_dodges_a_loss_nor_forfeits_a_win(third, purse):
    assert dealt(f"2S AH {third}").do("leave").purse == purse


@pytest.mark.parametrize(
    ("rule", "reason"), [({"paytable": "reno"}, "classic or vegas"), ({"decks": 0}, "1 to 8")]
)
def test_a_rule_that_does_not_exist_is_refused(rule, reason):
    with pytest.raises(Refusal, match=reason):
        Table("reddog", rules=rule)


def test_the_table_shows_the_paytable_in_force_and_its_recent_results():
    table = dealt("7S 8H 4S 4H 9C 2S 6H 9D", rules={"paytable": "vegas"})
    text = table.do("deal", "deal", "stand", "look").text
    assert "A spread of 1 pays 5 to 1." in text
    assert "A spread of 4 to 11 pays 1 to 1." in text
    assert "newest last: consecutive, a pair, spread 3 lost." in text


def test_a_screen_reader_hears_the_cards_the_spread_and_the_choice():
    table = Table("reddog", "QH 9S JD", voice=Voice(spoken=True))
    assert table.do("bet 10", "deal").text.splitlines() == [
        "The cards are queen of hearts and 9 of spades. The dog marks a spread of 2, which pays 3 to 1.",
        "You can: raise or stand.",
    ]
    assert "a spread of 2" in table.do("hand").text
    assert "The third card is jack of diamonds: between.\nYou win 30 gold." in table.do("stand").text
