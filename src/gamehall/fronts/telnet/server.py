"""One telnet connection."""

import asyncio
import socket
from collections.abc import Sequence

from msgspec.structs import replace

from gamehall.fronts.as_text import screens
from gamehall.fronts.server import addresses
from gamehall.fronts.telnet.gmcp import Gmcp
from gamehall.fronts.telnet.options import GMCP, Options
from gamehall.fronts.telnet.parser import Negotiation, Parser, Token, Typed, subnegotiation
from gamehall.hall.api import Hall, Update
from gamehall.kit.text import Messages, Voice

_ = Messages(__package__)

READ_AT_ONCE = 4096
"""Bytes. Reading no more in one turn of the event loop keeps a flood from holding up the others."""
LINGER = 5.0
"""Seconds that a closing connection has to take its last words."""
KEEPALIVE = {
    "TCP_KEEPIDLE": 60,
    "TCP_KEEPALIVE": 60,  # macOS's name for the same
    "TCP_KEEPINTVL": 15,
    "TCP_KEEPCNT": 4,
    "TCP_USER_TIMEOUT": 120_000,
}
"""A client that has vanished is offline in two minutes. Unlike a telnet NOP, TCP's probes show in none."""


def _keep_alive(connection: socket.socket) -> None:
    connection.setsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE, 1)
    for name, value in KEEPALIVE.items():
        if hasattr(socket, name):
            connection.setsockopt(socket.IPPROTO_TCP, getattr(socket, name), value)


class Telnet(asyncio.BufferedProtocol):
    textual = True
    _buffer = bytearray(READ_AT_ONCE)  # shared: it is emptied before the next read

    def __init__(self, hall: Hall) -> None:
        self.draws = False
        self._hall = hall
        self._parser = Parser(hall.settings.limits.line_bytes, hall.settings.limits.message_bytes)
        self._options = Options(self._status)
        self._gmcp = Gmcp(hall.context.world)

    def _status(self) -> dict[str, object]:
        """For MSSP crawlers."""
        hall = self._hall
        return {
            "NAME": hall.settings.name,
            "PLAYERS": len(hall.context.memory.sessions),
            "UPTIME": int(hall.context.memory.started),
            "CODEBASE": "gamehall",
            "LANGUAGE": "English",
            "ROOMS": len(hall.context.world.rooms),
            "ANSI": 1,
            "UTF-8": 1,
            "PAY TO PLAY": 0,
        }

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport: asyncio.Transport = transport  # type: ignore[assignment]
        address = addresses.normal((transport.get_extra_info("peername") or ("",))[0])
        local = addresses.is_local(address, self._hall.settings.network.proxies)
        _keep_alive(transport.get_extra_info("socket"))
        self._flush()
        self._session = self._hall.connections.connect(self, address, local, Voice())

    def connection_lost(self, error: Exception | None) -> None:
        self._hall.connections.disconnect(self._session)

    def eof_received(self) -> bool:
        """`printf 'guest\\nbalance\\n' | nc` has stopped writing, but still wants its answers."""
        self._hall.connections.hang_up(self._session)
        return self._transport.get_extra_info("sslcontext") is None

    def get_buffer(self, sizehint: int) -> bytearray:
        return self._buffer

    def buffer_updated(self, nbytes: int) -> None:
        for token in self._parser.receive(bytes(self._buffer[:nbytes])):
            self._take(token)
        self._flush()

    def _take(self, token: Token) -> None:
        hall, session, options = self._hall, self._session, self._options
        if isinstance(token, Typed):
            if token.line is None:
                hall.connections.overlong(session)
            else:
                hall.connections.hear(session, options.decode(token.line))
        elif isinstance(token, Negotiation):
            options.negotiate(*token)
            if self.draws != (GMCP in options.on):
                self.draws = not self.draws
                hall.connections.refresh(session)
        elif token.data is None:
            most = hall.settings.limits.message_bytes
            hall.connections.warn(
                session, _("The limit is {n} bytes in a subnegotiation; that one was discarded.", n=most)
            )
        elif token.option == GMCP:
            for answer in self._gmcp.hear(token.data):
                options.send(subnegotiation(GMCP, answer))
        else:
            options.subnegotiate(token.option, token.data)
            session.abilities = replace(session.abilities, **options.abilities)

    def deliver(self, updates: Sequence[Update]) -> None:
        options = self._options
        if self.draws:
            for update in updates:
                for message in self._gmcp.tell(update):
                    options.send(subnegotiation(GMCP, message))
        for text, update in screens(updates):
            if update.reply or update.closing:
                options.hide_input(False)
            options.send_text(text)
            if update.closing:
                options.stop_compressing()
                self._flush()
                self._transport.close()
                asyncio.get_running_loop().call_later(LINGER, self._transport.abort)
                return
            options.hide_input(update.secret)
            options.send_text(update.prompt)
            options.end_prompt()
        self._flush()

    def _flush(self) -> None:
        data, transport = self._options.take(), self._transport
        if data and not transport.is_closing():
            transport.write(data)
            if transport.get_write_buffer_size() > self._hall.settings.limits.unread_bytes:
                transport.abort()
