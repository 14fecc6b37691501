"""A companion who mostly backs the banker, and now and then cannot resist the tie."""

from gamehall.games.baccarat.rules import View
from gamehall.kit.banked.stakes import companion_bet
from gamehall.kit.chance import Chance

FANCIES = ("banker",) * 6 + ("player",) * 4 + ("tie",)


def play(view: View, level: int, chance: Chance) -> str | None:
    return companion_bet(view, chance, *FANCIES)
