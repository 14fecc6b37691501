"""A full table of any game, and browsers that look on as its first player."""

import re
import secrets

from playwright.sync_api import expect

from gamehall.hall.api import digest
from gamehall.hall.storage.records import Token
from tests.support.gathering import Gathering

NAMES = (
    *("Gunther", "Mathilde", "Ann", "Barnaby", "Konrad", "Philippa", "Joe", "Oskar", "Imogen"),
    *("Ulrich", "Bea", "Winifred", "Tom", "Rosalind", "Edgar", "Liesel", "Max"),
)
# Where people gather before play begins: the line that opens the table, and the one that begins.
_GATHERED = {
    "darts": ("darts start cricket", "darts begin"),
    "fnargh": ("fnargh group", "fnargh roll"),
    "ctf": ("ctf start red players=9", ""),
}
# What chance would seldom bring: the dealer's ace, and pairs to split until there are four hands.
_STACKED = {"blackjack": "8S 8H 8D 8C 8S 8H 8D AS  8C 8S 8H 8D 8C 8S 8H 5D  8D 8C 3S"}
BET = 125
"""In place of the least bet, so that stakes and winnings take room."""
MOST_STEPS = 160
CROWDED_STEPS = (70, MOST_STEPS - 1)
"""Chips pile up and stacks grow within one phase."""
STEPS_ALONE = 45


class Crowd(Gathering):
    """Every seat is taken, nobody takes a bet back, and every pair is split."""

    def __init__(self, hall, game):
        super().__init__(hall, game, opened=game in _GATHERED)
        hall.stack(_STACKED.get(game, ""))
        opening, beginning = _GATHERED.get(game, ("", ""))
        if opening:
            self.players = [self.first]
            self.first.do(f"play {game}", opening)
        self.table = table = self.first.table.id
        if opening or (self.game.bot and self.game.bot.companion):
            free = self.game.seating.seats - len(self.first.table.seats)
            self.players += [hall.player(name) for name in NAMES[:free]]
        self.beginning = (self.first, beginning) if beginning else None
        if opening and not beginning:
            # This game begins when its last seat is taken.
            self.beginning = self.players[-1], f"join {table}"
        for player in self.players:
            if player.table is None and (player, f"join {table}") != self.beginning:
                player.do(f"join {table}")
            if game in _STACKED:
                player.do(f"bet {BET}")

    def step(self):
        if self.beginning:
            (player, line), self.beginning = self.beginning, None
            player.send(line)
        return super().step()

    def offered(self, player):
        lines = [
            line for line in super().offered(player) if line.split()[0] not in ("undo", "remove", "clear")
        ]
        return (
            ["split"]
            if "split" in lines
            else [re.sub(r"^(bet .*)\b1$", rf"\g<1>{BET}", one) for one in lines]
        )

    def phase(self):
        """Screens differ by what the game calls its phase, and by the kinds of thing that one can do."""
        table = self.first.table
        words = frozenset(line.split()[0] for line in super().offered(self.first))
        words -= {"rebet", "undo", "remove", "clear"}
        if self.game.seating.kind == "arena":
            # Its keys stay where they are, whichever can be used.
            words = bool(words), "flee" in words
        return getattr(table.state, "phase", None), words, table.over, bool(self.beginning)

    @property
    def playing(self):
        return self.first.record.focus_table == self.table and not self.first.table.over

    def phases(self):
        """Plays on, and pauses whenever the first player's screen is of a new kind."""
        seen = set()
        for step in range(MOST_STEPS):
            if self.first.record.focus_table != self.table:
                return
            if self.phase() not in seen or step in CROWDED_STEPS:
                seen.add(self.phase())
                yield
            if not self.playing:
                return
            self.step()

    def endings(self):
        """The others leave, and then the first player gives up. Pauses after each that the game outlasts."""
        if self.playing and self.players[1:]:
            for player in reversed(self.players[1:]):
                player.send("leave")
            self.players = [self.first]
            for _step in range(STEPS_ALONE):
                if self.playing:
                    self.step()
            yield
        if self.playing and "resign" in self.game.words and self.first.send("resign"):
            yield


def page_of(browse, hall, player, path=None, **options):
    """A browser in which this player is logged in already, at their table."""
    secret = secrets.token_urlsafe(32)
    hall.change(lambda c: c.put(Token(digest(secret), player.id, c.now)))
    cookie = {"name": "gamehall", "value": secret, "domain": "127.0.0.1", "path": "/", "expires": -1}
    cookie |= {"httpOnly": True, "secure": False, "sameSite": "Lax"}
    path = path or f"/table/{player.table.id}"
    return browse(hall, path, storage_state={"cookies": [cookie], "origins": []}, **options)


def catch_up(hall, player, *pages):
    """Wait until the pages show all that has happened."""
    mark = secrets.token_hex(3)
    hall.call(lambda: hall.hall.run(lambda c: c.outbox.tell([player.id], "room", [mark])), workers=False)
    for page in pages:
        expect(page.locator("#log > :last-child")).to_have_text(mark)
