"""The page, in Chromium."""

from playwright.sync_api import expect

from tests.support.browser import button, command, scrolls_sideways


def test_one_click_seats_a_newcomer_who_plays_a_round_with_someone_on_telnet(hall, browse):
    page, bob = browse(hall), hall.telnet()
    page.click("a[href='/play/blackjack']")
    button(page, "Bet 25").click()
    expect(page.locator("#purse")).to_have_text("9,975.00")
    for line in ("create Bob sixchars", "play blackjack", "bet 10"):
        bob.do(line)
    hall.stack("KH 6C 9D QS 5D 8H 10S")
    button(page, "Deal").click()
    told = bob.do("deal", "You hold") + bob.do("look")
    expect(page.get_by_role("img", name="king of hearts")).to_be_visible()
    assert "6C 5D" in told and not any(card in told for card in ("KH", "QS", "8H"))
    assert not any(card in page.content() for card in ("#6C", "#5D", "#8H", "6 of clubs", "6♣", "8♥"))
    button(page, "Stand").click()
    bob.until("Your turn.*?> ")
    assert bob.do("double").endswith("10,020.00 gold blackjack> ")
    expect(page.locator("#purse")).to_have_text("10,025.00")


def test_an_update_between_press_and_release_or_during_typing_loses_nothing(hall, browse):
    page, bob = browse(hall, "/play/blackjack"), hall.player("Bob")
    chip = button(page, "Bet 5")
    chip.hover()
    place = chip.bounding_box()
    page.mouse.down()
    hall.player("Guest1").do("bet 100")  # the same player on another client: the pressed part itself changes
    bob.do("play blackjack", "bet 7")
    expect(page.get_by_role("group", name="Bob")).to_contain_text("7")
    assert chip.bounding_box() == place
    page.mouse.up()
    expect(page.locator("#purse")).to_have_text("9,895.00")
    expect(chip).to_be_focused()

    page.locator("#line").press_sequentially("say good ")
    bob.do("bet 2", "say hello")
    expect(page.locator("#log")).to_contain_text("Bob says: hello")
    page.keyboard.type("luck\n")
    expect(page.locator("#log")).to_contain_text("You say: good luck")
    assert page.locator("#live").inner_text().count("Bob says: hello") == 1


def test_a_round_by_keys_alone_on_a_phone(hall, browse):
    page = browse(hall, "/play/blackjack", width=360)
    hall.stack("5S 7D 4S 10C 10S")
    for key, said in (
        ("2", "You bet 5"),
        ("d", "Your turn, with 9"),
        ("h", "Your turn, with 19"),
        ("s", "You win 5"),
    ):
        page.keyboard.press(key)
        expect(page.locator("#log")).to_contain_text(said)
    assert not scrolls_sideways(page)
    assert button(page, "Deal").bounding_box()["height"] >= 44


def test_an_invite_link_seats_a_friend_at_a_private_table_and_nobody_else(hall, browse):
    host = browse(hall)
    command(host, "play blackjack private")
    button(host, "Invite").click()
    link = host.input_value("#link").removeprefix(hall.url)
    expect(browse(hall, link.partition("?")[0]).locator("#toast")).to_contain_text("private")
    expect(browse(hall, link).locator(".nameplate")).to_have_count(2)


def test_reload_back_a_second_tab_and_a_lost_connection_all_find_the_table(hall, browse):
    page = browse(hall)
    page.click("a[href='/play/blackjack']")
    button(page, "Bet 25").click()
    expect(page.locator(".mine .chips")).to_have_text("25")
    page.go_back()
    page.get_by_role("link", name="Back to Blackjack").click()
    expect(page).to_have_url(f"{hall.url}/table/1")
    page.reload()
    tab = page.context.new_page()
    tab.goto(page.url)
    button(tab, "Bet 5").click()
    expect(page.locator(".mine .chips")).to_have_text("30")
    tab.close()

    hall.stop()
    expect(page.locator("#offline")).to_contain_text("Trying again")
    hall.start()
    expect(page.locator("#log")).to_contain_text("The hall is closing")
    expect(page.locator("#offline")).to_be_hidden()
    button(page, "Undo").click()
    expect(page.locator(".mine .chips")).to_have_text("25")


def test_a_link_never_makes_a_player_leave_a_stake_unasked(hall, browse):
    page = browse(hall, "/play/blackjack")
    button(page, "Bet 25").click()
    expect(page.locator("#purse")).to_have_text("9,975.00")
    page.goto(f"{hall.url}/play/craps")
    button(page, "Go").click()
    expect(page.locator("#table")).to_have_class("table game-craps")


def test_markup_in_talk_and_titles_shows_as_typed(hall, browse):
    page, bob = browse(hall), hall.player("Bob")
    bob.do("say \x1b[31m<b>x</b><img src=x onerror=alert(1)>", "chess start '<i>y</i>'")
    hall.advance(1)
    expect(page.locator("#log")).to_contain_text("Bob says: <b>x</b><img src=x onerror=alert(1)>")
    expect(page.locator(".part-open_tables")).to_contain_text("<i>y</i>")
    assert page.locator("#log b, #log img, #lobby .rows i").count() == 0


def test_a_guest_registers_switches_to_german_logs_out_and_in(hall, browse):
    page = browse(hall, width=360)
    page.click("[data-dialog=menu]")
    page.get_by_role("switch", name="Four-colour cards").click()
    expect(page.locator("html")).to_have_class("four-colours")
    button(page, "Register").click()
    for name, shown in (("dealer", "#register .problem"), ("Uwe", ".who")):
        page.fill("#register [name=name]", name)
        page.fill("#register [name=password]", "sixchars")
        page.keyboard.press("Enter")
        expect(page.locator(shown)).to_contain_text(name)
    page.click("[data-dialog=menu]")
    button(page, "Deutsch").click()
    expect(page.locator("#purse")).to_have_text("10.000,00")
    button(page, "Abmelden").click()
    page.locator("[name=name]").first.fill("Uwe")
    page.locator("[name=password]").first.fill("sixchars")
    page.keyboard.press("Enter")
    expect(page.locator(".who")).to_have_text("Uwe")
    assert "sixchars" not in page.content() and not scrolls_sideways(page)


def test_the_world_is_walked_by_clicks(hall, browse):
    page = browse(hall)
    button(page, "Sigil").click()
    button(page, "Ask for a voucher").click()
    page.click("[data-line=east]")
    hall.stack("10S 7D 9S 10C")
    button(page, "Play your voucher").click()
    expect(page.get_by_role("img", name="9 of spades")).to_be_visible()
