import pytest
from playwright.sync_api import expect

from tests.support.browser import button, scrolls_sideways, serious_faults, tab_to

EIGHTS_AGAINST_AN_ACE = "8S AH 8H 7H  3S 9C 2D"


@pytest.mark.parametrize("width", [1280, 360])
def test_insurance_a_split_and_a_double_are_played_by_clicks_alone(hall, browse, width):
    hall.stack(EIGHTS_AGAINST_AN_ACE)
    page = browse(hall, "/play/blackjack", width=width)
    expect(button(page, "Insure for 50")).to_be_hidden()
    for name in ("Bet 100", "Deal", "Insure for 50", "Split", "Double"):
        button(page, name).click()
    expect(page.locator(".mine .spot")).to_have_text("350")
    expect(button(page, "Insure for 50")).to_be_hidden()
    button(page, "Stand").click()
    expect(page.locator(".mine .badge")).to_have_text(["20 · won", "10 · lost"])
    expect(page.locator("#purse")).to_have_text("10,050.00")
    assert not scrolls_sideways(page)


def test_insurance_is_declined_by_keys_and_a_second_press_plays_nothing(hall, browse):
    hall.stack(EIGHTS_AGAINST_AN_ACE)
    page = browse(hall, "/play/blackjack")
    for key, name in (("2", "Bet 5"), ("d", "Deal")):
        expect(button(page, name)).to_be_enabled()
        page.keyboard.press(key)
    tab_to(page, button(page, "No insurance"))
    assert serious_faults(page) == []
    page.keyboard.press("Enter")
    expect(button(page, "Hit")).to_be_enabled()
    expect(page.locator("#part-plays")).to_be_focused()
    page.keyboard.press("Enter")
    page.keyboard.press("p")
    expect(page.locator(".mine .hand")).to_have_count(2)


def test_a_thin_purse_is_offered_the_insurance_that_it_can_pay_for_or_less(open_hall, browse):
    hall = open_hall({"players.purse": 130})
    hall.stack(EIGHTS_AGAINST_AN_ACE)
    page = browse(hall, "/play/blackjack", width=360, height=640)
    for name in ("Bet 100", "Deal"):
        button(page, name).click()
    expect(button(page, "Insure for 30")).to_be_enabled()
    page.get_by_label("Amount").fill("12")
    button(page, "Insure for less").click()
    expect(page.locator("#purse")).to_have_text("18.00")


def test_a_companions_cards_stay_to_be_seen_though_it_has_bet_again(hall, browse):
    page = browse(hall, "/play/blackjack")
    hall.stack("KS KD 9H QS 9D 8H")
    hall.player("Guest1").do("addbot", "bet 5", "deal", "stand")
    expect(page.locator("#part-seat-2 .badge")).to_have_text("19 · won")
