"""The drills by name. Each is imported only when it is asked for, since it needs the odds."""

from gamehall.games.blackjack.drills.parts import TITLES
from gamehall.kit.study.drills import Drill, Offered


def _strategy() -> Drill:
    from gamehall.games.blackjack.drills.plays import STRATEGY

    return STRATEGY


def _count() -> Drill:
    from gamehall.games.blackjack.drills.count import COUNT

    return COUNT


def _indices() -> Drill:
    from gamehall.games.blackjack.drills.plays import INDICES

    return INDICES


_LOADERS = {"strategy": _strategy, "count": _count, "indices": _indices}
DRILLS = {name: Offered(TITLES[name], load) for name, load in _LOADERS.items()}
