"""The game and its set-up form in the browser, as parts for `table.html`."""

from collections.abc import Iterator, Sequence

from gamehall.games.ctf import announcer, words
from gamehall.games.ctf.cues import cue
from gamehall.games.ctf.flags import DROP, GET, TEAMS
from gamehall.games.ctf.rules import can
from gamehall.games.ctf.state import LOWEST_NAMED_LEVEL, RANGES, Rules, View, seats_of, team_of
from gamehall.kit.arena import parts as arena
from gamehall.kit.arena.model import Order
from gamehall.kit.arena.parts import Key
from gamehall.kit.arena.requests import TOP_LEVEL, near_levels
from gamehall.kit.drawing import Drawing, Part
from gamehall.kit.text import Line, Messages
from gamehall.kit.words.phrases import Clockface
from gamehall.kit.words.reader import Reader

_ = Messages(__package__)
draw = Drawing(__package__)

FLAG_STATES = {"home": _("flag at home"), "carried": _("flag stolen"), "dropped": _("flag dropped")}


def parts(view: View, reader: Reader) -> Iterator[Part]:
    if view.enrolling:
        yield draw("gate", "gate", words.GATE, words.GATE_DESCRIPTION, words.options(view.rules), view.pot)
        yield draw("teams", "teams", _teams(view, reader), False)
        if view.seat:
            yield draw("choices", "waiting", view.is_starter, not view.rules.cost)
        return
    if view.outcome:
        verdict = announcer.verdict(view.outcome.ending, view.outcome.winner, view.score)
        yield draw("verdict", "verdict", verdict, view.outcome.winner)
        yield draw("teams", "teams", _teams(view, reader), bool(view.scene.roster))
        if view.seat:
            yield draw("choices", "again", _again(view))
        return
    mine = team_of(view.seat) if view.seat else ""
    sides = tuple(
        (team, announcer.TEAM_NAMES[team], points, FLAG_STATES[flag.state], flag.state, team == mine)
        for team, points in zip(TEAMS, view.score, strict=True)
        for flag in [view.flags[team]]
    )
    yield draw("banner", "banner", sides, view.rules.captures, Clockface(view.seconds_left))
    in_sight = {view.seat, *[figure.seat for figure in view.scene.figures]}
    flags = [
        (flag.team, words.whereabouts(view, flag), flag.state == "carried")
        for flag in view.flags.values()
        if flag.carrier not in in_sight
    ]
    yield from arena.board(view.scene, reader, flags)
    if view.fighting:
        yield from arena.controls(view.scene, reader, cue(view, reader), list(_keys(view)))
    else:
        yield draw("teams", "teams", _teams(view, reader), True)


def _keys(view: View) -> Iterator[Key]:
    scene, me = view.scene, view.scene.fighter
    order, label = (DROP, _("Drop flag")) if me.carrying and not can(GET, view) else (GET, _("Get flag"))
    yield Key(order.line, label, "t", can(order, view))
    landmarks = {landmark.word: landmark.room for landmark in words.landmarks(view)}
    yield arena.go_key(scene, "go flag", landmarks["flag"], _("To their flag"), "j")
    word, label = ("home", _("Go home")) if me.carrying else ("ours", _("To our flag"))
    yield arena.go_key(scene, f"go {word}", landmarks[word], label, "k")
    order, label = (Order("dismount"), _("Dismount")) if me.mount == "ridden" else (Order("ride"), _("Ride"))
    yield arena.key(scene, order, label, "m")
    yield arena.key(scene, Order("call"), _("Call team"), "c")


def _teams(view: View, reader: Reader) -> tuple[object, ...]:
    def row(seat: int) -> tuple[Line, int, int, int, bool] | None:
        member, entrant = view.members.get(seat), view.scene.entrant(seat)
        if member is None or member.gone:
            return None
        kills, deaths = (entrant.kills, entrant.deaths) if entrant else (0, 0)
        return reader.names.get(seat, member.name), member.level, kills, deaths, seat == view.seat

    return tuple(
        (team, announcer.TEAM_NAMES[team], tuple(map(row, seats_of(view.rules, team)))) for team in TEAMS
    )


def _again(view: View) -> str:
    rules = view.rules
    return f"ctf start {team_of(view.seat or 1)} captures={rules.captures} players={rules.players} bots=fair"


def lobby(rules: Rules, games: Sequence[tuple[int, bool, View]], bot_game: str, level: int) -> list[Part]:
    listed = tuple(
        (number, locked, view.enrolling, words.options(view.rules), tuple(words.teams(view)))
        for number, locked, view in games
    )
    options = tuple(
        (name, label, getattr(rules, name), *RANGES[name]) for name, label in words.OPTIONS.items()
    )
    return [
        draw("intro", "intro", bot_game, *near_levels(level, LOWEST_NAMED_LEVEL)),
        draw("games", "games", listed),
        draw("setup", "setup", options, LOWEST_NAMED_LEVEL, TOP_LEVEL),
    ]
