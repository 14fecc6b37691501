"""The private port: the operator's commands, and a way in for `gamehall play` even with the web off."""

import hmac

import msgspec
from aiohttp import web
from aiohttp.typedefs import Handler

from gamehall.fronts.run_file import HEADER
from gamehall.fronts.web import sockets
from gamehall.fronts.web.guards import HALL
from gamehall.hall.api import Hall, operator


def make_private_app(hall: Hall, key: str) -> web.Application:
    @web.middleware
    async def check(request: web.Request, handler: Handler) -> web.StreamResponse:
        if not hmac.compare_digest(request.headers.get(HEADER, "").encode(errors="replace"), key.encode()):
            raise web.HTTPForbidden
        return await handler(request)

    async def order(request: web.Request) -> web.Response:
        outcome = await operator.carry_out(
            hall, msgspec.json.decode(await request.read(), type=operator.Order)
        )
        return web.Response(body=msgspec.json.encode(outcome), content_type="application/json")

    app = web.Application(middlewares=[check])
    app[HALL] = hall
    app.add_routes([web.get("/ws", sockets.serve), web.post("/admin", order)])
    return app
