"""What the flags ask of a fighter just now."""

from collections.abc import Iterator

from gamehall.games.ctf.flags import DROP, GET, Flag, chamber, rival
from gamehall.games.ctf.rules import can
from gamehall.games.ctf.state import View, team_of
from gamehall.games.ctf.words import whereabouts
from gamehall.kit.arena.words import cues
from gamehall.kit.arena.words.cues import BASH, Cue
from gamehall.kit.text import Line, Messages
from gamehall.kit.words.reader import Reader

_ = Messages(__package__)


def cue(view: View, reader: Reader) -> Cue:
    return next(_cues(view, reader))


def _cues(view: View, reader: Reader) -> Iterator[Cue]:
    scene, me = view.scene, view.scene.fighter
    ours, theirs = view.flags[team_of(me.seat)], view.flags[rival(me.team)]
    yield from cues.helpless(scene)
    if me.carrying and me.room == chamber(scene.chart, me.team):
        yield Cue(_("You are home. Drop the flag to score."), DROP.line)
    if can(GET, view):
        own = ours.state == "dropped" and ours.room == me.room
        yield Cue(
            _("Pick up your flag to send it home.") if own else _("Their flag is here. Take it."), GET.line
        )
    if me.carrying:
        alert = [foe for foe in scene.foes if "stunned" not in foe.states]
        yield from cues.feasible(
            scene, [(me.target and len(alert) == 1, BASH, _("Stun them, and you cannot fail to flee."))]
        )
        yield Cue(_("You have their flag. Run home."), "go home")
    yield from cues.fighting(scene, reader)
    yield from cues.mending(scene)

    def toward(flag: Flag, line: str, text: Line) -> Cue:
        return Cue(text, "scan" if whereabouts(view, flag) == me.room else line)

    if ours.state == "carried":
        yield toward(
            ours, "go ours", _("{name} has your flag. Cut them off.", name=reader.name(ours.carrier))
        )
    if ours.state == "dropped":
        yield toward(ours, "go ours", _("Your flag lies at {square}. Reach it first.", square=ours.room))
    if theirs.state == "carried":
        yield toward(
            theirs, "go flag", _("{name} has their flag. Give cover.", name=reader.name(theirs.carrier))
        )
    if theirs.state == "dropped":
        yield toward(theirs, "go flag", _("Their flag lies at {square}. Reach it first.", square=theirs.room))
    yield toward(theirs, "go flag", _("Raid their keep for the flag, or hide by your own and guard it."))
