"""The drills by name. Each is imported only when it is asked for, since it needs the odds."""

from gamehall.games.blackjack.drills.parts import TITLES
from gamehall.kit.game import on_demand
from gamehall.kit.study.drills import Offered

_PLACES = {"strategy": "plays:STRATEGY", "count": "count:COUNT", "indices": "plays:INDICES"}
DRILLS = {name: Offered(TITLES[name], on_demand(__package__, place)) for name, place in _PLACES.items()}
