"""Logging in over SSH, as a newcomer and with clumsy fingers."""

import asyncssh
import pytest

from tests.fronts.test_real_clients import ssh
from tests.support.hall import PASSWORD
from tests.support.programs import program
from tests.support.telnet import Telnet
from tests.support.terminal import Terminal
from tests.support.web import wait


def on_a_terminal(command):
    """OpenSSH asks for a password only on its controlling terminal."""
    return Terminal([program("setsid"), "--ctty", *command])


def connect(hall, user, password=None):
    options = {"known_hosts": None, "client_keys": None, "config": [], "agent_path": None}
    return asyncssh.connect("127.0.0.1", hall.ports["ssh"], username=user, password=password, **options)


def test_a_newcomer_is_told_of_guest_and_asked_for_no_password(hall, tmp_path):
    with on_a_terminal(ssh(hall, tmp_path, "newcomer")) as terminal:
        terminal.until("Permission denied")
        assert 'Log in as "guest"' in terminal.shown and "password:" not in terminal.shown


def test_one_mistyped_run_leaves_tries_over_and_the_limit_is_named_once_it_is_reached(open_hall, tmp_path):
    hall = open_hall({"limits.enabled": True})
    hall.player("Ann")

    def run(*passwords, until):
        with on_a_terminal(ssh(hall, tmp_path, "Ann")) as terminal:
            for password in passwords:
                terminal.until("password: ")
                terminal.type(f"{password}\r")
            terminal.until(until)

    run("a", "b", "c", until="Permission denied \\(")
    run(PASSWORD, until="Welcome back, Ann")
    run("a", "b", PASSWORD, until="The limit is 5 wrong passwords a minute")


@pytest.mark.parametrize("end", ["\r\n", "\r", "\n"])
def test_on_a_terminal_a_line_ends_once_however_it_ends(hall, end):
    async def paste():
        async with connect(hall, "guest") as connection:
            process = await connection.create_process(term_type="xterm")
            shown = ""
            for line, then in [("register Ann", "Password > "), ("sixchars", "registered as Ann")]:
                process.stdin.write(line + end)
                shown += await process.stdout.readuntil(then)
            return shown

    shown = wait(hall, paste())
    assert "register Ann\r\n" in shown and "sixchars" not in shown and "at least" not in shown


def test_a_connection_that_was_let_in_by_the_old_password_opens_no_session(hall):
    ann = hall.player("Ann")

    async def log_in():
        return await connect(hall, "Ann", PASSWORD)

    async def open_session():
        async with connection:
            return (await connection.run(input="balance\n")).stdout

    connection = wait(hall, log_in())
    ann.do("password", PASSWORD, "a new one")
    assert "Purse" not in wait(hall, open_session())


def test_a_client_that_never_logs_in_is_dropped(hall):
    silent = Telnet(hall.ports["ssh"], greeted=False)
    silent.until("SSH-2.0")
    hall.advance(61)
    silent.rest()
    assert not hall.call(lambda: hall.hall.connections.sessions)
    silent.close()


def test_the_host_key_is_made_for_the_first_client_and_kept(hall):
    async def key():
        async with connect(hall, "guest") as connection:
            return connection.get_server_host_key()

    hall.restart()
    assert not (hall.folder / "ssh_host_key").exists()
    first = wait(hall, key())
    assert wait(hall, key()) == first
    hall.restart()
    assert wait(hall, key()) == first
