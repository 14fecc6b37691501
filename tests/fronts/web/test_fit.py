"""Every table fits the screen: in each phase, at four sizes, in both languages, with every seat taken.

With GAMEHALL_SHOTS set to a folder, each screen that is measured is saved there.
"""

import os
from base64 import b64decode
from pathlib import Path

from gamehall import games
from gamehall.hall.api import mode_of
from tests.support.browser import laid_out, unpainted
from tests.support.crowd import Crowd, catch_up, page_of
from tests.support.sandbox import every_game

SIZES = ((360, 640), (740, 360), (1024, 768), (1366, 650))
SHOTS = os.environ.get("GAMEHALL_SHOTS")
MISFITS = Path(__file__).with_name("misfits.js").read_text(encoding="utf-8")


class Screens:
    def __init__(self, name, pages):
        self.name, self.faults, self.count = name, [], 0
        self.pages = {
            language: (page, page.context.new_cdp_session(page)) for language, page in pages.items()
        }
        for page in () if SHOTS else pages.values():
            unpainted(page)

    def measure(self):
        self.count += 1
        for language, (page, tools) in self.pages.items():
            with laid_out(page):
                for width, height in SIZES:
                    tools.send("Emulation.setTouchEmulationEnabled", {"enabled": width < 1200})
                    metrics = {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": False}
                    tools.send("Emulation.setDeviceMetricsOverride", metrics)
                    size, faults = page.evaluate(f"() => [[innerWidth, innerHeight], (\n{MISFITS})()]")
                    assert size == [width, height]
                    screen = f"{self.name}-{self.count}-{language}-{width}"
                    self.faults += [f"{screen}: {fault}" for fault in faults]
                    if SHOTS:
                        picture = b64decode(tools.send("Page.captureScreenshot")["data"])
                        Path(SHOTS, f"{screen}.png").write_bytes(picture)


@every_game
def test_a_full_table_fits_four_screens_in_every_phase(hall, browse, name):
    crowd = Crowd(hall, name)
    first = crowd.first
    pages = {language: page_of(browse, hall, first, language=language) for language in ("en", "de")}
    screens = Screens(name, pages)
    for _phase in crowd.phases():
        catch_up(hall, first, *pages.values())
        screens.measure()
    if crowd.playing and mode_of(first.table).listed:
        watcher = browse(hall, f"/table/{crowd.table}?watch", language="de")
        watching = Screens(f"{name}-watched", {"de": watcher})
        watching.measure()
        screens.faults += watching.faults
        watcher.context.close()
    for _ending in crowd.endings():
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
