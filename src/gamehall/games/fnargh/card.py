"""The score card: its thirteen categories, what each gives for a roll, and the two bonuses."""

from collections.abc import Mapping

Dice = tuple[int, ...]
Boxes = Mapping[str, int]
"""The points in each category that has been filled."""

DICE = 5
FACES = (1, 2, 3, 4, 5, 6)

UPPER = {"ones": 1, "twos": 2, "threes": 3, "fours": 4, "fives": 5, "sixes": 6}
LOWER = ("threekind", "fourkind", "fullhouse", "smallstraight", "largestraight", "fnargh", "chance")
CATEGORIES = (*UPPER, *LOWER)

ALIKE = {"threekind": 3, "fourkind": 4, "fnargh": 5}
IN_A_ROW = {"smallstraight": 4, "largestraight": 5}
FIXED_POINTS = {"fullhouse": 25, "smallstraight": 30, "largestraight": 40, "fnargh": 50}
"""The other lower categories score the sum of all dice."""

UPPER_TARGET = 63
UPPER_BONUS = 35
BONUS_FNARGH = 100


def points(category: str, dice: Dice) -> int:
    """What a roll scores in a category, bonuses aside.

    >>> points("smallstraight", (1, 2, 3, 3, 4)), points("threes", (1, 2, 3, 3, 4))
    (30, 6)
    """
    if face := UPPER.get(category):
        return face * dice.count(face)
    return FIXED_POINTS.get(category, sum(dice)) if _fits(category, dice) else 0


def _fits(category: str, dice: Dice) -> bool:
    faces = set(dice)
    if category in ALIKE:
        return max(map(dice.count, faces)) >= ALIKE[category]
    if category in IN_A_ROW:
        return any(faces.issuperset(range(low, low + IN_A_ROW[category])) for low in faces)
    if category == "fullhouse":
        return sorted(map(dice.count, faces)) == [2, 3]
    return True


def upper_total(boxes: Boxes) -> int:
    return sum(boxes.get(category, 0) for category in UPPER)


def upper_bonus(boxes: Boxes) -> int:
    return UPPER_BONUS if upper_total(boxes) >= UPPER_TARGET else 0


def bonus_fnargh(boxes: Boxes, dice: Dice) -> int:
    """What these dice add when they are placed, in whichever category."""
    return BONUS_FNARGH if boxes.get("fnargh") and _fits("fnargh", dice) else 0
