"""A sensible target by rules of thumb, cheap enough for every throw: what bots and a bare `throw` aim at."""

import math

from gamehall.games.darts.board import BULL
from gamehall.games.darts.scoring import CRICKET, STRIKES_TO_CLOSE, Strikes, needs_double_in
from gamehall.games.darts.state import View
from gamehall.kit.chance import Chance

FOR_POINTS = ((16.5, "T20"), (30.0, "T19"), (math.inf, "T7"))
"""The richest target up to each error. The 20 lies between 1 and 5, so a loose arm does better lower down."""
STEADY = 20.0
"""Up to this error, aiming at a particular triple is worth while."""
LEAVES = (32, 40, 16, 24, 36, 20, 8, 28, 12, 4, 38, 34, 30, 26, 22, 18, 14, 10, 6, 2)
"""Scores that one double finishes. The first stay even when a single of the same number halves them."""


def sensible(view: View) -> str:
    player, sigma = view.at(view.seat), view.sigma
    if player is None or view.phase != "playing":
        return _for_points(sigma)
    if view.rules.game == "cricket":
        return _at_cricket(player.strikes, sigma)
    if needs_double_in(view.rules, player.left) or player.left <= 0:
        return "D20"
    return _for_points(sigma) if view.rules.finish == "house" else _toward_a_double(player.left, sigma)


def _for_points(sigma: float) -> str:
    return next(target for most, target in FOR_POINTS if sigma <= most)


def _at_cricket(strikes: Strikes, sigma: float) -> str:
    """The bull comes first, since darts that miss it often strike the other numbers."""
    needed = {number: STRIKES_TO_CLOSE - made for number, made in zip(CRICKET, strikes, strict=True)}
    if needed.pop(BULL):
        return "50"
    number = max(needed, key=needed.__getitem__)
    return str(number) if needed[number] == 1 and sigma <= STEADY else f"T{number}"


def _toward_a_double(left: int, sigma: float) -> str:
    if left in LEAVES:
        return f"D{left // 2}"
    for prefix, times in (("", 1), ("T", 3))[: 2 if sigma <= STEADY else 1]:
        for leave in LEAVES:
            number, over = divmod(left - leave, times)
            if 1 <= number <= 20 and not over and (times == 1 or number >= 10):
                return f"{prefix}{number}"
    return _for_points(sigma)


def play(view: View, level: int, chance: Chance) -> str | None:
    """A bot's level is in its view, as its error."""
    if not view.my_throw:
        return None
    return f"{'cork' if view.phase == 'cork' else 'throw'} {sensible(view)}"
