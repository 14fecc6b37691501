"""Players at every game on a real server, which is killed at a random moment, again and again.

Each party has one command under way at a time, and keeps the last reply. Where a restart keeps the game,
every move is followed by `deposit 1`, so the bank account counts the moves. After a kill:

- the bank holds every acknowledged deposit, and at most the one that was under way;
- unless a move was under way, the table and the purse are exactly as the last reply showed them;
- fights and unlocked chess are gone, and their players have just what they had before any fee;
- no entry to a tournament is lost, and no fee is lost or paid twice;
- no daily attempt is lost or had twice, no kept tell is lost, and every round has its replay;
- the audit passes.
"""

import asyncio
import secrets
from collections import Counter
from contextlib import suppress
from decimal import Decimal
from random import Random

import aiohttp

from gamehall.hall.storage import schema
from gamehall.hall.storage.audit import audit
from tests.support.crash_club import Club
from tests.support.crash_visitors import Dailies, Post, Replays, hall_settings
from tests.support.parties import PARTIES, SETTINGS, START, choose, moves
from tests.support.web import run_apart

MARK = "deposit 1"
MOST_REPLIES = 700
"""The kill comes after a random number of replies, up to this, and a few milliseconds more."""


class Player:
    def __init__(self, name):
        self.name, self.token, self.bank = name, secrets.token_urlsafe(32), START
        self.ended = set()
        """The tables at which a reply has shown the game as over."""

    async def connect(self, http, url):
        self.socket = await http.ws_connect(f"{url}/ws", headers={"Authorization": f"Bearer {self.token}"})
        self.replies = asyncio.Queue()
        self.reader = asyncio.create_task(self._read())
        await self._reply()

    async def _read(self):
        async for frame in self.socket:
            if frame.type is aiohttp.WSMsgType.TEXT:
                self.seen = frame.json()
                if self.seen["reply"]:
                    self.replies.put_nowait(self.seen)
        self.replies.put_nowait(None)

    async def _reply(self):
        if (reply := await self.replies.get()) is None:
            raise ConnectionError(f"{self.name} was cut off")
        if reply["table"] and reply["table"]["over"]:
            self.ended.add(reply["table"]["id"])
        return reply

    async def do(self, line):
        await self.socket.send_str(line)
        return await self._reply()


class Group:
    def __init__(self, party, random, tally):
        self.party, self.random, self.tally = party, random, tally
        self.players = [Player(name) for name in party.names]
        self.under_way = self.last = None
        self.seated = False

    async def _do(self, player, line):
        self.under_way = player, line
        reply = await player.do(line)
        self.under_way, self.last = None, (player, reply)
        self.tally["acknowledged"] += reply["ok"]
        self.replied()
        return reply["ok"]

    async def _sit_down(self):
        """A kill may have cut the last try short, so a line may be refused for having been done."""
        self.seated = False
        for who, line in self.party.lines:
            table = self.players[0].seen["table"]
            await self._do(self.players[who], line.format(table=table and table["id"]))
        self.seated = True

    def _choices(self):
        tables = [(player, player.seen["table"]) for player in self.players]
        offered = [(one, moves(table["game"], table["legal"])) for one, table in tables if table]
        return [(player, lines) for player, lines in offered if lines]

    async def play(self, replied):
        self.replied = replied
        with suppress(ConnectionError):
            while True:
                player, table = self.players[0], self.players[0].seen["table"]
                if self.seated and table and table["over"] and len(self.players) == 1 and table["legal"]:
                    await self._do(player, table["legal"][0])  # a handheld's next game
                elif not self.seated or not table or table["over"]:
                    await self._sit_down()
                elif choices := self._choices():
                    player, lines = self.random.choice(choices)
                    self.tally[self.party.game] += await self._do(player, choose(self.random, lines))
                else:
                    await self._do(player, "balance")
                if self.party.kept:
                    assert await self._do(player, MARK), f"{player.name} could not deposit"
                    player.bank += 1

    async def check(self):
        found = {player: await player.do("balance") for player in self.players}
        for player, now in found.items():
            assert now["player"]["name"] == player.name, f"{player.name} is gone"
            bank = Decimal(now["player"]["bank"])
            if self.under_way == (player, MARK) and bank == player.bank + 1:
                player.bank += 1
                self.tally["saved but never acknowledged"] += 1
            assert bank == player.bank, f"{player.name} should have {player.bank} in the bank, and has {bank}"
        if self.last:
            (self._check_kept if self.party.kept else self._check_ended)(found)
        self.under_way = self.last = None

    def _check_kept(self, found):
        player, told = self.last
        now = found[player]
        if not self.seated:
            return
        assert now["table"], f"{player.name} has lost the seat at {self.party.game}"
        assert now["table"]["id"] == told["table"]["id"], f"{player.name} is at another table"
        if self.under_way is None or self.under_way[1] == MARK:
            # A view may show the purse, which a deposit that was under way has changed.
            keys = told["table"] if now["player"] == told["player"] else ("turn", "seat", "names")
            assert all(now["table"][key] == told["table"][key] for key in keys), (told["table"], now["table"])
            assert _gold(now) == _gold(told), f"{player.name} was told {told['player']}: {now['player']}"
            self.tally["tables compared"] += 1

    def _check_ended(self, found):
        for player, now in found.items():
            assert now["table"] is None, f"{player.name} is still at {self.party.game}"
            assert _gold(now) == 2 * START, f"{player.name} should have every fee back once: {now['player']}"
        self.tally["fees returned"] += self.paid
        self.seated = False

    def note_fees(self):
        self.paid = sum(_gold(player.seen) < 2 * START for player in self.players)


def _gold(message):
    return Decimal(message["player"]["purse"]) + Decimal(message["player"]["bank"])


async def _play_until_killed(server, groups, others, random):
    due, left = asyncio.Event(), random.randint(1, MOST_REPLIES)

    def replied():
        nonlocal left
        left -= 1
        if not left:
            due.set()

    playing = asyncio.gather(*(group.play(replied) for group in (*groups, *others)))
    playing.add_done_callback(lambda _future: due.set())
    await due.wait()
    await asyncio.sleep(random.uniform(0, 0.02))
    assert server.process.poll() is None, "the hall ended by itself"
    server.kill()
    await playing
    assert left <= 0, "the players were cut off before the kill"
    for group in groups:
        group.note_fees()


async def _crash(server, kills, random, after_kill):
    tally = Counter()
    groups = [Group(party, Random(random.random()), tally) for party in PARTIES]
    club = Club([Player(f"Club{n}") for n in range(3)], Random(random.random()), tally)
    post = Post(Player("Writer"), Player("Reader"), tally)
    dailies = Dailies(lambda: Player("a guest"), Random(random.random()), tally)
    replays = Replays(server.folder / schema.FILE, tally)
    players = [player for group in (*groups, club, post) for player in group.players]
    values = SETTINGS | hall_settings()
    settings = ["log_level=warning", *(f"{name}={value}" for name, value in values.items())]
    for life in range(kills + 1):
        server.start(*settings)
        if life % 10 == 2:
            # Once more, just as the start is returning the fees.
            server.kill()
            server.start(*settings)
            tally["further kills at the start"] += 1
        async with aiohttp.ClientSession() as http:
            for player in players:
                await player.connect(http, server.url)
                if not life:
                    assert (await player.do(f"register {player.name} open sesame"))["ok"], player.seen
            await dailies.player.connect(http, server.url)
            await replays.check(http, server.url, [*players, dailies.player])
            await dailies.check(http, server.url)
            await post.check()
            for group in groups:
                await group.check()
            await club.check(http, server.url)
            assert audit(server.folder / schema.FILE).faults == []
            if life < kills:
                await _play_until_killed(server, groups, (club, post, dailies), random)
                tally["kills"] += 1
                after_kill(tally)
    return tally


def crash(server, kills, seed=0, after_kill=lambda tally: None):
    """Raises `AssertionError` at the first loss. Returns counts of moves by game, and of checks."""
    return run_apart(_crash(server, kills, Random(seed), after_kill))
