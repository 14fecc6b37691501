"""Rounds, clocks and seats."""

import pytest

from gamehall import games
from gamehall.kit.banked.betting import Bet, Ready
from gamehall.kit.events import Vacate
from gamehall.kit.game import Seat
from tests.support.sandbox import Table

TWO_SIXTEENS = "10S 10H 10D 6S 6H 7D"
"""Seats 1 and 2 hold 16, and the dealer 17."""


def rounds(table):
    return len(table.state.felt.recent)


def clock(table):
    """The name and the seconds of the clock that runs, if one does."""
    due = table.game.clock(table.state)
    return (due.name, table.game.clocks[due.name]) if due and due.runs(table.seated) else None


def test_being_ready_needs_a_bet():
    assert "Place a bet first" in Table("blackjack").refused("deal")


def test_a_round_starts_when_every_seat_with_a_bet_is_ready():
    table = Table("roulette", seats=3)
    assert "wait for the others" in table.do("bet red 1", "2: bet red 1", "spin").text
    assert "ready already" in table.refused("spin")
    assert rounds(table) == 0
    table.do("2: spin")
    assert rounds(table) == 1


def test_a_round_starts_twenty_seconds_after_the_first_seat_was_ready():
    table = Table("roulette", "1", seats=3)
    table.do("bet red 1", "2: bet red 1", "3: bet red 1")
    assert clock(table) is None
    table.do("spin")
    first = table.game.clock(table.state)
    table.do("2: spin", "3: bet red 1")
    assert clock(table) == ("betting", 20) and table.game.clock(table.state).turn == first.turn
    table.do("wait")
    assert table.purse(3) == "10002.00"


@pytest.mark.parametrize("line", ["2: clear", "2: leave"])
def test_a_round_starts_when_the_last_bet_that_it_waited_for_is_taken_back(line):
    table = Table("roulette", seats=2)
    table.do("bet red 1", "2: bet red 1", "spin", line)
    assert (rounds(table), table.purse(2)) == (1, "10000.00")


def test_a_seat_that_takes_back_its_bets_is_no_longer_ready():
    table = Table("roulette", seats=2)
    table.do("bet red 1", "2: bet red 1", "spin", "clear")
    assert (clock(table), rounds(table)) == (None, 0)


def test_a_seat_has_thirty_seconds_to_decide_and_then_takes_the_quiet_choice():
    table = Table("blackjack", TWO_SIXTEENS, seats=2)
    table.do("bet 10", "2: bet 10", "deal", "2: deal")
    assert clock(table) == ("decision", 30)
    assert "Your time is up.\nYou stand on 16." in table.do("wait").text


def test_no_clock_runs_for_someone_who_is_alone():
    table = Table("blackjack", "10S 10D 6S 7D")
    table.do("bet 10", "deal")
    assert clock(table) is None


@pytest.mark.parametrize("line", ["bet 5", "remove", "undo", "clear", "rebet", "deal"])
def test_no_chip_moves_after_no_more_bets(line):
    table = Table("blackjack", "10S 10D 6S 7D")
    table.do("bet 10", "deal")
    assert "No more bets" in table.refused(line)


@pytest.mark.parametrize(("cards", "purse"), [("10S 10D 6S 7D", "9990.00"), ("10S 10D 9S 7D", "10010.00")])
def test_standing_up_neither_dodges_a_loss_nor_forfeits_a_win(cards, purse):
    table = Table("blackjack", cards)
    assert table.do("bet 10", "deal", "leave").purse == purse
    assert Vacate(1) in table.out


def test_a_leavers_seat_is_held_until_their_hand_has_had_its_turn():
    table = Table("blackjack", TWO_SIXTEENS, seats=2)
    table.do("bet 10", "2: bet 10", "deal", "2: deal", "2: leave")
    assert Vacate(2) not in table.out
    table.do("stand")
    assert Vacate(2) in table.out and table.purse(2) == "9990.00"


def test_someone_who_comes_back_in_time_finds_their_seat_and_their_bet():
    table = Table("blackjack", TWO_SIXTEENS, seats=2)
    table.do("bet 10", "2: bet 10", "deal", "2: deal")
    before = table.state
    table.do("2: leave")
    assert table.game.join(table.state, table.seat(2), table.chance) == (before, [])


def test_a_seat_that_sits_out_five_rounds_in_a_row_is_stood_up():
    table = Table("roulette", seats=2)
    four_rounds = ["bet red 1", "spin"] * 4
    table.do(*four_rounds, "2: bet red 1", "2: spin", *four_rounds)
    assert table.seated == {1, 2}
    assert "Seat2 has sat out 5 rounds" in table.do("bet red 1", "spin").text
    assert table.seated == {1}


def test_rounds_that_the_dealer_plays_out_for_a_leaver_are_not_sat_out():
    table = Table("craps", "2 2" + " 5 6" * 6 + " 3 4", seats=2)
    table.do("bet pass 1", "roll", "leave")
    assert (rounds(table), table.seated) == (8, {2})


def test_a_bot_holds_up_no_round_and_starts_none():
    table, bot = Table("roulette"), Seat(2, purse=100, bot=1)
    game, chance = table.game, table.chance
    state, _out = game.join(table.state, bot, chance)
    state, _out = game.act(state, bot, Bet("red", 100), chance)
    state, _out = game.act(state, table.seat(1), Bet("red", 100), chance)
    assert (state.felt.recent, game.clock(state)) == ((), None)
    state, _out = game.act(state, table.seat(1), Ready(), chance)
    assert len(state.felt.recent) == 1 and state.felt.place(2).bets == ()


def test_a_table_has_seven_seats_but_eight_at_roulette_and_twelve_at_craps_and_baccarat():
    seats = {"blackjack": 7, "reddog": 7, "pan9": 7, "roulette": 8, "craps": 12, "baccarat": 12}
    assert {name: games.load(name).seating.seats for name in seats} == seats
