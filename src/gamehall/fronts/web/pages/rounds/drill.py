"""`/drill`: one of the player's costly positions, on the game's own table. Its answer goes over `/ws`."""

from functools import partial

import msgspec
from aiohttp import web

from gamehall import games
from gamehall.fronts.web.guards import HALL
from gamehall.fronts.web.pages import frame
from gamehall.fronts.web.pages.rounds.asking import asker, stranger
from gamehall.fronts.web.pages.rounds.drawing import drawn
from gamehall.hall.api import analysed_games, drilling
from gamehall.kit.text import Messages

_ = Messages(__package__)


async def page(request: web.Request) -> web.Response:
    if (me := frame.viewer(request)) is None:
        return stranger(request)
    hall, asking, wanted = request.app[HALL], asker(request), request.query.get("game")
    standing = await asking.standing(me.id, analysed_games([wanted] if wanted else me.stats))
    due = drilling.due(me.id, standing.lucks, hall.time.now(), hall.reads)
    for exercise in due.exercises:
        if sight := await asking.in_thread(partial(drilling.position, exercise)):
            game, voice = games.load(exercise.round.game), frame.voice(request)
            return frame.render(
                request,
                "rounds/drill.html",
                _("{game}: your play?", game=game.title),
                exercise=exercise,
                plays=[offer.example for offer in game.offers(sight.view)],
                scripts=" ".join(asset for asset in game.assets if asset.endswith(".js")),
                view=msgspec.json.encode(sight.view).decode(),
                **drawn(game, [sight], voice, hall.settings),
            )
    return frame.render(request, "rounds/drilled.html", _("Drill"), why=due.excuse(hall.time.now()))
