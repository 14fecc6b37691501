"""The web front's routes."""

import hashlib
import secrets
from functools import cache, lru_cache
from importlib.resources import files

from aiohttp import web

from gamehall import games
from gamehall.fronts.web import guards, page, sockets
from gamehall.fronts.web.cards import sprite
from gamehall.fronts.web.guards import COOKIE, HALL
from gamehall.fronts.web.pages.routes import ROUTES
from gamehall.fronts.web.painter import paint, paint_page
from gamehall.hall.api import TOKEN_DAYS, WITH_PASSWORD, Hall

PACKAGE = "gamehall.fronts.web"
OWN_STYLES = (
    *(f"fronts/web/static/{name}.css" for name in ("base", "page", "pieces", "lobby")),
    "kit/study/table.css",
)
_TYPES = {"css": "text/css", "js": "text/javascript", "svg": "image/svg+xml"}


def make_app(hall: Hall) -> web.Application:
    app = web.Application(middlewares=[guards.check], client_max_size=hall.settings.limits.message_bytes)
    app[HALL] = hall
    app.on_response_prepare.append(guards.add_headers)
    app.add_routes(
        [
            web.get("/", _page),
            web.get("/play/{game}", _page),
            web.get("/table/{table}", _page),
            web.get("/ws", sockets.serve),
            web.get("/cards.svg", _cards),
            web.get("/styles.css", _styles),
            web.get(r"/static/{path:(?:\w+/)+[\w-]+}.{suffix:css|js|svg}", _static),
            web.get("/healthz", _health),
            web.get("/metrics", _metrics),
            *ROUTES,
        ]
    )
    return app


async def _page(request: web.Request) -> web.Response:
    """One page for every route. Only its WebSocket makes a guest, so a link preview makes none."""
    hall, language = request.app[HALL], guards.language(request)
    offered = [games.load(name) for name in hall.settings.games]
    names = {word for game in offered for word in (game.name, game.seating.item, *game.aliases)}
    found = request.match_info.get("game", "").lower() in names | {""}
    cards = page.game_cards(offered, {}) if request.path == "/" else []
    html = paint_page(
        PACKAGE,
        "page.html",
        language,
        name=hall.settings.name,
        with_password=WITH_PASSWORD,
        cards=[(part, paint(part, language)) for part in cards],
    )
    response = web.Response(text=html, content_type="text/html", status=200 if found else 404)
    response.headers["Cache-Control"] = "no-store"
    response.set_cookie(
        COOKIE,
        sockets.token_of(request) or secrets.token_urlsafe(32),
        max_age=TOKEN_DAYS * 86_400,
        httponly=True,
        samesite="Lax",
        secure=guards.peer(request).secure or None,
    )
    return response


def _cacheable(request: web.Request, body: bytes, suffix: str) -> web.Response:
    tag = _tag(body)
    headers = {"ETag": tag, "Cache-Control": "no-cache"}
    if request.headers.get("If-None-Match") == tag:
        return web.Response(status=304, headers=headers)
    return web.Response(body=body, content_type=_TYPES[suffix], charset="utf-8", headers=headers)


@lru_cache(maxsize=128)
def _tag(body: bytes) -> str:
    return f'"{hashlib.sha256(body).hexdigest()[:16]}"'


async def _cards(request: web.Request) -> web.Response:
    return _cacheable(request, sprite(), "svg")


async def _styles(request: web.Request) -> web.Response:
    return _cacheable(request, _style_sheets(tuple(request.app[HALL].settings.games)), "css")


@cache
def _style_sheets(offered: tuple[str, ...]) -> bytes:
    """All in one, as the lobby draws a picture of every game."""
    assets = dict.fromkeys(asset for name in offered for asset in games.load(name).assets)
    sheets = [*OWN_STYLES, *(asset for asset in assets if asset.endswith(".css"))]
    return b"\n".join(files("gamehall").joinpath(sheet).read_bytes() for sheet in sheets)


async def _static(request: web.Request) -> web.Response:
    suffix = request.match_info["suffix"]
    try:
        body = files("gamehall").joinpath(f"{request.match_info['path']}.{suffix}").read_bytes()
    except OSError:
        raise web.HTTPNotFound from None
    return _cacheable(request, body, suffix)


async def _health(request: web.Request) -> web.Response:
    if request.app[HALL].recovery.halted:
        raise web.HTTPServiceUnavailable(text="The hall cannot save to its disk.\n")
    return web.Response(text="ok\n")


async def _metrics(request: web.Request) -> web.Response:
    from gamehall.fronts.web.metrics import exposition

    hall = request.app[HALL]
    shown = hall.settings.network.metrics
    if shown == "off" or (shown == "loopback" and not guards.peer(request).local):
        raise web.HTTPForbidden(text="The setting network.metrics keeps the metrics from you.")
    return web.Response(
        body=exposition(hall), headers={"Content-Type": "text/plain; version=0.0.4; charset=utf-8"}
    )
