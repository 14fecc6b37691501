"""The compiled engine gives what the real rules give."""

import subprocess
import sys

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

import gamehall
from gamehall.games.blackjack.counting import compiled, indices
from gamehall.games.blackjack.odds import solver, strategies
from gamehall.games.blackjack.rules import Rules
from gamehall.lab.simulation import plan

RULES = st.fixed_dictionaries(
    {
        "decks": st.sampled_from([1, 2, 4, 6, 8]),
        "soft17": st.sampled_from(["hit", "stand"]),
        "penetration": st.sampled_from([0, 0.5, 0.75, 0.9, 1]),
        "natural": st.sampled_from(["3:2", "6:5", "1:1"]),
        "surrender": st.sampled_from(["none", "late"]),
        "peek": st.booleans(),
        "double": st.sampled_from(["any", "9-11", "10-11"]),
        "das": st.booleans(),
        "hands": st.integers(2, 4),
        "resplit_aces": st.booleans(),
        "min_bet": st.integers(1, 25),
    }
).map(lambda rules: rules if rules["peek"] else {**rules, "surrender": "none"})
SPREADS = st.lists(st.integers(0, 12), min_size=1, max_size=6).filter(any)


def by_both(**options):
    by_the_rules, fast = (
        gamehall.simulate("blackjack", engine=engine, **options) for engine in ("rules", "compiled")
    )
    assert (by_the_rules.engine, fast.engine) == ("rules", "compiled")
    return by_the_rules, replace(fast, engine="rules", seconds=by_the_rules.seconds)


def test_the_engines_agree_to_the_hundredth_whatever_the_rules_the_spread_and_the_seed(monkeypatch):
    """Charts take seconds to work out, so every table is played by one that has each play in it."""
    liberal = Rules(decks=8, surrender="late")
    for module in (compiled, strategies):
        monkeypatch.setattr(module, "solution", lambda rules: solver.solution(liberal))
        monkeypatch.setattr(module, "indices", lambda rules: indices.indices(liberal))
    monkeypatch.setattr(compiled, "_tables", compiled._tables.__wrapped__)
    monkeypatch.setattr(plan, "ROUNDS_IN_A_BLOCK", 600)

    @settings(max_examples=25, derandomize=True, deadline=None, database=None)
    @given(RULES, SPREADS, st.integers(0, 10**9))
    @example({"decks": 1, "penetration": 1, "peek": False, "resplit_aces": True}, [0, 1, 5], 1)
    def agree(rules, spread, seed):
        one, other = by_both(
            rules=rules, strategy="hilo", spread=spread, against="coach", seed=seed, rounds=1000
        )
        assert one == other

    agree()


def test_the_engines_write_the_same_rows(tmp_path):
    for engine in ("rules", "compiled"):
        options = {"strategy": "hilo", "spread": "0,1,4", "against": "coach", "rounds": 5500, "seed": 3}
        gamehall.simulate("blackjack", engine=engine, csv=tmp_path / engine, **options)
    assert (tmp_path / "rules").read_text() == (tmp_path / "compiled").read_text()


def test_a_block_that_takes_more_cards_than_expected_comes_out_the_same(monkeypatch):
    monkeypatch.setattr(compiled, "CARDS_A_ROUND", 1)
    one, other = by_both(rounds=500, seed=4)
    assert one == other


def test_a_long_run_is_compiled_and_jobs_do_not_change_it():
    alone, shared = (gamehall.simulate("blackjack", rounds=250_000, seed=2, jobs=jobs) for jobs in (1, 2))
    assert alone.engine == "compiled"
    assert replace(shared, seconds=alone.seconds) == alone


def test_without_numba_the_rules_play_and_the_command_says_how_to_be_fast(run, monkeypatch):
    arguments = ("simulate", "blackjack", "--rounds", 300, "--seed", 1, "--engine", "compiled", "--json")
    fast = run(*arguments).json
    monkeypatch.setitem(sys.modules, "numba", None)
    slow = run(*arguments)
    assert slow.code == 0 and 'extra "fast"' in slow.err
    assert f'"edge":{fast["edge"]},' in slow.out and '"engine":"rules"' in slow.out


def test_numba_is_not_loaded_for_odds_or_a_short_run():
    script = "import gamehall, sys; gamehall.odds('blackjack'); gamehall.simulate('blackjack', rounds=9)"
    subprocess.run([sys.executable, "-c", f"{script}; sys.exit('numba' in sys.modules)"], check=True)


@pytest.mark.parametrize("arguments", [("craps",), ("blackjack", "--strategy", "best")])
def test_the_compiled_engine_refuses_what_it_cannot_play(run, arguments):
    assert "coach and hilo" in run("simulate", *arguments, "--engine", "compiled").mistake
