"""A full table of any game, and browsers that look on as its first player."""

import secrets

from playwright.sync_api import expect

from gamehall.hall.api import digest
from gamehall.hall.storage.records import Token
from tests.support.gathering import Gathering

NAMES = (
    "Gunther",
    "Mathilde",
    "Ann",
    "Barnaby",
    "Konrad",
    "Philippa",
    "Joe",
    "Oskar",
    "Imogen",
    "Ulrich",
    "Bea",
)


# Where people gather before play begins: the line that opens the table, and the one that begins.
_GATHERED = {
    "darts": ("darts start cricket", "darts begin"),
    "fnargh": ("fnargh group", "fnargh roll"),
}


class Crowd(Gathering):
    """Every seat is taken, and nobody takes a bet back."""

    def __init__(self, hall, game):
        super().__init__(hall, game, opened=game in _GATHERED)
        opening, self.beginning = _GATHERED.get(game, ("", ""))
        if opening:
            self.players = [self.first]
            self.first.do(f"play {game}", opening)
        table = self.first.table
        if opening or (self.game.bot and self.game.bot.companion):
            for name in NAMES[: self.game.seating.seats - len(table.seats)]:
                self.players.append(player := hall.player(name))
                player.do(f"join {table.id}")

    def step(self):
        if self.beginning:
            self.first.send(self.beginning)
            self.beginning = ""
        return super().step()

    def offered(self, player):
        return [
            line for line in super().offered(player) if line.split()[0] not in ("undo", "remove", "clear")
        ]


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
