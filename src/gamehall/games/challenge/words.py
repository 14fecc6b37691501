"""Challenges and open arenas in sentences."""

from collections.abc import Sequence
from itertools import chain

from msgspec.structs import replace

from gamehall.games.challenge.arenas import OPEN
from gamehall.games.challenge.rules import (
    CLOCKS,
    LOWEST_LEVEL,
    Began,
    Ended,
    Kills,
    Outcome,
    Revived,
    Rules,
    View,
)
from gamehall.kit.arena import requests
from gamehall.kit.arena.sight import Landmark
from gamehall.kit.arena.words import cues, rulebook, survey
from gamehall.kit.arena.words import narration as combat
from gamehall.kit.arena.words.names import PERILS
from gamehall.kit.events import Event
from gamehall.kit.text import Lines, Messages, Text
from gamehall.kit.words.phrases import Clockface, Duration, Joined, Series, Tint
from gamehall.kit.words.reader import Reader
from gamehall.kit.words.sections import Section

_ = Messages(__package__)

TITLES = {
    "caverns": _("The Pitted Caverns"),
    "crypt": _("The Lightless Crypt"),
    "forge": _("The Old Forge"),
    "labyrinth": _("The Labyrinth of Doors"),
    "sanctum": _("The Shifting Sanctum"),
    "cistern": _("The Tidal Cistern"),
    "undercroft": _("The Undercroft"),
    "quarry": _("The Quarry"),
    "ruins": _("The Ruins"),
}


def tell(event: Event, reader: Reader) -> Lines:
    match event:
        case Began(arena, perils):
            yield Joined(
                (Tint("Y", _("{place}.", place=TITLES[arena])), *[PERILS[peril] for peril in perils])
            )
            if arena in OPEN:
                yield _('Past the entrance, anyone may attack you. "leave" takes you back to the gate.')
            else:
                yield _("The hunt begins, and the first death ends it.")
            yield _(
                'Step with "north" and so on, or "explore". "scan" looks ahead, and "attack", "bash" and '
                '"cast bolt" fight. "hint" says what to do next, and "rules" has the rest.'
            )
        case Revived():
            yield _("You are alive again, but weak, and will take a few minutes to recover.")
        case Ended(outcome):
            yield Tint("Y", verdict(outcome, reader))
            yield from [_("The arena fades, and you are back where you stood.")] * bool(reader.seat)
        case _:
            yield from combat.tell(event, reader)


def verdict(outcome: Outcome, reader: Reader) -> Text:
    name, won = reader.name(outcome.winner), outcome.winner == reader.seat
    match outcome.ending:
        case "void":
            return _("The challenge is off.")
        case "time":
            return _("Time is up, and the challenge is a draw.")
        case "forfeit":
            return _("You win by forfeit.") if won else _("{name} wins by forfeit.", name=name)
    if not outcome.winner:
        return _("Both have fallen, and the challenge is a draw.")
    return _("You win the challenge.") if won else _("{name} wins the challenge.", name=name)


def remembering(view: View, reader: Reader) -> Reader:
    """After a hunt the other may have left the table, and the hall no longer names their seat."""
    return replace(reader, names={one.seat: one.name for one in view.scene.roster} | dict(reader.names))


def landmarks(view: View) -> list[Landmark]:
    if not view.rules.open:
        return []
    return [Landmark("entrance", _("The entrance"), view.scene.chart.find("entrance").id)]


def cue(view: View, reader: Reader) -> cues.Cue:
    scene = view.scene
    return next(
        chain(
            cues.helpless(scene),
            cues.fighting(scene, reader),
            cues.mending(scene),
            cues.hunting(scene, reader),
        )
    )


def time_left(view: View, reader: Reader) -> Lines:
    if view.outcome:
        yield verdict(view.outcome, remembering(view, reader))
    elif view.seconds_left is None:
        yield _("An open arena never closes.")
    else:
        yield _("Time left: {time}.", time=Clockface(view.seconds_left))


def score(view: View) -> Lines:
    for one in sorted(view.scene.roster, key=lambda one: (-one.kills, one.deaths)):
        yield _(
            "{name}, level {level}: kills {kills}, deaths {deaths}.",
            name=one.name,
            level=one.level,
            kills=one.kills,
            deaths=one.deaths,
        )


def record(name: str, kills: Kills) -> Text:
    return _(
        "PK record of {name}: wins {wins}, deaths {deaths}, forfeits {forfeits}.",
        name=name,
        wins=kills.wins,
        deaths=kills.deaths,
        forfeits=kills.forfeits,
    )


def describe(view: View, reader: Reader) -> Lines:
    scene = view.scene
    names = Series(tuple(one.name for one in scene.roster))
    yield _("{arena}, with {names}.", arena=TITLES[scene.chart.name], names=names)
    if view.fighting:
        yield from survey.look(scene, reader, landmarks(view))
    if view.outcome or not view.rules.open:
        yield from time_left(view, reader)


def recap(view: View, events: Sequence[Event], reader: Reader) -> Lines:
    return survey.recap(view.scene, events, reader, landmarks(view)) if view.fighting else ()


def explain(rules: Rules) -> Lines:
    yield _(
        "Challenge another player from a safe room, and if they accept, you are both put into a newly "
        "made arena to hunt each other for {minutes} minutes. The first death ends it, and when time runs "
        "out it is a draw. Quitting forfeits, as does staying disconnected. Afterwards you are both back "
        "where you stood, and the slain player recovers over {recovery} minutes.",
        minutes=rules.time,
        recovery=rules.recovery,
    )
    yield _(
        "Both must be level {level} or more. An Immortal cannot be challenged, nor can anyone who has "
        '"set challenge off". Whether or not it is accepted, you must wait before issuing another. '
        '"challenge bot" has no such wait, and counts for no record.',
        level=LOWEST_LEVEL,
    )
    yield Section(
        "waits",
        _(
            "Unless this hall has other times, that wait is {cooldown}, an offer lapses after {offer}, "
            "and a forfeit comes after {absence} without a connection.",
            cooldown=Duration(CLOCKS["cooldown"]),
            offer=Duration(CLOCKS["offer"]),
            absence=Duration(CLOCKS["absence"]),
        ),
    )
    yield Section("waits", requests.explain())
    yield Section(
        "perils",
        Joined((_("Each kind of arena has its own perils."), *PERILS.values())),
        ("pits", "darkness", "vents", "teleporters", "flood"),
    )
    yield Section(
        "arenas",
        _(
            "The open arenas lie behind gates in the towns, the largest under the Town Square of Rune, "
            "and any number may walk in and fight. The slain wake at the entrance. Leaving in the middle "
            "of a fight counts as a death. Wins and deaths there and in challenges make up your PK "
            "record."
        ),
        ("pk", "pk record"),
    )
    yield from rulebook.explain()
