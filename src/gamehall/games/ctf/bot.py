"""A bot runs flags, guards its own or lies in wait, and drops all that to chase a thief."""

from collections.abc import Iterable
from functools import cache

from gamehall.games.ctf.arena import arena
from gamehall.games.ctf.flags import DROP, GET, Flag, chamber, rival
from gamehall.games.ctf.rules import can
from gamehall.games.ctf.state import View, team_of
from gamehall.kit.arena.bearings import distance
from gamehall.kit.arena.bot import due, first, guard, tactics, toward
from gamehall.kit.arena.ground import Going, position, route
from gamehall.kit.arena.model import REAGENTS, SECOND, Order
from gamehall.kit.arena.sight import Scene
from gamehall.kit.chance import Chance

ROLES = ("runner", "guard", "runner", "runner", "lookout", "runner", "runner", "guard", "runner")
WATCH = 45 * SECOND
"""After this long at a post a bot goes raiding, and another takes over."""
WAYS_IN = ("bridge", "postern", "watergate", "balcony")
FRESH = 4 * SECOND

Plan = Iterable[Order | None]


def play(view: View, level: int, chance: Chance) -> str | None:
    scene = view.scene
    if not view.fighting or not due(scene, level):
        return None
    me = scene.fighter
    if me.carrying and me.room == chamber(scene.chart, me.team):
        return DROP.line
    if can(GET, view):
        return GET.line
    if me.carrying:
        plan = _run_home(view, level)
    elif me.target:
        plan = _fight(view, level)
    else:
        plan = _roam(view, level)
    order = first(scene, plan)
    return order.line if order else None


def role(scene: Scene) -> str:
    me = scene.fighter
    team = [one.seat for one in scene.roster if one.team == me.team]
    return ROLES[(team.index(me.seat) + scene.tick // WATCH) % len(team)]


def _whim(view: View, choices: int) -> int:
    """A choice that holds from one death or capture to the next, since a bot has no memory of its own."""
    me = view.scene.fighter
    return ((me.seat - 1) // 2 + me.entered // 3 + sum(view.score)) % choices


@cache
def _all_but(way_in: str, side: str) -> frozenset[str]:
    """The rooms to shun so as to enter a keep by one way."""
    ground = arena()
    gate = ground.find("gatehouse", side)
    doors = {kind: ground.find(kind, side).id for kind in WAYS_IN[1:]}
    doors["bridge"] = next(exit.to for exit in gate.exits if ground.at[exit.to].kind == "bridge")
    return frozenset(room for kind, room in doors.items() if kind != way_in)


@cache
def _lane(northern: bool) -> frozenset[str]:
    """The rooms to shun so as to cross the field north or south of the safe room."""
    middle, row = position(arena().find("stable").id)
    return frozenset(
        room.id
        for room in arena().rooms
        if (spot := position(room.id))[0] == middle and (spot[1] > row) == northern
    )


@cache
def _thicket(team: str) -> str:
    """The cover nearest a team's flag, for its lookout."""
    ground = arena()
    woods = [room.id for room in ground.rooms if room.kind == "wood" and room.side == team]
    return min(
        woods, key=lambda wood: (len(list(route(ground, wood, chamber(ground, team)))), position(wood)[1])
    )


def _run_home(view: View, level: int) -> Plan:
    scene, me = view.scene, view.scene.fighter
    step = toward(scene, chamber(scene.chart, me.team), _lane(bool(_whim(view, 2))))
    yield guard(scene, False)
    if not me.target:
        if level > 1 and me.percent < 60 and not scene.foes and not scene.noises:
            yield Order("cast", "heal")
        yield step
        return
    alert = [foe for foe in scene.foes if not {"stunned", "snared"} & set(foe.states)]
    if level > 1 and len(alert) == 1:
        yield Order("bash", target=alert[0].seat)
    if (
        level > 1
        and len(scene.foes) == 1
        and "stunned" in scene.foes[0].states
        and "snared" not in scene.foes[0].states
    ):
        yield Order("cast", "snare")
    if len(scene.foes) > 1 or scene.foes[0].health > 25:
        yield step
    yield from tactics(scene, level)


def _fight(view: View, level: int) -> Plan:
    scene, me = view.scene, view.scene.fighter
    ours, theirs = view.flags[team_of(me.seat)], view.flags[rival(me.team)]
    vital = any(figure.carrying for figure in scene.figures)
    if vital and role(scene) != "runner" and me.next_call + FRESH < scene.tick:
        yield Order("call")
    if not vital and level > 1:
        if ours.state != "home" and _gives_chase(view, ours):
            yield toward(scene, _cut_off(view, ours))
        elif role(scene) == "runner" and theirs.state != "carried" and me.percent > 40:
            yield _raid(view)
    yield from tactics(scene, level)


def _roam(view: View, level: int) -> Plan:
    scene, me = view.scene, view.scene.fighter
    ours, theirs = view.flags[team_of(me.seat)], view.flags[rival(me.team)]
    job = role(scene)
    chasing = ours.state != "home" and _gives_chase(view, ours)
    yield guard(scene, chasing or job != "runner" or theirs.state == "carried")
    if not me.mount:
        yield Order("buy", "mount")
    if me.reagents < REAGENTS:
        yield Order("buy", "reagent")
    if me.held > scene.tick:
        return
    if thief := next((foe for foe in scene.foes if foe.carrying), None):
        yield Order("attack", target=thief.seat)
    if level > 1 and ours.carrier in scene.in_range():
        yield Order("cast", "snare", ours.carrier)
    if level > 1 and me.percent < 50:
        yield Order("cast", "heal")
    if scene.room.terrain.outdoors and me.stance != "hidden" and job != "lookout":
        yield Order("ride")
    if chasing:
        yield toward(scene, _cut_off(view, ours)) or Order("scan")
    elif theirs.state == "dropped" and (job == "runner" or distance(scene, theirs.room) < 6):
        yield toward(scene, theirs.room)
    elif job == "runner" and theirs.state == "carried":
        yield _escort(view, theirs)
    elif job == "runner":
        yield _raid(view)
    else:
        yield from _stand_watch(view, job, level)


def _gives_chase(view: View, ours: Flag) -> bool:
    """Those at a post always do, and a runner when the flag is near."""
    return role(view.scene) != "runner" or distance(view.scene, _last_known(view, ours)) <= 3


def _last_known(view: View, flag: Flag) -> str:
    scene = view.scene
    fresh = (
        seen.room for seen in scene.sightings if seen.seat == flag.carrier and scene.tick - seen.tick < FRESH
    )
    return next(fresh, flag.room)


def _ahead(view: View, flag: Flag, steps: int) -> str:
    """Where the flag's carrier will be after some steps, if they take the easiest way."""
    chart, room = view.scene.chart, _last_known(view, flag)
    way = [
        room,
        *[exit.to for exit in route(chart, room, chamber(chart, rival(flag.team)), Going(carrying=True))],
    ]
    return way[min(steps, len(way) - 1)]


def _cut_off(view: View, ours: Flag) -> str:
    if ours.state == "dropped":
        return ours.room
    behind = distance(view.scene, _last_known(view, ours))
    return _ahead(view, ours, behind if behind > 1 else 0 if behind else 2)


def _escort(view: View, theirs: Flag) -> Order | None:
    """Keep up with the carrier if they are near. Otherwise be at hand when the flag comes home."""
    scene = view.scene
    if any(figure.carrying for figure in scene.figures):
        return None
    if distance(scene, _last_known(view, theirs)) <= 4:
        return toward(scene, _ahead(view, theirs, 1))
    return _raid(view)


def _raid(view: View) -> Order | None:
    scene = view.scene
    side = rival(scene.fighter.team)
    return toward(scene, chamber(scene.chart, side), _all_but(WAYS_IN[_whim(view, len(WAYS_IN))], side))


def _stand_watch(view: View, job: str, level: int) -> Plan:
    scene, me = view.scene, view.scene.fighter
    post = chamber(scene.chart, me.team) if job == "guard" else _thicket(me.team)
    if job == "guard" and not me.reagents and me.tokens > 4:
        post = scene.chart.find("shop", me.team).id
    if me.room != post:
        yield toward(scene, post)
    elif level > 1 and (job == "lookout" or _whim(view, 2)):
        yield Order("hide")
