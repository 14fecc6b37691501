"""What every arena bot knows: how to fight, mend, shop and find its way. It sees only its own scene.

A level 1 bot is slow, and trades blows with one bolt thrown in, level 2 uses everything, and level 3 is also
quick enough to bash a spell as it is being cast.
"""

from collections.abc import Iterable

from gamehall.kit.arena.bearings import last_seen_foe, least_known
from gamehall.kit.arena.combat.orders import hindrance
from gamehall.kit.arena.ground import Going, route
from gamehall.kit.arena.model import AIM, HEAL, PACES, PAUSE, REAGENTS, SECOND, Order
from gamehall.kit.arena.sight import Scene, in_peril
from gamehall.kit.chance import Chance

LEVELS = {"easy": 1, "fair": 2, "hard": 3}
REFLEXES = {1: 12, 2: 5, 3: 2}
"""The ticks between two decisions in a fight."""
SUSPICION = 0.25
HEAD_START = 8 * SECOND
"""A hunting bot stays put this long, while a person reads where they are."""


def due(scene: Scene, level: int) -> bool:
    """Whether the bot is free to give an order. Once it has, it is not, until a tick has obeyed it."""
    me, tick = scene.fighter, scene.tick
    if me.orders or me.doing or max(me.ready, me.stunned) > tick + 1:
        return False
    return not me.target or (tick + me.entered + me.health) % REFLEXES[min(level, 3)] == 0


def first(scene: Scene, orders: Iterable[Order | None]) -> Order | None:
    """The first of these that can be carried out."""
    return next((order for order in orders if order and not hindrance(scene, order)), None)


def toward(scene: Scene, goal: str, shunned: frozenset[str] = frozenset()) -> Order | None:
    me = scene.fighter
    exit = next(route(scene.chart, me.room, goal, Going(bool(me.carrying), shunned)), None)
    return Order("step", exit.direction) if exit else None


def guard(scene: Scene, wanted: bool) -> Order | None:
    return Order("guard", "on" if wanted else "off") if scene.fighter.guarding != wanted else None


def tactics(scene: Scene, level: int) -> Iterable[Order | None]:
    """What to do in a fight that the bot means to win, best first."""
    me, foes = scene.fighter, scene.foes
    foe = min(foes, key=lambda foe: (not foe.carrying, foe.health))
    if level == 1:
        yield Order("cast", "bolt") if me.percent < 40 and me.reagents == REAGENTS else None
        return
    yield Order("attack", target=foe.seat)
    if foe.carrying and "snared" not in foe.states and foe.health > 25:
        yield Order("cast", "snare")
    stunned, warded = "stunned" in foe.states, "warded" in foe.states
    if not stunned and (level == 2 or foe.casting or foe.health < 50 or me.percent < 60):
        yield Order("bash")
    if foe.health <= 20 and not warded:
        yield Order("cast", "bolt")
    if me.health <= me.prime.health - HEAL and (stunned or me.percent < 30):
        yield Order("cast", "heal")
    if level > 2 and me.warded <= scene.tick:
        yield Order("cast", "ward")
    if not warded and (me.reagents > 1 or stunned):
        yield Order("cast", "bolt")


def hunt(scene: Scene, level: int, chance: Chance) -> str | None:
    """Seek out whoever else is in the arena, and kill them."""
    if not due(scene, level):
        return None
    order = first(scene, _duel(scene, level) if scene.fighter.target else _prowl(scene, level, chance))
    return order.line if order else None


def _duel(scene: Scene, level: int) -> Iterable[Order | None]:
    me = scene.fighter
    if level > 1 and me.percent < 30 and min(foe.health for foe in scene.foes) > me.percent + 25:
        yield from (Order("cast", "blink"), Order("flee"))
    yield from tactics(scene, level)


def _prowl(scene: Scene, level: int, chance: Chance) -> Iterable[Order | None]:
    me, room, tick = scene.fighter, scene.room, scene.tick
    trail = last_seen_foe(scene)
    yield guard(scene, True)
    yield Order("attack")
    if tick < HEAD_START and not trail:
        return
    if level > 1:
        if me.percent < 55:
            yield Order("cast", "heal")
        if me.percent < 40 and trail and tick - trail.tick < 4 * SECOND:
            yield _explore(scene, frozenset({trail.room}))
            return
        yield Order("cast", "bolt")
        yield Order("buy", "reagent") if me.reagents < REAGENTS else None
    spent = me.stamina < 2 * PACES["climb"].stamina or (level > 1 and me.percent < 50)
    mending = me.stance == "resting" and (me.percent < 75 or me.stamina < me.prime.stamina // 2)
    if (spent or mending) and not in_peril(scene) and room.terrain.peril != "vent":
        yield Order("rest")
        return
    noise = next(iter(scene.noises), None)
    searched = me.lit - tick > AIM - PAUSE
    if me.room in (trail and trail.room, noise and noise.room) and not searched:
        yield Order("search")
    if trail and not scene.chart.at.get(trail.room, room).terrain.safe:
        yield toward(scene, trail.room)
    if noise:
        yield toward(scene, noise.room)
    if level > 1:
        searching = tick - me.entered
        if me.stance == "hidden" and searching % (40 * SECOND) < 8 * SECOND:
            return
        if searching > 30 * SECOND and me.reagents > 2 and not searched and chance.random.random() < 0.05:
            yield Order("cast", "reveal")
        if searching > SECOND and searching % (40 * SECOND) < SECOND and not room.terrain.peril:
            yield Order("hide")
        if any(exit.to not in scene.chart.at for exit in room.exits if exit.way != "portal"):
            yield Order("scan")
        if me.reagents < 2 and me.tokens >= 4:
            yield from (toward(scene, shop) for shop in scene.chart.shops)
    # Every so often it turns a room over, so that hiding cannot outlast it.
    if not searched and (room.terrain.peril == "darkness" or chance.random.random() < SUSPICION):
        yield Order("search")
    yield _explore(scene)


def _explore(scene: Scene, shunned: frozenset[str] = frozenset()) -> Order | None:
    goal = least_known(scene, shunned)
    return toward(scene, goal, shunned) if goal else Order("step", scene.room.exits[0].direction)
