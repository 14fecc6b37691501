"""`/history` and `/stats`, which are the player's own, and `/fairness`, which is everyone's."""

from typing import NamedTuple

from aiohttp import web

from gamehall import games
from gamehall.fronts.web.guards import HALL
from gamehall.fronts.web.pages import frame
from gamehall.fronts.web.pages.rounds import charts
from gamehall.fronts.web.pages.rounds.asking import asker, stranger
from gamehall.hall.api import Luck, Player, analysed_games, fairness, lines, statistics
from gamehall.kit.analysis.words import Opening, amount
from gamehall.kit.drawing import Part
from gamehall.kit.text import Line, Messages

_ = Messages(__package__)

ROUNDS_A_PAGE = 50


async def history(request: web.Request) -> web.Response:
    if (me := frame.viewer(request)) is None:
        return stranger(request)
    reads, game = request.app[HALL].reads, request.query.get("game", "")
    found = reads.history(me.id, ROUNDS_A_PAGE + 1, game, frame.number(request, "before"))
    rounds = found[:ROUNDS_A_PAGE]
    return frame.render(
        request,
        "rounds/history.html",
        _("History"),
        rounds=rounds,
        kept=reads.rounds.kept([one.round for one in rounds]),
        older=found[-1].round + 1 if len(found) > ROUNDS_A_PAGE else 0,
        game=game,
        lines=lines,
    )


class _Leaf(NamedTuple):
    name: str
    title: Line
    sentences: tuple[Line, ...]
    chart: Part | None
    habits: tuple[tuple[Line, int, Line], ...]
    drilled: bool


def _leaf(name: str, luck: Luck) -> _Leaf:
    habits = tuple(
        (Opening(statistics.habit_name(one)), one.times, amount(one.cost, luck.unit))
        for one in statistics.dearest(luck)
    )
    sentences = tuple(statistics.sentences(luck))
    return _Leaf(
        name, games.title(name), sentences, charts.three_lines(luck), habits, luck.drilled and bool(habits)
    )


async def luck_of(request: web.Request, me: Player) -> Part | None:
    """Its styles are in charts.css."""
    lucks, behind = await asker(request).standing(me.id, analysed_games(me.stats))
    leaves = tuple(_leaf(name, luck) for name, luck in lucks.items() if luck.sums.rounds or luck.habits)
    return (
        charts.draw("luck", "luck", leaves, statistics.BEHIND if behind else None)
        if leaves or behind
        else None
    )


async def stats(request: web.Request) -> web.Response:
    if (me := frame.viewer(request)) is None:
        return stranger(request)
    luck = await luck_of(request, me)
    return frame.render(
        request,
        "rounds/stats.html",
        _("Statistics"),
        luck=luck,
    )


async def fair(request: web.Request) -> web.Response:
    spreads = list(fairness.spreads(request.app[HALL].reads))
    return frame.render(request, "rounds/fairness.html", _("Fairness"), spreads=spreads, fairness=fairness)
