"""Installed outside the checkout, the package has all that it needs."""

import subprocess
import sys
from pathlib import Path
from urllib.request import urlopen

import pytest

from gamehall import games
from tests.support.plugins import pip
from tests.support.programs import missing, program
from tests.support.web import drawn

ROOT = Path(__file__).parent.parent


def wheel(folder):
    pip("wheel", "--wheel-dir", folder, ROOT)
    return next(folder.glob("*.whl"))


def git_url(folder):
    program("git")
    return f"git+{ROOT.as_uri()}" if (ROOT / ".git").exists() else missing("a git clone")


@pytest.mark.parametrize("source", [wheel, git_url])
def test_an_installed_hall_serves_every_game_with_its_help_and_german(source, server, tmp_path, monkeypatch):
    target = tmp_path / "installed"
    pip("install", "--no-compile", "--target", target, source(tmp_path))
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PYTHONPATH", str(target))
    where = subprocess.check_output([sys.executable, "-c", "import gamehall; print(gamehall.__file__)"])
    assert Path(where.decode().strip()).is_relative_to(target)
    assert (target / "gamehall/py.typed").exists()

    server.start()
    assert "Laternenplatz" in drawn(server.url, ["look"], "de")[0]
    for name in games.NAMES:
        game = games.load(name)
        german, table = drawn(server.url, [f"help {name}", f"play {name}"], "de")
        assert str(game.blurb) not in german and '"table":{"order":["' in table, name
        for path in ("styles.css", *(f"static/{asset}" for asset in game.assets if asset.endswith(".js"))):
            assert urlopen(f"{server.url}/{path}").read()
