"""A companion who raises when most ranks would win."""

from gamehall.games.reddog.rules import ORDER, View, bet_to_decide
from gamehall.kit.banked.stakes import companion_bet
from gamehall.kit.chance import Chance


def play(view: View, level: int, chance: Chance) -> str | None:
    if view.spread and bet_to_decide(view):
        return "raise" if 2 * view.spread > len(ORDER) else "stand"
    return companion_bet(view, chance)
