"""One tick of a fight.

Fighters are taken in a random order, deeds come before steps, and deaths are counted last. So it
makes no difference when, within a tick, an order arrived, and two fighters can kill each other.
"""

from random import Random

from msgspec.structs import replace

from gamehall.kit.arena import deeds, model, spells
from gamehall.kit.arena.events import Blow, Did, Hindered, Hurt, Omen, Slain, Tally
from gamehall.kit.arena.ground import Going, route
from gamehall.kit.arena.melee import Melee
from gamehall.kit.arena.model import ROUND, SPELLS, Fight, Order, flooded, tide, until_flame
from gamehall.kit.arena.orders import MOVES, QUICK, hindrance, quarry
from gamehall.kit.arena.sight import figures, in_the_dark, scene
from gamehall.kit.chance import Chance
from gamehall.kit.game import Clock

BEGIN = deeds.BEGIN | {"cast": spells.begin}
FINISH = deeds.FINISH | {"cast": spells.finish}
STEALTHY = ("scan", "call", "attack", "bash", "hide")
"""They leave a stance alone: the first two are no action, and the others see to it themselves."""


def next_tick(fight: Fight) -> Clock:
    return Clock("tick", fight.tick, paced=True)


def advance(fight: Fight, chance: Chance) -> Melee:
    melee, random = Melee(fight, 1), chance.random
    seats = list(melee.fighters)
    random.shuffle(seats)
    for seat in seats:
        if (doing := melee[seat].doing) and melee[seat].ready <= melee.tick:
            melee.change(seat, doing=None)
            FINISH[doing.verb](melee, seat, doing, random)
    for moving in (False, True):
        for seat in seats:
            if (order := _next_order(melee, seat)) and (order.verb in MOVES) == moving:
                _obey(melee, seat, order, random)
                if moving:
                    _stand_guard(melee, [one.seat for one in melee.within(melee[seat].room)])
    _stand_guard(melee, seats)
    _trade_blows(melee, seats, random)
    if melee.ground.perils:
        _spring_perils(melee)
    _count_the_dead(melee)
    _pass_time(melee)
    return melee


def _next_order(melee: Melee, seat: int) -> Order | None:
    me, tick = melee[seat], melee.tick
    if not (me.orders or me.goal) or me.doing or me.stunned > tick:
        return None
    if me.orders and me.orders[0].verb in QUICK:
        return me.orders[0]
    if me.ready > tick or me.held > tick:
        return None
    if me.orders:
        order = me.orders[0]
    else:
        exit = next(route(scene(melee.fight, seat).chart, me.room, me.goal, Going(bool(me.carrying))), None)
        if exit is None:
            melee.change(seat, goal="")
        if exit is None or me.snared > tick:
            return None
        order = Order("step", exit.direction)
    exit = melee.room(seat).exit(order.what) if order.verb == "step" and not me.target else None
    # Someone who is out of breath waits for it, and keeps their orders.
    return None if exit and me.stamina < deeds.pace(melee, seat, exit).stamina else order


def _obey(melee: Melee, seat: int, order: Order, random: Random) -> None:
    seen = scene(melee.fight, seat)
    if why := hindrance(seen, order):
        if why in ("attacking", "already"):
            melee.change(seat, orders=melee[seat].orders[1:])
        else:
            melee.change(seat, orders=(), goal="")
            melee.tell([seat], Hindered(why))
        return
    melee.change(seat, orders=melee[seat].orders[1:])
    if melee[seat].stance and order.verb not in STEALTHY:
        melee.change(seat, stance="")
    if order.verb in ("attack", "bash") or (order.verb == "cast" and SPELLS[order.what].aimed):
        order = replace(order, target=quarry(seen, order))
    if deed := BEGIN.get(order.verb):
        deed(melee, seat, order, random)
    else:
        melee.change(seat, ready=melee.tick + model.PAUSE)
        melee.deeds.append((seat, order))
    if melee[seat].goal == melee[seat].room:
        melee.change(seat, goal="")


def _stand_guard(melee: Melee, seats: list[int]) -> None:
    for seat in sorted(seats, key=lambda seat: melee[seat].stance != "hidden"):
        me = melee[seat]
        if not me.guarding or me.target or me.doing or me.stunned > melee.tick:
            continue
        room = melee.room(seat)
        if not room.terrain.safe and (foes := [one for one in melee.seen_by(seat, room) if me.opposes(one)]):
            melee.engage(seat, min(foes, key=lambda foe: (not foe.carrying, foe.percent)).seat)


def _trade_blows(melee: Melee, seats: list[int], random: Random) -> None:
    tick = melee.tick
    for seat in seats:
        me = melee[seat]
        if not me.target or me.next_blow > tick or me.stunned > tick or me.doing:
            continue
        victim = melee[me.target]
        surprise = seat in melee.ambushers or victim.stance == "resting"
        odds = model.HIT_CHANCE_IN_THE_DARK if in_the_dark(me, melee.room(seat), tick) else model.HIT_CHANCE
        damage = None
        if surprise or victim.stunned > tick or random.random() < odds:
            damage = melee.wound(
                victim.seat, random.randint(*model.BLOW) * (model.SURPRISE if surprise else 1), seat
            )
        melee.change(seat, next_blow=tick + ROUND, stance="")
        melee.show(seat, Blow(seat, victim.seat, damage, melee[victim.seat].percent, surprise))
        melee.sound(seat, "fighting")


def _spring_perils(melee: Melee) -> None:
    tick = melee.tick
    if "flood" in melee.ground.perils and tide(tick) != tide(tick - 1):
        melee.tell(melee.fighters, Omen("rising" if tide(tick) > tide(tick - 1) else "falling"))
    for seat in list(melee.fighters):
        room = melee.room(seat)
        if room.terrain.peril == "vent":
            wait = until_flame(room.id, tick)
            if wait == model.VENT_WARNING:
                melee.tell([seat], Omen("hiss"))
            elif wait == 0:
                melee.show(seat, Hurt(seat, "vent", melee.wound(seat, model.FLAME)))
        elif tick % ROUND == 0 and flooded(room, tick):
            melee.tell([seat], Hurt(seat, "flood", melee.wound(seat, model.DROWNING)))


def _count_the_dead(melee: Melee) -> None:
    for fallen in [one for one in melee.fighters.values() if one.health <= 0]:
        seat, killer = fallen.seat, fallen.hurt_by
        melee.change(seat, health=0, deaths=fallen.deaths + 1)
        if killer:
            melee.change(killer, kills=melee[killer].kills + 1)
        melee.slain.append((seat, killer))
        melee.out.append(Slain(seat, killer))


def _pass_time(melee: Melee) -> None:
    tick = melee.tick
    for me in list(melee.fighters.values()):
        if me.held == tick:
            melee.tell([me.seat], Did(me.seat, "freed"))
        if me.next_bash == tick and me.target and me.health:
            melee.tell([me.seat], Did(me.seat, "poised"))
        if tick % ROUND or not me.health:
            continue
        whole, gain = me.prime, model.RECOVERY_AT_REST if me.stance == "resting" else model.RECOVERY
        health = me.health if me.target else min(whole.health, me.health + gain.health)
        melee.change(
            me.seat,
            health=health,
            mana=min(whole.mana, me.mana + gain.mana),
            stamina=min(whole.stamina, me.stamina + gain.stamina),
            tokens=min(model.TOKENS, me.tokens + (tick % model.TOKEN_EVERY == 0)),
            hurt_by=me.hurt_by if health < whole.health else 0,
        )
        if tick % model.TALLY == 0 and (me.dealt or me.taken):
            foe = next((figure for figure in figures(melee.fight, me) if figure.seat == me.target), None)
            melee.tell([me.seat], Tally(me.dealt, me.taken, health, foe))
            melee.change(me.seat, dealt=0, taken=0)
