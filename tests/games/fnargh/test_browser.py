from playwright.sync_api import expect

from gamehall.games.fnargh.card import CATEGORIES
from tests.support.browser import button, scrolls_sideways, tab_to


def test_a_whole_game_is_played_with_the_pointer(hall, browse):
    hall.stack("3 1 3 2 6  3 5 5 " + "1 1 2 2 4 " * 12)
    page = browse(hall, "/play/fnargh")
    button(page, "Roll").click()
    for at in (1, 3):
        die = page.get_by_role("button", name=f"Hold die {at}, which shows 3")
        die.click()
        expect(die).to_have_attribute("aria-pressed", "true")
    page.get_by_role("button", name="Reroll (2 left)").click()
    page.get_by_role("button", name="Full house would score 25").click()
    expect(page.get_by_role("button", name="Full house is filled with 25")).to_be_disabled()
    for category in CATEGORIES:
        if category != "fullhouse":
            button(page, "Roll").click()
            page.locator(f"[data-line='place {category}']").click()
    expect(page.locator("#table")).to_contain_text("The card is full, with 45 points.")
    page.get_by_role("button", name="New game").click()
    expect(page.locator("#table")).to_contain_text("Round 1 of 13")


def test_a_round_is_played_by_keys_alone_on_a_narrow_screen(hall, browse):
    hall.stack("6 6 1 2 3  6 6 6")
    page = browse(hall, "/play/fnargh", width=360)
    page.keyboard.press("r")
    expect(page.get_by_role("button", name="Hold die 1, which shows 6")).to_be_enabled()
    for key in "12r":
        page.keyboard.press(key)
    tab_to(page, page.get_by_role("button", name="Fnargh would score 50"))
    page.keyboard.press("Enter")
    expect(page.get_by_role("button", name="Fnargh is filled with 50")).to_be_focused()
    assert not scrolls_sideways(page)


def test_the_dice_stay_put_whatever_the_status_line_says(hall, browse):
    page = browse(hall, "/play/fnargh", language="de")
    before = page.locator(".tray").bounding_box()
    page.keyboard.press("r")
    expect(page.locator(".next")).to_contain_text("wähl ein Feld")
    assert page.locator(".tray").bounding_box() == before
