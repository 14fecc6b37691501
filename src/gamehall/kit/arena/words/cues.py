"""What a fighter might do next, and why. The browser shows it under the map, and `hint` asks for it."""

from collections.abc import Iterable, Iterator

from msgspec import Struct

from gamehall.kit.arena.bearings import distance, last_seen_foe, trail
from gamehall.kit.arena.combat.orders import hindrance, quarry
from gamehall.kit.arena.model import DANGER, PACES, Order, seconds_until
from gamehall.kit.arena.sight import Scene, in_peril
from gamehall.kit.text import Line, Messages
from gamehall.kit.words.reader import Reader

_ = Messages(__package__)

HEAL, BOLT, BASH = Order("cast", "heal"), Order("cast", "bolt"), Order("bash")


class Cue(Struct, frozen=True):
    text: Line
    line: str = ""
    """The command that follows it, if there is anything to do but wait."""


def feasible(scene: Scene, choices: Iterable[tuple[object, Order, Line]]) -> Iterator[Cue]:
    """Each choice is whether it applies, an order, and the reason for it."""
    for applies, order, text in choices:
        if applies and not hindrance(scene, order):
            yield Cue(text, order.line)


def helpless(scene: Scene) -> Iterator[Cue]:
    me, tick = scene.fighter, scene.tick
    if wait := seconds_until(me.held, tick):
        held = _.plural("You are held for {n} second more.", "You are held for {n} seconds more.", n=wait)
        yield from feasible(scene, [(True, Order("buy", "mount"), _("A mount doubles your pace outdoors."))])
        yield Cue(held)
    if me.stunned > tick:
        yield Cue(_("You are stunned. Your orders wait until it passes."))


def fighting(scene: Scene, reader: Reader) -> Iterator[Cue]:
    """With a foe in the room."""
    me, aim = scene.fighter, quarry(scene, BASH)
    foe = next((foe for foe in scene.foes if foe.seat == aim), None)
    if foe is None or scene.room.terrain.safe:
        return
    name, hurt, stunned = reader.name(aim), me.percent < DANGER, "stunned" in foe.states
    yield from feasible(
        scene,
        [
            (not me.target, Order("attack"), _("{name} is here. Strike first.", name=name)),
            (foe.casting, BASH, _("{name} is casting. A bash breaks the spell.", name=name)),
            (hurt and foe.health > me.percent, HEAL, _("You are badly hurt. Heal.")),
            (hurt and foe.health > me.percent, Order("flee"), _("You are losing. Get away, and recover.")),
            (stunned, BOLT, _("{name} is stunned, and cannot break a spell.", name=name)),
            (not stunned, BASH, _("A bash stuns, and makes room for a spell or for flight.")),
            ("warded" not in foe.states, BOLT, _("A bolt does about the damage of two blows.")),
        ],
    )
    yield Cue(_("You trade blows with {name} until one of you falls or flees.", name=name))


def mending(scene: Scene) -> Iterator[Cue]:
    """Out of a fight."""
    me = scene.fighter
    if in_peril(scene):
        harmless = {room.id for room in scene.chart.rooms if not room.terrain.peril}
        way_out = max(scene.room.exits, key=lambda exit: exit.to in harmless)
        yield Cue(_("This room hurts whoever stays. Move on."), way_out.direction)
    if me.stance == "resting" and me.percent < 100:
        yield Cue(_("You are resting. A foe who finds you so strikes twice as hard."))
    winded = me.stamina < PACES["climb"].stamina
    yield from feasible(
        scene,
        [
            (me.percent < DANGER, HEAL, _("You are badly hurt. Heal.")),
            (me.percent < DANGER or winded, Order("rest"), _("Rest brings back health and breath.")),
            (not me.reagents, Order("buy", "reagent"), _("Each spell needs a reagent, and you have none.")),
        ],
    )
    if winded:
        yield Cue(_("You are out of breath, and slow until it returns."))


def hunting(scene: Scene, reader: Reader) -> Iterator[Cue]:
    me = scene.fighter
    if near := [seat for seat in scene.in_range() if all(foe.seat != seat for foe in scene.foes)]:
        text = _("{name} is next door, within reach of a bolt.", name=reader.name(near[0]))
        yield from feasible(scene, [(True, BOLT, text)])
    if me.stance == "hidden":
        guard = Order("guard", "on")
        yield from feasible(
            scene, [(not me.guarding, guard, _("On guard, you strike as soon as a foe comes."))]
        )
        yield Cue(_("You lie in wait. Your first blow will count double."))
    if scene.room.terrain.safe:
        yield Cue(_("Nobody can fight here. Step out when you are ready."), "explore")
    square, seen = trail(scene), last_seen_foe(scene)
    if square == me.room:
        yield from feasible(scene, [(True, Order("search"), _("Someone may be hiding in this room."))])
    elif square and distance(scene, square):
        if seen and seen.room == square:
            yield Cue(
                _("{name} was last seen at {square}.", name=reader.name(seen.seat), square=square), "go foe"
            )
        yield Cue(_("You hear someone. Go after them, or hide and wait."), "go foe")
    yield Cue(_("No foe in sight. Explore, and scan ahead for perils."), "explore")
