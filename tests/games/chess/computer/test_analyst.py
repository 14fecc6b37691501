import pytest

from gamehall.games.chess.computer import analyst, engine
from tests.support.programs import program
from tests.support.sandbox import Table

START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w AHah - 0 1"


@pytest.fixture(params=["Fairy-Stockfish.", "the hall's own search"])
def judge(request, monkeypatch):
    if request.param != "Fairy-Stockfish.":
        monkeypatch.setattr(engine, "find", lambda: None)
    else:
        program("fairy-stockfish")
    analyst._outlooks.cache_clear()
    return request.param


def test_walking_into_mate_is_a_blunder_and_the_analysis_says_which_engine_thinks_so(judge):
    table = Table("chess", rules={"fen": START})
    reply = table.do("f3", "2: e5", "g4", "2: Qh4", "analyse")
    assert "2.g4 is a blunder" in reply.text and f"The engine is {judge}" in reply.text
    assert [decision["played"] for decision in reply.analysis["decisions"]] == ["move f2 f3", "move g2 g4"]
    assert reply.analysis["decisions"][1]["cost"] > 15
    white, black = table._analysis(1).findings, table._analysis(2).findings
    assert [chances for _step, chances in white.chances][-1] == 0
    assert [chances for _step, chances in black.chances][-1] == 100
    assert black.decisions[-1].cost == 0 and white.notes == black.notes
    assert "Accuracy: White" in reply.text
