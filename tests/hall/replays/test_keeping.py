import re
import shutil

from gamehall import games
from gamehall.hall.storage import schema
from gamehall.kit.engine import journal
from tests.hall.storage.formats import KEPT


def query(hall, sql):
    return hall.call(lambda: hall.hall.reads.db.execute(sql).fetchall())


def numbers(player):
    return [int(number) for number in re.findall(r"^#(\d+)", player.do("history"), re.MULTILINE)]


def kept(hall, number):
    round = hall.call(lambda: hall.hall.reads.rounds.find(number))
    return journal.unpack(games.load(round.game), round.journal)


def test_those_who_played_a_round_together_have_one_number_for_it(hall):
    ann, bob = hall.player("Ann"), hall.player("Bob")
    ann.do("play baccarat", "bet banker 10", "deal")
    bob.do("play baccarat", "bet player 10")
    ann.do("bet banker 10", "deal")
    bob.do("deal")
    assert (numbers(ann), numbers(bob)) == ([1, 2], [2])


def test_a_long_round_is_stored_a_step_at_a_time_and_outlasts_a_restart(hall):
    hall.stack("banana")
    ann = hall.player("Ann")
    ann.do("play hangman", "start", "guess a")
    before = query(hall, "SELECT rowid, * FROM steps")
    ann.do("guess x")
    assert query(hall, "SELECT rowid, * FROM steps")[:-1] == before
    hall.restart()
    ann = hall.player("Ann")
    ann.do("hangman guess n", "hangman guess b")
    lines = [entry.given.line for entry in kept(hall, 1).entries]
    assert lines[-4:] == ["guess a", "guess x", "guess n", "guess b"]
    assert query(hall, "SELECT * FROM steps") == []


def test_rounds_from_before_journals_have_numbers_that_are_never_given_again(hall):
    hall.stop()
    for old in hall.folder.glob(f"{schema.FILE}*"):
        old.unlink()
    shutil.copy(KEPT / "1.db", hall.folder / schema.FILE)
    hall.start()
    hall.restart()
    [(last,)] = query(hall, "SELECT max(round) FROM history")
    eve = hall.player("Eve")
    eve.do("play baccarat", "bet banker 10", "deal")
    assert last and numbers(eve) == [last + 1]
