from itertools import product

import pytest

from gamehall.games.fnargh.card import CATEGORIES, points


def by_hand(dice):
    """The card, worked out another way than the game does: from the sorted roll as text."""
    a, b, c, d, e = sorted(dice)
    run, total = "".join(map(str, sorted(set(dice)))), a + b + c + d + e
    upper = ["ones", "twos", "threes", "fours", "fives", "sixes"]
    return {name: sum(die for die in dice if die == face) for face, name in enumerate(upper, 1)} | {
        "threekind": total if a == c or b == d or c == e else 0,
        "fourkind": total if a == d or b == e else 0,
        "fullhouse": 25 if a == b and d == e and a != e and c in (a, e) else 0,
        "smallstraight": 30 if "1234" in run or "2345" in run or "3456" in run else 0,
        "largestraight": 40 if run in ("12345", "23456") else 0,
        "fnargh": 50 if a == e else 0,
        "chance": total,
    }


def test_all_7776_rolls_score_in_every_category_as_a_separate_check_says():
    rolls = list(product(range(1, 7), repeat=5))
    assert len(rolls) == 7776
    for dice in rolls:
        assert {category: points(category, dice) for category in CATEGORIES} == by_hand(dice), dice


@pytest.mark.parametrize(
    ("category", "dice", "expected"),
    [
        ("smallstraight", (1, 2, 3, 3, 4), 30),
        ("smallstraight", (1, 2, 3, 5, 6), 0),
        ("fullhouse", (4, 4, 4, 4, 4), 0),
        ("threekind", (4, 4, 4, 4, 4), 20),
    ],
)
def test_the_rolls_that_are_easily_misjudged(category, dice, expected):
    assert points(category, dice) == expected
