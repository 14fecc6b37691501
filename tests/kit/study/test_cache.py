from itertools import count

import pytest

from gamehall.kit.study.cache import cached


@pytest.fixture
def table(tmp_path, monkeypatch):
    """Asks for a table whose content is the number of times that it has been built."""
    monkeypatch.setenv("GAMEHALL_CACHE", str(tmp_path / "cache"))
    builds = count(1)
    return lambda **origin: cached("table", lambda: b"build %d" % next(builds), **origin)


def test_a_table_is_built_once(table):
    assert table() == table() == b"build 1"


@pytest.mark.parametrize(
    "damage",
    [
        lambda whole: b"",
        lambda whole: whole[:-1],
        lambda whole: whole[:-1] + b"9",
        lambda whole: b"x" + whole,
    ],
    ids=["empty", "cut short", "one byte changed", "shifted"],
)
def test_a_damaged_file_is_rebuilt_and_mended(table, tmp_path, damage):
    table()
    (file,) = (tmp_path / "cache").iterdir()
    file.write_bytes(damage(file.read_bytes()))
    assert table() == table() == b"build 2"


def test_another_key_or_a_changed_source_rebuilds_and_leaves_one_file(table, tmp_path):
    rules = tmp_path / "rules.py"
    rules.write_text("PAYS = 3, 2")
    assert [table(key=key, sources=[rules]) for key in (6, 6, 8)] == [b"build 1", b"build 1", b"build 2"]
    rules.write_text("PAYS = 6, 5")
    assert table(key=8, sources=[rules]) == b"build 3"
    assert len(list((tmp_path / "cache").iterdir())) == 1


def test_a_cache_that_cannot_be_written_only_costs_time(table, tmp_path):
    (tmp_path / "cache").write_text("a file where the folder should be")
    assert (table(), table()) == (b"build 1", b"build 2")


def test_a_failed_write_leaves_no_draft_behind(table, tmp_path):
    (tmp_path / "cache" / "table.cache").mkdir(parents=True)
    assert table() == b"build 1"
    assert [path.name for path in (tmp_path / "cache").iterdir()] == ["table.cache"]
