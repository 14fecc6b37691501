"""Whatever a release stored opens whole in every later one."""

import json
import shutil
import sqlite3
from contextlib import closing

import pytest

from gamehall.hall.storage import codec, schema
from tests.hall.replays.rounds import data
from tests.hall.storage.formats import KEPT, reopen, standing, stored_replays
from tests.support.gathering import Gathering
from tests.support.hall import PASSWORD
from tests.support.released import holds
from tests.support.web import get

VERSIONS = range(1, len(schema.MIGRATIONS) + 1)
every_version = pytest.mark.parametrize("version", VERSIONS)
since_journals = pytest.mark.parametrize("version", VERSIONS[1:])


@every_version
def test_every_stored_field_is_read(tmp_path, version):
    path = shutil.copy(KEPT / f"{version}.db", tmp_path / schema.FILE)
    with closing(sqlite3.connect(path)) as db:
        stored = [json.loads(body) for (body,) in db.execute("SELECT body FROM records")]
    with closing(schema.open_to_write(path)) as db:
        read = [json.loads(codec.encode(record)) for record in codec.read_records(db, path)]
    assert [old for old, new in zip(stored, read[: len(stored)], strict=True) if not holds(new, old)] == []


@every_version
def test_every_game_goes_on_and_every_fee_comes_back(hall, version):
    reopen(hall, version)
    told = json.loads((KEPT / f"{version}.json").read_text(encoding="utf-8"))
    gatherings = [Gathering(hall, name, opened=True) for name in told]
    for gathering, then in zip(gatherings, told.values(), strict=True):
        for (purse, offered), (old_purse, old_offers) in zip(standing(gathering), then, strict=True):
            # A later release may offer more.
            assert purse == old_purse and set(offered) >= set(old_offers), gathering.game.name
    for gathering in gatherings:
        before = gathering.first.table.state
        gathering.step()
        assert gathering.first.table.state != before, gathering.game.name

    ann = hall.client()
    assert "251,00" in ann.do(f"connect Ann {PASSWORD}", "stash 1")
    assert "Blackjack" in ann.do("history") and ann.record.funds.vouchers
    assert (hall.player("Cy").purse, hall.player("Bob").table) == ("10000.00", None)


@since_journals
def test_the_stored_replay_of_every_game_opens_and_shows_what_it_showed(hall, version):
    reopen(hall, version)
    shown = stored_replays(version)
    assert len(shown) >= 16
    for game, (name, number, link, then) in shown.items():
        player = hall.player(name)
        assert then["game"] == game and (then.get("whole") or then["sheet"]), game
        assert holds(data(player, f"/round/{number}.json"), then), game
        assert get(hall, link).status == 200, game
        assert "corrected" not in player.do(f"replay {number}", "replay all"), game


@since_journals
def test_statistics_drills_tournaments_and_mail_are_as_they_were_left(hall, version):
    reopen(hall, version)
    dot = hall.player("Dot")
    assert "standing on hard 16 against a 10: 2 times" in dot.do("stats blackjack")
    assert "No position is due" in dot.do("drill mistakes blackjack")
    assert "Running" in (listed := dot.do("tournaments")) and "Over" in listed
    assert "Spring" in dot.do("season") and "slow" in dot.do("reports") and "Eli" in dot.do("mute")
    assert "Your move" in hall.player("Fay").do("mail")
