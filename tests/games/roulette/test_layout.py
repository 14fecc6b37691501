"""Where the spots are drawn."""

from itertools import combinations

from gamehall.games.roulette.parts import BOXES
from gamehall.games.roulette.rules import SPOTS, WHEEL

LINES = [name for name, spot in SPOTS.items() if 1 < len(spot.pockets) <= 6]


def overlap(one, other):
    a, b = BOXES[one], BOXES[other]
    return 2 * abs(a.x - b.x) < a.width + b.width - 1e-9 and 2 * abs(a.y - b.y) < a.height + b.height - 1e-9


def test_no_two_fields_and_no_two_lines_share_a_place():
    for group in (LINES, [name for name in SPOTS if name not in LINES]):
        assert [pair for pair in combinations(group, 2) if overlap(*pair)] == []


def test_a_split_or_corner_lies_on_just_the_numbers_that_it_covers():
    for name in LINES:
        touched = {pocket for pocket in WHEEL if overlap(name, pocket)}
        if BOXES[name].y == 3:  # On the outer edge, it covers the whole of each row that it touches.
            touched |= {str(int(n) + k) for n in touched - {"0"} for k in (1, 2)}
            touched |= {"00"} if "0" in touched else set()
        assert touched == set(SPOTS[name].pockets), name
