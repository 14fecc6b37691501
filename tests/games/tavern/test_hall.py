import pytest
from msgspec.structs import replace
from playwright.sync_api import expect

from tests.support.browser import scrolls_sideways, tab_to


def in_the_tavern(hall, *names):
    players = [hall.player(name) for name in names]
    for player in players:
        hall.change(lambda c, id=player.id: c.amend(id, room="rigel-tavern"))
    return players


def hand_out_a_voucher(hall, gold):
    (player,) = hall.memory.players.values()
    hall.change(lambda c: c.amend(player.id, funds=replace(player.funds, vouchers=(gold * 100,))))


def test_several_people_play_one_dealer_at_once_by_speaking_and_the_room_sees_it(hall):
    ann, bob, cy = in_the_tavern(hall, "Ann", "Bob", "Cy")
    hall.stack("6S KH 5D 8H  KS 9H 7D 9C  9D")
    ann.do("give 100 gold dealer")
    bob.do("give 10 gold dealer")
    ann.do("say should I hit?", "say double down")
    bob.do("say stay")
    assert (ann.purse, bob.purse) == ("10200.00", "9990.00")
    heard = cy.heard()
    assert "Ann doubles down, and holds 6S 5D 9D (20)." in heard
    assert "Bob loses 10 gold." in heard


def test_the_dealers_turn_away_anyone_who_is_50000_ahead_that_day(hall):
    (ann,) = in_the_tavern(hall, "Ann")
    hall.stack("KS KH QD 8H " * 3)
    for gold in (10_000, 20_000, 20_000):
        ann.do(f"give {gold} gold dealer", "say stay")
    assert "50,000 gold ahead" in ann.refused("give 1 gold dealer")
    hall.advance(24 * 3600)
    assert "takes your 1 gold" in ann.do("give 1 gold dealer")


def test_a_hand_played_for_a_voucher_outlasts_a_restart(hall):
    (ann,) = in_the_tavern(hall, "Ann")
    hand_out_a_voucher(hall, 500)
    hall.stack("KS KH QD 8H")
    ann.do("give voucher dealer")
    hall.restart()
    ann = hall.player("Ann")
    ann.do("say stay")
    assert (ann.purse, ann.record.funds.vouchers) == ("11000.00", ())


@pytest.mark.parametrize("width", [1280, 360])
def test_hands_are_played_by_clicks_alone(hall, browse, width):
    hall.stack("5S KH 4D 9H AC  6S KH 5D 8H 9C")
    page = browse(hall, "/play/tavern", width=width)
    page.get_by_role("button", name="Give 100 gold").click()
    expect(page.locator("#part-stake")).to_have_text("100")
    assert "9H" not in page.inner_html("#table")
    page.get_by_role("button", name="Hit").click()
    expect(page.locator("#part-dealer .badge")).to_contain_text("stays")
    expect(page.get_by_role("button", name="Double down", include_hidden=True)).to_be_disabled()
    page.get_by_role("button", name="Stay").click()
    expect(page.locator("#part-verdict")).to_have_text("20 beats 19. +100")

    hand_out_a_voucher(hall, 500)
    page.get_by_role("button", name="Voucher: 500").click()
    page.get_by_role("button", name="Double down").click()
    expect(page.locator("#part-verdict")).to_have_text("20 beats 18. +1,000")
    assert not scrolls_sideways(page)


def test_any_amount_is_played_by_keys_alone(hall, browse):
    hall.stack("5S KH 4D QH 9C  AS KH KD 5H")
    page = browse(hall, "/play/tavern", language="de")
    tab_to(page, page.get_by_label("Betrag in Gold"))
    page.keyboard.type("1.234\n")
    expect(page.locator("#part-stake")).to_have_text("1.234")
    page.keyboard.press("Tab")
    for key, part, text in (("h", "player", "18"), ("s", "verdict", "-1.234"), ("d", "verdict", "+2.159,50")):
        page.keyboard.press(key)
        expect(page.locator(f"#part-{part}")).to_contain_text(text)
