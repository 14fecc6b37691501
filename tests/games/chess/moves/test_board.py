import doctest
from random import Random

import chess
import pytest

from gamehall.games.chess import rules
from gamehall.games.chess.computer import engine
from gamehall.games.chess.moves import board as laws
from gamehall.games.chess.moves.board import is_walled, perft, set_up, start_fen
from gamehall.games.chess.state import Rules
from gamehall.kit.chance import Chance
from tests.games.chess.boards import board, placement
from tests.support.programs import program

PERFT = {
    # benchmarks/chess_perft.py takes the first position on to 4,085,603.
    "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w HAha - 0 1": [48, 2039, 97862],
    "rk5r/pppppppp/8/8/8/8/PPPPPPPP/RK5R w HAha - 0 1": [24, 576, 13494, 316074],
    "2rkr3/2ppp3/8/8/8/8/2PPP3/1NRKR3 w ECec - 0 1": [12, 155, 2325, 36938],
    "5k2/8/8/8/8/8/8/rR3K1R w HB - 0 1": [18, 213, 5069, 73894],
    "2k4r/8/8/7b/8/8/8/R1K4R w HAh - 0 1": [21, 366, 9305, 181950],
}


@pytest.mark.parametrize(("fen", "counts"), PERFT.items())
def test_the_positions_reached_are_the_reference_counts(fen, counts):
    assert [perft(set_up(fen, "alyrian"), depth + 1) for depth in range(len(counts))] == counts
    assert sum(line.startswith(("move", "castle")) for line in board(fen).do("look").legal) == counts[0]


def test_the_example_in_the_docstring_holds():
    assert doctest.testmod(laws) == (0, 3)


def test_all_960_starts_occur_and_each_is_a_fischer_start():
    chance, starts = Chance(0), set()
    while len(starts) < 960:
        starts.add(rules.start(Rules(), chance).fen)
    assert starts == {start_fen(number) for number in range(960)}
    for fen in starts:
        black, *_middle, white = fen.split()[0].split("/")
        assert black == white.lower() and sorted(white) == sorted("RNBQKBNR")
        assert white.index("R") < white.index("K") < white.rindex("R")
        assert (white.index("B") + white.rindex("B")) % 2 == 1
        assert set_up(fen, "alyrian").is_valid() and len(fen.split()[2]) == 4


@pytest.mark.parametrize(
    ("before", "rights", "wing", "after"),
    [
        ("R3K2R", "HA", "kingside", "R4RK1"),
        ("R3K2R", "HA", "queenside", "2KR3R"),
        ("RK5R", "HA", "kingside", "R1RK4"),
        ("RK5R", "HA", "queenside", "KR5R"),
        ("R5KR", "HA", "kingside", "R5RK"),
        ("R5KR", "HA", "queenside", "4KR1R"),
        ("2RKR3", "EC", "kingside", "2R1RK2"),
        ("2RKR3", "EC", "queenside", "1KR1R3"),
        ("R1K1R3", "EA", "kingside", "R2RK3"),
        ("R1K1R3", "EA", "queenside", "KR2R3"),
    ],
)
def test_the_king_goes_two_squares_and_the_rook_to_the_square_that_it_crossed(before, rights, wing, after):
    table = board(f"{before.lower()}/pppppppp/8/8/8/8/PPPPPPPP/{before} w {rights}{rights.lower()} - 0 1")
    table.do(f"castle {wing}", f"2: castle {wing}")
    assert table.view().fen == f"{after.lower()}/pppppppp/8/8/8/8/PPPPPPPP/{after} w - - 2 2"


def test_chess960_castles_to_the_standard_squares():
    table = board("4k3/8/8/8/8/8/8/RK5R w HA - 0 1", "chess960")
    table.do("castle kingside")
    assert placement(table).endswith("R4RK1")


@pytest.mark.parametrize(
    ("fen", "wing", "why"),
    [
        ("k7/8/8/8/8/8/8/4RRK1 w E - 0 1", "queenside", "the piece on f1 is in the way"),
        ("k7/8/8/8/8/8/8/1K4NR w H - 0 1", "kingside", "the piece on g1 is in the way"),
        ("k7/8/8/8/8/8/8/1NRK4 w C - 0 1", "queenside", "the landing square b1 is taken"),
        ("k2r4/8/8/8/8/8/8/3K3R w H - 0 1", "kingside", "your king is in check"),
        ("k3r3/8/8/8/8/8/8/3K3R w H - 0 1", "kingside", "cross e1, which is attacked"),
        ("k3r3/8/8/8/8/8/8/3KR3 w E - 0 1", "kingside", "cross e1, which is attacked"),
        ("k4r2/8/8/8/8/8/8/3K3R w H - 0 1", "kingside", "your king would be in check"),
        ("5k2/8/8/8/8/8/8/rR3K1R w HB - 0 1", "queenside", "your king would be in check"),
        ("k6r/8/8/8/8/8/8/6KR w H - 0 1", "kingside", "your king would be in check"),
        ("k7/8/8/8/8/8/8/1R1K3R w B - 0 1", "kingside", "has moved"),
    ],
)
def test_a_castling_that_is_forbidden_is_refused_with_its_obstacle(fen, wing, why):
    table = board(fen)
    assert why in table.refused(f"castle {wing}")
    assert f"castle {wing}" not in table.do("look").legal


def test_the_rook_may_be_attacked_and_may_pass_an_attacked_square():
    table = board("k5rr/8/8/8/8/8/8/2K4R w H - 0 1")
    table.do("castle kingside")
    assert placement(table).endswith("3RK3")


def test_a_rook_that_moves_and_returns_has_lost_its_right():
    table = board("4k3/8/8/8/8/8/8/RK5R w HA - 0 1")
    table.do("Rg1", "2: Kd8", "Rh1", "2: Ke8")
    assert "has moved" in table.refused("O-O")
    assert table.do("O-O-O").ok


def test_fairy_stockfish_counts_the_same_castlings_for_every_file_of_the_king():
    program("fairy-stockfish")
    random = Random(1)
    for king in [*range(1, 7)] * 2:
        left, right = random.randrange(king), random.randrange(king + 1, 8)
        position = set_up("8/8/2b2n2/8/8/2N2B2/8/8 w - - 0 1", "alyrian")
        for file, letter in ((left, "R"), (king, "K"), (right, "R")):
            position.set_piece_at(file, chess.Piece.from_symbol(letter))
            position.set_piece_at(file + 56, chess.Piece.from_symbol(letter.lower()))
        position.castling_rights = position.rooks
        theirs = engine.ask([*engine.setting(position), "go perft 3"], "Nodes searched:", 60)
        assert str(perft(position, 3)) == theirs, position.shredder_fen()


@pytest.mark.parametrize(
    ("fen", "dead"),
    [
        ("4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/4K3 w - - 0 1", True),
        ("4k3/8/8/p2p2p1/P2P2P1/8/8/4K3 w - - 0 1", True),
        ("2b1k3/8/8/1p1p1p1p/1P1P1P1P/8/8/2B1K3 w - - 0 1", True),
        ("4kb2/8/8/1p1p1p1p/1P1P1P1P/8/8/2B1K3 w - - 0 1", False),
        ("4k3/8/8/p1p1p3/P1P1P3/8/8/4K3 w - - 0 1", False),
        ("4k3/8/8/p1p1p1p1/P1P1P1P1/8/7P/4K3 w - - 0 1", False),
        ("4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/R3K3 w - - 0 1", False),
        ("4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/N3K3 w - - 0 1", False),
        ("4k3/8/8/pp1p1p1p/PP1P1P1P/8/8/4K3 w - - 0 1", False),
    ],
)
def test_a_wall_of_pawns_is_dead_only_if_nothing_can_ever_get_through(fen, dead):
    assert is_walled(set_up(fen, "alyrian")) == dead
