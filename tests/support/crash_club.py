"""Three players who run one tournament with a fee after another, for `crash`.

After a kill, every acknowledged entry stands, each fee is in a pot or has been paid out, and none twice.
"""

import re
from contextlib import suppress
from decimal import Decimal

from tests.support.parties import START

FEE = 100
FORMATS = ("roulette duplicate rounds=1", "reddog chips rounds=1", "darts knockout")
PLAYS = ("tournament play", "bet red 5", "spin", "bet 5", "deal", "stand", "darts quit")


class Club:
    """It does not know how far it had come, so it tries every line, and most are refused."""

    def __init__(self, players, random, tally):
        self.players, self.random, self.tally = players, random, tally
        self.entered = {}
        """Who has been told that they are in, by the tournament's number."""

    async def _do(self, player, line):
        reply = await player.do(line)
        self.replied()
        return reply["ok"], " ".join(line["text"] for line in reply["lines"])

    async def play(self, replied):
        self.replied, host = replied, self.players[0]
        with suppress(ConnectionError):
            while True:
                if not (number := await self._going(host)):
                    await self._do(host, f"tournament create {self.random.choice(FORMATS)} fee={FEE}")
                    continue
                for player in self.players:
                    if (await self._do(player, f"tournament join {number}"))[0]:
                        self.entered.setdefault(number, set()).add(player.name)
                await self._do(host, f"tournament {self.random.choice(['begin'] * 9 + ['cancel'])} {number}")
                for line in PLAYS:
                    for player in self.players:
                        await self._do(player, line)

    async def _going(self, host):
        """The first in the list that is neither over nor cancelled, and is not a Fnargh contest."""
        _ok, listed = await self._do(host, "tournaments")
        going = re.search(r"\(#(\d+)\): \d entrants?, fee \d+ gold\. (?!It is over|It was)", listed)
        if going:
            self.entered.setdefault(going[1], set())
        return going and going[1]

    async def check(self, http, url):
        self.replied = lambda: None
        await self._going(self.players[0])
        held = 0
        for number, names in list(self.entered.items()):
            sheet = await (await http.get(f"{url}/tournament/{number}.json")).json()
            rows, held = sheet["standings"], held + sheet["pot"]
            assert names <= {row["name"] for row in rows}, f"an entry to #{number} is lost: {sheet}"
            paid = sheet["pot"] + sum(row["prize"] for row in rows)
            assert round(paid, 2) == (0 if sheet["state"] == "cancelled" else FEE * len(rows)), sheet
            if sheet["state"] in ("over", "cancelled"):
                del self.entered[number]
                self.tally["tournaments settled"] += 1
        purses = [Decimal((await player.do("balance"))["player"]["purse"]) for player in self.players]
        assert sum(purses) + held == START * len(purses), f"the club has {purses}, and {held} in pots"
        self.tally["pots compared"] += 1
