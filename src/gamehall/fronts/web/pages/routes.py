"""The address of each page."""

from aiohttp import web

from gamehall.fronts.web.pages import frame


async def _unknown(request: web.Request) -> web.Response:
    return frame.not_found(request)


ROUTES = [
    web.get("/{anything:.*}", _unknown),
]
