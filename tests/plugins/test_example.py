"""`examples/pig`, installed by pip, in a real hall."""

import json
import runpy
import subprocess
import sys
from urllib.error import HTTPError
from urllib.request import urlopen

import pytest
from playwright.sync_api import expect

from tests.support.browser import scrolls_sideways, serious_faults
from tests.support.plugins import ROOT, put_on_path
from tests.support.server import gamehall

PIG = ROOT / "examples/pig"
NOTING_ANIMATIONS = """() => {
  const animate = Element.prototype.animate;
  Element.prototype.animate = function (...given) {
    if (this.matches(".die")) document.documentElement.dataset.tumbled = true;
    return animate.apply(this, given);
  };
}"""


@pytest.fixture(autouse=True)
def on_the_path(example, monkeypatch):
    put_on_path(monkeypatch, example)


def test_its_own_tests_pass_and_it_lacks_no_german():
    command = [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", "tests"]
    done = subprocess.run(command, cwd=PIG, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout
    assert runpy.run_path(ROOT / "scripts/catalogue.py")["lacking"](PIG / "gamehall_pig") == []


def test_a_phone_plays_it_against_the_bot_with_its_styles_script_and_german(server, browse):
    page = browse(server.start(), width=360, height=640, language="de", motion=True)
    expect(page.locator(".picture-pig .die").first).to_have_css("margin-top", "4px")
    page.evaluate(NOTING_ANIMATIONS)
    page.locator(".picture-pig").click()
    page.get_by_role("button", name="Gegen einen Bot").click()
    expect(page.locator(".lane")).to_have_count(2)
    expect(page.locator(".part-throw .die")).to_have_css("width", "80px")
    assert serious_faults(page) == [] and not scrolls_sideways(page)
    page.get_by_role("button", name="Würfeln").click()
    expect(page.locator("html")).to_have_attribute("data-tumbled", "true")


def test_only_an_offered_plugins_pictures_styles_and_scripts_are_served(server):
    assert b"mount" in urlopen(f"{server.start().url}/static/plugins/gamehall_pig/table.js").read()
    for path in ("gamehall_pig/rules.py", "gamehall_pig/missing.js", "playwright/driver/package/cli.js"):
        with pytest.raises(HTTPError, match="404"):
            urlopen(f"{server.url}/static/plugins/{path}")


def test_the_simulator_plays_it_against_its_bot_in_several_processes(tmp_path):
    (tmp_path / "timid.py").write_text("def strategy(view):\n    return 'hold' if view.risked else 'roll'\n")
    arguments = ["simulate", "pig", "--rounds", 150, "--seed", 1, "--json"]
    best = json.loads(gamehall(*arguments).stdout)
    timid = json.loads(gamehall(*arguments, "--strategy", tmp_path / "timid.py", "--jobs", 2).stdout)
    assert timid["win_rate"] < 0.15 and 0.45 < best["win_rate"] == best["mean_score"]
