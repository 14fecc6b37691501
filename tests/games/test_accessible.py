"""Nobody gets the lesser game: axe-core on the page, and play by sentences alone."""

import re

import pytest
from playwright.sync_api import expect

from gamehall import games
from gamehall.hall.commands.game_lines import words_of
from gamehall.testing.rendering import PICTURE_CHARACTERS
from tests.support.browser import command, scrolls_sideways, serious_faults
from tests.support.gathering import Gathering
from tests.support.hall import PASSWORD
from tests.support.sandbox import every_game

MOST_STEPS = 150


def test_axe_finds_no_serious_fault_in_the_lobby_or_its_dialogs(hall, browse):
    hall.player("Bob").do("play craps")
    page = browse(hall)
    expect(page.locator(".part-open_tables")).to_contain_text("Bob")
    assert serious_faults(page) == []
    for opener in ("[data-dialog=menu]", "[data-dialog=register]"):
        page.click(opener)
        assert serious_faults(page) == []


@every_game
def test_axe_finds_no_serious_fault_at_a_table_which_also_fits_a_phone(hall, browse, name):
    gathering = Gathering(hall, name)
    for _step in range(7):
        gathering.step()
    page = browse(hall, language="de")
    command(page, f"connect {gathering.first.record.name} {PASSWORD}")
    expect(page.locator(".who")).to_have_text(gathering.first.record.name)
    page.goto(f"{hall.url}/table/{gathering.first.table.id}")
    expect(page.locator(f"#table.game-{name} > .part").first).to_be_attached()
    assert serious_faults(page) == []
    page.set_viewport_size({"width": 360, "height": 740})
    assert not scrolls_sideways(page)


@every_game
@pytest.mark.parametrize("language", ["en", "de"])
def test_a_game_is_played_to_its_result_by_sentences_alone(hall, name, language):
    """Each move is one that the player was told of, and each brings news of what it did."""
    gathering = Gathering(hall, name, spoken=True, language=language)
    first, game = gathering.first, games.load(name)
    for player in gathering.players if not game.hints else ():
        player.do(f"help {name}")
    for _step in range(MOST_STEPS):
        if name in first.record.stats:
            break
        heard = {player: len(transcript(player)) for player in gathering.players}
        if moved := gathering.step():
            player, line = moved
            command = words_of(game)[line.split()[0]]
            told = " ".join(transcript(player)[: heard[player]])
            assert re.search(rf"\b({command.word}|{line.split()[0]})\b", told), f"{line} was never offered"
            assert transcript(player)[heard[player] :], f"{line} went by in silence"
    else:
        first.do(next(word for word in ("resign", "restart", "leave") if word in {*words_of(game), "leave"}))
        assert game.seating.kind != "table", "no round came to an end"
    said = [line for update in first.updates for line in update.lines]
    assert [line.text for line in said if line.picture or PICTURE_CHARACTERS.search(typed(line.text))] == []


def typed(text):
    """Without the equals signs of `OPTION=VALUE`, which a player must hear in order to type them."""
    return re.sub(r"\b=\b", " ", text)


def transcript(player):
    return [line.text for update in player.updates for line in update.lines]
