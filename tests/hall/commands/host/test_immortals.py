import pytest

from gamehall.hall.commands.listing import STAFF
from tests.support.hall import PASSWORD

FAR = "198.51.100.7"  # only ever a label on a client inside this process


@pytest.fixture
def staff(hall):
    odin = hall.player("Odin")
    hall.change(lambda c: c.amend(odin.id, immortal=True))
    return odin


def test_a_player_cannot_use_an_immortals_commands(hall):
    ann, _bob = hall.player("Ann"), hall.player("Bob")
    for word in STAFF:
        assert ann.refused(f"{word} Bob 5") == "Only an Immortal can do that."


def test_a_muted_player_is_silent_everywhere_until_unmuted(hall, staff):
    ann = hall.player("Ann")
    staff.do("mute ann")
    for line in ("say a", "tell Odin a", "chat a", "emote a", "chess start 'a'"):
        assert "muted" in ann.refused(line)
    staff.do("unmute ann")
    ann.do("say a")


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


def test_an_announcement_reaches_all_and_a_grant_is_in_the_ledger(hall, staff):
    ann = hall.player("Ann")
    staff.do("announce Closing at ten", "grant Ann 5k")
    assert "Announcement from Odin: Closing at ten" in ann.heard()
    assert ann.purse == "15000.00"
    hall.audit()
