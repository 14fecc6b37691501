"""The guide works as it is written, and so does the Pig of the first release's guide."""

import os
import re
import shlex
import shutil
import subprocess
import sys

from tests.support.plugins import RELEASED_PIG, ROOT, code_blocks, lay_out, put_on_path, python
from tests.support.programs import program
from tests.support.server import gamehall
from tests.support.web import drawn


def be_a_newcomer(home, monkeypatch):
    """`python` and `gamehall` are on the path, and pip installs into a folder that only they look in."""
    (home / "bin").mkdir()
    for name, start in {"python": "", "gamehall": "-m gamehall"}.items():
        (home / "bin" / name).write_text(f'#!/bin/sh\nexec "{sys.executable}" {start} "$@"\n')
        (home / "bin" / name).chmod(0o755)
    monkeypatch.setenv("PATH", str(home / "bin"), prepend=os.pathsep)
    # pip reads this one the other way round: 0 switches the isolation off.
    pip = {"TARGET": home / "site", "UPGRADE": 1, "NO_INDEX": 1, "NO_CACHE_DIR": 1, "NO_BUILD_ISOLATION": 0}
    for name, value in pip.items():
        monkeypatch.setenv(f"PIP_{name}", str(value))
    put_on_path(monkeypatch, home / "site")


def test_the_guide_leads_from_an_empty_folder_to_a_game_on_every_front(server, tmp_path, monkeypatch):
    be_a_newcomer(tmp_path, monkeypatch)
    (folder := tmp_path / "empty").mkdir()
    for lead, language, text in code_blocks("adding-a-game.md"):
        if file := re.search(r"[Ww]rite `(.*)`:$", lead):
            (folder / file[1]).parent.mkdir(exist_ok=True)
            (folder / file[1]).write_text(text, encoding="utf-8")
        elif language == "console":
            for command, shown in re.findall(r"\$ (.*)\n([^$]*)", text):
                printed = subprocess.check_output(command, shell=True, cwd=folder, encoding="utf-8")
                assert printed == shown or not shown
        elif language == "sh":
            *serve, setting = shlex.split(text)
            assert serve == ["gamehall", "serve", "--set"]
            server.start(setting)
            play_on_every_front(server, tmp_path)
            server.kill()
    assert "auf dem Spiel" in drawn(server.start().url, ["play pig"], "de")[0]


def play_on_every_front(server, folder):
    telnet = server.telnet()
    telnet.do("guest")
    assert "Roll on, or hold?" in telnet.do("games") and "Hold 20 to win." in telnet.do("help pig")
    telnet.do("play pig")
    while "Pig" not in telnet.do("history"):
        if "hold" in telnet.do("roll"):
            telnet.do("hold")
    seated, rolled = drawn(server.url, ["play pig", "roll"])
    assert r"data-line=\"roll\"" in seated and "at risk" in rolled
    assert "You can: roll" in gamehall("play", "pig", "--data", server.folder, input="roll\n").stdout
    ssh = [program("ssh"), "-F", "none", "-T", "-p", str(server.ports["ssh"]), "guest@127.0.0.1"]
    ssh[1:1] = ["-o", f"UserKnownHostsFile={folder / 'known'}", "-o", "StrictHostKeyChecking=accept-new"]
    assert b"You can: roll" in subprocess.run(ssh, input=b"play pig\nroll\n", capture_output=True).stdout


def test_the_released_pig_still_runs_as_a_folder_and_a_line(server, tmp_path, monkeypatch):
    package = shutil.copytree(ROOT / "src/gamehall", tmp_path / "src/gamehall")
    (pig := package / "games/pig").mkdir()
    (pig / "__init__.py").touch()
    shutil.copy(RELEASED_PIG / "game.py.txt", pig / "game.py")
    shutil.copy(RELEASED_PIG / "table.html", pig)
    (line,) = [text for _lead, language, text in code_blocks("adding-a-game.md") if language == "text"]
    listing = package / "games/__init__.py"
    listing.write_text(listing.read_text(encoding="utf-8").replace("= {\n", "= {\n" + line), encoding="utf-8")
    put_on_path(monkeypatch, package.parent)
    assert "0 at risk, 6 held" in gamehall("sandbox", "pig", "--stack", "6", input="roll\nhold\n").stdout
    assert "at risk" in drawn(server.start().url, ["play pig", "roll"])[1]


def test_the_released_pig_is_a_plugin_unchanged_and_keeps_the_contract(tmp_path, monkeypatch):
    lay_out(tmp_path, "pig")
    put_on_path(monkeypatch, tmp_path)
    done = python(
        "import gamehall, gamehall_pig, gamehall.testing\n"
        "gamehall.testing.check_game(gamehall_pig.PIG)\n"
        "print(gamehall.GAMES[-1], gamehall.Sandbox('pig', stack='5').play('roll').view.risked)"
    )
    assert (done.stdout, done.stderr) == ("pig 5\n", "")
