import pytest

from gamehall.games.duel import rules
from gamehall.games.duel.showdown import WINNERS, Strength, judge, strength
from gamehall.kit.engine.funds import Funds
from gamehall.kit.events import Result
from gamehall.kit.text import Refusal, Voice
from tests.support.sandbox import Table

LOSS = "KS KH 9D QH"  # 19 stands against 20
WIN = "KS KH QD 2H KC"  # 20 stands, and the dealer busts from 12


def duel(stack="", **options):
    return Table("duel", stack, **options)


def owing(gold, stack=""):
    table = duel(stack, purse=0)
    table.funds[1] = Funds(tab=gold * 100)
    return table


# The player's cards, the dealer's, the line that decides, and what a bet of 10 brings.
ENDINGS = [
    ("KS 6D 9C", "AH KH", "bust", -10),
    ("AS JS", "AH KH", "pure", 10),
    ("JS AS", "KH QH", "pure", 10),
    ("AS QS", "AH KH", "his blackjack", -10),
    ("AS JH", "AH KH", "his blackjack", -10),
    ("AS JS KD", "AH KH", "his blackjack", -10),
    ("2S 3S 4S 5S 7S", "AH KH", "his blackjack", -10),
    ("AD KD", "2H 3H 4H 5H 7H", "blackjack", 10),
    ("AD KD", "6H 5H KH", "blackjack", 10),
    ("KS 2D", "KH 3H QC", "his bust", 10),
    ("9S AD", "KH 9H", "higher", 10),
    ("KS 9D", "KH QH", "lower", -10),
    ("2S 3S 4S 5S 2D", "KH QH", "lower", -10),
    ("2S 3S 4S 5S 7S", "6H 5H KH", "trick", 10),
    ("2S 3S 4S 5S 7S", "2H 3H 4H 5H 7H", "tie", -10),
    ("2S 3S 4S 5S 2D 5D", "6H 5H KH", "tie", -10),
    ("KS QD", "KH QH", "tie", -10),
]


@pytest.mark.parametrize(("mine", "his", "case", "gain"), ENDINGS)
def test_the_first_line_of_the_winners_table_that_applies_decides(mine, his, case, gain):
    mine, his = mine.split(), his.split()
    stack = [mine[0], his[0], mine[1], his[1], *mine[2:], *his[2:]]
    # He knows of every 21, so he draws until he has one too.
    table = duel(stack, rules={"instinct": 1})
    reply = table.do("deal", *["draw"] * len(mine[2:]), *["stand"] * (case != "bust"))
    assert (reply.view.case, reply.purse) == (case, f"{10_000 + gain}.00")
    assert judge(strength(mine), strength(his)) == (case, gain > 0)


def test_every_line_of_the_winners_table_is_played_above():
    assert {case for _mine, _his, case, _gain in ENDINGS} == {verdict.case for verdict, _applies in WINNERS}


def test_six_cards_are_no_trick_for_the_dealer_either():
    assert judge(strength(["2S", "3S", "4S", "5S", "2D"]), Strength(16, 6)) == ("trick", True)


def test_cards_go_player_first_and_neither_sees_the_others_second():
    table = duel("2S 3H 4D 5C 6S")
    view = table.do("deal", "draw").view
    assert (view.hand, view.dealer) == (("2S", "4D", "6S"), ("3H", None))
    assert (table.view(0).hand, table.view(0).dealer) == (("2S", None, "6S"), ("3H", None))


def test_both_hands_are_shown_when_the_dealer_stands():
    table = duel(LOSS)
    assert "The dealer stands, with KH QH (20)." in table.do("deal", "stand").text
    assert (table.view(0).hand, table.view(0).dealer) == (("KS", "9D"), ("KH", "QH"))


@pytest.mark.parametrize(("stack", "play"), [("KS KH 2D 3H QC", "stand"), ("KS KH 6D 3H QC", "draw")])
def test_after_a_bust_the_dealers_second_card_is_never_shown(stack, play):
    table = duel(stack)
    reply = table.do("deal", play)
    assert reply.view.case in ("bust", "his bust")
    assert "3H" not in repr((reply, table.out, table.play("look"), table.play("look", 0)))


def test_a_hand_never_stands_by_itself_and_may_draw_on_21():
    table = duel("AS 9H KS 9D QS 2C")
    assert table.do("deal").legal == ["draw", "stand"]
    assert table.do("draw").legal == ["draw", "stand"]
    assert table.do("draw").view.case == "bust"


def test_the_player_may_stand_on_any_total():
    assert duel("2S KH 2D QH").do("deal", "stand").view.case == "lower"


def test_the_pack_is_shuffled_after_every_hand():
    table = duel(f"{LOSS} {LOSS}")
    assert table.do("deal", "stand", "deal").view.hand == ("KS", "9D")


@pytest.mark.parametrize(("draw", "stand"), [("hit", "stay"), ("twist", "stick")])
def test_the_usual_words_for_drawing_and_standing_do(draw, stand):
    assert duel("5S KH 4D QH 2C").do("deal", draw, stand).view.hand == ("5S", "4D", "2C")


@pytest.mark.parametrize("line", ["double", "split", "insure"])
def test_there_is_no_double_split_or_insurance(line):
    table = duel("5S AH 5D 9H")
    table.do("deal")
    assert "no command" in table.refused(line)


def test_the_bet_starts_at_10_and_stays_until_changed():
    table = duel(f"{LOSS} {LOSS}")
    assert table.view().bet == 10_00
    assert table.do("bet 50", "more", "more", "less").purse == "10000.00"
    assert table.do("deal").purse == "9945.00"
    assert table.do("stand", "deal").purse == "9890.00"


def test_the_winner_takes_the_pot_and_even_a_blackjack_pays_1_to_1():
    table = duel("AD KH KD QH")
    assert table.do("bet 500", "deal", "stand").purse == "10500.00"
    assert Result(1, "win", 500_00, 1000_00, "AD KD / KH QH") in table.out


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("bet 5", "The bet runs from 10 to 500 gold."),
        ("bet 505", "The bet runs from 10 to 500 gold."),
        ("less", "The bet runs from 10 to 500 gold."),
        ("bet 12", "The bet goes in steps of 5 gold."),
        ("bet -10", "An amount cannot be negative."),
        ("bet", "Name an amount, such as 10 or 1k."),
        ("draw", 'No cards are out: "deal" begins a hand.'),
        ("stand", 'No cards are out: "deal" begins a hand.'),
    ],
)
def test_bad_input_between_hands_is_refused_with_its_cause(line, reason):
    assert duel().refused(line).startswith(reason)


def test_the_bet_stops_at_500():
    table = duel()
    assert "more" not in table.do("bet all").legal
    assert "10 to 500" in table.refused("more")


@pytest.mark.parametrize("line", ["bet 20", "more", "less"])
def test_the_bet_cannot_change_once_cards_are_out(line):
    table = duel(LOSS)
    table.do("bet 15", "deal")
    assert "cannot change" in table.refused(line)
    assert "not over" in table.refused("deal")


@pytest.mark.parametrize("given", [{"instinct": 1.5}, {"instinct": "nan"}, {"min_bet": 12}, {"max_bet": 5}])
def test_rules_that_cannot_be_played_are_refused(given):
    with pytest.raises(Refusal, match=next(iter(given))):
        duel(rules=given)


def test_with_an_empty_purse_the_player_goes_on_on_a_tab():
    table = duel(LOSS, purse=4)
    assert "Your tab is 6 gold." in table.do("deal").text
    assert table.do("stand").purse == "-6.00"
    assert table.funds[1] == Funds(purse=0, tab=6_00)


def test_winnings_repay_the_tab_first():
    table = owing(15, f"{WIN} {WIN}")
    assert "Your tab is 5 gold." in table.do("deal", "stand").text
    assert table.funds[1] == Funds(purse=0, tab=5_00)
    assert "Your tab is paid off." in table.do("deal", "stand").text
    assert table.funds[1] == Funds(purse=5_00, tab=0)


def test_at_minus_1970_the_highest_bet_is_30():
    table = owing(1970)
    assert table.refused("bet 35").startswith("Your credit allows a bet of 30 gold at most.")
    assert "more" not in table.do("bet 30").legal
    assert table.do("deal").purse == "-2000.00"


def test_gold_in_the_purse_counts_towards_the_bet_beside_a_full_tab():
    table = duel(LOSS)
    table.funds[1] = Funds(purse=27_50, tab=2000_00)
    assert table.do("bet all").view.bet == 25_00
    table.do("deal")
    assert table.funds[1] == Funds(purse=2_50, tab=2000_00)


def test_a_standing_bet_above_what_credit_allows_is_lowered_and_stays_so():
    table = owing(1470, f"{LOSS} {WIN}")
    reply = table.do("bet 500", "deal", "stand")
    assert (reply.purse, reply.view.bet) == ("-1970.00", 30_00)
    assert "lowered to 30 gold" in reply.text
    assert table.do("deal", "stand").view.bet == 30_00


def test_a_bet_is_lowered_too_when_the_purse_was_emptied_elsewhere():
    table = duel(LOSS)
    table.do("bet 500")
    table.funds[1] = Funds(tab=1903_00)
    assert table.view().bet == 95_00
    assert "lowered to 95 gold" in table.do("deal").text
    assert table.funds[1].tab == 1998_00


def test_no_hand_is_dealt_once_credit_is_used_up():
    table = owing(1985, LOSS)
    assert table.do("deal", "stand").legal == []
    for line in ("deal", "bet 10", "bet all", "more"):
        assert "credit is used up" in table.refused(line)
    assert "credit is used up" in table.do("turn").text


def test_the_player_can_leave_only_between_hands():
    table = duel(LOSS)
    table.do("deal")
    assert "only between hands" in table.refused("leave")
    table.do("stand", "leave")
    assert not table.seated


@pytest.mark.parametrize(("stack", "purse"), [(LOSS, "9990.00"), (WIN, "10010.00")])
def test_one_who_is_stood_up_while_away_neither_dodges_a_loss_nor_forfeits_a_win(stack, purse):
    table = duel(stack)
    table.do("deal")
    table.state, _out = rules.presence(table.state, table.seat(1), False)
    assert table.do("leave").purse == purse


def test_a_hand_can_be_played_from_speech_alone():
    table = duel("AS KH 5D QH 4C", voice=Voice(spoken=True))
    assert "You hold ace of spades and 5 of diamonds (soft 16)." in table.do("deal").text
    assert "The dealer has king of hearts and a face-down card." in table.do("hand").text
    assert "Draw or stand?" in table.do("turn").text
    assert "The pot holds 20 gold." in table.do("account").text
    assert "Equal totals go to the dealer.\nYou lose 10 gold." in table.do("draw", "stand").text
    assert "-10" in table.do("score").text
    assert "lost" in table.do("recent").text


def test_the_help_says_openly_how_the_dealer_plays():
    text = duel(rules={"instinct": 0.35}).do("rules").text
    assert "two courts showing mean an ace" in text
    assert "when you have 21, he knows it 35% of the time" in text
    assert "2. You win if you hold the Pure blackjack" in text
    assert "no instinct" in duel(rules={"instinct": 0}).do("rules").text
