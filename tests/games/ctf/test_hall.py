import pytest
from msgspec.structs import replace

from gamehall.kit.engine.funds import Funds
from tests.kit.arena.live import amend, only_table

MINUTE = 60
NAMES = ("Ann", "Bob", "Cyd", "Dee")
TEAMS = ("red", "blue", "red", "blue")


@pytest.fixture
def four(hall):
    return [hall.player(name) for name in NAMES]


def enrol(four, options="cost=0", count=4, password=""):
    four[0].do(f"ctf start red {options}")
    for one, team in list(zip(four, TEAMS, strict=True))[1:count]:
        one.do(f"ctf join {team} {password}")


def test_start_asks_for_each_option_in_turn_and_again_after_a_bad_answer(four):
    ann = four[0]
    ann.do("ctf start blue 61 100")
    assert "Minutes, 20 to 60 (Enter for 20)" in ann.prompt
    assert "from 20 to 60" in ann.do("5") and "Minutes" in ann.prompt
    assert "Gargoyle Gate" in ann.do("30", "", "4", "1k", "Sesame")
    rules = ann.table.rules
    assert (rules.time, rules.captures, rules.players, rules.cost, rules.high) == (30, 3, 4, 1000, 100)
    four[1].do("ctf join red Sesame")


def test_only_the_starter_of_a_game_without_a_fee_is_told_of_bots(four):
    assert '"ctf bots"' in four[0].do("ctf start red password=free")
    assert '"ctf bots"' not in four[1].do("ctf start red cost=5")


def test_the_defaults_make_an_open_game_for_anyone_of_thirty_and_over(four):
    ann, bob = four[:2]
    ann.do("ctf start red", "", "", "", "", "")
    assert "Ann is enrolling an open game" in bob.heard()
    amend(bob, level=30)
    bob.do("ctf join blue")


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("red time=19", "time must be a whole number from 20 to 60"),
        ("red time=61", "from 20 to 60"),
        ("red time=soon", "from 20 to 60"),
        ("red captures=0", "from 1 to 12"),
        ("red captures=13", "from 1 to 12"),
        ("red players=1", "from 2 to 9"),
        ("red players=10", "from 2 to 9"),
        ("red cost=-1", "from 0 to 5000000"),
        ("red cost=5000001", "from 0 to 5000000"),
        ("red cost=6m", "from 0 to 5000000"),
        ("red cost=10001", "more than your purse and bank hold"),
        ("red cost=1 bots=fair", "only in a game without a fee"),
        ("red held=1", 'There is no option "held"'),
        ("red 60 100", "from 61 to 241"),
        ("red 61 242", "from 61 to 241"),
        ("red 100 90", "lowest level comes first"),
        ("red 70", "lowest and the highest"),
        ("red 70 90", "for levels 70 to 90, and you are level 61"),
        ("green", "red or blue"),
    ],
)
def test_a_bad_option_refuses_the_whole_command(hall, line, reason):
    assert reason in hall.player("Ann").refused(f"ctf start {line}")


def test_a_wrong_level_place_password_or_team_and_an_unpayable_fee_are_refused(hall, four):
    ann, bob, cyd, dee = four
    assert "No game is enrolling" in bob.refused("ctf join red")
    ann.do("ctf start red 61 100 cost=500 password=Sesame")
    assert "needs a password" in bob.refused("ctf join red")
    assert "not the password" in bob.refused("ctf join red sesame")
    bob.do("ctf join red Sesame")
    assert "Team Red is full" in cyd.refused("ctf join red Sesame")
    for level, reason in ((29, "level 30 and over"), (101, "levels 61 to 100")):
        amend(cyd, level=level)
        assert reason in cyd.refused("ctf join blue Sesame")
    dee.do("north")
    assert "recall point" in dee.refused("ctf join blue Sesame")
    assert "recall point" in dee.refused(f"join {ann.table.id} Sesame")
    dee.do("recall", "give 1000 gold cyd")
    ann.do("ctf cancel", "ctf start red cost=9001 password=dear")
    assert "purse and bank" in dee.refused("ctf join blue dear")
    assert "Guests cannot pay" in hall.guest().refused("ctf join blue dear")


@pytest.mark.parametrize(
    "town", ["new rigel", "rune", "tellerium", "xaventry", "maldra's keep", "vir", "sigil"]
)
def test_each_recall_point_will_do(hall, town):
    assert "Gargoyle Gate" in hall.player("Ann").do(f"travel {town}", "ctf start red cost=0", "look")


def test_a_password_never_leads_into_the_open_game_and_a_link_finds_the_emptier_team(four):
    ann, bob, cyd, dee = four
    ann.do("ctf start red cost=500")
    assert "No game with a password" in bob.refused("ctf join blue Sesame")
    cyd.do("ctf start red password=Sesame")
    assert "You join team Blue" in dee.do(f"join {cyd.table.id} Sesame")


def test_there_is_one_open_game_and_games_with_a_password_or_bots_run_beside_it(hall, four):
    ann, bob, cyd, dee = four
    ann.do("ctf start red cost=0")
    assert "an open game already" in bob.refused("ctf start red cost=0")
    bob.do("ctf start red password=one")
    cyd.do("ctf start red password=two")
    dee.do("ctf join blue two")
    hall.player("Eve").do("ctf start red bots=easy")
    assert dee.table is cyd.table and len(hall.memory.tables) == 4
    assert "Only the one who started" in dee.refused("ctf bots")
    assert "The gate opens" in ann.do("ctf bots")
    hall.player("Fay").do("ctf start red cost=0")


def test_the_game_begins_when_both_teams_are_full_and_then_cannot_be_cancelled_or_joined(hall, four):
    enrol(four, count=3)
    assert "Only the one who started" in four[1].refused("ctf cancel")
    assert "not fighting" in four[0].refused("ctf talk too soon")
    assert "The gate opens" in four[3].do("ctf join blue")
    assert "too late" in four[0].refused("ctf cancel")
    four[2].do("ctf quit")
    assert "too late" in four[2].refused(f"join {four[0].table.id}")


def test_talk_reaches_the_team_unless_they_ignore_the_speaker(four):
    ann, bob, cyd, _dee = four
    enrol(four)
    ann.do("ctf talk <b>Left</b> side")
    assert "Ann tells the team: <b>Left</b> side" in cyd.heard() and "Left" not in bob.heard()
    cyd.do("ignore ann")
    ann.do("talk again")
    assert cyd.heard() == ""


def test_information_gives_the_options_the_teams_and_the_time_left_to_enrol(hall, four):
    enrol(four, "cost=50", count=2)
    hall.advance(MINUTE)
    text = four[3].do("ctf information")
    for words in ("The fee is 50 gold", "Team Blue (1 of 2): Bob", "Enrolment closes in 4:00"):
        assert words in text


@pytest.mark.parametrize("how", ["cancel", "quit", "lapse", "restart", "restart in mid-game", "draw"])
def test_every_fee_goes_back_once_to_where_it_came_from(hall, four, how):
    for one in four:
        one.do("deposit 9800")
    enrol(four, "cost=500", count=4 if how in ("draw", "restart in mid-game") else 3)
    assert four[0].record.funds == Funds(purse=0, bank=9500_00)
    if how == "cancel":
        four[0].do("ctf cancel")
    elif how == "quit":
        for one in four[:3]:
            one.do("ctf quit")
    elif how == "lapse":
        hall.advance(5 * MINUTE - 1)
        assert not four[0].table.over
        hall.advance(1)
    elif how == "draw":
        four[3].do("ctf quit")
        table = four[0].table
        late = replace(table.state, fight=replace(table.state.fight, tick=20 * MINUTE * 4 - 1))
        hall.change(lambda c: c.put(replace(table, state=late)))
        hall.advance(1)
    else:
        hall.advance(1)
        hall.restart()
    for _again in range(2):
        assert {one.record.funds for one in four} == {Funds(purse=200_00, bank=9800_00)}
        hall.restart()


@pytest.mark.parametrize("how", ["cancel", "lapse", "walk away"])
def test_whoever_lets_an_open_game_come_to_nothing_waits_ten_minutes_to_start_another(hall, four, how):
    ann, bob = four[:2]
    enrol(four, count=2)
    if how == "lapse":
        hall.advance(5 * MINUTE)
    elif how == "cancel":
        ann.do("ctf cancel")
    else:
        ann.do("ctf quit")
        bob.do("ctf cancel")
    hall.advance(10 * MINUTE - 1)
    assert "for 1 second." in ann.refused("ctf start red cost=0")
    ann.do("ctf start red password=friends", "ctf cancel")
    bob.do("ctf start red cost=0", "ctf bots")
    hall.advance(1)
    ann.do("ctf start red cost=0")


def test_a_carrier_who_disconnects_drops_the_flag_at_once_and_quits_two_minutes_later(hall, four):
    ann, bob = four[:2]
    enrol(four)
    ann.do("go flag")
    hall.advance(12)
    ann.do("get flag")
    hall.advance(1)
    ann.drop()
    assert "Ann has dropped the blue flag" in bob.heard()
    hall.advance(2 * MINUTE)
    assert "Ann has quit." in bob.heard()


def test_four_telnet_clients_play_a_game_for_a_fee_to_its_end_and_no_pk_record_changes(hall):
    ann, bob, cyd, dee = clients = [hall.telnet() for _name in NAMES]
    onlooker = hall.player("Eve")
    for client, name in zip(clients, NAMES, strict=True):
        client.do(f"create {name} a-long-password", "gold")
    ann.do("ctf start red captures=1 cost=250", "Gargoyle Gate")
    for client, team in ((bob, "blue"), (cyd, "red"), (dee, "blue")):
        client.do(f"ctf join {team}", "You join team")

    def order(client, line, seconds):
        client.do(line, "(Next: |You set off)")
        hall.advance(seconds)

    order(ann, "go flag", 12)
    order(cyd, "go flag", 12)
    order(ann, "attack bob", 0)
    order(cyd, "attack bob", 20)
    order(cyd, "get flag", 1)
    order(cyd, "go home", 30)
    order(cyd, "drop flag", 1)
    for client, purse in zip(clients, ("10,250.00", "9,750.00") * 2, strict=True):
        client.until("Red wins")
        client.do("balance", purse)
        client.do("challenge record", "wins 0, deaths 0, forfeits 0")
    news = onlooker.heard()
    assert all(words in news for words in ("has slain Bob", "Cyd has stolen", "Cyd has captured", "Red wins"))
    assert only_table(hall).over
    hall.audit()
