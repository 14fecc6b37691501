"""Plug-ins for tests. They go into a folder that only the test's processes have on their path."""

import os
import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]
RELEASED_PIG = Path(__file__).with_name("released_pig")


def pip(*arguments):
    offline = ["--quiet", "--no-deps", "--no-index", "--no-build-isolation", "--no-cache-dir"]
    subprocess.run([sys.executable, "-m", "pip", *map(str, arguments), *offline], check=True)


def put_on_path(monkeypatch, folder):
    monkeypatch.setenv("PYTHONPATH", str(folder), prepend=os.pathsep)


def lay_out(folder, name, changes=(), package=None):
    """The first release's Pig as pip would leave it, under another name and with `changes` to its files."""
    package = package or f"gamehall_{name}"
    (folder / package).mkdir(parents=True, exist_ok=True)
    for source, target in {"game.py.txt": "__init__.py", "table.html": "table.html"}.items():
        text = (RELEASED_PIG / source).read_text(encoding="utf-8").replace('name="pig"', f'name="{name}"')
        for old, new in changes:
            text = text.replace(old, new)
        (folder / package / target).write_text(text, encoding="utf-8")
    (info := folder / f"{package}-1.dist-info").mkdir(exist_ok=True)
    (info / "METADATA").write_text(f"Metadata-Version: 2.1\nName: {package}\nVersion: 1\n")
    (info / "entry_points.txt").write_text(f"[gamehall.games]\n{name} = {package}:PIG\n")


def python(code):
    return subprocess.run([sys.executable, "-c", code], capture_output=True, encoding="utf-8", timeout=200)


def code_blocks(page):
    """Each fenced block's language and text, after the paragraph that leads up to it."""
    text = (ROOT / "docs" / page).read_text(encoding="utf-8")
    return re.findall(r"((?:[^\n]+\n)+)\n```(\w+)\n(.*?)```", text, re.DOTALL)
