"""Downtime counts against no player."""

import shutil

from gamehall.hall.state import downtime
from gamehall.hall.state.draft import DAY
from gamehall.hall.storage.backup import backup
from gamehall.hall.storage.schema import FILE
from tests.support.tournaments import guess_word, opened, points


def down_since(hall, moment):
    return hall.call(lambda: downtime.since(hall.hall.change(), moment))


def test_only_the_outages_since_a_moment_are_counted(hall):
    first = hall.time.now()
    hall.restart(downtime=100)
    hall.advance(50)
    second = hall.time.now()
    hall.advance(7)
    hall.restart(downtime=20)
    moments = first, first + 60, second, hall.time.now()
    assert [down_since(hall, moment) for moment in moments] == [120, 60, 20, 0]


def test_after_a_crash_the_hall_was_down_from_its_last_sign_of_life(hall, tmp_path):
    began = hall.time.now()
    hall.advance(10 * downtime.HEARTBEAT_SECONDS + 40)
    backup(hall.folder, tmp_path / "at the crash")
    hall.stop()
    shutil.copy(tmp_path / "at the crash", hall.folder / FILE)
    hall.time.seconds += 1000
    hall.start()
    assert down_since(hall, began) == 1040


def test_a_rated_game_of_chess_has_as_long_to_run_after_an_outage_as_before(hall):
    ann, bob = hall.player("Ann"), hall.player("Bob")
    ann.do("chess start 'Slow' variant=standard")
    bob.do("chess join 1", "chess lock")
    white, black = (ann, bob) if "[TURN]" in ann.prompt else (bob, ann)
    white.do("e4")
    black.do("e5")
    hall.advance(2 * DAY)
    hall.restart(downtime=5 * DAY)
    hall.advance(DAY - 1)
    assert not hall.memory.tables[1].over and not hall.player("Ann").record.ratings
    hall.advance(2)
    assert hall.player("Ann").record.ratings


def test_a_guest_is_not_forgotten_for_days_on_which_they_could_not_come(hall):
    guest = hall.guest().id
    hall.restart(downtime=60 * DAY)
    assert guest in hall.memory.players
    hall.advance(31 * DAY)
    assert guest not in hall.memory.players


def test_a_challenge_at_chess_still_waits_after_an_outage(hall):
    hall.player("Bob").drop()
    hall.player("Ann").do("chess challenge Bob")
    hall.restart(downtime=10 * DAY)
    hall.player("Bob").do("chess challenge accept")
    assert len(hall.memory.tables[1].seats) == 2


def test_days_on_which_the_hall_was_down_end_no_streak_but_other_days_do(hall):
    def play_the_daily():
        ann = hall.player("Ann")
        ann.do("daily hangman")
        return guess_word(ann)

    play_the_daily()
    hall.restart(downtime=5 * DAY)
    assert "Your streak is 1 day" in hall.player("Ann").do("daily")
    assert "Your streak is 2 days" in play_the_daily()
    hall.advance(3 * DAY)
    assert "Your streak is 1 day" in play_the_daily()


def test_an_outage_before_a_tournaments_deadline_is_not_taken_for_stalling(hall):
    ann, bob = hall.player("Ann"), hall.player("Bob")
    number = opened(ann, "tournament create chess league deadline=5m variant=standard", ann, bob)
    for player in (ann, bob):
        player.do("tournament play")
    hall.restart(downtime=DAY)
    hall.advance(301)
    assert points(hall, number) == {"Ann": 0.5, "Bob": 0.5}
