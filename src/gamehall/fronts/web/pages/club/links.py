"""An address that can be sent to someone else, its QR code, and what a chat shows of it."""

from functools import lru_cache
from typing import NamedTuple

from aiohttp import web
from markupsafe import Markup

from gamehall.fronts.web.guards import HALL
from gamehall.kit.text import Line


def link(request: web.Request, path: str) -> str:
    return request.app[HALL].context.url + path


class Preview(NamedTuple):
    text: Line
    image: str


def preview(request: web.Request, text: Line) -> Preview:
    return Preview(text, link(request, "/static/fronts/web/static/icon.png"))


@lru_cache(maxsize=32)
def qr_code(address: str) -> Markup:
    import segno

    return Markup(
        segno.make(address, micro=False).svg_inline(omitsize=True, border=3, dark="#211a12", light="#fff")
    )
