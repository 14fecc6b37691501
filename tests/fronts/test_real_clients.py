"""A round of blackjack through programs that we did not write."""

import os
import subprocess

import asyncssh
import pytest
import telnetlib3

from tests.support.hall import PASSWORD
from tests.support.programs import program
from tests.support.terminal import Terminal
from tests.support.web import wait

WINNING_HAND = "10S 7D 9S 10C"
ROUND = ["play blackjack", "bet 10", "deal", "stand"]


def test_tintin_plays_with_gmcp_and_compression(hall, tmp_path):
    hall.stack(WINNING_HAND)
    (tmp_path / "script.tin").write_text(
        r"""#event {IAC WILL GMCP} {#send {\xFF\xFD\xC9\}}
        #event {IAC SB GMCP Room.Info IAC SE} {#line log gmcp.log {%1}}
        #event {SESSION CONNECTED} {#log overwrite all.log; #config {debug telnet} on}
        #event {SESSION DISCONNECTED} {#gts #end}
        #event {IAC SB MSSP IAC SE} {guest; play blackjack; bet 10; deal; stand}
        #action {You win} {quit}
        """
        + f"#session hall 127.0.0.1 {hall.ports['telnet']}\n"
    )
    command = [program("tt++"), "-G", "-H", "script.tin"]
    subprocess.run(
        command, cwd=tmp_path, env=os.environ | {"HOME": str(tmp_path)}, stdin=subprocess.DEVNULL, timeout=60
    )
    assert "You win 10 gold." in (tmp_path / "all.log").read_text().partition("MCCP2 INITIALIZED")[2]
    assert "Lantern Plaza" in (tmp_path / "gmcp.log").read_text()


def test_telnetlib3_plays_a_round(hall):
    async def play():
        reader, writer = await telnetlib3.open_connection(
            "127.0.0.1", hall.ports["telnet"], connect_minwait=0.05
        )
        writer.write("\r\n".join(["guest", *ROUND, "quit", ""]))
        text = ""
        while more := await reader.read(4096):
            text += more
        writer.close()
        return text

    hall.stack(WINNING_HAND)
    assert "You win 10 gold." in wait(hall, play())


def ssh(hall, tmp_path, user, *options):
    known = f"UserKnownHostsFile={tmp_path / 'known_hosts'}"
    usual = [
        "-F",
        os.devnull,
        "-o",
        known,
        "-o",
        "StrictHostKeyChecking=accept-new",
        "-o",
        "IdentityAgent=none",
    ]
    return [
        program("ssh"),
        *usual,
        "-o",
        "IdentitiesOnly=yes",
        "-i",
        str(tmp_path / "key"),
        *options,
        "-p",
        str(hall.ports["ssh"]),
        f"{user}@127.0.0.1",
    ]


def run(command, lines=()):
    return subprocess.run(
        command, input="".join(f"{line}\n" for line in lines), capture_output=True, text=True, timeout=60
    )


def test_openssh_plays_as_a_guest_and_finds_the_same_host_key_after_a_restart(hall, tmp_path):
    hall.stack(WINNING_HAND)
    assert "You win 10 gold." in run(ssh(hall, tmp_path, "guest"), ROUND).stdout
    hall.restart()
    assert "Purse: 10,000.00" in run(ssh(hall, tmp_path, "guest", "-o", "BatchMode=yes"), ["balance"]).stdout


def test_openssh_on_a_terminal_edits_its_line_and_hides_a_password(hall, tmp_path):
    with Terminal(ssh(hall, tmp_path, "guest", "-tt")) as terminal:
        terminal.until("gold> ")
        terminal.type("register Anx\x7fn\r")
        terminal.until("Password > ")
        terminal.type("sixchars\r")
        terminal.until("registered as Ann")
        terminal.type("say visible")
        terminal.until("visible")
        assert "sixchars" not in terminal.shown


def test_openssh_logs_in_by_a_key_only_once_it_is_added(hall, tmp_path):
    key, ann = asyncssh.generate_private_key("ssh-ed25519"), hall.player("Ann")
    key.write_private_key(tmp_path / "key")
    (tmp_path / "key").chmod(0o600)
    command = ssh(hall, tmp_path, "Ann", "-o", "BatchMode=yes")
    assert "Permission denied" in run(command).stderr
    assert "no public key" in ann.refused("sshkey add hello")
    ann.do(f"sshkey add {key.export_public_key().decode()}")
    assert "Welcome back, Ann" in run(command).stdout


def test_ssh_takes_a_password_and_offers_nothing_but_the_hall(hall):
    def connect(password):
        return asyncssh.connect(
            "127.0.0.1",
            hall.ports["ssh"],
            username="ann",
            password=password,
            known_hosts=None,
            client_keys=None,
            config=[],
            agent_path=None,
        )

    async def visit():
        with pytest.raises(asyncssh.PermissionDenied):
            await connect("wrong")
        async with connect(PASSWORD) as connection:
            assert "Welcome back, Ann" in (await connection.run(input="balance\n")).stdout
        for attempt in (
            lambda connection: connection.run("balance"),
            lambda connection: connection.start_sftp_client(),
            lambda connection: connection.open_connection("127.0.0.1", hall.ports["telnet"]),
            lambda connection: connection.forward_remote_port(
                "127.0.0.1", 0, "127.0.0.1", hall.ports["telnet"]
            ),
        ):
            async with connect(PASSWORD) as connection:
                with pytest.raises((asyncssh.ChannelOpenError, asyncssh.ChannelListenError)):
                    await attempt(connection)

    hall.player("Ann")
    wait(hall, visit())
