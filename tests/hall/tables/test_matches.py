import pytest

from gamehall import games
from gamehall.hall.tables import matches, seating, seats, stepping
from gamehall.hall.tables.matches import Entrant
from gamehall.kit.engine.inputs import Act
from gamehall.kit.engine.keyed import Key


def start(hall, name, *entrants):
    game = games.load(name)
    hall.change(lambda c: matches.start(c, game, game.rules(), c.world.start, entrants, match="a test"))
    return hall.memory.tables[max(hall.memory.tables)]


def ended_by(hall, task):
    ended = []
    hall.change(lambda c: (task(c), ended.extend(c.ended_matches)))
    return [(table.match, matches.placings(table)) for table in ended]


@pytest.mark.parametrize("name", [name for name in games.NAMES if games.load(name).match])
def test_the_hall_begins_a_match_with_nobody_acting_and_learns_who_won(hall, name):
    ann, bob = hall.player("Ann"), hall.player("Bob")
    table, game = start(hall, name, Entrant(ann.id), Entrant(bob.id)), games.load(name)
    assert table.people() == {ann.id: 1, bob.id: 2}

    def give_up(c):
        action = game.parse(line := "resign" if name == "chess" else "quit", seats.view(c, table, ann.id))
        stepping.step(c, table.id, Act(seats.seat(c, table, 1), action, line))

    assert ended_by(hall, give_up) == [("a test", {1: 2, 2: 1})]


def test_seat_one_has_white_and_a_match_that_is_closed_places_nobody(hall):
    ann = hall.player("Ann")
    table = start(hall, "chess", Entrant(ann.id), Entrant(bot=1))
    assert table.state.white == 1
    assert ended_by(hall, lambda c: stepping.close(c, table.id, "stopped")) == [("a test", {})]


def keyed_table(hall, name, player, **rules):
    game = games.load(name)

    def sit(c):
        table = stepping.open_table(c, game, game.rules(**rules), c.world.start, Key("secret"), locked=True)
        seating.sit(c, player.id, table.id)

    hall.change(sit)


def test_two_who_keep_different_dice_at_keyed_tables_meet_the_same_throws_even_over_a_restart(hall):
    for name, kept in (("Ann", "reroll 1 2 3"), ("Bob", "reroll 3 4")):
        keyed_table(hall, "fnargh", player := hall.player(name))
        player.do("roll", kept)
    hall.restart()
    ann, bob = hall.player("Ann"), hall.player("Bob")
    assert ann.table.state.cards[0].dice[2] == bob.table.state.cards[0].dice[2]
    for player in (ann, bob):
        player.do("place chance", "roll")
    assert ann.table.state.cards[0].dice == bob.table.state.cards[0].dice


def test_a_keyed_table_moves_to_its_next_round_with_each_spin(hall):
    keyed_table(hall, "roulette", ann := hall.player("Ann"))
    ann.do("bet red 5", "bet odd 5", "spin", "bet red 5", "spin")
    assert ann.table.chance == Key("secret", 2)
