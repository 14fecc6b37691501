"""Opening the database: numbered migrations, and refusing a file that is damaged, foreign or newer."""

import sqlite3
from contextlib import closing
from pathlib import Path

from gamehall.hall.errors import StartError

FILE = "gamehall.db"
APPLICATION_ID = 0x47484C4C
CHECKED_BELOW = 16 * 2**20
"""Bytes. Reading every page of a larger file would slow the start; the audit does that."""

MIGRATIONS = (
    """
    CREATE TABLE records (kind TEXT NOT NULL, key TEXT NOT NULL, body TEXT NOT NULL, UNIQUE (kind, key));
    CREATE TABLE ledger (
        id INTEGER PRIMARY KEY, at REAL NOT NULL, reason TEXT NOT NULL,
        source TEXT NOT NULL, target TEXT NOT NULL, amount INTEGER NOT NULL
    );
    CREATE TABLE history (
        id INTEGER PRIMARY KEY, player INTEGER NOT NULL, at REAL NOT NULL, game TEXT NOT NULL,
        table_id INTEGER NOT NULL, outcome TEXT NOT NULL, staked INTEGER NOT NULL, paid INTEGER NOT NULL,
        score INTEGER, detail TEXT NOT NULL, transcript TEXT NOT NULL
    );
    CREATE INDEX history_by_player ON history (player);
    CREATE INDEX archive ON history (player, game) WHERE transcript != '';
    CREATE TABLE scores (
        board TEXT NOT NULL, period TEXT NOT NULL, player INTEGER NOT NULL, tier INTEGER NOT NULL,
        value INTEGER NOT NULL, anonymous INTEGER NOT NULL, at REAL NOT NULL,
        PRIMARY KEY (player, board, period)
    ) WITHOUT ROWID;
    CREATE INDEX ranking ON scores (board, period, tier DESC, value DESC, at);
    """,
    """
    ALTER TABLE history ADD COLUMN round INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE history ADD COLUMN seat INTEGER NOT NULL DEFAULT 0;
    UPDATE history SET round = id;
    CREATE INDEX history_by_round ON history (round);
    CREATE INDEX history_by_game ON history (player, game, round);
    CREATE TABLE rounds (
        id INTEGER PRIMARY KEY, at REAL NOT NULL, game TEXT NOT NULL, table_id INTEGER NOT NULL,
        event TEXT NOT NULL, for_good INTEGER NOT NULL, journal BLOB NOT NULL
    );
    CREATE INDEX rounds_of_events ON rounds (table_id) WHERE event != '';
    CREATE INDEX rounds_that_lapse ON rounds (at) WHERE NOT for_good;
    CREATE TABLE steps (
        table_id INTEGER NOT NULL, place INTEGER NOT NULL, piece BLOB NOT NULL, PRIMARY KEY (table_id, place)
    );
    CREATE TABLE unsealed (event TEXT NOT NULL, player INTEGER NOT NULL, PRIMARY KEY (event, player))
        WITHOUT ROWID;
    """,
)
"""A released migration never changes. The format's version is their number."""


def open_to_read(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(
        f"{path.resolve().as_uri()}?mode=ro", uri=True, isolation_level=None, check_same_thread=False
    )


def version_of(path: Path) -> int:
    """Check a file without changing it. 0 is a database that has yet to be made."""
    if not path.exists() or not path.stat().st_size:
        return 0
    try:
        with closing(open_to_read(path)) as db:
            (application,) = db.execute("PRAGMA application_id").fetchone()
            version: int = db.execute("PRAGMA user_version").fetchone()[0]
            (tables,) = db.execute("SELECT count(*) FROM sqlite_master").fetchone()
            small = path.stat().st_size < CHECKED_BELOW
            (verdict,) = db.execute("PRAGMA quick_check(1)").fetchone() if small else ("ok",)
    except sqlite3.Error as error:
        raise damaged(path, error) from None
    if verdict != "ok":
        raise damaged(path, verdict.splitlines()[-1])
    if tables and application != APPLICATION_ID:
        raise StartError(f"{path} is not a gamehall database; it was left untouched.")
    if version > len(MIGRATIONS):
        raise newer(path)
    return version


def damaged(path: Path, cause: object) -> StartError:
    return StartError(f"{path} is damaged ({cause}); it was left untouched, so restore a backup.")


def newer(path: Path) -> StartError:
    return StartError(
        f"{path} was written by a newer gamehall; it was left untouched, so upgrade to open it."
    )


def open_to_write(path: Path) -> sqlite3.Connection:
    version = version_of(path)
    try:
        db = sqlite3.connect(path, isolation_level=None, check_same_thread=False, cached_statements=32)
        db.executescript("PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA fullfsync=ON;")
        db.execute("PRAGMA cache_size=-512")  # KB; the system caches the file too
        for number, script in enumerate(MIGRATIONS[version:], version + 1):
            marks = f"PRAGMA application_id={APPLICATION_ID}; PRAGMA user_version={number};"
            db.executescript(f"BEGIN; {script} {marks} COMMIT;")
    except sqlite3.Error as error:
        raise StartError(f"{path} cannot be written: {error}.") from None
    return db
