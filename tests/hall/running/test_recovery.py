import sqlite3
import threading
from contextlib import closing

import pytest

from gamehall.hall.storage.audit import audit
from gamehall.hall.storage.schema import FILE
from tests.support.server import gamehall

OFF = ("--web-port=off", "--telnet-port=off", "--ssh-port=off")


def hold_next_commit(hall, fails):
    """The next commit waits for the event that is returned."""
    writer, release = hall.hall.writer, threading.Event()

    def commit(writes):
        del writer.commit
        release.wait(30)
        if fails:
            raise sqlite3.OperationalError("disk I/O error")
        writer.commit(writes)

    writer.commit = commit
    return release


def speak_now(hall, *lines):
    """Each line in a turn of the event loop of its own, without waiting for the disk."""
    for client, line in lines:
        done = threading.Event()

        def hear(client=client, line=line, done=done):
            hall.hall.connections.hear(client.session, line)
            hall.loop.call_soon(done.set)

        hall.loop.call_soon_threadsafe(hear)
        assert done.wait(30)


def test_nobody_is_told_of_a_change_before_it_is_on_disk(hall):
    ann, bob = hall.player("Ann"), hall.player("Bob")
    ann.heard(), bob.heard()
    told, release = (len(ann.updates), len(bob.updates)), hold_next_commit(hall, fails=False)
    speak_now(hall, (ann, "give 5 gold Bob"), (bob, "balance"), (bob, "nonsense"))
    assert (len(ann.updates), len(bob.updates)) == told
    release.set()
    assert bob.heard().startswith("Ann gives you 5 gold.\nPurse: 10,005.00")


def test_a_failed_commit_drops_the_commands_queued_behind_it_too(hall):
    ann, bob = hall.player("Ann"), hall.player("Bob")
    ann.do("play blackjack", "bet 10")
    bob.do("north")
    ann.heard()
    release = hold_next_commit(hall, fails=True)
    speak_now(hall, (ann, "give 5 gold Bob"), (bob, "deposit 10005"), (ann, "deal"))
    release.set()
    assert "could not save" in bob.heard() and "Cards are dealt" not in ann.heard()
    assert "a commit failed" in hall.errors()[0]
    assert bob.do("balance") == "Purse: 10,000.00 gold. Bank: 0.00 gold."
    assert "You have bet 10 gold." in ann.do("bets")
    hall.restart()
    assert (hall.player("Ann").purse, hall.player("Bob").purse) == ("9990.00", "10000.00")


def test_a_full_disk_refuses_play_and_the_hall_recovers(hall):
    ann, db = hall.player("Ann"), hall.hall.writer.db
    (pages,) = db.execute("PRAGMA page_count").fetchone()
    db.execute(f"PRAGMA max_page_count = {pages}")
    saved = 0
    while ann.send("deposit 1"):
        saved += 1
    assert "could not save" in ann.heard()
    assert "database or disk is full" in hall.errors()[0]
    db.execute("PRAGMA query_only = ON")  # now not even the hall's own start can be written
    ann.send("deposit 1")
    assert "play is paused" in ann.refused("deposit 1")
    db.executescript("PRAGMA query_only = OFF; PRAGMA max_page_count = 1000000")
    hall.advance(2)
    hall.errors()
    ann.do("deposit 1")
    assert ann.record.funds.bank == (saved + 1) * 100


@pytest.fixture
def folder(server):
    player = server.start().telnet()
    for line in ("guest", "deposit 5", "play blackjack", "bet 10"):
        player.do(line)
    server.process.terminate()
    assert "The hall is closing" in player.rest()
    assert server.process.wait(30) == 0
    return server.folder


def alter(folder, statement):
    with closing(sqlite3.connect(folder / FILE, isolation_level=None)) as db:
        db.execute(statement)


def test_the_audit_fails_on_a_damaged_ledger(folder):
    whole = (folder / FILE).read_bytes()
    for damage, fault in [
        (
            "UPDATE ledger SET amount = amount + 1 WHERE reason = 'deposit'",
            "bank:1 holds 5.00, and the ledger says 5.01",
        ),
        ("DELETE FROM ledger WHERE id = 2", "1 of the ledger's 3 entries are missing"),
        ("DELETE FROM records WHERE kind = 'table'", "table:1 holds 0.00"),
        (
            "UPDATE records SET body = json_set(body, '$.funds.purse', 1) WHERE kind = 'player'",
            "purse:1 holds 0.01",
        ),
    ]:
        (folder / FILE).write_bytes(whole)
        assert audit(folder / FILE).faults == []
        alter(folder, damage)
        assert fault in " ".join(audit(folder / FILE).faults)
    assert gamehall("admin", "audit", "--data", folder).returncode == 1


def test_a_damaged_or_newer_database_is_refused_and_left_untouched(folder):
    path = folder / FILE
    whole = path.read_bytes()
    for damage, cause in [
        (lambda: alter(folder, "PRAGMA user_version = 99"), "newer gamehall"),
        (lambda: alter(folder, "UPDATE records SET body = '{' WHERE kind = 'player'"), "damaged"),
        (lambda: path.write_bytes(b"not a database" * 100), "damaged"),
        (lambda: path.write_bytes(whole[: len(whole) // 2]), "damaged"),
        (lambda: path.write_bytes(whole[:-4096] + b"\xff" * 4096), "damaged"),
    ]:
        path.write_bytes(whole)
        damage()
        before = path.read_bytes()
        done = gamehall("serve", "--data", folder, *OFF)
        assert (done.returncode, done.stderr.count("\n"), path.read_bytes()) == (2, 1, before)
        assert cause in done.stderr


def test_after_sigkill_in_a_hand_the_hand_the_bet_and_the_purse_are_as_last_told(server):
    ann = server.start().telnet()
    ann.do("create Ann sixchars")
    ann.do("play blackjack")
    while "Your turn" not in (told := ann.do("bet 25") + ann.do("deal")):
        if "insurance" in told and "Your turn" in ann.do("decline"):
            ann.do("stand")
    before = ann.do("look")
    server.kill()
    server.audit()
    ann = server.start().telnet()
    ann.do("connect Ann sixchars")
    assert "for 25 gold" in before and ann.do("look") == before
    assert "You stand" in ann.do("stand")


def test_a_read_that_fails_is_answered_and_the_player_plays_on(hall):
    ann = hall.player("Ann")
    hall.hall.writer.db.execute("ALTER TABLE history RENAME TO lost")
    assert "Something went wrong in the hall" in ann.refused("history")
    assert "a lookup failed" in hall.errors()[0]
    hall.hall.writer.db.execute("ALTER TABLE lost RENAME TO history")
    assert "Deposited" in ann.do("deposit 1")
