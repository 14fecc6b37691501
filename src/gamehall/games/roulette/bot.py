"""A companion who makes one outside bet and one inside."""

from gamehall.games.roulette.rules import WHEELS, View
from gamehall.kit.banked.stakes import COMPANION_STAKES
from gamehall.kit.chance import Chance

PLAN = ((True, COMPANION_STAKES), (False, (1, 2, 5)))
"""For each bet in turn: whether it goes outside, and the multiples of the smallest bet to choose from."""


def play(view: View, level: int, chance: Chance) -> str | None:
    place = view.felt.at(view.seat)
    if place is None or len(place.bets) >= len(PLAN):
        return None
    outside, sizes = PLAN[len(place.bets)]
    layout = WHEELS[view.rules.wheel].spots
    spots = [name for name, spot in layout.items() if (len(spot.pockets) >= 12) == outside]
    chips = min(view.rules.min_bet * chance.random.choice(sizes), view.rules.max_bet)
    return f"bet {chance.random.choice(spots)} {chips}"
