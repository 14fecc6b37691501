"""Choose the duel dealer's `HABITS`: those that leave the least to a player who knows them.

It searches one number at a time in halving steps, judging each try by the exact best reply, with no instinct.

Usage: python -m benchmarks.duel_habits
"""

from functools import cache

from gamehall.games.duel import solver
from gamehall.games.duel.dealer import Habit
from gamehall.kit.twentyone.lattice import VALUES

STRIDES = Habit(hard=1.0, soft=1.0, doubt=0.4)
WORTHWHILE = 1e-6


@cache
def best_reply(up: int, habit: Habit) -> float:
    """The player's chance to win."""
    return solver.play_out(up, solver.standing(up, habit, 0.0)).overall


def improve(up: int, habit: Habit, scale: float) -> Habit:
    start = None
    while habit != start:
        start = habit
        for name, stride in STRIDES._asdict().items():
            for step in (scale * stride, -scale * stride):
                tried = habit._replace(**{name: round(getattr(habit, name) + step, 3)})
                if tried.doubt > 0 and best_reply(up, tried) < best_reply(up, habit) - WORTHWHILE:
                    habit = tried
                    break
    return habit


if __name__ == "__main__":
    for up in VALUES:
        habit = Habit(14.5 if 2 <= up + 1 <= 6 else 16.0, 18.0, 1.0)
        for scale in (1, 0.5, 0.25):
            habit = improve(up, habit, scale)
        print(f"    Habit{tuple(habit)},", flush=True)
