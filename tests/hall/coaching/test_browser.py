import pytest
from playwright.sync_api import expect

import gamehall
from tests.support.browser import command, scrolls_sideways


@pytest.mark.parametrize("width", [1280, 360])
def test_one_click_shows_the_chart_and_one_the_coachs_play(hall, browse, width):
    gamehall.odds("blackjack")  # So that the page does not wait for the analysis.
    page = browse(hall, "/play/blackjack", width=width)
    hall.stack("JS 6D KS 9C")
    command(page, "bet 10")
    command(page, "deal")
    page.get_by_role("button", name="Coach").click()
    expect(page.get_by_text('The best play is "stand"').locator("visible=true").first).to_be_visible()
    page.keyboard.press("Escape")
    page.get_by_role("button", name="Odds").click()
    row = page.locator(".strategy-chart tr", has_text="13-16")
    expect(row.locator("td")).to_have_text(list("SSSSSHHHHH"))
    expect(page.locator("#sheet-body")).to_contain_text("0.6154%")
    expect(page.locator("#sheet-body")).not_to_contain_text("against the dealer's card:")
    assert not scrolls_sideways(page)
