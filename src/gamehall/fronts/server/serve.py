"""The server process: start, say where the hall is, and stop cleanly on a signal."""

import asyncio
import gc
import logging
import os
import signal
import sys
import threading
import webbrowser
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from gamehall.fronts.server import logs
from gamehall.fronts.server.listeners import Listeners, bind, shown_host, tls_context
from gamehall.hall.api import Hall, Settings, codes

log = logging.getLogger(__name__)


def run(
    folder: Path,
    settings: Settings,
    host: str,
    ports: Mapping[str, int],
    lan: bool = False,
    casual: bool = False,
) -> None:
    """`casual` moves off ports that are busy, and opens the browser."""
    logs.start(settings.log_level)
    _allow_many_files()
    asyncio.run(_serve(folder, settings, host, dict(ports), lan, casual))


async def _serve(
    folder: Path, settings: Settings, host: str, ports: dict[str, int], lan: bool, casual: bool
) -> None:
    stop, loop = asyncio.Event(), asyncio.get_running_loop()
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda number, frame: loop.call_soon_threadsafe(stop.set))
    if settings.network.telnet_tls_port:
        ports["telnets"] = settings.network.telnet_tls_port
    # What can be refused without touching the data folder is tried first.
    tls_context(settings.network)
    sockets = {front: bind(front, host, port, casual) for front, port in ports.items()}
    shown = shown_host(host)
    listeners = Listeners(Hall(folder, settings), sockets, shown)
    try:
        await listeners.open()
        _print_addresses(listeners, shown, lan)
        # What start-up made stays, and frozen records hold no cycles, so there is little to collect.
        gc.freeze()
        # A collection stops a full hall for over 0.1 s, so it takes more than the ebb and flow of rounds.
        gc.set_threshold(200_000, 5, 5)
        print("Ready.", flush=True)
        listeners.hall.keep_deals_ready()
        if casual and _has_screen():
            threading.Thread(target=webbrowser.open, args=[listeners.web_url], daemon=True).start()
        await stop.wait()
        log.info("stopping")
    finally:
        await listeners.close()


def _print_addresses(listeners: Listeners, host: str, lan: bool) -> None:
    ports, hall = listeners.ports, listeners.hall
    secure = f"openssl s_client -quiet -connect {host}:"
    if "web" in ports:
        print(f"Web     {listeners.web_url}/")
        if hall.context.url != listeners.web_url:
            print(f"Public  {hall.context.url}/")
    if "telnet" in ports:
        plain = "telnets" in ports or not hall.settings.network.certificate
        print(f"Telnet  telnet {host} {ports['telnet']}" if plain else f"Telnet  {secure}{ports['telnet']}")
    if "telnets" in ports:
        print(f"Telnet  {secure}{ports['telnets']}")
    if "ssh" in ports:
        print(f"SSH     ssh -p {ports['ssh']} guest@{host}")
    print(f"Data    {hall.folder}")
    if key := codes.issue_host_key(hall.context):
        page = f"open {hall.context.url}/host?key={key} or " if "web" in ports else ""
        print(f'Host    To become the first Immortal, {page}register and type "host {key}"')
    if lan and "web" in ports:
        import segno

        segno.make(f"{hall.context.url}/").terminal(compact=True)


def _has_screen() -> bool:
    """Without one, `webbrowser` would start a text browser in the hall's own terminal."""
    return sys.platform in ("win32", "darwin") or any(
        map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER"))
    )


def _allow_many_files() -> None:
    """Each connection is a file, and many systems start a process with room for only 256 or 1,024."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            wanted = 10_240 if hard == resource.RLIM_INFINITY else min(hard, 65_536)
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
