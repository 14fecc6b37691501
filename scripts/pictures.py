"""Take the README's screenshots in a real hall: `.venv/bin/python -m scripts.pictures`. It needs Chromium."""

import tempfile
from pathlib import Path

from playwright.sync_api import expect

from gamehall.hall.tournaments.nights import INTERVAL
from tests.support.browser import Browsers, command
from tests.support.hall import LiveHall
from tests.support.tournaments import guess_word, opened

PICTURES = Path(__file__).resolve().parent.parent / "docs" / "pictures"


def main(hall: LiveHall, browsers: Browsers) -> None:
    badger, wren, otter = (hall.player(name) for name in ("Badger", "Wren", "Otter"))
    badger.do("play blackjack", "bet 25")
    wren.do("play blackjack", "bet 130")
    page = browsers.open(hall, height=820)
    command(page, "guest")
    expect(page.locator(".who")).to_contain_text("Guest")
    command(page, "name Magpie")
    expect(page.locator(".who")).to_have_text("Magpie")
    page.goto(f"{hall.url}/play/blackjack")
    page.click('[data-line="bet 100"]')
    expect(page.locator(".seat.mine .chips")).to_be_visible()
    otter.do("play blackjack", "bet 60", "say The dealer looks nervous.")
    hall.stack("6H 8S AS QC 6D 5C 8D 7H 9H KS 10D 3C 9S KH")
    for player in (badger, wren, otter):
        player.do("deal")
    page.click('[data-line="deal"]')
    expect(page.locator(".seat.mine .card")).to_have_count(2)
    badger.do("double")
    wren.do("split", "hit", "stand", "stand")
    expect(page.locator('[data-line="hit"]')).to_have_attribute("aria-disabled", "false")
    page.mouse.move(0, 0)
    page.screenshot(path=PICTURES / "blackjack.png")
    page.goto(hall.url)
    page.set_viewport_size({"width": 1280, "height": 1200})
    expect(page.locator("#part-game-blackjack")).to_contain_text("Wren")
    page.screenshot(path=PICTURES / "lobby.png")


def night(hall: LiveHall, browsers: Browsers) -> None:
    hall.hall.context.url = "http://192.168.1.20:8000"
    players = [hall.player(name) for name in ("Badger", "Wren", "Otter", "Magpie", "Heron")]
    opened(players[0], "night create hangman blackjack fnargh name=Friday night", *players)
    for misses, player in enumerate(players):
        wrong = [letter for letter in "qzxjvkwyfb" if letter not in player.table.state.word]
        player.do(*(f"guess {letter}" for letter in wrong[:misses]))
        guess_word(player)
    hall.advance(INTERVAL)
    hall.stack("KH 9S AS 10D 7C 9D QS 8H JC 10C 9H 10S")
    for player, bet in zip(players, (150, 60, 200, 25, 100), strict=True):
        player.do(f"bet {bet}", "deal")
    for player in players:
        player.send("stand")
    screen = browsers.open(hall, "/screen/1", width=1920, height=1080, ready="#table .card")
    screen.wait_for_load_state("load")
    screen.wait_for_timeout(1500)
    screen.screenshot(path=PICTURES / "night.png")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        hall, browsers = LiveHall(Path(folder)), Browsers()
        try:
            main(hall, browsers)
            browsers.close_pages()
            night(hall, browsers)
        finally:
            browsers.close()
            hall.close()
