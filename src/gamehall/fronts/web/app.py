"""The web front's routes."""

from aiohttp import web

from gamehall.fronts.web import assets, guards, sockets
from gamehall.fronts.web.guards import HALL
from gamehall.fronts.web.lobby.parts import game_cards
from gamehall.fronts.web.pages import frame
from gamehall.fronts.web.pages.routes import ROUTES
from gamehall.fronts.web.painter import paint_page
from gamehall.fronts.web.turns import Turns
from gamehall.hall.api import WITH_PASSWORD, Hall

PACKAGE = "gamehall.fronts.web"


def make_app(hall: Hall) -> web.Application:
    app = web.Application(middlewares=[guards.check], client_max_size=hall.settings.limits.message_bytes)
    app[HALL] = hall
    app.on_response_prepare.append(guards.add_headers)
    for_programs = [
        web.get("/ws", sockets.serve),
        web.get("/healthz", _health),
        web.get("/metrics", _metrics),
    ]
    root = guards.root(hall.settings)
    if root:
        # Programs on this machine need not know the path, and a person who leaves it out is shown the way.
        app.add_routes([*for_programs, web.get("/", _to_root), web.get(root, _to_root)])
    routes = [
        web.get("/", _page),
        web.get("/resume", _page),
        web.get("/play/{game}", _page),
        web.get("/table/{table}", _page),
        web.get("/manifest.json", _manifest),
        *for_programs,
        *assets.ROUTES,
        *map(Turns().taken_by, ROUTES),
    ]
    app.add_routes(web.route(one.method, root + one.path, one.handler, **one.kwargs) for one in routes)
    return app


async def _to_root(request: web.Request) -> web.Response:
    raise web.HTTPFound(f"{guards.root(request.app[HALL].settings)}/")


async def _page(request: web.Request) -> web.Response:
    """One page for every route. Only its WebSocket makes a guest, so a link preview makes none."""
    hall, language = request.app[HALL], guards.language(request)
    offered = hall.settings.offered
    names = {word for game in offered for word in (game.name, game.seating.item, *game.aliases)}
    found = request.match_info.get("game", "").lower() in names | {""}
    html = paint_page(
        PACKAGE,
        "page.html",
        language,
        guards.root(hall.settings),
        name=hall.settings.name,
        with_password=WITH_PASSWORD,
        assets=assets.address(hall.settings),
        cards=game_cards(offered, {}) if not request.match_info else [],
    )
    response = web.Response(text=html, content_type="text/html", status=200 if found else 404)
    response.headers["Cache-Control"] = "no-store"
    response.enable_compression()
    return frame.with_cookie(request, response)


async def _manifest(request: web.Request) -> web.Response:
    """With it, a phone can put the hall on its home screen."""
    settings = request.app[HALL].settings
    icon = f"{assets.address(settings)}/fronts/web/static/icon.png"
    manifest = {
        "name": settings.name,
        "start_url": f"{guards.root(settings)}/",
        "display": "standalone",
        "background_color": "#1f1510",
        "theme_color": "#1f1510",
        "icons": [{"src": icon, "sizes": "512x512", "type": "image/png"}],
    }
    return web.json_response(manifest, content_type="application/manifest+json")


async def _health(request: web.Request) -> web.Response:
    if request.app[HALL].recovery.halted:
        raise web.HTTPServiceUnavailable(text="The hall cannot save to its disk.\n")
    return web.Response(text="ok\n")


async def _metrics(request: web.Request) -> web.Response:
    from gamehall.fronts.web.metrics import exposition

    hall = request.app[HALL]
    shown = hall.settings.network.metrics
    if shown == "off" or (shown == "loopback" and not guards.from_this_machine(request)):
        raise web.HTTPForbidden(text="The setting network.metrics keeps the metrics from you.")
    return web.Response(
        body=exposition(hall), headers={"Content-Type": "text/plain; version=0.0.4; charset=utf-8"}
    )
