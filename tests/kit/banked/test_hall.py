"""What a banked table promises that takes a whole hall: real clocks, lost connections, restarts and bots."""

import pytest


def sit(hall, game, *names):
    players = [hall.player(name) for name in names]
    for player in players:
        player.do(f"play {game}")
    return players


def test_the_ball_runs_twenty_seconds_after_the_first_was_ready(hall):
    ann, bob = sit(hall, "roulette", "Ann", "Bob")
    hall.stack("1")
    bob.do("bet red 10")
    ann.do("bet red 10", "spin")
    hall.advance(19)
    assert bob.purse == "9990.00"
    hall.advance(1)
    assert bob.purse == "10010.00"


def test_a_player_alone_who_drops_finds_the_point_as_it_was_even_after_a_restart(hall):
    (ann,) = sit(hall, "craps", "Ann")
    hall.stack("2 2  1 3")
    ann.do("bet pass 10", "roll", "bet odds 30")
    ann.drop()
    hall.advance(600)
    hall.restart()
    ann = hall.player("Ann")
    assert "The point is 4" in ann.do("point")
    ann.do("roll")
    assert ann.purse == "10070.00"


def test_a_lost_connection_forfeits_no_win(hall):
    ann, bob = sit(hall, "craps", "Ann", "Bob")
    hall.stack("3 4")
    ann.do("bet pass 10")
    ann.drop()
    bob.do("bet pass 5", "roll")
    hall.advance(20)
    assert ann.purse == "10010.00"


def test_a_leaver_is_paid_when_the_others_make_the_point(hall):
    ann, bob = sit(hall, "craps", "Ann", "Bob")
    hall.stack("2 2  1 3")
    bob.do("bet pass 5")
    ann.do("bet pass 10", "roll")
    bob.do("roll")
    ann.do("leave", "play roulette")
    bob.do("roll")
    assert ann.purse == "10010.00"


def test_a_leaver_who_comes_back_has_one_seat_and_one_stake(hall):
    ann, bob = sit(hall, "craps", "Ann", "Bob")
    hall.stack("2 2")
    bob.do("bet pass 5")
    ann.do("bet pass 10", "roll")
    bob.do("roll")
    assert "You have bet 10 gold on pass." in ann.do("leave", "play craps", "hand")
    assert (len(ann.table.state.felt.places), ann.purse) == (2, "9990.00")


def test_a_full_table_makes_a_new_one_and_a_bot_gives_its_seat_to_a_person(hall):
    first, *_others = sit(hall, "roulette", *(f"Player{n}" for n in range(7)))
    first.do("addbot")
    eighth, ninth = sit(hall, "roulette", "Ann", "Bob")
    assert eighth.table.id == first.table.id != ninth.table.id
    assert not any(place.bot for place in first.table.state.felt.places)


def test_a_bot_with_a_bet_that_must_stay_does_not_turn_a_person_away(hall):
    first, *_others = sit(hall, "craps", *(f"Player{n}" for n in range(11)))
    hall.stack("2 2")
    first.do("addbot", "bet pass 1", "roll")
    (ann,) = sit(hall, "craps", "Ann")
    assert "You bet 5 gold on field." in ann.do("bet field 5")


@pytest.mark.parametrize(
    ("game", "lines"), [("craps", ("bet field 1", "roll")), ("roulette", ("bet red 1", "spin"))]
)
def test_a_companion_plays_along_with_the_houses_gold(hall, game, lines):
    (ann,) = sit(hall, game, "Ann")
    ann.do("addbot", *lines * 12)
    assert ann.table.state.felt.place(2).last
    ann.do("leave")
    hall.audit()
