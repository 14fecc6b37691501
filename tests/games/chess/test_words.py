from gamehall.kit.text import Voice
from gamehall.kit.words.phrases import COLOR_CODE
from tests.games.chess.boards import board, play

SPOKEN = Voice(spoken=True)


def rows(text):
    return [line for line in text.splitlines() if line[:1].isdigit()]


def test_the_board_is_shown_from_the_players_side_or_flipped_with_the_last_move_marked():
    table = board()
    table.do("e4")
    white, black = rows(table.do("board").text), rows(table.do("2: board").text)
    assert (white[0], white[4]) == ("8 | r  n  b  q  k  b  n  r |", "4 | .  .  .  . [P] .  .  . |")
    assert black[0] == "1 | R  N  B  K  Q  B  N  R |"
    assert rows(table.do("board flip").text) == black
    assert rows(table.do("0: board").text) == white


def test_a_coloured_board_keeps_its_letters_and_marks_a_check():
    text = play(board(voice=Voice(color=True)), "e4", "f5", "Qh5").text
    assert "\x1b[" in text and "8 | r  n  b  q !k! b  n  r |" in COLOR_CODE.sub("", text)


def test_brief_players_get_the_move_without_the_board():
    assert board(voice=Voice(brief=True)).do("e4").text.splitlines()[:-1] == ["You play e4."]


def test_pieces_and_squares_are_told_in_words():
    table = board("4k3/pp6/8/8/8/8/8/RK5R w H - 0 1", voice=SPOKEN)
    assert table.do("pieces").text.splitlines()[:3] == [
        "White: king on b1; rooks on a1 and h1.",
        "White keeps the right to castle with the rook on h1.",
        "Black: king on e8; pawns on a7 and b7.",
    ]
    assert table.do("square b1").text.splitlines()[:3] == [
        "b1: white king.",
        "It can move to a2, b2, c1 or c2.",
        'It can castle: "castle kingside".',
    ]
    assert table.do("square E4").text.startswith("e4: empty.")
    assert table.do("2: hand").text.startswith("Black: king on e8")
    assert table.do("score").text.startswith("White is 8 points of material ahead.")
    assert "a1 to h8" in table.refused("square j9")


def test_a_screen_reader_hears_all_that_each_move_changes():
    table = board("1k6/6P1/8/3pP3/8/8/8/1K5R w H d6 0 1", voice=SPOKEN)
    play(table, "exd6", "Kb7", "O-O", "Kb8", "g8=Q")
    assert table.do("history").text.splitlines()[:-1] == [
        "Move 1, White: pawn e5 takes en passant and lands on d6.",
        "Move 1, Black: king b8 to b7.",
        "Move 2, White: castling kingside, king to d1, rook to c1.",
        "Move 2, Black: king b7 to b8.",
        "Move 3, White: pawn g7 to g8, promoting to queen, check.",
    ]
    assert table.do("2: turn").text.startswith("Your move, and you are in check.")


def test_german_names_the_pieces_in_their_case():
    table = board(voice=Voice("de", spoken=True))
    assert "Du spielst Bauer e4 schlägt den Bauern auf d5." in play(table, "e4", "d5", "exd5").text
    assert "Deine Dame kann nicht von d8 nach c6 ziehen" in table.refused("2: d8 c6")
