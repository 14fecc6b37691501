import pytest

from gamehall.kit.events import Result
from gamehall.kit.text import Refusal, Voice
from tests.support.sandbox import Table

PLAYER_WINS, BANKER_WINS, TIE = "9S 7H KD QC ", "7S 9H KD QC ", "7S 7H KD QC "

# A row for each of the banker's totals, a column for each value of the player's third card.
#          0123456789
TABLEAU = {
    0: "DDDDDDDDDD",
    1: "DDDDDDDDDD",
    2: "DDDDDDDDDD",
    3: "DDDDDDDD-D",
    4: "--DDDDDD--",
    5: "----DDDD--",
    6: "------DD--",
    7: "----------",
}


def card(value):
    return {0: "K", 1: "A"}.get(value, str(value)) + "S"


def coup(player, banker, *thirds):
    """Play a round in which the hands start with these totals."""
    stack = [card(player), card(banker), "QH", "10D", *map(card, thirds)]
    return Table("baccarat", stack).do("bet player 1", "deal").view.coup


@pytest.mark.parametrize("third", range(10))
@pytest.mark.parametrize("banker", TABLEAU)
def test_the_banker_goes_by_the_players_third_card(banker, third):
    for player in range(6):
        played = coup(player, banker, third)
        assert played.player[2] == card(third)
        assert len(played.banker) == (3 if TABLEAU[banker][third] == "D" else 2)


@pytest.mark.parametrize("banker", range(8))
@pytest.mark.parametrize("player", [6, 7])
def test_the_player_stands_on_6_and_7_and_the_banker_then_draws_on_0_to_5(player, banker):
    played = coup(player, banker)
    assert (len(played.player), len(played.banker)) == (2, 3 if banker <= 5 else 2)


@pytest.mark.parametrize("other", range(10))
@pytest.mark.parametrize("natural", [8, 9])
def test_nobody_draws_against_a_natural(natural, other):
    for played in (coup(natural, other), coup(other, natural)):
        assert len(played.player) == len(played.banker) == 2


def test_cards_go_player_banker_player_banker_and_each_total_is_called():
    text = Table("baccarat", "7S 10H 8D 4C 2S AH").do("bet player 10", "deal").text
    assert text.splitlines()[:6] == [
        "Player has 7S 8D, for 5.",
        "Banker has 10H 4C, for 4.",
        "Player draws 2S, for 7.",
        "Banker draws AH, for 5.",
        "Player wins, 7 to 5.",
        "You win 10 gold.",
    ]


@pytest.mark.parametrize(
    ("spot", "stack", "purse"),
    [
        ("player", PLAYER_WINS, "10010.00"),
        ("player", BANKER_WINS, "9990.00"),
        ("player", TIE, "10000.00"),
        ("banker", PLAYER_WINS, "9990.00"),
        ("banker", BANKER_WINS, "10009.50"),
        ("banker", TIE, "10000.00"),
        ("tie", PLAYER_WINS, "9990.00"),
        ("tie", BANKER_WINS, "9990.00"),
        ("tie", TIE, "10080.00"),
    ],
)
def test_each_spot_pays_by_the_paytable_and_no_bet_stays(spot, stack, purse):
    table = Table("baccarat", stack)
    assert table.do(f"bet {spot} 10").purse == "9990.00"
    assert table.do("deal").purse == purse
    assert table.held[1].total == 0


def test_the_commission_is_taken_to_the_hundredth_and_named():
    reply = Table("baccarat", BANKER_WINS).do("bet banker 7", "deal")
    assert reply.purse == "10006.65"
    assert "wins 6.65, after 0.35 commission" in reply.text


def test_several_bets_are_told_one_by_one_and_make_one_result():
    table = Table("baccarat", TIE)
    text = table.do("bet banker 20", "bet tie 5", "deal").text
    assert "Your bet of 20 on Banker is returned.\nYour bet of 5 on Tie wins 40.\nYou win 40 gold." in text
    assert [e for e in table.out if isinstance(e, Result)] == [Result(1, "win", 2500, 6500, "7S KD / 7H QC")]


@pytest.mark.parametrize("line", ["bet BANKER 10", "bet b 10", "bet banco 10g", "bet 10 on the banker"])
def test_a_bet_may_be_typed_as_people_say_it(line):
    assert Table("baccarat").do(line).view.felt.at(1).on("banker") == 1000


def test_bets_add_up_come_down_and_can_be_repeated():
    table = Table("baccarat", PLAYER_WINS)
    assert table.do("bet player 10", "bet player 5", "bet tie 2", "bet banker 1").purse == "9982.00"
    assert table.do("undo", "remove tie").purse == "9985.00"
    assert table.do("deal", "rebet").purse == "10000.00"
    assert table.do("clear").purse == "10015.00"


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("bet dragon 10", 'There is no spot "dragon"'),
        ("bet 10 dragon", 'There is no spot "dragon"'),
        ("bet 10", "Name the spot"),
        ("bet all", "Name the spot"),
        ("bet", "Name the spot"),
        ("remove", "Name the spot"),
        ("bet tie", "Name an amount"),
        ("bet tie -5", "negative"),
        ("bet tie 2.5", "whole gold"),
        ("bet player banker 5", "not an amount"),
        ("bet player 5001", "The largest bet here is 5,000"),
        ("bet player 101", "your purse holds 100"),
        ("remove tie", "You have no bet there"),
        ("deal", "Place a bet first"),
    ],
)
def test_bad_input_is_refused_with_its_cause(line, reason):
    assert reason in Table("baccarat", purse=100).refused(line)


def test_the_limits_hold_for_each_spot_by_itself():
    table = Table("baccarat", rules={"min_bet": 5, "max_bet": 50})
    table.do("bet player 50", "bet tie 50")
    assert "largest" in table.refused("bet tie 1")
    assert "smallest" in table.refused("bet banker 4")


@pytest.mark.parametrize("decks", [0, 9])
def test_a_shoe_holds_one_to_eight_decks(decks):
    assert Table("baccarat", rules={"decks": 3}).view().cards_left == 156
    with pytest.raises(Refusal, match="from 1 to 8"):
        Table("baccarat", rules={"decks": decks})


def test_twelve_seats_share_one_coup_which_waits_for_the_clock():
    table = Table("baccarat", BANKER_WINS, seats=12)
    table.do(*(f"{seat}: bet {'banker' if seat % 2 else 'player'} 20" for seat in range(1, 13)))
    assert table.do("deal").view.coup is None
    table.do("wait")
    assert [table.purse(seat) for seat in range(1, 13)] == ["10019.00", "9980.00"] * 6


def test_a_shuffle_is_announced_and_wipes_the_roads():
    table = Table("baccarat", PLAYER_WINS + "7D 9C KH QS", rules={"decks": 1, "penetration": 0.15})
    assert table.do("bet tie 1", "deal").view.winners == ("player",)
    reply = table.do("rebet", "deal")
    assert "shuffles the shoe" in reply.text
    assert (reply.view.winners, reply.view.cards_left) == ((), 52)


def test_a_shoe_that_runs_out_in_a_coup_is_refilled_and_wipes_the_roads():
    table = Table("baccarat", rules={"decks": 1, "penetration": 1}, seed=1)
    replies = [table.do("bet tie 1", "deal") for _round in range(14)]
    assert [reply.view.winners for reply in replies if "has run out" in reply.text] == [()]


def test_a_screen_reader_hears_the_cards_and_brief_only_the_final_hands():
    table = Table("baccarat", "2S 7H 3D QC 4H", voice=Voice(spoken=True, brief=True))
    assert table.do("bet player 10", "deal").text.splitlines()[:4] == [
        "Player has 2 of spades, 3 of diamonds and 4 of hearts, for 9.",
        "Banker has 7 of hearts and queen of clubs, for 7.",
        "Player wins, 9 to 7.",
        "You win 10 gold.",
    ]
    assert "Player wins, 9 to 7." in table.do("hand").text
    assert "newest last: Player 9." in table.do("recent").text


def test_german_has_its_own_names_and_numbers():
    text = Table("baccarat", BANKER_WINS, voice=Voice("de")).do("bet banker 1.001", "deal").text
    assert "Bank gewinnt mit 9 zu 7." in text
    assert "950,95" in text


def test_the_help_spells_out_the_drawing_table():
    assert (
        "On 0, 1 or 2 it always draws. On 3 it draws, except against 8. On 4 it draws against 2, 3, 4, 5, 6 "
        "or 7."
    ) in Table("baccarat").do("rules").text
