"""HTTP and WebSocket clients for tests. Those of a `LiveHall` run on its loop."""

import asyncio
import json
from concurrent.futures import ThreadPoolExecutor

import aiohttp


def wait(hall, coroutine):
    return asyncio.run_coroutine_threadsafe(coroutine, hall.loop).result(60)


def run_apart(coroutine):
    """On a loop and thread of its own, since Playwright keeps the main thread's loop running."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, coroutine).result()


def get(hall, path, ssl=True, **headers):
    """The response, with its body as `content_text`. Write `X_Forwarded_For` for a header with dashes."""

    async def fetch():
        async with aiohttp.ClientSession() as http:
            response = await http.get(hall.url + path, headers=_named(headers), ssl=ssl)
            response.content_text = await response.text()
            return response

    return wait(hall, fetch())


def _named(headers):
    return {name.replace("_", "-"): value for name, value in headers.items()}


class Socket:
    def __init__(self, hall, query="", **headers):
        async def connect():
            self.http = aiohttp.ClientSession()
            try:
                return await self.http.ws_connect(f"{hall.url}/ws?{query}", headers=_named(headers))
            except aiohttp.ClientError:
                await self.http.close()
                raise

        self.hall, self.frames = hall, []
        self.socket = wait(hall, connect())
        hall.sockets.append(self)
        self.first = self.reply()

    def reply(self):
        """The next message that answers a line; None if the hall hangs up."""
        while isinstance(frame := wait(self.hall, self.socket.receive()).data, str):
            self.frames.append(frame)
            if (message := json.loads(frame)).get("reply"):
                return message
        return None

    def do(self, line):
        wait(self.hall, self.socket.send_str(line if isinstance(line, str) else json.dumps(line)))
        return self.reply()

    def close(self):
        wait(self.hall, self.http.close())


def drawn(url, lines, language="en"):
    """All that the page of a new guest is sent for each of these lines, which must be accepted."""

    async def visit():
        async with aiohttp.ClientSession() as http:
            socket, sent = await http.ws_connect(f"{url}/ws?form=html&language={language}"), []
            await socket.receive()
            for line in lines:
                await socket.send_str(line)
                frames = [await socket.receive_str(timeout=60)]
                while not json.loads(frames[-1]).get("reply"):
                    frames.append(await socket.receive_str(timeout=60))
                assert json.loads(frames[-1]).get("ok"), frames[-1]
                sent.append("".join(frames))
            return sent

    return run_apart(visit())
