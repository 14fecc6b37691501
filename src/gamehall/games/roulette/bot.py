"""A companion who makes one outside bet and one inside."""

from gamehall.games.roulette.rules import SPOTS, View
from gamehall.kit.banked.stakes import COMPANION_STAKES
from gamehall.kit.chance import Chance

OUTSIDE = [name for name, spot in SPOTS.items() if len(spot.pockets) >= 12]
INSIDE = [name for name in SPOTS if name not in OUTSIDE]
PLAN = ((OUTSIDE, COMPANION_STAKES), (INSIDE, (1, 2, 5)))
"""The spots and the multiples of the smallest bet to choose from, for each bet in turn."""


def play(view: View, level: int, chance: Chance) -> str | None:
    place = view.felt.at(view.seat)
    if place is None or len(place.bets) >= len(PLAN):
        return None
    spots, sizes = PLAN[len(place.bets)]
    chips = min(view.rules.min_bet * chance.random.choice(sizes), view.rules.max_bet)
    return f"bet {chance.random.choice(spots)} {chips}"
