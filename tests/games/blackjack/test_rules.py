import pytest

from gamehall.games.blackjack.play.events import Dealt
from gamehall.kit.banked.shoe import Shuffled
from gamehall.kit.events import Result
from gamehall.kit.totals import count
from tests.games.blackjack.tables import dealt, two_seats
from tests.support.sandbox import Table


def hands(table, seat=1):
    return [" ".join(card or "??" for card in hand.cards) for hand in table.view(seat).hands]


def legal(table, seat=1):
    return table.play("look", seat).legal


@pytest.mark.parametrize(
    ("cards", "points", "soft"),
    [
        ("2S 9H", 11, False),
        ("JS QH", 20, False),
        ("KS 10H", 20, False),
        ("AS 6H", 17, True),
        ("AS 6H 10D", 17, False),
        ("AS AH", 12, True),
        ("9S 2H AD 7C AS", 20, False),
    ],
)
def test_pips_count_courts_are_ten_and_an_ace_is_eleven_unless_that_busts(cards, points, soft):
    assert count(cards.split()) == (points, soft)


def test_nine_two_ace_seven_ace_is_twenty_at_the_table():
    table = dealt("9S 2H", "10D 9C", "AD 7C AS")
    assert "Your turn, with 20" in table.do("hit", "hit", "hit").text
    assert table.do("stand").purse == "10010.00"


def test_cards_go_one_at_a_time_seats_first_and_the_dealers_first_lies_face_up():
    table = Table("blackjack", "2S 3S 4S 5S 6S 7S", seats=2)
    table.do("2: bet 10", "bet 10", "2: deal", "deal")
    assert (hands(table, 1)[0], hands(table, 2)[1]) == ("2S 5S", "3S 6S")
    assert table.view().dealer == ("4S", None)


def test_a_seat_without_a_bet_gets_no_cards():
    table = Table("blackjack", "2S 3S 4S 5S", seats=2)
    table.do("2: bet 10", "2: deal")
    assert hands(table, 2) == ["2S 4S"]
    assert table.refused("hit") == "It is not your turn."


@pytest.mark.parametrize("word", ["hit", "draw", "twist"])
def test_hit_draw_and_twist_take_a_card(word):
    table = dealt("2S 3S", "9D 9C", "4S")
    table.do(word)
    assert hands(table) == ["2S 3S 4S"]


@pytest.mark.parametrize("word", ["stand", "stay", "stick"])
def test_stand_stay_and_stick_end_the_hand(word):
    assert dealt("10S 9S", "9D 9C").do(word).purse == "10010.00"


@pytest.mark.parametrize("line", ["hit", "stand", "double", "split", "insure", "decline"])
def test_no_play_is_taken_between_rounds(line):
    assert "bet, then deal" in Table("blackjack").refused(line)


def test_no_bet_is_taken_during_a_round():
    assert "No more bets" in dealt("2S 3S", "9D 9C").refused("bet 10")


def test_the_shoe_holds_six_decks_unless_the_rule_says_1_2_4_or_8():
    assert Table("blackjack").view().cards_left == 312
    assert [Table("blackjack", rules={"decks": n}).view().cards_left for n in (1, 2, 4, 8)] == [
        52,
        104,
        208,
        416,
    ]
    with pytest.raises(Exception, match="decks must be 1, 2, 4, 6 or 8"):
        Table("blackjack", rules={"decks": 3})


def test_play_goes_round_the_table():
    table = two_seats("10S 8S", "10H 9H", "9D 9C")
    assert table.refused("2: stand") == "It is not your turn."
    assert legal(table, 2) == []
    assert "Seat2 is to play." in table.do("stand").text
    assert table.refused("hit") == "It is not your turn."
    table.do("2: stand")
    assert (table.purse(1), table.purse(2)) == ("10000.00", "10020.00")


@pytest.mark.parametrize("viewer", [0, 2])
def test_first_two_cards_are_hidden_from_others_and_drawn_cards_lie_face_up(viewer):
    table = two_seats("2S 3S", "10H 9H", "9D 9C", "4S")
    table.do("hit", "stand")
    hand = table.view(viewer).hands[0]
    assert (hand.cards, hand.total, hand.soft) == ((None, None, "4S"), None, False)
    assert "2S" not in table.play("look", viewer).text


@pytest.mark.parametrize(
    ("play", "seen"),
    [("hit", ["8S 8C KS"]), ("double", ["8S 8C KS"]), ("split", ["8S KS", "8C"])],
    ids=["bust", "double", "split"],
)
def test_a_bust_a_double_or_a_split_shows_the_first_two_cards(play, seen):
    table = two_seats("8S 8C", "10H 9H", "9D 9C", "KS")
    table.do(play)
    assert hands(table, 0) == [*seen, "?? ??"]


def test_a_double_that_does_not_bust_is_shown_too():
    table = two_seats("5S 6C", "10H 9H", "9D 9C", "2S")
    table.do("double")
    assert hands(table, 2)[0] == "5S 6C 2S"


def test_settling_shows_every_hand_and_the_dealers():
    table = two_seats("10S 8S", "10H 9H", "9D 9C")
    table.do("stand", "2: stand")
    assert (hands(table, 0), table.view(0).dealer) == (["10S 8S", "10H 9H"], ("9D", "9C"))


def test_a_hand_that_reaches_21_stands_by_itself():
    reply = dealt("5S 6S", "9D 9C", "KS").do("hit")
    assert "You stand on 21." in reply.text
    assert reply.purse == "10010.00"


def test_a_soft_21_stands_by_itself_too():
    assert dealt("AS 5S", "9D 9C", "5H").do("hit").purse == "10010.00"


def test_insurance_is_offered_only_with_an_ace_up():
    assert legal(dealt("10S 9S", "AD 9C")) == ["insure", "insure 1", "decline"]
    assert "when the dealer shows an ace" in dealt("10S 9S", "KD 9C").refused("insure")


def test_insurance_comes_before_any_play():
    assert "Insurance comes first" in dealt("10S 9S", "AD 9C").refused("hit")


@pytest.mark.parametrize(
    ("line", "purse"),
    [("insure", "10000.00"), ("insure 5", "10000.00"), ("insure 2", "9994.00"), ("decline", "9990.00")],
)
def test_insurance_is_half_the_bet_unless_said_and_pays_two_to_one(line, purse):
    assert dealt("10S 9S", "AD KC").do(line).purse == purse


def test_insurance_is_at_most_half_the_bet():
    assert dealt("10S 9S", "AD KC").refused("insure 6") == "Insurance is at most half your bet: 5 gold."


def test_half_an_odd_bet_is_insured_to_the_hundredth():
    assert dealt("10S 9S", "AD 7C", bet=5).do("insure").purse == "9992.50"


def test_insurance_is_lost_without_a_blackjack_and_the_hand_goes_on():
    table = dealt("10S 9S", "AD 7C")
    assert "has no blackjack" in table.do("insure").text
    assert "offered once" in table.refused("insure")
    assert table.do("stand").purse == "10005.00"


def test_insurance_does_not_pay_against_a_21_of_three_cards():
    assert dealt("10S 9S", "AD 5C", "5D").do("insure", "stand").purse == "9985.00"


def test_insurance_is_lost_only_once_when_the_hand_is_split():
    table = dealt("9S 9H", "AD 7C", "10S 10H")
    assert table.do("insure", "split", "stand", "stand").purse == "10015.00"


@pytest.mark.parametrize("hole", ["KC", "7C"])
def test_an_insured_blackjack_wins_even_money_either_way(hole):
    assert dealt("AS KS", f"AD {hole}").do("insure").purse == "10010.00"


def test_insurance_must_be_covered_by_the_purse():
    table = dealt("10S 9S", "AD KC", purse=13)
    assert legal(table) == ["insure 1", "decline"]
    assert "your purse holds 3" in table.refused("insure")
    assert table.do("insure 3").purse == "9.00"


def test_the_dealer_checks_once_every_seat_has_answered_in_any_order():
    table = two_seats("10S 8S", "10H 9H", "AD KC")
    table.do("2: insure")
    assert table.view().dealer == ("AD", None)
    table.refused("2: decline")
    table.do("decline")
    assert (table.purse(1), table.purse(2)) == ("9990.00", "10000.00")


@pytest.mark.parametrize("up", ["10D", "JD", "QD", "KD"])
def test_with_a_ten_value_up_the_dealers_blackjack_ends_the_round(up):
    table = dealt("5S 6S", f"{up} AC")
    assert (table.view().phase, table.purse()) == ("betting", "9990.00")


@pytest.mark.parametrize(("up", "checks"), [("KD", True), ("9D", False)])
def test_the_dealer_checks_only_where_he_could_have_a_blackjack(up, checks):
    reply = Table("blackjack", f"5S {up} 6S 5C").do("bet 10", "deal")
    assert ("The dealer checks" in reply.text) == checks


def test_ace_king_against_ace_queen_is_a_push():
    assert dealt("AS KS", "AD QC").do("decline").purse == "10000.00"
    assert dealt("AS KS", "QC AD").purse() == "10000.00"


@pytest.mark.parametrize(
    ("ten", "bet", "purse"), [("10S", 10, "10015.00"), ("JS", 1, "10001.50"), ("QS", 5, "10007.50")]
)
def test_an_ace_and_any_ten_value_pay_three_to_two(ten, bet, purse):
    assert dealt(f"AS {ten}", "9D 7C", bet=bet).purse() == purse


def test_a_blackjack_is_called_one_and_beats_a_drawn_21():
    assert "Blackjack!" in Table("blackjack", "AS 9D KS 7C").do("bet 10", "deal").text
    table = two_seats("AS KS", "10H 9H", "9D 7C", "5D")
    table.do("2: stand")
    assert (table.purse(1), table.purse(2)) == ("10015.00", "9980.00")


@pytest.mark.parametrize(
    ("dealers", "draws", "purse"),
    [
        ("10D 7C", "", "10010.00"),
        ("10D 8C", "", "10000.00"),
        ("10D 9C", "", "9990.00"),
        ("10D 6C", "KD", "10010.00"),
    ],
    ids=["higher", "equal", "lower", "dealer busts"],
)
def test_a_win_pays_evens_and_equal_totals_push(dealers, draws, purse):
    assert dealt("10S 8S", dealers, draws).do("stand").purse == purse


def test_a_bust_loses_at_once_even_if_the_dealer_busts_later():
    table = two_seats("10S 6S", "10H 9H", "10D 6C", "KS KD")
    assert "You bust." in table.do("hit").text
    table.do("2: stand")
    assert (table.purse(1), table.purse(2)) == ("9990.00", "10020.00")


@pytest.mark.parametrize("mine", ["2S 3S", "AS 7S", "10S 2S", "4S 4H"])
def test_any_first_two_cards_may_double_for_exactly_one_card(mine):
    table = dealt(mine, "10D 6C", "2H KD")
    assert table.do("double").purse == "10020.00"
    assert hands(table) == [f"{mine} 2H"]


def test_a_lost_double_costs_twice_the_bet():
    assert dealt("10S 6S", "10D 7C", "KS").do("double down").purse == "9980.00"


def test_a_hand_that_has_drawn_may_not_double_or_split():
    table = dealt("2S 2H", "10D 7C", "2D")
    assert table.do("hit").legal == ["hit", "stand"]
    assert "first two cards" in table.refused("double")
    assert "first two cards" in table.refused("split")


def test_the_largest_bet_may_still_be_doubled():
    assert dealt("5S 6S", "10D 7C", "KS", bet=5000).do("double").purse == "20000.00"


def test_a_split_hand_may_double():
    table = dealt("8S 8H", "10D 7C", "3S KS 10H")
    assert table.do("split", "double", "stand").purse == "10030.00"


@pytest.mark.parametrize("play", ["split", "double"])
def test_with_a_purse_of_10_and_a_bet_of_7_there_is_no_second_bet(play):
    table = dealt("8S 8H", "10D 7C", bet=7, purse=10)
    assert legal(table) == ["hit", "stand"]
    assert table.refused(play) == "That takes 7 gold, and your purse holds 3."


def test_only_cards_of_equal_value_split_and_a_king_equals_a_ten():
    assert "split" in legal(dealt("KS 10H", "6D 7C"))
    assert "equal value" in dealt("9S 10H", "6D 7C").refused("split")


def test_a_split_hand_gets_its_second_card_when_its_turn_comes():
    table = dealt("8S 8H", "10D 8C", "2S 9S 10H")
    assert table.do("split").purse == "9980.00"
    assert hands(table) == ["8S 2S", "8H"]
    table.do("hit", "stand")
    assert hands(table) == ["8S 2S 9S", "8H 10H"]
    assert table.do("stand").purse == "10010.00"


def test_a_seat_splits_into_at_most_four_hands():
    table = dealt("8S 8H", "10D 7C", "8D 8C 8S")
    assert table.do("split", "split", "split").legal == ["hit", "stand", "double"]
    assert hands(table) == ["8S 8S", "8C", "8D", "8H"]
    assert "more than 4 hands" in table.refused("split")


def test_other_seats_hands_do_not_count_towards_the_four():
    table = two_seats("8S 8H", "9H 9S", "10D 7C", "8D 8C")
    table.do("split", "split", "split")
    assert len(hands(table)) == 5


def test_aces_split_once_and_get_one_card_each():
    table = dealt("AS AH", "10D 7C", "AD 9S")
    assert table.do("split").purse == "10000.00"
    assert hands(table) == ["AS AD", "AH 9S"]


def test_21_after_a_split_is_no_blackjack_and_pays_evens():
    assert dealt("AS AH", "10D 7C", "KS QS").do("split").purse == "10020.00"
    assert dealt("KS QH", "10D 7C", "AS AH").do("split").purse == "10020.00"


def test_21_after_a_split_pushes_with_the_dealers_drawn_21():
    assert dealt("AS AH", "10D 6C", "KS QS 5D").do("split").purse == "10000.00"


@pytest.mark.parametrize(
    ("dealers", "soft17", "ends"),
    [
        ("10D 6C", "hit", ("10D", "6C", "2H")),
        ("10D 7C", "hit", ("10D", "7C")),
        ("6D AC", "hit", ("6D", "AC", "2H")),
        ("6D AC", "stand", ("6D", "AC")),
        ("7D AC", "hit", ("7D", "AC")),
        ("4D AC", "hit", ("4D", "AC", "2H", "10H")),
    ],
)
def test_the_dealer_draws_to_17_and_on_soft_17_unless_the_rule_says_stand(dealers, soft17, ends):
    table = dealt("10S 9S", dealers, "2H 10H", rules={"soft17": soft17})
    assert table.do("stand").view.dealer == ends


def test_the_dealer_shows_but_does_not_draw_when_no_hand_is_left_to_beat():
    assert dealt("10S 6S", "2D 3C", "KS").do("hit").view.dealer == ("2D", "3C")
    assert dealt("AS KS", "2D 3C").view().dealer == ("2D", "3C")


def test_the_dealer_draws_for_a_split_hand_whose_sister_has_bust():
    table = dealt("8S 8H", "10D 6C", "7S KS 10H KD")
    assert table.do("split", "hit", "stand").purse == "10000.00"
    assert table.view().dealer == ("10D", "6C", "KD")


def test_a_seat_has_one_result_for_all_its_hands():
    table = dealt("8S 8H", "10D 7C", "10S 9H")
    table.do("split", "stand", "stand")
    results = [effect for effect in table.out if isinstance(effect, Result)]
    assert results == [Result(1, "win", 2000, 3000, "8S 10S, 8H 9H / 10D 7C")]


def test_no_clock_runs_for_a_player_alone():
    table = dealt("10S 6S", "10D 7C")
    assert table.do("wait").text.startswith("No clock is running.")
    assert table.view().phase == "playing"


def test_a_seat_that_runs_out_of_time_declines_insurance_and_stands():
    table = two_seats("2S 3S", "10H 9H", "AD 7C")
    table.do("2: insure", "wait", "wait", "2: stand")
    assert hands(table)[0] == "2S 3S"
    assert (table.purse(1), table.purse(2)) == ("9990.00", "10010.00")


def test_standing_up_plays_out_every_split_hand_and_pays_it():
    table = dealt("9S 9H", "10D 7C", "10S 10H")
    assert table.do("split", "leave").purse == "10020.00"


def test_the_shoe_is_shuffled_between_rounds_once_three_quarters_are_dealt():
    table = Table("blackjack", rules={"decks": 1}, seed=4)
    while not any(isinstance(event, Shuffled) for event in table.out):
        before = table.view().cards_left
        assert before > 13
        table.do("bet 1", "deal")
        while table.view().phase != "betting":
            table.do("decline" if table.view().phase == "insurance" else "stand")
    view = table.view()
    assert before - len(view.dealer) - len(view.hands[0].cards) <= 13
    assert view.cards_left == 52


def test_a_shoe_that_runs_out_within_a_round_takes_the_discards_but_no_card_in_play():
    table = Table("blackjack", rules={"decks": 1, "penetration": 1}, seats=7, seed=2)
    ran_out = False
    for _round in range(8):
        table.do(*[f"{seat}: {line}" for line in ("bet 1", "deal") for seat in range(1, 8)])
        assert any(isinstance(event, Dealt) for event in table.out)
        ran_out |= Shuffled(mid_round=True) in table.out
        while table.view().phase != "betting":
            table.do("wait")
        cards = [*table.view().dealer, *[card for hand in table.view().hands for card in hand.cards]]
        assert len(set(cards)) == len(cards)
    assert ran_out
