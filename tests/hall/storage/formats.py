"""Store a hall with every game in progress and a replay of each, as the fixture of today's format version.

    python -m tests.hall.storage.formats

A released version's files are never written again.
"""

import json
import shutil
import tempfile
from pathlib import Path

from gamehall import games
from gamehall.hall.storage.backup import backup
from gamehall.hall.storage.schema import FILE, MIGRATIONS
from tests.hall.replays.rounds import data, query, stand_on_16
from tests.support.gathering import Gathering
from tests.support.hall import LiveHall
from tests.support.tournaments import fill_card, opened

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


def reopen(hall, version):
    """Start the hall again, on a copy of that version's database."""
    hall.stop()
    for old in hall.folder.glob(f"{FILE}*"):
        old.unlink()
    shutil.copy(KEPT / f"{version}.db", hall.folder / FILE)
    hall.start()


def stored_replays(version):
    return json.loads((KEPT / f"{version}-replays.json").read_text(encoding="utf-8"))


def standing(gathering):
    return [[player.purse, gathering.offered(player)] for player in gathering.players]


def replays(hall):
    """Finish a round of every game. Returns who can watch which, and what they are then shown."""
    shown = {}
    for name in games.NAMES:
        gathering = Gathering(hall, name, suffix="past")
        gathering.finish_a_round()
        first = gathering.first
        [(number,)] = query(hall, "SELECT max(round) FROM history WHERE player = ?", first.id)
        link = first.do(f"share {number}").splitlines()[-1].removeprefix(hall.url)
        shown[name] = first.record.name, number, link, data(first, f"/round/{number}.json")
        for player in gathering.players:
            player.send("leave")
    return shown


def club(hall):
    """A season, a tournament that is over and one that is not, a drilled habit, mail, a report and a mute."""
    dot, eli, fay = map(hall.player, ("Dot", "Eli", "Fay"))
    hall.change(lambda c: c.amend(dot.id, immortal=True))
    dot.do("season new Spring", "play blackjack private")
    stand_on_16(dot, 2)
    dot.do("stats blackjack", "drill mistakes", "hit", "leave")
    opened(dot, "tournament create fnargh duplicate name=Over fee=10", eli, fay)
    for player in (eli, fay):
        player.do("tournament play")
        fill_card(player)
    opened(dot, "tournament create chess league name=Running fee=10", eli, fay)
    fay.do("daily fnargh", "roll")
    fay.drop()
    eli.do("tell Fay Your move", "report Fay slow")
    dot.do("mute Eli 1d noise")


def store(hall):
    club(hall)
    shown = replays(hall)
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
    (KEPT / f"{version}-replays.json").write_text(json.dumps(shown) + "\n", encoding="utf-8")
    told = {gathering.game.name: standing(gathering) for gathering in gatherings}
    (KEPT / f"{version}.json").write_text(json.dumps(told) + "\n", encoding="utf-8")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        live = LiveHall(Path(folder))
        store(live)
        live.close()
