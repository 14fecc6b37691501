from playwright.sync_api import expect

from tests.support.browser import button, scrolls_sideways, tab_to


def test_a_word_is_found_with_the_pointer_and_is_not_in_the_page_before(hall, browse):
    hall.stack("banana")
    page = browse(hall, "/play/hangman")
    page.get_by_role("button", name="Begin").click()
    for letter in "AZN":
        button(page, letter).click()
    expect(page.get_by_role("img", name="The word: blank, A, N, A, N, A.")).to_be_visible()
    expect(page.locator(".limb.drawn")).to_have_count(1)
    assert "banana" not in page.content().lower()
    button(page, "B").click()
    expect(page.locator("#table")).to_contain_text("Solved, for 130 points.")


def test_a_word_is_found_by_keys_alone_on_a_narrow_screen(hall, browse):
    hall.stack("cheesemonger")
    page = browse(hall, "/play/hangman", width=360)
    tab_to(page, page.get_by_role("button", name="New word"))
    page.keyboard.press("Enter")
    expect(page.locator(".letter")).to_have_count(12)
    page.keyboard.press("e")
    expect(page.get_by_role("button", name="E, in the word")).to_be_disabled()
    assert not scrolls_sideways(page)
    word = page.get_by_label("The whole word")
    tab_to(page, word)
    page.keyboard.type("cheesemonger\n")
    expect(page.locator("#table")).to_contain_text("Solved, for 210 points.")
    expect(word).to_be_focused()
    expect(word).to_be_empty()
