import pytest
from playwright.sync_api import expect

from tests.kit.arena.live import only_table, press
from tests.support.browser import scrolls_sideways


@pytest.mark.parametrize("width", [1280, 360])
def test_a_duel_with_a_bot_is_fought_to_its_end_by_keys_or_by_touch(hall, browse, width):
    def me():
        return only_table(hall).state.fight.fighters[1]

    page = browse(hall, "/play/challenge", width=width)
    press(hall, page, "challenge bot easy")
    expect(page.locator(".arena-plan .room:not(.fog)")).to_have_count(1)
    expect(page.locator(".token")).to_have_count(1)
    assert not scrolls_sideways(page)
    press(hall, page, "explore")
    hall.advance(1)
    expect(page.locator(".arena-plan .room:not(.fog)")).to_have_count(2)
    page.reload()
    expect(page.locator(".arena-plan .room:not(.fog)")).to_have_count(2)
    assert page.locator("#toast.refusal").count() == 0
    press(hall, page, "guard on")
    for _second in range(300):
        if me().target:
            break
        hall.advance(1)
    expect(page.locator(".arena-figure.foe")).to_be_visible()
    for line in ("bash", "cast bolt", "cast bolt", "cast ward"):
        press(hall, page, line)
        hall.advance(2)
        # Until the page has drawn one bolt, it takes a second press of that key for impatience.
        expect(page.get_by_role("meter", name="Mana")).to_have_attribute("aria-valuenow", str(me().mana))
    hall.advance(60)
    expect(page.locator("#part-verdict")).to_contain_text("You win the challenge.")
