"""`/tournaments`, and `/tournament/N` as a page, as JSON and as CSV."""

import io
from collections.abc import Iterator
from typing import Any

from aiohttp import web

from gamehall import games
from gamehall.fronts.web import guards
from gamehall.fronts.web.guards import HALL
from gamehall.fronts.web.pages import frame
from gamehall.fronts.web.pages.club.links import link, qr_code
from gamehall.hall.api import (
    Fixture,
    Tournament,
    formats,
    nights,
    pairing,
    showing,
    standings,
    tournament_words,
    turning_up,
)
from gamehall.kit.text import Messages
from gamehall.kit.words import spreadsheet
from gamehall.kit.words.phrases import Series

_ = Messages(__package__)

MOST_LISTED = 100
COLUMNS = 32
"""A league's cross-table is shown so many opponents at a time."""


def wanted(request: web.Request) -> Tournament | None:
    hall = request.app[HALL]
    return showing.find(hall.change(), hall.reads, request.match_info["id"], frame.viewer(request))


def locked(request: web.Request) -> web.Response:
    """The same for a tournament with a password as for none, so that it gives nothing away."""
    id = request.match_info["id"]
    return frame.render(
        request,
        "club/locked.html",
        _("Tournaments"),
        404,
        number=id if id.isdecimal() else "",
        open_to_guests=request.app[HALL].settings.registration == "open",
        acts=True,
    )


async def listing(request: web.Request) -> web.Response:
    hall = request.app[HALL]
    c, me = hall.change(), frame.viewer(request)
    found = showing.listed(c)
    if "newest" in request.query and me and (own := [t.id for t in found if t.organiser == me.id]):
        raise web.HTTPFound(f"{guards.root(hall.settings)}/tournament/{own[0]}")
    offered = [(game, suited) for game in hall.settings.offered if (suited := formats.suited(game))]
    return frame.render(
        request,
        "club/tournaments.html",
        _("Tournaments"),
        words=tournament_words,
        winners={
            t.id: Series(names)
            for t in found
            if t.state == "over" and (names := tournament_words.winners(standings.standings(c, t)))
        },
        found=found[:MOST_LISTED],
        offered=offered,
        showing=showing,
        formats=formats.FORMATS,
        acts=True,
    )


async def page(request: web.Request) -> web.Response:
    if (t := wanted(request)) is None:
        return locked(request)
    hall = request.app[HALL]
    c, me = hall.change(), frame.viewer(request)
    side, by_code = t.side_of(me.id) if me else None, t.code and formats.takes_entries(t)
    address = link(request, f"/join/{t.code}" if by_code else f"/tournament/{t.number}")
    return frame.render(
        request,
        "club/tournament.html",
        tournament_words.title(t),
        words=tournament_words,
        c=c,
        t=t,
        terms=formats.FORMATS[t.format],
        rules=_unusual_rules(t),
        rows=(rows := standings.standings(c, t)),
        preview=tournament_words.preview(c, t, rows),
        podium=showing.podium(rows) if t.state == "over" else [],
        name=lambda side: standings.name_of(c, t, side),
        side=side,
        absent=showing.absent(t),
        plays=me is not None and t.has_in_play(me.id),
        runs=me is not None and t.organised and (me.id == t.organiser or me.immortal),
        takes_entries=formats.takes_entries(t) and not t.night,
        open_to_guests=hall.settings.registration == "open",
        ready=me is not None
        and any(one.line and one.tournament == t.id for one in turning_up.entered(c, me)),
        deadline=nights.round_of(c, t).deadline,
        bracket=list(_bracket(t)),
        met={
            (one.sides[at], one.sides[1 - at]): (one, at)
            for one in t.fixtures
            for at in (0, 1)
            if t.format == "league"
        },
        first_column=frame.number(request, "from"),
        columns=COLUMNS,
        screen=link(request, f"/screen/{t.id}"),
        address=address,
        qr=qr_code(address),
        acts=True,
    )


def _unusual_rules(t: Tournament) -> list[str]:
    """Those that differ from the game's own, as they are typed. A finished one's game may be uninstalled."""
    if t.finished or not t.game:
        return []
    game, given = formats.game_of(t), t.rules or {}
    usual = formats.stored_rules(game, t.format, game.rules())
    return [f"{name}={given[name]}" for name in usual if given.get(name, usual[name]) != usual[name]]


def _bracket(t: Tournament) -> Iterator[list[tuple[list[Fixture], int | None]]]:
    """For each round, at each position: the games there, and who has gone on."""
    for round in range(1, t.rounds + 1) if t.format == "knockout" else ():
        slots = pairing.slots(t.fixtures, round)
        played = [slots.get(slot, []) for slot in range(2 ** (t.rounds - round))]
        yield [(games, pairing.winner(games) if games else None) for games in played]


def _number(hundredths: int) -> float:
    return hundredths / 100 if hundredths % 100 else hundredths // 100


def _rows(request: web.Request, t: Tournament) -> list[dict[str, Any]]:
    return [
        {
            "place": row.place,
            "name": row.name,
            "points": _number(row.points),
            **({"tiebreak": _number(row.tiebreak)} if t.format == "league" else {}),
            "prize": _number(t.entrants[row.side].prize),
            "withdrawn": t.entrants[row.side].withdrawn,
        }
        for row in standings.standings(request.app[HALL].change(), t)
    ]


async def as_json(request: web.Request) -> web.Response:
    if (t := wanted(request)) is None:
        raise web.HTTPNotFound
    c = request.app[HALL].change()
    matches = [
        {
            "round": one.round,
            "names": [standings.name_of(c, t, side) for side in one.sides],
            "points": list(map(_number, one.points)) if one.ended else None,
            "ended": one.ended or None,
        }
        for one in t.fixtures
    ]
    facts = {
        "state": t.state,
        "name": t.name,
        "game": t.game,
        "format": t.format,
        "round": t.round,
        "rounds": t.rounds,
    }
    return web.json_response(
        facts | {"pot": _number(t.pot), "standings": _rows(request, t), "matches": matches}
    )


async def as_csv(request: web.Request) -> web.Response:
    if (t := wanted(request)) is None:
        raise web.HTTPNotFound
    rows = _rows(request, t)
    header = list(rows[0]) if rows else ["place", "name", "points"]
    spreadsheet.write(sheet := io.StringIO(), [header, *(row.values() for row in rows)])
    return web.Response(
        body=sheet.getvalue().encode(spreadsheet.ENCODING),
        content_type="text/csv",
        charset="utf-8",
        headers={"Content-Disposition": f'attachment; filename="tournament-{t.id}.csv"'},
    )


async def replays(request: web.Request) -> web.Response:
    """The rounds that were played at one table. If there is just one, its replay."""
    hall, me = request.app[HALL], frame.viewer(request)
    rounds = hall.reads.rounds
    numbers = rounds.of_table(int(request.match_info["table"]))
    first = rounds.find(numbers[0]) if numbers else None
    if first is None or not rounds.unsealed(first.event, me.id if me else 0):
        return frame.not_found(
            request, _("There is no replay here, or it opens once you have played the same cards.")
        )
    if len(numbers) == 1:
        raise web.HTTPFound(f"{guards.root(hall.settings)}/round/{first.id}")
    return frame.render(request, "club/replays.html", games.title(first.game), numbers=numbers)
