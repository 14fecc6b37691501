"""HTTP and WebSocket clients for tests. They run on the hall's own loop."""

import asyncio
import json

import aiohttp


def wait(hall, coroutine):
    return asyncio.run_coroutine_threadsafe(coroutine, hall.loop).result(60)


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
