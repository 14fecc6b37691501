"""A running hall's note in its data folder: how `gamehall play` and `gamehall admin` reach it."""

import os
from pathlib import Path

import msgspec

FILE = "running.json"
SSH_HOST_KEY = "ssh_host_key"
HEADER = "X-Gamehall-Key"


class Running(msgspec.Struct, frozen=True):
    url: str
    """A private port on loopback."""
    key: str
    """Whoever can read the data folder may use that port."""


def write_private(path: Path, data: bytes) -> None:
    with open(path, "wb", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())


def read(folder: Path) -> Running | None:
    try:
        return msgspec.json.decode((folder / FILE).read_bytes(), type=Running)
    except (OSError, msgspec.DecodeError):
        return None
