import codecs
import csv
import shutil

import pytest

from gamehall.hall.errors import StartError
from gamehall.hall.running.export import export
from gamehall.hall.storage import schema
from tests.hall.storage.formats import KEPT
from tests.hall.tables.test_results import score
from tests.support.server import gamehall

FORMULA = '=SUM(1,2) "Été"; März'


def read(file):
    """As a spreadsheet does: an apostrophe in front marks text, and is no part of it."""
    assert file.read_bytes().startswith(codecs.BOM_UTF8)
    with file.open(encoding="utf-8-sig", newline="") as stream:
        header, *rows = csv.reader(stream, quoting=csv.QUOTE_NONNUMERIC)
    assert not [cell for row in rows for cell in row if isinstance(cell, str) and cell[:1] in tuple("=+-@")]
    cells = [[cell.removeprefix("'") if isinstance(cell, str) else cell for cell in row] for row in rows]
    return [dict(zip(header, row, strict=True)) for row in cells]


def exported(hall, sheet):
    export(hall.folder, sheet, file := hall.folder.parent / f"{sheet}.csv")
    return read(file)


@pytest.fixture
def zoe(hall):
    zoe = hall.player("Zoë")
    hall.change(lambda c: c.amend(zoe.id, immortal=True))
    return zoe


def test_accents_and_a_name_that_begins_like_a_formula_read_back_as_they_were_typed(hall, zoe, tmp_path):
    zoe.do(f"season new {FORMULA}")
    score(hall, zoe, 287)
    score(hall, hall.player("Иван"), 300, anonymous=True)
    done = gamehall("admin", "export", "scores", tmp_path / "scores.csv", "--data", hall.folder)
    assert done.returncode == 0, done.stderr
    rows = [row for row in read(tmp_path / "scores.csv") if not row["month"]]
    assert [(row["season_name"], row["place"], row["name"], row["score"]) for row in rows] == [
        (FORMULA, 1, "Anonymous", 300),
        (FORMULA, 2, "Zoë", 287),
    ]


def test_tournaments_are_exported_whether_they_are_over_or_still_open(hall, zoe):
    zoe.do("tournament create hangman duplicate name==Été fee=10")
    for player in (zoe, bob := hall.player("Bob")):
        player.send("tournament join 1")
    zoe.do("tournament begin 1", "tournament play 1")
    zoe.do(f"guess {zoe.table.state.word}")
    hall.advance(30 * 86_400)
    bob.do("tournament create chess league name=+Liga")
    rows = exported(hall, "tournaments")
    assert [(row["title"], row["state"], row["name"], row["prize"]) for row in rows[:2]] == [
        ("=Été", "over", "Zoë", 20),
        ("=Été", "over", "Bob", 0),
    ]
    assert [(row["title"], row["state"]) for row in rows[2:]] == [("+Liga", "open")]


def test_members_and_rounds_have_their_gold_as_numbers(hall, zoe):
    hall.guest()
    hall.stack("2")
    zoe.do("play roulette", "bet red 25", "spin")
    assert [(row["name"], row["purse"], row["played"]) for row in exported(hall, "members")] == [
        ("Zoë", 9975, 1)
    ]
    assert [(row["name"], row["game"], row["gain"]) for row in exported(hall, "rounds")] == [
        ("Zoë", "roulette", -25)
    ]


def test_a_database_of_the_first_format_is_exported_and_left_as_it_is(tmp_path):
    stored = shutil.copy(KEPT / "1.db", tmp_path / schema.FILE)
    export(tmp_path, "rounds", tmp_path / "rounds.csv")
    assert read(tmp_path / "rounds.csv")[0]["round"] == 1
    assert schema.version_of(stored) == 1


def test_a_wrong_export_names_its_cause_and_writes_nothing(hall, tmp_path):
    for folder, sheet, file, cause in (
        (hall.folder, "players", tmp_path / "a.csv", 'no export "players"'),
        (hall.folder, "members", hall.folder / schema.FILE, "must end in .csv"),
        (hall.folder, "members", tmp_path / "nowhere" / "a.csv", "cannot be written"),
        (tmp_path, "members", tmp_path / "a.csv", "no hall's database"),
    ):
        with pytest.raises(StartError, match=cause):
            export(folder, sheet, file)
    assert list(tmp_path.iterdir()) == [hall.folder]
