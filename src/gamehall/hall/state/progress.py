"""Each player's progress at the drills. It is kept apart from their record, which every bet rewrites."""

import msgspec

from gamehall.hall.state.change import Change
from gamehall.hall.storage.records import KeyValue
from gamehall.kit.study.drills import Progress


def _key(player: int) -> str:
    return f"drills/{player}"


def _all(c: Change) -> dict[str, Progress]:
    found = c.value(_key(c.actor))
    return msgspec.json.decode(found.value, type=dict[str, Progress]) if found else {}


def progress(c: Change, drill: str) -> Progress:
    return _all(c).get(drill, Progress())


def keep(c: Change, drill: str, now: Progress) -> None:
    if now != progress(c, drill):
        c.put(KeyValue(_key(c.actor), msgspec.json.encode(_all(c) | {drill: now}).decode()))


def forget(c: Change, player: int) -> None:
    if found := c.value(_key(player)):
        c.delete(found)
