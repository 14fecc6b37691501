"""An account is its owner's, and a link spends nothing of it."""

import sys

import asyncssh
import pytest
from playwright.sync_api import expect

from gamehall.hall.accounts import passwords
from gamehall.hall.running.operator import Order, carry_out
from tests.support.browser import command
from tests.support.hall import PASSWORD
from tests.support.terminal import Terminal
from tests.support.web import Socket, wait


def with_a_key(hall):
    ann, key = hall.player("Ann"), asyncssh.generate_private_key("ssh-ed25519")
    ann.do(f"sshkey add {key.export_public_key().decode()}")
    return ann, key.get_fingerprint()


def test_a_new_password_ends_the_other_connections_and_names_the_keys_that_still_work(hall):
    (ann, fingerprint), thief = with_a_key(hall), hall.player("Ann")
    assert fingerprint in ann.do("password", PASSWORD, "a new one")
    assert (ann.closed, thief.closed) == (False, True) and "new password" in thief.heard()
    hall.call(lambda: hall.hall.connections.hear(thief.session, "deposit 5"))
    hall.player("Bob").do("tell Ann a secret")
    assert ann.purse == "10000.00" and "secret" not in thief.heard()


def test_the_operators_new_password_ends_every_connection_and_both_learn_of_the_keys(hall):
    thief, fingerprint = with_a_key(hall)
    outcome = wait(hall, carry_out(hall.hall, Order("Ann", password=passwords.hashed("a new one"))))
    assert thief.closed and fingerprint in outcome.text
    assert fingerprint in hall.client().do("connect Ann a new one")


@pytest.mark.parametrize("handover", [["logout", "guest"], [f"connect Cy {PASSWORD}"]])
def test_the_next_player_on_a_connection_gets_nothing_of_the_last(hall, handover):
    ann, bob = hall.player("Ann"), hall.player("Bob")
    hall.player("Cy").drop()
    bob.do("tell Ann a secret")
    ann.do("play roulette", "bet red 77", *handover)
    assert not {"secret", "77"} & set(ann.do("review", "review tell", "last").split())
    ann.refused("reply hello")


def test_the_next_player_at_a_page_finds_neither_the_log_nor_what_was_typed(hall, browse):
    bob, page = hall.player("Bob"), browse(hall)
    command(page, "tell Bob my secret")
    bob.do("reply your secret")
    expect(page.locator("#log")).to_contain_text("your secret")
    command(page, "logout anyway")
    expect(page.locator("#log")).to_contain_text("logged out")
    for _press in range(3):
        page.press("#line", "ArrowUp")
        assert page.input_value("#line") == ""
    assert "secret" not in page.inner_html("body")


def test_the_next_player_at_a_terminal_finds_no_history(hall):
    with Terminal([sys.executable, "-m", "gamehall", "play", "--data", hall.folder]) as terminal:
        for line, then in [("", "gold>"), ("say my secret\r", "You say"), ("logout anyway\r", "Name>")]:
            terminal.type(line)
            terminal.until(then)
        terminal.type("\x1b[A\x1b[Aguest\r")
        terminal.until("Welcome, Guest2")
    assert "secret" not in (hall.folder / "terminal" / "history").read_text()


def visit(hall, name, path):
    client = Socket(hall)
    client.do(f"connect {name} {PASSWORD}")
    return client, client.do({"open": path})


def test_a_link_to_a_flag_game_takes_no_fee_until_its_button_is_pressed(hall):
    hall.player("Ann").do("ctf start red cost=100")
    bob = hall.player("Bob")
    client, answer = visit(hall, "Bob", "/table/1")
    assert bob.purse == "10000.00" and "100 gold" in answer["lines"][0]["text"]
    assert client.do(answer["choices"][-1]["line"])["ok"] and bob.purse == "9900.00"


@pytest.mark.parametrize("path", ["/play/roulette", "/table/1"])
def test_a_link_forfeits_no_game(hall, path):
    hall.player("Cy").do("play craps")
    ann, bob = hall.player("Ann"), hall.player("Bob")
    ann.do("play darts", "darts start 301")
    bob.do("play darts", "darts join", "darts begin")
    assert visit(hall, "Ann", path)[1]["choices"] and ann.table == bob.table and not ann.table.over
