"""Store a hall with every game in progress, as the fixture of today's format version.

    python -m tests.hall.storage.formats

A released version's files are never written again.
"""

import json
import tempfile
from pathlib import Path

from gamehall import games
from gamehall.hall.storage.backup import backup
from gamehall.hall.storage.schema import MIGRATIONS
from tests.support.gathering import Gathering
from tests.support.hall import LiveHall

KEPT = Path(__file__).with_name("stored")
ERRANDS = (
    "deposit 250",
    "alias stash deposit",
    "set language de",
    "east",
    "ask voucher",
    "play blackjack private",
    "bet 20",
    "deal",
    "leave",
    "tag Cards1",
)


def standing(gathering):
    return [[player.purse, gathering.offered(player)] for player in gathering.players]


def store(hall):
    fights = [name for name in games.NAMES if games.load(name).seating.kind == "arena"]
    gatherings = [Gathering(hall, name) for name in games.NAMES if name not in fights]
    for gathering in gatherings:
        for _step in range(6):
            gathering.step()
    hall.player("Ann").do(*ERRANDS)
    hall.player("Bob").do("play challenge", "challenge bot")
    hall.player("Cy").do("ctf start red cost=500")
    version = len(MIGRATIONS)
    backup(hall.folder, KEPT / f"{version}.db")
    told = {gathering.game.name: standing(gathering) for gathering in gatherings}
    (KEPT / f"{version}.json").write_text(json.dumps(told) + "\n", encoding="utf-8")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        live = LiveHall(Path(folder))
        store(live)
        live.close()
