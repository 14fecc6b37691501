import pytest
from playwright.sync_api import expect

from gamehall.games.darts import rules
from tests.support.browser import scrolls_sideways, tab_to


@pytest.fixture
def steady(monkeypatch):
    """Darts land where they are aimed."""
    monkeypatch.setattr(rules, "sigma", lambda seat: 0.01)


def practise(hall, browse, **options):
    page = browse(hall, "/play/darts", **options)
    page.get_by_role("button", name="Practise").click()
    expect(page.locator(".sight")).to_be_visible()
    return page


def middle(page, bed):
    box = page.locator(f".part-board [data-bed='{bed}']").bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def landed(page, bed):
    expect(page.locator(f".part-darts [data-bed='{bed}']")).to_be_visible()


def test_a_click_throws_at_that_point_of_a_true_board(hall, browse, steady):
    page = practise(hall, browse)
    for bed in ("T20", "D6", "50"):
        page.mouse.click(*middle(page, bed))
        landed(page, bed)
    expect(page.locator(".part-scores")).to_contain_text("122.0")


def test_a_tap_throws_on_a_phone(hall, browse, steady):
    page = practise(hall, browse, width=360)
    page.touchscreen.tap(*middle(page, "T11"))
    landed(page, "T11")
    assert not scrolls_sideways(page)


def test_by_keys_alone_the_sight_steps_from_bed_to_bed_and_throws(hall, browse, steady):
    page = browse(hall, "/play/darts")
    tab_to(page, page.get_by_role("button", name="Practise"))
    page.keyboard.press("Enter")
    tab_to(page, page.locator(".sight"))
    for key in ("ArrowRight", "ArrowRight", "ArrowUp", "ArrowUp"):
        page.keyboard.press(key)
    expect(page.locator(".sight output")).to_have_text("double 18")
    page.keyboard.press("Enter")
    landed(page, "D18")
    page.keyboard.press("t")
    landed(page, "T20")


def test_a_game_against_a_bot_is_played_to_its_end_from_the_lobby(hall, browse):
    hall.stack("20 1  T20 T19 T18  1 1 1  50 25")
    page = browse(hall, "/play/darts")
    page.get_by_label("cricket").check()
    page.get_by_role("button", name="Play a novice").click()
    for darts in (("20",), ("T20", "T19", "T18"), ("50", "25")):
        for bed in darts:
            page.get_by_role("button", name="Throw at").click()
            landed(page, bed)
        hall.advance(5)
    expect(page.locator(".part-title")).to_contain_text("has won.")
    page.get_by_role("button", name="Play again").click()
    expect(page.locator(".part-title")).to_contain_text("Your dart for the cork.")


def test_the_heat_map_shows_the_best_aim_for_this_thrower(hall, browse):
    page = practise(hall, browse)
    page.get_by_role("button", name="Heat map").click()
    expect(
        page.get_by_role("img", name="With an error of 30 mm it is best to aim at triple 19")
    ).to_be_visible()
    width = page.locator(".darts-heat image").evaluate(
        """async (drawn) => {
            const image = Object.assign(new Image(), { src: drawn.getAttribute("href") });
            await image.decode();
            return image.width;
        }"""
    )
    assert width == 128
