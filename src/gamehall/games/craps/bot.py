"""A companion who backs the shooter, takes odds, and likes to have a come bet working."""

from gamehall.games.craps.round import View, layout
from gamehall.kit.banked.betting import betting_offers
from gamehall.kit.banked.stakes import COMPANION_STAKES
from gamehall.kit.chance import Chance

MOST_BETS = 3


def play(view: View, level: int, chance: Chance) -> str | None:
    place = view.felt.at(view.seat)
    if place is None:
        return None
    wanted = ("pass", "odds", "come") if len(place.bets) < MOST_BETS else ("pass",)
    empty = [spot for spot in wanted if not place.on(spot)]
    for offer in betting_offers(view, layout(view), spots=empty):
        if offer.high:
            return f"{offer.line} {min(offer.low * chance.random.choice(COMPANION_STAKES), offer.high)}"
    return None
