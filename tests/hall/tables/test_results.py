import pytest

from gamehall.hall.storage.records import Sitter, Table
from gamehall.hall.tables import results
from gamehall.kit.events import Result, Score

DAY = 86_400


def finish(hall, game, *outcomes):
    """Report results as a game would: each is (client, Result)."""
    table = Table(0, game, None, None, "", 0)
    hall.change(
        lambda c: results.enter(c, table, [(Sitter(client.id), result) for client, result in outcomes], 1)
    )


def score(hall, client, value, **options):
    finish(hall, "fnargh", (client, Result(1, "done", scores=(Score("fnargh", value, **options),))))


@pytest.fixture
def owner(hall):
    ann = hall.player("Ann")
    ann.do("south", "buy fnargh")
    return ann


def test_a_threshold_pays_once_and_a_record_once_a_day(hall, owner):
    score(hall, owner, 260)
    assert owner.purse == "11000.00"  # 9,500, 500 for the threshold and 1,000 for the record
    assert "[GAME] New record in Fnargh: 260, by Ann." in owner.heard()
    score(hall, owner, 270)
    assert owner.purse == "11000.00"
    hall.advance(DAY)
    score(hall, owner, 280)
    assert owner.purse == "12000.00"
    assert "(you have had this)" in owner.do("highscores rewards fnargh")


def test_a_guest_and_a_borrower_are_entered_but_earn_nothing(hall):
    guest, bob = hall.guest(), hall.player("Bob")
    guest.do("south", "buy fnargh")
    score(hall, guest, 300)
    score(hall, bob, 400)
    assert (guest.purse, bob.purse) == ("9500.00", "10000.00")
    assert "1. Bob, 400\n2. Guest1, 300" in bob.do("highscores fnargh")


def test_a_board_keeps_each_players_best_for_all_time_and_for_the_month(hall, owner):
    score(hall, owner, 200)
    score(hall, owner, 100)
    hall.advance(31 * DAY)
    score(hall, owner, 150)
    assert owner.do("highscores fnargh") == "Fnargh, all time:\n1. Ann, 200\nFnargh, this month:\n1. Ann, 150"
    assert "your best is 200, rank 1" in owner.do("highscores mine fnargh")


def test_an_anonymous_score_is_anonymous_to_everyone_else(hall, owner):
    bob = hall.player("Bob")
    score(hall, owner, 200, anonymous=True)
    assert "Ann" not in bob.heard().replace("Anonymous", "") + bob.do("highscores").replace("Anonymous", "")
    assert "1. Ann (anonymous), 200" in owner.do("highscores fnargh")


def test_experience_brings_levels_up_to_a_daily_cap(hall, owner):
    finish(hall, "blackjack", *[(owner, Result(1, "win"))] * 200)
    assert (owner.record.level, owner.record.today.experience) == (62, 1000)
    hall.advance(DAY)
    finish(hall, "blackjack", *[(owner, Result(1, "win"))] * 3)
    assert owner.record.level == 63


def test_equal_players_win_and_lose_sixteen_rating_points(hall, owner):
    bob = hall.player("Bob")
    finish(hall, "chess", (owner, Result(1, "win", rated=True)), (bob, Result(2, "loss", rated=True)))
    assert "1. Ann, 1,516\n2. Bob, 1,484" in bob.do("highscores chess")
