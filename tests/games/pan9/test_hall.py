import pytest
from playwright.sync_api import expect

from tests.support.browser import scrolls_sideways

FOUR_AGAINST_SEVEN = "4S 7C KH 10D QH JD 5S"


@pytest.mark.parametrize("width", [1280, 360])
def test_a_round_is_played_by_clicks_and_the_dealers_cards_are_not_in_the_page(hall, browse, width):
    hall.stack(FOUR_AGAINST_SEVEN)
    page = browse(hall, "/play/pan9", width=width)
    page.get_by_role("button", name="Bet 100").click()
    page.get_by_role("button", name="Deal").click()
    expect(page.locator("#part-dealer").get_by_role("img", name="face-down")).to_have_count(3)
    assert not any(secret in page.content() for secret in ("#7C", "7♣", "7 of clubs"))
    page.get_by_role("button", name="Draw").click()
    expect(page.locator("#part-dealer").get_by_role("img", name="7 of clubs")).to_be_visible()
    expect(page.locator("#part-seat-1 .badge")).to_have_text("9 · won")
    assert not scrolls_sideways(page)


def test_keys_alone_bet_deal_and_draw(hall, browse):
    hall.stack(FOUR_AGAINST_SEVEN)
    page = browse(hall, "/play/pan9")
    for key, button in (("3", "Bet 25"), ("d", "Deal"), ("h", "Draw")):
        expect(page.get_by_role("button", name=button)).to_be_enabled()
        page.keyboard.press(key)
    expect(page.locator("#part-seat-1 .net")).to_have_text("+25")


def test_a_companion_plays_its_hand_and_starts_no_clock(hall):
    ann = hall.player("Ann")
    hall.stack("9S 2S 7S KH KD KC QH QD QC 6H")
    assert "for 8." in ann.do("play pan9", "addbot", "bet 10", "deal")
    hall.advance(120)
    assert "You win 10 gold." in ann.do("stand")


def test_a_player_alone_who_drops_finds_the_hand_as_it_was_even_after_a_restart(hall):
    hall.stack(FOUR_AGAINST_SEVEN)
    ann = hall.player("Ann")
    ann.do("play pan9", "bet 10", "deal")
    ann.drop()
    hall.advance(120)
    hall.restart()
    assert "Your 9 beats the dealer's 7." in hall.player("Ann").do("draw")
