import pytest

from gamehall.hall.storage.tournaments import Tournament
from gamehall.hall.tables import stand_ins
from gamehall.hall.tournaments.play import rounds
from tests.support.tournaments import opened, play_quietly, points, record, sheet
from tests.support.web import get

DAY = 86_400


@pytest.fixture
def club(hall):
    return [hall.player(name) for name in ("Ann", "Bob", "Cat", "Dan", "Eve")]


def meet(one, other):
    one.do(f"tournament play {other.record.name}")
    other.do(f"tournament play {one.record.name}")
    assert one.table.id == other.table.id


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("", "Name a game and a format"),
        ("chess", "name a format"),
        ("chess duplicate", "does not suit"),
        ("ctf league", "not played in tournaments"),
        ("chess swiss deadline=2020-01-01", "in the past"),
        ("chess swiss deadline=-5m", "in the past"),
        ("chess swiss starts=25:00", "not a time"),
        ("chess swiss starts=2d deadline=20:00", "after the start"),
        ("chess swiss deadline=soon", "not a length of time"),
        ("chess swiss deadline=900d", "longest time"),
        ("chess swiss fee=-5", "negative"),
        ("chess swiss bots=500", "0 to 128"),
        ("chess league rounds=3", "does not apply"),
        ("chess swiss dedline=3d", 'mean "deadline"'),
        ("chess swiss clock=fast", "fast"),
        ("roulette chips chips=5 min_bet=10", "do not suit"),
    ],
)
def test_a_bad_call_names_its_cause(hall, options, cause):
    assert cause in hall.player("Ann").refused(f"tournament create {options}")


def test_chips_may_be_as_many_as_the_gold_in_one_account(open_hall):
    ann = open_hall({"limits.gold": 50_000}).player("Ann")
    assert "do not suit" in ann.refused("tournament create roulette chips chips=50001")
    assert "(#1)" in ann.do("tournament create roulette chips chips=50000")


def test_who_may_run_and_enter_one(open_hall):
    hall = open_hall({"limits.entrants": 3})
    ann, bob, guest = hall.player("Ann"), hall.player("Bob"), hall.guest()
    assert "registered" in guest.refused("tournament create chess swiss")
    opened(ann, "tournament create red dog chips fee=10 name=The <b>Cup</b>", ann, begin=False)
    opened(ann, "tournament create chess swiss bots=2", guest, begin=False)
    assert "limit is 2 tournaments" in ann.refused("night create fnargh")
    assert "Guests cannot pay" in guest.refused("tournament join 1")
    assert "limit is 3 entrants" in bob.refused("tournament join 2")
    assert "at least 2" in ann.refused("tournament begin 1")
    assert "Add its number" in ann.refused("tournament cancel")
    assert "organiser" in bob.refused("tournament cancel 1")
    assert "already" in ann.do("tournament join 1") and ann.purse == "9990.00"
    assert "The <b>Cup</b> (#1)" in bob.do("tournaments")
    assert all("<b>Cup" not in get(hall, path).content_text for path in ("/tournaments", "/tournament/1"))


def test_a_password_keeps_others_from_entering_and_from_seeing(hall, club):
    ann, bob, cat, *_ = club
    opened(ann, "tournament create chess league password='Open Up'", ann, begin=False)
    assert "not the password" in bob.refused("tournament join 1 open up")
    bob.do("tournament join 1 Open Up")
    ann.do("tournament begin", "tournament play")
    cat.refused(f"watch {ann.table.id}")
    cat.refused("tournament standings 1")
    assert {get(hall, f"/{path}").status for path in ("tournament/1", "tournament/1.json", "screen/1")} == {
        404
    }


def test_fees_come_back_on_leaving_early_on_removal_and_on_cancelling(hall, club):
    ann, bob, cat, dan, eve = club
    opened(ann, "tournament create darts league fee=100", *club, begin=False)
    bob.do("tournament leave")
    ann.do("tournament remove cat", "tournament begin")
    assert "Ann has removed Cat" in eve.heard()
    dan.do("tournament leave")
    assert [player.purse for player in (bob, cat, dan)] == ["10000.00", "10000.00", "9900.00"]
    hall.audit()
    ann.do("tournament cancel")
    assert {player.purse for player in club} == {"10000.00"}
    assert sheet(hall, 1)["state"] == "cancelled"
    ann.refused("tournament cancel 1")


def test_a_knockout_replays_a_draw_with_sides_swapped_and_then_the_higher_seed_goes_on(hall, club):
    ann, bob, *_ = club
    hall.change(lambda c: c.amend(bob.id, ratings={"chess": 1600}))
    opened(ann, "tournament create chess knockout fee=50", ann, bob)
    assert "your match against Ann is ready" in bob.heard()
    for white in (bob, ann):
        meet(ann, bob)
        assert ann.table.seats[1].player == white.id
        for line in ("chess stop", "addbot", "coach"):
            ann.refused(line)
        ann.do("draw")
        bob.do("draw accept")
    assert [row["name"] for row in sheet(hall, 1)["standings"]] == ["Bob", "Ann"]
    assert (ann.purse, bob.purse) == ("9950.00", "10050.00")
    assert [
        trophy.place for trophy in hall.call(lambda: hall.hall.reads.tournaments.trophies(bob.id, 5))
    ] == [1]


def test_chess_without_a_clock_is_played_hours_apart(hall, club):
    ann, bob, *_ = club
    bob.do("play roulette")
    opened(ann, "tournament create chess league variant=standard", ann, bob)
    ann.do("tournament play", "e4")
    assert bob.table.game == "roulette"
    hall.restart(downtime=3600)
    bob = hall.player("Bob")
    assert "tournament play 1" in bob.heard()
    bob.do("chess e5")
    assert len(record(hall, "1").fixtures[0].present) == 2
    bob.do("tournament play", "resign")
    assert points(hall, 1) == {"Ann": 1, "Bob": 0}
    assert "place 1 of 2" in hall.player("Ann").heard()


def test_at_the_deadline_turning_up_wins_and_downtime_is_added_to_it(hall, club):
    ann, bob, cat, *_ = club
    opened(ann, "tournament create darts league deadline=1h", ann, bob, cat)
    assert "once Bob is here" in ann.do("tournament play Bob")
    hall.restart(downtime=DAY)
    hall.advance(3599)
    assert sheet(hall, 1)["state"] == "running"
    hall.advance(2)
    assert points(hall, 1) == {"Ann": 1, "Bob": 0, "Cat": 0}


def test_stalling_until_the_deadline_loses(hall, club):
    ann, bob, *_ = club
    opened(ann, "tournament create chess league variant=standard deadline=1h", ann, bob)
    meet(ann, bob)
    white, black = (ann, bob) if ann.table.seats[1].player == ann.id else (bob, ann)
    white.do("e4")
    hall.advance(3600)
    assert points(hall, 1) == {white.record.name: 1, black.record.name: 0}


def test_the_organiser_rules_in_view_of_all_and_a_league_breaks_ties_by_sonneborn_berger(hall, club):
    ann, bob, cat, dan, eve = club
    opened(eve, "tournament create chess league", ann, bob, cat, dan, eve)
    assert "that you are in" in eve.refused("tournament result Eve Ann 1-0")
    eve.do("tournament extend 2d", "tournament leave")
    for result in ("Ann Bob 1-0", "Cat Ann 1-0", "Ann Dan 1-0", "Bob Cat 1-0", "Dan Bob 0-1", "Cat Dan draw"):
        eve.do(f"tournament result {result}")
    rows = [
        (row["place"], row["name"], row["points"], row["tiebreak"]) for row in sheet(hall, 1)["standings"]
    ]
    assert rows[:3] == [(1, "Ann", 3, 4.5), (2, "Bob", 3, 4), (3, "Cat", 2.5, 3.75)]
    for shown in (dan.heard(), dan.do("tournament standings"), get(hall, "/tournament/1").content_text):
        assert "Eve has extended the deadline by 2 days" in shown and "result: Cat and Dan draw" in shown
    assert get(hall, "/tournament/1.csv").content_text.splitlines()[1].startswith('1,"Ann",3')


def test_a_swiss_takes_late_entries_until_half_its_rounds_have_begun(hall, club):
    ann, bob, cat, dan, eve = club
    opened(eve, "tournament create darts swiss rounds=3", ann, bob, cat)
    assert "bye" in cat.heard() and "next round" in dan.do("tournament join")
    eve.do("tournament result Ann Bob 1-0")
    hall.advance(0)
    assert {one.sides for one in record(hall, "1").fixtures if one.round == 2} == {(2, 0), (1, 3)}
    assert "no more entries" in eve.refused("tournament join 1")


def test_a_fight_waits_for_one_who_is_in_another_and_is_fought_again_after_a_restart(hall, club):
    ann, bob, *_ = club
    bob.do("challenge bot easy")
    opened(ann, "tournament create challenge knockout", ann, bob)
    assert "arena" in bob.refused("tournament play")
    ann.do("tournament play")
    bob.do("challenge quit", "tournament play")
    assert ann.table.id == bob.table.id
    hall.restart()
    ann, bob = hall.player("Ann"), hall.player("Bob")
    meet(ann, bob)
    ann.do("challenge quit")
    assert points(hall, 1) == {"Bob": 1, "Ann": 0}


def test_a_person_plays_a_bot_and_two_bots_draw_lots(hall):
    ann = hall.player("Ann")
    opened(ann, "tournament create darts knockout bots=3", ann)
    ann.do("tournament play", "darts quit")
    assert [one.ended for one in record(hall, "1").fixtures] == ["played", "lots", "lots"]
    assert points(hall, 1)["Ann"] == 0


def test_a_banned_entrant_withdraws(hall, club):
    ann, bob, cat, *_ = club
    hall.change(lambda c: c.amend(cat.id, immortal=True))
    opened(ann, "tournament create chess league fee=10", ann, bob)
    opened(ann, "tournament create chess league fee=10", bob, begin=False)
    cat.do("ban Bob")
    assert (ann.purse, bob.purse) == ("10010.00", "9990.00")


def test_a_guest_who_is_forgotten_loses_their_match_and_keeps_their_line(hall):
    ann, guest = hall.player("Ann"), hall.guest()
    opened(ann, "tournament create chess knockout", ann, guest)
    name = guest.record.name
    guest.drop()
    hall.change(lambda c: c.amend(guest.id, seen=c.now - 90 * DAY))
    hall.advance(3600)
    assert guest.id not in hall.memory.players
    assert sheet(hall, 1)["state"] == "over" and points(hall, 1) == {"Ann": 1, name: 0}


def test_one_whose_organiser_has_gone_begins_at_its_time_or_lapses(hall, club):
    ann, bob, cat, *_ = club
    opened(ann, "tournament create darts knockout fee=10", bob, cat, begin=False)
    opened(ann, "tournament create darts knockout fee=10 starts=1h", bob, begin=False)
    opened(bob, "tournament create darts knockout fee=10 starts=1h", bob, cat, begin=False)
    ann.drop()
    hall.advance(3600)
    assert [sheet(hall, number)["state"] for number in (1, 2, 3)] == ["open", "cancelled", "running"]
    hall.advance(14 * DAY)
    assert [sheet(hall, number)["state"] for number in (1, 3)] == ["cancelled", "over"]
    assert bob.purse == cat.purse == "10000.00"


def test_at_a_table_of_chips_the_first_to_bet_moves_round_and_the_absent_bet_the_smallest(hall, club):
    ann, bob, cat, *_ = club
    opened(ann, "tournament create roulette chips rounds=3 min_bet=10", ann, bob, cat)
    assert "Round 1 of 3.\nAnn bets first" in cat.heard()
    hall.stack("1 2 2")
    ann.do("bet red 100", "spin")
    assert "bets stand" in ann.refused("bet red 100")
    bob.do("bet black 1000", "spin")
    hall.advance(stand_ins.TO_PLAY)
    heard = cat.heard()
    assert "Bob cannot make the smallest bet, and is out" in heard and "Cat bets first" in heard
    assert points(hall, 1) == {"Ann": 1100, "Cat": 1010, "Bob": 0}
    assert "gives out its seats" in bob.refused(f"join {ann.table.id}")
    assert "nothing to play" in bob.refused("tournament play")
    ann.do("leave", "tournament play")
    assert ann.prompt.startswith("1,100 chips")
    hall.restart()
    hall.advance(120)
    assert points(hall, 1) == {"Ann": 1080, "Cat": 990, "Bob": 0} and sheet(hall, 1)["state"] == "over"
    assert {player.purse for player in club} == {"10000.00"}


@pytest.mark.parametrize("game", ["baccarat", "blackjack", "craps", "roulette", "reddog", "pan9"])
def test_every_banked_table_plays_for_chips_with_bots_who_have_no_more_than_anyone(hall, game):
    ann = hall.player("Ann")
    opened(ann, f"tournament create {game} chips bots=9 chips=20 rounds=4", ann)
    play_quietly(ann)
    hall.advance(600)
    assert sheet(hall, 1)["state"] == "over" and max(points(hall, 1).values()) < 2000


def test_going_and_coming_back_neither_holds_up_a_table_of_chips_nor_brings_the_coach(hall, club):
    ann, bob, *_ = club
    opened(ann, "tournament create baccarat chips", ann, bob)
    bob.do("bet player 5", "deal")
    for _time in range(2):
        assert not bob.table.state.felt.recent
        ann.do("leave")
        assert "off" in ann.refused("coach baccarat")
        ann.do("tournament play")
        hall.advance(stand_ins.TO_PLAY / 2)
    assert bob.table.state.felt.recent


def test_opening_and_cancelling_has_a_limit_for_the_day(open_hall):
    hall = open_hall({"limits.enabled": True, "limits.tournaments_a_day": 2})
    ann = hall.player("Ann")
    ann.do(*("tournament create chess league", "tournament cancel") * 2)
    assert "limit is 2 tournaments opened" in ann.refused("night create fnargh")
    hall.advance(DAY)
    ann.do("night create fnargh")


def test_finished_ones_leave_memory_and_keep_their_pages(hall):
    ann = hall.player("Ann")
    for _one in range(rounds.KEPT + 3):
        opened(ann, "tournament create chess league bots=2")
        hall.advance(1)
    hall.restart()
    assert len(hall.memory.all(Tournament)) == rounds.KEPT
    assert sheet(hall, 1)["state"] == "over"
    assert "1. " in hall.player("Ann").do("tournament standings 1")
    assert get(hall, "/tournament/99").status == 404
