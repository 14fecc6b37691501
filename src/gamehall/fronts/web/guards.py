"""What the web front checks of every request, and says in every response."""

import socket
from functools import cache
from typing import NamedTuple
from urllib.parse import urlsplit

from aiohttp import web
from aiohttp.typedefs import Handler
from yarl import URL

from gamehall.fronts.server import addresses
from gamehall.hall.api import Hall, Settings
from gamehall.kit.text import LANGUAGES

HALL = web.AppKey("hall", Hall)
COOKIE = "gamehall"

_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; "
    "base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
}
_FORWARDING = ("X-Forwarded-For", "Forwarded", "X-Real-IP", "X-Forwarded-Proto", "X-Forwarded-Host")


class Peer(NamedTuple):
    address: str
    local: bool
    secure: bool


def from_this_machine(request: web.Request) -> bool:
    """It comes from loopback, and no proxy says that it passes it on."""
    forwarded = any(header in request.headers for header in _FORWARDING)
    return addresses.is_loopback(request.remote or "") and not forwarded


def peer(request: web.Request) -> Peer:
    """Only a proxy that the settings name is believed, and a proxied request is never local."""
    address, proxies = addresses.normal(request.remote or ""), request.app[HALL].settings.network.proxies
    if not addresses.among(address, proxies):
        return Peer(address, from_this_machine(request), request.secure)
    # A client can put anything in front; each proxy appends what it saw. So read from the right.
    for hop in reversed(",".join(request.headers.getall("X-Forwarded-For", ())).split(",")):
        if addresses.parse(hop) is None:
            break
        address = addresses.normal(hop)
        if not addresses.among(hop, proxies):
            break
    return Peer(address, False, request.secure or request.headers.get("X-Forwarded-Proto") == "https")


def root(settings: Settings) -> str:
    """The path under which the hall is served, such as `/games`, or nothing. Every URL begins with it."""
    return urlsplit(settings.public_url).path.rstrip("/")


def language(request: web.Request) -> str:
    def weight(entry: str) -> float:
        try:
            return float(entry.partition("q=")[2] or 1)
        except ValueError:
            return 0.0

    wanted = sorted(request.headers.get("Accept-Language", "").split(","), key=weight, reverse=True)
    codes = [request.query.get("language", ""), *(entry.strip()[:2].lower() for entry in wanted)]
    return next((code for code in codes if code in LANGUAGES), "en")


@cache
def _own_names() -> frozenset[str]:
    name = socket.gethostname().lower()
    return frozenset({"localhost", name, name.partition(".")[0], f"{name.partition('.')[0]}.local"})


def _is_own_host(request: web.Request) -> bool:
    """A foreign name that resolves to this machine is how a page elsewhere would get round `Origin`."""
    try:
        host = urlsplit(f"//{request.host}").hostname or ""
    except ValueError:
        return False
    reached = request.get_extra_info("sockname") or ("",)
    return (
        host in _own_names()
        or addresses.is_loopback(host)
        or addresses.normal(host) == addresses.normal(reached[0])
        or host == URL(request.app[HALL].context.url).raw_host
    )


def _is_own_origin(request: web.Request) -> bool:
    origin = request.headers.get("Origin", "").lower()
    public = request.app[HALL].settings.public_url
    own = {f"{scheme}://{request.host.lower()}" for scheme in ("http", "https")}
    # As a browser writes it: an umlaut in punycode, and the scheme's usual port left out.
    return not origin or origin in own or (bool(public) and origin == str(URL(public).origin()))


@web.middleware
async def check(request: web.Request, handler: Handler) -> web.StreamResponse:
    if not _is_own_host(request):
        raise web.HTTPForbidden(
            text="This hall does not answer to that host name; its setting public_url names one."
        )
    if not _is_own_origin(request):
        raise web.HTTPForbidden(text="A page from another origin cannot use this hall.")
    return await handler(request)


async def add_headers(request: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(_HEADERS)
