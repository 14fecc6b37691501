"""Finding and amending the tournaments that are in memory, and telling their entrants."""

from collections.abc import Iterator
from typing import Any

import msgspec
from msgspec.structs import replace

from gamehall.hall.state.change import Change
from gamehall.hall.state.draft import Draft
from gamehall.hall.storage.records import Statement, Table
from gamehall.hall.storage.tournaments import KEEP, Tournament
from gamehall.kit.text import Line


def get(c: Draft, id: str) -> Tournament:
    found = c.find(Tournament, id)
    assert found
    return found


def going(c: Draft) -> Iterator[Tournament]:
    """Those that were there before this change, and are not finished."""
    found = (c.find(Tournament, stored.id) for stored in c.memory.all(Tournament))
    return (t for t in found if t and not t.finished)


def fixture_at(c: Draft, table: Table) -> tuple[Tournament, int] | None:
    id, _mark, index = table.match.rpartition("/")
    t = c.find(Tournament, id)
    return (t, int(index)) if t else None


def amend(c: Change, id: str, **fields: Any) -> Tournament:
    c.put(t := replace(get(c, id), **fields))
    if t.finished:
        c.writes.statements.append(Statement(KEEP, (id, msgspec.json.encode(t).decode())))
    return t


def amend_fixture(c: Change, id: str, index: int, **fields: Any) -> Tournament:
    fixtures = list(get(c, id).fixtures)
    fixtures[index] = replace(fixtures[index], **fields)
    return amend(c, id, fixtures=tuple(fixtures))


def amend_entrant(c: Change, id: str, side: int, **fields: Any) -> Tournament:
    entrants = list(get(c, id).entrants)
    entrants[side] = replace(entrants[side], **fields)
    return amend(c, id, entrants=tuple(entrants))


def turn_up(c: Change, id: str, index: int, side: int) -> Tournament:
    t = get(c, id)
    present = t.fixtures[index].present
    return t if side in present else amend_fixture(c, id, index, present=(*present, side))


def audience(t: Tournament) -> list[int]:
    players = [t.organiser, *(entrant.player for entrant in t.entrants if not entrant.withdrawn)]
    return [player for player in dict.fromkeys(players) if player]


def tell_all(c: Change, t: Tournament, *lines: Line) -> None:
    c.outbox.tell(audience(t), "hall", lines)
