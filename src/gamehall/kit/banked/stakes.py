"""What companions and the simulator bet."""

from gamehall.kit.banked.felt import BankedView
from gamehall.kit.chance import Chance

COMPANION_STAKES = (5, 10, 25)
"""In smallest bets."""


def companion_bet(view: BankedView, chance: Chance, *spots: str) -> str | None:
    """A companion's one bet of a round, on any of `spots` if the table has several."""
    place = view.felt.at(view.seat)
    if place is None or place.bets or not view.felt.open:
        return None
    amount = min(view.rules.min_bet * chance.random.choice(COMPANION_STAKES), view.rules.max_bet)
    return f"bet {chance.random.choice(spots)} {amount}" if spots else f"bet {amount}"


def flat_bet(view: BankedView, spot: str = "", ready: str = "deal") -> str:
    """The smallest bet, or `ready` once it is down."""
    for place in view.felt.places:
        if place.bets and place.seat == view.seat:
            return ready
    return f"bet {spot} {view.rules.min_bet}" if spot else f"bet {view.rules.min_bet}"
