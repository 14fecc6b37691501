"""Who stands where, in every format."""

from collections import Counter
from typing import NamedTuple

from gamehall.hall.state.draft import Draft
from gamehall.hall.storage.records import Player, Table
from gamehall.hall.storage.tournaments import Fixture, Tournament
from gamehall.hall.tournaments.rules import pairing
from gamehall.hall.tournaments.rules.formats import WIN, paired


class Standing(NamedTuple):
    place: int
    """From 1, and equal on a tie."""
    side: int
    player: int
    name: str
    points: int
    tiebreak: int
    """Sonneborn-Berger, in a league."""
    placed: bool
    """They have taken part and have not withdrawn. Only then can they win anything."""


def name_of(c: Draft, t: Tournament, side: int) -> str:
    entrant = t.entrants[side]
    player = c.find(Player, entrant.player)
    return player.name if player else entrant.name


def chips_at(table: Table, fixture: Fixture) -> tuple[int, ...]:
    """Each side's, with what lies on the table. One who is out keeps what they went out with."""
    sitters = [table.seats.get(number) for number in range(1, len(fixture.sides) + 1)]
    return tuple(
        sitter.chips.purse + sitter.held.total if sitter and sitter.chips else last
        for sitter, last in zip(sitters, fixture.points, strict=True)
    )


def standings(c: Draft, t: Tournament) -> list[Standing]:
    """A daily deal's leave out guests, and attempts that are still being played."""
    points, took_part = _tally(c, t)
    tiebreaks = _sonneborn_berger(t, points) if t.format == "league" else Counter[int]()
    merit = _reached(t) if t.format == "knockout" else points
    sides = [
        side for side in range(len(t.entrants)) if not t.day or (side in took_part and _member(c, t, side))
    ]
    placed = {side for side in took_part if not t.entrants[side].withdrawn}
    keys = {
        side: (not t.entrants[side].withdrawn, side in placed, merit[side], tiebreaks[side]) for side in sides
    }
    rows: list[Standing] = []
    for at, side in enumerate(sorted(sides, key=keys.__getitem__, reverse=True), 1):
        place = rows[-1].place if rows and keys[rows[-1].side] == keys[side] else at
        name, player = name_of(c, t, side), t.entrants[side].player
        rows.append(Standing(place, side, player, name, points[side], tiebreaks[side], side in placed))
    return rows


def _member(c: Draft, t: Tournament, side: int) -> bool:
    player = c.find(Player, t.entrants[side].player)
    return player is not None and player.ranked


def _tally(c: Draft, t: Tournament) -> tuple[Counter[int], set[int]]:
    points, took_part = Counter[int](), set[int]()
    for fixture in t.fixtures:
        won = fixture.points
        if t.format == "chips" and not fixture.ended and (table := c.find_table(fixture.table)):
            won = chips_at(table, fixture)
        for side, gained in zip(fixture.sides, won, strict=False):
            points[side] += gained
            if side in fixture.present or t.format == "chips" or (gained and paired(t)):
                took_part.add(side)
    return points, took_part


def _sonneborn_berger(t: Tournament, points: Counter[int]) -> Counter[int]:
    """The points of those whom each has beaten, and half of those whom they have drawn with."""
    sums = Counter[int]()
    for fixture in t.fixtures:
        for at, gained in enumerate(fixture.points):
            sums[fixture.sides[at]] += gained * points[fixture.sides[1 - at]] // WIN
    return sums


def _reached(t: Tournament) -> Counter[int]:
    """The round that each has got to. The winner of the final has got one further."""
    reached = Counter[int]()
    for round in range(1, t.round + 1):
        for played in pairing.slots(t.fixtures, round).values():
            for side in played[0].sides:
                reached[side] = round + (side == pairing.winner(played))
    return reached
