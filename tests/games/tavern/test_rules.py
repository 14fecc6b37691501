import pytest

from gamehall.games.tavern.game import TAVERN
from gamehall.kit.engine.funds import Funds
from gamehall.kit.events import Result
from gamehall.kit.text import Refusal, Unreadable, Voice
from gamehall.kit.words.narration import narrate, visible
from tests.support.sandbox import Table

OPEN = "5S KH 4D 8H 2C"  # 9 against 18, with a 2 to come


def tavern(stack="", **options):
    return Table("tavern", stack, **options)


def with_voucher(stack, purse=0):
    table = tavern(stack)
    table.funds[1] = Funds(purse=purse * 100, vouchers=(500_00, 900_00))
    return table


@pytest.mark.parametrize(
    "line",
    [
        "give 1000 gold dealer",
        "give 1,000 gold to the Dealer",
        "give 1k dealer",
        "give dealer 1000 gold",
        "bet 1000",
    ],
)
def test_giving_gold_deals_at_once_player_first(line):
    reply = tavern(OPEN).do(line)
    assert (reply.purse, reply.view.hand, reply.view.dealer) == ("9000.00", ("5S", "4D"), ("KH", None))
    assert reply.legal == ["hit", "stay", "double down"]


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("give 0 gold dealer", "at least 1 gold"),
        ("give -5 gold dealer", "cannot be negative"),
        ("give 1.5 gold dealer", "whole gold"),
        ("give 20000 gold dealer", "your purse holds 10,000"),
        ("give 5000001 gold dealer", "largest bet here is 5,000,000"),
        ("give sword dealer", "not an amount"),
        ("give 10 gold Ann", "Say what the dealer gets"),
        ("give dealer", "Say what the dealer gets"),
        ("give voucher dealer", "You have no voucher"),
        ("hit", "No hand is being played"),
        ("say stay", "No hand is being played"),
        ("double down", "No hand is being played"),
    ],
)
def test_bad_input_between_hands_is_refused_with_its_cause(line, reason):
    assert reason in tavern().refused(line)


@pytest.mark.parametrize("gold", [1, 5_000_000])
def test_any_amount_from_1_to_five_million_is_taken(gold):
    assert tavern(OPEN, purse=gold).do(f"bet {gold}").purse == "0.00"


@pytest.mark.parametrize("line", ["bet 10", "give 10 gold dealer", "split", "insure"])
def test_there_is_no_second_stake_split_or_insurance(line):
    table = tavern("8S AH 8D 5H")
    table.do("bet 10")
    table.refused(line)


@pytest.mark.parametrize(
    ("said", "play"),
    [
        *[(said, "hit") for said in ("hit", "Hit me!", "draw", "twist", "hit, please")],
        *[(said, "stay") for said in ("stay", "STAND", "stick.", "I stay, dealer")],
        *[(said, "double down") for said in ("double down", "double", "Double  down!")],
    ],
)
def test_the_dealer_hears_a_call(said, play):
    assert TAVERN.parse(f"say {said}", tavern().view()) == play


@pytest.mark.parametrize("said", ["", "hello", "hit?", "should I hit", "don't hit", "stay for a drink", "h"])
def test_ordinary_talk_is_no_call(said):
    with pytest.raises(Unreadable):
        TAVERN.parse(f"say {said}", tavern().view())


@pytest.mark.parametrize(
    ("natural", "purse"), [("7:4", "10003.50"), ("3:2", "10003.00"), ("6:5", "10002.40")]
)
def test_the_players_blackjack_is_paid_at_the_deal(natural, purse):
    assert tavern("AS KH KD QH", rules={"natural": natural}).do("bet 2").purse == purse


@pytest.mark.parametrize("stack", ["9S AH 2D KH", "9S KH 2D AH"])
def test_the_dealers_blackjack_wins_at_the_deal(stack):
    reply = tavern(stack).do("bet 10")
    assert (reply.purse, reply.view.outcome) == ("9990.00", "loss")
    assert "The dealer has a blackjack." in reply.text


def test_two_blackjacks_push():
    assert tavern("AS AH KD QH").do("bet 10").purse == "10000.00"


@pytest.mark.parametrize(
    ("up", "hidden", "draws"),
    [("KH", "6H", True), ("AH", "6H", True), ("6H", "AH", True), ("KH", "7H", False), ("AH", "7H", False)],
)
def test_after_a_hit_he_draws_one_card_on_16_and_soft_17_and_otherwise_stays(up, hidden, draws):
    reply = tavern(f"2S {up} 3D {hidden} 4C AC").do("bet 10", "say hit")
    assert reply.view.dealer == ((up, None, "AC") if draws else (up, None))
    assert reply.view.stayed is not draws
    assert ("The dealer draws AC." if draws else "The dealer stays.") in reply.text


def test_he_takes_only_one_card_a_turn_however_low_he_is():
    table = tavern("2S 2H 3D 3H 4C 2C 5C 3C")
    assert table.do("bet 10", "hit").view.dealer == ("2H", None, "2C")
    assert table.do("hit").view.dealer == ("2H", None, "2C", "3C")


def test_if_he_busts_in_his_turn_the_player_wins_there_and_then():
    reply = tavern("2S KH 3D 6H 4C QC").do("bet 10", "hit")
    assert (reply.purse, reply.view.dealer) == ("10010.00", ("KH", "6H", "QC"))


def test_a_hit_that_busts_loses_before_his_turn():
    reply = tavern("KS KH 6D 6H QC QD").do("bet 10", "hit")
    assert (reply.purse, reply.view.outcome, reply.view.dealer) == ("9990.00", "bust", ("KH", "6H"))


def test_with_whole_turns_the_player_finishes_before_he_begins():
    table = tavern("2S KH 3D 6H 4C QC 2C", rules={"turns": "whole"})
    view = table.do("bet 10", "hit", "hit").view
    assert (view.hand, view.dealer, view.stayed) == (("2S", "3D", "4C", "QC"), ("KH", None), False)
    assert table.do("stay").view.dealer == ("KH", "6H", "2C")


def test_a_hand_never_stands_by_itself_and_21_in_three_cards_pays_1_to_1():
    table = tavern("6S KH 5D 8H KC")
    assert table.do("bet 10", "hit").legal == ["hit", "stay"]
    assert table.do("stay").purse == "10010.00"


@pytest.mark.parametrize(
    ("draws", "purse"),
    [("4C 8C", "10010.00"), ("4C 9C", "10000.00"), ("4C KC", "9990.00"), ("KC KD", "10010.00")],
)
def test_after_a_stay_he_goes_on_and_the_higher_total_wins(draws, purse):
    reply = tavern(f"KS 2H 8D 3H {draws}").do("bet 10", "say stay")
    assert (reply.purse, reply.view.dealer) == (purse, ("2H", "3H", *draws.split()))


@pytest.mark.parametrize(
    ("stack", "purse"),
    [
        ("6S KH 5D 2H 9C 3C 2C", "10020.00"),
        ("6S KH 5D 8H 7C", "10000.00"),
        ("6S KH 5D 8H 2C", "9980.00"),
        ("KS KH 5D 6H QC QD", "9980.00"),
    ],
)
def test_a_double_down_takes_one_card_and_plays_for_twice_the_stake(stack, purse):
    reply = tavern(stack).do("bet 10", "say double down")
    assert (reply.purse, len(reply.view.hand)) == (purse, 3)


def test_a_double_down_is_for_the_first_turn_only():
    table = tavern(OPEN)
    table.do("bet 10", "hit")
    assert "only on your first turn" in table.refused("double down")


def test_a_double_down_that_the_purse_cannot_cover_is_refused():
    table = tavern(OPEN, purse=10)
    assert table.do("bet 7").legal == ["hit", "stay"]
    assert "your purse holds 3" in table.refused("double")


@pytest.mark.parametrize(
    ("stack", "purse"),
    [("KS KH 9D 8H", 1000), ("KS KH 8D 8H", 500), ("KS KH 7D 8H", 0), ("KS KH AD 8H", 1375)],
)
def test_a_voucher_is_used_up_and_pays_as_if_its_gold_had_been_given(stack, purse):
    table = with_voucher(stack)
    assert table.do("look").legal == ["give voucher dealer"]
    if not table.do("give voucher dealer").view.outcome:
        table.do("stay")
    assert table.funds[1] == Funds(purse=purse * 100, vouchers=(900_00,))


def test_doubling_a_voucher_takes_the_same_amount_from_the_purse():
    table = with_voucher("6S KH 5D 8H 9C", purse=600)
    assert table.do("give voucher dealer", "double down").purse == "2100.00"
    assert Result(1, "win", 1000_00, 2000_00, "6S 5D 9C / KH 8H") in table.out
    poor = with_voucher("6S KH 5D 8H 9C", purse=499)
    poor.do("give voucher dealer")
    assert "That takes 500 gold" in poor.refused("double down")


def test_a_voucher_above_the_limit_is_kept():
    table = tavern(rules={"max_bet": 100})
    table.funds[1] = Funds(vouchers=(500_00,))
    assert "largest bet here is 100" in table.refused("bet voucher")


def test_each_hand_is_dealt_from_freshly_shuffled_decks():
    assert tavern("AS KH KD QH " * 2).do("bet 4", "bet 4").purse == "10014.00"
    assert tavern("AS AS AS 5H", rules={"decks": 3}).do("bet 4").view.hand == ("AS", "AS")
    with pytest.raises(Refusal, match="decks"):
        tavern(rules={"decks": 0})


@pytest.mark.parametrize(("stack", "purse"), [("KS KH 9D 8H", "10010.00"), (OPEN, "9990.00")])
def test_walking_away_neither_dodges_a_loss_nor_forfeits_a_win(stack, purse):
    assert tavern(stack).do("bet 10", "leave").purse == purse


def test_all_that_the_room_is_told_names_the_player():
    table, heard = tavern("2S 2H 3D 3H 4C KC 5C 2C 6C"), []
    for line in ("bet 10", "hit", "hit", "hit", "stay"):
        table.do(line)
        heard += map(str, narrate(TAVERN, visible(table.out, None), table.reader(0)))
    assert all("Seat1" in line for line in heard)
    assert heard[-1] == "Seat1 wins 10 gold."
    assert not any("3H" in line for line in heard[:-2])


def test_a_hand_can_be_played_from_speech_alone():
    table = tavern(OPEN, voice=Voice(spoken=True))
    assert "You hold 5 of spades and 4 of diamonds (9)." in table.do("give 10 gold dealer").text
    assert "Hit, stay or double down?" in table.do("turn").text
    assert "king of hearts and a face-down card.\nHe has stayed." in table.do("say hit", "hand").text
    assert "The stake is 10 gold." in table.do("bets").text
    assert "11 loses to 18.\nYou lose 10 gold." in table.do("say stay").text
    assert "-10" in table.do("score").text


def test_the_help_follows_the_rules_in_force():
    usual, other = (
        tavern().do("rules").text,
        tavern(rules={"turns": "whole", "natural": "6:5"}).do("rules").text,
    )
    assert all(words in usual for words in ("7 to 4", "Turns alternate", "Once he stays"))
    assert "6 to 5" in other
    assert not any(words in other for words in ("7 to 4", "Turns alternate", "Once he stays"))
