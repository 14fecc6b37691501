"""The six spells. Mana and a reagent are spent as the casting begins, so one that is broken is wasted."""

from random import Random

from msgspec.structs import replace

from gamehall.kit.arena import model
from gamehall.kit.arena.deeds import enter, uncover
from gamehall.kit.arena.events import Casting, Did, Enchanted, Found, Heard, Sensed
from gamehall.kit.arena.ground import OPPOSITE, around
from gamehall.kit.arena.melee import Melee
from gamehall.kit.arena.model import PAUSE, SPELLS, Order


def begin(melee: Melee, seat: int, order: Order, random: Random) -> None:
    me, spell = melee[seat], SPELLS[order.what]
    melee.change(
        seat,
        mana=me.mana - spell.mana,
        reagents=me.reagents - 1,
        doing=order,
        ready=melee.tick + spell.ticks,
        next_blow=max(me.next_blow, melee.tick) + spell.ticks,
    )
    melee.show(seat, Casting(seat, order.what))
    # Whoever is aimed at from next door gets the chance to step out of reach.
    if order.target in melee.fighters and (source := _source(melee, seat, order.target)):
        melee.tell([order.target], Heard("chanting", source))


def _source(melee: Melee, seat: int, target: int) -> str:
    """From where the target stands, the direction of a caster next door."""
    exits = [exit for exit in melee.room(seat).exits if exit.way != "portal"]
    return next((OPPOSITE[exit.direction] for exit in exits if exit.to == melee[target].room), "")


def finish(melee: Melee, seat: int, order: Order, random: Random) -> None:
    me, tick = melee[seat], melee.tick
    melee.change(seat, ready=tick + PAUSE)
    match order.what:
        case "bolt" | "snare":
            _hurl(melee, seat, order, random)
        case "heal":
            gain = min(model.HEAL, me.prime.health - me.health)
            melee.change(seat, health=me.health + gain)
            melee.show(seat, Enchanted(seat, "heal", gain))
        case "ward":
            melee.change(seat, ward=model.WARD, warded=tick + model.WARD_LASTS)
            melee.show(seat, Enchanted(seat, "ward", model.WARD))
        case "reveal":
            uncover(melee, seat, model.LIGHT)
            near = around(melee.ground, me.room, model.REVEAL_REACH)
            foes = [one for one in melee.fighters.values() if me.opposes(one) and one.room in near]
            for foe in foes:
                if foe.stance == "hidden":
                    melee.change(foe.seat, stance="")
                    melee.show(foe.seat, Found(foe.seat))
            melee.note(seat, foes)
            melee.tell([seat], Sensed(tuple((foe.seat, foe.room) for foe in foes)))
        case "blink":
            near = around(melee.ground, me.room, model.BLINK_REACH)
            far = [room for room, (steps, _direction) in near.items() if steps > 1]
            melee.change(seat, orders=(), goal="", snared=min(me.snared, tick))
            enter(melee, seat, random.choice(far or list(near)), "blink", random)


def _hurl(melee: Melee, seat: int, order: Order, random: Random) -> None:
    here, target, tick = melee.room(seat), order.target, melee.tick
    victim = melee.fighters.get(target)
    source = _source(melee, seat, target) if victim else ""
    if victim is None or not (source or victim.room == here.id) or melee.room(target).terrain.safe:
        melee.tell([seat], Did(seat, "fizzle"))
        return
    if order.what == "bolt":
        effect = Enchanted(target, "bolt", melee.wound(target, random.randint(*model.BOLT), seat))
    elif (victim.warded > tick and victim.ward) or victim.snared + model.STEADY > tick:
        effect = Enchanted(target, "shrug")
    else:
        climbing = victim.doing is not None and victim.doing.verb == "step"
        melee.change(target, snared=tick + model.SNARE, stance="", doing=None if climbing else victim.doing)
        effect = Enchanted(target, "snare")
    melee.tell([seat, *melee.witnesses(target)], replace(effect, source=source))
    melee.note(target, [melee[seat]])
    if victim.room == here.id and not melee[seat].target:
        melee.engage(seat, target)
