"""One tick of a fight.

Fighters are taken in a random order, deeds come before steps, and deaths are counted last. So it
makes no difference when, within a tick, an order arrived, and two fighters can kill each other.
"""

from random import Random

from msgspec.structs import replace

from gamehall.kit.arena import model
from gamehall.kit.arena.combat import actions, spells
from gamehall.kit.arena.combat.draft import FightDraft
from gamehall.kit.arena.combat.orders import MOVES, QUICK, hindrance, quarry
from gamehall.kit.arena.events import Blow, Did, Hindered, Hurt, Omen, Slain, Tally, Underway
from gamehall.kit.arena.ground import Going, route
from gamehall.kit.arena.model import ROUND, SPELLS, Fight, Fighter, Order, flooded, tide, until_flame
from gamehall.kit.arena.sight import figures, in_the_dark, scene
from gamehall.kit.chance import Chance
from gamehall.kit.game import Clock

BEGIN = actions.BEGIN | {"cast": spells.begin}
FINISH = actions.FINISH | {"cast": spells.finish}
STEALTHY = ("scan", "call", "attack", "bash", "hide")
"""They leave a stance alone: the first two are no action, and the others see to it themselves."""


def next_tick(fight: Fight) -> Clock:
    return Clock("tick", fight.tick, paced=True)


def advance(fight: Fight, chance: Chance) -> FightDraft:
    draft, random = FightDraft(fight, 1), chance.random
    seats = list(draft.fighters)
    random.shuffle(seats)
    for seat in seats:
        if (doing := draft[seat].doing) and draft[seat].ready <= draft.tick:
            draft.change(seat, doing=None)
            FINISH[doing.verb](draft, seat, doing, random)
    for moving in (False, True):
        for seat in seats:
            if (order := _next_order(draft, seat)) and (order.verb in MOVES) == moving:
                _obey(draft, seat, order, random)
                if moving:
                    _stand_guard(draft, [one.seat for one in draft.within(draft[seat].room)])
    _stand_guard(draft, seats)
    _trade_blows(draft, seats, random)
    if draft.ground.perils:
        _spring_perils(draft)
    _count_the_dead(draft)
    for seat in seats:
        _report_walk(draft, seat)
    _pass_time(draft)
    for seat in seats:
        _sum_up(draft, fight.fighters[seat])
    return draft


def _next_order(draft: FightDraft, seat: int) -> Order | None:
    me, tick = draft[seat], draft.tick
    if not (me.orders or me.goal) or me.doing or me.stunned > tick:
        return None
    if me.orders and me.orders[0].verb in QUICK:
        return me.orders[0]
    if me.ready > tick or me.held > tick:
        return None
    if me.orders:
        order = me.orders[0]
    else:
        exit = next(route(scene(draft.fight, seat).chart, me.room, me.goal, Going(bool(me.carrying))), None)
        if exit is None:
            draft.change(seat, goal="")
        if exit is None or me.snared > tick:
            return None
        order = Order("step", exit.direction)
    exit = draft.room(seat).exit(order.what) if order.verb == "step" and not me.target else None
    # Someone who is out of breath waits for it, and keeps their orders.
    return None if exit and me.stamina < actions.pace(draft, seat, exit).stamina else order


def _obey(draft: FightDraft, seat: int, order: Order, random: Random) -> None:
    seen = scene(draft.fight, seat)
    if why := hindrance(seen, order):
        if why in ("attacking", "already"):
            draft.change(seat, orders=draft[seat].orders[1:])
        else:
            draft.change(seat, orders=(), goal="")
            draft.tell([seat], Hindered(why))
        return
    draft.change(seat, orders=draft[seat].orders[1:])
    if draft[seat].stance and order.verb not in STEALTHY:
        draft.change(seat, stance="")
    if order.verb in ("attack", "bash") or (order.verb == "cast" and SPELLS[order.what].aimed):
        order = replace(order, target=quarry(seen, order))
    if deed := BEGIN.get(order.verb):
        deed(draft, seat, order, random)
    else:
        draft.change(seat, ready=draft.tick + model.PAUSE)
        draft.deeds.append((seat, order))
    if draft[seat].goal == draft[seat].room:
        draft.change(seat, goal="")


def _stand_guard(draft: FightDraft, seats: list[int]) -> None:
    for seat in sorted(seats, key=lambda seat: draft[seat].stance != "hidden"):
        me = draft[seat]
        if not me.guarding or me.target or me.doing or me.stunned > draft.tick:
            continue
        room = draft.room(seat)
        if not room.terrain.safe and (foes := [one for one in draft.seen_by(seat, room) if me.opposes(one)]):
            draft.engage(seat, min(foes, key=lambda foe: (not foe.carrying, foe.percent)).seat)


def _trade_blows(draft: FightDraft, seats: list[int], random: Random) -> None:
    tick = draft.tick
    for seat in seats:
        me = draft[seat]
        if not me.target or me.next_blow > tick or me.stunned > tick or me.doing:
            continue
        victim = draft[me.target]
        surprise = seat in draft.ambushers or victim.stance == "resting"
        odds = model.HIT_CHANCE_IN_THE_DARK if in_the_dark(me, draft.room(seat), tick) else model.HIT_CHANCE
        damage = None
        if surprise or victim.stunned > tick or random.random() < odds:
            damage = draft.wound(
                victim.seat, random.randint(*model.BLOW) * (model.SURPRISE if surprise else 1), seat
            )
        draft.change(seat, next_blow=tick + ROUND, stance="")
        draft.show(seat, Blow(seat, victim.seat, damage, draft[victim.seat].percent, surprise))
        draft.sound(seat, "fighting")


def _spring_perils(draft: FightDraft) -> None:
    tick = draft.tick
    if "flood" in draft.ground.perils and tide(tick) != tide(tick - 1):
        draft.tell(draft.fighters, Omen("rising" if tide(tick) > tide(tick - 1) else "falling"))
    for seat in list(draft.fighters):
        room = draft.room(seat)
        if room.terrain.peril == "vent":
            wait = until_flame(room.id, tick)
            if wait == model.VENT_WARNING:
                draft.tell([seat], Omen("hiss"))
            elif wait == 0:
                draft.show(seat, Hurt(seat, "vent", draft.wound(seat, model.FLAME)))
        elif tick % ROUND == 0 and flooded(room, tick):
            draft.tell([seat], Hurt(seat, "flood", draft.wound(seat, model.DROWNING)))


def _count_the_dead(draft: FightDraft) -> None:
    for fallen in [one for one in draft.fighters.values() if one.health <= 0]:
        seat, killer = fallen.seat, fallen.hurt_by
        draft.change(seat, health=0, deaths=fallen.deaths + 1)
        if killer:
            draft.change(killer, kills=draft[killer].kills + 1)
        draft.slain.append((seat, killer))
        draft.out.append(Slain(seat, killer))


def _pass_time(draft: FightDraft) -> None:
    tick = draft.tick
    for me in list(draft.fighters.values()):
        if me.held == tick:
            draft.tell([me.seat], Did(me.seat, "freed"))
        if me.next_bash == tick and me.target and me.health:
            draft.tell([me.seat], Did(me.seat, "poised"))
        if tick % ROUND or not me.health:
            continue
        whole, gain = me.prime, model.RECOVERY_AT_REST if me.stance == "resting" else model.RECOVERY
        health = me.health if me.target else min(whole.health, me.health + gain.health)
        draft.change(
            me.seat,
            health=health,
            mana=min(whole.mana, me.mana + gain.mana),
            stamina=min(whole.stamina, me.stamina + gain.stamina),
            tokens=min(model.TOKENS, me.tokens + (tick % model.TOKEN_EVERY == 0)),
            hurt_by=me.hurt_by if health < whole.health else 0,
        )


def _sum_up(draft: FightDraft, before: Fighter) -> None:
    """Blows are summed up every few rounds; and at once when a fight is over, or turns dangerous."""
    me, due = draft[before.seat], draft.tick % model.TALLY == 0
    if not (me.dealt or me.taken) or not me.health:
        return
    dealt, taken = me.dealt - me.told[0], me.taken - me.told[1]
    fighting = me.target and draft[me.target].health
    urgent = not fighting or me.percent < model.DANGER <= before.percent
    if (dealt or taken) and (due or urgent):
        foe = next(
            (figure for figure in figures(draft.fight, me) if fighting and figure.seat == me.target), None
        )
        draft.tell([me.seat], Tally(dealt, taken, me.health, foe))
        draft.change(me.seat, told=(me.dealt, me.taken))
    if due:
        draft.change(me.seat, dealt=0, taken=0, told=(0, 0))


def _report_walk(draft: FightDraft, seat: int) -> None:
    me = draft[seat]
    if me.bot or not me.goal or me.target or draft.tick % model.TALLY:
        return
    seen = scene(draft.fight, seat)
    if way := list(route(seen.chart, me.room, me.goal, seen.going)):
        winded = me.stamina < actions.pace(draft, seat, way[0]).stamina
        draft.tell([seat], Underway(len(way), winded))
