"""Opens every front's port on one hall, and closes them again."""

import asyncio
import errno
import os
import secrets
import socket
import ssl
from collections.abc import Mapping
from contextlib import AsyncExitStack
from functools import partial
from importlib import import_module
from pathlib import Path

import msgspec
from aiohttp import web

from gamehall.fronts import run_file
from gamehall.fronts.server import addresses
from gamehall.fronts.telnet.server import Telnet
from gamehall.fronts.web.app import make_app
from gamehall.fronts.web.private import make_private_app
from gamehall.hall.api import Hall, Network, StartError, unwritable

BACKLOG = 1024


def bind(front: str, host: str, port: int, may_move: bool = False) -> socket.socket:
    """With `may_move`, a port that is busy gives way to the next."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    while True:
        try:
            return socket.create_server(
                (host, port), family=family, backlog=BACKLOG, dualstack_ipv6=host == "::"
            )
        except OSError as error:
            if error.errno != errno.EADDRINUSE:
                cause = (
                    os.strerror(error.errno) if error.errno and error.errno > 0 else "that host is not known"
                )
                raise StartError(f"The {front} front cannot listen on {host} port {port}: {cause}.") from None
            if not may_move:
                raise StartError(f"Port {port} is in use; choose another with --{front}-port.") from None
            port += 1


def tls_context(network: Network) -> ssl.SSLContext | None:
    if not network.certificate:
        return None
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    for path in filter(None, (network.certificate, network.key)):
        if not Path(path).is_file():
            raise StartError(f"The certificate or key {path} does not exist.")
    try:
        context.load_cert_chain(network.certificate, network.key or None, password=lambda: "")
    except OSError as error:
        cause = (
            "it is not a PEM certificate with its unencrypted key"
            if isinstance(error, ssl.SSLError)
            else error.strerror
        )
        raise StartError(f"The certificate {network.certificate} cannot be used: {cause}.") from None
    return context


class Listeners:
    """`sockets` are bound already, by front: `web`, `telnet`, `telnets` and `ssh`."""

    def __init__(self, hall: Hall, sockets: Mapping[str, socket.socket], shown_host: str) -> None:
        self.hall, self._sockets = hall, sockets
        self._stack = AsyncExitStack()
        self._tls = tls_context(hall.settings.network)
        self.ports: dict[str, int] = {front: bound.getsockname()[1] for front, bound in sockets.items()}
        self.web_url = ""
        if "web" in sockets:
            host = f"[{shown_host}]" if ":" in shown_host else shown_host
            self.web_url = f"{'https' if self._tls else 'http'}://{host}:{self.ports['web']}"
            hall.context.url = hall.settings.public_url.rstrip("/") or self.web_url

    async def open(self) -> None:
        hall, sockets, loop = self.hall, self._sockets, asyncio.get_running_loop()
        if "web" in sockets:
            await self._serve_http(make_app(hall), sockets["web"], self._tls)
        # With a port of its own for TLS, the telnet port stays plain.
        for front, tls in (("telnet", None if "telnets" in sockets else self._tls), ("telnets", self._tls)):
            if front in sockets:
                server = await loop.create_server(
                    partial(Telnet, hall), sock=sockets[front], ssl=tls, backlog=BACKLOG
                )
                self._stack.callback(server.close)
        if "ssh" in sockets and (hall.folder / run_file.SSH_HOST_KEY).exists():
            await self._serve_ssh(sockets["ssh"])
        elif "ssh" in sockets:
            waiting = asyncio.create_task(self._await_ssh(self._stack.enter_context(sockets["ssh"])))
            self._stack.push_async_callback(asyncio.wait, [waiting])
            self._stack.callback(waiting.cancel)
        private, key = bind("private", "127.0.0.1", 0), secrets.token_urlsafe(32)
        await self._serve_http(make_private_app(hall, key), private, None)
        note = hall.folder / run_file.FILE
        try:
            run_file.write_private(
                note,
                msgspec.json.encode(run_file.Running(f"http://127.0.0.1:{private.getsockname()[1]}", key)),
            )
        except OSError as error:
            raise unwritable(hall.folder, error) from None

    async def _serve_ssh(self, bound: socket.socket) -> None:
        from gamehall.fronts import ssh

        self._stack.callback((await ssh.listen(self.hall, bound)).close)

    async def _await_ssh(self, bound: socket.socket) -> None:
        """Many a hall never has an SSH client, and is spared a fifth of its start and of its memory."""
        bound.setblocking(False)
        first, _address = await asyncio.get_running_loop().sock_accept(bound)
        ssh = await asyncio.to_thread(import_module, "gamehall.fronts.ssh")
        await self._serve_ssh(bound)
        await ssh.receive(self.hall, first)

    async def _serve_http(
        self, app: web.Application, bound: socket.socket, tls: ssl.SSLContext | None
    ) -> None:
        runner = web.AppRunner(
            app,
            access_log=None,
            shutdown_timeout=1,
            keepalive_timeout=self.hall.settings.limits.login_seconds,
        )
        await runner.setup()
        self._stack.push_async_callback(runner.cleanup)
        await web.SockSite(runner, bound, ssl_context=tls, backlog=BACKLOG).start()

    async def close(self) -> None:
        (self.hall.folder / run_file.FILE).unlink(missing_ok=True)
        await self.hall.close()
        await asyncio.sleep(0.05)  # the goodbyes leave before their connections are torn down
        await self._stack.aclose()


def shown_host(host: str) -> str:
    """An address at which others can reach a hall that listens on `host`."""
    parsed = addresses.parse(host)
    return (addresses.lan_address() or "127.0.0.1") if parsed and parsed.is_unspecified else host
