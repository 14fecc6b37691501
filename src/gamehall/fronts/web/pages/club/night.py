"""`/screen/N`, the big screen, and `/join/CODE`, where its QR code leads."""

from typing import Any

from aiohttp import web

from gamehall import games
from gamehall.fronts.web import guards
from gamehall.fronts.web.guards import HALL
from gamehall.fronts.web.pages import frame
from gamehall.fronts.web.pages.club.links import link, qr_code
from gamehall.fronts.web.pages.club.tournaments import locked, wanted
from gamehall.fronts.web.painter import paint, paint_page
from gamehall.hall.api import Tournament, formats, nights, showing, standings, tournament_words
from gamehall.kit.text import Messages, Voice

_ = Messages(__package__)


async def screen(request: web.Request) -> web.Response:
    if (t := wanted(request)) is None:
        return locked(request)
    return frame.render(request, "club/screen.html", tournament_words.title(t), t=t)


async def screen_now(request: web.Request) -> web.Response:
    """The screen asks for this every second. It is no connection to the hall, so it makes no guest."""
    if (t := wanted(request)) is None:
        raise web.HTTPNotFound
    hall, language = request.app[HALL], frame.language(request)
    c, root = hall.change(), guards.root(hall.settings)
    round = nights.round_of(c, t)
    table = showing.live_table(c, round)
    voice = Voice(language, unicode=True, chips=bool(round.chips))
    parts = showing.watched(c, table, voice) if table else []
    address = link(request, f"/join/{t.code}" if t.code else f"/tournament/{t.id}")
    playing = round.state == "running" and round.format != "night"
    values: dict[str, Any] = {
        "words": tournament_words,
        "title_of": games.title,
        "t": t,
        "round": round,
        "playing": playing,
        "rows": (rows := standings.standings(c, t)),
        "podium": showing.podium(rows),
        "round_rows": standings.standings(c, round) if playing and round.format == "chips" else [],
        "progress": list(showing.progress(c, round)) if playing and round.format == "duplicate" else [],
        "bouts": showing.bouts(c, hall.reads, round) if playing and formats.paired(round) else [],
        "gains": _gains(t),
        "table_news": showing.deal_news(c, round, table) if table and round.chips else "",
        "takes_entries": formats.takes_entries(t),
        "address": address,
        "qr": qr_code(address),
        "unreachable": address.split("/")[2].startswith(("127.", "localhost", "[::1]")),
    }
    due = t.starts if t.state == "open" else round.deadline
    return web.json_response(
        {
            "html": paint_page(frame.PAGES + ".club", "screen_now.html", language, root, **values),
            "left": None if t.finished or t.paused or not due else due - c.now,
            "finished": t.finished,
            "table": table and table.id,
            "game": table and table.game,
            "parts": [(part.id, part.macro, paint(part, language, root, voice.chips)) for part in parts],
        },
        headers={"Cache-Control": "no-store"},
    )


def _gains(t: Tournament) -> dict[int, int]:
    """What the night's latest round has brought each side."""
    last = t.fixtures[-1:] if t.format == "night" else ()
    return {side: points for one in last for side, points in zip(one.sides, one.points, strict=True)}


async def join(request: web.Request) -> web.Response:
    hall = request.app[HALL]
    code = (request.match_info.get("code") or request.query.get("code", "")).strip()
    night = nights.by_code(hall.change(), code)
    return frame.render(
        request,
        "club/join.html",
        tournament_words.title(night) if night else _("Join a game night"),
        404 if code and not night else 200,
        words=tournament_words,
        preview=tournament_words.programme(night) if night else _("The four letters on the screen"),
        t=night,
        code=code[:8],
        open_to_guests=hall.settings.registration == "open",
        acts=True,
    )
