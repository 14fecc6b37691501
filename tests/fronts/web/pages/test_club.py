import re
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from tests.support.browser import scrolls_sideways, serious_faults
from tests.support.hall import PASSWORD
from tests.support.tournaments import guess_word, opened, record
from tests.support.web import get


def register_the_guest(hall):
    (id,) = [id for id, player in hall.memory.players.items() if player.guest]
    hall.change(lambda c: c.amend(id, name="Mia", password="a hash"))


def test_a_phone_goes_from_the_lobby_to_a_daily_deal_its_board_and_anothers_replay(hall, browse):
    ann = hall.player("Ann")
    ann.do("daily hangman", "resign")
    phone = browse(hall, width=360, height=640)
    phone.click('[data-line="daily hangman"]')
    register_the_guest(hall)
    for letter in dict.fromkeys(ann.table.state.word):
        phone.click(f'[data-line="guess {letter}"]')
    expect(phone.locator("#way")).to_contain_text("place 1 of 2")
    expect(phone.locator('#table [data-line="start"]')).to_be_hidden()
    phone.click("#way a")
    expect(phone.locator("#hangman .paste")).to_contain_text("Daily Hangman")
    expect(phone.locator(".streak b")).to_have_text("1")
    assert serious_faults(phone) == [] and not scrolls_sideways(phone)
    with phone.expect_response("**/round/1") as replay:
        phone.click('[aria-label="Replay: Ann"]')
    assert replay.value.status == 200
    phone.goto(f"{hall.url}/daily")
    phone.click('[data-line="daily fnargh"]')
    expect(phone.locator("#bar h2")).to_have_text("Daily Fnargh")


def test_a_phone_opens_a_tournament_by_its_form_enters_begins_and_plays(hall, browse):
    phone = browse(hall, width=360, height=640, timezone_id="Asia/Tokyo")
    expect(phone.locator('[data-line="daily hangman"]')).to_be_visible()
    register_the_guest(hall)
    phone.click('a[href="/tournaments"]')
    phone.click("text=Open a tournament")
    phone.select_option("#create [name=game]", "chess")
    phone.select_option("#create [name=format]", "knockout")
    phone.fill("#create [name=name]", "Mia's <b>fee=1 Cup")
    phone.fill("#create [name=fee]", "25")
    phone.fill("#create [type=datetime-local]", "2027-01-20T20:00")
    phone.click("#create button")
    expect(phone.locator("h1")).to_have_text("Mia's <b>fee=1 Cup")
    assert record(hall, "1").starts == datetime(2027, 1, 20, 11, tzinfo=UTC).timestamp()
    hall.player("Ann").do("tournament join 1")
    phone.click("text=Join for 25 gold")
    phone.click('[data-line="tournament begin 1"]')
    expect(phone.locator(".match")).to_contain_text("Mia")
    assert serious_faults(phone) == [] and not scrolls_sideways(phone)
    phone.click('[data-line="tournament play 1"]')
    expect(phone.locator("#table.game-chess")).to_be_visible()


@pytest.mark.parametrize(
    "line",
    [
        *(f"tournament create darts {format} bots=3" for format in ("knockout", "league", "swiss")),
        "tournament create roulette chips bots=1",
        "tournament create hangman duplicate",
        "night create darts craps",
    ],
)
def test_every_format_has_its_pages_at_every_stage_in_both_languages(hall, line):
    ann, bob = hall.player("Ann"), hall.player("Bob")
    opened(ann, f"{line} deadline=5m", ann, bob, begin=False)
    for step in (
        lambda: ann.do("tournament begin"),
        lambda: hall.advance(301),
        lambda: hall.advance(3000),
        dict,
    ):
        for path in ("tournament/1", "tournament/1.csv", "screen/1", "screen/1.json", "tournaments"):
            assert get(hall, f"/{path}", Accept_Language="de").status == 200
        assert "Ann" in get(hall, "/tournament/1").content_text
        step()
    assert record(hall, "1").state == "over"
    assert "Weitersagen" in get(hall, "/tournament/1", Accept_Language="de").content_text


def test_an_address_that_names_nothing_is_not_found(hall):
    guest = hall.guest()
    guest.do("daily hangman")
    guess_word(guest)
    paths = [
        "join/NOPE",
        "screen/7",
        "screen/7.json",
        "tournament/x",
        "tournament/1.csv",
        "replays/1",
        "replays/99",
    ]
    paths += ["daily?day=soon", "daily?day=2999-01-01", "daily?day=0001-01-01"]
    assert {get(hall, f"/{path}").status for path in paths} == {404}


def test_a_friend_who_follows_the_link_enters_under_a_name_or_logs_in_on_the_page(hall, browse):
    ann, _bob = hall.player("Ann"), hall.player("Bob")
    opened(ann, "tournament create darts league", begin=False)
    opened(ann, "tournament create darts swiss fee=5", begin=False)
    phone = browse(hall, "/tournament/1", width=360, height=640, ready="#now")
    phone.fill("#now [name=name]", "Mia")
    phone.click("#now button")
    expect(phone.locator(".names .mine")).to_have_text("Mia")
    phone = browse(hall, "/tournament/2", width=360, height=640, ready="#now")
    phone.fill("#account [name=name]", "Bob")
    phone.fill("#account [name=password]", PASSWORD)
    phone.click("#account button:text('Log in')")
    phone.click("text=Join for 5 gold")
    expect(phone.locator(".names .mine")).to_have_text("Bob")


def test_a_link_in_a_chat_shows_what_it_is_and_who_won(hall):
    def described(path):
        return re.search(r'og:description" content="([^"]*)', get(hall, path).content_text)[1]

    ann, bob = hall.player("Ann"), hall.player("Bob")
    opened(ann, "tournament create chess knockout name=Cup", ann, bob, begin=False)
    assert described("/tournament/1") == "Alyrian chess, Knockout, 2 entrants. It is open for entries."
    ann.do("tournament begin", "tournament play", "move e4")
    bob.do("tournament play", "move e5", "resign")
    assert described("/tournament/1").endswith("It is over. 1. Ann, 1 point.")
    assert "Won by Ann" in get(hall, "/tournaments").content_text
    assert "the same cards for everyone" in described("/daily")


def test_a_phone_waits_for_its_opponent_in_the_lobby_and_is_then_taken_to_the_match(hall, browse):
    ann = hall.player("Ann")
    opened(ann, "tournament create darts knockout", ann, begin=False)
    phone = browse(hall, "/play/hangman", width=360, height=640)
    phone.goto(f"{hall.url}/tournament/1")
    phone.fill("#now [name=name]", "Mia")
    phone.click("#now button")
    expect(phone.locator(".names .mine")).to_be_visible()
    ann.do("tournament begin")
    phone.reload()
    phone.click('[data-line="tournament play 1"]')
    expect(phone.locator(".waits")).to_contain_text("begins as soon as Ann comes")
    ann.do("tournament play")
    expect(phone.locator("#bar h2")).to_have_text("Darts, Knockout")
    assert 'Standings: "tournament standings 1"' in ann.do("darts quit")
    phone.click("#bar .back")
    expect(phone.locator(".waits")).to_contain_text("Mia wins")


def test_the_link_of_a_tournament_with_a_password_asks_for_it_and_gives_nothing_away(hall, browse):
    opened(hall.player("Ann"), "tournament create darts league name=Cellar password=sesame", begin=False)
    locked, nothing = get(hall, "/tournament/1"), get(hall, "/tournament/2")
    assert locked.status == nothing.status == 404 and "Cellar" not in locked.content_text
    phone = browse(hall, "/tournament/1", width=360, height=640, ready="#enter")
    assert serious_faults(phone) == [] and not scrolls_sideways(phone)
    phone.fill("#enter [name=name]", "Mia")
    phone.fill("#enter [name=password]", "sesam")
    phone.click("#enter button")
    expect(phone.locator(".refusal")).to_contain_text("password")
    phone.fill("#enter [name=password]", "sesame")
    phone.click("#enter button")
    expect(phone.locator(".names .mine")).to_have_text("Mia")


def test_the_page_names_unusual_rules_and_who_has_not_turned_up(hall):
    ann, bob, cy = map(hall.player, ("Ann", "Bob", "Cy"))
    opened(ann, "tournament create chess league variant=standard", ann, bob, cy)
    page = get(hall, "/tournament/1").content_text
    assert "variant=standard" in page and "has not turned up" not in page
    ann.do("tournament play Bob", "move e4")
    bob.do("tournament play Ann", "move e5")
    page = get(hall, "/tournament/1").content_text
    assert re.findall(r"(\w+)\s*<small>has not turned up", page) == ["Cy"]


def test_the_big_screen_lists_the_bouts_of_a_fight_and_a_bye_is_told(hall, browse):
    players = [hall.player(name) for name in ("Ann", "Bob", "Cy")]
    opened(hall.player("Dee"), "night create challenge darts", *players)
    screen = browse(hall, "/screen/1", ready=".pairs")
    expect(screen.locator(".pairs li")).to_have_count(2)
    expect(screen.locator(".pairs .going")).to_contain_text("It is under way.")
    (idle,) = [one for one in players if not one.record.tables]
    assert "you have a bye" in idle.heard()


def test_a_guest_who_is_on_no_board_can_watch_their_own_daily_deal_again(hall, browse):
    phone = browse(hall, width=360, height=640)
    phone.click('[data-line="daily hangman"]')
    expect(phone.locator("#table.game-hangman")).to_be_visible()
    (table,) = hall.memory.tables.values()
    for letter in dict.fromkeys(table.state.word):
        phone.click(f'[data-line="guess {letter}"]')
    phone.click("#way a")
    with phone.expect_response("**/round/1") as replay:
        phone.click("#hangman >> text=Watch it again")
    assert replay.value.status == 200
