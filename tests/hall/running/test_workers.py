"""The workers are shared fairly, and do nothing that nobody waits for."""

import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from gamehall.hall.running.jobs import MOST_UNASKED
from tests.support.hall import PASSWORD
from tests.support.tournaments import record


class Slow(ThreadPoolExecutor):
    """Stands in for a pool's processes. While `stalling`, each job that it begins waits to be released."""

    def __init__(self):
        super().__init__(8)
        self.begun, self.stalling, self.released = [], True, threading.Event()

    def submit(self, job):
        stalls = self.stalling
        self.begun.append(job)
        return super().submit(lambda: (stalls and self.released.wait(60), job())[1])


@pytest.fixture
def slow(hall):
    pool = Slow()
    hall.hall.jobs.workers._executor = lambda name: pool
    yield pool
    pool.released.set()


def say(client, *lines):
    for line in lines:
        client.hall.call(lambda line=line: client.hall.hall.connections.hear(client.session, line), False)


def until(condition):
    """Give the jobs that are not stalled the time to answer."""
    assert any(condition() or threading.Event().wait(0.01) for _turn in range(3000))


def make_the_bot_think(client):
    say(client, "chess bot 1 variant=standard")
    if client.table.seat_of(client.id) == client.table.state.white:
        say(client, "e4")
    client.hall.advance(1, workers=False)


def test_games_begun_and_resigned_neither_delay_another_players_bot_nor_are_thought_about(hall, slow):
    ann, bob = hall.player("Ann"), hall.player("Bob")
    for _game in range(10):
        make_the_bot_think(ann)
        say(ann, "chess resign")
    assert len(slow.begun) == 1
    slow.stalling = False
    make_the_bot_think(bob)
    until(lambda: "[TURN]" in bob.prompt)
    slow.released.set()
    hall.call(lambda: None)
    assert len(slow.begun) == 2


def test_remarks_on_tables_that_were_left_neither_delay_anothers_odds_nor_are_made(hall, slow):
    ann, bob = hall.player("Ann"), hall.player("Bob")
    say(ann, "coach on", *["play roulette private", "bet 10 red", "clear", "leave"] * 5)
    slow.stalling = False
    say(bob, "odds roulette")
    until(lambda: "straight" in bob.heard())
    slow.released.set()
    hall.call(lambda: None)
    assert len(slow.begun) == 2


def test_only_the_latest_remarks_queue_up(hall, slow):
    say(hall.player("Ann"), "coach on", "play roulette", *["bet 10 red", "clear"] * MOST_UNASKED)
    slow.released.set()
    hall.call(lambda: None)
    assert len(slow.begun) == 1 + MOST_UNASKED


def test_a_job_in_the_background_outlives_its_connection_and_holds_up_no_answer(hall, slow):
    ann, done = hall.player("Ann"), []

    def ask(c):
        for _job in range(3):
            c.work("background", int, lambda c, result: done.append(c.origin), waits=False)

    hall.call(lambda: hall.hall.connections.command(ann.session, ask), workers=False)
    ann.heard()
    slow.stalling = False
    say(ann, "odds roulette")
    until(lambda: "straight" in ann.heard())
    say(ann, "quit")
    slow.released.set()
    hall.call(lambda: None)
    assert done == [None] * 3


def test_the_time_to_log_in_does_not_run_out_while_the_password_waits_to_be_checked(hall, slow):
    hall.player("Ann").drop()
    ann, idler = hall.client(), hall.client()
    say(ann, f"connect Ann {PASSWORD}")
    hall.advance(200, workers=False)
    slow.released.set()
    hall.call(lambda: None)
    assert "Welcome back, Ann" in ann.heard()
    assert (ann.closed, idler.closed) == (False, True)


@pytest.mark.parametrize("failing", ["submit", "_executor"])
def test_a_bet_is_saved_although_its_remark_finds_no_worker(hall, failing):
    def no_files(*arguments):
        raise OSError(24, "Too many open files")

    ann = hall.player("Ann")
    ann.do("set coach on", "play blackjack")
    setattr(hall.hall.jobs.workers, failing, no_files)
    told = ann.do("bet 10")
    assert "You bet 10" in told and "changed nothing" not in told
    assert "Too many open files" in hall.errors()[0]
    ann.do("set coach off", "deposit 5")
    hall.restart()
    assert hall.player("Ann").purse == "9985.00"
    hall.audit()


def test_one_players_analysis_waits_neither_for_anothers_nor_for_the_halls_own_work(hall, slow):
    ann, other_tab, bob = hall.player("Ann"), hall.player("Ann"), hall.player("Bob")
    for player in (ann, bob):
        player.do("play roulette private", "bet 10 red", "spin")
    hall.call(lambda: hall.hall.run(lambda c: c.work("background", int, lambda c, n: None, False)), False)
    for tab, line, answer in ((ann, "analyse", "luck"), (other_tab, "replay", "Before the first step")):
        slow.stalling, begun = True, len(slow.begun)
        say(tab, line)
        until(lambda begun=begun: len(slow.begun) > begun)
        slow.stalling = False
        say(bob, line)
        until(lambda answer=answer: answer in bob.heard())


def test_tournaments_opened_and_cancelled_neither_delay_anothers_nor_are_dealt(hall, slow):
    ann, bob = hall.player("Ann"), hall.player("Bob")
    for _tournament in range(10):
        say(ann, "tournament create klondike duplicate")
        hall.advance(1, workers=False)
        say(ann, "tournament cancel")
    slow.stalling = False
    say(bob, "tournament create hangman duplicate bots=1", "tournament join", "tournament begin")
    hall.advance(1, workers=False)
    until(lambda: any(fixture.ended for fixture in record(hall, "11").fixtures))
    slow.released.set()
    hall.call(lambda: None)
    assert len(slow.begun) == 2 and not hall.memory.asked_workers
