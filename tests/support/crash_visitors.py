"""What is left for players who come at other hours, for `crash`: daily attempts, kept tells and replays."""

import re
import sqlite3
from contextlib import closing, suppress
from datetime import UTC, datetime
from itertools import count

from tests.support.parties import choose, moves

DEALS = ("hangman", "fnargh", "blackjack")
ROUNDS = """
    SELECT round, json_extract(body, '$.name') FROM history
    JOIN records ON kind = 'player' AND key = CAST(player AS TEXT) WHERE round > ?
"""


def hall_settings():
    """It is about noon in the hall, so that no day ends, and a mailbox takes all that is sent."""
    zone = f"Etc/GMT{datetime.now(UTC).hour - 12:+d}"
    return {"timezone": zone, "limits.mail": 10**6, "limits.mail_per_day": 10**6}


def text(reply):
    return "\n".join(line["text"] for line in reply["lines"])


class Dailies:
    """A guest plays the deals in turn, and a new one comes once all are played.

    After a kill, a finished attempt cannot be had again, and another is where it was or one move on.
    """

    def __init__(self, newcomer, random, tally):
        self.newcomer, self.random, self.tally = newcomer, random, tally
        self.player, self.finished, self.table = newcomer(), [], None

    async def play(self, replied):
        with suppress(ConnectionError):
            while len(self.finished) < len(DEALS):
                game = DEALS[len(self.finished)]
                lines = self.table and moves(game, self.table["legal"])
                reply = await self.player.do(choose(self.random, lines) if lines else f"daily {game}")
                replied()
                self._note(game, reply)

    def _note(self, game, reply):
        self.table = reply["table"]
        if not self.table or self.table["over"] or "You have had your attempt" in text(reply):
            self.finished.append(game)
            self.table = None

    async def check(self, http, url):
        for game in self.finished:
            again = await self.player.do(f"daily {game}")
            assert "You have had your attempt" in text(again), f"a second attempt at {game}: {again}"
            self.tally["daily results kept"] += 1
        if told := self.table:
            self._note(told["game"], await self.player.do(f"daily {told['game']}"))
            if now := self.table:
                assert now["id"] == told["id"] and now["turn"] >= told["turn"], (told, now)
                self.tally["daily attempts resumed"] += 1
        if len(self.finished) == len(DEALS):
            self.player, self.finished = self.newcomer(), []
            await self.player.connect(http, url)


class Post:
    """One player writes to another who is away. After a kill, each kept tell is there, once and in order."""

    def __init__(self, writer, reader, tally):
        self.players, self.tally = (writer, reader), tally
        self.numbers, self.kept = count(), []

    async def play(self, replied):
        writer, reader = self.players
        with suppress(ConnectionError):
            for number in self.numbers:
                if "will get it" in text(await writer.do(f"tell {reader.name} letter {number}")):
                    self.kept.append(number)
                replied()

    async def check(self):
        reader = self.players[1]
        found = [int(number) for number in re.findall(r"letter (\d+)", text(await reader.do("mail")))]
        assert self.kept in (found, found[:-1]), f"{self.kept} were kept, and {found} are there"
        self.tally["kept tells read"] += len(self.kept)
        self.kept = []
        await reader.do("mail clear")
        await reader.socket.close()


class Replays:
    """Every game that was shown as over is in the history, no round's number is missing from it, and each
    round plays to its end for one who played it."""

    def __init__(self, file, tally):
        self.file, self.tally, self.checked, self.tokens = file, tally, 0, {}

    async def check(self, http, url, players):
        self.tokens |= {player.seen["player"]["name"]: player.token for player in players}
        with closing(sqlite3.connect(f"{self.file.as_uri()}?mode=ro", uri=True)) as db:
            rounds = dict(db.execute(ROUNDS, (self.checked,)))
            tables = {table for (table,) in db.execute("SELECT DISTINCT table_id FROM history")}
        for player in players:
            assert player.ended <= tables, f"{player.name} saw {player.ended - tables} end"
        assert sorted(rounds) == list(range(self.checked + 1, self.checked + 1 + len(rounds))), rounds
        for number, name in rounds.items():
            headers = {"Authorization": f"Bearer {self.tokens[name]}"}
            replay = await (await http.get(f"{url}/round/{number}.json", headers=headers)).json()
            assert replay.get("whole") or "sheet" in replay, f"round #{number} of {name}: {replay}"
        self.checked += len(rounds)
        self.tally["replays opened"] += len(rounds)
