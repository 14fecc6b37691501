import base64
import zlib
from statistics import fmean, stdev

import numpy as np
import pytest
from msgspec.structs import replace

from gamehall.games.darts import aim
from gamehall.games.darts.board import BEDS, TARGETS
from gamehall.games.darts.odds import heat, spread, study
from gamehall.games.darts.rules import BOT_SIGMAS
from gamehall.games.darts.scoring import Rules
from gamehall.games.darts.state import Skill, Throw
from gamehall.kit.chance import Chance
from gamehall.kit.text import Refusal
from tests.support.sandbox import Table

STANDARD = Rules(finish="standard")


def facing(left, sigma=30.0, **rules):
    """The view of a player alone at the board, at the start of a turn."""
    view = Table("darts", rules=rules).view()
    return replace(view, players=(replace(view.players[0], left=left),), left_before_turn=left, sigma=sigma)


@pytest.mark.parametrize(
    ("sigma", "bed", "points", "darts"),
    [("5", "T20", 43.02, 14.00), ("15", "T20", 21.77, 28.27), ("26.9", "T19", 15.30, 41.69)],
)
def test_the_best_aim_its_points_and_the_darts_to_win_house_501(sigma, bed, points, darts):
    data = study.report(Rules(), {"sigma": sigma}).data
    assert data["aim"] == bed
    assert data["expected_score"] == pytest.approx(points, abs=0.01)
    assert data["darts_to_win"] == pytest.approx(darts, abs=0.015)


def test_the_chance_of_the_bull_has_its_closed_form():
    chances = dict(zip(BEDS, spread.chances_at(20, (0, 0)), strict=True))
    assert chances["25"] + chances["50"] == pytest.approx(1 - np.exp(-(15.9**2) / 800))
    assert sum(chances.values()) == pytest.approx(1)


@pytest.mark.parametrize(
    "rules", [{}, {"finish": "standard"}, {"game": "301", "finish": "standard"}, {"game": "cricket"}], ids=str
)
def test_following_the_coach_in_the_real_game_takes_the_darts_that_it_promises(rules):
    table, counts = Table("darts", rules=rules, seed=3), []
    game, seat = table.game, replace(table.seat(1), record=Skill())
    for _game in range(100):
        state, darts = table.state, 0
        while not game.over(state):
            view = game.view(state, seat)
            state, _out = game.act(state, seat, game.parse(study.coach(view), view), table.chance)
            darts += view.in_hand if state.players[0].bust else 1
        counts.append(darts)
    promised = study.report(table.rules, {"sigma": "30"}).data["darts_to_win"]
    assert fmean(counts) == pytest.approx(promised, abs=4 * stdev(counts) / len(counts) ** 0.5)


def test_the_best_aim_depends_on_the_score():
    assert study.report(STANDARD, {"sigma": "15", "score": "32"}).data["aim"] == "D16"
    assert study.report(Rules(), {"sigma": "15", "score": "0"}).data["aim"].startswith("D")
    assert study.report(Rules(game="cricket"), {"sigma": "30", "strikes": "3330"}).data["aim"] == "50"


@pytest.mark.parametrize(
    "options",
    [{"sigma": bad} for bad in ("0", "-3", "nan", "inf", "wide", "")]
    + [{"score": "502"}, {"score": "1"}, {"score": "40", "darts": "4"}, {"strikes": "3100"}],
    ids=str,
)
def test_a_skill_or_score_that_cannot_be_is_refused(options):
    with pytest.raises(Refusal):
        study.report(STANDARD, options)


def test_odds_at_the_board_are_for_this_thrower_and_this_dart():
    table = Table("darts", "T20 " * 7, rules={"finish": "standard"})
    view = table.do(*["throw"] * 7).view
    assert study.asks(view) == {"sigma": "30", "score": "81", "began": "141", "darts": "2"}
    data = study.report(table.rules, study.asks(view)).data
    assert study.advise(view).line == f"throw {round(data['x'])} {round(data['y'])}"


def test_a_remark_gives_the_cost_of_a_poor_aim_and_only_of_a_poor_one():
    view = facing(0)
    assert "darts on average" in str(study.remark(view, Throw(TARGETS["T20"])))
    assert study.remark(view, Throw(TARGETS["D20"])) is None


def test_the_heat_map_is_brightest_at_the_best_aim():
    found = study.outlook(26.9, None)
    png = base64.b64decode(heat.heat_map(found.grid, found.worth).partition(",")[2])
    rows = np.frombuffer(zlib.decompress(png.partition(b"IDAT")[2]), np.uint8).reshape(heat.PIXELS, -1)
    column, row = (
        int((mm / spread.FARTHEST_AIM + 1) * heat.PIXELS / 2) for mm in (found.aim[0], -found.aim[1])
    )
    assert rows[row, column + 1] == heat.SHADES - 1 and rows[0, 1] == 0


@pytest.mark.parametrize(("level", "target"), [(1, "T7"), (2, "T19"), (3, "T20")])
def test_each_bot_goes_for_the_named_target_that_scores_most_for_its_skill(level, target):
    sigma = BOT_SIGMAS[level]
    assert aim.play(facing(501, sigma), level, Chance(0)) == f"throw {target}"
    assert max(TARGETS, key=lambda name: spread.chances_at(sigma, TARGETS[name]) @ spread.POINTS) == target


@pytest.mark.parametrize("sigma", BOT_SIGMAS.values())
def test_a_sensible_target_never_busts_if_it_is_hit(sigma):
    for left in range(2, 502):
        bed = BEDS[aim.sensible(facing(left, sigma, finish="standard"))]
        assert left - bed.points >= 2 or (left == bed.points and bed.double), left


def test_a_sensible_target_is_a_double_when_only_a_double_counts():
    assert aim.sensible(facing(301, game="301")) == aim.sensible(facing(-7)) == "D20"
