"""Which orders a fighter may give. One check serves the offers, the command and the tick that obeys it."""

from collections.abc import Iterator

from msgspec.structs import replace

from gamehall.kit.arena.bearings import distance
from gamehall.kit.arena.events import Did, Ordered, SetOff
from gamehall.kit.arena.ground import barred
from gamehall.kit.arena.model import (
    BASH_STAMINA,
    FLEE_STAMINA,
    LONGEST_QUEUE,
    MOST_REAGENTS,
    PRICES,
    SECOND,
    SPELLS,
    Fight,
    Fighter,
    Order,
    wet,
)
from gamehall.kit.arena.sight import Scene, scene
from gamehall.kit.events import Out
from gamehall.kit.game import Offer
from gamehall.kit.text import Messages, Refusal

_ = Messages(__package__)

MOVES = ("step", "flee")
AT_ONCE = ("stop", "guard", "go")
"""They change what a fighter means to do, and so wait for no tick."""
QUICK = ("attack", "call", "buy")
"""They do not wait for the last step to be over."""

HINDRANCES = {
    "banned": _("That does not work in this arena."),
    "recall": _("Recall does not work in an arena."),
    "held": _("You are held here for a few seconds more."),
    "queue": _('You have too many orders waiting; "stop" drops them.'),
    "no exit": _("There is no way out in that direction."),
    "no way": _("You know of no way there."),
    "there": _("You are there already."),
    "snared": _("You are snared, and cannot move."),
    "carrier portal": _("A carrier cannot take a portal."),
    "carrier safe": _("A carrier cannot enter the safe room."),
    "carrier hide": _("A carrier cannot hide."),
    "carrier ride": _("A carrier cannot ride."),
    "not fighting": _("You are not in a fight."),
    "fighting": _("You cannot do that in the middle of a fight."),
    "safe": _("Nobody can fight in this room."),
    "no foe": _("You see no such foe here."),
    "out of range": _("You see no such foe here or next door."),
    "ally": _("You cannot turn on yourself or your own team."),
    "attacking": _("You are trading blows with them already."),
    "cooldown": _("You are not ready to bash again."),
    "stamina": _("You have too little stamina."),
    "mana": _("You have too little mana."),
    "reagent": _("You have no reagent left; a reagent shop sells more."),
    "whole": _("You are unhurt."),
    "water": _("You cannot do that in the water."),
    "watched": _("You cannot hide while a foe is watching."),
    "already": _("You are doing that already."),
    "not sold": _("That is not sold in this room."),
    "tokens": _("You have too few tokens; they come back with time."),
    "pouch": _("Your pouch holds no more reagents."),
    "mounted": _("You have a mount already."),
    "no mount": _("You have no mount."),
    "on foot": _("You are on foot already."),
    "no team": _("You have no team to call to."),
    "hoarse": _("You have only just called."),
}


def quarry(scene: Scene, order: Order) -> int:
    """Whom an order is aimed at: the one named, else the present opponent, else the likeliest foe."""
    if order.target or scene.fighter.target:
        return order.target or scene.fighter.target
    if foes := scene.foes:
        return min(foes, key=lambda foe: (not foe.carrying, foe.health)).seat
    return next(iter(scene.in_range()), 0) if order.verb == "cast" else 0


def hindrance(scene: Scene, order: Order) -> str | None:
    """Why the order cannot be carried out here and now, as a key of `HINDRANCES`."""
    return _by_law(scene, order) or _by_circumstance(scene, order)


def _by_law(scene: Scene, order: Order) -> str | None:
    if order.verb == "recall":
        return "recall"
    if order.verb in scene.banned or (order.verb == "cast" and order.what in scene.banned):
        return "banned"
    if order.target and not scene.is_foe(order.target):
        return "ally"
    if scene.fighter.held > scene.tick and order.verb not in (*AT_ONCE, "buy"):
        return "held"
    return None


def _first(*checks: tuple[object, str]) -> str | None:
    return next((why for failed, why in checks if failed), None)


def _by_circumstance(scene: Scene, order: Order) -> str | None:
    me, room, tick = scene.fighter, scene.room, scene.tick
    match order.verb:
        case "step" | "flee":
            return _to_move(scene, order)
        case "go":
            return _first((order.what == me.room, "there"), (not distance(scene, order.what), "no way"))
        case "attack" | "bash":
            target, bash = quarry(scene, order), order.verb == "bash"
            return _first(
                (room.terrain.safe, "safe"),
                (all(foe.seat != target for foe in scene.foes), "no foe"),
                (not bash and target == me.target, "attacking"),
                (bash and me.next_bash > tick, "cooldown"),
                (bash and me.stamina < BASH_STAMINA, "stamina"),
            )
        case "cast":
            spell = SPELLS[order.what]
            return _first(
                (spell.aimed and room.terrain.safe, "safe"),
                (not me.reagents, "reagent"),
                (me.mana < spell.mana, "mana"),
                (spell.aimed and quarry(scene, order) not in scene.in_range(), "out of range"),
                (order.what == "heal" and me.health >= me.prime.health, "whole"),
            )
        case "hide":
            return _first(
                (me.carrying, "carrier hide"),
                (me.stance == "hidden", "already"),
                (scene.foes, "watched"),
                (wet(room, tick), "water"),
            )
        case "rest":
            return _first(
                (me.target, "fighting"), (me.stance == "resting", "already"), (wet(room, tick), "water")
            )
        case "search":
            return _first((me.target, "fighting"))
        case "buy":
            return _first(
                (room.terrain.sells != order.what, "not sold"),
                (order.what == "mount" and me.mount, "mounted"),
                (order.what == "reagent" and me.reagents >= MOST_REAGENTS, "pouch"),
                (me.tokens < PRICES[order.what], "tokens"),
            )
        case "ride":
            return _first(
                (me.carrying, "carrier ride"),
                (not me.mount, "no mount"),
                (me.mount == "ridden", "already"),
                (me.target, "fighting"),
            )
        case "dismount":
            return _first((me.mount != "ridden", "on foot"))
        case "call":
            return _first((not me.team, "no team"), (me.next_call > tick, "hoarse"))
    return None


def _to_move(scene: Scene, order: Order) -> str | None:
    me = scene.fighter
    if order.verb == "flee" and not me.target:
        return "not fighting"
    if order.what:
        exit = scene.room.exit(order.what)
        if exit is None:
            return "no exit"
        if barred(exit, scene.chart.at.get(exit.to), bool(me.carrying)):
            return "carrier portal" if exit.way == "portal" else "carrier safe"
    return _first((me.snared > scene.tick, "snared"), (me.target and me.stamina < FLEE_STAMINA, "stamina"))


def under_way(me: Fighter) -> bool:
    """Whether a new order will be carried out in some other room than this."""
    return any(order and order.verb in MOVES for order in (me.doing, *me.orders))


def objection(scene: Scene, order: Order) -> str | None:
    """Why the order cannot even be given. One behind a step is judged when its turn comes."""
    me = scene.fighter
    if order.verb in AT_ONCE:
        return hindrance(scene, order)
    if len(me.orders) >= LONGEST_QUEUE:
        return "queue"
    return _by_law(scene, order) if under_way(me) else hindrance(scene, order)


def give(fight: Fight, seat: int, order: Order) -> tuple[Fight, Out]:
    """Take a fighter's order, or refuse it."""
    seen, me = scene(fight, seat), fight.fighters[seat]
    if why := objection(seen, order):
        raise Refusal(HINDRANCES[why])
    waits = bool(me.orders or me.doing) or max(me.ready, me.stunned) > fight.tick + SECOND
    out: Out = [Ordered(order, waits, only=(seat,))]
    if order.verb == "stop":
        me, out = replace(me, orders=(), goal=""), [Did(seat, "stop", only=(seat,))]
    elif order.verb == "guard":
        guarding = order.what == "on" if order.what else not me.guarding
        me, out = replace(me, guarding=guarding), [Did(seat, "guard" if guarding else "ease", only=(seat,))]
    elif order.verb == "go":
        me = replace(me, orders=(), goal=order.what)
        out = [SetOff(me.goal, seen.chart.at.get(me.goal), distance(seen, me.goal), only=(seat,))]
    elif me.orders[-1:] != (order,) or order.verb == "buy" or (order.verb == "step" and not me.target):
        # A key that is hammered in a fight must not bury the next order under copies of itself.
        me = replace(me, orders=(*me.orders, order), goal="" if order.verb in MOVES else me.goal)
    return replace(fight, fighters=fight.fighters | {seat: me}), out


def _conceivable(scene: Scene) -> Iterator[Order]:
    me = scene.fighter
    yield from (Order("step", exit.direction) for exit in scene.room.exits)
    yield from (Order(verb, target=foe.seat) for foe in scene.foes for verb in ("attack", "bash"))
    yield from (Order("cast", spell) for spell in SPELLS)
    yield from map(Order, ("flee", "scan", "search", "hide", "rest", "ride", "dismount", "call"))
    yield from (Order("buy", ware) for ware in PRICES)
    yield Order("guard", "off" if me.guarding else "on")
    if me.orders or me.goal:
        yield Order("stop")


def possible(scene: Scene) -> list[Order]:
    """The orders that make sense where the fighter stands."""
    full = len(scene.fighter.orders) >= LONGEST_QUEUE
    return [
        order
        for order in _conceivable(scene)
        if (order.verb in AT_ONCE or not full) and not hindrance(scene, order)
    ]


def offers(scene: Scene) -> list[Offer]:
    def line(order: Order) -> str:
        target = scene.entrant(order.target)
        return f"{order.verb} {target.name}" if target else order.line

    return [Offer(line(order)) for order in possible(scene)]
