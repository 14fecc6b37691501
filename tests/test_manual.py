"""The manual is true: its examples run, and its lists are whole."""

import re
import runpy
import tomllib
from pathlib import Path

import pytest

from gamehall import games
from gamehall.hall.settings import defaults, load_settings

ROOT = Path(__file__).parent.parent
DOCS = ROOT / "docs"


def block(page, language):
    return re.search(rf"```{language}\n(.*?)```", (DOCS / page).read_text(encoding="utf-8"), re.DOTALL)[1]


def test_the_pages_made_from_help_are_up_to_date():
    for path, text in runpy.run_path(ROOT / "scripts/manual.py")["pages"]().items():
        assert path.read_text(encoding="utf-8") == text, "run scripts/manual.py"


@pytest.mark.parametrize("page", [ROOT / "README.md", *DOCS.rglob("*.md")], ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
        target = page.parent / file if file else page
        assert target.exists(), file
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", text.lower()).replace(" ", "-") for text in headings]


def test_the_settings_file_has_every_setting_at_its_default():
    assert load_settings(DOCS / "gamehall.toml") == load_settings()
    listed = tomllib.loads((DOCS / "gamehall.toml").read_text(encoding="utf-8"))
    for name in defaults(()).keys() - {"games"}:
        section, _dot, key = name.rpartition(".")
        assert key in (listed[section] if section else listed)


def test_every_game_can_be_played_in_the_smallest_world(open_hall, tmp_path):
    (tmp_path / "club.toml").write_text(block("hosting.md", "toml"), encoding="utf-8")
    hall = open_hall({"world": str(tmp_path / "club.toml")})
    for name in games.NAMES:
        guest = hall.guest()
        guest.do(f"play {name}")
        assert (guest.record.focus_game, guest.record.room) == (name, "lounge")
