"""Codes that are passed on by hand and used once: for a forgotten password, and for the first Immortal."""

import hmac
import re
import secrets

from gamehall.hall.state.change import Change, Context
from gamehall.hall.state.input import digest
from gamehall.hall.storage.records import KeyValue, Player

_LETTERS = "ABCDEFGHJKMNPQRSTVWXYZ23456789"
"""None can be mistaken for another when it is read aloud or copied by hand."""


def _new_code() -> str:
    return "-".join("".join(secrets.choice(_LETTERS) for _letter in range(4)) for _group in range(3))


def _bare(code: str) -> str:
    return re.sub(r"[\W_]", "", code).upper()


def _sealed(player: Player, code: str) -> str:
    """Bound to the password that it replaces, so any new password is the end of it."""
    return digest(_bare(code) + player.password)


def issue_reset(c: Change, player: Player) -> str:
    """It takes the place of the player's last one. Only its hash is kept."""
    code, until = _new_code(), c.now + c.settings.players.reset_hours * 3600
    c.put(KeyValue(f"reset {player.id}", _sealed(player, code), until))
    return code


def resets(c: Change, player: Player, code: str) -> bool:
    issued = c.value(f"reset {player.id}")
    return issued is not None and hmac.compare_digest(issued.value, _sealed(player, code))


def issue_host_key(context: Context) -> str:
    """For whoever started a hall that has no Immortal; else empty. It lasts while this process does.

    Coming from loopback would not do instead: so do other users of the machine, and all who pass a tunnel.
    """
    context.host_key = "" if context.memory.immortals else _new_code()
    return context.host_key


def awaits_host(context: Context) -> bool:
    return bool(context.host_key) and not context.memory.immortals


def is_host_key(context: Context, typed: str) -> bool:
    return awaits_host(context) and hmac.compare_digest(digest(_bare(typed)), digest(_bare(context.host_key)))
