"""`/ws`: one WebSocket, in an HTML form for the page and a JSON form for bots and the terminal."""

import asyncio
import re
from functools import partial
from typing import Annotated
from urllib.parse import parse_qs, unquote

import msgspec
from aiohttp import WSMsgType, web
from msgspec.structs import replace

from gamehall.fronts.web import guards
from gamehall.fronts.web.guards import COOKIE, HALL
from gamehall.fronts.web.socket_client import SocketClient
from gamehall.hall.api import (
    Change,
    Click,
    Hall,
    Session,
    Task,
    clean,
    digest,
    login,
    visits,
)
from gamehall.kit.text import Messages, Unreadable, Voice

_ = Messages(__package__)

HEARTBEAT = 25.0
"""aiohttp waits half as long again for the pong, so a silent tab is offline within 40 s."""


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
    arrive = partial(visits.arrive, browsing="browsing" in query, aside="aside" in query)
    first = arrive if token or html else login.greet
    session = hall.connections.connect(
        client, peer.address, peer.local, abilities, token and digest(token), first
    )
    closer = asyncio.create_task(client.close_when_told())
    try:
        if "open" in query:
            hall.connections.command(session, _visit(query["open"]))
        async for message in socket:
            if message.type is WSMsgType.TEXT:
                _take(hall, session, message.data)
    finally:
        hall.connections.disconnect(session)
        closer.cancel()
    return socket
