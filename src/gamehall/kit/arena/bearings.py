"""Places worth walking to, as far as one fighter knows. Each is a square, or None."""

from gamehall.kit.arena.ground import route
from gamehall.kit.arena.model import SECOND, Sighting
from gamehall.kit.arena.sight import Scene

NEVER = -60 * SECOND
"""A room that was never seen counts as seen this long before the fight."""
STEP_WORTH = 3 * SECOND
"""A room one step further off must have gone unseen this much longer to be chosen."""


def distance(scene: Scene, goal: str) -> int:
    """In steps, or 0 if no way is known."""
    return sum(1 for _exit in route(scene.chart, scene.fighter.room, goal, scene.going))


def last_seen_foe(scene: Scene) -> Sighting | None:
    return next((seen for seen in scene.sightings if scene.is_foe(seen.seat)), None)


def trail(scene: Scene) -> str | None:
    """The latest sign of a foe, seen or heard."""
    signs = [sign for sign in (last_seen_foe(scene), *scene.noises) if sign]
    return max(signs, key=lambda sign: sign.tick).room if signs else None


def nearest_shop(scene: Scene) -> str | None:
    return min(scene.chart.shops, key=lambda shop: distance(scene, shop), default=None)


def least_known(scene: Scene, shunned: frozenset[str] = frozenset()) -> str | None:
    """The room that has gone unseen the longest, the nearest first, and never by way of a teleporter."""
    me, chart = scene.fighter, scene.chart
    steps, queue = {me.room: 0}, [scene.room]
    for room in queue:
        for exit in room.exits:
            beyond = chart.at.get(exit.to)
            if exit.to in steps or exit.to in shunned or (beyond and beyond.terrain.peril == "teleporter"):
                continue
            steps[exit.to] = steps[room.id] + 1
            queue += [beyond] if beyond else []
    del steps[me.room]
    return min(steps, key=lambda room: me.known.get(room, NEVER) + STEP_WORTH * steps[room], default=None)
