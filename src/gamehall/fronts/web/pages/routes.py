"""The address of each page."""

from aiohttp import web

from gamehall.fronts.web.pages import frame
from gamehall.fronts.web.pages.members import host, players, scores


async def _unknown(request: web.Request) -> web.Response:
    return frame.not_found(request)


ROUTES = [
    web.get("/player/{name}", players.player),
    web.get("/members", players.members),
    web.get("/scores", scores.scores),
    web.get("/host", host.host),
    web.get("/{anything:.*}", _unknown),
]
