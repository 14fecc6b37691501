import pytest

import gamehall
from gamehall.kit.text import Voice
from tests.games.chess.boards import begin
from tests.support.sandbox import Table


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
