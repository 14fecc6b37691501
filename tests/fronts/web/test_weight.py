"""What a visit costs on the wire: HTTP with its headers, and what the WebSocket brings."""

import multiprocessing
import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import UNHURRIED


def size(frame):
    return len(frame.encode() if isinstance(frame, str) else frame)


def weigh(browser, hall, game):
    """The bytes of a first visit and of a second, each from the lobby to a game's table."""
    context = browser.new_context(viewport={"width": 360, "height": 640})
    context.add_init_script(UNHURRIED)
    page, sizes, weights = context.new_page(), [], []
    tools = context.new_cdp_session(page)
    tools.send("Network.enable")
    tools.on("Network.loadingFinished", lambda done: sizes.append(done["encodedDataLength"]))
    loading = set()
    page.on("request", lambda request: loading.add(request))
    for end in ("requestfinished", "requestfailed"):
        page.on(end, lambda request: loading.discard(request))
    page.on("websocket", lambda socket: socket.on("framereceived", lambda frame: sizes.append(size(frame))))
    for _visit in range(2):
        page.goto(hall.url)
        expect(page.locator(".part-pockets")).to_be_attached()
        expect(page.locator("[data-picture]:empty")).to_have_count(0)
        page.click(f"#part-game-{game} a")
        # The address changes once the table's scripts have come.
        expect(page).to_have_url(re.compile("/table/"))
        while loading:
            page.evaluate("new Promise(requestAnimationFrame)")
        weights.append(sum(sizes))
        sizes.clear()
    context.close()
    return weights


@pytest.mark.parametrize("name", ["blackjack", "craps", "roulette"])
def test_a_first_seat_is_under_100_kb_and_a_return_to_it_under_20(hall, browsers, name):
    first, again = weigh(browsers.chromium, hall, name)
    print(name, first, again)
    assert first < 100_000 and again < 20_000


def test_sitting_down_in_a_browser_warms_the_coach_once(hall, browse):
    hall.hall.connections.cold.update(("reddog", "craps"))
    before = set(multiprocessing.active_children())
    browse(hall, "/play/reddog")
    hall.call(lambda: None)
    assert hall.hall.connections.cold == {"craps"}
    assert len(set(multiprocessing.active_children()) - before) == 1
