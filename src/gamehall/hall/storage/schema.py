"""Opening the database: numbered migrations, and refusing a file that is damaged, foreign or newer."""

import logging
import os
import sqlite3
from contextlib import closing
from pathlib import Path, PurePath
from urllib.parse import quote

from gamehall.hall.errors import StartError

log = logging.getLogger(__name__)

FILE = "gamehall.db"
WITH_LOG = ("", "-wal", "-shm")
"""The endings of the files that make up one database."""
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
        event TEXT NOT NULL, for_good INTEGER NOT NULL, with_chips INTEGER NOT NULL, journal BLOB NOT NULL
    );
    CREATE INDEX rounds_of_events ON rounds (table_id) WHERE event != '';
    CREATE INDEX rounds_that_lapse ON rounds (at) WHERE NOT for_good;
    CREATE TABLE steps (
        table_id INTEGER NOT NULL, place INTEGER NOT NULL, piece BLOB NOT NULL, PRIMARY KEY (table_id, place)
    );
    CREATE TABLE tournaments (id TEXT PRIMARY KEY, body TEXT NOT NULL);
    CREATE TABLE trophies (
        player INTEGER NOT NULL, tournament TEXT NOT NULL, at REAL NOT NULL, place INTEGER NOT NULL,
        name TEXT NOT NULL, game TEXT NOT NULL, format TEXT NOT NULL
    );
    CREATE INDEX trophies_by_player ON trophies (player, at);
    CREATE TABLE shares (
        round INTEGER NOT NULL, key TEXT NOT NULL, player INTEGER NOT NULL, seat INTEGER NOT NULL,
        PRIMARY KEY (round, key)
    ) WITHOUT ROWID;
    CREATE INDEX shares_by_player ON shares (player);
    CREATE TABLE luck (
        player INTEGER NOT NULL, game TEXT NOT NULL, through INTEGER NOT NULL, body BLOB NOT NULL,
        PRIMARY KEY (player, game)
    );
    CREATE TABLE drills (
        player INTEGER NOT NULL, game TEXT NOT NULL, habit TEXT NOT NULL, round INTEGER NOT NULL,
        streak INTEGER NOT NULL, due REAL NOT NULL, PRIMARY KEY (player, game, habit)
    ) WITHOUT ROWID;
    CREATE TABLE tallies (
        kind TEXT NOT NULL, faces TEXT NOT NULL, face TEXT NOT NULL, count INTEGER NOT NULL,
        PRIMARY KEY (kind, faces, face)
    ) WITHOUT ROWID;
    CREATE TABLE unsealed (event TEXT NOT NULL, player INTEGER NOT NULL, PRIMARY KEY (event, player))
        WITHOUT ROWID;
    """,
)
"""A released migration never changes. The format's version is their number."""


def open_to_read(path: PurePath) -> sqlite3.Connection:
    # Not `as_uri`, which makes a network path's server a URI's authority. SQLite refuses any.
    uri = f"file:{quote(os.fsencode(path), safe='')}?mode=ro"
    return sqlite3.connect(uri, uri=True, isolation_level=None, check_same_thread=False)


def version_of(path: Path) -> int:
    """Check a file without changing it. 0 is a database that has yet to be made."""
    try:
        if not (size := path.stat().st_size):
            return 0
        with closing(open_to_read(path)) as db:
            (application,) = db.execute("PRAGMA application_id").fetchone()
            version: int = db.execute("PRAGMA user_version").fetchone()[0]
            (tables,) = db.execute("SELECT count(*) FROM sqlite_master").fetchone()
            (verdict,) = db.execute("PRAGMA quick_check(1)").fetchone() if size < CHECKED_BELOW else ("ok",)
    except (FileNotFoundError, NotADirectoryError):
        return 0
    except (OSError, sqlite3.Error) as error:
        raise unreadable(path, error) from None
    if verdict != "ok":
        raise damaged(path, verdict.splitlines()[-1])
    if tables and application != APPLICATION_ID:
        raise StartError(f"{path} is not a gamehall database; it was left untouched.")
    if version > len(MIGRATIONS):
        raise newer(path)
    return version


def require_database(path: Path) -> int:
    """Its version, for a command that must not make one."""
    if not (version := version_of(path)):
        raise StartError(f"There is no hall's database at {path}.")
    return version


def unreadable(path: Path, error: Exception) -> StartError:
    """Only damage calls for a backup: restoring one for any other cause would roll good data back."""
    if isinstance(error, OSError):
        code, cause = sqlite3.SQLITE_CANTOPEN, error.strerror
    else:
        # The low byte is the primary result code. What is not SQLite's is a record that cannot be decoded.
        code, cause = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF, str(error)
    if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR):
        return damaged(path, cause)
    if code in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
        return StartError(f"{path} is locked by another program; close that, and try again.")
    return StartError(
        f"{path} cannot be opened ({cause}); check its disk, and that this user may read and write "
        "the file and its folder."
    )


def damaged(path: Path, cause: object) -> StartError:
    return StartError(f"{path} is damaged ({cause}); it was left untouched, so restore a backup.")


def newer(path: Path) -> StartError:
    return StartError(
        f"{path} was written by a newer gamehall; it was left untouched, so upgrade to open it."
    )


def open_to_write(path: Path) -> sqlite3.Connection:
    version = version_of(path)
    try:
        _keep_private(path)
        db = sqlite3.connect(path, isolation_level=None, check_same_thread=False, cached_statements=32)
        db.executescript("PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA fullfsync=ON;")
        db.execute("PRAGMA cache_size=-512")  # KB; the system caches the file too
        for number, script in enumerate(MIGRATIONS[version:], version + 1):
            marks = f"PRAGMA application_id={APPLICATION_ID}; PRAGMA user_version={number};"
            db.executescript(f"BEGIN; {script} {marks} COMMIT;")
    except (OSError, sqlite3.Error) as error:
        raise unreadable(path, error) from None
    return db


def open_snapshot(path: Path) -> sqlite3.Connection:
    """The database as of one moment, in today's format. An older one is migrated in a temporary copy."""
    version, db = require_database(path), open_to_read(path)
    if version < len(MIGRATIONS):
        with closing(db) as old:
            old.backup(db := sqlite3.connect("", isolation_level=None))
        db.executescript("".join(MIGRATIONS[version:]))
    db.execute("BEGIN")
    return db


def _keep_private(path: Path) -> None:
    """It holds password hashes and mail, and its folder may be open to all. SQLite's logs take its mode."""
    if not path.exists():
        path.touch(0o600)
    for file in (Path(f"{path}{end}") for end in WITH_LOG):
        try:
            file.chmod(0o600)
        except FileNotFoundError:
            continue
        except OSError as error:
            log.warning("%s may be readable by other users: %s", file, error.strerror)
