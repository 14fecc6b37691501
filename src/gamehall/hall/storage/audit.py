"""Does the ledger balance, and agree with every purse, bank account, tab and table?"""

import sqlite3
from collections import Counter
from contextlib import closing
from pathlib import Path

from msgspec import Struct

from gamehall.hall.storage.codec import read_records
from gamehall.hall.storage.records import HOUSE, Player, accounts
from gamehall.hall.storage.schema import open_to_read, require_database, unreadable
from gamehall.kit.words.money import decimal


class Audit(Struct, frozen=True):
    entries: int
    in_play: int
    """All the gold that is not the house's."""
    faults: list[str]


def audit(path: Path) -> Audit:
    """Reads one snapshot, so the hall may be running."""
    require_database(path)
    try:
        with closing(open_to_read(path)) as db:
            db.execute("BEGIN")
            return _audit(db, path)
    except sqlite3.Error as error:
        raise unreadable(path, error) from None


def _audit(db: sqlite3.Connection, path: Path) -> Audit:
    faults = [f"SQLite reports: {line}" for (line,) in db.execute("PRAGMA quick_check") if line != "ok"]
    entries, last, odd = db.execute("SELECT count(*), max(id), total(amount <= 0) FROM ledger").fetchone()
    if entries != (last or 0):
        faults.append(f"{last - entries} of the ledger's {last} entries are missing.")
    if odd:
        faults.append(f"{odd:.0f} entries move no gold, or less.")
    ledger = Counter[str]()
    for source, target, amount in db.execute("SELECT source, target, amount FROM ledger"):
        ledger[source] -= amount
        ledger[target] += amount
    claimed: dict[str, int] = {}
    for record in read_records(db, path):
        claimed |= accounts(record)
        if isinstance(record, Player) and min(record.funds.purse, record.funds.bank) < 0:
            faults.append(f"{record.name} has less than no gold.")
    for account in sorted((ledger.keys() | claimed.keys()) - {HOUSE}):
        if ledger[account] != (holds := claimed.get(account, 0)):
            faults.append(
                f"{account} holds {decimal(holds)}, and the ledger says {decimal(ledger[account])}."
            )
    return Audit(entries, -ledger[HOUSE], faults)
