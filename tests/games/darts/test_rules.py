import pytest

from gamehall.games.darts.board import TARGETS
from gamehall.games.darts.words import scoreboard
from gamehall.kit.chance import StackError
from gamehall.kit.events import Result
from gamehall.kit.text import Voice
from gamehall.kit.words.reader import Reader
from tests.support.sandbox import Table

STANDARD = {"finish": "standard"}
DOWN_TO_141 = "T20 " * 6
DOWN_TO_40 = f"{DOWN_TO_141} T20 20 T7 "


def land(table, beds):
    """Whoever is up throws, and the darts land in these beds. Returns the last reply."""
    for bed in beds.split():
        table.chance.stack.append(bed)
        reply = table.do(f"{table.state.current}: {'cork' if table.state.phase == 'cork' else 'throw'}")
    return reply


def results(table):
    return {e.seat: (e.outcome, e.rated) for e in table.out if isinstance(e, Result)}


@pytest.mark.parametrize(
    ("typed", "aim"),
    [
        ("t20", TARGETS["T20"]),
        ("triple 20", TARGETS["T20"]),
        ("D16", TARGETS["D16"]),
        ("5", TARGETS["5"]),
        ("bull", (0, 0)),
        ("25", (0, 0)),
        ("50", (0, 0)),
        ("double bull", (0, 0)),
        ("-12.5 103", (-12.5, 103)),
        ("20 5", (20, 5)),
    ],
)
def test_a_target_is_a_bed_or_a_point(typed, aim):
    table = Table("darts")
    assert table.game.parse(f"throw {typed}", table.view()).aim == aim


@pytest.mark.parametrize(
    "typed", ["T25", "T50", "D50", "21", "0", "D0", "miss", "1 2 3", "nan nan", "1e9 0", "5000 0"]
)
def test_a_target_that_is_not_there_changes_nothing(typed):
    assert "aim" in Table("darts").refused(f"throw {typed}")


def test_a_stacked_dart_must_be_a_bed():
    with pytest.raises(StackError, match="T25"):
        Table("darts", "T25")


def test_a_dart_scores_where_it_lands_not_where_it_was_aimed():
    assert Table("darts", "5").do("throw T20").view.scores == (496,)


def test_alone_there_is_no_cork():
    assert "no cork" in Table("darts").refused("cork")


def test_the_cork_is_thrown_in_seat_order_before_anything_else():
    table = Table("darts", seats=2)
    assert "Seat1 is up" in table.refused("2: cork")
    assert "cork comes first" in table.refused("throw")


def test_the_most_points_win_the_cork_and_turns_follow_in_seat_order():
    table = Table("darts", seats=3)
    assert land(table, "50 T17 20").view.scores == (501, 501, 501)
    assert "Seat2 is up" in table.refused("throw")
    assert land(table, "1 1 1  2 2 2  3 3 3  1").view.scores == (492, 497, 495)


def test_only_those_tied_for_the_most_cork_again():
    table = Table("darts", seats=3)
    assert "Seat1 and Seat3 are tied" in land(table, "20 19 D10").text
    assert land(table, "1 2").view.cork_winner == 3


@pytest.mark.parametrize("words", ["Let us cork", "I'll cork!", "Lass uns ausbullen"])
def test_calling_the_cork_aloud_throws_for_it(words):
    assert Table("darts", "T20", seats=2).do(f"say {words}").view.players[0].cork == 60


def test_you_cork_hands_the_dart_to_the_next_player():
    table = Table("darts", "5 T20", seats=2)
    assert "Seat2 is up." in table.do("say You cork.").text
    assert "Seat2 is to cork." in table.do("say You cork.").text and not table.state.darts_thrown
    assert table.do("2: cork", "cork").view.cork_winner == 1


def test_the_scoreboard_lines_up_under_a_japanese_name():
    table = Table("darts", seats=2)
    reader = Reader(Voice(), 0, {1: "山田太郎", 2: "Alexandra"})
    rows = [row for row in scoreboard(table.view(), reader) if "501" in str(row) and isinstance(row, str)]
    assert [row.index("501") for row in rows] == [10, 14]


def test_who_won_the_cork_is_answered():
    table = Table("darts", seats=2)
    assert "Nobody" in table.do("say Who won the cork?").text
    land(table, "1 20")
    assert "Seat2 won the cork." in table.do("0: say Who won the cork?").text


def test_house_501_has_no_bust_and_the_double_that_reaches_zero_does_not_win():
    table = Table("darts")
    reply = land(table, f"{DOWN_TO_40} D20")
    assert (reply.view.scores, reply.over) == ((0,), False)
    assert not land(table, "T20 25 miss").over
    reply = land(table, "D1")
    assert reply.over and reply.view.winner == 1


def test_the_double_bull_counts_as_a_double():
    assert land(Table("darts"), f"{DOWN_TO_40} T20 50").view.winner == 1
    assert land(Table("darts", rules=STANDARD), f"{DOWN_TO_141} T17 D20 50").view.winner == 1
    assert land(Table("darts", rules={"game": "301"}), "25 50").view.scores == (251,)


def test_at_301_nothing_counts_before_a_double_which_is_the_first_taken_off():
    table = Table("darts", rules={"game": "301"})
    assert land(table, "T20 20 25 T19").view.scores == (301,)
    assert land(table, "D16 20").view.scores == (249,)


@pytest.mark.parametrize("darts", ["D18 3", "D18 4", "D18 5", "D18 D3", "T13", "20 20"])
def test_a_standard_bust_ends_the_turn_and_restores_its_first_score(darts):
    reply = land(Table("darts", rules=STANDARD), DOWN_TO_40 + darts)
    assert "Bust" in reply.text
    assert (reply.view.scores, reply.view.in_hand, reply.over) == ((40,), 3, False)


def test_with_4_left_a_single_3_is_a_bust():
    table = Table("darts", rules=STANDARD)
    assert land(table, f"{DOWN_TO_40} D18 miss miss").view.scores == (4,)
    assert "Bust! Back to 4." in land(table, "3").text


def test_a_standard_finish_wins_on_that_dart_and_rates_both_people():
    table = Table("darts", seats=2, rules=STANDARD | {"game": "301"})
    reply = land(table, "20 1  D20 T20 T20  1 1 1  T20 T15 18  1 1 1  D9")
    assert (reply.over, reply.view.winner, reply.view.scores) == (True, 1, (0, 301))
    assert results(table) == {1: ("win", True), 2: ("loss", True)}
    assert "over" in table.refused("throw")


def test_cricket_is_won_by_closing_18_19_20_and_the_bull():
    table = Table("darts", rules={"game": "cricket"})
    assert land(table, "T20 T20 T17  D19 19 18  25").view.players[0].strikes == (3, 3, 1, 1)
    assert not land(table, "T18").over
    reply = land(table, "50")
    assert (reply.view.winner, reply.view.scores) == (1, (0,))


def test_a_turn_lapses_only_while_others_wait_and_keeps_the_darts_thrown():
    assert "No clock" in Table("darts").do("wait").text
    table = Table("darts", seats=2)
    land(table, "20 1  T20")
    view = table.do("wait").view
    assert (view.current, view.in_hand, view.scores) == (2, 3, (441, 501))


def test_a_lapsed_cork_scores_nothing():
    table = Table("darts", seats=2)
    table.do("wait")
    assert land(table, "1").view.cork_winner == 2


def test_the_last_player_at_the_board_wins():
    table = Table("darts", seats=2)
    land(table, "20 1")
    assert table.do("quit").view.winner == 2
    assert results(table) == {1: ("loss", True), 2: ("win", True)}


def test_nobody_is_rated_for_a_game_in_which_they_threw_no_dart():
    table = Table("darts", seats=2)
    table.do("cork", "2: quit")
    assert results(table) == {1: ("win", False), 2: ("loss", False)}


def test_the_others_play_on_when_one_of_three_quits():
    table = Table("darts", seats=3)
    land(table, "20 1 1  T20")
    assert not table.do("quit").over and results(table) == {1: ("loss", False)}
    assert land(table, "1 1 1  2 2 2  1").view.scores == (441, 497, 495)


def test_the_cork_is_decided_when_the_last_to_throw_for_it_quits():
    table = Table("darts", seats=3)
    land(table, "1 20")
    assert table.do("3: quit").view.cork_winner == 2


def test_begin_after_a_game_plays_another():
    table = Table("darts")
    assert "begun already" in table.refused("begin")
    land(table, f"{DOWN_TO_40} T20 D20")
    reply = table.do("begin")
    assert (reply.over, reply.view.scores, reply.view.winner) == (False, (501,), None)


def test_practice_is_free_and_steadies_the_arm():
    table = Table("darts")
    table.do("practice")
    reply = land(table, "D20 " * 60)
    assert (reply.over, reply.view.scores, reply.view.players[0].average) == (False, (501,), 120)
    assert reply.view.sigma < 30 and table.records[1].darts == 60


def test_practice_is_refused_in_a_game():
    assert "outside a game" in Table("darts", seats=2).refused("practice")


def test_the_scoreboard_shows_the_score_the_last_turn_and_the_average():
    table = Table("darts")
    land(table, "T20 5 miss  20 20 20")
    assert table.do("score").text.splitlines()[1].split() == [">", "Seat1", "376", "62.5", "20", "20", "20"]


def test_speech_gives_the_strikes_in_words():
    table = Table("darts", rules={"game": "cricket"}, voice=Voice(spoken=True))
    land(table, "T20 D19")
    assert (
        "Strikes needed: 1 on 19, 3 on 18 and 3 on bull. Last turn: triple 20 and double 19."
        in table.do("score").text
    )


def test_a_target_alone_is_thrown_at_and_corks_when_that_is_due():
    table = Table("darts", "20 1 T20", seats=2)
    table.do("T20", "2: bull")
    assert table.do("t20").view.scores == (441, 501)
    assert 'There is no "T25"' in table.refused("T25")


@pytest.mark.parametrize(("spoken", "said"), [(False, "cork: 5"), (True, "Cork: single 5.")])
def test_a_dart_for_the_cork_is_not_shown_as_a_turn(spoken, said):
    table = Table("darts", seats=2, voice=Voice(spoken=spoken))
    land(table, "20 5  1")
    board = table.do("score").text
    assert said in board and board.lower().count("cork") == 1


def test_the_winning_dart_brings_the_final_scores():
    table = Table("darts", rules={"game": "cricket"})
    assert "average" not in land(table, "T20 T19 T18 50").text
    assert "average" in land(table, "25").text


def test_a_player_alone_hears_their_score_once_a_dart():
    assert land(Table("darts"), "T20 T20 T20").text.count("321 left") == 1
