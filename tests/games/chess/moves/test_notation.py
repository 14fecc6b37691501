from random import Random

import pytest

from gamehall.games.chess.game import CHESS
from gamehall.games.chess.moves.board import set_up, start_fen
from gamehall.games.chess.moves.notation import line_for, read_move, resolve
from gamehall.games.chess.moves.printed import San
from gamehall.kit.text import Ambiguous, Refusal, Unreadable, Voice
from tests.games.chess.boards import board, placement, play

PROMOTING = "3r3k/4P3/8/8/8/8/8/K7 w - - 0 1"
BISHOP_OR_PAWN = "4k3/8/8/8/8/2n5/1P1B4/4K3 w - - 0 1"


@pytest.mark.parametrize(
    "line",
    ["move g1 f3", "move g1f3", "g1f3", "g1-f3", "G1  F3", "g1 to f3", "Nf3", "nf3", "NF3", "move Nf3!",
     "Ng1-f3", "knight f3", "knight to f3", "mov g1 f3", "1. Nf3", "1.Nf3", "1 Nf3", "♘f3", "1…♞f3!?",
     "Ng1–f3", "sf3", "Springer f3", "“Nf3”"],
)  # fmt: skip
def test_a_move_may_be_written_in_many_ways(line):
    assert board().do(line).view.moves == ("Nf3",)


def test_every_legal_move_is_read_back_from_its_notation_and_from_its_offer():
    random = Random(0)
    for _game in range(4):
        position = set_up(start_fen(random.randrange(960)), "alyrian")
        while position.ply() < 120 and (moves := list(position.legal_moves)):
            for move in moves:
                assert resolve(position, read_move(position.san(move))) == move
                assert resolve(position, read_move(San(position.san(move)).say(Voice("de")))) == move
                assert resolve(position, CHESS.parse(line_for(position, move), None)) == move
            position.push(random.choice(moves))


def test_german_letters_name_the_pieces_and_d_can_still_be_a_file():
    moves = board().do("D2 D4", "2: Sf6", "Lg5", "2: e5", "DXE5", "2: De7").view.moves
    assert moves == ("d4", "Nf6", "Bg5", "e5", "dxe5", "Qe7")
    assert board(PROMOTING).do("exd8=T").view.last.promotion == "rook"


@pytest.mark.parametrize(
    "line", ["exd6 e.p.", "exd6e.p.", "exd6 ep", "e5×d6 (e.p.)", "3. exd6 en passant", "♙exd6"]
)
def test_en_passant_may_be_marked(line):
    assert board("4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 3").do(line).view.last.en_passant


@pytest.mark.parametrize(
    "line", ["e8(N)", "e8/N", "e8=♘", "e8 (S)", "e8N", "move 1. e8(knight)", "e8 Springer"]
)
def test_a_promotion_may_be_printed_in_any_style(line):
    assert board(PROMOTING).do(line).view.last.promotion == "knight"


def test_a_german_reader_gets_german_letters_except_in_pgn():
    table = board("k7/8/8/8/Q6Q/8/8/Q3K3 b - - 0 1", voice=Voice("de"))
    table.do("2: Kb8")
    assert "D1a2" in table.do("D1a2").text and "D1a2" in table.do("history").text
    assert "Q1a2" in table.do("pgn").text


def test_case_tells_the_bishop_from_the_b_pawn():
    assert board(BISHOP_OR_PAWN).do("Bxc3").view.last.piece == "bishop"
    assert board(BISHOP_OR_PAWN).do("bxc3").view.last.piece == "pawn"
    assert board(BISHOP_OR_PAWN).do("be3").view.last.piece == "bishop"
    assert board(BISHOP_OR_PAWN).do("B2 B4").view.last.piece == "pawn"
    assert "b2 c3 or d2 c3" in board(BISHOP_OR_PAWN).refused("bc3")


@pytest.mark.parametrize(
    ("line", "kind", "words"),
    [
        ("move e9 z1", Unreadable, "cannot be read"),
        ("e2e9", Unreadable, "cannot be read"),
        ("move --", Unreadable, "cannot be read"),
        ("move 0000", Unreadable, "cannot be read"),
        ("move", Unreadable, "Say which move"),
        ("castle up", Unreadable, "castle kingside"),
        ("Nd2", Ambiguous, "b1 d2 or f3 d2"),
        ("Bd3", Refusal, "your king would be in check"),
    ],
)
def test_unreadable_ambiguous_and_illegal_are_three_different_refusals(line, kind, words):
    table = board("k3r3/8/8/8/8/5N2/4B3/1N2K3 w - - 0 1")
    assert words in table.refused(line)
    with pytest.raises(Refusal) as caught:
        CHESS.act(table.state, table.seat(1), CHESS.parse(line, table.view()), table.chance)
    assert caught.type is kind


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("e4 e5", "there is no piece on e4"),
        ("e7 e5", "the piece on e7 is not yours"),
        ("a1 a2", "your own piece stands on a2"),
        ("e2 e2", "your own piece stands on e2"),
        ("a1 a5", "the piece on a2 is in the way"),
        ("e2 e5", "your pawn cannot move from e2 to e5"),
        ("e2 d3", "diagonally only to capture"),
        ("Nd4", "none of your knights can reach d4"),
        ("Naf3", "none of your knights can reach f3 that way"),
        ("e2 e4 queen", "only a pawn that reaches the last rank"),
        ("e1 g1", "Castling kingside is illegal: the piece on f1 is in the way"),
    ],
)
def test_an_illegal_move_is_refused_with_its_cause(line, why):
    assert why in board().refused(line)


def test_a_pawn_does_not_capture_ahead_and_a_check_must_be_answered():
    table = board()
    play(table, "e4", "e5")
    assert "cannot capture straight ahead" in table.refused("e4 e5")
    play(table, "d4", "Bb4")
    assert "would be in check, as it is now" in table.refused("a3")


@pytest.mark.parametrize("line", ["move e7 e8", "e8", "e7e8", "exd8"])
def test_a_promotion_with_no_piece_asks_for_one(line):
    assert "Promote to which piece?" in board(PROMOTING).refused(line)


@pytest.mark.parametrize(
    ("line", "san"),
    [("move e7 e8 queen", "e8=Q+"), ("e7e8n", "e8=N"), ("exd8=R", "exd8=R+"), ("e8 Bishop", "e8=B")],
)
def test_a_promotion_names_its_piece(line, san):
    assert board(PROMOTING).do(line).view.moves == (san,)


def test_a_pawn_does_not_become_a_king():
    assert "a pawn becomes a queen" in board(PROMOTING).refused("move e7 e8 king")


@pytest.mark.parametrize("line", ["b1 h1", "b1 d1", "O-O", "0-0", "o-o", "castle k", "castle king side"])
def test_the_king_castles_by_naming_the_rook_or_its_landing_square(line):
    table = board("4k3/8/8/8/8/8/8/RK5R w HA - 0 1")
    table.do(line)
    assert placement(table).endswith("R1RK4")


def test_from_to_is_an_ordinary_move_whenever_one_is_legal():
    fen = "4k3/8/8/8/8/8/8/5K1R w H - 0 1"
    assert board(fen, "chess960").do("f1 g1").view.moves == ("Kg1",)
    assert board(fen, "chess960").do("f1 h1").view.moves == ("O-O",)


def test_en_passant_is_open_for_one_move():
    table = board()
    play(table, "e4", "a6", "e5", "d5")
    assert "move e5 d6" in table.do("look").legal
    play(table, "a3", "a5")
    assert "diagonally only to capture" in table.refused("exd6")
