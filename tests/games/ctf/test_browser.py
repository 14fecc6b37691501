import pytest
from playwright.sync_api import expect

from tests.kit.arena.live import only_table, press
from tests.support.browser import scrolls_sideways


@pytest.mark.parametrize("width", [1280, 360])
def test_a_game_is_set_up_in_the_form_and_won_by_keys_or_by_touch(hall, browse, width):
    page = browse(hall, "/play/ctf", width=width)
    page.fill("[name=captures]", "1")
    page.fill("#table [name=password]", "Sesame")
    page.get_by_role("button", name="Start", exact=True).click()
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
