"""WebKit, which iPhones run, and Firefox: each plays cards, drags at solitaire and moves at chess."""

import json
import subprocess
from contextlib import closing
from pathlib import Path

import pytest
import websocket
from selenium import webdriver
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.support.wait import WebDriverWait
from selenium.webdriver.webkitgtk.options import Options
from selenium.webdriver.webkitgtk.service import Service

from tests.fronts.web.test_fit import MISFITS
from tests.support.programs import program

# Resolves to the middle of what a selector finds, once it is there, has that text and has stopped moving.
# WebKit calls an animation finished before it has drawn the end, so the place must hold for two frames too.
FIND = """async ([selector, text]) => {
  let before;
  for (let tries = 0; tries < 400; tries++) {
    const found = [...document.querySelectorAll(selector)].findLast((one) => one.textContent.includes(text));
    const { x, y, width, height } = found?.getBoundingClientRect() ?? {};
    const still = document.getAnimations().every((one) => one.playState !== "running");
    const middle = width && still && [Math.round(x + width / 2), Math.round(y + height / 2)];
    if (middle && `${middle}` === before) return middle;
    before = `${middle}`;
    await new Promise((resolve) => setTimeout(() => requestAnimationFrame(resolve), 60));
  }
}"""


class WebKit:
    """Debian's WebKitGTK through Selenium, on a display of its own."""

    def __init__(self, folder):
        driver, xvfb = program("WebKitWebDriver"), program("Xvfb")
        command = [xvfb, "-displayfd", "1", "-screen", "0", "1400x900x24", "-nolisten", "tcp"]
        self.display = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
        environment = {"DISPLAY": f":{self.display.stdout.readline().strip()}", "HOME": str(folder)}
        options = Options()
        options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser")))
        options.add_argument("--automation")
        self.driver = webdriver.WebKitGTK(options=options, service=Service(driver, env=environment))
        self.driver.set_window_size(500, 760)
        # The window takes its size some time later, and a press aimed before then would miss.
        WebDriverWait(self.driver, 20).until(lambda driver: driver.execute_script("return innerWidth") == 500)
        self.goto = self.driver.get

    def evaluate(self, function, argument=None):
        return self.driver.execute_script(f"return (\n{function})(arguments[0])", argument)

    def stroke(self, start, end):
        actions = ActionBuilder(self.driver, duration=50)
        actions.pointer_action.move_to_location(*start).pointer_down().move_to_location(*end).pointer_up()
        actions.perform()

    def close(self):
        self.driver.quit()
        self.display.terminate()
        self.display.communicate()


class Firefox:
    """Debian has no geckodriver, so this speaks WebDriver BiDi to the browser itself."""

    def __init__(self, folder):
        command = [
            program("firefox-esr", "firefox"),
            "--headless",
            "--remote-debugging-port=0",
            "--profile",
            folder,
        ]
        self.process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True)
        address = next(line.split()[-1] for line in self.process.stderr if "BiDi listening" in line)
        self.socket = websocket.create_connection(f"{address}/session", suppress_origin=True)
        self._call("session.new", capabilities={})
        self.tab = self._call("browsingContext.create", type="tab")["context"]
        self._call("browsingContext.setViewport", context=self.tab, viewport={"width": 360, "height": 640})

    def _call(self, method, **params):
        self.socket.send(json.dumps({"id": 1, "method": method, "params": params}))
        answer = json.loads(self.socket.recv())
        assert answer["type"] == "success", answer
        return answer["result"]

    def goto(self, url):
        self._call("browsingContext.navigate", context=self.tab, url=url, wait="complete")

    def evaluate(self, function, argument=None):
        script = f"(async () => JSON.stringify(await (\n{function})({json.dumps(argument)}) ?? null))()"
        done = self._call(
            "script.evaluate", expression=script, target={"context": self.tab}, awaitPromise=True
        )
        return json.loads(done["result"]["value"])

    def stroke(self, start, end):
        first, last = ({"type": "pointerMove", "x": x, "y": y, "duration": 50} for x, y in (start, end))
        steps = [first, {"type": "pointerDown", "button": 0}, last, {"type": "pointerUp", "button": 0}]
        mouse = {"type": "pointer", "id": "mouse", "actions": steps}
        self._call("input.performActions", context=self.tab, actions=[mouse])

    def close(self):
        self.socket.close()
        self.process.terminate()
        self.process.communicate()


@pytest.fixture(params=[WebKit, Firefox])
def other(request, tmp_path):
    with closing(request.param(tmp_path)) as browser:
        yield browser


def test_a_round_of_cards_a_drag_and_a_chess_move(hall, other):
    def find(selector, text=""):
        middle = other.evaluate(FIND, [selector, text])
        assert middle, f"no {selector} {text}"
        return middle

    def click(selector):
        other.stroke(*[find(f"{selector}:not([aria-disabled=true])")] * 2)

    hall.stack("KH 9D QS 8H")
    other.goto(f"{hall.url}/play/blackjack")
    for line in ("bet 100", "deal", "stand"):
        click(f'[data-line="{line}"]')
        # Each button takes the place of the last, and for a moment ignores a press there.
        other.evaluate("() => new Promise((resolve) => setTimeout(resolve, 700))")
    find("#purse", "10,100.00")
    assert other.evaluate(MISFITS) == []

    me = hall.player("Guest1")
    other.goto(f"{hall.url}/play/spider")
    find(".tableau")
    me.do("newgame 1")
    find("#part-status", "Deal 1")
    movable = '.tableau [data-free]:last-child:not([data-targets=""])'
    start = find(movable)
    targets = other.evaluate("(all) => [...document.querySelectorAll(all)].at(-1).dataset.targets", movable)
    other.stroke(start, find(f'[data-place="{targets.split()[0]}"] .laid:last-child'))
    find("#part-status span", "Moves 1")
    assert other.evaluate(MISFITS) == []

    me.do("chess start 'Ours' variant=standard")
    bob = hall.player("Bob")
    bob.do(f"chess join {me.table.id}")
    origin, target = ("e7", "e5") if bob.send("e4") else ("e2", "e4")
    find(".status.due")
    other.stroke(find(f"[data-square={origin}]"), find(f"[data-square={target}]"))
    find("#part-moves span", target)
    assert other.evaluate(MISFITS) == []
