import gzip

import pytest
from msgspec.structs import replace
from playwright.sync_api import expect

from tests.games.solitaire.positions import laid_out, run
from tests.support.browser import button, command, scrolls_sideways

SEVEN_SETS = "KS " * 7
KLONDIKE_ENDING = {"stock": "QD KD", "foundations": "JS JH JD KC"}
CARDS_AT_REST = "table => Promise.allSettled(table.getAnimations({subtree: true}).map(one => one.finished))"


def lay_out(hall, page, *stacks, **piles):
    """Put the hall's one table into a position, and wait until the page shows it."""
    (table,) = hall.memory.tables.values()
    state = replace(laid_out(table.state, *stacks, **piles), moves=99)
    hall.change(lambda c: c.put(replace(table, state=state)))
    expect(page.locator("#part-status")).to_contain_text("99")


def pile(page, place):
    return page.locator(f'[data-place="{place}"]')


def card(page, name):
    return page.locator(f'.laid[data-rank="{name[:-1]}"][data-suit="{name[-1]}"]')


def holds(page, place, count):
    expect(pile(page, place).locator(".up")).to_have_count(count)


def drag(page, name, place):
    page.locator("#table").evaluate(CARDS_AT_REST)
    start, end = card(page, name).bounding_box(), pile(page, place).bounding_box()
    page.mouse.move(start["x"] + 20, start["y"] + 8)
    page.mouse.down()
    page.mouse.move(end["x"] + 20, end["y"] + 30, steps=3)
    page.mouse.up()


def tap(page, name):
    card(page, name).tap(position={"x": 10, "y": 6})


def keys(page, *pressed):
    for key in pressed:
        page.keyboard.press(key)


def test_rakshasa_is_won_by_dragging_and_a_wrong_drop_says_why(hall, browse):
    page = browse(hall, "/play/spider", motion=True)
    lay_out(hall, page, run("S", 13, 8), "4S / 7S 6S 5S", "3S 2S AS", foundations=SEVEN_SETS)
    drag(page, "3S", 1)
    expect(page.locator("#toast")).to_contain_text("the next card there is any 7")
    drag(page, "7S", 1)
    holds(page, 1, 9)
    drag(page, "3S", 2)
    holds(page, 2, 4)
    drag(page, "4S", 1)
    expect(page.locator(".ending")).to_contain_text("You win!")
    page.get_by_role("button", name="Play again").click()
    expect(page.locator(".tableau .laid")).to_have_count(54)


def test_ten_stacks_fit_a_phone_and_cards_move_by_taps(hall, browse):
    page = browse(hall, "/play/spider", width=360)
    lay_out(hall, page, "9D / 7S 6S", "8H", "8S", *["KC"] * 7, stock="AD " * 10)
    assert not scrolls_sideways(page)
    tap(page, "7S")
    expect(page.locator(".target")).to_have_count(2)
    tap(page, "8H")
    holds(page, 2, 3)
    tap(page, "7S"), tap(page, "7S")
    holds(page, 3, 3)
    page.get_by_role("button", name="Undo").tap()
    holds(page, 2, 3)
    button(page, "Hint").tap()
    page.get_by_role("button", name="1 7♠ 6♠ onto 8♠").tap()
    holds(page, 3, 3)
    page.get_by_role("button", name="Stock").tap()
    holds(page, 10, 2)


def test_rakshasa_is_won_by_keys_alone(hall, browse):
    page = browse(hall, "/play/spider")
    lay_out(hall, page, run("S", 13, 6), *[""] * 8, run("S", 5), foundations=SEVEN_SETS)
    keys(page, "0", "Escape", "0", "ArrowDown", "ArrowDown", "ArrowLeft", "Enter")
    holds(page, 9, 3)
    expect(pile(page, 9)).to_be_focused()
    keys(page, "u")
    holds(page, 10, 5)
    keys(page, "0", "1")
    expect(page.locator(".ending")).to_contain_text("You win!")


def test_klondike_is_won_by_pointer(hall, browse):
    page = browse(hall, "/play/klondike")
    lay_out(hall, page, "QS / QH", "KS", "KH", **KLONDIKE_ENDING)
    page.get_by_role("button", name="Stock").click()
    drag(page, "QD", 2)
    holds(page, 2, 2)
    drag(page, "QH", "fs")
    expect(pile(page, "fh")).to_have_accessible_name("Foundation of hearts: queen of hearts.")
    card(page, "QS").dblclick()
    holds(page, 1, 0)
    button(page, "Deal").click()
    expect(page.locator(".ending")).to_contain_text("You win!")


def test_klondike_is_won_by_keys_alone(hall, browse):
    page = browse(hall, "/play/klondike")
    lay_out(hall, page, "QS / QH", "KS", "KH", **KLONDIKE_ENDING)
    keys(page, "d")
    holds(page, "w", 1)
    keys(page, "w", "f")
    holds(page, "w", 0)
    keys(page, "1", "2")
    holds(page, 2, 2)
    keys(page, "d")
    expect(page.locator(".ending")).to_contain_text("You win!")


def test_the_menu_chooses_the_suits_the_deal_and_the_variant(hall, browse):
    page = browse(hall, "/play/spider")
    page.get_by_role("button", name="Game…").click()
    page.get_by_role("button", name="4 suits").click()
    expect(page.get_by_role("button", name="4 suits")).to_have_attribute("aria-pressed", "true")
    page.get_by_label("Deal number").fill("12")
    page.get_by_role("button", name="New game").click()
    expect(page.locator("#part-status")).to_contain_text("Rakshasa, 4 suits · Deal 12")
    page.get_by_role("button", name="Game…").click()
    expect(page.get_by_label("Deal number")).to_be_empty()
    page.get_by_role("button", name="Klondike").click()
    expect(page.locator(".foundation")).to_have_count(4)


@pytest.mark.parametrize("game", ["spider", "klondike"])
def test_no_card_that_lies_face_down_reaches_the_page(hall, browse, game):
    page = browse(hall, f"/play/{game}")
    frames = []
    page.on("websocket", lambda socket: socket.on("framereceived", lambda frame: frames.append(frame)))
    lay_out(hall, page, "QD / 7S", "8S", stock="JD " * 10)
    page.reload()
    holds(page, 1, 1)
    sent = page.content() + "".join(
        one if isinstance(one, str) else gzip.decompress(one).decode() for one in frames
    )
    assert (
        "7S" in "".join(one if isinstance(one, str) else gzip.decompress(one).decode() for one in frames)
        and "QD" not in sent
        and "JD" not in sent
    )


def test_an_anonymous_score_has_no_name_in_a_browser(hall, browse):
    hall.player("Zenobia").do("play spider", "anonymous", "resign", "leave")
    page = browse(hall, "/play/spider")
    command(page, "highscores 1suit")
    expect(page.locator("#log")).to_contain_text("1. Anonymous, 500")
    expect(page.locator("#log")).not_to_contain_text("Zenobia")
