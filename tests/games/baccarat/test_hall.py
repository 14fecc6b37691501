import pytest
from playwright.sync_api import expect

from tests.support.browser import scrolls_sideways


@pytest.mark.parametrize("width", [1280, 360])
def test_a_round_is_played_by_clicks_alone(hall, browse, width):
    hall.stack("2S 4H 3D KC 6S 4D")
    page = browse(hall, "/play/baccarat", width=width, motion=True)
    page.get_by_role("radio", name="25").click()
    page.get_by_role("button", name="Banker pays").click()
    page.get_by_role("button", name="Tie pays").click()
    page.get_by_role("button", name="Undo").click()
    page.get_by_role("button", name="Deal").click()
    expect(page.locator("#part-notice")).to_contain_text("Banker wins, 8 to 1.")
    expect(page.locator("#part-seat-1 .net")).to_have_text("+23.75")
    expect(page.get_by_role("group", name="Banker").get_by_role("img")).to_have_count(3)
    expect(page.locator("#part-dealer .card")).to_have_count(6)
    expect(page.locator(".bead")).to_have_text(["B"])
    assert not scrolls_sideways(page)


def test_a_round_is_played_by_keys_alone(hall, browse):
    hall.stack("9S 7H KD QC")
    page = browse(hall, "/play/baccarat")
    page.keyboard.press("4")
    page.keyboard.press("p")
    expect(page.get_by_role("button", name="Deal")).to_be_enabled()
    page.keyboard.press("d")
    expect(page.locator("#part-seat-1 .net")).to_have_text("+100")


def test_a_companion_bets_beside_a_player_and_holds_nobody_up(hall):
    ann = hall.player("Ann")
    ann.do("play baccarat", "addbot")
    assert "has bet" in ann.do("bets")
    hall.stack("9S 7H KD QC")
    assert "You win 10 gold." in ann.do("bet player 10", "deal")
    assert all(place.net for place in ann.table.state.felt.places)


def test_bets_and_roads_survive_a_restart(hall):
    hall.stack("9S 7H KD QC")
    hall.player("Ann").do("play baccarat", "bet player 10", "deal", "bet tie 5")
    hall.restart()
    text = hall.player("Ann").do("roads", "bets")
    assert "Player 1, Banker 0, Tie 0" in text
    assert "5 gold on Tie" in text
