from dataclasses import replace

import pytest

from gamehall import games
from gamehall.kit.study import Edge, answers
from gamehall.kit.text import Voice

ROULETTE = "straight split street corner five line column dozen red black odd even low high"


@pytest.mark.parametrize("game", ["blackjack", "reddog", "pan9", "tavern", "duel"])
def test_a_game_with_one_bet_calls_it_main(run, game):
    bets = run("odds", game, "--json").json["bets"]
    assert list(bets) == ["main"]
    assert bets["main"].keys() == {"edge", "exact"}


def test_bets_are_named_as_they_are_typed_and_edges_are_not_rounded(run):
    assert run("odds", "baccarat", "--json").json["bets"].keys() == {"banker", "player", "tie"}
    assert run("odds", "roulette", "--json").json["bets"].keys() == set(ROULETTE.split())
    assert run("odds", "craps", "--json").json["bets"]["place 6"] == {"edge": 1 / 66, "exact": True}


def test_a_changed_rule_changes_the_answer(run):
    usual, vegas = (
        run("odds", "reddog", "--json", *rule).json for rule in ((), ("--rule", "paytable=vegas"))
    )
    assert usual["bets"]["main"]["edge"] > vegas["bets"]["main"]["edge"]


def test_a_blackjack_hand_gets_its_actions_and_the_best(run):
    assert run("odds", "blackjack", "--hand", "10 6", "--up", 10, "--json").json == {
        "actions": pytest.approx({"stand": -0.541, "hit": -0.5347, "double": -1.0694}, abs=1e-4),
        "best": "hit",
    }


def test_fnargh_gets_its_expectation_and_the_faces_to_keep(run):
    found = run("odds", "fnargh", "--dice", "1 1 2 3 6", "--json").json
    assert (found["expected_score"], found["keep"]) == (pytest.approx(249.2351, abs=1e-4), [6])
    assert run("odds", "fnargh", "--json").json["expected_score"] == pytest.approx(253.970241, abs=1e-4)


def test_darts_gets_the_best_aim(run):
    found = run("odds", "darts", "--sigma", 15, "--json").json
    assert (found["aim"], found["expected_score"]) == ("T20", pytest.approx(21.77, abs=0.08))


def test_in_words_the_cheapest_bets_come_first_and_equal_ones_share_a_line(run):
    _heading, usual, five, _summary = run("odds", "roulette").out.splitlines()
    assert usual.startswith("straight, split, street") and usual.endswith(": 5.2632%")
    assert five == "five: 7.8947%"


def test_a_fair_game_and_one_that_favours_the_player_say_so(run):
    assert "edge is 0.0000% of" in run("odds", "pan9").out
    assert "favours the player" not in run("odds", "pan9").out
    assert "favours the player" in run("odds", "tavern").out


def test_a_simulated_edge_says_so_with_its_error():
    game = games.load("roulette")
    study = replace(game.study(), edges=lambda rules: {"main": Edge(0.15, exact=False, error=0.002)})
    report = answers.odds(replace(game, study=lambda: study), game.rules(), {})
    assert report.data == {"bets": {"main": {"edge": 0.15, "exact": False, "error": 0.002}}}
    assert "15.0000% (simulated, standard error 0.2000%)" in Voice().say(report.lines[0])


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["ctf"], "no odds and no coach for ctf"),
        (["poker"], 'no game "poker"'),
        (["craps", "--hand", "10 6"], "take no options"),
        (["blackjack", "--dice", "1 2 3 4 5"], 'take hand, up and removed, not "dice"'),
        (["blackjack", "--hand", "10 6"], "Name both"),
        (["blackjack", "--rule", "soft17=maybe"], "soft17 must be"),
        (["fnargh", "--dice", "1 2 3 4 7"], "6"),
        (["darts", "--sigma", "nan"], "sigma"),
    ],
)
def test_a_wrong_call_exits_2_with_one_line_that_names_the_cause(run, arguments, cause):
    assert cause in run("odds", *arguments).mistake
