import json
import math
from statistics import fmean, stdev

import msgspec
import pytest

import gamehall
from gamehall.kit.text import Voice
from tests.support.poor_play import EXACT, analyses
from tests.support.sandbox import Table

approx = pytest.approx


def edge(game, bet="main"):
    return gamehall.odds(game)["bets"][bet]["edge"]


def test_standing_on_16_against_a_ten_costs_what_the_coach_s_table_says():
    table = Table("blackjack", stack="10S 10D 6H 9C")
    reply = table.do("bet 100", "deal", "stand", "analyse")
    worths = gamehall.odds("blackjack", hand="10 6", up="10")["actions"]
    cost, expected = 100 * (worths["hit"] - worths["stand"]), -100 * edge("blackjack")
    assert reply.analysis == table.analyse()
    assert reply.analysis == {
        "result": -100.0,
        "expected": approx(expected),
        "luck": approx(-100 - expected + cost),
        "mistakes": approx(cost),
        "decisions": [{"played": "stand", "best": "hit", "cost": approx(cost)}],
    }
    assert "Step 2: Standing on hard 16 against a 10 cost 0.63 gold on average." in reply.text


def test_insurance_and_a_turn_that_ran_out_are_decisions_too():
    table = Table("blackjack", stack="5S 10D AD 3H 10C 9C", seats=2)
    table.do("bet 100", "2: bet 10", "deal", "2: deal", "insure", "2: decline", "wait", "2: stand")
    insuring, standing = table.analyse()["decisions"]
    assert (insuring["best"], insuring["cost"]) == ("decline", approx(50 * (1 - 3 * 96 / 309)))
    assert (standing["played"], standing["best"]) == ("stand", "hit")
    assert table.analyse(2)["mistakes"] == 0


def test_a_bet_is_set_beside_the_cheapest():
    reply = Table("baccarat").do("bet tie 100", "bet banker 50", "deal", "analyze")
    tie, banker = reply.analysis["decisions"]
    assert tie == {
        "played": "tie",
        "best": "banker",
        "cost": approx(100 * (edge("baccarat", "tie") - edge("baccarat", "banker"))),
    }
    assert (banker["cost"], reply.analysis["expected"]) == (0, approx(-150 * edge("baccarat", "banker")))
    assert "100 on Tie costs 14.36 gold on average; on Banker it would cost 1.06 gold." in reply.text


def test_the_figures_add_up_as_they_are_shown():
    told = Table("baccarat", stack="QC AD 2D 7C").do("bet banker 2", "bet player 2", "deal", "analyse").text
    assert "Result: -0.10 gold. Best play expected -0.04, mistakes cost 0, and luck brought -0.06." in told


def test_a_bet_at_craps_counts_in_the_roll_that_decides_it_and_odds_cost_nothing():
    table = Table("craps", stack="2 2 1 3")
    assert table.do("bet pass 100", "roll", "analyse").analysis["decisions"] == []
    found = table.do("bet odds 100", "roll", "analyse").analysis
    assert found["result"] == 300
    assert found["mistakes"] - found["expected"] == approx(100 * edge("craps", "pass"))


def test_a_place_bet_that_works_on_the_come_out_is_part_of_that_roll_s_luck():
    def variance(working):
        table = Table("craps", stack="3 3")
        table.do(f"working {working}", "bet place 6 6", "roll")
        return table._analysis(1).findings.variance

    assert variance("off") == 0
    assert variance("on") == approx((5 * 7**2 + 6 * 6**2) / 36 - (1 / 36) ** 2)


def test_a_game_of_fnargh_is_added_up_in_points():
    table = Table("fnargh")
    while not table.game.over(table.state):
        table.do(table.best())
    found = table.analyse()
    assert (found["result"], found["mistakes"]) == (table.view().score, 0)
    assert found["expected"] == gamehall.odds("fnargh")["expected_score"]


def test_a_poor_aim_costs_darts():
    table = Table("darts", stack="T20 T20 T20 T20 T20 T20 T20 T19 D12 D1")
    table.do("throw 300 300", *["throw"] * 9)
    found = table.do("analyse")
    assert found.analysis["decisions"][0]["cost"] == approx(1, abs=0.01)
    assert found.analysis["luck"] is None and "Step 2: Aiming off the board cost" in found.text


def test_what_has_no_analysis_or_no_finished_round_says_so():
    assert Table("hangman").refused("analyse") == "There is no analysis of Hangman."
    assert Table("blackjack").refused("analyse") == "This seat has finished no round yet."


def test_only_the_reply_to_analyse_has_an_analysis():
    table = Table("roulette", voice=Voice("de"))
    assert "analysis" not in json.loads(msgspec.json.encode(table.do("bet red 1", "spin")))
    assert json.loads(msgspec.json.encode(table.do("analyse")))["analysis"]["mistakes"] == 0


@pytest.mark.parametrize("name", EXACT)
def test_the_luck_of_poor_play_averages_nothing_and_spreads_as_is_claimed(name):
    """`benchmarks/luck.py` does the same with 20,000 rounds."""
    found = list(analyses(name, 25 if name == "fnargh" else 1000))
    luck = [analysis.luck for analysis in found]
    error = stdev(luck) / math.sqrt(len(luck))
    assert abs(fmean(luck)) < 4 * error
    assert fmean(analysis.mistakes for analysis in found) > 0
    if name != "fnargh":  # Its figure is that of good play, which swings more.
        assert 0.5 < stdev(luck) ** 2 / fmean(analysis.findings.variance for analysis in found) < 2
