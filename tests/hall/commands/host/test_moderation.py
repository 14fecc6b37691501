import pytest

from gamehall.hall.storage.records import KeyValue, Sanction
from tests.support.hall import PASSWORD

FAR = "198.51.100.7"  # only ever a label on a client inside this process
DAY = 86_400


def test_a_muted_player_is_silent_everywhere_until_unmuted(hall, staff):
    ann = hall.player("Ann")
    assert "until it is lifted" in staff.do("mute ann")
    for line in ("say a", "tell Odin a", "chat a", "emote a", "chess start 'a'"):
        assert "muted" in ann.refused(line)
    staff.do("unmute ann")
    ann.do("say a")
    assert "Ann is not muted." in staff.refused("unmute ann")


def test_a_mute_says_how_long_and_why_and_lapses_by_itself(hall, staff):
    ann = hall.player("Ann")
    staff.do("mute ann 10m Spam, again")
    assert "That ends in 10 minutes. Reason: Spam, again" in ann.heard()
    hall.advance(599)
    assert "That ends in 1 second." in ann.refused("say a")
    assert "Ann is muted." in staff.do("mute")
    hall.advance(1)
    ann.do("say a")
    assert staff.do("mute") == "Nobody is muted."
    hall.advance(3600)
    assert not hall.memory.all(Sanction)


def test_a_time_may_follow_the_word_for(hall, staff):
    hall.player("Ann")
    assert staff.do("mute ann for 10 minutes spam").endswith("That ends in 10 minutes. Reason: spam")
    assert staff.do("mute ann for 3 insults").endswith("until it is lifted. Reason: for 3 insults")


def test_a_kick_disconnects_and_a_ban_keeps_out_the_player_and_their_address(hall, staff):
    ann = hall.player("Ann")
    staff.do("kick ann")
    assert ann.closed
    ann = hall.player("Ann", address=FAR)
    staff.do("ban ann address")
    assert ann.closed and hall.client(address=FAR).closed
    assert "banned" in hall.client().refused(f"connect Ann {PASSWORD}")
    staff.do("unban ann")
    hall.client(address=FAR).do(f"connect Ann {PASSWORD}")


@pytest.mark.parametrize("terms", ["address 1d rude", "1d address rude", "1 day address rude"])
def test_a_ban_for_a_day_outlasts_a_restart_and_not_the_day(hall, staff, terms):
    hall.player("Ann", address=FAR)
    staff.do(f"ban ann {terms}")
    hall.restart(downtime=DAY - 60)
    assert "That ends in 60 seconds. Reason: rude" in hall.client().refused(f"connect Ann {PASSWORD}")
    assert hall.client(address=FAR).closed
    hall.advance(60)
    hall.client(address=FAR).do(f"connect Ann {PASSWORD}")


@pytest.mark.parametrize("time", ["1", "1x", "0m", "-5m", "1.5h", "2 months", "9999999d"])
def test_a_time_that_cannot_be_read_is_never_taken_for_a_reason(hall, staff, time):
    ann = hall.player("Ann")
    assert "is not a length of time" in staff.refused(f"ban ann {time}")
    assert not ann.closed


def test_the_mutes_and_bans_of_the_first_format_still_hold(hall, staff):
    ann, bob = hall.player("Ann"), hall.player("Bob")
    hall.change(lambda c: (c.amend(ann.id, old_mute=True), c.amend(bob.id, old_ban=True)))
    hall.change(lambda c: c.put(KeyValue(f"ban {FAR}", str(bob.id))))
    hall.restart()
    assert "muted" in hall.player("Ann").refused("say a")
    assert "banned" in hall.client().refused(f"connect Bob {PASSWORD}") and hall.client(address=FAR).closed
    hall.player("Odin").do("unban Bob")
    hall.restart()
    hall.client(address=FAR).do(f"connect Bob {PASSWORD}")


def test_a_report_reaches_the_immortals_with_the_last_public_lines_and_no_tell(hall, staff):
    ann, bob = hall.player("Ann"), hall.player("Bob")
    bob.do("say you fool", "tell Ann in private", "chat all fools")
    bob.drop()
    staff.heard()
    ann.do("report bob He insults us")
    told = staff.heard()
    assert "Report 1, by Ann about Bob, just now: He insults us" in told
    assert "you fool" in told and "all fools" in told and "in private" not in told
    hall.restart()
    odin = hall.player("Odin")
    assert "1 report waits" in odin.heard()
    assert told in odin.do("reports") and odin.do("reports 1") == told
    assert "No report is waiting." in odin.do("reports close 1", "reports")
    assert "no report 1" in odin.refused("reports close 1")


def test_a_player_has_only_so_many_reports_waiting(hall, staff):
    ann, _bob = hall.player("Ann"), hall.player("Bob")
    assert "Say what happened" in ann.refused("report Bob")
    ann.do(*["report Bob again"] * 5)
    assert "The limit is 5 reports" in ann.refused("report Bob again")
    staff.do("reports close 3")
    ann.do("report Bob again")
