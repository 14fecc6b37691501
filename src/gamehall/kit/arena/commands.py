"""The commands and questions that every arena understands."""

import re
from collections.abc import Callable, Sequence
from typing import TypeVar

from gamehall.kit.arena.bearings import least_known, nearest_shop, trail
from gamehall.kit.arena.bot import LEVELS
from gamehall.kit.arena.combat.orders import HINDRANCES
from gamehall.kit.arena.ground import COMPASS
from gamehall.kit.arena.model import PRICES, SPELLS, Order
from gamehall.kit.arena.sight import HasScene, Landmark, Scene
from gamehall.kit.arena.words import survey
from gamehall.kit.arena.words.cues import Cue
from gamehall.kit.arena.words.names import SPELL_NAMES, figure_line
from gamehall.kit.commands import Command, plain, split
from gamehall.kit.text import Ambiguous, Line, Lines, Messages, Refusal, Text, Unreadable
from gamehall.kit.words.phrases import Joined, Series
from gamehall.kit.words.reader import Reader

_ = Messages(__package__)

V = TypeVar("V", bound=HasScene)
Landmarks = Callable[[V], Sequence[Landmark]]

NOT_FIGHTING = _("You are not fighting in the arena just now.")
WAYS_OUT = (*COMPASS, "up", "down", "portal")
BEARINGS = {
    "shop": (nearest_shop, _("You have not found a shop yet.")),
    "foe": (trail, _("You have neither seen nor heard a foe of late.")),
    "unseen": (least_known, HINDRANCES["no way"]),
}
BUTTONS: dict[Line, str] = {
    _("Attack"): "attack",
    _("Bash"): "bash",
    _("Flee"): "flee",
    _("Guard"): "guard",
    _("Scan"): "scan",
    _("Search"): "search",
    _("Hide"): "hide",
    _("Rest"): "rest",
    _("Buy mount"): "buy mount",
    _("Buy reagent"): "buy reagent",
    _("To the shop"): "go shop",
    _("Stop"): "stop",
    _("Where"): "where",
    **{name: f"cast {spell}" for spell, name in SPELL_NAMES.items()},
}


def one_of(typed: str, words: Sequence[str]) -> str:
    """The word that `typed` is, or alone begins."""
    begun = [word for word in words if typed and word.startswith(typed.lower())]
    if typed.lower() in words:
        return typed.lower()
    if len(begun) != 1:
        raise Unreadable(
            _("Name one of these: {choices}.", choices=Series(tuple(begun or words), either=True))
        )
    return begun[0]


def read_skill(typed: str) -> int:
    """A bot's level, by name or number."""
    if typed in map(str, LEVELS.values()):
        return int(typed)
    return LEVELS[one_of(typed or "fair", tuple(LEVELS))]


def no_stack(typed: str) -> object:
    raise ValueError("nothing in an arena can be stacked; use --seed")


def read_fighter(typed: str, scene: Scene) -> int:
    """A name, the beginning of one, or a seat such as `#3`. Nothing is 0."""
    if not typed:
        return 0
    name = typed.casefold()
    found = [one for one in scene.roster if name in (one.name.casefold(), f"#{one.seat}")]
    found = found or [one for one in scene.roster if one.name.casefold().startswith(name)]
    if not found:
        raise Refusal(_('Nobody called "{name}" is fighting here.', name=typed[:40]))
    found = [one for one in found if any(foe.seat == one.seat for foe in scene.foes)] or found
    if len({one.name for one in found}) > 1:
        names = Series(tuple(one.name for one in found), either=True)
        raise Ambiguous(_('"{name}" could be {names}.', name=typed[:40], names=names))
    return found[0].seat


def _aimed(verb: str) -> Callable[[str, HasScene], Order]:
    return lambda rest, view: Order(verb, target=read_fighter(rest, view.scene))


def _cast(rest: str, view: HasScene) -> Order:
    word, name = split(rest)
    spell = one_of(word, tuple(SPELLS))
    if name and not SPELLS[spell].aimed:
        raise Unreadable(_("Only bolt and snare are cast at someone."))
    return Order("cast", spell, read_fighter(name, view.scene))


def _flee(rest: str, view: HasScene) -> Order:
    return Order("flee", one_of(rest, WAYS_OUT) if rest else "")


def _guard(rest: str, view: HasScene) -> Order:
    return Order("guard", one_of(rest, ("on", "off")) if rest else "")


def _buy(rest: str, view: HasScene) -> Order:
    sold = view.scene.room.terrain.sells if view.scene.me else None
    return Order("buy", sold if sold and not rest else one_of(rest.lower().removesuffix("s"), tuple(PRICES)))


def _go_by(scene: Scene, bearing: Callable[[Scene], str | None], unknown: Text) -> Order:
    if (square := bearing(scene)) is None:
        raise Refusal(unknown)
    return Order("go", square)


def _destination(typed: str, scene: Scene, landmarks: Sequence[Landmark]) -> Order:
    word, me = typed.lower(), scene.fighter
    if word in WAYS_OUT:
        return Order("step", word)
    if re.fullmatch("[a-z][1-9]", word):
        return Order("go", word.upper())
    if landmark := next((mark for mark in landmarks if mark.word == word), None):
        return Order("go", landmark.room)
    if word in BEARINGS:
        return _go_by(scene, *BEARINGS[word])
    if not word:
        places = Series(("C4", *[mark.word for mark in landmarks], *BEARINGS), either=True)
        raise Unreadable(_("Name a fighter or a place, such as {places}.", places=places))
    seat = read_fighter(typed, scene)
    if seat == me.seat or any(figure.seat == seat for figure in scene.figures):
        return Order("go", me.room)
    if seen := next((seen for seen in scene.sightings if seen.seat == seat), None):
        return Order("go", seen.room)
    raise Refusal(_("You do not know where they are."))


def commands(landmarks: Landmarks[V]) -> list[Command[Callable[[str, V], Order]]]:
    def go(rest: str, view: V) -> Order:
        if not view.fighting:
            raise Refusal(NOT_FIGHTING)
        return _destination(rest, view.scene, landmarks(view))

    def step(way: str, summary: Text, alias: str) -> Command[Callable[[str, V], Order]]:
        return Command(way, summary, plain(Order("step", way)), aliases=(alias,))

    return [
        step("north", _("Step north, or in a fight, flee that way."), "n"),
        step("east", _("Step east, or in a fight, flee that way."), "e"),
        step("south", _("Step south, or in a fight, flee that way."), "s"),
        step("west", _("Step west, or in a fight, flee that way."), "w"),
        step("up", _("Climb a wall."), "u"),
        step("down", _("Drop down a wall."), "d"),
        step("portal", _("Step through a portal."), "enter"),
        Command(
            "go PLACE",
            _('Walk to a square, a landmark, a "shop", or where a fighter or any "foe" last was.'),
            go,
        ),
        Command(
            "explore",
            _("Walk to a near room that you have not seen, or not for long."),
            lambda rest, view: go("unseen", view),
        ),
        Command("stop", _("Drop the orders that are waiting."), plain(Order("stop"))),
        Command("attack [PLAYER]", _("Start trading blows."), _aimed("attack"), aliases=("kill", "k")),
        Command("guard [on|off]", _("Attack any foe you meet, at once."), _guard),
        Command("flee [DIRECTION]", _("Try to get out of a fight."), _flee),
        Command("bash [PLAYER]", _("Stun a foe, and break their spell."), _aimed("bash")),
        Command(
            "cast SPELL [PLAYER]", _("Cast bolt, heal, snare, reveal, ward or blink."), _cast, aliases=("c",)
        ),
        Command("scan", _("Look into the next rooms."), plain(Order("scan"))),
        Command("search", _("Find whoever is hiding in this room."), plain(Order("search"))),
        Command("hide", _("Stay unseen until you act or are found."), plain(Order("hide"))),
        Command("rest", _("Recover faster, until you act or are hit."), plain(Order("rest"))),
        Command("buy reagent|mount", _("Spend arena tokens in a shop."), _buy),
        Command("recall", _("Recall does not work in an arena."), plain(Order("recall"))),
    ]


def questions(
    landmarks: Landmarks[V], cue: Callable[[V, Reader], Cue]
) -> list[Command[Callable[[str, V, Reader], Lines]]]:
    def inside(answer: Callable[[Scene, Reader], Lines]) -> Callable[[str, V, Reader], Lines]:
        return lambda rest, view, reader: answer(view.scene, reader) if view.fighting else [NOT_FIGHTING]

    def look(rest: str, view: V, reader: Reader) -> Lines:
        scene = view.scene
        if not view.fighting:
            return [NOT_FIGHTING]
        if not rest:
            return survey.look(scene, reader, landmarks(view))
        seat = read_fighter(rest, scene)
        if seat == reader.seat:
            return survey.status(scene)
        seen = [figure_line(figure, reader) for figure in scene.figures if figure.seat == seat]
        return seen or [_("You do not see them here.")]

    def hint(rest: str, view: V, reader: Reader) -> Lines:
        if not view.fighting:
            return [NOT_FIGHTING]
        given = cue(view, reader)
        return [Joined((given.text, _('Try "{line}".', line=given.line))) if given.line else given.text]

    return [
        Command("hint", _("Say what you might do next, and why."), hint),
        Command("look [PLAYER]", _("Look at the room, or at someone in it."), look),
        Command(
            "where",
            _("Give the way to the flags and fighters that you know of."),
            lambda rest, view, reader: survey.where(view.scene, reader, landmarks(view)),
        ),
        Command(
            "map",
            _("Show as much of the arena as you know."),
            lambda rest, view, reader: survey.whole_map(view.scene, reader, landmarks(view)),
        ),
        Command(
            "exits", _("List the ways out."), inside(lambda scene, reader: [survey.exits_line(scene.room)])
        ),
        Command(
            "list", _("Say what is sold here."), inside(lambda scene, reader: [survey.wares(scene.room)])
        ),
        Command(
            "status",
            _("Give your health, mana, stamina, reagents and tokens."),
            inside(lambda scene, reader: survey.status(scene)),
            aliases=("hand", "inventory"),
        ),
        Command("turn", _("Say what you are doing, and what you will do next."), inside(survey.intentions)),
    ]
