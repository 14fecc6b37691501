import logging
import re

from gamehall.hall.accounts import codes
from gamehall.hall.commands.listing import STAFF
from gamehall.hall.storage import schema
from gamehall.hall.storage.records import StaffAction
from tests.hall.tables.test_results import score
from tests.support.hall import PASSWORD

DAY = 86_400


def reset_code(staff, name):
    return re.search(r"\w{4}-\w{4}-\w{4}", staff.do(f"resetpassword {name}"))[0]


def test_a_player_cannot_use_an_immortals_commands_by_any_way_of_typing_them(hall, staff):
    ann, _bob = hall.player("Ann"), hall.player("Bob")
    for line in [*(f"{word} Bob 5" for word in STAFF), *STAFF, "motd Hello", "season new Mine purses"]:
        assert ann.refused(line) == "Only an Immortal can do that."
        ann.do(f"alias sneak {line}")
        assert ann.refused("sneak") == "Only an Immortal can do that."
    assert not hall.memory.all(StaffAction)


def test_an_announcement_reaches_all_and_a_grant_is_in_the_ledger(hall, staff):
    ann = hall.player("Ann")
    staff.do("announce Closing at ten", "grant Ann 5k")
    assert "Announcement from Odin: Closing at ten" in ann.heard()
    assert ann.purse == "15000.00"
    hall.audit()


def test_what_an_immortal_does_is_logged_with_their_name(hall, staff, caplog):
    hall.player("Ann")
    lines = ["motd Hello", "mute Ann 10m spam", "rename Ann Anna", "kick Anna", "season new Spring"]
    with caplog.at_level(logging.INFO, "gamehall"):
        staff.do(*lines, "reports")
    assert [text for text in caplog.messages if text.startswith("Immortal")] == [
        f"Immortal Odin: {line}" for line in (*lines, "reports")
    ]
    hall.restart()
    assert [(action.by, action.line) for action in hall.memory.all(StaffAction)] == [
        ("Odin", line) for line in lines
    ]


def test_the_message_of_the_day_greets_every_login_until_it_is_taken_down(hall, staff):
    staff.do("motd Chess on Friday’s")
    hall.restart()
    guest = hall.guest()
    assert "Message of the day: Chess on Friday’s" in guest.heard() and "Chess on" in guest.do("motd")
    hall.player("Odin").do("motd off")
    assert "Message of the day" not in hall.guest().heard()


def test_a_renamed_player_keeps_everything_under_the_new_name(hall, staff):
    ann, _bob = hall.player("Ann"), hall.player("Bob")
    assert "taken" in staff.refused("rename Ann bob") and "2 to 20" in staff.refused("rename Ann =x")
    staff.do("rename ann Zoë")
    assert "you are now Zoë" in ann.heard()
    assert hall.memory.members == ["bob", "odin", "zoë"]
    assert "no account" in hall.client().refused(f"connect Ann {PASSWORD}")
    back = hall.client()
    back.do(f"connect zoë {PASSWORD}")
    assert back.id == ann.id


def test_a_reset_code_works_once_ends_other_connections_and_is_never_written_down(hall, staff, caplog):
    thief, ann = hall.player("Ann"), hall.client()
    with caplog.at_level(logging.DEBUG):
        code = reset_code(staff, "Ann")
        ann.do(f"connect Ann {code.lower()}")
        assert ann.updates[-1].secret
        ann.do("brand new")
    assert ann.record.name == "Ann" and thief.closed
    for old in (code, PASSWORD):
        assert "wrong" in hall.client().refused(f"connect Ann {old}")
    hall.client().do("connect Ann brand new")
    stored = b"".join(file.read_bytes() for file in hall.folder.glob(f"{schema.FILE}*"))
    for form in (code, code.lower(), code.replace("-", "")):
        assert form not in caplog.text and form.encode() not in stored


def test_a_reset_code_lapses_and_is_for_one_player_and_one_connection(hall, staff):
    hall.player("Ann"), hall.player("Bob")
    replaced, code = reset_code(staff, "Ann"), reset_code(staff, "Ann")
    for line in (f"connect Bob {code}", f"connect Ann {replaced}"):
        assert "wrong" in hall.client().refused(line)
    first, second = hall.client(), hall.client()
    first.do(f"connect Ann {code}")
    second.do(f"connect Ann {code}", "the second's")
    assert "has been used" in first.refused("the first's")
    code = reset_code(staff, "Bob")
    hall.advance(DAY)
    assert "wrong" in hall.client().refused(f"connect Bob {code}")
    hall.client().do(f"connect Bob {PASSWORD}")
    assert "is an Immortal" in staff.refused("resetpassword Odin")


def test_guesses_at_a_reset_code_count_as_wrong_passwords(open_hall):
    hall = open_hall({"limits.enabled": True})
    odin, _ann, guesser = hall.player("Odin"), hall.player("Ann"), hall.client()
    hall.change(lambda c: c.amend(odin.id, immortal=True))
    code = reset_code(odin, "Ann")
    for _guess in range(5):
        guesser.refused("connect Ann AAAA-AAAA-AAAA")
    assert "The limit is 5" in guesser.refused(f"connect Ann {code}")


def test_a_new_season_archives_the_boards_and_starts_empty_ones(hall, staff):
    ann = hall.player("Ann")
    score(hall, ann, 300)
    staff.do("season new Spring – ’27")
    assert "Fnargh, Spring – ’27: nobody yet." in ann.do("highscores fnargh")
    score(hall, ann, 200)
    assert "New record in Fnargh: 200" in ann.heard()
    hall.restart()
    ann = hall.player("Ann")
    assert ann.do("highscores fnargh").count("1. Ann, 200") == 2
    assert "your best is 200" in ann.do("highscores mine fnargh")
    assert ann.do("season 1 fnargh") == "Fnargh, The first season:\n1. Ann, 300"
    assert "1. The first season\n2. Spring – ’27, which began" in ann.do("season")
    assert "Fnargh 300" in ann.do("finger") and ann.purse == "10000.00"
    assert "already" in hall.player("Odin").refused("season new spring – ’27")


def test_a_season_that_levels_purses_leaves_bets_fees_and_the_audit_right(hall, staff):
    ann, bob, cy = map(hall.player, ("Ann", "Bob", "Cy"))
    staff.do("grant Ann 50k", "grant Bob 200k")
    ann.do("deposit 30k", "play roulette", "bet red 100")
    bob.do("ctf start red cost=150000 password=wait")
    cy.do("give 900 gold Odin")
    cy.do("tournament create chess league fee=500")
    cy.send("tournament join 1")
    cy.drop()
    hall.advance(1)
    assert "Give the season a name" in staff.refused("season new purses")
    staff.do("season new Spring purses")
    assert {(one.purse, one.record.funds.bank) for one in (ann, bob, cy, staff)} == {("10000.00", 0)}
    hall.audit()
    hall.stack("1")
    ann.do("spin")
    bob.do("ctf cancel")
    cy = hall.player("Cy")
    assert "Spring\nEveryone starts it with 10,000 gold." in cy.heard()
    cy.do("tournament cancel 1")
    assert (ann.purse, bob.purse, cy.purse) == ("10200.00", "160000.00", "10500.00")
    hall.audit()


def test_the_key_of_a_new_hall_makes_one_immortal_and_no_more(hall):
    ann, bob, guest = hall.player("Ann"), hall.player("Bob"), hall.guest()
    assert "Only an Immortal" in ann.refused("host -")
    key = codes.issue_host_key(hall.hall.context)
    assert "not the key" in ann.refused("host AAAA-AAAA-AAAA")
    assert "register" in guest.refused(f"host {key}")
    ann.do(f"host {key}")
    assert f"{hall.url}/host" in ann.do("host")
    assert "Only an Immortal" in bob.refused(f"host {key}")
    hall.change(lambda c: c.amend(ann.id, immortal=False))
    assert "Only an Immortal" in bob.refused(f"host {key}")
