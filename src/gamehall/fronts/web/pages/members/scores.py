"""`/scores`: every board, for the season, for the month, and for each season that is past."""

from aiohttp import web

from gamehall import games
from gamehall.fronts.web.guards import HALL
from gamehall.fronts.web.pages import frame
from gamehall.hall.api import boards, seasons
from gamehall.kit.text import Messages

_ = Messages(__package__)

PLACES_OF_ONE_GAME = 50


async def scores(request: web.Request) -> web.Response:
    """`?game=` keeps to one game's boards and shows more of them; `?month` or `?season=N` says of when."""
    hall = request.app[HALL]
    c, me, name = hall.change(), frame.viewer(request), request.query.get("game", "")
    every = seasons.every(c)
    number = frame.number(request, "season") if "season" in request.query else len(every)
    if not 1 <= number <= len(every) or (name and name not in hall.settings.games):
        return frame.not_found(request, _("There are no such high scores."))
    season, monthly = every[number - 1], "month" in request.query and number == len(every)
    period = seasons.this_month(c) if monthly else seasons.period(season)
    count = PLACES_OF_ONE_GAME if name else boards.PLACES_SHOWN
    offered = [games.load(name)] if name else hall.settings.offered
    titles = {board: (game.name, title) for game in offered for board, title in game.boards.items()}
    return frame.render(
        request,
        "members/scores.html",
        _("High scores"),
        game=name,
        monthly=monthly,
        season=season,
        present=every[-1],
        past=[(one.id, seasons.title(one)) for one in reversed(every[:-1])],
        ended=every[number].began if number < len(every) else 0,
        count=count,
        boards=[
            (game, title, boards.placings(c, hall.reads, board, period, me.id if me else 0, count))
            for board, (game, title) in titles.items()
        ],
    )
