"""A companion who plays as the dealer must."""

from gamehall.games.pan9.rules import View, dealer_draws, hand_to_play
from gamehall.kit.banked.stakes import companion_bet
from gamehall.kit.chance import Chance
from gamehall.kit.totals import last_digit


def play(view: View, level: int, chance: Chance) -> str | None:
    if hand := hand_to_play(view):
        return "draw" if dealer_draws(last_digit(hand.cards)) else "stand"
    return companion_bet(view, chance)
