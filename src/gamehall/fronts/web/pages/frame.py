"""What every page with an address shares: who is asking, their language, and the frame around it."""

from urllib.parse import urlsplit

from aiohttp import web

from gamehall.fronts.web import guards
from gamehall.fronts.web.guards import HALL
from gamehall.fronts.web.painter import paint_page
from gamehall.fronts.web.sockets import token_of
from gamehall.hall.api import Player, digest
from gamehall.kit.text import Line, Messages

_ = Messages(__package__)

PAGES = "gamehall.fronts.web.pages"


def viewer(request: web.Request) -> Player | None:
    """The player whose cookie or bearer secret came with the request. Asking makes no guest."""
    memory = request.app[HALL].context.memory
    token = memory.tokens.get(digest(token_of(request)))
    player = memory.players.get(token.player) if token else None
    return None if player is None or player.banned else player


def language(request: web.Request) -> str:
    player = viewer(request)
    return (player and player.options.language) or guards.language(request)


def render(request: web.Request, file: str, title: Line, status: int = 200, **values: object) -> web.Response:
    """`file` is a template in this folder that extends `frame.html`. Its links begin with `root`."""
    settings = request.app[HALL].settings
    html = paint_page(
        PAGES,
        file,
        language(request),
        hall=settings.name,
        root=urlsplit(settings.public_url).path.rstrip("/"),
        title=title,
        me=viewer(request),
        **values,
    )
    return web.Response(
        text=html, content_type="text/html", status=status, headers={"Cache-Control": "no-store"}
    )


def not_found(request: web.Request, why: Line | None = None) -> web.Response:
    """Also for what the caller may not see, so that a refusal does not say that it exists."""
    return render(
        request, "missing.html", _("Not here"), 404, why=why or _("There is no such page in this hall.")
    )
