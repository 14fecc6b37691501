"""A tournament from its first round to its prizes."""

import math
from collections.abc import Sequence

from msgspec.structs import replace

from gamehall.hall.replays import keeping
from gamehall.hall.state import people
from gamehall.hall.state.change import Change
from gamehall.hall.storage.records import Statement
from gamehall.hall.storage.tournaments import AWARD, Fixture, Tournament, Trophy
from gamehall.hall.tables.results import FIRST_RATING
from gamehall.hall.tournaments.play import records, tables
from gamehall.hall.tournaments.rules import formats, pairing, prizes, standings, words
from gamehall.hall.tournaments.rules.formats import WIN
from gamehall.hall.tournaments.rules.pairing import Sides
from gamehall.kit.text import Line, Messages
from gamehall.kit.words.money import Gold

_ = Messages(__package__)

KEPT = 10
"""So many of the latest finished tournaments stay in memory, for the lists."""
TROPHIES = 3


def active(t: Tournament) -> list[int]:
    return [side for side, entrant in enumerate(t.entrants) if not entrant.withdrawn]


def begin(c: Change, id: str) -> None:
    t = records.get(c, id)

    def rating(player: int) -> int:
        return c.player(player).ratings.get(t.game, FIRST_RATING) if player else 0

    seeded = t.entrants if t.night else tuple(sorted(t.entrants, key=lambda one: -rating(one.player)))
    count, depth = len(seeded), math.ceil(math.log2(max(2, len(seeded))))
    rounds = {"knockout": depth, "swiss": t.rounds or depth}.get(t.format, t.rounds)
    seconds = t.seconds or (t.deadline - c.now) / (rounds if t.format in ("knockout", "swiss") else 1)
    t = records.amend(c, id, state="running", entrants=seeded, rounds=rounds, seconds=seconds)
    if t.format != "duplicate":
        _open_replays(c, t)
    if not t.night:
        records.tell_all(c, t, _("{title} has begun.", title=words.numbered(t)))
    if t.format == "league":
        _add_round(c, id, list(pairing.league(count)))
    elif t.format == "chips":
        needed = math.ceil(count / formats.game_of(t).seating.seats)
        pair(c, id, [tuple(range(table, count, needed)) for table in range(needed)])
    elif t.format == "duplicate":
        pair(c, id, [(side,) for side in range(count)])
    else:
        pair(
            c,
            id,
            pairing.bracket(count) if t.format == "knockout" else pairing.first_swiss_round(range(count)),
        )


def pair(c: Change, id: str, pairs: Sequence[Sides]) -> None:
    """Begin the next round. An empty place of a bracket stays empty."""
    round = records.get(c, id).round + 1
    _add_round(c, id, [Fixture(sides, round, slot) for slot, sides in enumerate(pairs) if sides])


def _add_round(c: Change, id: str, fixtures: Sequence[Fixture]) -> None:
    t = records.get(c, id)
    t = records.amend(c, id, round=t.round + 1, deadline=c.now + t.seconds, fixtures=(*t.fixtures, *fixtures))
    _call(c, t, fixtures)
    if t.format == "chips":
        for index, fixture in enumerate(fixtures):
            players = [t.entrants[side].player for side in fixture.sides]
            called = {one for one in players if one and (t.night or c.online(one))}
            tables.open_table(c, id, index, {one for one in called if not tables.is_busy(c, one)})


def _call(c: Change, t: Tournament, fixtures: Sequence[Fixture]) -> None:
    """Tell each entrant once that there is something to play, unless they are taken to it."""
    taken = t.night or t.format == "chips"
    for side, fixture in {side: one for one in reversed(fixtures) for side in one.sides}.items():
        if (entrant := t.entrants[side]).player and not entrant.withdrawn:
            if formats.paired(t) and len(fixture.sides) == 1:
                c.outbox.tell(
                    [entrant.player], "hall", [_("{title}: you have a bye.", title=words.numbered(t))]
                )
            elif not taken or tables.is_busy(c, entrant.player):
                c.outbox.tell([entrant.player], "hall", [ready(c, t, fixture, side)], [words.play_choice(t)])


def ready(c: Change, t: Tournament, fixture: Fixture, side: int) -> Line:
    if not formats.paired(t):
        return _("{title}: your game is ready.", title=words.numbered(t))
    other = standings.name_of(c, t, fixture.opponent(side))
    return _("{title}: your match against {name} is ready.", title=words.numbered(t), name=other)


def advance(c: Change, id: str) -> None:
    """Go as far as can be gone without anyone playing."""
    while (t := records.get(c, id)).state == "running" and not t.day:
        t = _settle_unplayable(c, t) if formats.paired(t) else t
        if t.format == "knockout" and _replay_draws(c, t):
            continue
        if awaits_pairing(t) or not all(fixture.ended for fixture in t.fixtures):
            return
        if t.format == "knockout" and t.round < t.rounds:
            winners = {
                slot: pairing.winner(played) for slot, played in pairing.slots(t.fixtures, t.round).items()
            }
            meeting = [
                (winners.get(2 * n), winners.get(2 * n + 1)) for n in range(2 ** (t.rounds - t.round - 1))
            ]
            pair(c, id, [tuple(sorted(side for side in sides if side is not None)) for sides in meeting])
        else:
            finish(c, id)


def awaits_pairing(t: Tournament) -> bool:
    more = t.format == "swiss" and t.state == "running" and t.round < t.rounds and len(active(t)) > 1
    return more and all(fixture.ended for fixture in t.fixtures)


def _settle_unplayable(c: Change, t: Tournament) -> Tournament:
    """Byes, matches that a side has withdrawn from, and those between two bots, who draw lots."""

    def settled(fixture: Fixture) -> Fixture:
        entrants = [t.entrants[side] for side in fixture.sides]
        points = tuple(0 if entrant.withdrawn else WIN for entrant in entrants)
        if len(points) == 1 or not all(points):
            tables.close(c, fixture.table)
            return replace(fixture, points=points, ended="bye" if len(points) == 1 else "forfeit")
        if all(entrant.bot for entrant in entrants):
            first = c.context.bot_chance.random.choice((0, WIN))
            return replace(fixture, points=(first, WIN - first), present=fixture.sides, ended="lots")
        return fixture

    return records.amend(c, t.id, fixtures=tuple(one if one.ended else settled(one) for one in t.fixtures))


def _replay_draws(c: Change, t: Tournament) -> bool:
    again = [
        Fixture(played[-1].sides[::-1], t.round, slot)
        for slot, played in pairing.slots(t.fixtures, t.round).items()
        if pairing.must_replay(played)
    ]
    if again:
        # A draw just before the deadline must leave time to play again.
        deadline = max(t.deadline, c.now + t.seconds / 2)
        _call(c, records.amend(c, t.id, fixtures=(*t.fixtures, *again), deadline=deadline), again)
    return bool(again)


def finish(c: Change, id: str) -> None:
    t = records.get(c, id)
    rows = standings.standings(c, t)
    c.put(prizes.award(c, t, rows))
    t = _retire(c, id, "over")
    if t.day or t.night:
        return
    persons = [row for row in rows if row.player and row.placed]
    for row in persons:
        if row.place <= TROPHIES and len(persons) > 1 and row.place < rows[-1].place:
            trophy = Trophy(id, c.now, row.place, t.name, t.game, t.format)
            c.writes.statements.append(Statement(AWARD, (row.player, *trophy)))
    if t.format == "contest":
        return
    records.tell_all(c, t, words.verdict(t, rows))
    if not t.password and persons:
        people.announce(c, words.verdict(t, rows), but=records.audience(t))
    for row in persons:
        own = [
            _(
                "{title}: you finish in place {place} of {n}.",
                title=words.numbered(t),
                place=row.place,
                n=len(rows),
            )
        ]
        prize = t.entrants[row.side].prize
        people.tell_surely(c, row.player, *own, *[_("You win {gold} gold.", gold=Gold(prize))] * bool(prize))
    # A browser has a link to the page instead.
    c.outbox.tell(records.audience(t), "picture", [], [(_("Standings"), f"tournament standings {id}")])


def cancel(c: Change, id: str, why: Line) -> None:
    t = records.get(c, id)
    for fixture in t.fixtures:
        tables.close(c, fixture.table)
    if (round := c.find(Tournament, f"{id}-{t.round}")) and not round.finished:
        cancel(c, round.id, why)
        c.delete(round)
    lines = [
        _("{title} is cancelled.", title=words.numbered(t)),
        why,
        *[_("Every fee is returned.")] * bool(t.pot),
    ]
    for player in () if t.night else records.audience(t):
        people.tell_surely(c, player, *lines)
    c.put(prizes.refund_all(c, t))
    _retire(c, id, "cancelled")


def _retire(c: Change, id: str, state: str) -> Tournament:
    """Write it to the archive, and let go of the one that has been finished longest."""
    t = records.get(c, id)
    secret = t.secret if any(fixture.unjudged for fixture in t.fixtures) else ""
    t = records.amend(c, id, state=state, deadline=c.now, paused=0.0, secret=secret)
    _open_replays(c, t)
    if t.day:
        c.delete(t)
    elif not t.night:
        earlier = [other for other in c.memory.all(Tournament) if other.finished]
        for other in sorted(earlier, key=lambda other: -other.deadline)[KEPT - 1 :]:
            c.delete(other)
    return t


def _open_replays(c: Change, t: Tournament) -> None:
    for player in records.audience(t) if t.password else [keeping.EVERYONE]:
        keeping.unseal(c, t.id, player)
