"""One thing going wrong costs nobody else their game, their gold or their place in the replies."""

from gamehall import games
from tests.hall.running.test_recovery import hold_next_commit, speak_now


def replies(client, since):
    return [(update.serial, update.ok) for update in client.updates[since:] if update.reply]


def test_after_a_failed_commit_each_line_has_one_reply_and_no_client_has_more(hall):
    ann, bob = hall.player("Ann"), hall.player("Bob")
    told, release = (len(ann.updates), len(bob.updates)), hold_next_commit(hall, fails=True)
    for serial in (1, 2):
        hall.loop.call_soon_threadsafe(hall.hall.connections.hear, ann.session, "deposit 1", serial)
    hall.loop.call_soon_threadsafe(release.set)
    assert "could not save" in bob.heard() and hall.errors()
    assert (replies(ann, told[0]), replies(bob, told[1])) == ([(1, False), (2, False)], [])


def test_a_line_that_is_too_long_or_too_fast_is_refused_under_its_own_serial(open_hall):
    hall = open_hall({"limits.enabled": True, "limits.command_burst": 2})
    ann = hall.player("Ann")
    told = len(ann.updates)
    for serial, line in enumerate(["look", "x" * 5000, "look"], 1):
        hall.call(lambda line=line, serial=serial: hall.hall.connections.hear(ann.session, line, serial))
    assert replies(ann, told) == [(1, True), (2, False), (3, False)]


def flag_game_with_a_fee(hall):
    players = [hall.player(name) for name in ("Cy", "Di", "Ed", "Flo")]
    players[0].do("ctf start red cost=100")
    for player, team in zip(players[1:], ["red", "blue", "blue"], strict=True):
        player.do(f"ctf join {team}")
    return players[0]


def test_a_failed_commit_ends_neither_a_game_of_chess_nor_a_fight(hall):
    ann, bob = hall.player("Ann"), hall.player("Bob")
    ann.do("chess start 'Open'")
    bob.do("chess join 1")
    cy = flag_game_with_a_fee(hall)
    hall.advance(2)
    before = dict(hall.memory.tables)
    release = hold_next_commit(hall, fails=True)
    speak_now(hall, (ann, "deposit 1"), (cy, "ctf quit"), (bob, "chess resign"))
    release.set()
    assert "restart" not in ann.heard() + cy.heard() and hall.errors()
    assert (ann.table.state, cy.table) == (before[1].state, before[2])
    hall.advance(1)
    assert cy.table.state.fight.tick > before[2].state.fight.tick


def test_a_game_that_fails_at_the_start_keeps_no_other_from_being_put_right(hall, monkeypatch):
    def broken(state, why):
        raise ValueError("a fault in chess")

    hall.player("Ann").do("chess start 'Open'")
    flag_game_with_a_fee(hall)
    monkeypatch.setitem(vars(games.load("chess")), "close", broken)
    hall.restart()
    assert "a fault in chess" in hall.errors()[0]
    assert (hall.player("Cy").purse, hall.memory.tables) == ("10000.00", {})
