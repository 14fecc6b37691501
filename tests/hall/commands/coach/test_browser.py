import pytest
from playwright.sync_api import expect

import gamehall
from tests.support.browser import command, scrolls_sideways, use_tool


@pytest.mark.parametrize("width", [1280, 360])
def test_the_bar_or_its_menu_shows_the_chart_and_the_coachs_play(hall, browse, width):
    gamehall.odds("blackjack")  # So that the page does not wait for the analysis.
    page = browse(hall, "/play/blackjack", width=width)
    hall.stack("JS 6D KS 9C")
    command(page, "bet 10")
    command(page, "deal")
    use_tool(page, "Coach")
    expect(page.get_by_text('The best play is "stand"').locator("visible=true").first).to_be_visible()
    page.keyboard.press("Escape")
    use_tool(page, "Odds")
    row = page.locator(".strategy-chart tr", has_text="13-16")
    expect(row.locator("td")).to_have_text(list("SSSSSHHHHH"))
    expect(page.locator("#sheet-body")).to_contain_text("0.6154%")
    expect(page.locator("#sheet-body")).not_to_contain_text("against the dealer's card:")
    assert not scrolls_sideways(page)


@pytest.mark.parametrize(
    ("game", "row", "cells", "sentence"),
    [
        ("craps", "don't pass, don't come", ["1.3636%"], "dontpass"),
        ("reddog", "11", ["85.0%", "1 to 1", "+0.700", "raise"], "Spread 11 wins"),
        ("pan9", "6", ["-0.143", "-0.017", "stand"], "On 6, drawing"),
    ],
)
def test_figures_are_a_table_that_fits_a_phone_and_are_not_said_twice(
    hall, browse, game, row, cells, sentence
):
    page = browse(hall, f"/play/{game}", width=360)
    use_tool(page, "Odds")
    sheet = page.locator("#sheet-body")
    found = sheet.get_by_role("row").filter(has=page.get_by_role("rowheader", name=row, exact=True))
    expect(found.get_by_role("cell")).to_have_text(cells)
    expect(sheet).not_to_contain_text(sentence)
    assert sheet.evaluate("(sheet) => sheet.scrollWidth <= sheet.clientWidth")
