"""Evennia, made to keep gamehall's promise: a wager changes a stored number, on disk before the reply."""

import os
import socket
import sqlite3
import subprocess
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

PASSWORD = "only for measuring"

SETTINGS = """
TELNET_PORTS, AMP_PORT = [{telnet}], {inner}
TELNET_INTERFACES, AMP_HOST, WEBSERVER_ENABLED, WEBCLIENT_ENABLED = ["127.0.0.1"], "127.0.0.1", False, False
MAX_CONNECTION_RATE = MAX_COMMAND_RATE = LOGIN_THROTTLE_LIMIT = 10**6
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]  # logging in is not measured
SQLITE3_PRAGMAS = ["PRAGMA journal_mode=WAL", "PRAGMA synchronous=FULL", "PRAGMA cache_size=10000"]
SQLITE3_PRAGMAS += ["PRAGMA temp_store=2"]
"""

WAGER = """
from evennia import Command


class Wager(Command):
    key = "wager"

    def func(self):
        left = self.caller.db.gold = self.caller.db.gold - int(self.args)
        self.msg(f"Wagered; {left} left.")


class CharacterCmdSet(default_cmds.CharacterCmdSet):
    def at_cmdset_creation(self):
        super().at_cmdset_creation()
        self.add(Wager)
"""

ACCOUNTS = """
import evennia
evennia._init()
for number in range({players}):
    if number % 5 == 0:
        room = evennia.create_object("typeclasses.rooms.Room", f"room{{number}}")
    account = evennia.create_account(f"player{{number}}", None, {password!r})
    body, _errors = account.create_character(home=room, location=room)
    body.db.gold, body.db.prelogout_location, account.db._last_puppet = 10**9, room, body
    body.location = None
"""


def _free_ports(count: int) -> list[int]:
    with ExitStack() as stack:
        bound = [stack.enter_context(socket.create_server(("127.0.0.1", 0))) for _ in range(count)]
        return [one.getsockname()[1] for one in bound]


def _is_built(game: Path) -> bool:
    with closing(sqlite3.connect(game / "server/evennia.db3")) as db:
        return db.execute("SELECT count(*) FROM objects_objectdb").fetchone()[0] >= 2


@contextmanager
def evennia(launcher: Path, folder: Path, players: int) -> Iterator[tuple[int, list[int]]]:
    """A new game, running. Yields its telnet port and its processes."""
    game, (telnet, inner) = folder / "peer", _free_ports(2)
    environment = os.environ | {
        "PATH": f"{launcher.parent}{os.pathsep}{os.environ['PATH']}",
        "EVENNIA_SUPERUSER_USERNAME": "owner",
        "EVENNIA_SUPERUSER_EMAIL": "owner@example.invalid",
        "EVENNIA_SUPERUSER_PASSWORD": PASSWORD,
    }

    def launch(*arguments: str, cwd: Path = game) -> None:
        subprocess.run(
            [launcher, *arguments],
            cwd=cwd,
            env=environment,
            check=True,
            stdout=subprocess.DEVNULL,
            timeout=600,
        )

    launch("--init", game.name, cwd=folder)
    for name, text in (
        ("server/conf/settings.py", SETTINGS.format(telnet=telnet, inner=inner)),
        ("commands/default_cmdsets.py", WAGER),
    ):
        with (game / name).open("a") as file:
            file.write(text)
    (game / "world/accounts.py").write_text(ACCOUNTS.format(players=players, password=PASSWORD))
    launch("migrate")
    try:
        launch("start")
        while not _is_built(game):
            time.sleep(1)
        time.sleep(15)  # having built its world, it restarts itself
        launch("stop")
        launch("shell", "-c", "import world.accounts")
        launch("start")
        yield telnet, [int((game / f"server/{part}.pid").read_text()) for part in ("portal", "server")]
    finally:
        launch("stop")
