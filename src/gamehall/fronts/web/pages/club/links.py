"""An address that can be sent to someone else, and its QR code."""

from functools import lru_cache

from aiohttp import web
from markupsafe import Markup

from gamehall.fronts.web.guards import HALL


def link(request: web.Request, path: str) -> str:
    return request.app[HALL].context.url + path


@lru_cache(maxsize=32)
def qr_code(address: str) -> Markup:
    import segno

    return Markup(
        segno.make(address, micro=False).svg_inline(omitsize=True, border=3, dark="#211a12", light="#fff")
    )
