import re

import pytest

from gamehall.kit.text import Voice
from tests.support.sandbox import Table


@pytest.mark.parametrize(
    ("game", "line", "spot", "gold"),
    [
        ("baccarat", "bet 10 gold on the banker", "banker", 10),
        ("baccarat", "bet Spieler 10", "player", 10),
        ("craps", "bet 10 on the pass line", "pass", 10),
        ("craps", "bet $12 place 6", "place 6", 12),
        ("craps", "bet on field 1 k", "field", 1000),
        ("roulette", "bet 5 red", "red", 5),
        ("roulette", "bet 5 chips on 17", "17", 5),
        ("roulette", "bet 17 5 chips", "17", 5),
        ("roulette", "bet 2 on five", "five", 2),
        ("roulette", "bet Dutzend 2 5", "dozen 2", 5),
        ("roulette", "bet schwarz 5", "black", 5),
    ],
)
def test_a_bet_may_name_its_amount_first_and_its_spot_as_the_table_does(game, line, spot, gold):
    (chips,) = Table(game).do(line).view.felt.place(1).bets
    assert (chips.spot, chips.amount) == (spot, gold * 100)


def test_five_after_a_number_could_be_the_chips_or_the_spot():
    assert "For five chips write 5" in Table("roulette").refused("bet 17 five")


@pytest.mark.parametrize("language", ["en", "de"])
@pytest.mark.parametrize("game", ["baccarat", "craps", "roulette"])
def test_a_newcomer_is_given_two_lines_that_play_a_round(game, language):
    table = Table(game, rules={"min_bet": 5}, voice=Voice(language, spoken=True))
    bet, ready = re.findall(r'"(.*?)"', table.do("look").text)
    assert table.do(bet, ready).view.felt.recent
    assert bet not in table.do("look").text


def test_whoever_sits_down_is_told_who_is_there():
    assert "At the table: Seat2 and Seat3." in Table("pan9", seats=3).do("look").text


def test_the_help_gives_the_clocks_that_this_table_has_as_the_hall_sets_them(open_hall):
    ann = open_hall({"reddog.clocks.decision": 45}).player("Ann")
    assert "20 seconds after the first was. You have 45 seconds for a decision" in ann.do("help reddog")
    assert "decision" not in ann.do("help roulette")
