"""What goes down a WebSocket: the page's messages, or the JSON form."""

import asyncio
import gzip
import struct
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache, partial

from aiohttp import WSCloseCode, WSMsgType, web

from gamehall.fronts.as_json import update_data
from gamehall.fronts.web.page import Page
from gamehall.fronts.web.regions import encode
from gamehall.hall.api import Hall, Update, completions

LONG = 6000
"""Bytes. For a client that asks, a longer message goes as gzip in a binary frame. WebSocket's own compression
would keep a compressor for each connection, and spend it on every short message too."""
FINAL = 0x80


@lru_cache(maxsize=8)
def _frame(message: bytes, packs: bool) -> bytes:
    """Framed here, as aiohttp would frame it again for each of a crowd, and wake a task for each to do so."""
    kind = WSMsgType.TEXT
    if packs and len(message) > LONG:
        kind, message = WSMsgType.BINARY, gzip.compress(message, 3)
    if (size := len(message)) < 126:
        return struct.pack("!BB", FINAL | kind, size) + message
    if size < 2**16:
        return struct.pack("!BBH", FINAL | kind, 126, size) + message
    return struct.pack("!BBQ", FINAL | kind, 127, size) + message


class SocketClient:
    draws = True

    def __init__(
        self, hall: Hall, socket: web.WebSocketResponse, transport: asyncio.Transport, html: bool, packs: bool
    ) -> None:
        self.textual, self._packs = not html, packs
        self._socket, self._transport = socket, transport
        self._most_unread = hall.settings.limits.unread_bytes
        self._form: Callable[[Sequence[Update]], Iterable[bytes]] = (
            Page(hall).messages if html else partial(self._json, hall)
        )
        self._told_to_close = asyncio.Event()
        self._words: tuple[str, ...] = ()

    def _json(self, hall: Hall, updates: Sequence[Update]) -> Iterable[bytes]:
        for update in updates:
            data, words = update_data(update), completions(hall.settings, update.player)
            if words != self._words:
                data["words"] = self._words = words
            yield encode(data)

    def deliver(self, updates: Sequence[Update]) -> None:
        transport = self._transport
        if self._socket.closed or transport.is_closing():
            return
        if transport.get_write_buffer_size() > self._most_unread:
            transport.abort()
            return
        if frames := [_frame(message, self._packs) for message in self._form(updates)]:
            transport.write(b"".join(frames))
        for update in updates:
            if update.closing:
                self._told_to_close.set()

    async def close_when_told(self) -> None:
        await self._told_to_close.wait()
        await self._socket.close(code=WSCloseCode.GOING_AWAY)
