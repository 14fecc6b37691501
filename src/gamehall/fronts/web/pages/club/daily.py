"""`/daily`: a day's deals with their boards, and the month's."""

from datetime import date, timedelta

from aiohttp import web

from gamehall.fronts.web.guards import HALL
from gamehall.fronts.web.pages import frame
from gamehall.hall.api import dailies, tournament_words
from gamehall.kit.text import Messages
from gamehall.kit.words.phrases import Series

_ = Messages(__package__)

PLACES_SHOWN = 10
FIRST_DAY = date(2020, 1, 1)


async def daily(request: web.Request) -> web.Response:
    hall = request.app[HALL]
    c, me = hall.change(), frame.viewer(request)
    today = dailies.today(c)
    try:
        day = date.fromisoformat(request.query.get("day", str(today)))
    except ValueError:
        return frame.not_found(request)
    if not FIRST_DAY <= day <= today:
        return frame.not_found(request, _("There are no deals of that day."))
    deals = dailies.deals(c, me, day, hall.reads)
    return frame.render(
        request,
        "club/daily.html",
        _("Daily deals"),
        words=tournament_words,
        preview=_(
            "{games}: the same cards for everyone, and one attempt each.",
            games=Series(tuple(deal.game.title for deal in deals)),
        ),
        deals=deals,
        standing=dailies.standing,
        shared={
            deal.game.name: dailies.share_line(c, deal, me)
            for deal in deals
            if me and deal.points is not None
        },
        months={
            deal.game.name: dailies.month_board(c, hall.reads, deal.game, day, PLACES_SHOWN) for deal in deals
        },
        day=day,
        earlier=day - timedelta(days=1),
        later=day < today and day + timedelta(days=1),
        left=dailies.end_of(c, today) - c.now,
        streak=dailies.streak(c, me) if me else 0,
        shown=PLACES_SHOWN,
        acts=True,
    )
