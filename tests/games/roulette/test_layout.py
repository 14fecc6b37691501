"""Where the spots are drawn."""

from itertools import combinations

import pytest

from gamehall.games.roulette.parts import BOXES
from gamehall.games.roulette.rules import SPOTS, WHEELS

pytestmark = pytest.mark.parametrize("wheel", WHEELS)


def lines(wheel):
    return [name for name, spot in WHEELS[wheel].spots.items() if 1 < len(spot.pockets) <= 6]


def overlap(wheel, one, other):
    a, b = BOXES[wheel][one], BOXES[wheel][other]
    return 2 * abs(a.x - b.x) < a.width + b.width - 1e-9 and 2 * abs(a.y - b.y) < a.height + b.height - 1e-9


def test_no_two_fields_and_no_two_lines_share_a_place(wheel):
    for group in (lines(wheel), BOXES[wheel].keys() - lines(wheel)):
        assert [pair for pair in combinations(group, 2) if overlap(wheel, *pair)] == []


def test_a_split_or_corner_lies_on_just_the_numbers_that_it_covers(wheel):
    for name in lines(wheel):
        touched = {pocket for pocket in WHEELS[wheel].pockets if overlap(wheel, name, pocket)}
        if BOXES[wheel][name].y == 3:  # On the outer edge, it covers the whole of each row that it touches.
            touched |= {str(int(n) + k) for n in touched - {"0"} for k in (1, 2)}
            touched |= set(WHEELS[wheel].zeros) if "0" in touched else set()
        assert touched == set(SPOTS[name].pockets), name
