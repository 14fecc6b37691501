"""What a program gets over `/ws` beyond a player's lines: lists as data, and the mark of a bot."""

import subprocess
import sys
from pathlib import Path

from tests.support.hall import PASSWORD
from tests.support.tournaments import fill_card, guess_word, opened
from tests.support.web import Socket, get

CHESS_BOT = Path(__file__).parents[3] / "examples" / "chess_bot.py"


def program(hall, query=""):
    socket = Socket(hall, query)
    socket.do("guest")
    return socket


def chess_bot(hall, *account):
    return subprocess.Popen(
        [sys.executable, CHESS_BOT, hall.url, *account], stdout=subprocess.PIPE, text=True
    )


def test_the_games_come_as_data_with_this_halls_rules(open_hall):
    hall = open_hall({"blackjack.decks": 2})
    hall.player("Ann").do("play blackjack")
    socket = program(hall, "language=de")
    games = {game["name"]: game for game in socket.do("games")["games"]}
    assert len(games) == 16 and games["chess"]["seats"] == 2 and "Schach" in games["chess"]["title"]
    assert (games["blackjack"]["rules"]["decks"], games["blackjack"]["playing"]) == (2, 1)
    assert "games" not in socket.do("look")


def test_the_tables_come_as_data_without_their_secrets(hall):
    hall.player("Ann").do("chess start 'Quiet' swordfish clock=5+3")
    hall.player("Bob").do("play blackjack private")
    socket = program(hall)
    (table,) = socket.do("tables")["tables"]
    assert table.pop("rules")["clock"] == "5+3"
    assert table == {
        "id": 1,
        "game": "chess",
        "title": "Quiet",
        "seats": 2,
        "names": {"1": "Ann"},
        "private": False,
        "password": True,
        "locked": False,
    }
    assert socket.do("chess list")["tables"] == socket.do("tables chess")["tables"]
    assert socket.do("tables roulette")["tables"] == []
    assert "tables" not in socket.do("tables poker")


def test_the_tournaments_come_as_data(hall):
    number = opened(hall.player("Ann"), "tournament create chess swiss", begin=False)
    socket = Socket(hall)
    socket.do(f"create Robot {PASSWORD}")
    (before,) = socket.do("tournaments")["tournaments"]
    assert [before[key] for key in ("id", "game", "format", "state", "fee", "entered")] == [
        int(number),
        "chess",
        "swiss",
        "open",
        "0.00",
        False,
    ]
    socket.do(f"tournament join {number}")
    after = before | {"entered": True, "entrants": before["entrants"] + 1}
    assert socket.do("tournaments")["tournaments"] == [after]


def test_a_bot_is_known_as_one_even_after_a_restart(hall):
    socket = Socket(hall)
    assert socket.do(f"create Robot {PASSWORD}")["player"]["bot"] is False
    assert socket.do("set bot on")["player"]["bot"] is True
    hall.restart()
    assert "Robot, level 61, bot" in hall.player("Ann").do("finger Robot")
    assert '<span class="badge">Bot</span>' in get(hall, "/player/Robot").content_text
    hall.player("Robot").do("play blackjack")
    ann = hall.player("Ann")
    assert "Robot, level 61, bot" in ann.do("who") and "Robot (bot)" in ann.do("tables")


def test_a_bot_stays_off_the_boards_and_cannot_shed_the_mark_in_a_game(hall):
    robot, ann = hall.player("Robot"), hall.player("Ann")
    robot.do("set bot on", "south", "buy fnargh", "play fnargh")
    assert "stays a bot's" in robot.refused("set bot off")
    fill_card(robot)
    assert robot.record.stats["fnargh"].played == 1 and robot.purse == "9500.00"
    robot.do("daily hangman")
    guess_word(robot)
    assert "Robot" not in ann.do("highscores fnargh") + get(hall, "/daily").content_text


def test_set_b_is_still_set_brief(hall):
    assert hall.player("Ann").do("set b on").startswith("brief is on")


def test_one_chess_bot_opens_a_game_and_another_finds_it_and_they_play_it_out(hall):
    hall.player("Ann").do("chess start 'Not for bots' swordfish")
    hall.player("Robot").drop()
    with chess_bot(hall, "Robot", PASSWORD) as first:
        try:
            assert first.stdout.readline() == f"Robot sits at {hall.url}/table/2\n"
            with chess_bot(hall) as second:
                seat, result = second.stdout.read().splitlines()
            assert seat.endswith("/table/2") and first.stdout.read().strip() == result
        finally:
            first.kill()
    assert result in [f"The result is {score}." for score in ("1-0", "0-1", "1/2-1/2")]
    played = [player.name for player in hall.memory.players.values() if player.options.bot and player.stats]
    assert len(played) == 2
