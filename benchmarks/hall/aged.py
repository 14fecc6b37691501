"""The database of a hall that has run for years: it passes the audit."""

from pathlib import Path
from random import Random

from gamehall.hall.accounts import passwords
from gamehall.hall.storage import schema
from gamehall.hall.storage.audit import audit
from gamehall.hall.storage.records import HOUSE, HistoryRow, KeyValue, Player, ScoreRow, Transfer
from gamehall.hall.storage.writer import Writer, Writes
from gamehall.hall.world.model import load_world
from gamehall.kit.engine.funds import Funds

PASSWORD = "only for measuring"
ENTRIES_EACH, ROUNDS_EACH = 100, 30


def fill(folder: Path, accounts: int) -> None:
    """Call it inside an event loop. The players are `Player1` and so on."""
    folder.mkdir()
    random, room, password = Random(0), load_world("").start, passwords.hashed(PASSWORD)
    ids, funds = range(1, accounts + 1), Funds(purse=100 * ENTRIES_EACH)
    writer = Writer(schema.open_to_write(folder / schema.FILE), print, print)
    players = [Player(id, f"Player{id}", 0.0, 0.0, 61, room, password, funds=funds) for id in ids]
    records = {(type(one), one.id): one for one in [*players, KeyValue("last player", str(accounts))]}
    scores = [ScoreRow("fnargh", "", id, 0, random.randrange(400), False, 0.0) for id in ids]
    writer.commit(Writes(records, scores=scores))
    for turn in range(ENTRIES_EACH):
        writes = Writes(ledger=[Transfer(turn, "grant", HOUSE, f"purse:{id}", 100) for id in ids])
        if turn < ROUNDS_EACH:
            writes.history += [
                HistoryRow(id, turn, "blackjack", 1, "win", 100, 200, None, "", "") for id in ids
            ]
        writer.commit(writes)
    writer.close()
    assert audit(folder / schema.FILE).faults == []
