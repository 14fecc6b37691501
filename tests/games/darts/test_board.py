from statistics import fmean, stdev

import pytest

from gamehall.games.darts.board import BEDS, MIDDLES, TARGETS, bed_at, point_at
from gamehall.games.darts.rules import fly, sigma
from gamehall.games.darts.state import Skill
from gamehall.kit.chance import Chance
from gamehall.kit.game import Seat


def test_the_numbers_run_clockwise_from_the_top():
    numbers = " ".join(bed_at(*point_at(130, degrees)).name for degrees in range(0, 360, 18))
    assert numbers == "20 1 18 4 13 6 10 15 2 17 3 19 7 16 8 11 14 9 12 5"
    assert [bed_at(*point_at(130, degrees)).name for degrees in (-9.1, -8.9, 8.9, 9.1)] == [
        "5",
        "20",
        "20",
        "1",
    ]


@pytest.mark.parametrize(
    ("radius", "inside", "outside"),
    [
        (6.35, "50", "25"),
        (15.9, "25", "6"),
        (99, "6", "T6"),
        (107, "T6", "6"),
        (162, "6", "D6"),
        (170, "D6", "miss"),
    ],
)
def test_the_rings_have_regulation_radii(radius, inside, outside):
    assert (bed_at(radius - 0.01, 0).name, bed_at(radius + 0.01, 0).name) == (inside, outside)


def test_a_stacked_dart_is_drawn_in_its_bed():
    assert len(BEDS) == 63
    assert all(bed_at(*point) == bed for bed, point in MIDDLES.items())


def test_a_newcomer_strays_30_mm_and_narrows_toward_12():
    errors = [sigma(Seat(1, record=Skill(darts))) for darts in (0, 1, 1000, 10_000, 10**9)]
    assert errors == sorted(errors, reverse=True) and errors[:3:2] == [30, 21] and errors[-1] == 12


def test_bots_stray_45_25_and_10_mm():
    assert [sigma(Seat(1, bot=level)) for level in (1, 2, 3)] == [45, 25, 10]


def test_the_error_is_round_and_centred_on_the_aim():
    chance = Chance(1)
    darts = [fly((40, -70), 30, chance) for _dart in range(10_000)]
    for aimed, landed in ((40, [dart.x for dart in darts]), (-70, [dart.y for dart in darts])):
        assert (fmean(landed), stdev(landed)) == pytest.approx((aimed, 30), abs=1)


@pytest.mark.parametrize(
    ("error", "aim", "mean"), [(5, TARGETS["T20"], 43.02), (15, (-1, 102), 21.77), (26.9, (-38, -96), 15.30)]
)
def test_thrown_darts_average_what_the_reference_says(error, aim, mean):
    chance = Chance(2)
    points = [BEDS[fly(aim, error, chance).bed].points for _dart in range(60_000)]
    assert fmean(points) == pytest.approx(mean, abs=4 * stdev(points) / len(points) ** 0.5)
