"""Spreads, bankrolls, rows and comparisons."""

import csv
import statistics
from math import exp, sqrt

import pytest

import gamehall


def rows(path):
    with path.open(newline="") as file:
        return list(csv.DictReader(file))


def test_a_spread_bets_by_the_true_count_and_a_zero_sits_out_while_the_cards_go_on(run, tmp_path):
    options = ("--strategy", "hilo", "--spread", "0,1,2,4,8", "--rule", "min_bet=5", "--seed", 1)
    found = run(
        "simulate", "blackjack", *options, "--rounds", 2000, "--csv", tmp_path / "a.csv", "--json"
    ).json
    played = rows(tmp_path / "a.csv")
    assert [int(row["round"]) for row in played] == list(range(1, 2001))
    assert {(min(max(int(row["true_count"]), 0), 4), row["stake"]) for row in played} == set(
        enumerate(["0.00", "5.00", "10.00", "20.00", "40.00"])
    )
    at_two = [float(row["gain"]) for row in played if row["true_count"] == "2"]
    counts = {at["true_count"]: at for at in found["counts"]}
    assert (counts[2]["frequency"], counts[2]["edge"]) == pytest.approx(
        (len(at_two) / 2000, -statistics.mean(at_two) / 10)
    )
    assert counts[0]["edge"] is None


def test_the_figures_for_a_bankroll_follow_from_the_rounds(tmp_path):
    found = gamehall.simulate("roulette", rounds=40, seed=5, bankroll=5, csv=tmp_path / "a.csv")
    gains = [float(row["gain"]) for row in rows(tmp_path / "a.csv")]
    mean, sd = statistics.mean(gains), statistics.stdev(gains)
    assert (found.mean, found.sd, found.n0, found.score, found.risk_of_ruin) == pytest.approx(
        (mean, sd, sd**2 / mean**2, 10**6 * mean**2 / sd**2, exp(-2 * mean * 5 / sd**2))
    )


def test_a_losing_game_has_no_n0_and_ruins_any_bankroll(run):
    arguments = ("simulate", "roulette", "--rounds", "6k", "--seed", 1, "--bankroll", "10k")
    assert run(*arguments, "--json").json.keys() & {"mean", "sd", "n0", "score", "risk_of_ruin"} == {
        "mean",
        "sd",
    }
    assert "any bankroll is lost" in run(*arguments).out


def test_a_run_too_short_to_tell_a_gain_from_a_loss_says_so_and_foretells_no_ruin(run):
    said = run("simulate", "roulette", "--rounds", 200, "--seed", 1, "--bankroll", 100).out
    assert "more --rounds" in said and "any bankroll is lost" not in said


def test_the_risk_of_ruin_comes_with_what_the_error_of_the_mean_makes_of_it(run):
    arguments = ["simulate", "blackjack", "--strategy", "hilo", "--spread", "0,0,1", "--seed", 1]
    arguments += ["--rounds", "1m", "--bankroll", 50]
    found = run(*arguments, "--json").json
    low, high = (
        exp(-2 * (found["mean"] + side * 2 * found["sd"] / 1000) * 50 / found["sd"] ** 2) for side in (1, -1)
    )
    assert f"between {low:.2%} and {high:.2%}" in run(*arguments).out


def test_a_second_strategy_meets_the_same_seeds(tmp_path):
    options = {"rounds": 1000, "seed": 5}
    found = gamehall.simulate(
        "baccarat", strategy="banker", against="player", csv=tmp_path / "a.csv", **options
    )
    assert found.against.mean == gamehall.simulate("baccarat", strategy="player", **options).mean
    leads = [float(row["gain"]) - float(row["against_gain"]) for row in rows(tmp_path / "a.csv")]
    assert (found.against.difference, found.against.error) == pytest.approx(
        (statistics.mean(leads), statistics.stdev(leads) / sqrt(1000))
    )


@pytest.mark.parametrize("game", ["blackjack", "craps", "reddog", "tavern"])
def test_a_strategy_may_leave_it_to_the_coach_or_let_rounds_go_by(game):
    own, book = (
        gamehall.simulate(game, strategy=way, rounds=30, seed=1) for way in (lambda view: "coach", "coach")
    )
    assert own.curve == book.curve
    idle = gamehall.simulate(game, strategy=lambda view: "sitout", rounds=30, seed=1)
    assert (idle.rounds, idle.mean, idle.sd) == (30, 0, 0)


def test_bets_that_stand_at_craps_are_rolled_for_while_their_player_sits_out():
    def one_bet(view):
        return "sitout" if view.felt.place(1).last else "coach"

    assert abs(gamehall.simulate("craps", strategy=one_bet, rounds=50, seed=2).curve[-1][1]) == 1


def test_a_round_cannot_be_sat_out_once_it_is_bet():
    with pytest.raises(gamehall.StrategyError, match="with a bet on the table"):
        gamehall.simulate("blackjack", strategy=lambda view: "sitout" if view.felt.place(1).bets else "bet 1")


def test_a_game_for_a_score_has_that_in_its_rows(tmp_path):
    found = gamehall.simulate("darts", rounds=2, seed=1, csv=tmp_path / "a.csv")
    assert statistics.mean(float(row["score"]) for row in rows(tmp_path / "a.csv")) == found.mean_score


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (
            "simulate blackjack --strategy hilo --spread 1,600 --rule min_bet=10",
            "6000 gold, and max_bet is 5000",
        ),
        ("simulate blackjack --strategy hilo --spread 1,-2", "whole numbers"),
        ("simulate blackjack --strategy hilo --spread 0,0", "never bets"),
        ("simulate blackjack --spread 1,2", "hilo"),
        ("simulate blackjack --csv no/such/folder.csv", "could not be written"),
        ("simulate blackjack --against nobody", 'no strategy "nobody"'),
        ("simulate blackjack --engine quick", "rules or compiled"),
        ("simulate blackjack --bankroll -5", "--bankroll is a whole number from 1"),
        ("simulate blackjack --rounds many", "--rounds is a whole number from 1"),
        ("simulate darts --bankroll 100", "played for gold"),
        ("simulate blackjack --rule peek=false --rule surrender=late", "cannot go with"),
        ("simulate blackjack --strategy hilo --strategy coach", "--strategy is given twice"),
        ("simulate blackjack --rule decks=1 --rule decks=2", "decks is given twice"),
        ("odds blackjack --removed 5 --removed 6", "--removed is given twice"),
        ("sandbox blackjack --seed 1 --seed=2", "--seed is given twice"),
    ],
)
def test_a_wrong_call_is_refused_with_its_cause(run, arguments, cause):
    assert cause in run(*arguments.split()).mistake


def test_a_run_that_fails_spoils_no_file(run, tmp_path):
    old, strategy = tmp_path / "old.csv", tmp_path / "broken.py"
    old.write_text("kept")
    strategy.write_text("def strategy(view): return 'fly'")
    assert "fly" in run("simulate", "roulette", "--strategy", strategy, "--csv", old).mistake
    assert "is the strategy" in run("simulate", "roulette", "--strategy", strategy, "--csv", strategy).mistake
    assert (old.read_text(), strategy.read_text()[:3]) == ("kept", "def")
