"""`/ws`: one WebSocket, in an HTML form for the page and a JSON form for bots and the terminal."""

import asyncio
import gzip
import re
from collections import deque
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Annotated, Any
from urllib.parse import parse_qs, unquote

import msgspec
from aiohttp import WSCloseCode, WSMsgType, web
from msgspec.structs import replace

from gamehall.fronts.as_json import update_data
from gamehall.fronts.web import guards
from gamehall.fronts.web.guards import COOKIE, HALL
from gamehall.fronts.web.page import Page
from gamehall.hall.api import (
    Change,
    Click,
    Hall,
    Session,
    Task,
    Update,
    clean,
    completions,
    digest,
    login,
    visits,
)
from gamehall.kit.text import Messages, Unreadable, Voice

_ = Messages(__package__)

HEARTBEAT = 25.0
"""aiohttp waits half as long again for the pong, so a silent tab is offline within 40 s."""
LONG = 6000
"""Bytes. For a client that asks, a longer message goes as gzip in a binary frame. WebSocket's own compression
would keep a compressor for each connection, and spend it on every short message too."""

_encode = msgspec.json.Encoder().encode


class Request(msgspec.Struct, forbid_unknown_fields=True):
    line: str | None = None
    serial: int = 0
    table: int | None = None
    turn: int | None = None
    careful: bool = False
    """With `table`: if the line would give something up, the hall warns instead."""
    open: str | None = None
    width: Annotated[int, msgspec.Meta(ge=20, le=1000)] | None = None


_decode = msgspec.json.Decoder(Request).decode


class SocketClient:
    draws = True

    def __init__(
        self, hall: Hall, socket: web.WebSocketResponse, transport: asyncio.Transport, html: bool, packs: bool
    ) -> None:
        self.textual, self._packs = not html, packs
        self._socket, self._transport = socket, transport
        self._most_unread = hall.settings.limits.unread_bytes
        self._form: Callable[[Sequence[Update]], Iterable[dict[str, Any]]] = (
            Page(hall).messages if html else partial(self._json, hall)
        )
        self._queue: deque[bytes | None] = deque()
        self._queued = 0
        self._ready = asyncio.Event()
        self._words: tuple[str, ...] = ()

    def _json(self, hall: Hall, updates: Sequence[Update]) -> Iterable[dict[str, Any]]:
        for update in updates:
            data, words = update_data(update), completions(hall.settings, update.player)
            if words != self._words:
                data["words"] = self._words = words
            yield data

    def deliver(self, updates: Sequence[Update]) -> None:
        if self._queued + self._transport.get_write_buffer_size() > self._most_unread:
            self._transport.abort()
            return
        for message in self._form(updates):
            self._queue.append(frame := _encode(message))
            self._queued += len(frame)
        if any(update.closing for update in updates):
            self._queue.append(None)
        self._ready.set()

    async def send(self) -> None:
        try:
            while await self._ready.wait():
                self._ready.clear()
                while self._queue:
                    if (frame := self._queue.popleft()) is None:
                        await self._socket.close(code=WSCloseCode.GOING_AWAY)
                        return
                    self._queued -= len(frame)
                    if self._packs and len(frame) > LONG:
                        await self._socket.send_frame(gzip.compress(frame, 3), WSMsgType.BINARY)
                    else:
                        await self._socket.send_frame(frame, WSMsgType.TEXT)
        except ConnectionError:
            self._transport.abort()


def token_of(request: web.Request) -> str:
    """The client's own secret. A short one could be guessed, so it counts for nothing."""
    token = request.headers.get("Authorization", "").removeprefix("Bearer ") or request.cookies.get(
        COOKIE, ""
    )
    return token if re.fullmatch(r"[\w-]{32,128}", token, re.ASCII) else ""


def _visit(address: str) -> Task:
    path, _mark, query = address.partition("?")
    asked = parse_qs(query, keep_blank_values=True)
    if game := re.fullmatch(r"/play/([^/]{1,60})", path):
        return partial(visits.game, clean(unquote(game[1])))
    if table := re.fullmatch(r"/table/([0-9]{1,15})", path):
        return partial(visits.table, int(table[1]), clean(asked.get("key", [""])[0]), "watch" in asked)
    return visits.resume if path == "/resume" else visits.lobby


def _unreadable(cause: str, c: Change) -> None:
    raise Unreadable(_("That message cannot be read: {cause}.", cause=clean(cause)[:120]))


def _take(hall: Hall, session: Session, text: str) -> None:
    try:
        request = _decode(text) if text.lstrip().startswith("{") else Request(text)
    except msgspec.DecodeError as error:
        hall.connections.command(session, partial(_unreadable, str(error)))
        return
    if request.width:
        session.abilities = replace(session.abilities, width=request.width)
    if request.open is not None:
        hall.connections.command(session, _visit(request.open))
    if request.line is not None:
        hall.connections.hear(
            session,
            request.line,
            request.serial,
            None if request.table is None else Click(request.table, request.turn, request.careful),
        )


async def serve(request: web.Request) -> web.WebSocketResponse:
    hall, query = request.app[HALL], request.query
    # aiohttp refuses a message of max_msg_size itself.
    socket = web.WebSocketResponse(
        compress=False, heartbeat=HEARTBEAT, max_msg_size=hall.settings.limits.message_bytes + 1, timeout=2
    )
    await socket.prepare(request)
    if request.transport is None:
        return socket
    html, token, peer = query.get("form") == "html", token_of(request), guards.peer(request)
    client = SocketClient(hall, socket, request.transport, html, packs="gzip" in query)
    abilities = Voice(guards.language(request), color="color" in query, unicode="ascii" not in query)
    first = partial(visits.arrive, browsing="browsing" in query) if token or html else login.greet
    session = hall.connections.connect(
        client, peer.address, peer.local, abilities, token and digest(token), first
    )
    sender = asyncio.create_task(client.send())
    try:
        if "open" in query:
            hall.connections.command(session, _visit(query["open"]))
        async for message in socket:
            if message.type is WSMsgType.TEXT:
                _take(hall, session, message.data)
    finally:
        hall.connections.disconnect(session)
        sender.cancel()
    return socket
