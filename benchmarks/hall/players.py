"""Players for a load test: on telnet or as the page's WebSocket, alone or at a blackjack table."""

import asyncio
import re
import time
from collections import deque
from collections.abc import Callable

import aiohttp
import msgspec

SEATS, COMMANDS_A_ROUND = 5, 19
_ANSWERS = {
    "bet 10": ("You bet",),
    "deal": ("You are ready", "Cards are dealt"),
    "decline": ("You decline",),
    "hit": ("You draw",),
    "stand": ("You stand",),
}
_RUNNING: set[asyncio.Task[None]] = set()


class Player:
    """`heard` is called with each piece of text that arrives."""

    heard: Callable[[str], None]
    send: Callable[[str], None]

    async def ask(self, line: str, answer: str) -> str:
        answers = asyncio.Queue[str]()
        self.heard = lambda text: answers.put_nowait(text) if answer in text else None
        self.send(line)
        text = await asyncio.wait_for(answers.get(), 120)
        self.heard = lambda text: None
        return text


class TelnetPlayer(Player, asyncio.Protocol):
    """It negotiates nothing. Text is passed on once it ends with `end`: a prompt, or a line."""

    def __init__(self, end: bytes) -> None:
        self.end, self.buffer, self.greeted = end, b"", asyncio.Event()
        self.heard = lambda text: self.greeted.set()

    @classmethod
    async def connect(cls, port: int, end: bytes = b"> ") -> "TelnetPlayer":
        player = cls(end)
        player.transport, _ = await asyncio.get_running_loop().create_connection(
            lambda: player, "127.0.0.1", port
        )
        await asyncio.wait_for(player.greeted.wait(), 60)
        return player

    def data_received(self, data: bytes) -> None:
        whole, end, self.buffer = (self.buffer + data).rpartition(self.end)
        if end:
            self.heard(whole.decode(errors="replace"))

    def send(self, line: str) -> None:
        self.transport.write(f"{line}\r\n".encode())


class _Line(msgspec.Struct):
    text: str


class _Message(msgspec.Struct):
    lines: list[_Line] = []


class WebPlayer(Player):
    """It is sent what a browser is: the words, and the HTML of every part that has changed."""

    @classmethod
    async def connect(cls, http: aiohttp.ClientSession, url: str) -> "WebPlayer":
        player = cls()
        player.socket = await http.ws_connect(f"{url}/ws?form=html")
        await player.socket.receive()
        player.heard, player.outbox = lambda text: None, asyncio.Queue()
        player.send = player.outbox.put_nowait
        _RUNNING.update(map(asyncio.create_task, (player._read(), player._write())))
        return player

    async def _read(self) -> None:
        decode = msgspec.json.Decoder(_Message).decode
        async for frame in self.socket:
            if frame.type is aiohttp.WSMsgType.TEXT and (lines := decode(frame.data).lines):
                self.heard("\n".join(line.text for line in lines))

    async def _write(self) -> None:
        while True:
            await self.socket.send_str(await self.outbox.get())


class Tally:
    def __init__(self) -> None:
        self.running = True
        self.clear()

    def clear(self) -> None:
        self.own: list[float] = []
        """For each command, the seconds until its player had the reply."""
        self.others: list[float] = []


def repeat(player: Player, line: str, answer: str, tally: Tally) -> None:
    """Send a line again as soon as it is answered."""
    sent = time.perf_counter()

    def heard(text: str) -> None:
        nonlocal sent
        if answer in text and tally.running:
            tally.own.append(time.perf_counter() - sent)
            sent = time.perf_counter()
            player.send(line)

    player.heard = heard
    player.send(line)


class Table:
    """Players who bet 10, decline insurance and draw to 17: flat out, or one command for each `tick`."""

    def __init__(self, players: list[Player], tally: Tally, paced: bool) -> None:
        self.players, self.tally, self.paced = players, tally, paced
        self.wanted = deque((player, "bet 10") for player in players)
        self.ticks: deque[float] = deque()
        self.asked: dict[Player, tuple[str, float]] = {}
        self.untold: dict[Player, float] = {}
        self.bets = 0
        for player in players:
            player.heard = lambda text, player=player: self._heard(player, text)

    def tick(self, due: float) -> None:
        """A command's time counts from when it was due, even if the table was not ready for it."""
        self.ticks.append(due)
        self.go()

    def go(self) -> None:
        while self.wanted and self.tally.running:
            if self.paced and (self.asked or self.untold or not self.ticks):
                return
            player, line = self.wanted.popleft()
            due = self.ticks.popleft() if self.paced else time.perf_counter()
            self.asked[player] = line, due
            if self.paced:
                self.untold = {other: due for other in self.players if other is not player}
            player.send(line)

    def _heard(self, player: Player, text: str) -> None:
        now = time.perf_counter()
        if due := self.untold.pop(player, None):
            self.tally.others.append(now - due)
        line, due = self.asked.get(player, ("", 0.0))
        if line and any(answer in text for answer in _ANSWERS[line]):
            del self.asked[player]
            self.tally.own.append(now - due)
            self.bets += line == "bet 10"
        if self.bets == len(self.players):
            self.bets = 0
            self.wanted += [(other, "deal") for other in self.players]
        if "offers insurance" in text:
            self.wanted.append((player, "decline"))
        if turn := re.search(r"Your turn, with \D*(\d+)", text):
            self.wanted.append((player, "hit" if int(turn[1]) < 17 else "stand"))
        if "Your hand:" in text:
            self.wanted.append((player, "bet 10"))
        self.go()


async def stagger(tables: list[Table]) -> None:
    """Bring each table to another point of its round, as strangers' tables would be."""
    for number, table in enumerate(tables):
        for _command in range(number % COMMANDS_A_ROUND):
            table.tick(time.perf_counter())
    while any(table.ticks for table in tables):
        await asyncio.sleep(0.1)


async def keep_schedule(tables: list[Table], rate: float, tally: Tally) -> None:
    started, sent = time.perf_counter(), 0
    while tally.running:
        while (due := started + sent / rate) <= time.perf_counter():
            tables[sent % len(tables)].tick(due)
            sent += 1
        await asyncio.sleep(0.001)
