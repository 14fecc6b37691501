import numpy as np
import pytest

import gamehall
from gamehall.games.fnargh import odds, solver
from gamehall.games.fnargh.card import CATEGORIES
from gamehall.games.fnargh.rules import Fill, Hold, Reroll, Rules
from gamehall.kit.text import Refusal
from tests.support.sandbox import Table


def test_best_play_averages_253_970241():
    assert odds.report(Rules(), {}).data == {"expected_score": pytest.approx(253.970241, abs=1e-6)}


def test_the_table_has_536320_states():
    assert len(solver.reachable()) == 536_320


@pytest.mark.parametrize(
    ("dice", "keep", "mean"), [("1 1 2 3 6", [6], 249.2351), ("6 1 6 1 6", [6, 6, 6], 264.4212)]
)
def test_the_best_keep_from_a_first_roll(dice, keep, mean):
    data = odds.report(Rules(), {"dice": dice}).data
    assert data == {"expected_score": pytest.approx(mean, abs=5e-5), "keep": keep}


def test_a_first_roll_that_is_best_placed_at_once_keeps_all_five():
    assert odds.report(Rules(), {"dice": "5 4 3 2 1"}).data["keep"] == [1, 2, 3, 4, 5]


def test_a_last_round_for_chance_is_worth_70_thirds():
    """Each die is kept on 5 or 6, then on 4 or more, which makes it worth 14/3."""
    boxes = dict.fromkeys(CATEGORIES[:-1], 0)
    assert odds.table()[solver.position(boxes)] == pytest.approx(70 / 3)


@pytest.mark.parametrize("dice", ["", "1 2 3 4", "1 2 3 4 5 6", "1 2 3 4 7", "a b c d e"])
def test_anything_but_five_faces_is_refused(dice):
    with pytest.raises(Refusal, match="not five dice"):
        odds.report(Rules(), {"dice": dice})


def test_the_table_is_built_once_and_again_when_its_file_is_damaged(tmp_path, monkeypatch):
    builds = []
    monkeypatch.setenv("GAMEHALL_CACHE", str(tmp_path))
    monkeypatch.setattr(solver, "solve", lambda: builds.append(1) or np.arange(4.0))
    load = odds.table.__wrapped__
    assert list(load()) == list(load()) == [0, 1, 2, 3] and len(builds) == 1
    (file,) = tmp_path.iterdir()
    file.write_bytes(file.read_bytes()[:-1] + b"\xff")
    assert list(load()) == [0, 1, 2, 3] and len(builds) == 2


def test_the_coach_names_positions_and_says_by_how_much():
    advice = odds.advise(Table("fnargh", "1 6 2 3 1").do("roll").view)
    assert advice.line == "reroll 1 3 4 5"
    assert "keep 6" in str(advice.text) and "249.2" in str(advice.text) and "more than" in str(advice.text)


def test_the_coach_counts_the_points_and_bonuses_already_made():
    table = Table("fnargh", "6 " * 10)
    before = odds.plays({"fnargh": 50}, (6,) * 5, 2)[0].worth
    view = table.do("roll", "fnargh", "roll", "sixes").view
    assert view.score + odds.table()[solver.position(view.boxes)] == pytest.approx(50 + before)


def test_a_remark_gives_the_cost_of_a_mistake_and_only_of_a_mistake():
    view = Table("fnargh", "1 1 6 6 6").do("roll").view
    assert "costs 10.98 points" in str(odds.remark(view, Fill("fullhouse")))
    assert odds.remark(view, Reroll((1, 2))) is None
    assert odds.remark(view, Hold((1,))) is None


def test_the_coach_playing_the_real_game_averages_what_the_table_says():
    run = gamehall.simulate("fnargh", rounds=400, seed=1)
    assert run.mean_score == pytest.approx(253.97, abs=4 * run.error)
