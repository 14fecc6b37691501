from gamehall.hall.accounts import login, profiles
from tests.hall.tables.test_results import score
from tests.support.hall import PASSWORD
from tests.support.web import get

HOUR, DAY = 3600, 86_400


def away(hall, name):
    (player := hall.player(name)).drop()
    return player


def test_a_tell_to_one_who_is_away_is_given_once_at_their_next_login_and_can_be_answered(hall):
    away(hall, "Bob")
    assert "Bob is away, and will get it" in hall.player("Ann").do("tell bob Chess at <b>eight</b>?")
    hall.restart(downtime=2 * HOUR)
    bob = hall.player("Bob")
    assert "Ann told you 2 hours ago: Chess at <b>eight</b>?" in bob.heard()
    assert [line.talker for line in bob.updates[0].lines if line.channel == "tell"] == ["Ann"]
    bob.do("reply Yes")
    assert "Bob told you just now: Yes" in hall.player("Ann").heard()
    assert "told you" not in hall.player("Bob").heard()
    assert "Chess at" in bob.do("mail")
    assert "You have no mail." in bob.do("mail clear", "mail")


def test_a_full_mailbox_refuses_more_until_it_is_read_and_then_drops_the_oldest(open_hall):
    hall = open_hall({"limits.mail_from_one": 100})
    ann, _bob = hall.player("Ann"), away(hall, "Bob")
    ann.do(*(f"tell bob number {n}." for n in range(1, 51)))
    assert "50 tells waiting" in ann.refused("tell bob one more")
    bob = hall.player("Bob")
    assert bob.heard().count("Ann told you") == 50
    bob.drop()
    ann.do("tell bob one more")
    kept = hall.player("Bob").do("mail").splitlines()
    assert len(kept) == 50 and kept[0].endswith("number 2.") and kept[-1].endswith("one more")


def test_one_sender_cannot_fill_a_mailbox_and_so_lock_others_out(hall):
    ann, _bob = hall.player("Ann"), away(hall, "Bob")
    ann.do(*["tell bob hello"] * 20)
    assert "Bob has 20 of your tells waiting" in ann.refused("tell bob hello")
    hall.player("Cy").do("tell bob Chess?")
    bob = hall.player("Bob")
    assert "Cy told you just now: Chess?" in bob.heard()
    bob.drop()
    assert "will get it" in ann.do("tell bob hello again")


def test_nothing_is_kept_for_a_guest_or_from_one_who_is_ignored(hall):
    ann, bob, guest = hall.player("Ann"), hall.player("Bob"), hall.guest()
    bob.do("ignore Ann")
    bob.drop()
    guest.drop()
    assert "Nobody called" in ann.refused(f"tell {guest.record.name} hello")
    ann.do("tell Bob hello")
    assert "hello" not in hall.player("Bob").heard()


def test_one_player_can_leave_only_so_much_mail_in_a_day(open_hall):
    hall = open_hall({"limits.enabled": True, "limits.mail_per_day": 2})
    ann, _bob = hall.player("Ann"), away(hall, "Bob")
    ann.do("tell bob a", "tell bob b")
    assert "The limit is 2 tells a day" in ann.refused("tell bob c")
    hall.advance(DAY)
    ann.do("tell bob c")


def test_a_login_says_where_it_is_the_players_move(hall):
    ann, bob = hall.player("Ann"), hall.player("Bob")
    ann.do("chess start 'Slow'")
    bob.do(f"chess join {ann.table.id}")
    ann.do("chess lock")
    hall.restart()
    told = [hall.player(name).heard() for name in ("Ann", "Bob")]
    assert sorted("It is your move at" in text for text in told) == [False, True]


def test_finger_shows_what_is_public_and_neither_gold_nor_an_anonymous_score(hall):
    ann, bob, cy = map(hall.player, ("Ann", "Bob", "Cy"))
    score(hall, bob, 287)
    score(hall, cy, 311, anonymous=True)
    hall.change(lambda c: c.amend(bob.id, ratings={"chess": 1516}))
    bob.drop()
    hall.advance(3 * DAY)
    shown = ann.do("finger bob")
    assert shown.startswith("Bob, level 61, last seen 3 days ago. Joined 3 days ago.")
    assert "1,516" in shown and "Fnargh 287" in shown and "10,000" not in shown
    assert ann.do("stats Bob") == shown
    assert "here now" in (other := ann.do("finger Cy")) and "311" not in other
    assert 'no player called "Dee"' in ann.refused("finger Dee")


def test_finger_and_the_page_show_a_streak_and_trophies(hall):
    ann, bob = hall.player("Ann"), hall.player("Bob")
    ann.do("daily hangman")
    ann.do(f"guess {ann.table.state.word}", "tournament create hangman duplicate name=Cup")
    for player in (ann, bob):
        player.send("tournament join 1")
    ann.do("tournament begin 1")
    for player, guesses in ((ann, ()), (bob, ("guess zzzzzzz", "guess q", "guess x"))):
        player.do("tournament play 1")
        for guess in (*guesses, f"guess {player.table.state.word}"):
            player.send(guess)
    assert "Daily streak: 1 day, and 1 at its longest.\nTrophies: place 1 in Cup." in bob.do("finger Ann")
    assert '/tournament/1">Cup</a>' in get(hall, "/player/Ann").content_text
    hall.advance(3 * DAY)
    assert "Daily streak: 0 days, and 1 at" in bob.do("finger Ann")


def test_members_are_listed_by_name_a_page_at_a_time_and_guests_are_not(hall):
    ann, guest = hall.player("ann"), hall.guest()
    hall.change(lambda c: [login.new_player(c, f"Bob{n:02}", "hash") for n in range(profiles.PAGE + 5)])
    first = ann.do("members").splitlines()
    assert first[:2] == ["36 members.", "ann, level 61, here now"] and '"members page 2"' in first[-1]
    assert len(ann.do("members 2").splitlines()) == 1 + 6
    assert ann.do("members BOB3").startswith("5 members.\nBob30")
    assert "The pages are 1 to 2." in ann.refused("members 3")
    assert 'begins with "Z"' in ann.refused("members Z")
    guest.do(f"register Ärger {PASSWORD}")
    before = ann.do("members 2")
    hall.restart()
    assert "Ärger" in before and hall.memory.members[-1] == "ärger" and len(hall.memory.members) == 37


def test_a_stored_name_or_alias_that_is_now_a_command_goes_on_working(hall):
    mail = away(hall, "Mail")
    hall.change(lambda c: c.amend(mail.id, aliases={"report": "balance"}))
    back = hall.client()
    assert "Purse" in back.do("Mail", PASSWORD, "report")
    assert "Mail, level 61" in back.do("finger mail")
