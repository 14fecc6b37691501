"""What opens an account. A call of Argon2id takes about 30 ms, so a worker makes it."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from argon2 import PasswordHasher
from argon2.exceptions import InvalidHashError, VerificationError

from gamehall.kit.text import Messages, Refusal

if TYPE_CHECKING:
    from asyncssh import SSHKey

_ = Messages(__package__)

SHORTEST = 6
_HASHER = PasswordHasher(time_cost=2, memory_cost=19 * 1024, parallelism=1)


def check_new(password: str) -> None:
    if len(password) < SHORTEST:
        raise Refusal(_("A password needs at least {n} characters.", n=SHORTEST))


def hashed(password: str) -> str:
    return _HASHER.hash(password)


def as_stored(key: "SSHKey") -> str:
    """Without its comment."""
    return " ".join(key.export_public_key().decode(errors="replace").split()[:2])


def list_keys(keys: Sequence[str]) -> list[str]:
    """SSH keys by number and fingerprint."""
    import asyncssh

    return [f"{n}. {asyncssh.import_public_key(key).get_fingerprint()}" for n, key in enumerate(keys, 1)]


def matches(hash: str, password: str) -> bool:
    try:
        return _HASHER.verify(hash, password)
    except (VerificationError, InvalidHashError):
        return False
