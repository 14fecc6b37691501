import pytest
from playwright.sync_api import expect

from tests.support.browser import scrolls_sideways


@pytest.mark.parametrize("width", [1280, 360])
def test_a_bet_rides_and_is_raised_by_clicks_alone(hall, browse, width):
    hall.stack("7S 8H 3C QH 9S")
    page = browse(hall, "/play/reddog", width=width)
    marked = page.locator(".box:has(.dog) b")
    page.get_by_role("button", name="Bet 25").click()
    page.get_by_role("button", name="Deal").click()
    expect(marked).to_have_text("Consecutive")
    page.get_by_role("button", name="Deal").click()
    expect(marked).to_have_text("8")
    page.get_by_role("button", name="Raise", exact=True).click()
    expect(page.locator("#part-seat-1 .net")).to_have_text("+50")
    assert not scrolls_sideways(page)


def test_keys_alone_bet_deal_and_stand(hall, browse):
    hall.stack("3C 5H 4S")
    page = browse(hall, "/play/reddog")
    for key, button in (("2", "Bet 5"), ("d", "Deal"), ("s", "Stand")):
        expect(page.get_by_role("button", name=button, exact=True)).to_be_enabled()
        page.keyboard.press(key)
    expect(page.locator("#part-seat-1 .net")).to_have_text("+20")


def test_a_companion_raises_on_a_wide_spread_and_the_coach_remarks_on_a_player_who_does_not(hall):
    ann = hall.player("Ann")
    hall.stack("2S AH 9D")
    assert "raises to" in ann.do("play reddog", "addbot", "set coach on", "bet 100", "deal")
    assert "Raise:" in ann.do("coach")
    assert "Not raising on a spread of 11 costs 70.05 gold" in ann.do("stand")


def test_a_riding_bet_survives_a_restart(hall):
    hall.stack("7S 8H 2S AH 9D")
    hall.player("Ann").do("play reddog", "bet 10", "deal")
    hall.restart()
    assert "You win 20 gold." in hall.player("Ann").do("deal", "raise")
