"""The address of each page."""

from aiohttp import web

from gamehall.fronts.web.pages import frame
from gamehall.fronts.web.pages.club import daily, night, tournaments
from gamehall.fronts.web.pages.house_rules.form import form
from gamehall.fronts.web.pages.members import host, players, scores
from gamehall.fronts.web.pages.rounds import drill, own, replay

_ROUND = "/round/{number:[0-9]{1,15}}"


async def _unknown(request: web.Request) -> web.Response:
    return frame.not_found(request)


_ID = "{id:[0-9]{1,15}(?:-[0-9]{1,2})?}"

ROUTES = [
    web.get("/player/{name}", players.player),
    web.get("/members", players.members),
    web.get("/scores", scores.scores),
    web.get("/host", host.host),
    web.get("/house-rules/{game}", form),
    web.get("/daily", daily.daily),
    web.get("/tournaments", tournaments.listing),
    web.get(f"/tournament/{_ID}", tournaments.page),
    web.get(f"/tournament/{_ID}.json", tournaments.as_json),
    web.get(f"/tournament/{_ID}.csv", tournaments.as_csv),
    web.get("/replays/{table:[0-9]{1,15}}", tournaments.replays),
    web.get(f"/screen/{_ID}", night.screen),
    web.get(f"/screen/{_ID}.json", night.screen_now),
    web.get("/join", night.join),
    web.get("/join/{code}", night.join),
    web.get(_ROUND, replay.page),
    web.get(f"{_ROUND}.json", replay.data),
    web.get(f"{_ROUND}/analysis", replay.analysis),
    web.get("/history", own.history),
    web.get("/stats", own.stats),
    web.get("/drill", drill.page),
    web.get("/fairness", own.fair),
    web.get("/{anything:.*}", _unknown),
]
