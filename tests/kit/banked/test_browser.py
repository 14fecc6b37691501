"""What the card tables share in the browser."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import command

LAST_STEPS = {
    "blackjack": ("KS 2D 9S 3C 4H 8D", ("bet 10", "deal"), "stand", "2D 3C 4H 8D"),
    "baccarat": ("2S 4H 3D KC 6S 4D", ("bet banker 10",), "deal", "2S 3D 6S 4H KC 4D"),
    "reddog": ("3C QH 9S", ("bet 10", "deal"), "stand", "3C QH 9S"),
    "pan9": ("4S 2C KH 10D 5H JD 5S", ("bet 10", "deal"), "stand", "2C 10D JD 5S"),
    "duel": ("KS 2D QS 3C 5H 9D", ("deal",), "stand", "2D 3C 5H 9D"),
    "tavern": ("KS 2D 9S 3C 4H 8D", ("bet 10",), "stay", "2D 3C 4H 8D"),
}
"""The cards, the lines up to the last, that last line, which wins, and what the dealer then has."""
WATCH = """() => {
    const find = (selector) => document.querySelector(selector);
    window.shown = [];
    new MutationObserver(() => shown.push({
        dealer: [...find("#part-dealer").querySelectorAll(".card")]
            .map((card) => card.dataset.fresh).join(" "),
        gold: [find("#purse").textContent, find(".nameplate.mine .net").textContent],
    })).observe(document.body, { subtree: true, childList: true, characterData: true });
}"""
BUTTONS = """[...document.querySelectorAll("#table .button, #table .tray .chip")]
    .filter((one) => one.checkVisibility({ visibilityProperty: true }))
    .map((one) => [`${innerWidth} ${one.textContent}`, one.getBoundingClientRect()])
    .map(([name, box]) => [name, [Math.round(box.x), Math.round(box.y)]])"""


@pytest.mark.parametrize("game", LAST_STEPS)
def test_the_dealers_last_cards_come_one_by_one_and_no_gold_moves_until_they_lie(hall, browse, game):
    cards, lines, last, dealer = LAST_STEPS[game]
    hall.stack(cards)
    page, same = browse(hall, f"/play/{game}", motion=True), hall.player("Guest1")
    same.do(*lines)
    expect(page.locator("#purse")).to_have_text("9,990.00")
    page.evaluate(WATCH)
    same.do(last)
    expect(page.locator("#purse")).to_contain_text("10,0")
    shown = page.evaluate("shown")
    early = [one for one in shown if one["dealer"] != dealer]
    landed = next(one for one in shown if one["dealer"] == dealer)
    assert shown[-1]["dealer"] == dealer
    assert all(one["gold"] == ["9,990.00", "0"] for one in [*early, landed])
    assert game == "reddog" or len({one["dealer"] for one in early}) >= 2


def buttons(page):
    places = {}
    for width in (1280, 360):
        page.set_viewport_size({"width": width, "height": 740})
        places |= dict(page.evaluate(BUTTONS))
    return places


@pytest.mark.parametrize(
    ("game", "cards", "lines"),
    [
        (
            "blackjack",
            "2S 3S 4S 5S 6S 7S 8S AH 2D 3D 4D 5D 6D 7D 8D 9H",
            ("bet 10", "deal", "decline", "stand"),
        ),
        ("baccarat", "", ("bet tie 10", "deal")),
        ("reddog", "3C QH", ("bet 10", "deal", "raise")),
        ("pan9", "", ("bet 10", "deal", "draw")),
    ],
    ids=["blackjack", "baccarat", "reddog", "pan9"],
)
def test_no_button_moves_while_a_table_fills_and_plays_a_round(hall, browse, game, cards, lines):
    page = browse(hall, f"/play/{game}", language="de")
    places = buttons(page)
    players = [hall.player(name) for name in ("Guest1", *(f"Konstantine{n}" for n in range(6)))]
    for player in players[1:]:
        player.do(f"play {game}")
    hall.stack(cards)
    for line in lines:
        for some in (players[:1], players[1:]):
            for player in some:
                player.do(line)
            command(page, f"say {line} {len(some)}")
            expect(page.locator("#log")).to_contain_text(f": {line} {len(some)}")
            for name, place in buttons(page).items():
                assert places.setdefault(name, place) == place, (line, name)
