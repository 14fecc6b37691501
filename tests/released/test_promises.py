"""All that the first release's manual offered still works. `1/` holds its lists and examples, unchanged.

Its seeds, its stored data and its Pig are in `tests/lab`, `tests/hall/storage` and `tests/plugins`.
"""

import doctest
import json
import subprocess
import sys
from pathlib import Path

import pytest
from typer.main import get_command

from gamehall import games, simulate
from gamehall.cli import app
from gamehall.hall.commands.game_lines import words_of
from gamehall.hall.commands.listing import COMMANDS, SHARED
from gamehall.hall.settings import load_settings
from tests.support.web import Socket, get

FIRST = Path(__file__).with_name("1")
WORDS = {
    owner: set(words.split())
    for owner, words in json.loads((FIRST / "commands.json").read_text(encoding="utf-8")).items()
}
FLAGS = {
    "serve": "--host --web-port --telnet-port --ssh-port --data --config --set --lan",
    "play": "--url --data",
    "sandbox": "--seats --purse --stack --seed --rule --json",
    "odds": "--hand --up --dice --sigma --score --rule --json",
    "simulate": "--rounds --strategy --seed --jobs --plot --rule --json",
    "admin audit": "--data",
    "admin backup": "--data",
    "admin restore": "--data",
    "admin immortal": "--data --revoke",
    "admin password": "--data",
}
STRATEGIES = {
    "blackjack": "coach best dealer never-bust",
    "craps": "coach pass pass-odds-place",
    "baccarat": "banker player tie",
    "tavern": "tips",
    "darts": "sensible",
}


def test_its_library_page_runs():
    failed, tried = doctest.testfile(str(FIRST / "library.txt"), module_relative=False, encoding="utf-8")
    assert (failed, tried > 15) == (0, True)


def test_its_bot_plays(hall):
    command = [sys.executable, FIRST / "bot.py.txt", hall.url, "5"]
    done = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert done.stdout.startswith("Guest1 leaves with"), done.stderr


def test_the_hall_has_its_commands():
    assert WORDS["hall"] - COMMANDS.keys() == set()


@pytest.mark.parametrize("name", sorted(WORDS.keys() - {"hall"}))
def test_a_game_has_its_commands_and_no_new_one_of_the_halls_has_taken_any(name):
    assert WORDS[name] - words_of(games.load(name)).keys() == set()
    assert WORDS[name] & (COMMANDS.keys() - WORDS["hall"] - SHARED) == set()


@pytest.mark.parametrize("file", ["gamehall.toml", "games.toml"])
def test_its_settings_are_read_and_its_games_have_the_same_defaults(file):
    assert load_settings(FIRST / file).games == load_settings().games


@pytest.mark.parametrize("call", FLAGS)
def test_a_command_takes_its_flags(call):
    command = get_command(app)
    for word in call.split():
        command = command.commands[word]
    assert set(FLAGS[call].split()) - {flag for option in command.params for flag in option.opts} == set()


@pytest.mark.parametrize("game", STRATEGIES)
def test_its_strategies_play(game):
    for strategy in STRATEGIES[game].split():
        assert simulate(game, strategy=strategy, rounds=2, seed=1).rounds == 2


def test_its_routes_answer_and_its_messages_have_their_keys(hall):
    socket = Socket(hall, "language=de&color&ascii", Authorization=f"Bearer {'s' * 32}")
    table = socket.do("play blackjack")["table"]
    reply = socket.do(
        {"line": "bet 10", "serial": 1, "table": table["id"], "turn": table["turn"], "width": 60}
    )
    assert reply["ok"] and reply["serial"] == 1
    for keys, found in (
        ("reply lines player table events choices prompt secret closing returning", reply),
        ("text picture talker channel", reply["lines"][0]),
        ("name purse bank", reply["player"]),
        ("id game turn over seat names view offers legal", table),
        ("line low high step", table["offers"][0]),
    ):
        assert set(keys.split()) - found.keys() == set()
    for path in ("/", "/play/blackjack", "/table/1", "/table/1?watch", "/healthz", "/metrics"):
        assert get(hall, path).status == 200, path
