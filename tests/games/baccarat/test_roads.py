from hypothesis import given, settings
from hypothesis import strategies as st

from gamehall.games.baccarat import roads, words
from gamehall.games.baccarat.rules import SPOTS
from gamehall.kit.text import Picture, Voice


def shoe(letters):
    return [{"P": "player", "B": "banker", "T": "tie"}[letter] for letter in letters]


def drawn(letters, voice=Voice()):  # noqa: B008 (a voice is frozen)
    """The rows of the bead plate, and those of the big road."""
    lines = list(words.describe_roads(shoe(letters), voice))[2:]
    between = next(at for at, line in enumerate(lines) if not isinstance(line, Picture))
    return [[row.replace(" ", "") for row in board] for board in (lines[:between], lines[between + 1 :])]


def test_the_bead_plate_fills_each_column_downwards_ties_included():
    assert drawn("BPTBBPPT")[0] == ["BP", "PT", "T.", "B.", "B.", "P."]


def test_the_big_road_gives_each_streak_a_column_and_a_tie_does_not_break_it():
    assert drawn("BBTBPBBPP")[1] == ["BPBP", "b.BP", "B..."]


def test_a_long_streak_turns_right_and_the_next_one_turns_above_it():
    assert drawn("B" * 8 + "P" * 8 + "B")[1] == ["BPB..", "BP...", "BP...", "BP...", "BPPPP", "BBB.."]


def test_ties_that_open_a_shoe_are_noted_on_its_first_win():
    assert roads.big_road(shoe("TT")) == [roads.Mark(0, 0, "tie", 2)]
    assert roads.big_road(shoe("TTPT")) == [roads.Mark(0, 0, "player", 3)]


def test_a_full_board_keeps_its_newest_columns_within_the_clients_width():
    assert drawn("BP" * 20 + "P", Voice(width=8))[1] == ["BPBP", "...P"]


def test_a_screen_reader_hears_the_counts_and_the_streaks():
    assert [str(line) for line in words.describe_roads(shoe("BBTBP"), Voice(spoken=True))] == [
        "This shoe: Player 1, Banker 3, Tie 1.",
        "The latest streaks, newest last: Banker 3 times, Player once.",
    ]


@settings(derandomize=True, deadline=None, database=None)
@given(st.lists(st.tuples(st.sampled_from(SPOTS), st.integers(1, 14)), max_size=14))
def test_every_win_has_a_square_of_its_own_and_every_tie_is_noted(runs):
    winners = [winner for winner, length in runs for _coup in range(length)]
    marks = roads.big_road(winners)
    assert len({(mark.column, mark.row) for mark in marks if mark.row < roads.ROWS}) == len(marks)
    assert [mark.winner for mark in marks if mark.winner != "tie"] == [w for w in winners if w != "tie"]
    assert sum(mark.ties for mark in marks) == winners.count("tie")
