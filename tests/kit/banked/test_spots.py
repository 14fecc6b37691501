"""Layouts of many spots, in the browser."""

import pytest

HIDDEN_SPOTS = """() => [...document.querySelectorAll("[data-spot]")].filter((spot) => {
    spot.scrollIntoView({ block: "center" });
    const { x, y, width, height } = spot.getBoundingClientRect();
    return document.elementFromPoint(x + width / 2, y + height / 2).closest("[data-spot]") !== spot;
}).map((spot) => spot.dataset.spot)"""
REACHED_BY_ARROWS = """() => {
    const reached = new Set(document.querySelectorAll('[data-spot][tabindex="0"]'));
    for (const spot of reached) {
        for (const key of ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"]) {
            spot.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
            if (document.activeElement.dataset.spot) reached.add(document.activeElement);
        }
    }
    return [...reached].map((spot) => spot.dataset.spot);
}"""


@pytest.mark.parametrize("game", ["craps", "roulette"])
def test_the_pointer_and_the_arrow_keys_reach_every_spot_on_a_desk_and_on_a_phone(hall, browse, game):
    page = browse(hall, f"/play/{game}")
    page.wait_for_selector('[data-spot][tabindex="0"]')
    spots = set(page.locator("[data-spot]").evaluate_all("spots => spots.map(spot => spot.dataset.spot)"))
    for width in (1280, 360):
        page.set_viewport_size({"width": width, "height": 740})
        assert page.evaluate(HIDDEN_SPOTS) == []
        assert spots - set(page.evaluate(REACHED_BY_ARROWS)) == set()
