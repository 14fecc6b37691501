import doctest
import re
import subprocess
import sys
import warnings
from math import sqrt
from pathlib import Path
from statistics import fmean, stdev

import gymnasium
import pytest
from gymnasium.error import InvalidAction, ResetNeeded
from gymnasium.utils.env_checker import check_env

import gamehall

ROOT = Path(__file__).parents[2]
NAMES = ("Blackjack", "Duel", "Fnargh", "Spider", "Klondike")
HOUSE_RULES = {"decks": 2, "natural": "6:5", "surrender": "late", "das": False, "resplit_aces": True}


def make(name, **options):
    return gymnasium.make(f"gamehall.envs:gamehall/{name}-v0", **options)


def allowed(env, info):
    return [line for line, on in zip(env.unwrapped.lines, info["action_mask"], strict=True) if on]


def play(env, line):
    return env.step(env.unwrapped.lines.index(line))


def episode(env, choose, **reset):
    """The sum of its rewards, and of its regrets."""
    _seen, info = env.reset(**reset)
    rewards, regrets, ended = 0, 0, False
    while not ended:
        seen, reward, over, cut_short, info = env.step(choose(info))
        assert seen in env.observation_space and "refused" not in info
        rewards, regrets, ended = rewards + reward, regrets + info.get("regret", 0), over or cut_short
    return rewards, regrets


@pytest.mark.parametrize("name", NAMES)
def test_gymnasiums_own_checker_has_not_even_a_warning(name):
    with warnings.catch_warnings(action="error"):
        check_env(make(name).unwrapped)


@pytest.mark.parametrize(
    ("name", "rules", "opening", "seeds"),
    [
        ("Blackjack", HOUSE_RULES, ["bet 1", "deal"], 150),
        ("Blackjack", {"peek": False, "double": "10-11"}, ["bet 1", "deal"], 150),
        ("Duel", {}, ["deal"], 30),
        ("Fnargh", {}, ["roll"], 2),
        ("Spider", {}, [], 1),
        ("Klondike", {"draw": 3}, [], 2),
    ],
)
def test_a_seed_plays_as_in_the_sandbox_and_best_is_what_its_coach_says(name, rules, opening, seeds):
    env = make(name, rules=rules)
    for seed in range(seeds):
        table = gamehall.Sandbox(name, rules=rules, seed=seed)
        start = getattr(table.view(), "score", 0)
        reply = [table.play(line) for line in ("look", *opening)][-1]
        (_seen, info), rewards, over = env.reset(seed=seed), 0, False
        while not over:
            best = env.unwrapped.lines[info["best"]]
            if getattr(reply.view, "phase", "") != "betting":
                assert best == table.best()
                assert {*allowed(env, info)} - {"resign"} == {*reply.legal} & {*env.unwrapped.lines} - {
                    "resign"
                }
                reply = table.play(best)
                reply = table.play("roll") if reply.legal == ["roll"] else reply
            _seen, reward, over, _cut_short, info = env.step(info["best"])
            rewards += reward
            assert info.get("regret", 0) == 0
        bet = 10 if name == "Duel" else 1
        gain = (
            reply.view.score - start if hasattr(reply.view, "score") else (float(reply.purse) - 10_000) / bet
        )
        assert rewards == pytest.approx(gain)
        assert (info["best"], info["action_mask"].any()) == (-1, False)


@pytest.mark.parametrize(
    ("name", "episodes", "best_mean"),
    [
        ("Blackjack", 4000, lambda: -gamehall.odds("blackjack")["bets"]["main"]["edge"]),
        ("Duel", 1500, lambda: -gamehall.odds("duel")["bets"]["main"]["edge"]),
        ("Fnargh", 60, lambda: gamehall.odds("fnargh")["expected_score"]),
    ],
)
def test_the_regrets_of_random_play_make_up_what_it_falls_short_of_the_best(name, episodes, best_mean):
    env = make(name)
    env.reset(seed=1)
    env.action_space.seed(1)
    played = [
        episode(env, lambda info: env.action_space.sample(info["action_mask"])) for _ in range(episodes)
    ]
    totals = [rewards + regrets for rewards, regrets in played]
    error = stdev(totals) / sqrt(episodes)
    assert abs(fmean(totals) - best_mean()) < 4 * error < fmean(regrets for _rewards, regrets in played)


@pytest.mark.parametrize(("name", "rules"), [("Spider", {"suits": 4}), ("Spider", {}), ("Klondike", {})])
def test_every_move_of_random_solitaire_has_an_action_and_fits_the_observation(name, rules):
    env = make(name, rules=rules, coach=False, max_episode_steps=300)

    def any_but_resigning(info):
        game, view = gamehall.games.load(name.lower()), env.unwrapped.view
        assert {offer.line for offer in game.offers(view)} - {*allowed(env, info)} <= {
            "undo",
            "hint",
            "newgame",
        }
        assert "best" not in info
        info["action_mask"][1] = info["action_mask"].sum() == 1
        return env.action_space.sample(info["action_mask"])

    env.action_space.seed(0)
    episode(env, any_but_resigning, seed=0)


def test_standing_on_sixteen_against_a_ten_has_the_regret_that_odds_gives():
    env = make("Blackjack")
    seen, info = env.reset(options={"stack": "10S KD 6H 9C"})
    assert (seen, allowed(env, info)) == ((16, 10, 0, 0, 2, 1, 0), ["stand", "hit", "double"])
    worths = gamehall.odds("blackjack", hand="10 6", up=10)["actions"]
    _seen, reward, over, _cut_short, info = play(env, "stand")
    assert (reward, over, info["regret"]) == (-1, True, pytest.approx(worths["hit"] - worths["stand"]))


def test_a_blackjack_is_paid_for_one_step_and_insurance_is_a_decision():
    env = make("Blackjack", rules={"natural": "6:5", "min_bet": 25})
    _seen, info = env.reset(options={"stack": "AS 9D KH 7C"})
    assert allowed(env, info) == ["stand"] and play(env, "stand")[1:3] == (1.2, True)
    _seen, info = env.reset(options={"stack": "9S AD 9H KC"})
    assert allowed(env, info) == ["insure", "decline"] and play(env, "insure")[1:3] == (0, True)


def test_with_a_penetration_the_shoe_goes_on_and_no_regret_is_claimed():
    fresh, dealt_on = make("Blackjack"), make("Blackjack", rules={"penetration": 0.75})
    for env in (fresh, dealt_on):
        for number in range(10):
            episode(env, lambda info: info["best"], seed=None if number else 1)
        _seen, info = env.reset()
        assert ("regret" in env.step(info["best"])[4]) == (env is fresh)
    assert dealt_on.unwrapped.view.cards_left < 270 < fresh.unwrapped.view.cards_left


def test_an_action_that_is_not_allowed_changes_nothing_and_costs_a_point():
    env = make("Blackjack", render_mode="ansi")
    before, _info = env.reset(options={"stack": "10S KD 6H 9C"})
    seen, reward, over, _cut_short, info = play(env, "split")
    assert (seen, reward, over, info["refused"], "regret" in info) == (before, -1, False, True, False)
    assert "10S 6H" in env.render()
    with pytest.raises(InvalidAction, match="0 to 6, not -1"):
        env.step(-1)
    play(env, "stand")
    with pytest.raises(ResetNeeded):
        play(env, "stand")


def test_a_wrong_rule_is_refused_by_name():
    with pytest.raises(gamehall.Refusal, match="decks must be"):
        make("Blackjack", rules={"decks": 3})


def test_the_example_learns_most_of_blackjack():
    command = [sys.executable, ROOT / "examples/learn_blackjack.py", "30000"]
    printed = subprocess.check_output(command, text=True)
    before, after = map(float, re.findall(r"gives up ([\d.]+)%", printed))
    assert after < 10 < 40 < before


def test_the_pages_example_runs():
    failed, tried = doctest.testfile(str(ROOT / "docs/environments.md"), module_relative=False)
    assert (failed, tried > 5) == (0, True)
