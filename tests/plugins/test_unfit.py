"""A plug-in that is unfit is named in the log, and the hall goes on without it."""

import re

from tests.support.plugins import ROOT, lay_out, put_on_path, python
from tests.support.server import gamehall
from tests.support.web import drawn

FIRST_LINE = '"""Pig, for one player."""'
UNFIT = {
    "broken": (
        [(FIRST_LINE, "import no_such_thing")],
        "ModuleNotFoundError: No module named 'no_such_thing'",
    ),
    "quitter": ([(FIRST_LINE, "raise SystemExit(3)")], "raised SystemExit: 3"),
    "plain": ([("PIG = Game(", "PIG = dict(")], "it is a dict, not a Game"),
    "misnamed": ([('"misnamed"', '"hog"')], 'its game is named "hog"'),
    "craps": ([], "another game has that name"),
    "rakshasa": ([], '"rakshasa" is a name of the game spider'),
    "balance": ([], '"balance" is a command of the hall'),
    "limits": ([], '"limits" is a setting of the hall'),
    "bet": ([], '"bet" is a command of the game blackjack'),
    "winner": (
        [("rules=Rules,", 'rules=Rules, boards={"wins": _("Wins")},')],
        '"wins" is a high-score board',
    ),
    "unstorable": (
        [("die: int = 1", "die: int = 1\n    last: object = None"), ("die=die,", "die=die, last=chance,")],
        "its state cannot be stored",
    ),
    "pair": (
        [
            ("Seating(seats=1)", "Seating(seats=2)"),
            ("Rehearsal(", "Rehearsal(bots=lambda rules: 2, "),
            ("die=die,", "die=die if seat.number == 1 else {die},"),
        ],
        "its state cannot be stored",
    ),
    "faceless": ([("macro picture", "macro portrait")], 'no macro "picture"'),
    "garbled": ([("{% endmacro %}", "")], "TemplateSyntaxError"),
    "bare": ([("rules=Rules,", 'rules=Rules, assets=(draw.asset("table.css"),),')], "table.css is missing"),
}


def test_the_hall_names_each_unfit_plugin_and_offers_the_rest(server, tmp_path, monkeypatch, capfd):
    for name, (changes, _cause) in UNFIT.items():
        lay_out(tmp_path, name, changes)
    lay_out(tmp_path, "pig")
    lay_out(tmp_path, "pig", package="rival_pig")
    put_on_path(monkeypatch, tmp_path)
    world = (ROOT / "src/gamehall/hall/world/world.toml").read_text(encoding="utf-8")
    (tmp_path / "world.toml").write_text(
        world.replace('games = ["', 'games = ["broken", "'), encoding="utf-8"
    )

    telnet = server.start("broken.goal=5", f"world={tmp_path / 'world.toml'}").telnet()
    causes = dict(
        re.findall(r"WARNING The plug-in \S+ \((\w+):PIG\) is left out: (.*)", capfd.readouterr().err)
    )
    assert causes.pop("rival_pig") == "another game has that name."
    assert causes.keys() == {f"gamehall_{name}" for name in UNFIT}
    for name, (_changes, cause) in UNFIT.items():
        assert cause in causes[f"gamehall_{name}"]
    telnet.do("guest")
    assert telnet.do("games").count("Roll on, or hold?") == 1
    assert "10,000.00" in telnet.do("balance") and "Craps" in telnet.do("play craps")
    assert "at risk" in drawn(server.url, ["look", "play pig"])[1]


def test_the_sandbox_gives_the_cause_in_one_line(tmp_path, monkeypatch):
    lay_out(tmp_path, "broken", UNFIT["broken"][0])
    put_on_path(monkeypatch, tmp_path)
    done = gamehall("sandbox", "broken")
    assert (done.returncode, done.stderr.count("\n")) == (2, 1) and UNFIT["broken"][1] in done.stderr


def test_one_of_our_games_imports_no_plugin_and_a_plugin_may_import_the_library(tmp_path, monkeypatch):
    lay_out(tmp_path, "pig", [(FIRST_LINE, "from gamehall import Sandbox, simulate\nprint('imported')")])
    put_on_path(monkeypatch, tmp_path)
    assert "imported" not in gamehall("sandbox", "fnargh").stdout
    assert (
        python("import gamehall_pig, gamehall; print('pig' in gamehall.GAMES)").stdout == "imported\nTrue\n"
    )
