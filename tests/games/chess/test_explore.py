import pytest

from tests.games.chess.boards import board

POSITION = "r3k3/8/2n5/1B1p4/4P3/5N2/8/4K2R w H - 0 1"


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("rank 5", "Rank 5: white bishop b5; black pawn d5."),
        ("rank two", "Rank 2: empty."),
        ("file E", "File e: white king e1; white pawn e4; black king e8."),
        ("pieces knights", "White: knight on f3.\nBlack: knight on c6."),
        ("pieces black queens", "Black: none."),
        ("moves e4", "pawn e4: d5 (takes the pawn) or e5."),
        ("moves e1", "king e1: d1, d2, e2, f1, f2 or castling kingside."),
        ("moves d5", "pawn d5: d4 or e4 (takes the pawn)."),
        ("moves c6", "knight c6 cannot move."),
        ("moves a1", "a1: empty."),
    ],
)
def test_a_part_of_the_board_can_be_asked_about(line, answer):
    assert board(POSITION).do(line).text.rpartition("\nYou can")[0] == answer


def test_threats_are_told_with_ones_own_first():
    assert board(POSITION).do("2: threats").text.splitlines()[:3] == [
        "black knight c6 is attacked by bishop b5, and not defended.",
        "black pawn d5 is attacked by pawn e4, and not defended.",
        "white pawn e4 is attacked by pawn d5, and not defended.",
    ]
    assert "black king e8 is in check from bishop c6." in board(POSITION).do("Bxc6", "0: threats").text
    assert "No piece is attacked." in board().do("threats").text


def test_neighbours_of_one_kind_are_named_once():
    assert "Rank 2: white pawn a2, b2, c2, d2, e2, f2, g2 and h2." in board().do("rank 2").text


def test_moves_alone_goes_through_every_piece_that_can():
    assert board().do("0: moves").text.count(" or ") == 10


@pytest.mark.parametrize("line", ["rank 9", "rank", "file 1", "moves z9", "pieces dragons", "threats now"])
def test_a_bad_question_is_refused(line):
    assert '"' in board().refused(line)


@pytest.mark.parametrize(
    "title", ["‘Ann’s night’", "“Ann’s night”", "„Ann’s night“", "« Ann’s night »", "'Ann’s night’"]
)
def test_a_title_comes_in_any_quotes_and_a_password_as_typed(hall, title):
    ann, bob = hall.player("Ann"), hall.player("Bob")
    ann.do(f"chess start {title} a–b variant=‘standard’")
    assert (ann.table.title, ann.table.rules.variant) == ("Ann’s night", "standard")
    bob.refused(f"chess join {ann.table.id} a-b")
    bob.do(f"chess join '{ann.table.id}' a–b")
