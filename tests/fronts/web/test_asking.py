"""Whatever gives something up asks first, and whoever is stuck is offered the way on."""

import pytest
from playwright.sync_api import expect

from gamehall.hall.tables import stepping
from tests.fronts.web.test_fit import MISFITS
from tests.support.browser import button
from tests.support.crowd import page_of
from tests.support.gathering import Gathering
from tests.support.hall import PASSWORD

PHONE = {"width": 360, "height": 640}


def leave(page):
    page.tap("[data-dialog=menu]")
    button(page, "Leave").tap()


def test_another_games_card_forfeits_no_game_of_darts_unasked(hall, browse):
    gathering = Gathering(hall, "darts")
    for _step in range(8):
        gathering.step()
    first, table = gathering.first, gathering.first.table.id
    page = page_of(browse, hall, first, "/", **PHONE)
    question, card = page.get_by_role("alertdialog"), page.locator("a[href='/play/blackjack']")
    for answer in ("Cancel", "Go"):
        card.tap()
        expect(question).to_contain_text(
            "you give up your game of Darts. It counts as a loss in your rating."
        )
        assert first.record.tables == (table,)
        button(question, answer).tap()
    expect(page.locator("#table")).to_have_class("table game-blackjack")
    assert table not in first.record.tables


@pytest.mark.parametrize(
    ("lines", "loss"),
    [
        (["challenge bot"], "you give up your game of Challenge"),
        (["ctf start red bots=fair"], "you give up your game of Capture the flag"),
        (["fnargh group", "fnargh roll"], "you give up your game of Fnargh"),
        (["play tavern", "bet 10"], "You have staked 10 gold on it"),
        (["play blackjack", "bet 10", "deal"], "You have 10 gold on the table"),
    ],
    ids=["fight", "flag game", "contest", "tavern hand", "blackjack hand"],
)
def test_leave_says_what_will_be_lost_and_its_answer_is_not_under_the_finger(hall, browse, lines, loss):
    hall.stack("" if "play" not in lines[0] else "5S 7D 4S 10C")
    ann = hall.player("Ann")
    ann.do(*lines)
    page = page_of(browse, hall, ann, **PHONE)
    page.tap("[data-dialog=menu]")
    finger = button(page, "Leave").bounding_box()
    button(page, "Leave").tap()
    question = page.get_by_role("alertdialog")
    expect(question).to_contain_text(loss)
    assert button(question, "Go").bounding_box()["y"] > finger["y"] + finger["height"] and ann.table
    button(question, "Go").tap()
    expect(page.locator("#stage")).to_be_hidden()
    assert ann.table is None


def test_leave_asks_nothing_when_nothing_is_lost_and_a_typed_line_is_never_asked(hall, browse):
    ann = hall.player("Ann")
    ann.do("play blackjack", "bet 10")
    page = page_of(browse, hall, ann, **PHONE)
    leave(page)
    expect(page.locator("#stage")).to_be_hidden()
    ann.do("challenge bot", "leave")
    assert ann.table is None


def test_a_link_pays_no_entry_fee_unasked(hall, browse):
    host, ann = hall.player("Host"), hall.player("Ann")
    host.do("ctf start red cost=500")
    page = page_of(browse, hall, ann, "/")
    page.goto(f"{hall.url}/table/{host.table.id}")
    expect(page.get_by_role("alertdialog")).to_contain_text("Joining costs 500 gold.")
    assert ann.purse == "10000.00"
    button(page, "Go").click()
    expect(page.locator("#purse")).to_have_text("9,500.00")


def test_a_guest_who_has_played_is_warned_before_logging_in(hall, browse):
    hall.player("Ann")
    page = browse(hall, "/play/blackjack", **PHONE)
    button(page, "Bet 5").tap()
    expect(page.locator("#purse")).to_have_text("9,995.00")
    page.tap("[data-dialog=menu]")
    button(page, "Log in").tap()
    page.fill("#login [name=name]", "Ann")
    page.fill("#login [name=password]", PASSWORD)
    page.keyboard.press("Enter")
    question = page.get_by_role("alertdialog")
    expect(question).to_contain_text("that you have as a guest are lost")
    button(question, "Log in").tap()
    expect(page.locator(".who")).to_have_text("Ann")
    expect(page.locator("dialog[open]")).to_have_count(0)


def test_an_invitation_to_a_flag_game_leads_past_its_password_and_to_a_recall_point(hall, browse):
    host, ann = hall.player("Host"), hall.player("Ann")
    host.do("ctf start red password=sesame")
    elsewhere = next(id for id, room in hall.hall.context.world.rooms.items() if "recall" not in room.flags)
    hall.change(lambda c: c.amend(ann.id, room=elsewhere))
    page = page_of(browse, hall, ann, "/", **PHONE)
    host.do("invite Ann")
    button(page.locator("#choices"), "Join").tap()
    button(page, "Walk there").tap()
    expect(page.locator(".team .mine")).to_contain_text("Ann")
    assert page.evaluate(MISFITS) == []


def test_a_link_to_a_game_with_a_password_has_a_field_and_a_full_table_offers_another(hall, browse):
    host = hall.player("Host")
    host.do("chess start 'Ours' sesame")
    page = browse(hall, f"/table/{host.table.id}", **PHONE)
    assert page.evaluate(MISFITS) == []
    page.fill("#way input", "sesame")
    button(page, "Join").tap()
    expect(page.locator("#part-near")).to_contain_text("Guest")
    third = browse(hall, f"/table/{host.table.id}", **PHONE)
    expect(button(third, "Join")).to_have_count(0)
    button(third, "Find a table").tap()
    expect(third.get_by_role("heading", name="Play a bot now")).to_be_visible()


def test_a_contest_is_joined_from_any_room(hall, browse):
    host, ann = hall.player("Host"), hall.player("Ann")
    host.do("fnargh group")
    ann.do("travel sigil", "play fnargh")
    assert ann.record.room != host.record.room
    page = page_of(browse, hall, ann)
    button(page, "Join a contest").click()
    expect(page.locator(".standings li")).to_have_count(2)


@pytest.mark.parametrize(("bank", "way"), [(0, "Ask for the stipend"), (5000, "Take 1,000 from the bank")])
@pytest.mark.parametrize("game", ["blackjack", "craps"])
def test_an_empty_purse_is_offered_gold(open_hall, browse, game, bank, way):
    page = browse(open_hall({"players.purse": 0, "players.bank": bank}), f"/play/{game}", **PHONE)
    assert page.evaluate(MISFITS) == []
    button(page, way).tap()
    expect(page.locator("#purse")).to_have_text("1,000.00")
    expect(button(page, way)).to_have_count(0)


def test_the_login_form_still_works_after_the_hall_has_stopped_waiting(open_hall, browse):
    hall = open_hall({"registration": "closed"})
    hall.player("Ann").drop()
    page = browse(hall)
    with page.expect_websocket() as knock:
        page.reload()
    page.fill("[name=name]", "Ann")
    with knock.value.expect_event("close"):
        hall.advance(61)
    page.fill("[name=password]", PASSWORD)
    page.keyboard.press("Enter")
    expect(page.locator(".who")).to_have_text("Ann")
    expect(page.locator("#offline")).to_be_hidden()


def test_on_a_phone_a_tell_a_refusal_and_being_sent_away_are_shown_over_the_table(hall, browse):
    ann, bob = hall.player("Ann"), hall.player("Bob")
    ann.do("play blackjack")
    page = page_of(browse, hall, ann, **PHONE)
    toast = page.locator("#toast")
    bob.do("tell Ann hello", "tell Ann still there?")
    expect(toast).to_contain_text("still there?")
    expect(page.locator("#unread")).to_have_text("2")
    page.tap("#talk")
    expect(page.locator("#log .tell").last).to_be_in_viewport()
    expect(page.locator("#unread")).to_be_hidden()
    page.fill("#line", "hit")
    page.keyboard.press("Enter")
    expect(toast).to_have_class("refusal")
    hall.change(lambda c: stepping.close(c, ann.table.id, "lapsed"))
    expect(toast).to_contain_text("is closed")
