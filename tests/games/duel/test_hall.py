import pytest
from playwright.sync_api import expect

from gamehall.kit.engine.funds import Funds
from tests.support.browser import scrolls_sideways, tab_to

LOSS = "KS KH 9D QH"  # 19 stands against 20


def test_the_tab_outlasts_a_restart_and_borrowed_gold_is_spent_nowhere_else(hall):
    ann = hall.player("Ann")
    ann.do("deposit all", "play duel", "bet 500")
    hall.stack(LOSS)
    ann.do("deal", "stand", "leave")
    hall.restart()
    ann = hall.player("Ann")
    assert ann.record.funds == Funds(purse=0, bank=10_000_00, tab=500_00)
    assert "Your account is -500 gold" in ann.do("play duel", "account")
    ann.do("play blackjack")
    assert "your purse holds 0" in ann.refused("bet 10")


@pytest.mark.parametrize("line", ["leave", "play blackjack"])
def test_there_is_no_way_out_of_a_hand_but_to_finish_it(hall, line):
    ann = hall.player("Ann")
    hall.stack(LOSS)
    ann.do("play duel", "deal")
    assert "only between hands" in ann.refused(line)


@pytest.mark.parametrize("restart", [False, True])
def test_one_who_drops_finds_the_hand_as_it_was_and_still_cannot_leave_it(hall, restart):
    ann = hall.player("Ann")
    hall.stack(LOSS)
    ann.do("play duel", "deal")
    hall.restart() if restart else ann.drop()
    hall.advance(2 * 3600)
    ann = hall.player("Ann")
    assert "KS 9D (19)" in ann.do("hand")
    assert "only between hands" in ann.refused("leave")


@pytest.mark.parametrize("width", [1280, 360])
def test_a_round_is_played_by_clicks_alone(hall, browse, width):
    hall.stack("5S KH 4D 9H AC")
    page = browse(hall, "/play/duel", width=width)
    bet, coins = page.locator("#part-stake b"), page.locator("#part-stake .coins")
    for button, gold in (("right", "15"), ("right", "20"), ("left", "15")):
        coins.click(button=button)
        expect(bet).to_have_text(gold)
    page.get_by_role("button", name="Raise the bet by 5.").click()
    expect(bet).to_have_text("20")

    page.get_by_role("button", name="Deal Cards").click()
    expect(page.locator("#part-pot")).to_contain_text("Pot 40")
    expect(page.get_by_role("button", name="Leave the table")).to_be_disabled()
    assert "9H" not in page.inner_html("#table")
    page.locator("#part-pack .pack").click()
    expect(page.locator("#part-player .badge")).to_have_text("soft 20 · he sees 16")
    page.get_by_role("button", name="Stand").click()
    expect(page.locator("#part-verdict")).to_contain_text("+20")
    expect(page.locator("#part-account b")).to_have_text("10,020")
    assert not scrolls_sideways(page)

    page.get_by_role("button", name="Leave the table").click()
    expect(page.locator("#part-pack")).to_have_count(0)


def test_a_round_is_played_by_keys_alone_in_the_language_chosen_at_the_table(hall, browse):
    hall.stack("5S KH 4D QH 9C")
    page = browse(hall, "/play/duel")
    tab_to(page, page.get_by_role("button", name="Deutsch"))
    page.keyboard.press("Enter")
    expect(page.locator("#part-deal")).to_have_text("Karten geben")
    for key, part, text in (
        ("m", "stake", "15"),
        ("d", "pot", "Pot 30"),
        ("h", "player", "18"),
        ("s", "verdict", "Der Dealer hat mehr."),
        ("l", "stake b", "10"),
    ):
        page.keyboard.press(key)
        expect(page.locator(f"#part-{part}")).to_contain_text(text)
    expect(page.locator("#part-account")).to_contain_text("9.985")
    tab_to(page, page.get_by_role("button", name="English"))
    page.keyboard.press("Enter")
    expect(page.locator("#part-deal")).to_have_text("Deal Cards")
