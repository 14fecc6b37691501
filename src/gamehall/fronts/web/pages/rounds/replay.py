"""`/round/N`, `/round/N.json`, and the analysis that the first of them fetches."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any

import msgspec
from aiohttp import web

from gamehall.fronts.web.guards import HALL
from gamehall.fronts.web.pages import frame
from gamehall.fronts.web.pages.rounds import charts
from gamehall.fronts.web.pages.rounds.asking import asker
from gamehall.fronts.web.pages.rounds.drawing import drawn
from gamehall.fronts.web.painter import paint
from gamehall.hall.api import Settings, Showing, lines, watching
from gamehall.kit.analysis.rounds import require_analyst
from gamehall.kit.analysis.words import summary
from gamehall.kit.text import Messages, Picture, Refusal, Voice

_ = Messages(__package__)


def _showing(request: web.Request) -> Showing:
    me, number = frame.viewer(request), int(request.match_info["number"])
    return watching.find(request.app[HALL].reads, number, me.id if me else 0, request.query.get("key", ""))


async def _as_json(request: web.Request, data: Callable[[Showing], Awaitable[Any]]) -> web.Response:
    try:
        status, body = 200, await data(_showing(request))
    except Refusal as refusal:
        status, body = 404, {"error": frame.voice(request).say(refusal.reason)}
    encoded, headers = msgspec.json.encode(body), {"Cache-Control": "no-store"}
    response = web.Response(body=encoded, status=status, content_type="application/json", headers=headers)
    response.enable_compression()
    return response


async def data(request: web.Request) -> web.Response:
    return await _as_json(request, lambda showing: asker(request).in_thread(partial(_frames, showing)))


def _frames(showing: Showing) -> dict[str, Any]:
    known = {"game": showing.round.game, "seat": showing.seat}
    if showing.is_fight:
        return known | {"frames": [], "sheet": list(map(msgspec.structs.asdict, watching.deeds(showing)))}
    sights, whole = watching.watch(showing)
    return known | {"frames": [{"view": one.view, "events": one.events} for one in sights], "whole": whole}


async def analysis(request: web.Request) -> web.Response:
    async def marks(showing: Showing) -> dict[str, Any]:
        voice = watching.voice_for(showing, frame.voice(request))
        require_analyst(showing.game)
        if showing.seat is None:
            raise Refusal(_("An analysis is of one player's decisions, and this is a watcher's view."))
        found = await asker(request).analysis(showing, showing.seat)
        graph = charts.winning_chances(found)
        return {
            "summary": [voice.say(line) for line in summary(found)],
            "marks": [
                {"step": one.step, "mark": one.mark, "text": voice.say(one.text)} for one in found.decisions
            ],
            "graph": paint(graph, voice.language) if graph else "",
        }

    return await _as_json(request, marks)


async def page(request: web.Request) -> web.Response:
    settings, voice = request.app[HALL].settings, frame.voice(request)
    try:
        showing = _showing(request)
        title = _("{game}, round #{number}", game=showing.game.title, number=showing.round.id)
        if showing.is_fight:
            own = showing.results if showing.seat else ()
            results = [told for one in own for told in (lines.outcome(one), lines.detail(one)) if told]
            sheet = watching.deeds(showing)
            return frame.render(
                request, "rounds/fight.html", title, showing=showing, sheet=sheet, results=results
            )
        values = await asker(request).in_thread(partial(_values, showing, voice, settings))
    except Refusal as refusal:
        return frame.not_found(request, refusal.reason)
    response = frame.render(request, "rounds/replay.html", title, showing=showing, **values)
    response.enable_compression()
    return response


def _values(showing: Showing, voice: Voice, settings: Settings) -> dict[str, Any]:
    game, replay, voice = showing.game, watching.watch(showing), watching.voice_for(showing, voice)
    steps = [
        [voice.say(line) for line in one.told(game, voice) if not isinstance(line, Picture)]
        for one in replay.sights
    ]
    return drawn(game, replay.sights, voice, settings) | {
        "steps": steps,
        "ending": [*lines.ending(showing, replay)],
    }
