"""Every format from 2 to 40 entrants, with withdrawals, no-shows and fees, in a real hall."""

from collections import Counter
from itertools import combinations
from random import Random

import pytest

from gamehall import games
from gamehall.hall.accounts import login
from gamehall.hall.storage.tournaments import Fixture
from gamehall.hall.tables import stand_ins
from gamehall.hall.tournaments import entries
from gamehall.hall.tournaments.play import records, rounds, tables
from gamehall.hall.tournaments.rules import options, pairing, prizes, standings
from tests.support.tournaments import record

FEE = 700
GAMES = {"duplicate": "roulette", "chips": "reddog", "knockout": "darts", "league": "darts", "swiss": "darts"}


def open_and_begin(host, format, players):
    def task(c):
        given = {"fee": "7", "deadline": "1h"} | ({"rounds": "2"} if format in ("duplicate", "chips") else {})
        entries.create(c, t := options.tournament(c, games.load(GAMES[format]), format, given))
        for c.actor in players:
            entries.join(c, records.get(c, t.id), "")
        c.actor = host.id
        entries.begin(c, records.get(c, t.id))
        made.append(t.id)

    made = []
    host.hall.call(lambda: host.hall.hall.run(task, host.session))
    return made[0]


def play_some(random, id, c):
    """Most of what is open is played, and now and then someone withdraws."""
    t = records.get(c, id)
    for index, fixture in enumerate(t.fixtures):
        if fixture.ended or random.random() < 0.1:
            continue
        if len(fixture.sides) == 2 and t.format != "chips":
            first = random.choice((0, 50, 100))
            records.amend_fixture(
                c, id, index, points=(first, 100 - first), present=fixture.sides, ended="played"
            )
        elif t.format == "duplicate" and not fixture.table:
            table = tables.open_table(c, id, index, set())
            records.turn_up(c, id, index, fixture.sides[0])
            stand_ins._play(c, table, 1, f"bet {random.choice(('red', 'black'))} {random.randint(1, 3)}")
            stand_ins.play_quietly(c, c.table(table.id), 1)
    for side in rounds.active(t):
        if random.random() < 0.06:
            entries.withdraw(c, records.get(c, id), side)


@pytest.mark.parametrize("format", GAMES)
def test_it_ends_by_its_rules_and_pays_out_its_pot_exactly(hall, format):
    host, players = hall.player("Host"), []
    hall.change(lambda c: players.extend(login.new_player(c, f"P{n}", "a hash") for n in range(40)))
    for count in range(2, 41):
        random, before = Random(count), {id: hall.memory.players[id].funds.purse for id in players}
        id = open_and_begin(host, format, players[:count])
        for _round in range(30):
            if record(hall, id).finished:
                break
            hall.change(lambda c: play_some(random, id, c))  # noqa: B023
            hall.advance(0 if random.random() < 0.6 and format != "chips" else 3600)
        t = record(hall, id)
        assert (t.state, t.pot) == ("over", 0)
        check_pot(hall, t, {id: hall.memory.players[id].funds.purse - before[id] for id in players[:count]})
        CHECKS[format](t)


def check_pot(hall, t, gains):
    rows = standings.standings(hall.hall.change(), t)
    placed = [row for row in rows if row.placed]
    assert sum(gains.values()) == 0
    assert [row.place for row in rows] == sorted(row.place for row in rows)
    won = [gains[row.player] + FEE for row in placed]
    assert won == sorted(won, reverse=True)
    assert all(gains[row.player] == (-FEE if placed else 0) for row in rows if not row.placed)
    assert all(
        not prize for row, prize in zip(placed, won, strict=True) if row.place > (3 if len(rows) > 4 else 1)
    )
    for (one, first), (other, second) in combinations(zip(placed, won, strict=True), 2):
        assert one.place != other.place or abs(first - second) < len(rows)


def check_alone(t):
    assert sorted(side for one in t.fixtures for side in one.sides) == list(range(len(t.entrants)))


def check_chips(t):
    check_alone(t)
    sizes, seats = [len(one.sides) for one in t.fixtures], games.load(t.game).seating.seats
    assert max(sizes) - min(sizes) <= 1 and len(sizes) == -(-len(t.entrants) // seats)


def check_league(t):
    assert sorted(tuple(sorted(one.sides)) for one in t.fixtures) == list(
        combinations(range(len(t.entrants)), 2)
    )
    whites = Counter(one.sides[0] for one in t.fixtures)
    assert all(abs(2 * whites[side] - (len(t.entrants) - 1)) <= 1 for side in range(len(t.entrants)))


def check_knockout(t):
    left = set(range(len(t.entrants)))
    for round in range(1, t.rounds + 1):
        slots = pairing.slots(t.fixtures, round).values()
        assert sorted(side for played in slots for side in played[0].sides) == sorted(left)
        for first, *again in slots:
            assert len(again) == (first.points == (50, 50))
            assert all(one.sides == first.sides[::-1] for one in again)
        decided = [played[-1] for played in slots if any(played[-1].points)]
        left = {min(side for side, got in zip(one.sides, one.points, strict=True) if got) for one in decided}
    byes = [one.sides[0] for one in t.fixtures if one.round == 1 and len(one.sides) == 1]
    assert sorted(byes) == list(range(2**t.rounds - len(t.entrants)))


def check_swiss(t):
    assert max(Counter(frozenset(one.sides) for one in t.fixtures).values()) == 1
    for round in range(1, t.round + 1):
        played = [one.sides for one in t.fixtures if one.round == round]
        sides = [side for pair in played for side in pair]
        assert len(sides) == len(set(sides)) and set(sides) >= set(rounds.active(t))
        assert sum(len(pair) == 1 for pair in played) <= 1
    for side in rounds.active(t):
        colours = "".join(
            "wb"[one.sides.index(side)] for one in t.fixtures if side in one.sides and one.sides[1:]
        )
        assert (
            "www" not in colours and "bbb" not in colours and abs(2 * colours.count("w") - len(colours)) <= 2
        )


CHECKS = {
    "duplicate": check_alone,
    "chips": check_chips,
    "knockout": check_knockout,
    "league": check_league,
    "swiss": check_swiss,
}


def test_the_top_seeds_of_a_bracket_meet_as_late_as_they_can():
    assert pairing.bracket(6) == [(0,), (3, 4), (1,), (2, 5)]


@pytest.mark.parametrize("count", [5, 6])
def test_a_small_swiss_does_not_pair_itself_into_a_corner(count):
    for seed in range(30):
        random, fixtures, pairs = Random(seed), [], pairing.first_swiss_round(range(count))
        for round in range(1, 6):
            assert len(pairs) == 3
            fixtures += [Fixture(pair, round, points=random.choice(((100, 0), (0, 100)))) for pair in pairs]
            pairs = pairing.swiss_round(range(count), fixtures, last=round >= 4)
        assert pairs == []


def test_a_swiss_round_pairs_like_scores():
    first = [Fixture(sides, points=(100, 0)) for sides in pairing.first_swiss_round(range(8))]
    winners = {one.sides[0] for one in first}
    assert all((one in winners) == (other in winners) for one, other in pairing.swiss_round(range(8), first))


@pytest.mark.parametrize(
    ("places", "entrants", "won"),
    [
        ([1, 2, 3, 4, 5], 5, [500, 300, 200, 0, 0]),
        ([1, 2, 3, 4], 4, [1000, 0, 0, 0]),
        ([1, 1, 3, 3, 5], 5, [400, 400, 100, 100, 0]),
        ([1, 1, 1], 3, [334, 333, 333]),
        ([1, 2], 6, [625, 375]),
    ],
)
def test_the_pot_goes_to_the_first_three_and_is_shared_on_ties(places, entrants, won):
    assert prizes.shares(1000, places, entrants) == won
