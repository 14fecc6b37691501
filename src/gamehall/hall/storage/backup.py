"""Copies of the database."""

import os
import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from gamehall.hall.errors import StartError
from gamehall.hall.storage.audit import audit
from gamehall.hall.storage.folder import claim
from gamehall.hall.storage.schema import FILE, WITH_LOG, open_to_read, require_database, version_of


def _copy(source: Path, draft: Path) -> None:
    """One consistent snapshot, as a single file that only its owner can read."""
    try:
        draft.unlink(missing_ok=True)
        draft.touch(0o600)
        with closing(open_to_read(source)) as reader, closing(sqlite3.connect(draft)) as writer:
            reader.backup(writer)
            writer.execute("PRAGMA journal_mode=DELETE")
    except (OSError, sqlite3.Error) as error:
        with suppress(OSError):
            draft.unlink()
        cause = error.strerror if isinstance(error, OSError) else error
        raise StartError(f"{source} cannot be copied to {draft.parent}: {cause}.") from None


def backup(folder: Path, file: Path) -> None:
    """Works while the hall runs. An earlier backup of that name is replaced only by a whole one."""
    require_database(source := folder / FILE)
    if os.path.isdir(file) or file.resolve() in [Path(f"{source.resolve()}{end}") for end in WITH_LOG]:  # noqa: PTH112
        raise StartError(f"{file} is a folder or the hall's own database; name another file.")
    version_of(file)  # refuses to replace anything but an earlier backup
    draft = file.with_name(f"{file.name}.part")
    _copy(source, draft)
    draft.replace(file)


def restore(folder: Path, file: Path) -> Path | None:
    """Returns where the database that it replaced is kept."""
    if faults := audit(file).faults:
        raise StartError(f"{file} fails the audit, so nothing was restored: {faults[0]}")
    lock, target = claim(folder), folder / FILE
    try:
        draft = folder / f"{FILE}.part"
        _copy(file, draft)
        kept = next(path for n in range(1, 10**6) if not (path := folder / f"replaced-{n}.db").exists())
        for end in WITH_LOG:
            if (old := Path(f"{target}{end}")).exists():
                old.replace(f"{kept}{end}")
        draft.replace(target)
    finally:
        lock.release()
    return kept if kept.exists() else None
