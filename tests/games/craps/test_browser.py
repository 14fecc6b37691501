import pytest
from playwright.sync_api import expect

from gamehall.games.craps.odds import BETS
from tests.support.browser import button, scrolls_sideways, tab_to


def spot(page, name):
    return page.locator(f'[data-spot="{name}"]')


def stake(page, name):
    return page.locator(f'[data-stakes="{name}"] .chips')


def roll(hall, page, dice):
    hall.stack(dice)
    button(page, "Roll").click()
    expect(page.locator(".total b")).to_have_text(str(sum(map(int, dice.split()))))


@pytest.mark.parametrize("width", [1280, 360])
def test_a_hand_with_come_points_and_odds_is_played_by_clicks_alone(hall, browse, width):
    page = browse(hall, "/play/craps", width=width)
    expect(page.locator(".part-come .puck")).to_have_text("Off")
    page.get_by_role("radio", name="25", exact=True).check()
    spot(page, "pass").click()
    roll(hall, page, "3 3")
    expect(page.locator("#part-box-6 .puck")).to_have_text("On")
    spot(page, "odds").click()
    spot(page, "come").click()
    roll(hall, page, "4 5")
    expect(page.locator("#part-box-9").locator(stake(page, "come 9"))).to_have_text("25")
    spot(page, "odds 9").click()
    spot(page, "horn").click()
    expect(stake(page, "horn")).to_have_text("100")
    if width == 360:
        page.get_by_role("button", name="Your bets").click()
    page.get_by_role("button", name="Take down horn").click()
    page.keyboard.press("Escape")
    roll(hall, page, "2 4")
    expect(page.locator("#part-purse")).to_contain_text("10,005.00")
    expect(page.locator('[data-stakes="odds 9"] .off')).to_be_visible()
    assert not scrolls_sideways(page)


def test_every_bet_has_a_spot_that_says_what_it_pays_or_why_it_is_closed(hall, browse):
    page = browse(hall, "/play/craps")
    spot(page, "place 6").hover()
    expect(page.locator(".part-pointer b")).to_have_text("place 6 pays 7 to 6.")
    spot(page, "come").hover()
    expect(page.locator(".part-pointer b")).to_contain_text("bet while a point is on")
    drawn = page.locator("[data-spot]").evaluate_all("spots => spots.map(spot => spot.dataset.spot)")
    assert sorted(drawn) == sorted(BETS)


def test_a_roll_is_played_by_keys_alone_and_the_focus_stays_put(hall, browse):
    page = browse(hall, "/play/craps")
    hall.stack("6 6")
    tab_to(page, spot(page, "pass"))
    for key in ("Enter", "ArrowUp", "ArrowUp", "3", "Enter"):
        page.keyboard.press(key)
    expect(stake(page, "field")).to_have_text("25")
    page.keyboard.press("d")
    expect(page.locator("#part-purse")).to_contain_text("10,070.00")
    expect(spot(page, "field")).to_be_focused()
    page.keyboard.press("Enter")
    expect(stake(page, "field")).to_have_count(1)
    page.keyboard.press("Delete")
    expect(stake(page, "field")).to_have_count(0)


def test_the_dice_come_to_rest_on_what_was_rolled(hall, browse):
    page = browse(hall, "/play/craps", motion=True)
    spot(page, "field").click()
    roll(hall, page, "5 6")
    assert [die.get_attribute("aria-label") for die in page.locator(".cube .die").all()] == ["5", "6"]
