"""What replays cost: disk for a hand, reading beside a million stored rounds, and play during pruning.

Usage: python -m benchmarks.replays [ROUNDS]
"""

import sys
import tempfile
import time
from pathlib import Path
from statistics import median, quantiles

from benchmarks.timing import seconds
from gamehall.hall.replays import catching_up, watching
from gamehall.hall.storage.records import KeyValue
from tests.hall.replays.rounds import FIVE, fetch, play_blackjack, query
from tests.support.hall import LiveHall

HANDS = 200
TRIES = 150
LAPSED = 100 * 86_400
FOR_REPLAYS = ("rounds", "rounds_that_lapse", "history_by_round", "history_by_game")


def size(folder):
    hall = LiveHall(folder)
    play_blackjack(list(map(hall.player, FIVE)), HANDS)
    [(mean, most)] = query(hall, "SELECT avg(length(journal)), max(length(journal)) FROM rounds")
    [(pages,)] = query(hall, f"SELECT sum(pgsize) FROM dbstat WHERE name IN {FOR_REPLAYS}")
    print(f"A hand at a table of five: a journal of {mean:.0f} bytes (at most {most}),", end=" ")
    print(f"and {pages / HANDS:.0f} on disk with its row and indexes")
    hall.close()


def age(hall, rounds):
    """Copy the first round so many times, as the one player's, in the statistics, and due to be pruned."""
    more = f"WITH RECURSIVE more(n) AS (SELECT 100 UNION ALL SELECT n + 1 FROM more WHERE n < {rounds + 99})"
    kept = f"n, at - {LAPSED}, game, table_id, event, for_good, with_chips, journal"
    listed = "NULL, player, at, game, table_id, outcome, staked, paid, score, detail, transcript, n, seat"
    query(hall, f"{more} INSERT INTO rounds SELECT {kept} FROM (SELECT * FROM rounds LIMIT 1), more")
    query(hall, f"{more} INSERT INTO history SELECT {listed} FROM (SELECT * FROM history LIMIT 1), more")
    query(hall, "PRAGMA wal_checkpoint(TRUNCATE)")
    for name in ("last round", catching_up.JUDGED):
        hall.change(lambda c, name=name: c.put(KeyValue(name, str(rounds + 99))))


def reading(new, old):
    def opening(player):
        watching.watch.cache_clear()
        player.do("replay 3")

    steps = {
        "history": lambda player: player.do("history"),
        "history blackjack": lambda player: player.do("history blackjack"),
        "stats blackjack": lambda player: player.do("stats blackjack"),
        "replay N": opening,
        "/history": lambda player: fetch(player, "/history"),
        "/stats": lambda player: fetch(player, "/stats"),
        "/round/N": lambda player: fetch(player, "/round/3"),
    }
    for name, step in steps.items():
        pairs = [[seconds(step, p) for p in (new, old)] for _try in range(TRIES)]
        young, aged = (1000 * median(times) for times in zip(*pairs, strict=True))
        print(f"{name:18}{young:7.2f} ms new{aged:7.2f} ms aged{aged / young:7.2f} times")


def pruning(player):
    def waits(clock_runs):
        def ring():
            while hall.time.fire_next(began + time.perf_counter()):
                pass

        def deposit():
            if clock_runs:
                hall.loop.call_soon_threadsafe(ring)
            told = len(player.updates)
            hall.loop.call_soon_threadsafe(hall.hall.connections.hear, player.session, "deposit 1")
            while len(player.updates) == told:
                time.sleep(0.0002)

        began = hall.time.seconds - time.perf_counter()
        times = [1000 * seconds(deposit, clock=time.perf_counter) for _try in range(1000)]
        return f"median {median(times):.1f} ms, 99th percentile {quantiles(times, n=100)[-1]:.1f} ms"

    hall = player.hall
    [(before,)] = query(hall, "SELECT count(*) FROM rounds")
    print(f"A deposit is answered: {waits(clock_runs=False)}")
    hall.change(catching_up.tend)
    print(f"While pruning: {waits(clock_runs=True)}")
    print(f"Pruned meanwhile: {before - query(hall, 'SELECT count(*) FROM rounds')[0][0]:,} rounds")


def main(rounds):
    with tempfile.TemporaryDirectory() as folder:
        size(Path(folder, "five"))
        new, old = (LiveHall(Path(folder, name)).player("Ann") for name in ("new", "old"))
        for player in (new, old):
            play_blackjack([player], 60)
            player.do("stats blackjack")
        age(old.hall, rounds)
        print(f"CPU time with {rounds:,} rounds stored, all of them the asker's, beside 60:")
        reading(new, old)
        pruning(old)
        for player in (new, old):
            player.hall.close()


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 1_000_000)
