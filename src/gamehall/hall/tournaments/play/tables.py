"""The tables of a tournament: opening one for a fixture, and reading how things stand at it."""

import secrets
from typing import Any

from msgspec.structs import replace

from gamehall import games
from gamehall.hall.state import people
from gamehall.hall.state.change import Change
from gamehall.hall.state.modes import mode_of
from gamehall.hall.storage.records import Table
from gamehall.hall.storage.tournaments import Tournament
from gamehall.hall.tables import matches, seating, seats, stand_ins, stepping
from gamehall.hall.tables.results import STANDING
from gamehall.hall.tournaments.play import records
from gamehall.hall.tournaments.rules import formats, standings
from gamehall.hall.tournaments.rules.formats import DRAW, WIN
from gamehall.kit.engine.keyed import Key


def is_busy(c: Change, player: int) -> bool:
    """Being taken to another table would cost them a game or a stake, so they go when they choose."""
    seat = people.seat_taken(c, c.player(player))
    if seat is None or seat.over:
        return False
    return mode_of(seat).confines or seating.would_lose(c, player, seat)


def is_free(c: Change, player: int) -> bool:
    return c.online(player) and not is_busy(c, player)


def open_table(c: Change, id: str, index: int, called: set[int]) -> Table:
    """Seat every side. Those who are `called` are taken to it; the others find it when they come."""
    t = records.get(c, id)
    game, fixture = formats.game_of(t), t.fixtures[index]
    entrants = [t.entrants[side] for side in fixture.sides]
    attempt = t.format == "duplicate"
    number = matches.start(
        c,
        game,
        formats.rules_of(t),
        c.world.room_for(game.name, c.world.start),
        [matches.Entrant(one.player, one.bot, one.name, one.player not in called) for one in entrants],
        key_chance=Key(t.secret) if attempt else None,
        match=f"{id}/{index}",
        event=id,
        refereed="attempt" if attempt else "chips" if t.format == "chips" else "match",
        house_rules=not formats.paired(t),
        stack=t.chips,
        locked=game.seating.kind != "arena",
        key=secrets.token_urlsafe(9) if t.password and not attempt else "",
    )
    for action in formats.duplicate(game).opening if attempt else ():
        stepping.act(c, number, 1, action)
    if t.password and not attempt:
        c.put(replace(c.table(number), invited=tuple(records.audience(t))))
    records.amend_fixture(
        c, id, index, table=number, points=(t.chips,) * len(entrants) * (t.format == "chips")
    )
    for side, entrant in zip(fixture.sides, entrants, strict=True):
        if entrant.bot or (entrant.player in called and c.online(entrant.player)):
            records.turn_up(c, id, index, side)
        if entrant.player in called:
            records.amend_entrant(c, id, side, asked=0.0)
            # As outside a tournament, a match that players enrol for tells of its own beginning.
            if not (formats.paired(t) and game.lobby.enrolment):
                seating.show_table(c, entrant.player, c.table(number))
    return c.table(number)


def go_to(c: Change, table: Table) -> None:
    if people.arena_of(c, c.me) is not table:
        people.require_outside(c, c.me)
    seating.focus(c, c.actor, table.game, table.id)
    seating.show_table(c, c.actor, table)
    wake(c, table, table.people()[c.actor])
    c.touched.add(table.id)


def wake(c: Change, table: Table, number: int) -> Table:
    """The player is back, and has their whole time again."""
    if table.seats[number].idle:
        c.put(table := replace(table, seats=table.seats | {number: replace(table.seats[number], idle=False)}))
    return table


def view(c: Change, table: Table, number: int) -> Any:
    return c.game(table).view(table.state, seats.seat(c, table, number))


def between_rounds(c: Change, table: Table) -> bool:
    in_round = c.game(table).in_round
    return not (in_round and in_round(table.state))


def rounds_dealt(c: Change, table: Table) -> int:
    return stand_ins.wagering(c.game(table)).played(table.state)


def progress(c: Change, t: Tournament, table: Table) -> float:
    if t.chips:
        return rounds_dealt(c, table) / t.rounds
    return formats.duplicate(c.game(table)).progress(view(c, table, 1))


def play_out(c: Change, id: int) -> Table:
    """A hand that is left half played is finished quietly, or leaving it would save its stake."""
    while not between_rounds(c, table := c.table(id)):
        stand_ins.play_quietly(c, table, stand_ins.wagering(c.game(table)).waits_on(table.state)[0])
    return table


def points_at(c: Change, t: Tournament, index: int, table: Table) -> tuple[int, ...]:
    """What an attempt or a table of chips comes to, as it stands."""
    fixture = t.fixtures[index]
    if t.chips:
        return standings.chips_at(table, replace(fixture, points=fixture.points or (0,)))
    return (WIN * formats.duplicate(c.game(table)).score(view(c, table, 1)),)


def match_points(table: Table) -> tuple[int, ...]:
    """None for a void game. A game may report nothing of a bot, whose result follows from the other's."""
    for seat, finish in table.finishes.items():
        if finish.outcome != "void":
            places = matches.placings(table)
            own = DRAW * (
                1 + places[3 - seat] - places[seat] if len(places) == 2 else STANDING[finish.outcome]
            )
            return (own, WIN - own) if seat == 1 else (WIN - own, own)
    return ()


def close(c: Change, id: int) -> None:
    if (table := c.find_table(id)) and not table.over:
        stepping.close(c, id, "stopped", ask_game=table.game in games.NAMES)
