import pytest
from playwright.sync_api import expect

from gamehall.hall.storage.schema import MIGRATIONS
from tests.hall.replays.rounds import secret_of, stand_on_16
from tests.hall.storage.formats import reopen, stored_replays
from tests.support.browser import serious_faults

SPILLING = """() => [document.documentElement, document.getElementById("table")]
  .filter((box) => box.scrollWidth > box.clientWidth + 1 || box.scrollHeight > box.clientHeight + 1)
  .map((box) => box.nodeName)"""


@pytest.fixture
def page(hall, browse):
    """A phone's, whose player has stood on 16."""
    ann = hall.player("Ann")
    ann.do("play blackjack")
    stand_on_16(ann)
    page = browse(hall, width=360, height=640)
    page.context.add_cookies([{"name": "gamehall", "value": secret_of(ann), "url": hall.url}])
    return page


def test_a_replay_fits_a_phone_and_is_stepped_played_analysed_and_shared(hall, page):
    page.goto(f"{hall.url}/history")
    assert serious_faults(page) == []
    page.click("a[href='/round/1']")
    hole = page.locator("#table [aria-label='9 of clubs']")
    expect(page.locator("#count")).to_have_text("1/2")
    expect(hole).to_have_count(0)
    page.keyboard.press("ArrowRight")
    expect(hole).to_be_visible()
    expect(page.locator("#caption .mistake")).to_contain_text("Standing on hard 16", timeout=90_000)
    assert page.evaluate("document.documentElement.scrollHeight <= 640 && document.body.scrollWidth <= 360")
    assert serious_faults(page) == []
    page.fill("#slider", "0")
    page.click("#play")
    expect(page.locator("#count")).to_have_text("2/2")
    page.click("#list")
    page.click("#steps li:nth-child(2) button")
    expect(hole).to_have_count(0)
    page.click("#share")
    expect(page.locator("#shared input")).to_be_visible()
    link = page.input_value("#shared input")
    page.context.clear_cookies()
    page.goto(link)
    expect(page.locator("#table [aria-label='6 of hearts']")).to_be_visible()
    expect(page.locator("#share")).to_have_count(0)


@pytest.mark.parametrize("size", [(360, 640), (740, 360)])
def test_every_game_s_replay_fits_a_phone_and_offers_nothing_to_play(hall, browse, size):
    reopen(hall, len(MIGRATIONS))
    page = browse(hall, "/fairness", *size, ready="main")
    page.route("**/analysis*", lambda route: route.abort())  # Each game's would need the coach's tables.
    for game, (_name, _number, link, shown) in stored_replays(len(MIGRATIONS)).items():
        page.goto(hall.url + link)
        if shown["frames"]:
            page.keyboard.press("End")
            expect(page.locator("#caption")).to_contain_text("Result")
            assert page.evaluate(SPILLING) == [], game
            assert page.locator("#table :is(.button[data-line], input):visible").count() == 0, game


def test_a_dear_habit_is_drilled_on_the_game_s_own_table(hall, page):
    page.goto(f"{hall.url}/stats", timeout=90_000)
    assert serious_faults(page) == []
    page.click("text=Drill these")
    page.click("#table [data-line=hit]")
    expect(page.locator("#caption")).to_contain_text("Right.", timeout=90_000)
    page.click("text=Next position")
    expect(page.locator("main")).to_contain_text("No position is due.")


def test_an_aim_from_a_game_of_darts_that_was_given_up_is_drilled_by_a_tap_on_the_board(hall, browse):
    ann = hall.player("Ann")
    hall.stack("20 1 1")
    ann.do("play darts", "darts start 501 novice", "cork")
    hall.advance(5)
    ann.do("throw 300 300", "leave")
    page = browse(hall, width=360, height=640)
    page.context.add_cookies([{"name": "gamehall", "value": secret_of(ann), "url": hall.url}])
    page.goto(f"{hall.url}/drill?game=darts", timeout=90_000)
    page.wait_for_load_state("networkidle")
    page.click(".sight")
    expect(page.locator("#caption")).to_contain_text("It comes back in", timeout=90_000)
