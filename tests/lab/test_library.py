import doctest
import inspect
import itertools
import re
import subprocess
import sys
from pathlib import Path

import pytest

import gamehall

DOCS = Path(__file__).parents[2] / "docs"


def imported_by(code):
    script = f"import sys\n{code}\nprint(*sys.modules)"
    return set(subprocess.check_output([sys.executable, "-c", script], text=True).split())


def test_the_pages_examples_run():
    failed, tried = doctest.testfile(str(DOCS / "library.md"), module_relative=False, encoding="utf-8")
    assert (failed, tried > 15) == (0, True)


def test_the_packages_own_example_runs():
    assert tuple(doctest.testmod(gamehall)) == (0, 3)


def test_the_strategies_on_the_odds_page_play(tmp_path):
    aces, source = re.findall(
        r"```python\n(.*?)```", (DOCS / "odds.md").read_text(encoding="utf-8"), re.DOTALL
    )
    (tmp_path / "aces.py").write_text(aces)
    counted = gamehall.simulate("blackjack", strategy=tmp_path / "aces.py", rounds=300, seed=1)
    assert 0 < counted.win_rate < 0.35
    (tmp_path / "martingale.py").write_text(source)
    played = gamehall.simulate("roulette", strategy=tmp_path / "martingale.py", rounds=500, seed=1)
    gold = [gold for _round, gold in played.curve]
    assert {abs(after - before) for before, after in itertools.pairwise(gold)} >= {1, 2, 4, 8}


def test_the_public_names_are_those_on_the_page():
    page = (DOCS / "library.md").read_text(encoding="utf-8").partition("##")[0]
    assert sorted(re.findall(r"^\| `(\w+)`", page, re.MULTILINE)) == sorted(gamehall.__all__)
    assert all(getattr(gamehall, name) and name in dir(gamehall) for name in gamehall.__all__)
    with pytest.raises(AttributeError, match="no attribute 'Hall'"):
        _ = gamehall.Hall


def test_the_promised_names_arguments_and_defaults_stay_as_they_are():
    def arguments(function):
        plain = [p.replace(annotation=p.empty) for p in inspect.signature(function).parameters.values()]
        return str(inspect.Signature(plain))

    assert " ".join(gamehall.__all__) == "GAMES Refusal Reply Sandbox Simulation StrategyError odds simulate"
    assert arguments(gamehall.Sandbox).startswith(
        "(game, *, rules=None, seats=None, purse=10000, seed=0, stack=''"
    )
    assert arguments(gamehall.Sandbox.play) == "(self, line, seat=1)"
    assert arguments(gamehall.Sandbox.view) == arguments(gamehall.Sandbox.best) == "(self, seat=1)"
    assert arguments(gamehall.odds) == "(game, *, rules=None, **options)"
    assert arguments(gamehall.simulate) == (
        "(game, *, rounds=None, strategy='coach', rules=None, seed=None, jobs=1, progress=None, "
        "spread=None, bankroll=None, against=None, csv=None, engine=None)"
    )
    assert " ".join(gamehall.Reply.__struct_fields__) == "ok text purse legal over view"
    assert " ".join(gamehall.Simulation.__struct_fields__) == (
        "rounds edge mean_score error win_rate seconds seed curve "
        "engine mean sd n0 score risk_of_ruin counts against"
    )


def test_importing_the_package_imports_nothing_of_its_own():
    loaded = imported_by("import gamehall")
    assert {name for name in loaded if name.startswith(("gamehall", "msgspec", "numpy"))} == {"gamehall"}


def test_playing_asking_and_simulating_import_neither_the_server_nor_numpy():
    gamehall.odds("blackjack")
    loaded = imported_by(
        "from gamehall import *\n"
        "Sandbox('blackjack').play('bet 1'), odds('blackjack'), simulate('blackjack', rounds=10)"
    )
    assert not loaded & {
        "gamehall.hall",
        "gamehall.fronts",
        "aiohttp",
        "asyncssh",
        "jinja2",
        "sqlite3",
        "numpy",
    }
