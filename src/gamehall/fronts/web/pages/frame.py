"""What every page with an address shares: who is asking, their language, and the frame around it."""

import secrets

from aiohttp import web

from gamehall import games
from gamehall.fronts.web import assets, guards
from gamehall.fronts.web.guards import COOKIE, HALL
from gamehall.fronts.web.painter import paint_page
from gamehall.fronts.web.sockets import token_of
from gamehall.hall.api import TOKEN_DAYS, Player, digest, sanctions
from gamehall.kit.text import Line, Messages, Voice
from gamehall.kit.words.durations import Ago

_ = Messages(__package__)

PAGES = "gamehall.fronts.web.pages"


def viewer(request: web.Request) -> Player | None:
    """The player whose cookie or bearer secret came with the request. Asking makes no guest."""
    hall = request.app[HALL]
    memory = hall.context.memory
    token = memory.tokens.get(digest(token_of(request)))
    player = memory.players.get(token.player) if token else None
    return None if player is None or sanctions.in_force(hall.change(), "ban", player.id) else player


def language(request: web.Request) -> str:
    player = viewer(request)
    return (player and player.options.language) or guards.language(request)


def voice(request: web.Request) -> Voice:
    return Voice(language(request), unicode=True)


def number(request: web.Request, name: str) -> int:
    """A whole number in the query; 0 for anything else."""
    given = request.query.get(name, "")
    return int(given) if given.isdecimal() and len(given) < 16 else 0


def with_cookie(request: web.Request, response: web.Response) -> web.Response:
    """Give the browser a secret by which `/ws` finds its player, or renew the one that it has."""
    response.set_cookie(
        COOKIE,
        token_of(request) or secrets.token_urlsafe(32),
        max_age=TOKEN_DAYS * 86_400,
        path=guards.root(request.app[HALL].settings) or "/",
        httponly=True,
        samesite="Lax",
        secure=guards.peer(request).secure or None,
    )
    return response


def render(
    request: web.Request, file: str, title: Line, status: int = 200, acts: bool = False, **values: object
) -> web.Response:
    """`file` is a template under this folder. A page that `acts` sends the `data-line` of its forms."""
    hall, (folder, _slash, name) = request.app[HALL], file.rpartition("/")
    html = paint_page(
        f"{PAGES}.{folder}" if folder else PAGES,  # Each folder has its own catalogue.
        name,
        language(request),
        guards.root(hall.settings),
        hall=hall.settings.name,
        assets=assets.address(hall.settings),
        url=hall.context.url,
        title=title,
        acts=acts,
        me=viewer(request),
        now=hall.time.now(),
        ago=Ago,
        title_of=games.title,
        unreachable=_("The hall cannot be reached just now."),
        close=_("Close"),
        **values,
    )
    response = web.Response(
        text=html, content_type="text/html", status=status, headers={"Cache-Control": "no-store"}
    )
    return with_cookie(request, response) if acts else response


def not_found(request: web.Request, why: Line | None = None) -> web.Response:
    """Also for what the caller may not see, so that a refusal does not say that it exists."""
    return render(
        request, "missing.html", _("Not here"), 404, why=why or _("There is no such page in this hall.")
    )
