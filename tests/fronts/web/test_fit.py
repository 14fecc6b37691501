"""Every table fits the screen: in each phase, at four sizes, in both languages, with every seat taken.

With GAMEHALL_SHOTS set to a folder, each screen that is measured is saved there.
"""

import os
from pathlib import Path

from gamehall import games
from gamehall.hall.api import mode_of
from tests.games.test_contract import every_game
from tests.support.crowd import Crowd, catch_up, page_of

SIZES = ((360, 640), (740, 360), (1024, 768), (1366, 650))
MISFITS = Path(__file__).with_name("misfits.js").read_text(encoding="utf-8")
MOST_STEPS = 160
MOST_PHASES = 7


def phase(gathering):
    """Screens differ by what the game calls its phase, and by the kinds of thing that one can do."""
    first = gathering.first
    words = frozenset(line.split()[0] for line in gathering.offered(first)) - {"rebet"}
    state = first.table.state
    return getattr(state, "phase", None), words, first.table.over, gathering.game.name in first.record.stats


class Screens:
    def __init__(self, name, pages):
        self.name, self.faults, self.count = name, [], 0
        self.pages = {
            language: (page, page.context.new_cdp_session(page)) for language, page in pages.items()
        }

    def measure(self):
        self.count += 1
        for language, (page, tools) in self.pages.items():
            for width, height in SIZES:
                tools.send("Emulation.setTouchEmulationEnabled", {"enabled": width < 1200})
                page.set_viewport_size({"width": width, "height": height})
                screen = f"{self.name}-{self.count}-{language}-{width}"
                self.faults += [f"{screen}: {fault}" for fault in page.evaluate(MISFITS)]
                if folder := os.environ.get("GAMEHALL_SHOTS"):
                    page.screenshot(path=Path(folder, f"{screen}.png"))


@every_game
def test_a_full_table_fits_four_screens_in_every_phase(hall, browse, name):
    gathering = Crowd(hall, name)
    first = gathering.first
    pages = {language: page_of(browse, hall, first, language=language) for language in ("en", "de")}
    screens, seen = Screens(name, pages), set()
    for step in range(MOST_STEPS):
        if first.table is None or len(seen) == MOST_PHASES:
            break
        if phase(gathering) not in seen or step in (25, MOST_STEPS - 1):
            seen.add(phase(gathering))
            catch_up(hall, first, *pages.values())
            screens.measure()
        if first.table.over:
            break
        gathering.step()
    if first.table and mode_of(first.table).listed:
        watcher = browse(hall, f"/table/{first.table.id}?watch", language="de")
        watching = Screens(f"{name}-watched", {"de": watcher})
        watching.measure()
        screens.faults += watching.faults
    if first.table and not first.table.over and "resign" in gathering.game.words and first.send("resign"):
        catch_up(hall, first, *pages.values())
        screens.measure()
    assert not screens.faults, "\n".join(screens.faults)


def test_the_page_on_which_a_game_is_begun_fits_too(hall, browse):
    hall.player("Bob").do("chess start 'Open to all'")
    hall.player("Cleo").do("ctf start red players=4")
    faults = []
    for name in (name for name in games.NAMES if games.load(name).lobby.page):
        screens = Screens(
            f"{name}-lobby", {one: browse(hall, f"/play/{name}", language=one) for one in ("en", "de")}
        )
        screens.measure()
        faults += screens.faults
    assert not faults, "\n".join(faults)
