import re

import pytest

from gamehall.kit.text import Voice
from tests.support.sandbox import Table


@pytest.mark.parametrize(
    ("dice", "call"),
    [
        ("3 4", "You roll 3 and 4: 7. A natural: the pass line wins."),
        ("1 2", "You roll 1 and 2: 3. Craps: the pass line loses."),
        ("6 6", "Craps: the pass line loses, and don't pass is returned."),
        ("4 4", "You roll 4 and 4: 8 the hard way. The point is 8."),
        ("4 4  5 6", "11. The point is still 8."),
        ("4 4  5 3", "8. The point is made"),
        ("4 4  5 2", "7. Seven out."),
    ],
)
def test_every_roll_is_called(dice, call):
    assert call in Table("craps", dice).do("bet pass 5", *["roll"] * (len(dice.split()) // 2)).text


def test_a_listener_hears_what_became_of_each_bet():
    table = Table("craps", "2 2  4 5  3 4", seats=2, voice=Voice(spoken=True))
    text = table.do("bet pass 5", "roll", "bet come 10", "bet field 2", "roll").text
    assert "4 and 5: 9.\nYour 10 on come moves to the 9.\nfield wins 2.\nYou can" in text
    assert table.do("bet odds 9 20", "hand").text.startswith(
        "You have bet 5 gold on pass, 10 gold on come 9 and 20 gold on come 9 odds."
    )
    assert table.do("point").text.startswith("The point is 4.")
    assert table.do("2: turn").text.startswith("Seat1 has the dice.")
    text = table.do("roll").text
    assert "come 9 odds loses 20.\nThe dice pass to Seat2." in text


@pytest.mark.parametrize("spoken", [False, True])
@pytest.mark.parametrize(("winners", "fate"), [("down", "It comes down."), ("up", "It stays up.")])
def test_a_place_bet_that_wins_is_said_to_come_down_or_to_stay(winners, fate, spoken):
    table = Table("craps", "2 2  3 3", rules={"winners": winners}, voice=Voice(spoken=spoken))
    text = table.do("bet place 6 12", "roll", "roll").text
    assert re.findall(r"It \w+ \w+\.", text) == [fate] and text.count("14") == (1 if spoken else 2)


def test_a_player_is_told_which_bets_are_off():
    text = Table("craps").do("bet place 6 6", "bet buy 4 20", "bet lay 4 40", "bet hard 6 1", "hand").text
    assert "Off for the come-out: place 6 and buy 4." in text


def test_a_look_shows_puck_limits_paytable_results_and_gains():
    text = Table("craps", "4 5").do("bet field 5", "roll", "look").text
    assert "      |    |    |    |    |(ON)|    |" in text
    for fact in ("1 to 5,000 gold", "7 to 6 on 6 and 8", "newest last: 9", "Seat1 +5"):
        assert fact in text


def test_german_has_its_own_words_and_numbers():
    table = Table("craps", "2 2  3 3", voice=Voice("de"))
    text = table.do("bet place 6 1000", "roll", "roll").text
    assert "Dein Einsatz von 1.000 auf Place 6 gewinnt 1.166,66." in text
