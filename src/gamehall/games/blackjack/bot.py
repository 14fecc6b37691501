"""A companion who plays a sound, simple game."""

from gamehall.games.blackjack.play.view import View, may_play, own_hand
from gamehall.kit.banked.stakes import companion_bet
from gamehall.kit.chance import Chance
from gamehall.kit.totals import VALUE


def play(view: View, level: int, chance: Chance) -> str | None:
    if view.phase == "betting":
        return companion_bet(view, chance)
    hand = own_hand(view)
    if hand is None:
        return None
    if view.phase == "insurance":
        return "decline"
    assert hand.total and view.dealer[0]
    weak_dealer = 2 <= VALUE[view.dealer[0]] <= 6
    if hand.total in (10, 11) and weak_dealer and may_play("double", hand, view):
        return "double"
    return "hit" if hand.total < (18 if hand.soft else 12 if weak_dealer else 17) else "stand"
