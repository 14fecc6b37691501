"""A hunt, and the page that starts one, as parts for `table.html`."""

from collections.abc import Iterator

from gamehall.games.challenge import words
from gamehall.games.challenge.rules import Kills, View
from gamehall.kit.arena import parts as arena
from gamehall.kit.arena.bearings import trail
from gamehall.kit.arena.words.names import PERILS
from gamehall.kit.drawing import Drawing, Part
from gamehall.kit.text import Messages
from gamehall.kit.words.phrases import Clockface
from gamehall.kit.words.reader import Reader

_ = Messages(__package__)
draw = Drawing(__package__)

MOST_NAMED = 6


def parts(view: View, reader: Reader) -> Iterator[Part]:
    scene, reader = view.scene, words.remembering(view, reader)
    ranked = sorted(scene.roster, key=lambda one: (one.seat != reader.seat, -one.kills))[:MOST_NAMED]
    fighters = tuple((reader.name(one.seat), one.level, one.kills, one.seat == reader.seat) for one in ranked)
    time = None if view.seconds_left is None else Clockface(view.seconds_left)
    perils = tuple(PERILS[peril] for peril in scene.chart.perils)
    yield draw("banner", "banner", words.TITLES[scene.chart.name], perils, fighters, time)
    yield from arena.board(scene, reader)
    if view.fighting:
        explore = arena.Key("explore", _("Explore"), "e", not scene.fighter.target)
        chase = arena.go_key(scene, "go foe", trail(scene), _("Give chase"), "c")
        yield from arena.controls(scene, reader, words.cue(view, reader), (explore, chase))
    elif view.outcome:
        yield draw("verdict", "verdict", words.verdict(view.outcome, reader), reader.seat is not None)


def lobby(challenger: str, asker: str, asking_line: str, kills: Kills) -> list[Part]:
    return [
        draw("intro", "intro", kills),
        draw("bots", "bots"),
        draw("people", "people", challenger, asker, asking_line),
    ]
