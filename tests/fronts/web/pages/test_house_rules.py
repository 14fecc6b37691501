"""The House rules form, and the drills, in a real browser."""

import pytest
from msgspec.structs import fields
from playwright.sync_api import expect

from gamehall import games
from gamehall.kit.words.options import amend
from tests.support.browser import button, command, scrolls_sideways, serious_faults


@pytest.mark.parametrize("name", ["blackjack", "craps", "roulette"])
def test_the_form_has_every_rule_and_offers_only_values_that_the_game_takes(name):
    game = games.load(name)
    assert set(game.house_rules.choices) == {field.name for field in fields(game.rules)}
    lenient = game.rules(wheel="european") if name == "roulette" else game.rules()
    for rule, choice in game.house_rules.choices.items():
        for value in choice.values or ():
            assert str(getattr(amend(lenient, {rule: value}), rule)).lower() == value
    for _title, preset in game.house_rules.presets:
        amend(game.rules(), preset)
        assert all(value in game.house_rules.choices[rule].values for rule, value in preset.items())


def test_the_form_shows_the_edge_as_rules_change_and_opens_a_private_table(hall, browse):
    page = browse(hall, "/play/roulette", width=360, height=640)
    page.click("[data-dialog=menu]")
    page.locator("#menu").get_by_role("link", name="House rules").click()
    expect(page.locator("#edge")).to_contain_text("5.26%")
    page.select_option("[name=partage]", "true")
    expect(page.locator("#edge")).to_contain_text('goes only with "Zeros: Only 0"')
    expect(page.locator("[aria-invalid]")).to_have_count(2)
    page.get_by_role("button", name="French").click()
    expect(page.locator("#edge")).to_contain_text("1.35%")
    assert not scrolls_sideways(page) and serious_faults(page) == []
    page.fill("[name=min_bet]", "15")
    page.get_by_role("button", name="Open the table").click()
    expect(page.locator("#table .pocket")).to_have_count(37)
    expect(page.locator(".tray .chip")).to_have_text(["15", "25", "100", "500", "1000"])
    expect(page.locator("[name=chip]:checked")).to_have_value("15")
    (table,) = [table for table in hall.memory.tables.values() if table.key]
    assert table.rules.partage
    expect(page).to_have_url(f"{hall.url}/table/{table.id}")


def test_a_drill_is_begun_from_the_odds_and_answered_with_buttons(hall, browse):
    page = browse(hall, "/play/blackjack")
    page.locator("#bar").get_by_role("button", name="Odds").click()
    page.get_by_role("button", name="Basic strategy").click()
    expect(page.locator("#sheet-title")).to_have_text("Basic strategy")
    page.locator(".drill").get_by_role("button", name="Stand").click()
    expect(page.locator(".drill")).to_contain_text("of 1 right")
    assert serious_faults(page) == []


def test_after_a_count_the_next_cards_wait_until_they_are_asked_for(hall, browse):
    page = browse(hall, "/play/blackjack", width=360, height=640)
    command(page, "odds")
    page.click(".count-changes summary")
    expect(page.get_by_role("img", name="against 10 at 0 or more, stand")).to_have_text("S0↑")
    assert not scrolls_sideways(page) and serious_faults(page) == []
    page.get_by_role("button", name="Counting").click()
    page.fill(".drill input", "40")
    page.get_by_role("button", name="Check").click()
    expect(page.locator(".drill")).to_contain_text("Wrong.")
    expect(page.locator(".drill .card")).to_have_count(0)
    page.get_by_role("button", name="Next cards").click()
    expect(page.locator(".drill input")).to_be_empty()


def test_the_calls_of_craps_are_beside_ones_bets(hall, browse):
    page = browse(hall, "/play/craps")
    for call, then in (("Inside", "place 9 5"), ("Press 6", "place 6 10")):
        button(page, call).click()
        expect(page.locator(".part-slips")).to_contain_text(then)
    page.get_by_role("button", name="Working").click()
    expect(page.locator(".game-craps .off")).to_have_count(0)
