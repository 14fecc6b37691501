import pytest
from playwright.sync_api import expect

from tests.kit.arena.live import only_table, press
from tests.support.browser import button, scrolls_sideways


@pytest.mark.parametrize("width", [1280, 360])
def test_a_game_is_set_up_in_the_form_and_won_by_keys_or_by_touch(hall, browse, width):
    page = browse(hall, "/play/ctf", width=width)
    page.get_by_role("button", name="Set up a game").click()
    page.fill("[name=captures]", "1")
    page.fill("#table [name=password]", "Sesame")
    button(page, "Start").click()
    expect(page.locator("#part-gate")).to_contain_text("Gargoyle Gate")
    for name, team in (("Bob", "blue"), ("Cyd", "red"), ("Dee", "blue")):
        hall.player(name).do(f"ctf join {team} Sesame")
    expect(page.locator(".arena-plan .room")).to_have_count(len(only_table(hall).state.fight.ground.rooms))
    expect(page.locator(".token")).to_have_count(2)
    assert not scrolls_sideways(page)
    for line, seconds in (("north", 1), ("go flag", 12), ("get flag", 1), ("go home", 25), ("drop flag", 1)):
        press(hall, page, line)
        hall.advance(seconds)
    expect(page.locator("#part-verdict")).to_contain_text("Red wins: Red 1, Blue 0.")


def test_a_game_with_bots_is_begun_and_played_by_keys_alone(hall, browse):
    page = browse(hall, "/play/ctf")
    cue, lit = page.locator(".arena-cue"), page.locator(".arena-key.cued")
    page.keyboard.press("n")
    expect(cue).to_contain_text("Raid their keep")
    expect(lit).to_have_attribute("aria-keyshortcuts", "j")
    page.keyboard.press("w")
    expect(page.locator("#toast")).to_contain_text("Blue flag, at home")
    for line, room in (("north", "C3"), ("go shop", "B3")):
        press(hall, page, line)
        hall.advance(1)
        expect(page.locator(".arena-place")).to_contain_text(room)
    for line in ("buy reagent", "go ours"):
        press(hall, page, line)
        hall.advance(2)
    expect(page.locator(".arena-pouch")).to_contain_text("5 reagents")
    expect(page.locator(".arena-place")).to_contain_text("C4")
