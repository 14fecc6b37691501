import socket
import sys
from pathlib import Path

import pytest

from gamehall.fronts.server.listeners import bind
from tests.support.server import gamehall

OFF = ("--web-port=off", "--telnet-port=off", "--ssh-port=off")


def refused(*arguments):
    done = gamehall(*arguments)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1), done.stderr
    return done.stderr


def test_a_port_in_use_is_named_and_nothing_is_made(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"Port {port} is in use" in refused(
            "serve", "--data", tmp_path / "new", *OFF, f"--web-port={port}"
        )
        with bind("web", "127.0.0.1", port, may_move=True) as moved:
            assert moved.getsockname()[1] > port
    assert not (tmp_path / "new").exists()


def test_a_data_folder_that_cannot_be_written_is_named(tmp_path):
    (tmp_path / "file").write_text("")
    assert "cannot be written" in refused("serve", "--data", tmp_path / "file" / "hall", *OFF)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--web-port=web"], "takes a number"),
        (["--set", "clock.sped=2"], '"clock.speed"'),
        (["--config", "no.toml"], "no.toml"),
        (["--frob"], "--frob"),
    ],
)
def test_a_wrong_call_gets_one_line(tmp_path, arguments, cause):
    assert cause in refused("serve", "--data", tmp_path, *arguments)


def test_admin_and_play_go_through_the_running_hall_which_alone_owns_its_folder(server, tmp_path):
    data, backup = ("--data", server.start().folder), tmp_path / "backup.db"
    ann = server.telnet()
    ann.do("create Ann sixchars")
    assert "locked by another gamehall" in refused("serve", *data, *OFF)
    assert gamehall("admin", "immortal", "ann", *data).stdout == "Ann is an Immortal.\n"
    assert "no player called" in refused("admin", "immortal", "nobody", *data)
    assert "You grant" in ann.do("grant Ann 5")
    assert gamehall("admin", "backup", backup, *data).returncode == 0
    assert "locked" in refused("admin", "restore", backup, *data)
    assert "Ann, level 61, Immortal" in gamehall("play", *data, input="who\n").stdout
    ann.do("deposit 99", "Deposited")
    server.kill()

    assert gamehall("admin", "restore", backup, *data).returncode == 0
    assert gamehall("admin", "password", "Ann", *data, input="another one\n").returncode == 0
    ann = server.start().telnet()
    ann.do("connect Ann another one")
    assert "Purse: 10,005.00 gold. Bank: 0.00" in ann.do("balance")
    server.audit()
    assert (server.folder / "replaced-1.db").exists()


def test_play_opens_a_hall_of_its_own_and_finds_its_guest_again(tmp_path):
    assert "You bet 10 gold." in gamehall("play", "blackjack", "--data", tmp_path, input="bet 10\n").stdout
    assert "You have bet 10 gold." in gamehall("play", "--data", tmp_path).stdout


def test_play_reaches_a_hall_by_its_url(hall, tmp_path):
    assert (
        "Purse: 10,000.00"
        in gamehall("play", "--url", hall.url, "--data", tmp_path, input="balance\nquit\n").stdout
    )


@pytest.mark.skipif(sys.platform == "win32", reason="it needs a pseudo-terminal")
def test_the_terminal_completes_recalls_and_keeps_the_line_being_typed(hall, tmp_path):
    from tests.support.terminal import Terminal

    bob = hall.player("Bob")
    with Terminal(
        [sys.executable, "-m", "gamehall", "play", "--url", hall.url, "--data", str(tmp_path)]
    ) as terminal:
        terminal.until("gold>")
        terminal.type("depo\t 1")
        terminal.until("sit")
        bob.do("say interrupting")
        terminal.until(r"Bob says: interrupting|interrupting.*deposit 1")
        terminal.type("2\r")
        terminal.until("Deposited 12.00")
        terminal.until("gold>")
        terminal.type("\x1b[A\r")
        terminal.until("Bank: 24.00")
        terminal.type("register Ann sixchars\r")
        terminal.until("registered as Ann")
    history = Path(tmp_path, "terminal", "history").read_text()
    assert "deposit 12" in history and "sixchars" not in history
