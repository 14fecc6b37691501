"""How a fixture comes to its result: at its table, at the deadline, or by someone's leaving."""

from msgspec.structs import replace

from gamehall.hall.replays import keeping
from gamehall.hall.state import downtime
from gamehall.hall.state.change import Change
from gamehall.hall.storage.records import Player, Table
from gamehall.hall.storage.tournaments import Ending, Fixture, Tournament
from gamehall.hall.tables import seating, seats, stand_ins
from gamehall.hall.tournaments.play import records, tables
from gamehall.hall.tournaments.rules import formats, words
from gamehall.hall.tournaments.rules.formats import DRAW, WIN
from gamehall.kit.text import Messages

_ = Messages(__package__)

STALLING = 600.0
"""Seconds. Whoever has left the other waiting this long when the deadline comes loses."""


def stepped(c: Change, t: Tournament, index: int, table: Table) -> None:
    """After a step that did not end the game."""
    before, number = c.memory.tables.get(table.id), table.people().get(c.actor)
    if before is None or before.state is not table.state:
        if number and before and (c.me.focus_table == table.id or table.moved != before.moved):
            records.turn_up(c, t.id, index, t.fixtures[index].sides[number - 1])
            table = tables.wake(c, table, number)
        if t.chips and tables.between_rounds(c, table):
            was = before and tables.between_rounds(c, before) and tables.rounds_dealt(c, before) + 1
            if was != tables.rounds_dealt(c, table) + 1:
                _next_deal(c, records.get(c, t.id), index, table)


def _next_deal(c: Change, t: Tournament, index: int, table: Table) -> None:
    wagering, dealt = stand_ins.wagering(c.game(table)), tables.rounds_dealt(c, table)
    playing = {number: sitter for number, sitter in table.seats.items() if not sitter.left}
    broke = [
        number
        for number, sitter in playing.items()
        if sitter.chips and sitter.chips.purse < wagering.smallest(table.rules) and not sitter.held.total
    ]
    if dealt >= t.rounds or len(broke) == len(playing):
        c.put(table := replace(table, over=True, moved=c.now))
        c.ended_matches.append(table)
        return
    if broke:
        records.amend_fixture(c, t.id, index, points=tables.points_at(c, t, index, table))
    there, names = [*table.people(), *table.watchers], seats.names(c, table)
    for number in broke:
        c.outbox.tell(
            there, "table", [_("{name} cannot make the smallest bet, and is out.", name=names[number])]
        )
        player = table.seats[number].player
        watches = player and c.player(player).focus_table == table.id
        seating.unseat(c, table.id, number)
        if watches:
            seating.watch(c, player, table.id)
    news = [_("Round {round} of {rounds}.", round=dealt + 1, rounds=t.rounds)]
    if len(playing) - len(broke) > 1:
        news.append(_("{name} bets first.", name=names[wagering.waits_on(c.table(table.id).state)[0]]))
    c.outbox.tell(there, "table", news)


def ended(c: Change, t: Tournament, index: int, table: Table) -> None:
    """The game has ended, or its table has been closed."""
    fixture = t.fixtures[index]
    if not formats.paired(t):
        if number := table.people().get(c.actor):
            t = records.turn_up(c, t.id, index, fixture.sides[number - 1])
        _count(c, t, index, table, "played" if table.over else "time")
    elif points := tables.match_points(table):
        t = records.amend_fixture(c, t.id, index, points=points, ended="played")
        news = _("{title}: {result}.", title=words.numbered(t), result=words.result(c, t, t.fixtures[index]))
        c.outbox.tell([t.entrants[side].player for side in fixture.sides], "hall", [news])
    else:
        records.amend_fixture(c, t.id, index, table=0)
        news = _("{title}: that game came to nothing, so it is played again.", title=words.numbered(t))
        players = [t.entrants[side].player for side in fixture.sides]
        c.outbox.tell(players, "hall", [news], [words.play_choice(t)])


def _count(c: Change, t: Tournament, index: int, table: Table, how: Ending) -> None:
    fixture = t.fixtures[index]
    counts = t.format == "chips" or fixture.present
    points = tables.points_at(c, t, index, table) if counts else (0,)
    if t.format == "chips":
        records.amend_fixture(c, t.id, index, points=points, ended=how)
        return
    judged = formats.duplicate(c.game(table)).judged and not t.night
    last = max((round.id for round in c.writes.rounds if round.table == table.id and judged), default=0)
    records.amend_fixture(c, t.id, index, points=points, ended=how, unjudged=last)
    if player := c.find(Player, t.entrants[fixture.sides[0]].player):
        keeping.unseal(c, t.id, player.id)
        if counts and not t.day:
            news = _(
                "{title}: you finish with {amount}.",
                title=words.numbered(t),
                amount=words.amount(t, points[0]),
            )
            c.outbox.tell([player.id], "table" if how == "played" else "hall", [news])


def call_time(c: Change, id: str) -> None:
    """The deadline: whatever is still open counts as it stands."""
    t = records.get(c, id)
    if formats.paired(t):
        fixtures = tuple(one if one.ended else _adjudicated(c, t, one) for one in t.fixtures)
        records.amend(c, id, fixtures=fixtures)
        return
    for index, fixture in enumerate(t.fixtures):
        if not fixture.ended:
            cut_short(c, id, index)


def cut_short(c: Change, id: str, index: int) -> None:
    t = records.get(c, id)
    if table := c.find_table(t.fixtures[index].table):
        _count(c, t, index, tables.play_out(c, table.id) if t.chips else table, "time")
        tables.close(c, table.id)
    else:
        records.amend_fixture(c, id, index, points=(0,), ended="forfeit")


def _adjudicated(c: Change, t: Tournament, fixture: Fixture) -> Fixture:
    came = [side in fixture.present or bool(t.entrants[side].bot) for side in fixture.sides]
    points, table = tuple(WIN * one for one in came), c.find_table(fixture.table)
    if all(came):
        points = (DRAW, DRAW)
        waited = c.now - table.moved - downtime.since(c, table.moved) if table else 0
        if table and len(table.seats) == 2 and waited * c.settings.clock.speed >= STALLING:
            due = [c.game(table).due(tables.view(c, table, number)) for number in (1, 2)]
            points = tuple(WIN * (not one) for one in due) if due[0] != due[1] else points
    tables.close(c, fixture.table)
    return replace(fixture, points=points, ended="time" if all(came) else "forfeit")


def withdraw(c: Change, id: str, side: int) -> None:
    """From one that is running. Matches of two are then forfeited by `rounds.advance`."""
    t = records.amend_entrant(c, id, side, withdrawn=True)
    for index, fixture in enumerate(t.fixtures):
        if fixture.ended or side not in fixture.sides or t.format not in ("duplicate", "chips"):
            continue
        table, number = c.find_table(fixture.table), fixture.sides.index(side) + 1
        if t.format == "duplicate":
            cut_short(c, id, index)
        elif table and number in table.seats and not table.seats[number].left:
            records.amend_fixture(c, id, index, points=tables.points_at(c, t, index, table))
            seating.unseat(c, table.id, number)
