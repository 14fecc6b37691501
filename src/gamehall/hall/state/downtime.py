"""How long the hall was down, which counts against no player.

Stored times stay those of the wall clock. Whatever runs out on a player adds the downtime since it began:

    a deadline, set at `begun`:     due + downtime.since(c, begun)
    time used on a clock:           c.now - begun - downtime.since(c, begun)

A clean stop is noted to the second. After a crash the hall counts as down from the last sign of life on its
disk, which errs by at most `HEARTBEAT_SECONDS`, and in the players' favour.
"""

from functools import lru_cache

import msgspec
from msgspec.structs import replace

from gamehall.hall.state.draft import Draft
from gamehall.hall.storage.records import Invitation, KeyValue

HEARTBEAT_SECONDS = 300.0
MOST_OUTAGES = 1000

_LAST_UP, _OUTAGES = "last up", "outages"

Outages = tuple[tuple[float, float], ...]


def since(c: Draft, moment: float) -> float:
    """The seconds for which the hall has been down between `moment` and now."""
    down = 0.0
    for start, end in reversed(_outages(c)):
        if end <= moment:
            break
        down += end - max(start, moment)
    return down


def note_up(c: Draft) -> None:
    c.put(KeyValue(_LAST_UP, str(c.now)))


def note_outage(c: Draft, start: float) -> None:
    """The hall has been down from `start` until now."""
    known = _outages(c)
    start = max(start, known[-1][1]) if known else start
    if start < c.now:
        outages = (*known, (start, c.now))[-MOST_OUTAGES:]
        c.put(KeyValue(_OUTAGES, msgspec.json.encode(outages).decode()))
        for invitation in c.memory.all(Invitation):
            if invitation.until > start:
                c.put(replace(invitation, until=invitation.until + c.now - start))
    note_up(c)


def note_start(c: Draft) -> None:
    signs_of_life = [
        *[float(noted.value) for noted in [c.value(_LAST_UP)] if noted],
        *[table.moved for table in c.memory.tables.values()],
        *[player.seen for player in c.memory.players.values()],
    ]
    note_outage(c, max(signs_of_life, default=c.now))


def _outages(c: Draft) -> Outages:
    noted = c.value(_OUTAGES)
    return _read(noted.value) if noted else ()


@lru_cache(maxsize=4)
def _read(stored: str) -> Outages:
    return msgspec.json.decode(stored, type=Outages)
