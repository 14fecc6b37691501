"""Pages are drawn on the hall's one thread, so one address's requests take turns with everything else."""

import asyncio
from typing import cast
from weakref import WeakValueDictionary

from aiohttp import web
from aiohttp.typedefs import Handler

from gamehall.fronts.web import guards

GAP = 0.002
"""Seconds before each page, in which other players are served."""


class Turns:
    def __init__(self) -> None:
        self._queues = WeakValueDictionary[str, asyncio.Lock]()

    def taken_by(self, route: web.RouteDef) -> web.RouteDef:
        async def in_turn(request: web.Request) -> web.StreamResponse:
            queue = self._queues.setdefault(guards.peer(request).address, asyncio.Lock())
            async with queue:
                await asyncio.sleep(GAP)
            if request.transport is None:  # They have gone meanwhile.
                raise asyncio.CancelledError
            return await handler(request)

        handler = cast(Handler, route.handler)
        return web.route(route.method, route.path, in_turn, **route.kwargs)
