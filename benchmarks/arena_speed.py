"""What a game of capture the flag at 9 against 9 costs, as a share of one core.

Usage: python -m benchmarks.arena_speed [SECONDS]

The hall runs in a process of its own, in real time, and reports its own CPU time (on Linux). A
"browser" is a WebSocket in the page's HTML form, which presses one of the page's buttons a second.
"""

import asyncio
import re
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from random import Random

import aiohttp

from benchmarks.arena_bots import FAIR, match
from gamehall.kit.arena.model import SECOND
from tests.support.server import Server

TEAM = 9
START = f"ctf start red players={TEAM} captures=12"
ENABLED = re.compile(r'data-line="([^"]+)"[^>]*aria-disabled="false"')


def rules_and_bots(seconds: int) -> float:
    ticks = match("ctf", 0, [(FAIR, 61)] * 2 * TEAM, players=TEAM, captures=12)
    began = time.process_time()
    played = sum(1 for _tick in islice(ticks, seconds * SECOND))
    return (time.process_time() - began) / (played / SECOND)


@contextmanager
def hall() -> Iterator[str]:
    with tempfile.TemporaryDirectory() as folder:
        server = Server(folder)
        try:
            yield server.start().url
        finally:
            server.kill()


class Browser:
    def __init__(self, socket: aiohttp.ClientWebSocketResponse, seed: int) -> None:
        self.socket, self.random = socket, Random(seed)
        self.buttons: list[str] = []
        self.received = 0

    async def listen(self) -> None:
        async for message in self.socket:
            self.received += len(message.data.encode())
            parts = message.json().get("regions", {}).get("table", {}).get("html", {})
            if "keys" in parts:
                self.buttons = ENABLED.findall(parts["keys"][1])

    async def play(self) -> None:
        while True:
            await asyncio.sleep(self.random.uniform(0.5, 1.5))
            carrying = "drop flag" in self.buttons
            wishes = (
                ["go home", "bash", "flee", "drop flag"]
                if carrying
                else ["get flag", "attack", "bash", "go flag"]
            )
            line = next((line for line in (*wishes, "cast bolt", "scan") if line in self.buttons), None)
            if line:
                await self.socket.send_json({"line": line})


async def served(url: str, people: int, seconds: int) -> tuple[float, float]:
    """The hall's share of a core, and the bytes a second that each browser is sent."""
    async with aiohttp.ClientSession(url) as web:

        async def cpu() -> float:
            metrics = await (await web.get("/metrics")).text()
            return float(re.findall(r"^process_cpu_seconds_total (\S+)", metrics, re.MULTILINE)[0])

        browsers = []
        for number in range(people):
            socket = await web.ws_connect("/ws?form=html&open=/play/ctf")
            first = f"{START} bots=fair" if people == 1 else START
            await socket.send_json({"line": f"ctf join {('red', 'blue')[number % 2]}" if number else first})
            while not (await socket.receive_json()).get("facts", {}).get("table"):
                pass
            browsers.append(Browser(socket, number))
        tasks = [asyncio.create_task(job) for one in browsers for job in (one.listen(), one.play())]
        await asyncio.sleep(5)
        before, bytes_before, began = await cpu(), sum(one.received for one in browsers), time.monotonic()
        await asyncio.sleep(seconds)
        used, took = await cpu() - before, time.monotonic() - began
        for task in tasks:
            task.cancel()
        return used / took, (sum(one.received for one in browsers) - bytes_before) / people / took


def main(seconds: int) -> None:
    print("| work | share of a core | sent to each browser |\n|---|---|---|")
    print(f"| rules and 18 bots, with no hall | {rules_and_bots(5 * seconds):.1%} | |")
    for title, people in (
        ("the whole hall, with 17 bots and 1 browser", 1),
        ("the whole hall, with 18 browsers", 18),
    ):
        with hall() as url:
            share, sent = asyncio.run(served(url, people, seconds))
        print(f"| {title} | {share:.1%} | {sent / 1000:.1f} kB a second |", flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 60)
