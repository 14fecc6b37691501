"""Clocks, challenges to one person, takebacks, and the day's rated games."""

import pytest

import gamehall
from gamehall.kit.text import Voice
from tests.support.sandbox import Table


def sides(*players):
    return sorted(players, key=lambda one: one.table.seat_of(one.id) != one.table.state.white)


def begin(hall, options="", players=None):
    ann, bob = players or (hall.player("Ann"), hall.player("Bob"))
    ann.do(f"chess challenge {bob.record.name} variant=standard {options}")
    bob.do("chess challenge accept")
    return sides(ann, bob)


def test_a_move_costs_its_time_earns_the_increment_and_running_out_loses(hall):
    white, black = begin(hall, "clock=1+2")
    hall.advance(10)
    white.do("e4")
    hall.advance(20)
    black.do("draw")
    hall.advance(5)
    black.do("e5")
    assert "You have 0:52." in white.heard()
    assert white.table.state.times == {"white": 52, "black": 37}
    hall.advance(51.9)
    assert not white.table.over
    hall.advance(0.2)
    assert "has run out of time. You win!" in black.heard()
    assert black.record.ratings["chess"] == 1516
    sheet = white.do("chess pgn")
    assert '[TimeControl "60+2"]' in sheet and '[Termination "time forfeit"]' in sheet


def test_running_out_draws_when_the_other_side_cannot_mate():
    rules = {"fen": "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1", "clock": "5+3"}
    assert Table("chess", rules=rules).do("wait").view.result == "1/2-1/2"
    assert Table("chess", rules=rules).do("e4", "wait").view.result == "1-0"


@pytest.mark.parametrize(
    ("minutes", "said"),
    [("1.25", "1 minute and 15 seconds"), ("2.5", "2 minutes and 30 seconds"), ("150", "150 minutes")],
)
def test_a_clock_is_read_out_to_the_second(minutes, said):
    table = Table("chess", rules={"clock": minutes}, voice=Voice(spoken=True))
    assert f"This game has a clock: {said} each." in table.do("rules").text
    assert f"White had {said} and Black {said}." in table.do("turn").text


def test_downtime_costs_no_time(hall):
    white, _black = begin(hall, "clock=1+0")
    hall.advance(10)
    hall.restart(downtime=3600)
    white = hall.player(white.record.name)
    hall.advance(45)
    white.do("e4")
    assert white.table.state.times["white"] >= 5


@pytest.mark.parametrize("setting", ["0+3", "five", "5+", "999+0", "5+3+1", "-5"])
def test_a_clock_that_cannot_be_is_refused(setting):
    with pytest.raises(gamehall.Refusal, match="clock=5"):
        Table("chess", rules={"clock": setting})


def test_a_challenge_waits_for_someone_who_is_away_and_admits_nobody_else(hall):
    hall.player("Bob").drop()
    ann = hall.player("Ann")
    assert "Nobody called" in ann.refused("chess challenge Bob clock=5+3")
    assert "Bob is away" in ann.do("chess challenge Bob")
    number = ann.table.id
    hall.restart()
    hall.advance(86_400)
    assert "locked" in hall.player("Cy").refused(f"chess join {number}")
    assert "The game begins" in (bob := hall.player("Bob")).do(f"join {number}")
    assert bob.table.locked and bob.table.state.locked and bob.table.state.rated


def test_a_challenge_can_be_declined_withdrawn_or_ignored(hall):
    ann, bob = hall.player("Ann"), hall.player("Bob")
    ann.do("chess challenge bob clock=5+3")
    assert "Ann challenges you: Alyrian chess, 5 minutes each, and 3 seconds a move." in bob.heard()
    assert "another challenge" in hall.player("Cy").refused("chess challenge Bob")
    bob.do("chess challenge decline")
    assert "Bob declines" in ann.heard() and not hall.memory.tables
    ann.do("chess challenge Bob", "chess stop")
    assert "No challenge" in bob.refused("chess challenge accept")
    bob.do("ignore Ann")
    assert "not taking" in ann.refused("chess challenge Bob")


def test_a_takeback_needs_the_opponents_word_and_restores_the_position():
    table = Table("chess", rules={"fen": "r3k3/8/8/8/8/8/4P3/R3K3 w Qq - 0 1", "variant": "standard"})
    assert "no move yet" in table.refused("takeback")
    table.do("e4", "2: Ra7")
    before = table.state
    table.do("O-O-O", "takeback", "2: takeback cancel")
    assert "Nobody has asked" in table.refused("2: takeback accept")
    table.do("2: Rb7", "takeback")
    assert "Taken back: O-O-O and Rb7." in table.do("2: takeback accept").text
    assert table.state == before


def test_a_bot_lets_a_move_be_taken_back():
    table = Table("chess", seats=1, rules={"variant": "standard"})
    assert table.do("e4", "takeback").view.moves == ()


def test_five_games_a_day_are_rated_and_only_the_others_allow_a_takeback(hall):
    players = hall.player("Ann"), hall.player("Bob")

    def rated():
        white, black = begin(hall, players=players)
        before = white.record.ratings
        white.do("e4")
        black.do("e5")
        allowed = white.send("chess takeback")
        white.do("resign")
        assert allowed == (white.record.ratings == before)
        return not allowed

    assert [rated() for _game in range(6)] == [True] * 5 + [False]
    hall.advance(86_400)
    assert rated()
