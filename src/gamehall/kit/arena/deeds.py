"""What each order does, once its turn has come and nothing hinders it."""

from collections.abc import Callable
from random import Random

from gamehall.kit.arena import model
from gamehall.kit.arena.events import Bashed, Called, Did, Found, Glimpse, Hurt, Scanned
from gamehall.kit.arena.ground import Exit, barred
from gamehall.kit.arena.melee import Melee
from gamehall.kit.arena.model import PACES, PAUSE, PRICES, SECOND, Order, Pace, wet

Deed = Callable[[Melee, int, Order, Random], None]


def pace(melee: Melee, seat: int, exit: Exit) -> Pace:
    me, here, beyond = melee[seat], melee.room(seat), melee.ground.at[exit.to]
    if exit.way == "up":
        return PACES["climb"]
    if exit.way == "down" or wet(beyond, melee.tick):
        return PACES["swim"]
    if me.mount == "ridden" and here.terrain.outdoors and beyond.terrain.outdoors:
        return PACES["ride"]
    return PACES["carry" if me.carrying else "walk"]


def step(melee: Melee, seat: int, order: Order, random: Random) -> None:
    if melee[seat].target:
        flee(melee, seat, order, random)
        return
    exit = melee.room(seat).exit(order.what)
    assert exit
    cost = pace(melee, seat, exit)
    melee.change(seat, stamina=max(0, melee[seat].stamina - cost.stamina), ready=melee.tick + cost.ticks)
    if exit.way == "up":
        melee.change(seat, doing=order)
        melee.show(seat, Did(seat, "climb"))
    else:
        enter(melee, seat, exit.to, "step", random, exit.direction)


def top_out(melee: Melee, seat: int, order: Order, random: Random) -> None:
    exit = melee.room(seat).exit(order.what)
    assert exit
    melee.change(seat, ready=melee.tick + PAUSE)
    enter(melee, seat, exit.to, "step", random, exit.direction)


def flee(melee: Melee, seat: int, order: Order, random: Random) -> None:
    """It cannot fail if every attacker is stunned. Nobody climbs a wall with a foe at their back."""
    me, room, tick = melee[seat], melee.room(seat), melee.tick
    attackers = [one for one in melee.within(me.room) if one.target == seat]
    alert = sum(one.stunned <= tick for one in attackers)
    exits = [
        exit
        for exit in room.exits
        if exit.way != "up"
        and not barred(exit, melee.ground.at[exit.to], bool(me.carrying))
        and (not order.what or exit == room.exit(order.what))
    ]
    melee.change(seat, stamina=me.stamina - model.FLEE_STAMINA, ready=tick + SECOND)
    odds = model.FLEE_CHANCE + model.FLEE_CHANCE_PER_EXTRA_FOE * (alert - 1) if alert else 1
    if not exits or random.random() >= odds:
        melee.show(seat, Did(seat, "stumble"))
        return
    exit = random.choice(exits)
    for attacker in attackers:
        if not attacker.doing:
            melee.change(attacker.seat, ready=max(attacker.ready, tick + model.WRONG_FOOTED))
    melee.change(seat, ready=tick + pace(melee, seat, exit).ticks)
    enter(melee, seat, exit.to, "flee", random, exit.direction)


def enter(melee: Melee, seat: int, to: str, how: str, random: Random, direction: str = "") -> None:
    """Move a fighter, and spring whatever waits there."""
    wary = how == "step" and (melee.ground.charted or to in melee[seat].known)
    melee.move(seat, to, how, direction)
    peril = melee.room(seat).terrain.peril
    if peril == "pit" and not wary:
        _fall(melee, seat)
    elif peril == "teleporter":
        landings = [room.id for room in melee.ground.rooms if not (room.terrain.peril or room.terrain.safe)]
        melee.change(seat, orders=(), goal="")
        melee.move(seat, random.choice(landings), "teleporter")


def _fall(melee: Melee, seat: int) -> None:
    melee.change(seat, ready=melee.tick + PACES["climb"].ticks, orders=(), goal="")
    melee.show(seat, Hurt(seat, "pit", melee.wound(seat, model.FALL)))


def attack(melee: Melee, seat: int, order: Order, random: Random) -> None:
    melee.engage(seat, order.target)


def bash(melee: Melee, seat: int, order: Order, random: Random) -> None:
    me, target, tick = melee[seat], order.target, melee.tick
    melee.engage(seat, target)
    melee.change(
        seat,
        stamina=me.stamina - model.BASH_STAMINA,
        next_bash=tick + model.BASH_COOLDOWN,
        ready=tick + SECOND,
    )
    victim = melee[target]
    landed = victim.stunned + model.STEADY <= tick and random.random() < model.BASH_CHANCE
    melee.show(seat, Bashed(seat, target, landed))
    if not landed:
        return
    melee.change(target, stunned=tick + model.STUN, doing=None, mount=victim.mount and "led", hurt_by=seat)
    if victim.doing:
        melee.show(target, Did(target, "interrupted"))
    if melee.room(target).terrain.peril == "pit":
        _fall(melee, target)


def _slowly(ticks: int) -> Deed:
    def begin(melee: Melee, seat: int, order: Order, random: Random) -> None:
        melee.change(seat, doing=order, ready=melee.tick + ticks, goal="")

    return begin


def conceal(melee: Melee, seat: int, order: Order, random: Random) -> None:
    me = melee[seat]
    if any(melee[other].opposes(me) for other in melee.witnesses(seat)):
        melee.tell([seat], Did(seat, "noticed"))
        return
    melee.change(seat, stance="hidden", mount=me.mount and "led")
    melee.tell([seat], Did(seat, "hide"))


def uncover(melee: Melee, seat: int, light: int) -> bool:
    """Show a fighter every foe in their room, whether hidden or in the dark. Returns whether any was new."""
    me, room = melee[seat], melee.room(seat)
    plain = melee.seen_by(seat, room)
    found = [one.seat for one in melee.within(room.id) if me.opposes(one) and one not in plain]
    melee.change(seat, lit=max(me.lit, melee.tick + light))
    for other in found:
        if melee[other].stance == "hidden":
            melee.change(other, stance="")
        melee.show(other, Found(other))
    return bool(found)


def search(melee: Melee, seat: int, order: Order, random: Random) -> None:
    if not uncover(melee, seat, model.AIM):
        melee.tell([seat], Did(seat, "search"))


def scan(melee: Melee, seat: int, order: Order, random: Random) -> None:
    """Look one room along each exit, or two where all is open to the sky."""
    here, glimpses, seen = melee.room(seat), [], []
    for first in here.exits:
        exit: Exit | None = first
        for steps in (1, 2):
            if exit is None or exit.way == "portal":
                break
            room = melee.ground.at[exit.to]
            others = melee.seen_by(seat, room)
            seen += others
            glimpses.append(Glimpse(first.direction, steps, room, tuple(one.seat for one in others)))
            exit = room.exit(first.direction) if here.terrain.outdoors and room.terrain.outdoors else None
    rooms = [glimpse.room.id for glimpse in glimpses]
    melee.learn(seat, rooms)
    melee.note(seat, seen, cleared=rooms)
    melee.change(seat, ready=melee.tick + PAUSE)
    melee.tell([seat], Scanned(tuple(glimpses)))


def call(melee: Melee, seat: int, order: Order, random: Random) -> None:
    me, room = melee[seat], melee.room(seat)
    foes = [one for one in melee.seen_by(seat, room) if me.opposes(one)]
    team = [one.seat for one in melee.fighters.values() if not me.opposes(one)]
    for ally in team:
        melee.note(ally, [me, *foes])
    melee.change(seat, next_call=melee.tick + model.CALL_COOLDOWN)
    melee.tell(team, Called(seat, room, tuple(foe.seat for foe in foes)))


def rest(melee: Melee, seat: int, order: Order, random: Random) -> None:
    melee.change(seat, stance="resting", goal="")
    melee.show(seat, Did(seat, "rest"))


def buy(melee: Melee, seat: int, order: Order, random: Random) -> None:
    me = melee[seat]
    bought = {"mount": "ridden"} if order.what == "mount" else {"reagents": me.reagents + 1}
    melee.change(seat, tokens=me.tokens - PRICES[order.what], **bought)
    melee.tell([seat], Did(seat, order.what))


def saddle(melee: Melee, seat: int, order: Order, random: Random) -> None:
    melee.change(seat, mount="ridden" if order.verb == "ride" else "led", ready=melee.tick + PAUSE)
    melee.tell([seat], Did(seat, order.verb))


BEGIN: dict[str, Deed] = {
    "step": step,
    "flee": flee,
    "attack": attack,
    "bash": bash,
    "hide": _slowly(model.HIDING),
    "search": _slowly(model.SEARCHING),
    "scan": scan,
    "call": call,
    "rest": rest,
    "buy": buy,
    "ride": saddle,
    "dismount": saddle,
}
FINISH: dict[str, Deed] = {"step": top_out, "hide": conceal, "search": search}
