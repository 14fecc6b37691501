import re

import pytest
from playwright.sync_api import expect

from gamehall.games.roulette.rules import PAYS, SPOTS
from tests.support.browser import scrolls_sideways, tab_to

BY_NUMBERS = {
    "17": ["17"],
    "17-20": ["17", "20"],
    "16-17-19-20": ["16", "17", "19", "20"],
}
"""Each is pointed at in the middle of these numbers."""
ON_THE_EDGE = {"16-17-18": ["16"], "line 16": ["16", "19"], "five": ["0", "1"]}
"""And these level with the numbers, where they meet the dozens."""
OUTSIDE = ("column 2", "dozen 2", "red", "black", "odd", "even", "low", "high")


def spot(page, name):
    return page.locator(f'[data-spot="{name}"]')


def between(page, names):
    spot(page, names[0]).evaluate("spot => spot.scrollIntoView({block: 'center'})")
    boxes = [spot(page, name).bounding_box() for name in names]
    return [
        sum(box[at] + box[size] / 2 for box in boxes) / len(boxes)
        for at, size in (("x", "width"), ("y", "height"))
    ]


@pytest.mark.parametrize("width", [1280, 360])
def test_all_fourteen_kinds_of_bet_are_placed_by_pointing_and_a_round_by_clicks_alone(hall, browse, width):
    page, phone = browse(hall, "/play/roulette", width=width), width == 360
    press = page.touchscreen.tap if phone else page.mouse.click
    if phone:
        page.get_by_role("button", name="Chip: 1").click()
    page.locator('[data-line="buyin 5"]').click()
    page.get_by_role("radio", name="1", exact=True).check()
    bets = {**BY_NUMBERS, **ON_THE_EDGE, **{name: [name] for name in OUTSIDE}}
    for name, near in bets.items():
        x, y = between(page, near)
        if name in ON_THE_EDGE:
            edge = spot(page, near[-1]).bounding_box()
            x, y = (edge["x"], y) if phone else (x, edge["y"] + edge["height"])
        press(x, y)
        expect(page.locator(f'.own[data-stakes="{name}"]')).to_have_text("1")
    assert {SPOTS[name].kind for name in bets} == set(PAYS)
    hall.stack("17")
    page.get_by_role("button", name="Spin").click()
    expect(page.locator(".called")).to_contain_text("17, black, odd, low +395")
    expect(page.locator("#part-purse")).to_contain_text("10,395.00")
    assert not scrolls_sideways(page)


def test_pointing_at_a_bet_lights_its_numbers_and_shows_what_it_pays(hall, browse):
    page = browse(hall, "/play/roulette")
    spot(page, "16-17-19-20").hover()
    expect(page.locator(".lit")).to_have_text(["16", "17", "19", "20"])
    expect(page.locator(".part-pointer b")).to_have_text("corner 16-17-19-20 pays 8 to 1")
    page.hover('[data-spot="dozen 1"]')
    expect(page.locator(".part-pointer b")).to_have_text(re.compile(r"^[^:]+ pays 2 to 1$"))


def test_a_round_is_played_by_keys_alone(hall, browse):
    page = browse(hall, "/play/roulette")
    hall.stack("20")
    tab_to(page, spot(page, "17"))
    page.keyboard.press("ArrowRight")
    page.keyboard.press("Enter")
    expect(page.locator('[data-stakes="17-20"]')).to_have_text("5")
    page.keyboard.press("d")
    expect(page.locator("#part-purse")).to_contain_text("10,085.00")


def test_each_seats_chips_have_their_own_colour(hall, browse):
    page = browse(hall, "/play/roulette")
    for n in range(7):
        hall.guest().do("play roulette", f"bet {n + 1} 1")
    spot(page, "red").click()
    expect(page.locator("[data-stakes]")).to_have_count(8)
    colours = "chips => chips.map(chip => getComputedStyle(chip).backgroundColor)"
    assert len(set(page.locator("[data-stakes]").evaluate_all(colours))) == 8


def test_while_the_ball_runs_no_bet_is_taken_and_nothing_gives_the_number_away(hall, browse):
    page = browse(hall, "/play/roulette", motion=True)
    hall.stack("17")
    spot(page, "17").click()
    expect(page.locator("#part-purse")).to_contain_text("9,995.00")
    # Both clicks and the look at the purse happen in the page, so that a slow machine cannot miss the spin.
    purse = page.evaluate("""async () => {
        const find = (selector) => document.querySelector(selector);
        find('[data-line="spin"]').click();
        while (!find(".spinning")) await new Promise(requestAnimationFrame);
        find('[data-spot="17"]').click();
        return find("#part-purse").textContent;
    }""")
    assert "9,995.00" in purse
    expect(page.locator("#toast")).to_contain_text("No more bets")
    expect(page.locator("#part-purse")).to_contain_text("10,175.00")
    ball, pocket = (page.locator(part).bounding_box() for part in (".ball", '.pocket[data-pocket="17"]'))
    assert ball["x"] + ball["width"] / 2 == pytest.approx(pocket["x"] + pocket["width"] / 2, abs=2)
