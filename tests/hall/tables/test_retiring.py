"""What becomes of a game that cannot go on, and how its players learn of it."""

import sqlite3
from contextlib import closing

from gamehall import games
from gamehall.hall.storage.schema import FILE
from tests.hall.running.test_failures import flag_game_with_a_fee


def test_at_a_shutdown_each_is_told_the_truth_and_afterwards_what_became_of_game_and_fee(hall):
    ann, cy = hall.player("Ann"), flag_game_with_a_fee(hall)
    ann.do("play spider")
    hall.restart()
    assert "your games are saved" in ann.updates[-1].lines[0].text
    assert "ends your game of Capture the flag" in cy.updates[-1].lines[0].text
    back = hall.player("Cy").heard()
    assert "restart of the hall ended your game at table 1" in back and "100 gold back" in back
    assert "Neustart" in hall.player("Di", language="de").heard()
    assert "restart" not in hall.player("Cy").heard() + hall.player("Ann").heard()


def test_a_game_that_is_no_longer_offered_returns_its_stakes_and_cannot_be_played(hall):
    hall.stack("KS KH 7D 9H")
    hall.player("Ann").do("play tavern", "bet 100")
    hall.restart(games="blackjack")
    ann = hall.player("Ann")
    assert "100 gold back" in ann.heard() and (ann.purse, hall.memory.tables) == ("10000.00", {})
    for line in ("hit", "join 1", "play tavern"):
        ann.refused(line)


def test_a_handhelds_game_waits_until_it_is_offered_again(hall):
    ann = hall.player("Ann")
    ann.do("play spider", "deal")
    before = ann.table.state
    for _start in range(2):
        hall.restart(games="blackjack")
        for line in ("deal", "join 1", "focus spider"):
            hall.player("Ann").refused(line)
    hall.restart(games=games.NAMES)
    ann = hall.player("Ann")
    ann.do("play spider")
    assert ann.table.state == before
    ann.do("deal")


def test_a_game_that_is_no_longer_installed_is_retired_in_the_same_way(hall):
    def rename(old, new):
        hall.stop()
        with closing(sqlite3.connect(hall.folder / FILE, isolation_level=None)) as db:
            db.execute("UPDATE records SET body = replace(body, ?, ?)", (f'"{old}"', f'"{new}"'))
            db.execute("UPDATE history SET game = ? WHERE game = ?", (new, old))
        hall.start()

    hall.player("Ann").do("play roulette", "bet red 10", "spin", "bet red 100")
    purse = hall.memory.players[1].funds.purse
    hall.player("Bob").do("play hangman", "start")
    rename("roulette", "gone")
    rename("hangman", "absent")
    ann = hall.player("Ann")
    assert "Table 1 (gone) is closed" in ann.heard() and ann.record.funds.purse == purse + 10_000
    assert "gone" in ann.do("history") and "gone" in ann.do("stats")
    assert hall.memory.tables == {}
    rename("absent", "hangman")
    assert "You resign" not in hall.player("Bob").do("play hangman", "guess e")
