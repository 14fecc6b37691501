"""Style sheets, scripts and pictures. Each is compressed once, and kept by browsers until one changes."""

import gzip
import hashlib
import logging
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from importlib.resources import files
from importlib.resources.abc import Traversable

import msgspec
import tinycss2
from aiohttp import web

from gamehall import games
from gamehall.fronts.web import guards
from gamehall.fronts.web.cards import sprite
from gamehall.fronts.web.guards import HALL
from gamehall.fronts.web.painter import paint
from gamehall.hall.api import Settings
from gamehall.kit.drawing import PLUGINS, asset_file

log = logging.getLogger(__name__)

FRAME = (
    *(f"fronts/web/static/{name}.css" for name in ("base", "page", "dialogs", "pieces", "lobby")),
    "kit/study/table.css",
)
"""The sheets that every screen has."""
_TYPES = {
    "css": "text/css",
    "js": "text/javascript",
    "svg": "image/svg+xml",
    "png": "image/png",
    "json": "application/json",
}
_FILE = r"{path:(?:\w+/)+[\w-]+}.{suffix:css|js|svg|png}"


def address(settings: Settings) -> str:
    """Under it lie `frame.css`, `GAME.css`, and every asset by its path."""
    return f"{guards.root(settings)}/assets/{_version(tuple(settings.games))}"


def read(asset: str) -> bytes:
    return asset_file(asset).read_bytes()


def styles_of(names: Iterable[str]) -> tuple[str, ...]:
    assets = dict.fromkeys(asset for name in names for asset in games.load(name).assets)
    return tuple(asset for asset in assets if asset.endswith(".css"))


def _sources(folder: Traversable) -> Iterator[bytes]:
    for entry in sorted(folder.iterdir(), key=lambda entry: entry.name):
        if entry.is_dir() and entry.name != "__pycache__":
            yield from _sources(entry)
        elif entry.name.endswith((".html", ".po", *(f".{suffix}" for suffix in _TYPES))):
            yield entry.read_bytes()


@cache
def _packages(offered: tuple[str, ...]) -> list[str]:
    """Those whose files are served: ours, and each offered plug-in's."""
    return sorted({"gamehall", *(games.load(name).picture.package.partition(".")[0] for name in offered)})


@cache
def _version(offered: tuple[str, ...]) -> str:
    sources = [source for package in _packages(offered) for source in _sources(files(package))]
    return hashlib.sha256(b"".join([*sources, *map(str.encode, offered)])).hexdigest()[:10]


@cache
def _joined(sheets: tuple[str, ...]) -> bytes:
    return b"\n".join(map(read, sheets))


@cache
def _picture_styles(offered: tuple[str, ...]) -> str:
    """Of the games' sheets, the lobby needs only the rules that name `.picture-GAME`."""
    rules = tinycss2.parse_stylesheet(_joined(styles_of(offered)).decode(), True, True)
    return "".join(rule.serialize() for rule in rules if ".picture" in tinycss2.serialize(rule.prelude))


@lru_cache(maxsize=256)
def _packed(body: bytes) -> tuple[str, bytes]:
    return hashlib.sha256(body).hexdigest()[:16], gzip.compress(body)


def _respond(request: web.Request, body: bytes, suffix: str) -> web.Response:
    tag, zipped = _packed(body)
    lasting = "version" in request.match_info or "v" in request.query
    headers = {
        "ETag": f'W/"{tag}"',
        "Cache-Control": "max-age=31536000, immutable" if lasting else "no-cache",
        "Vary": "Accept-Encoding",
    }
    if any(known.value in ("*", tag) for known in request.if_none_match or ()):
        return web.Response(status=304, headers=headers)
    if "gzip" in request.headers.get("Accept-Encoding", ""):
        body, headers["Content-Encoding"] = zipped, "gzip"
    return web.Response(body=body, content_type=_TYPES[suffix], charset="utf-8", headers=headers)


async def _file(request: web.Request) -> web.Response:
    path, suffix = request.match_info["path"], request.match_info["suffix"]
    first, package, *_rest = path.split("/")
    if first == PLUGINS and package not in _packages(tuple(request.app[HALL].settings.games)):
        raise web.HTTPNotFound
    try:
        return _respond(request, read(f"{path}.{suffix}"), suffix)
    except OSError:
        raise web.HTTPNotFound from None


async def _frame_styles(request: web.Request) -> web.Response:
    return _respond(request, _joined(FRAME), "css")


async def _game_styles(request: web.Request) -> web.Response:
    if (name := request.match_info["game"]) not in request.app[HALL].settings.games:
        raise web.HTTPNotFound
    return _respond(request, _joined(styles_of([name])), "css")


async def _all_styles(request: web.Request) -> web.Response:
    return _respond(request, _joined(FRAME + styles_of(request.app[HALL].settings.games)), "css")


@cache
def _picture(name: str, language: str, root: str) -> str:
    """A plug-in's fault must not cost the other games their pictures."""
    try:
        return paint(games.load(name).picture, language, root)
    except Exception:
        log.exception("the picture of %s cannot be drawn", name)
        return ""


async def _pictures(request: web.Request) -> web.Response:
    settings, language = request.app[HALL].settings, guards.language(request)
    drawn = {name: _picture(name, language, guards.root(settings)) for name in settings.games}
    body = {"styles": _picture_styles(tuple(settings.games)), "pictures": drawn}
    return _respond(request, msgspec.json.encode(body), "json")


async def _cards(request: web.Request) -> web.Response:
    return _respond(request, sprite(), "svg")


ROUTES = [
    web.get("/cards.svg", _cards),
    web.get("/styles.css", _all_styles),
    web.get(f"/static/{_FILE}", _file),
    web.get("/assets/{version}/frame.css", _frame_styles),
    web.get("/assets/{version}/pictures.json", _pictures),
    web.get(r"/assets/{version}/{game:[\w-]+}.css", _game_styles),
    web.get(f"/assets/{{version}}/{_FILE}", _file),
]
