"""Records to and from their stored JSON."""

import logging
import sqlite3
from collections.abc import Iterator
from pathlib import Path

import msgspec
from msgspec.structs import replace

from gamehall import games
from gamehall.hall.storage import steps
from gamehall.hall.storage.records import KINDS, KeyValue, Stored, Table
from gamehall.hall.storage.schema import newer, unreadable

log = logging.getLogger(__name__)

_DECODERS = {kind: msgspec.json.Decoder(record) for record, kind in KINDS.items()}
_encode = msgspec.json.Encoder().encode


def _in_memory(table: Table) -> bool:
    """Of a fight's table only the seats and fees are kept."""
    return games.load(table.game).seating.restart == "void"


def stored(table: Table) -> Table:
    return (
        replace(table, state=None, moved=0.0, sheet=()) if _in_memory(table) else replace(table, writing=None)
    )


def same_when_stored(old: Table, new: Table) -> bool:
    return _in_memory(new) and stored(old) == stored(new)


def encode(record: Stored) -> str:
    return _encode(stored(record) if isinstance(record, Table) else record).decode()


def read_records(db: sqlite3.Connection, path: Path) -> Iterator[Stored]:
    try:
        pieces = steps.read_pieces(db)
        for kind, body in db.execute("SELECT kind, body FROM records"):
            record: Stored = _DECODERS[kind].decode(body)
            yield _read_table(record, pieces, path) if isinstance(record, Table) else record
        yield from _rounds_before_journals(db)
    except (sqlite3.Error, msgspec.DecodeError, KeyError) as error:
        raise unreadable(path, error) from None


def _rounds_before_journals(db: sqlite3.Connection) -> Iterator[KeyValue]:
    """Those have the numbers of their lines in the history, so the count goes on from there."""
    counted = db.execute("SELECT 1 FROM records WHERE kind = 'note' AND key = 'last round'").fetchone()
    if not counted and (last := db.execute("SELECT max(id) FROM history").fetchone()[0]):
        yield KeyValue("last round", str(last))


def _read_table(table: Table, pieces: dict[int, list[bytes]], path: Path) -> Table:
    if table.game in games.BUILT_IN:
        return _resumed(table, pieces, path)
    if table.game not in games.NAMES:
        return table  # a plug-in's, which is gone. The hall retires it as it wakes
    try:
        return _resumed(table, pieces, path)
    except Exception as error:
        # Its author has changed it, which must not stop the hall. A table with no state is closed.
        cause = "a newer version stored it" if table.version > games.load(table.game).version else error
        log.warning('The plug-in "%s" cannot read its table %d: %s', table.game, table.id, cause)
        return replace(table, state=None, rules=games.load(table.game).rules())


def _resumed(table: Table, pieces: dict[int, list[bytes]], path: Path) -> Table:
    if table.version > (game := games.load(table.game)).version:
        raise newer(path)
    table = with_game_types(table)
    return steps.resumed(game, table, pieces[table.id]) if table.id in pieces else table


def with_game_types(table: Table) -> Table:
    """A table whose rules and state are plain data, as its game now has them."""
    game = games.load(table.game)
    state = None if table.state is None else game.load(table.state, table.version)
    rules = msgspec.json.decode(_encode(table.rules), type=game.rules)
    return replace(table, rules=rules, state=state, version=game.version)
