"""What one event costs when many browsers see it: the server's CPU time, beside the release's."""

import argparse
import asyncio
from collections.abc import Awaitable, Callable
from functools import partial

import aiohttp

from benchmarks.hall.measuring import compare, cpu_seconds, hall, telnet_guest
from benchmarks.hall.players import Player, Table, Tally, WebPlayer
from tests.support.server import Server

Crowd = Callable[[Server, aiohttp.ClientSession], Awaitable[float]]

EVENTS = 20
LOBBY_PAUSE = 0.35
"""Just longer than the hall gathers changes to its lobby, so that each is drawn."""


async def quiet(server: Server) -> float:
    """Wait until the server has nothing left to do. Returns its CPU seconds."""
    before = -1.0
    while before != (before := cpu_seconds([server.process.pid])):
        await asyncio.sleep(LOBBY_PAUSE)
    return before


async def browsers(
    server: Server, http: aiohttp.ClientSession, count: int, *lines: tuple[str, str]
) -> list[Player]:
    async def arrive() -> Player:
        player = await WebPlayer.connect(http, server.url)
        for line, answer in lines:
            await player.ask(line, answer)
        return player

    return [
        player
        for _some in range(count // 25)
        for player in await asyncio.gather(*(arrive() for _ in range(25)))
    ]


async def each(server: Server, player: Player, *lines: tuple[str, str]) -> float:
    started = await quiet(server)
    for event in range(EVENTS):
        await player.ask(*lines[event % len(lines)])
        ended = await quiet(server)
    return 1000 * (ended - started) / EVENTS


async def watchers(server: Server, http: aiohttp.ClientSession) -> float:
    player, tally = await telnet_guest(server), Tally()
    await player.ask("play blackjack", "You sit down")
    _crowd = await browsers(server, http, 500, ("watch 1", "You watch"))
    table, started = Table([player], tally, paced=True), await quiet(server)
    for _command in range(2 * EVENTS):
        table.tick(0)
        ended = await quiet(server)
    return 1000 * (ended - started) / len(tally.own)


async def sitting(server: Server, http: aiohttp.ClientSession) -> float:
    player, _crowd = await telnet_guest(server), await browsers(server, http, 1000)
    return await each(server, player, ("play blackjack", "You sit down"), ("leave", "You stand up"))


async def chat(server: Server, http: aiohttp.ClientSession) -> float:
    player, _crowd = await telnet_guest(server), await browsers(server, http, 1000)
    return await each(server, player, ("chat good evening", "good evening"))


async def chess_lobby(games: int, pages: int, server: Server, http: aiohttp.ClientSession) -> float:
    hosts = [await telnet_guest(server) for _ in range(games + 1)]
    for host in hosts[1:]:
        await host.ask("chess start 'Anyone?'", "is open to")
    _crowd = await browsers(server, http, pages, ("play chess", "bot now"))
    return await each(server, hosts[0], ("play blackjack", "You sit down"), ("leave", "You stand up"))


CROWDS: dict[str, Crowd] = {
    "a blackjack command, 500 watchers": watchers,
    "sitting down or leaving, 1,000 in the lobby": sitting,
    "a chat line to 1,000": chat,
    "sitting down, 25 chess games on 25 pages": partial(chess_lobby, 25, 25),
    "sitting down, 100 chess games on 100 pages": partial(chess_lobby, 100, 100),
}


async def crowds(asked: argparse.Namespace) -> None:
    print("Crowds in browsers: CPU for each event, in the release and now")
    for name, crowd in CROWDS.items():
        if asked.only in name:
            runs = [{} for _run in range(asked.runs)]
            for run in runs:
                for build, source in asked.builds.items():
                    with hall(source) as server:
                        async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as http:
                            run[build] = await crowd(server, http)
            compare(name, runs, "ms")
