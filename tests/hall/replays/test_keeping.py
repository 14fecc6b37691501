from gamehall import games
from gamehall.hall.replays import catching_up
from gamehall.hall.storage.records import KeyValue
from gamehall.kit.engine import journal
from tests.hall.replays.rounds import FIVE, numbers, play_blackjack, query, stand_on_16
from tests.hall.storage.formats import reopen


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
    reopen(hall, 1)
    hall.restart()
    [(last,)] = query(hall, "SELECT max(round) FROM history")
    eve = hall.player("Eve")
    eve.do("play baccarat", "bet banker 10", "deal")
    assert last and numbers(eve) == [last + 1]
    ann = hall.player("Ann")
    assert "aus der Zeit vor den Wiederholungen" in ann.refused(f"replay {numbers(ann)[0]}")


def test_a_roll_that_decides_nothing_is_a_round_too(hall):
    hall.stack("2 2 1 3")
    ann = hall.player("Ann")
    ann.do("play craps", "bet pass 10", "roll", "roll")
    assert "#1 " in (listed := ann.do("history")) and "Craps, undecided" in listed
    assert "point" in ann.do("replay 1", "replay end")
    assert ann.record.stats["craps"].played == 1


def test_a_hand_at_a_table_of_five_adds_under_a_kilobyte(hall):
    play_blackjack(list(map(hall.player, FIVE)), 12)
    [(size,)] = query(hall, "SELECT avg(length(journal)) FROM rounds")
    assert size < 650  # The rest is for its row and the indexes: see benchmarks/replays.py.


def test_old_journals_are_pruned_once_they_are_in_the_statistics_but_not_those_kept_for_good(open_hall):
    hall = open_hall({"players.replay_days": 2})
    ann, bob = hall.player("Ann"), hall.player("Bob")
    ann.do("play blackjack")
    stand_on_16(ann, 3)
    ann.do("share 2", "leave", "chess start 'Ours'")
    bob.do(f"chess join {ann.table.id}", "chess resign")
    hall.advance(86_400)
    assert query(hall, "SELECT count(*) FROM rounds") == [(4,)]
    hall.advance(2 * 86_400)
    assert query(hall, "SELECT id FROM rounds") == [(2,), (4,)]
    assert ann.refused("replay 1") == "The replay of round #1 is no longer kept."
    assert numbers(ann)[:3] == [1, 2, 3]
    assert "In 3 hands you lost 300 gold." in ann.do("stats blackjack")


def test_pruning_goes_a_few_rounds_at_a_time_with_pauses_for_the_players(hall):
    hall.stack("banana")
    hall.player("Ann").do("play hangman", "start", "resign")
    copies = "WITH RECURSIVE more(n) AS (SELECT 2 UNION ALL SELECT n + 1 FROM more WHERE n < 251)"
    query(hall, f"{copies} INSERT INTO rounds SELECT n, 0, game, 1, '', 0, 0, journal FROM rounds, more")
    hall.change(lambda c: c.put(KeyValue(catching_up.JUDGED, "251")))
    hall.change(catching_up.tend)
    for left in (151, 51, 1):
        assert query(hall, "SELECT count(*) FROM rounds") == [(left,)]
        hall.advance(catching_up.BETWEEN_PRUNINGS)
