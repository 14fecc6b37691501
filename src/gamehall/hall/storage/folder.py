"""One process owns a data folder."""

from pathlib import Path

from filelock import BaseFileLock, FileLock, Timeout

from gamehall.hall.errors import StartError


class FolderInUse(StartError):
    pass


def unwritable(folder: Path, error: OSError) -> StartError:
    cause = "it is not a folder" if isinstance(error, FileExistsError) else error.strerror
    return StartError(f"The data folder {folder} cannot be written: {cause}.")


def claim(folder: Path) -> BaseFileLock:
    """Make the folder if need be, and lock it until the lock is released or the process ends."""
    lock = FileLock(folder / "gamehall.lock", thread_local=False)
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        lock.acquire(timeout=0)
    except Timeout:
        raise FolderInUse(
            f"The data folder {folder} is locked by another gamehall that is running."
        ) from None
    except OSError as error:
        raise unwritable(folder, error) from None
    return lock
