from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from gamehall.hall.storage.tournaments import Streak, Tournament
from gamehall.hall.tournaments import dailies
from tests.support.hall import PASSWORD
from tests.support.tournaments import fill_card, guess_word, play_quietly
from tests.support.web import get

DAY = 86_400


def win_hangman(player):
    player.do("daily hangman")
    return guess_word(player)


def move_to(hall, moment):
    hall.restart(
        downtime=datetime.fromisoformat(moment).replace(tzinfo=ZoneInfo("Europe/Berlin")).timestamp()
        - hall.time.seconds
    )


def test_five_are_listed_with_the_players_standing_and_they_are_told_on_login(hall):
    ann = hall.player("Ann")
    assert "5 daily deals wait" in ann.heard()
    heard = win_hangman(ann)
    assert "place 1 of 1" in heard and "streak is 1 day" in heard
    listed = ann.do("daily")
    assert all(game in listed for game in ("blackjack", "fnargh", "spider", "klondike", "hangman"))
    assert f"{ann.view.score} points, place 1 of 1" in listed
    shared = f"gamehall, Daily Hangman, 2027-01-15: {ann.view.score} points, place 1 of 1. {hall.url}/daily"
    assert ann.do("daily share") == shared
    assert "have had your attempt" in hall.player("Ann").refused("daily hangman")
    assert "no daily deal" in ann.refused("daily chess")
    assert ann.purse == "10000.00"


def test_the_chance_differs_between_halls_and_days(open_hall):
    secrets = set()
    for hall in (open_hall(), open_hall()):
        for _day in range(2):
            hall.player("Ann").do("daily fnargh")
            secrets |= {t.secret for t in hall.memory.all(Tournament)}
            hall.advance(DAY)
    assert len(secrets) == 4


def test_a_guests_result_joins_the_boards_when_they_register(hall):
    guest, ann = hall.guest(), hall.player("Ann")
    assert "when you" in win_hangman(guest)
    assert "Guest" not in ann.do("daily board", "daily month")
    guest.do(f"register Gus {PASSWORD}")
    assert "1. Gus" in ann.do("daily board hangman") and "1. Gus" in ann.do("daily month hangman")
    assert "Gus" in get(hall, "/daily").content_text


def test_the_others_replays_open_to_one_who_has_finished_and_at_midnight_to_all(hall):
    ann, bob = hall.player("Ann"), hall.player("Bob")
    win_hangman(ann)
    event = ann.table.event

    def opened():
        return [hall.call(lambda: hall.hall.reads.rounds.unsealed(event, id)) for id in (bob.id, 0)]  # noqa: B023

    assert opened() == [False, False] and "replay" not in bob.do("daily board hangman")
    win_hangman(bob)
    assert opened() == [True, False] and '"replay" Ann: #1' in bob.do("daily board hangman")
    hall.advance(DAY)
    assert opened() == [True, True] and not hall.memory.all(Tournament)
    assert "Bob" in get(hall, f"/daily?day={event[:10]}").content_text


def test_afterwards_one_is_told_what_perfect_play_would_have_made(hall):
    ann = hall.player("Ann")
    ann.do("daily fnargh")
    fill_card(ann)
    score = ann.view.score
    ann.do("daily blackjack")
    while not ann.table.over:
        play_quietly(ann)
    assert ann.table.state.felt.places[0].played == 20
    hall.advance(3)
    heard = ann.heard()
    assert "Perfect play would have made" in heard and "With your bets, perfect play" in heard
    fnargh, blackjack = (t.fixtures[0] for t in hall.memory.all(Tournament))
    assert fnargh.perfect > 100 * score and fnargh.mistakes > 5000
    assert abs(blackjack.perfect - 100_000) <= 4000
    assert "mistakes cost" in ann.do("daily board blackjack")


def test_midnight_is_the_halls_own_and_counts_an_attempt_as_it_stands(open_hall):
    hall = open_hall({"timezone": "Europe/Berlin"})
    move_to(hall, "2027-03-28 01:30")
    ann = hall.player("Ann")
    assert "22 hours" in ann.do("daily fnargh", "roll", "place chance")  # Summer time takes one.
    score, table = ann.view.score, ann.table.id
    hall.advance(21.5 * 3600 - 1)
    assert ann.table.id == table
    hall.advance(1)
    assert f"counts as it stands, at {score} points" in ann.heard()
    assert ann.record.streak == Streak()
    ann.do("daily fnargh")
    assert ann.table.event == "2027-03-29-fnargh" and ann.view.score == 0
    assert f"Ann, {score} points" in ann.do("daily month fnargh")


@pytest.mark.parametrize(
    ("days", "streak"),
    [
        ("xxx", 3),
        ("xx.x", 3),
        ("xx..x", 1),
        ("x.x.x", 1),
        ("x.xxxxx.x", 1),
        ("x.xxxxxx.x", 8),
        ("x.x..x.x", 2),
    ],
)
def test_a_streak_forgives_one_missed_day_in_a_week(days, streak):
    run = Streak()
    for day in [day for day, mark in enumerate(days, 700_000) if mark == "x"] * 2:
        run = dailies.extended(run, day)
    assert run.days == streak


def test_a_winnable_deal_is_ready_before_the_first_player_of_the_day_asks(open_hall):
    hall = open_hall({"games": "klondike"})
    hall.call(hall.hall.keep_deals_ready)
    hall.advance(2)
    hall.stop()
    hall.time.seconds += DAY
    hall.start()
    ann = hall.player("Ann")
    ann.send("daily klondike", workers=False)
    assert ann.table.game == "klondike" and not hall.hall.jobs.workers.running


def test_a_guest_who_is_forgotten_leaves_the_day_whole(hall):
    guest = hall.guest()
    guest.do("daily blackjack", "bet 10")
    guest.drop()
    hall.change(lambda c: c.amend(guest.id, seen=c.now - 90 * DAY))
    hall.advance(3600)
    assert not hall.memory.players
    hall.advance(DAY)
    assert not (hall.memory.players or hall.memory.tables or hall.memory.all(Tournament))
