"""A database that cannot be opened is called damaged only if it is."""

import os
import shutil
import sqlite3
import stat
import tempfile
from contextlib import closing, contextmanager
from pathlib import Path, PureWindowsPath

import pytest

from gamehall.hall.errors import StartError
from gamehall.hall.storage import schema
from gamehall.hall.storage.audit import audit
from gamehall.hall.storage.backup import backup
from tests.support.hall import LiveHall

NOBODY = 65534

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX permissions")


@pytest.fixture
def database():
    """Not under `tmp_path`, which no other user can reach."""
    with tempfile.TemporaryDirectory() as folder:
        schema.open_to_write(Path(folder) / schema.FILE).close()
        yield Path(folder) / schema.FILE


@contextmanager
def with_modes(database, folder, file):
    """Modes do not bind root, so root is somebody else meanwhile."""
    user = os.geteuid()
    database.chmod(file)
    database.parent.chmod(folder)
    os.seteuid(user or NOBODY)
    try:
        yield
    finally:
        os.seteuid(user)
        database.parent.chmod(0o700)


@posix_only
@pytest.mark.parametrize(("folder", "file"), [(0o000, 0o666), (0o777, 0o000), (0o555, 0o444)])
@pytest.mark.parametrize(
    "use", [audit, schema.open_to_write, lambda path: backup(path.parent, path.parent / "b")]
)
def test_lacking_permission_is_named_as_that(database, folder, file, use):
    with with_modes(database, folder, file), pytest.raises(StartError, match="may read and write") as refusal:
        use(database)
    assert "backup" not in str(refusal.value)


def test_a_database_that_another_program_has_locked_is_named_as_that(database, monkeypatch):
    connect = sqlite3.connect
    monkeypatch.setattr(sqlite3, "connect", lambda *given, **named: connect(*given, **named, timeout=0))
    with closing(connect(database, isolation_level=None)) as other:
        other.executescript("PRAGMA locking_mode=EXCLUSIVE; BEGIN EXCLUSIVE")
        with pytest.raises(StartError, match="locked by another program"):
            audit(database)


@posix_only
def test_a_windows_network_path_reaches_sqlite_as_it_is_written(database, tmp_path, monkeypatch):
    """Here it is the name of one file."""
    shared = PureWindowsPath(r"\\server\club 100%\hall #1?\gamehall.db")
    monkeypatch.chdir(tmp_path)
    shutil.copy(database, str(shared))
    with closing(schema.open_to_read(shared)) as db:
        assert db.execute("PRAGMA application_id").fetchone() == (schema.APPLICATION_ID,)


@posix_only
@pytest.mark.parametrize("from_before", [False, True])
def test_in_a_folder_that_is_open_to_all_only_the_owner_can_read_what_is_stored(tmp_path, from_before):
    tmp_path.chmod(0o755)
    if from_before:
        schema.open_to_write(tmp_path / schema.FILE).close()
        (tmp_path / schema.FILE).chmod(0o644)
    with closing(LiveHall(tmp_path)) as hall:
        hall.player("Ann")
        modes = {file.name: stat.S_IMODE(file.stat().st_mode) for file in tmp_path.iterdir()}
    del modes["gamehall.lock"]
    assert f"{schema.FILE}-wal" in modes and set(modes.values()) == {0o600}
