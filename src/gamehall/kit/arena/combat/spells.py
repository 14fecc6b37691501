"""The six spells. Mana and a reagent are spent as the casting begins, so one that is broken is wasted."""

from random import Random

from msgspec.structs import replace

from gamehall.kit.arena import model
from gamehall.kit.arena.combat.actions import enter, uncover
from gamehall.kit.arena.combat.draft import FightDraft
from gamehall.kit.arena.events import Casting, Did, Enchanted, Found, Heard, Sensed
from gamehall.kit.arena.ground import OPPOSITE, around
from gamehall.kit.arena.model import PAUSE, SPELLS, Order


def begin(draft: FightDraft, seat: int, order: Order, random: Random) -> None:
    me, spell = draft[seat], SPELLS[order.what]
    draft.change(
        seat,
        mana=me.mana - spell.mana,
        reagents=me.reagents - 1,
        doing=order,
        ready=draft.tick + spell.ticks,
        next_blow=max(me.next_blow, draft.tick) + spell.ticks,
    )
    draft.show_with_concern(seat, Casting(seat, order.what), draft.with_foes(seat))
    # Whoever is aimed at from next door gets the chance to step out of reach.
    if order.target in draft.fighters and (source := _source(draft, seat, order.target)):
        draft.tell([order.target], Heard("chanting", source))


def _source(draft: FightDraft, seat: int, target: int) -> str:
    """From where the target stands, the direction of a caster next door."""
    exits = [exit for exit in draft.room(seat).exits if exit.way != "portal"]
    return next((OPPOSITE[exit.direction] for exit in exits if exit.to == draft[target].room), "")


def finish(draft: FightDraft, seat: int, order: Order, random: Random) -> None:
    me, tick = draft[seat], draft.tick
    draft.change(seat, ready=tick + PAUSE)
    match order.what:
        case "bolt" | "snare":
            _hurl(draft, seat, order, random)
        case "heal":
            gain = min(model.HEAL, me.prime.health - me.health)
            draft.change(seat, health=me.health + gain)
            draft.show_with_concern(seat, Enchanted(seat, "heal", gain), draft.with_foes(seat))
        case "ward":
            draft.change(seat, ward=model.WARD, warded=tick + model.WARD_LASTS)
            draft.show(seat, Enchanted(seat, "ward", model.WARD))
        case "reveal":
            uncover(draft, seat, model.LIGHT)
            near = around(draft.ground, me.room, model.REVEAL_REACH)
            foes = [one for one in draft.fighters.values() if me.opposes(one) and one.room in near]
            for foe in foes:
                if foe.stance == "hidden":
                    draft.change(foe.seat, stance="")
                    draft.show(foe.seat, Found(foe.seat))
            draft.note(seat, foes)
            draft.tell([seat], Sensed(tuple((foe.seat, foe.room) for foe in foes)))
        case "blink":
            near = around(draft.ground, me.room, model.BLINK_REACH)
            far = [room for room, (steps, _direction) in near.items() if steps > 1]
            draft.change(seat, orders=(), goal="", snared=min(me.snared, tick))
            enter(draft, seat, random.choice(far or list(near)), "blink", random)


def _hurl(draft: FightDraft, seat: int, order: Order, random: Random) -> None:
    here, target, tick = draft.room(seat), order.target, draft.tick
    victim = draft.fighters.get(target)
    source = _source(draft, seat, target) if victim else ""
    if victim is None or not (source or victim.room == here.id) or draft.room(target).terrain.safe:
        draft.tell([seat], Did(seat, "fizzle"))
        return
    if order.what == "bolt":
        effect = Enchanted(target, "bolt", draft.wound(target, random.randint(*model.BOLT), seat))
    elif (victim.warded > tick and victim.ward) or victim.snared + model.STEADY > tick:
        effect = Enchanted(target, "shrug")
    else:
        climbing = victim.doing is not None and victim.doing.verb == "step"
        draft.change(target, snared=tick + model.SNARE, stance="", doing=None if climbing else victim.doing)
        effect = Enchanted(target, "snare")
    draft.show_with_concern(target, replace(effect, source=source), [seat, target])
    draft.note(target, [draft[seat]])
    if victim.room == here.id and not draft[seat].target:
        draft.engage(seat, target)
