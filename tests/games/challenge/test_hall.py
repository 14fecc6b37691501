import pytest

from tests.kit.arena.live import amend, fighter, put, slay

MINUTE = 60


@pytest.fixture
def ann(hall):
    return hall.player("Ann")


@pytest.fixture
def bob(hall):
    return hall.player("Bob")


@pytest.fixture
def hunt(ann, bob):
    bob.do("travel vir")
    ann.do("challenge bob")
    bob.do("challenge accept")


def test_the_one_challenged_is_asked_and_accepting_puts_both_in_different_rooms(ann, bob):
    ann.do("challenge bob")
    assert "Ann (level 61) challenges you" in bob.heard()
    assert "The hunt begins" in bob.do("challenge accept")
    assert "The hunt begins" in ann.heard() and "[115hp 47m 67st]" in ann.prompt
    assert ann.table is bob.table and fighter(ann).room != fighter(bob).room


@pytest.mark.parametrize(
    ("who", "change", "reason"),
    [
        ("ann", {"level": 24}, "for level 25 and over"),
        ("bob", {"level": 24}, "Bob is below level 25"),
        ("bob", {"immortal": True}, "An Immortal cannot be challenged"),
        ("ann", {"room": "xaventry-track"}, "from a safe room"),
        ("bob", "set challenge off", "not taking challenges"),
        ("bob", "ignore ann", "not taking challenges"),
        ("bob", "challenge bot", "Bob is in an arena"),
        ("ann", "challenge bot", "You are in an arena"),
    ],
)
def test_a_challenge_that_breaks_a_condition_is_refused_and_was_not_issued(
    hall, ann, bob, who, change, reason
):
    client = {"ann": ann, "bob": bob}[who]
    client.do(change) if isinstance(change, str) else amend(client, **change)
    assert reason in ann.refused("challenge bob")
    if ann.table:
        ann.do("challenge quit")
    amend(ann, level=25, room=bob.record.room)
    hall.player("Cyd")
    ann.do("challenge cyd")


def test_nobody_challenges_themselves_or_answers_a_challenge_that_was_never_made(ann):
    assert "yourself" in ann.refused("challenge ann")
    assert "No challenge is waiting" in ann.refused("challenge accept")
    assert "not in a challenge" in ann.refused("challenge quit")


def test_declined_or_not_the_next_challenge_waits_twenty_minutes_even_across_a_restart(hall, ann, bob):
    ann.do("challenge bob")
    bob.do("challenge decline")
    assert "Bob declines" in ann.heard()
    hall.restart()
    ann, bob = hall.player("Ann"), hall.player("Bob")
    hall.advance(20 * MINUTE - 1)
    assert "for 1 second." in ann.refused("challenge bob")
    hall.advance(1)
    ann.do("challenge bob")


@pytest.mark.parametrize(("seconds", "stands"), [(2 * MINUTE - 1, True), (2 * MINUTE, False)])
def test_an_offer_lapses_after_two_minutes(hall, ann, bob, seconds, stands):
    ann.do("challenge bob")
    hall.advance(seconds)
    assert bob.send("challenge accept") == stands


def test_a_bot_can_be_challenged_again_at_once_and_counts_for_no_record(ann, bob):
    ann.do("challenge bot", "challenge quit", "challenge bot hard", "challenge quit", "challenge bob")
    assert "wins 0, deaths 0, forfeits 0" in ann.do("challenge record")


def test_a_death_ends_it_enters_both_records_and_sends_both_back(hall, ann, bob, hunt):
    cyd, rooms = hall.player("Cyd"), (ann.record.room, bob.record.room)
    slay(ann, bob)
    assert "Bob has died in a challenge, and Ann wins." in cyd.heard()
    assert "wins 1, deaths 0" in cyd.do("challenge record ann")
    assert "wins 0, deaths 1" in cyd.do("challenge record bob")
    assert (ann.record.room, bob.record.room) == rooms and bob.purse == "10000.00"
    assert "Exits" in ann.do("look", "north")


def test_the_slain_recover_over_three_minutes_and_fight_weakened_meanwhile(hall, ann, bob, hunt):
    slay(ann, bob)
    assert "are at 25%, and will be whole in 3 minutes" in bob.do("challenge record")
    hall.advance(MINUTE)
    bob.do("challenge ann")
    ann.do("challenge accept")
    assert (fighter(ann).health, fighter(bob).health) == (115, 58)
    hall.advance(2 * MINUTE)
    assert "will be whole" not in bob.do("challenge record")


def test_after_fifteen_minutes_the_hunt_is_a_draw(hall, ann, bob, hunt):
    hall.advance(15 * MINUTE - 1)
    assert "Time left: 0:01." in ann.do("time")
    hall.advance(1)
    assert "the challenge is a draw" in ann.heard()


def test_a_fight_runs_at_a_third_of_the_pace_once_everyone_in_it_has_asked(hall, ann, bob, hunt):
    for one, ticks in ((ann, 12), (bob, 4)):
        one.do("set slow on")
        hall.advance(0.25)
        before = ann.table.state.fight.tick
        hall.advance(3)
        assert ann.table.state.fight.tick - before == ticks


def test_staying_disconnected_for_two_minutes_forfeits_and_coming_back_in_time_does_not(hall, ann, bob, hunt):
    bob.drop()
    hall.advance(2 * MINUTE - 1)
    hall.player("Bob").drop()
    hall.advance(2 * MINUTE - 1)
    assert not ann.table.over
    hall.advance(1)
    assert "You win by forfeit." in ann.heard()


def test_a_restart_voids_the_hunt(hall, ann, bob, hunt):
    room = bob.record.room
    hall.restart()
    bob = hall.player("Bob")
    assert (bob.table, bob.record.room) == (None, room)
    assert "wins 0, deaths 0, forfeits 0" in bob.do("challenge record")


def test_the_worlds_words_mean_the_arenas_there_or_are_refused(ann, bob, hunt):
    put(ann, room=ann.table.state.fight.ground.find("shop").id)
    assert "buy reagent" in ann.do("list")
    assert "[@]" in ann.do("buy reagent", "exits", "map")
    for line in ("recall", "travel rune", "deposit 10", "play blackjack"):
        assert "arena" in ann.refused(line)


@pytest.mark.parametrize("game", ["challenge", "ctf"])
def test_requests_are_one_every_three_minutes_and_one_each_every_fifteen(hall, ann, bob, game):
    line = f"{game} request 70 70"
    ann.do(line)
    assert "levels 70 to 70" in bob.heard()
    hall.advance(3 * MINUTE - 10)
    assert "Wait 10 seconds." in bob.refused(line)
    hall.advance(10)
    bob.do(line)
    hall.advance(12 * MINUTE - 5)
    assert "Wait 5 seconds." in ann.refused(line)
    hall.advance(5)
    ann.do(line)


@pytest.mark.parametrize(
    ("levels", "reason"),
    [
        ("", "lowest and the highest"),
        ("24 30", "from 25 to 241"),
        ("30 242", "from 25 to 241"),
        ("50 40", "first"),
    ],
)
def test_a_request_for_impossible_levels_is_refused(ann, levels, reason):
    assert reason in ann.refused(f"challenge request {levels}")


def test_any_number_walk_into_the_arena_under_runes_town_square_and_out_again(hall):
    people = [hall.player(f"Fighter{n}") for n in range(25)]
    for one in people:
        assert "The Undercroft" in one.do("travel rune", "down")
    first, second = people[:2]
    assert len(first.table.state.fight.fighters) == 25
    put(first, room=first.table.state.fight.ground.find("vault").id)
    slay(first, second)
    assert "wins 1" in first.do("challenge record") and "deaths 1" in second.do("challenge record")
    assert "Town Square" in first.do("leave", "look") + second.do("out")
    assert first.table is second.table is None
