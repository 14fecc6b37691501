"""`gamehall admin export`: the hall's records as spreadsheets, from one snapshot, so it may be running."""

import os
import sqlite3
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, suppress
from datetime import UTC, datetime
from decimal import Decimal
from itertools import chain
from pathlib import Path

from gamehall.hall.errors import StartError
from gamehall.hall.settings import Settings
from gamehall.hall.state.draft import Draft
from gamehall.hall.state.memory import Memory
from gamehall.hall.storage import schema
from gamehall.hall.storage.codec import read_records
from gamehall.hall.storage.records import Season
from gamehall.hall.storage.tournaments import Archive, Tournament
from gamehall.hall.tournaments.rules import standings
from gamehall.kit.words import spreadsheet
from gamehall.kit.words.money import decimal

Rows = Iterator[Iterable[spreadsheet.Cell]]


def _time(seconds: float) -> str:
    return datetime.fromtimestamp(seconds, UTC).strftime("%Y-%m-%d %H:%M:%S")


def _whole(hundredths: int) -> Decimal:
    """Gold and a tournament's points are both stored in hundredths."""
    return Decimal(decimal(hundredths))


def _members(db: sqlite3.Connection, memory: Memory) -> Rows:
    rated = sorted({game for player in memory.players.values() for game in player.ratings})
    ratings = (f"{game}_rating" for game in rated)
    yield "name", "level", "joined_utc", "seen_utc", "immortal", "purse", "bank", "played", *ratings
    for player in (memory.players[memory.named[key]] for key in memory.members):
        yield (
            player.name,
            player.level,
            _time(player.created),
            _time(player.seen),
            int(player.immortal),
            _whole(player.funds.purse),
            _whole(player.funds.bank),
            sum(totals.played for totals in player.stats.values()),
            *map(player.ratings.get, rated),
        )


def _rounds(db: sqlite3.Connection, memory: Memory) -> Rows:
    yield "round", "at_utc", "game", "table", "name", "outcome", "staked", "paid", "gain", "score", "detail"
    query = (
        "SELECT round, at, game, table_id, player, outcome, staked, paid, score, detail "
        "FROM history ORDER BY id"
    )
    for round, at, game, table, player, outcome, staked, paid, score, detail in db.execute(query):
        gold = map(_whole, (staked, paid, paid - staked))
        name = memory.players[player].name if player in memory.players else ""
        yield round, _time(at), game, table, name, outcome, *gold, score, detail


def _scores(db: sqlite3.Connection, memory: Memory) -> Rows:
    """An anonymous score stays so: such a file is passed around. Daily deals are with the tournaments."""
    yield "season", "season_name", "month", "board", "place", "name", "score", "at_utc"
    names = {season.id: season.name for season in memory.all(Season)}
    query = (
        "SELECT period, board, "
        "row_number() OVER (PARTITION BY board, period ORDER BY tier DESC, value DESC, at), "
        "player, anonymous, value, at FROM scores WHERE board NOT LIKE 'daily %'"
    )
    for period, board, place, player, anonymous, value, at in db.execute(query):
        number, _slash, month = period.rpartition("/")
        season = int(number or 1)
        name = memory.players[player].name if player in memory.players and not anonymous else "Anonymous"
        yield season, names.get(season, ""), month, board, place, name, value, _time(at)


def _tournaments(db: sqlite3.Connection, memory: Memory) -> Rows:
    """A row for each entrant of each one, finished or not, and one for a tournament that has none."""
    yield (
        "tournament",
        "title",
        "game",
        "format",
        "state",
        "deadline_utc",
        "fee",
        "place",
        "name",
        "points",
        "prize",
    )
    c, archived = Draft(memory, Settings(), 0.0), Archive(db).every()
    for t in chain(archived, (t for t in memory.all(Tournament) if not t.finished)):
        format = "daily" if t.day else t.format
        about = t.id, t.name, t.game, format, t.state, _time(t.deadline), _whole(t.fee)
        rows = standings.standings(c, t)
        for row in rows:
            yield *about, row.place, row.name, _whole(row.points), _whole(t.entrants[row.side].prize)
        if not rows:
            yield *about, None, None, None, None


SHEETS: dict[str, Callable[[sqlite3.Connection, Memory], Rows]] = {
    "members": _members,
    "rounds": _rounds,
    "scores": _scores,
    "tournaments": _tournaments,
}


def export(folder: Path, sheet: str, file: Path) -> None:
    """An earlier file of that name is replaced only by a whole one. Only its owner can read it."""
    path = folder / schema.FILE
    if sheet not in SHEETS:
        raise StartError(f'There is no export "{sheet}"; there are {", ".join(SHEETS)}.')
    if file.suffix.lower() != ".csv":
        raise StartError(f"{file} must end in .csv, so that a spreadsheet opens it and nothing else is lost.")
    draft = file.with_name(f"{file.name}.{os.getpid()}.part")
    try:
        with closing(schema.open_snapshot(path)) as db:
            rows = SHEETS[sheet](db, Memory(read_records(db, path), 0.0))
            draft.touch(0o600)
            with draft.open("w", encoding=spreadsheet.ENCODING, newline="") as stream:
                spreadsheet.write(stream, rows)
        draft.replace(file)
    except sqlite3.Error as error:
        raise schema.unreadable(path, error) from None
    except OSError as error:
        raise StartError(f"{file} cannot be written: {error.strerror}.") from None
    finally:
        with suppress(OSError):
            draft.unlink()
