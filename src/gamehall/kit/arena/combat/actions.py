"""What each order does, once its turn has come and nothing hinders it."""

from collections.abc import Callable
from random import Random

from gamehall.kit.arena import model
from gamehall.kit.arena.combat.draft import FightDraft
from gamehall.kit.arena.events import Bashed, Called, Did, Found, Glimpse, Hurt, Scanned
from gamehall.kit.arena.ground import Exit, barred
from gamehall.kit.arena.model import PACES, PAUSE, PRICES, SECOND, Order, Pace, wet

Action = Callable[[FightDraft, int, Order, Random], None]


def pace(draft: FightDraft, seat: int, exit: Exit) -> Pace:
    me, here, beyond = draft[seat], draft.room(seat), draft.ground.at[exit.to]
    if exit.way == "up":
        return PACES["climb"]
    if exit.way == "down" or wet(beyond, draft.tick):
        return PACES["swim"]
    if me.mount == "ridden" and here.terrain.outdoors and beyond.terrain.outdoors:
        return PACES["ride"]
    return PACES["carry" if me.carrying else "walk"]


def step(draft: FightDraft, seat: int, order: Order, random: Random) -> None:
    if draft[seat].target:
        flee(draft, seat, order, random)
        return
    exit = draft.room(seat).exit(order.what)
    assert exit
    cost = pace(draft, seat, exit)
    draft.change(seat, stamina=max(0, draft[seat].stamina - cost.stamina), ready=draft.tick + cost.ticks)
    if exit.way == "up":
        draft.change(seat, doing=order)
        draft.show(seat, Did(seat, "climb"))
    else:
        enter(draft, seat, exit.to, "step", random, exit.direction)


def top_out(draft: FightDraft, seat: int, order: Order, random: Random) -> None:
    exit = draft.room(seat).exit(order.what)
    assert exit
    draft.change(seat, ready=draft.tick + PAUSE)
    enter(draft, seat, exit.to, "step", random, exit.direction)


def flee(draft: FightDraft, seat: int, order: Order, random: Random) -> None:
    """It cannot fail if every attacker is stunned. Nobody climbs a wall with a foe at their back."""
    me, room, tick = draft[seat], draft.room(seat), draft.tick
    attackers = [one for one in draft.within(me.room) if one.target == seat]
    alert = sum(one.stunned <= tick for one in attackers)
    exits = [
        exit
        for exit in room.exits
        if exit.way != "up"
        and not barred(exit, draft.ground.at[exit.to], bool(me.carrying))
        and (not order.what or exit == room.exit(order.what))
    ]
    draft.change(seat, stamina=me.stamina - model.FLEE_STAMINA, ready=tick + SECOND)
    odds = model.FLEE_CHANCE + model.FLEE_CHANCE_PER_EXTRA_FOE * (alert - 1) if alert else 1
    if not exits or random.random() >= odds:
        draft.show(seat, Did(seat, "stumble"))
        return
    exit = random.choice(exits)
    for attacker in attackers:
        if not attacker.doing:
            draft.change(attacker.seat, ready=max(attacker.ready, tick + model.WRONG_FOOTED))
    draft.change(seat, ready=tick + pace(draft, seat, exit).ticks)
    enter(draft, seat, exit.to, "flee", random, exit.direction)


def enter(draft: FightDraft, seat: int, to: str, how: str, random: Random, direction: str = "") -> None:
    """Move a fighter, and spring whatever waits there."""
    wary = how == "step" and (draft.ground.charted or to in draft[seat].known)
    draft.move(seat, to, how, direction)
    peril = draft.room(seat).terrain.peril
    if peril == "pit" and not wary:
        _fall(draft, seat)
    elif peril == "teleporter":
        landings = [room.id for room in draft.ground.rooms if not (room.terrain.peril or room.terrain.safe)]
        draft.change(seat, orders=(), goal="")
        draft.move(seat, random.choice(landings), "teleporter")


def _fall(draft: FightDraft, seat: int) -> None:
    draft.change(seat, ready=draft.tick + PACES["climb"].ticks, orders=(), goal="")
    draft.show(seat, Hurt(seat, "pit", draft.wound(seat, model.FALL)))


def attack(draft: FightDraft, seat: int, order: Order, random: Random) -> None:
    draft.engage(seat, order.target)


def bash(draft: FightDraft, seat: int, order: Order, random: Random) -> None:
    me, target, tick = draft[seat], order.target, draft.tick
    draft.engage(seat, target)
    draft.change(
        seat,
        stamina=me.stamina - model.BASH_STAMINA,
        next_bash=tick + model.BASH_COOLDOWN,
        ready=tick + SECOND,
    )
    victim = draft[target]
    landed = victim.stunned + model.STEADY <= tick and random.random() < model.BASH_CHANCE
    draft.show(seat, Bashed(seat, target, landed))
    if not landed:
        return
    draft.change(target, stunned=tick + model.STUN, doing=None, mount=victim.mount and "led", hurt_by=seat)
    if victim.doing:
        draft.show(target, Did(target, "interrupted"))
    if draft.room(target).terrain.peril == "pit":
        _fall(draft, target)


def _slowly(ticks: int) -> Action:
    def begin(draft: FightDraft, seat: int, order: Order, random: Random) -> None:
        draft.change(seat, doing=order, ready=draft.tick + ticks, goal="")

    return begin


def conceal(draft: FightDraft, seat: int, order: Order, random: Random) -> None:
    me = draft[seat]
    if any(draft[other].opposes(me) for other in draft.witnesses(seat)):
        draft.tell([seat], Did(seat, "noticed"))
        return
    draft.change(seat, stance="hidden", mount=me.mount and "led")
    draft.tell([seat], Did(seat, "hide"))


def uncover(draft: FightDraft, seat: int, light: int) -> bool:
    """Show a fighter every foe in their room, whether hidden or in the dark. Returns whether any was new."""
    me, room = draft[seat], draft.room(seat)
    plain = draft.seen_by(seat, room)
    found = [one.seat for one in draft.within(room.id) if me.opposes(one) and one not in plain]
    draft.change(seat, lit=max(me.lit, draft.tick + light))
    for other in found:
        if draft[other].stance == "hidden":
            draft.change(other, stance="")
        draft.show(other, Found(other))
    return bool(found)


def search(draft: FightDraft, seat: int, order: Order, random: Random) -> None:
    if not uncover(draft, seat, model.AIM):
        draft.tell([seat], Did(seat, "search"))


def scan(draft: FightDraft, seat: int, order: Order, random: Random) -> None:
    """Look one room along each exit, or two where all is open to the sky."""
    here, glimpses, seen = draft.room(seat), [], []
    for first in here.exits:
        exit: Exit | None = first
        for steps in (1, 2):
            if exit is None or exit.way == "portal":
                break
            room = draft.ground.at[exit.to]
            others = draft.seen_by(seat, room)
            seen += others
            glimpses.append(Glimpse(first.direction, steps, room, tuple(one.seat for one in others)))
            exit = room.exit(first.direction) if here.terrain.outdoors and room.terrain.outdoors else None
    rooms = [glimpse.room.id for glimpse in glimpses]
    draft.learn(seat, rooms)
    draft.note(seat, seen, cleared=rooms)
    draft.change(seat, ready=draft.tick + PAUSE)
    draft.tell([seat], Scanned(tuple(glimpses)))


def call(draft: FightDraft, seat: int, order: Order, random: Random) -> None:
    me, room = draft[seat], draft.room(seat)
    foes = [one for one in draft.seen_by(seat, room) if me.opposes(one)]
    team = [one.seat for one in draft.fighters.values() if not me.opposes(one)]
    for ally in team:
        draft.note(ally, [me, *foes])
    draft.change(seat, next_call=draft.tick + model.CALL_COOLDOWN)
    draft.tell(team, Called(seat, room, tuple(foe.seat for foe in foes)))


def rest(draft: FightDraft, seat: int, order: Order, random: Random) -> None:
    draft.change(seat, stance="resting", goal="")
    draft.show(seat, Did(seat, "rest"))


def buy(draft: FightDraft, seat: int, order: Order, random: Random) -> None:
    me = draft[seat]
    bought = {"mount": "ridden"} if order.what == "mount" else {"reagents": me.reagents + 1}
    draft.change(seat, tokens=me.tokens - PRICES[order.what], **bought)
    draft.tell([seat], Did(seat, order.what))


def saddle(draft: FightDraft, seat: int, order: Order, random: Random) -> None:
    draft.change(seat, mount="ridden" if order.verb == "ride" else "led", ready=draft.tick + PAUSE)
    draft.tell([seat], Did(seat, order.verb))


BEGIN: dict[str, Action] = {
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
FINISH: dict[str, Action] = {"step": top_out, "hide": conceal, "search": search}
