import itertools
import os
import sys
from random import Random

import pytest

from gamehall.games.chess.computer import bot, engine
from gamehall.games.chess.computer.evaluation import evaluate
from gamehall.games.chess.computer.search import Strength, choose
from gamehall.games.chess.moves.board import set_up, start_fen
from gamehall.kit.chance import Chance
from tests.games.chess.boards import board, play
from tests.support.programs import program
from tests.support.sandbox import Table

ONLY_CASTLING_MATES = "8/8/8/1Q6/8/2k5/5B2/1K5R w H - 0 1"
MATE_IN_TWO = "r5k1/5ppp/8/8/8/8/3R1PPP/3R2K1 w - - 0 1"


def move_of(level, table, seed=0):
    view = table.view()
    return bot.play(table.view(view.seats[view.to_move]), level, Chance(seed))


@pytest.fixture(autouse=True)
def unhurried(monkeypatch):
    """Only the nodes bound a search here, so that a busy machine changes no move."""
    monkeypatch.setattr(bot, "SECONDS", 600)
    monkeypatch.setattr(bot, "ENGINE_SECONDS", 60)


@pytest.mark.parametrize("level", [1, 2, 3])
def test_every_level_mates_in_one(level):
    table = board("6k1/5ppp/8/8/8/7n/6P1/R6K w - - 0 1")
    assert move_of(level, table) == "move a1 a8"


def test_level_1_takes_a_guarded_pawn_with_its_queen_and_level_2_does_not():
    table = board("6k1/6pp/2p5/3p4/8/8/6PP/3Q2K1 w - - 0 1")
    assert "move d1 d5" in {move_of(1, table, seed) for seed in range(5)}
    assert "move d1 d5" not in {move_of(2, table, seed) for seed in range(5)}


def test_level_3_gives_up_a_rook_to_mate():
    assert move_of(3, board(MATE_IN_TWO)) == "move d2 d8"


def test_a_bot_with_a_queen_mates_a_bare_king():
    table = board("8/8/8/4k3/8/8/8/1Q2K3 w - - 0 1")
    while not table.view().ending:
        play(table, move_of(2, table))
    assert table.view().result == "1-0"


def test_a_position_is_worth_the_same_to_either_colour():
    random, position = Random(0), set_up(start_fen(77), "alyrian")
    for _ply in range(60):
        position.push(random.choice(list(position.legal_moves)))
        assert evaluate(position) == evaluate(position.mirror())


def test_a_search_stops_at_its_nodes_or_its_time_with_a_legal_move():
    position = set_up(start_fen(0), "alyrian")
    by_nodes = choose(position, Strength(depth=30, nodes=700), Random(0), 1, clock=lambda: 0)
    by_time = choose(
        position, Strength(depth=30, nodes=10**9), Random(0), 2, clock=itertools.count().__next__
    )
    assert (by_nodes.nodes, by_time.nodes) == (700, 128)
    assert position.is_legal(by_nodes.move) and position.is_legal(by_time.move)


def test_the_sandbox_seats_a_bot_opposite_one_player_and_replays_alike():
    first, second = (Table("chess", seats=1, seed=5).do("a3", "h3").view for _run in range(2))
    assert len(first.moves) == 4 and first == second


@pytest.mark.parametrize(("queen", "result"), [("Q", "1/2-1/2"), ("q", None)])
def test_a_bot_takes_a_draw_only_when_it_suits_it(queen, result):
    view = board(f"6k1/5ppp/8/8/3{queen}4/8/5PPP/5RK1 w - - 0 1", seats=1).do("draw").view
    assert (view.result, view.draw_offer) == (result, None)


@pytest.mark.parametrize("level", [3, 4])
def test_the_search_and_the_engine_both_castle_our_way(level, caplog):
    program("fairy-stockfish")
    assert move_of(level, board(ONLY_CASTLING_MATES)) == "castle kingside"
    assert not caplog.records


def test_the_engine_follows_a_game_through_castling_and_quiet_moves(caplog):
    program("fairy-stockfish")
    table = board("rk5r/pppppppp/8/8/8/8/PPPPPPPP/RK5R w HAha - 0 1")
    play(table, "O-O", "O-O-O", "Rcb1", "Rhg8")
    assert engine.setting(set_up(table.view().start, "alyrian", table.view().moves))[-1] == (
        "position fen kr5r/pppppppp/8/8/8/8/PPPPPPPP/R1RK4 w - - 2 2 moves c1b1 h8g8"
    )
    assert play(table, move_of(4, table)).ok and not caplog.records


@pytest.mark.skipif(os.name != "posix", reason="the mock engine is a script")
@pytest.mark.parametrize(
    "fault",
    [
        "threading.Event().wait()",
        "os._exit(1)",
        "print('bestmove a1a8')",
        "os.write(1, b'\\xff\\nbestmove\\n')",
    ],
    ids=["hangs", "dies", "cheats", "babbles"],
)
def test_an_engine_that_fails_costs_no_game_and_is_not_left_running(fault, tmp_path, monkeypatch, caplog):
    mock = tmp_path / engine.PROGRAM
    mock.write_text(f"#!{sys.executable} -S\nimport os, threading\n{fault}\n")
    mock.chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(bot, "ENGINE_SECONDS", 0.3)
    started, start = [], engine.subprocess.Popen
    monkeypatch.setattr(
        engine.subprocess, "Popen", lambda *a, **k: started.append(start(*a, **k)) or started[-1]
    )
    assert move_of(4, board(MATE_IN_TWO)) == "move d2 d8"
    assert "gave no legal move" in caplog.text
    assert [process.returncode is not None for process in started] == [True]


def test_level_4_exists_only_where_the_engine_does(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(engine, "DEBIAN_GAMES", str(tmp_path))
    assert list(bot.levels()) == [1, 2, 3]
    assert move_of(4, board(MATE_IN_TWO)) == "move d2 d8"
