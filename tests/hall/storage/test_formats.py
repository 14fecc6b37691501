"""Whatever a release stored opens whole in every later one."""

import json
import shutil
import sqlite3
from contextlib import closing

import pytest

from gamehall.hall.storage import codec, schema
from tests.hall.storage.formats import KEPT, standing
from tests.support.gathering import Gathering
from tests.support.hall import PASSWORD
from tests.support.released import holds

every_version = pytest.mark.parametrize("version", sorted(int(path.stem) for path in KEPT.glob("*.db")))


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
    hall.stop()
    for old in hall.folder.glob(f"{schema.FILE}*"):
        old.unlink()
    shutil.copy(KEPT / f"{version}.db", hall.folder / schema.FILE)
    hall.start()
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
