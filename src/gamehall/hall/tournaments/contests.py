"""A contest in a room. Its players gather by the game's own commands, and it is kept as any tournament is."""

from msgspec.structs import replace

from gamehall.hall.state.change import Change
from gamehall.hall.storage.records import Table
from gamehall.hall.storage.tournaments import Entrant, Fixture, Tournament
from gamehall.hall.tournaments.play import records, rounds
from gamehall.hall.tournaments.rules import formats
from gamehall.hall.tournaments.rules.formats import WIN


def adopt(c: Change, table: Table) -> Table:
    """A table that has just been opened, with its tournament if it is a contest."""
    game = c.game(table)
    if table.match or not formats.is_contest(table):
        return table
    rules = formats.stored_rules(game, "contest", table.rules)
    t = Tournament(str(c.next_id("tournament")), "contest", game.name, rules, c.now, "running", round=1)
    c.put(t)
    c.put(table := replace(table, match=f"{t.id}/0"))
    return table


def follow(c: Change, t: Tournament, table: Table, ended: bool) -> None:
    """Enter whoever has sat down, and note each score or forfeit."""
    entrants, fixtures = list(t.entrants), list(t.fixtures)
    for player in table.people():
        if t.side_of(player) is None:
            fixtures.append(Fixture((len(entrants),), table=table.id))
            entrants.append(Entrant(player, c.player(player).name))
    for finish in table.finishes.values():
        side = t.side_of(finish.player)
        if side is not None and not fixtures[side].ended:
            fixtures[side] = replace(
                fixtures[side], present=(side,), points=(WIN * finish.score,), ended="played"
            )
            entrants[side] = replace(entrants[side], withdrawn=finish.outcome in ("loss", "void"))
    if (tuple(entrants), tuple(fixtures)) != (t.entrants, t.fixtures):
        records.amend(c, t.id, entrants=tuple(entrants), fixtures=tuple(fixtures))
    if ended and len(entrants) > 1:
        rounds.finish(c, t.id)
    elif ended:
        c.delete(t)
