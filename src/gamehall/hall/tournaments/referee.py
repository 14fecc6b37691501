"""What happens to tournaments with nobody asking: after each change, when a time comes, and on waking."""

from gamehall.hall.state import downtime, sanctions
from gamehall.hall.state.change import Change
from gamehall.hall.storage.reads import Reads
from gamehall.hall.storage.records import Player, Sanction, Table
from gamehall.hall.storage.tournaments import Tournament
from gamehall.hall.storage.writer import RecordKey
from gamehall.hall.tournaments import contests, dailies, entries, nights, turning_up
from gamehall.hall.tournaments.play import records, results, rounds, work
from gamehall.hall.tournaments.rules import formats
from gamehall.kit.text import Messages

_ = Messages(__package__)

MISSED_START = 300.0
"""Seconds after waking at which one begins whose time came while the hall was down."""
LONGEST_PAUSE = 12 * 3600.0
"""Then a night goes on by itself, or a host who has gone would keep everyone's fees for ever."""


def follow(c: Change) -> None:
    """The end of every change. Most touch no tournament, and are only looked through."""
    if c.origin and c.actor not in (0, c.origin.player) and c.origin.client.textual:
        c.reply(*turning_up.on_login(c))
    _settle(c)


def _settle(c: Change) -> None:
    """A result may begin a round, which opens tables, so go on until nothing new has been written."""
    seen: dict[RecordKey, object] = {}
    while news := [
        (key, record)
        for key, record in c.changed()
        if _concerns(c, key[0], record) and seen.get(key, ...) is not record
    ]:
        for key, record in sorted(news, key=lambda entry: isinstance(entry[1], Tournament)):
            if isinstance(record, Table):
                _table_changed(c, record.id)
            elif isinstance(record, Tournament):
                _advance(c, record.id)
            else:
                _bar(c, record.player if isinstance(record, Sanction) else int(key[1]))
            seen[key] = c.writes.records[key]
            _hear_endings(c)
    if c.ended_matches:
        _hear_endings(c)
        _settle(c)


def _concerns(c: Change, kind: type, record: object) -> bool:
    if isinstance(record, Table):
        return bool(record.match) or (record.id not in c.memory.tables and formats.is_contest(record))
    return isinstance(record, Tournament | Sanction) or (kind is Player and record is None)


def _table_changed(c: Change, id: int) -> None:
    if (table := c.find_table(id)) is None or table.over:
        return
    table = table if id in c.memory.tables else contests.adopt(c, table)
    if (found := records.fixture_at(c, table)) and not found[0].finished:
        t, index = found
        if t.format == "contest":
            contests.follow(c, t, table, ended=False)
        elif not t.fixtures[index].ended:
            results.stepped(c, t, index, table)


def _hear_endings(c: Change) -> None:
    while c.ended_matches:
        table = c.ended_matches.pop(0)
        if (found := records.fixture_at(c, table)) is None or found[0].finished:
            continue
        t, index = found
        if t.format == "contest":
            contests.follow(c, t, table, ended=True)
        elif not t.fixtures[index].ended and t.fixtures[index].table == table.id:
            results.ended(c, t, index, table)
            if t.day:
                dailies.counted(c, records.get(c, t.id), index)


def _bar(c: Change, player: int) -> None:
    """Someone who is banned or forgotten withdraws from everything."""
    if c.find(Player, player) is None or sanctions.in_force(c, "ban", player):
        for t in list(records.going(c)):
            if t.organised and t.has_in_play(player) and (side := t.side_of(player)) is not None:
                entries.withdraw(c, t, side)


def _advance(c: Change, id: str) -> None:
    t = c.find(Tournament, id)
    if t is None or t.format in ("night", "contest"):
        return
    rounds.advance(c, id)
    if t.night and (t := records.get(c, id)).finished:
        nights.score_round(c, t)
    elif t.night:
        nights.call_players(c, t)


def due(c: Change, t: Tournament) -> float | None:
    """When `tick` has something to do."""
    running = t.deadline and not (t.finished or t.paused or rounds.awaits_pairing(t))
    times = [work.due(c, t), t.deadline if running else None, t.starts if t.state == "open" else None]
    return min(filter(None, [*times, _end_of_pause(c, t)]), default=None)


def _end_of_pause(c: Change, t: Tournament) -> float | None:
    return t.paused + downtime.since(c, t.paused) + LONGEST_PAUSE if t.paused and not t.night else None


def tick(id: str, reads: Reads, c: Change) -> None:
    if (t := c.find(Tournament, id)) is None:
        return
    c.put(t)
    if t.state == "open" and 0 < t.starts <= c.now and len(t.entrants) >= entries.FEWEST:
        entries.begin(c, t)
    elif t.state == "open" and (0 < t.starts <= c.now or t.deadline <= c.now):
        rounds.cancel(c, id, _("Too few have entered.") if t.starts else _("Nobody has begun it in time."))
    elif t.state == "running" and 0 < t.deadline <= c.now and not (t.paused or rounds.awaits_pairing(t)):
        _deadline(c, t)
    elif (resumes := _end_of_pause(c, t)) and resumes <= c.now:
        nights.pause(c, t, False)
    elif (asks := work.due(c, t)) and asks <= c.now:
        work.ask(c, reads, t)


def _deadline(c: Change, t: Tournament) -> None:
    if t.format == "night":
        nights.next_round(c, t.id)
        return
    results.call_time(c, t.id)
    if t.day:
        for side, attempt in enumerate(t.fixtures):
            if not attempt.ended:
                dailies.counted(c, records.get(c, t.id), side)
        rounds.finish(c, t.id)


def wake(id: str, c: Change) -> None:
    """Downtime is added to a deadline. A day ends at its midnight all the same."""
    if (t := c.find(Tournament, id)) is None:
        return
    if t.finished:
        c.put(t)
    elif not {t.game, *t.games} - {""} <= c.settings.games.keys():
        rounds.cancel(c, id, _("The hall no longer offers its game."))
    else:
        down = 0.0 if t.day or t.paused or not t.deadline else downtime.since(c, t.reckoned)
        starts = c.now + MISSED_START if t.state == "open" and 0 < t.starts <= c.now else t.starts
        records.amend(c, id, deadline=t.deadline + down, reckoned=c.now, starts=starts)
