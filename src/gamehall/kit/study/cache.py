"""Tables that take seconds to work out, kept on disk. The cache only ever saves time: it may be lost."""

import hashlib
import os
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from tempfile import mkstemp

from platformdirs import user_cache_path

_SEAL_BYTES = hashlib.sha256().digest_size


def folder() -> Path:
    return Path(os.environ.get("GAMEHALL_CACHE") or user_cache_path("gamehall", appauthor=False))


def cached(
    name: str, build: Callable[[], bytes], *, key: object = None, sources: Iterable[str | Path] = ()
) -> bytes:
    """What `build` returns, from the file `name` if that is whole and was made from the same things.

    Those are `key`, by its `repr`, and the files in `sources`, such as the `__file__` of the rules.
    """
    path = folder() / f"{name}.cache"
    origin = b"\0".join([repr(key).encode(), *[Path(source).read_bytes() for source in sources]])
    with suppress(OSError):
        stored = path.read_bytes()
        if stored[:_SEAL_BYTES] == _seal(origin, table := stored[_SEAL_BYTES:]):
            return table
    table = build()
    with suppress(OSError):
        _replace(path, _seal(origin, table) + table)
    return table


def _seal(origin: bytes, table: bytes) -> bytes:
    """One digest finds both a damaged file and a stale one."""
    return hashlib.sha256(hashlib.sha256(origin).digest() + table).digest()


def _replace(path: Path, content: bytes) -> None:
    """Another process that reads meanwhile finds the old file or the new one, never half of either."""
    path.parent.mkdir(parents=True, exist_ok=True)
    handle, draft = mkstemp(dir=path.parent, suffix=".part")
    try:
        with os.fdopen(handle, "wb") as stream:
            stream.write(content)
        Path(draft).replace(path)
    finally:
        Path(draft).unlink(missing_ok=True)
