"""A week-long chess league, as a player with a screen reader hears it."""

import pytest

from tests.support.tournaments import opened

HOUR = 3600
LEAGUE = "tournament create chess league name=Winter variant=standard"


@pytest.fixture
def club(hall):
    club = [hall.player("Ann", spoken=True), hall.player("Bob"), hall.player("Cy")]
    opened(club[1], LEAGUE, *club)
    return club


def white_and_black(one, other):
    """Takes both to their board."""
    began = one.do(f"tournament play {other.record.name}")
    other.do(f"tournament play {one.record.name}")
    return (one, other) if "You play White" in began else (other, one)


def test_whoever_comes_in_hears_of_an_open_league_and_how_long_it_lasts(hall):
    opened(hall.player("Bob"), LEAGUE, begin=False)
    ann = hall.player("Ann", spoken=True)
    assert '1 tournament is open for entries: "tournaments".' in ann.heard()
    assert "It lasts up to 7 days." in ann.do("standings")
    ann.do("tournament join")
    assert "open for entries" not in hall.player("Ann").heard()


def test_the_standings_say_nothing_that_does_not_matter(hall, club):
    ann, bob, _cy = club
    white_and_black(ann, bob)
    bob.do("resign")
    hall.advance(5 * HOUR)
    told = ann.do("standings")
    assert "Time left: 6 days and 19 hours." in told and "1. Ann, 1 point\n" in told
    assert "\nAnn beats Bob." in told
    assert not any(noise in told for noise in ("tie-break", "Round", "http"))


def test_a_tie_break_is_named_where_it_decides(hall):
    club = ann, bob, cy, dee = [hall.player(name) for name in ("Ann", "Bob", "Cy", "Dee")]
    opened(ann, LEAGUE, *club)
    for winner, loser in ((ann, bob), (bob, cy)):
        white_and_black(winner, loser)
        loser.do("resign")
    assert "1. Ann, 1 point, tie-break 1\n2. Bob, 1 point, tie-break 0\n" in dee.do("standings")


def test_the_pieces_are_read_once_when_a_match_begins(club):
    began = club[0].do("tournament play Bob")
    assert "On both back ranks" in began and "pawns on" not in began and "You can" in began


def test_a_login_after_a_restart_says_whose_turn_it_is(hall, club):
    white, black = white_and_black(*club[:2])
    white.do("e4")
    mover, waiter = black.record.name, white.record.name
    hall.restart(downtime=3 * HOUR)
    assert f"Winter (#1): it is your turn against {waiter}." in hall.player(mover).heard()
    back = hall.player(waiter)
    assert f"your match against {mover} is under way." in back.heard()
    assert "Time left until the deadline: 7 days." in back.do("time")


def test_a_move_on_another_board_names_the_way_there(club):
    ann, bob, cy = club
    if white_and_black(ann, bob)[0] is ann:
        ann.do("e4")
    board = ann.table.id
    white_and_black(ann, cy)
    ann.heard()
    bob.do("Nf3" if not bob.table.state.moves else "Nf6")
    assert f'To answer, go to that table first: "join {board}".' in ann.heard()
    assert "Your move." in ann.do(f"join {board}") and ann.table.id == board


def test_a_replay_passes_over_the_comings_and_goings_between_moves(hall, club):
    white, black = white_and_black(*club[:2])
    white.do("e4")
    name = black.record.name
    hall.restart()
    hall.player(name).do("tournament play", "e5", "resign")
    ann = hall.player("Ann", spoken=True)
    assert ann.do("replay all").count("Step ") == 4
    assert "e7 to e5" in ann.do("replay back") and "e2 to e4" in ann.do("replay back")
    assert "e7 to e5" in ann.do("replay next")


def test_last_is_told_in_the_language_that_the_player_has_changed_to(club):
    white, _black = white_and_black(*club[:2])
    white.do("e4", "set language de")
    assert "Du spielst" in white.do("last")


def test_a_daily_deal_is_read_by_its_title_and_then_the_word_to_type(club):
    assert 'Rakshasa, typed "spider": Nobody' in club[0].do("daily")
