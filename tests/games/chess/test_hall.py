"""Chess in the hall: finding, locking, leaving and looking back on games."""

import re

import pytest

from gamehall.games.chess.computer import engine
from tests.games.chess.boards import FOOLS_MATE
from tests.support.programs import program

MINUTE, DAY = 60, 24 * 60 * 60


def pair(hall, password="", **voice):
    """Ann and Bob in a game from the standard start. Returns White, Black and the game's number."""
    ann, bob = hall.player("Ann", **voice), hall.player("Bob", **voice)
    hall.stack("518")
    ann.do(f"chess start 'Tea time' {password}")
    number = ann.table.id
    bob.do(f"chess join {number} {password}")
    return (ann, bob, number) if ann.table.state.white == 1 else (bob, ann, number)


def play(white, black, *moves):
    for at, move in enumerate(moves):
        (black if at % 2 else white).do(f"chess move {move}")


def rating(player):
    return player.record.ratings.get("chess")


def test_a_game_is_listed_as_open_then_in_play_and_can_be_stopped_only_while_open(hall):
    ann, bob = hall.player("Ann"), hall.player("Bob")
    assert "There are no games" in bob.do("chess list")
    ann.do("chess start 'Ann's <b>game</b>'")
    assert "Ann's <b>game</b>: Ann; open." in bob.do("chess list")
    assert "two players" in ann.refused("chess lock")
    assert "chess stop" in ann.refused("chess resign")
    ann.do("chess stop")
    assert "There are no games" in bob.do("chess list")
    white, _black, _number = pair(hall)
    assert "in play, White to move" in bob.do("chess list")
    assert "chess resign" in white.refused("chess stop")


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("chess start", "in quotes"),
        ("chess start two words", "in quotes"),
        ("chess start 'open", "in quotes"),
        ("chess start 'Ours' 'Sesame'", "could end at more than one"),
        ("chess start 'The boys' game' Sesame", "could end at more than one"),
        ("chess start 'x' fen=8/8/8 w", "is not a FEN"),
        ("chess start 'x' variant=atomic", "alyrian"),
        ("chess join", "number of a game"),
        ("chess join 999", "no game 999"),
        ("chess board", "You have no game"),
        ("chess bot 9", "from 1 to 4"),
        ("chess rematch", "no finished game"),
    ],
)
def test_a_bad_line_is_refused_with_its_cause(hall, line, why):
    assert why in hall.player("Ann").refused(line)


def test_only_the_password_opens_a_game_that_has_one(hall):
    ann, bob = hall.player("Ann"), hall.player("Bob")
    ann.do("chess start 'Ours' Sesame")
    listed = bob.do("chess list")
    assert "password needed" in listed and "Sesame" not in listed
    assert "needs a password" in bob.refused(f"chess join {ann.table.id}")
    assert "not the password" in bob.refused(f"chess join {ann.table.id} sesame")
    assert "The game begins" in bob.do(f"chess join {ann.table.id} Sesame")


def test_a_player_has_one_game_at_a_time(hall):
    white, _black, number = pair(hall)
    cat = hall.player("Cat")
    assert "has two players" in cat.refused(f"chess join {number}")
    cat.do("chess start 'Another'")
    for line in ("chess start 'More'", "chess bot", f"chess join {cat.table.id}"):
        assert "one game at a time" in white.refused(line)


def test_turn_is_on_the_prompt_of_the_mover_even_at_another_game(hall):
    white, black, _number = pair(hall)
    black.do("play blackjack")
    assert "[TURN]" in white.prompt and "[TURN]" not in black.prompt
    white.do("e4")
    assert "plays e4" in black.heard()
    assert "[TURN]" in black.prompt and "[TURN]" not in white.prompt
    assert "You play e5" in black.do("chess e7e5")


def test_a_screen_reader_hears_the_opponents_move_once(hall):
    white, black, _number = pair(hall, spoken=True)
    black.heard()
    white.do("Nf3")
    heard = black.heard()
    assert heard.count("knight g1 to f3") == 1 and "|" not in heard


def test_anyone_may_look_at_a_game_by_its_number_or_watch_it(hall):
    white, black, number = pair(hall)
    cat = hall.player("Cat")
    play(white, black, "e4", "e5")
    white.do("chess draw")
    hall.advance(5 * MINUTE)
    info = cat.do(f"chess info {number}")
    for fact in (
        "Tea time",
        f"{white.record.name} (White)",
        "White is to move",
        "White offers a draw",
        "5 minutes",
    ):
        assert fact in info
    assert "1. e4 e5" in cat.do(f"chess history {number}")
    assert "king on e8" in cat.do(f"chess pieces #{number}")
    assert "h  g  f" in cat.do(f"chess board {number} flip")
    cat.do(f"chess watch {number}")
    white.do("Nf3")
    assert "plays Nf3" in cat.heard()
    assert "white knight" in cat.do("chess square f3")
    assert "2. Nf3 *" in cat.do("chess pgn")


def test_a_finished_game_is_rated_and_archived_for_its_players_alone(hall):
    white, black, number = pair(hall)
    cat = hall.player("Cat")
    cat.do(f"chess watch {number}")
    play(white, black, *FOOLS_MATE)
    assert rating(white) < rating(black) and rating(cat) is None
    assert black.record.name in cat.do("highscores chess")
    assert "won." in black.do("chess archive") and "lost." in white.do("chess archive")
    assert "empty" in cat.do("chess archive")
    hall.advance(DAY)
    assert white.do(f"chess pgn {number}").endswith("1. f3 e5 2. g4 Qh4# 0-1")


def test_a_game_with_a_guest_is_not_rated(hall):
    ann, guest = hall.player("Ann"), hall.guest()
    ann.do("chess start 'Anyone'")
    assert "Not rated" in guest.do(f"chess join {ann.table.id}", "chess info")


def test_a_side_is_free_after_ten_minutes_away_and_stepping_in_needs_the_password(hall):
    white, black, number = pair(hall, "secret")
    cat = hall.player("Cat")
    play(white, black, "e4", "e5")
    white.drop()
    hall.advance(10 * MINUTE - 1)
    assert "has two players" in cat.refused(f"chess join {number} secret")
    hall.advance(1)
    assert "a side is free" in cat.do("chess list")
    cat.refused(f"chess join {number}")
    assert "You step in as White" in cat.do(f"chess join {number} secret")
    cat.do("Nf3", "chess resign")
    assert rating(black) is None
    assert "1. e4 e5 *" in hall.player(white.record.name).do(f"chess archive {number}")


def test_players_who_both_quit_come_back_to_their_own_sides(hall):
    white, black, number = pair(hall)
    play(white, black, "e4", "e5")
    white.do("quit")
    black.do("quit")
    for name in ("Bob", "Ann"):
        side = "White" if name == white.record.name else "Black"
        again = hall.player(name)
        assert f"You are back as {side}" in again.do(f"chess join {number}")
    again.do("chess resign")
    assert rating(again) < 1500 and again.do("chess archive").count(f"Game {number},") == 1


def test_a_locked_game_is_suspended_and_kept_for_its_players_across_a_restart(hall):
    white, black, number = pair(hall)
    play(white, black, "e4", "e5")
    black.do("chess lock")
    assert "locked" in white.heard()
    white.do("quit")
    hall.advance(DAY)
    hall.restart()
    cat = hall.player("Cat")
    assert "suspended" in cat.do("chess list")
    assert "locked to its two players" in cat.refused(f"chess join {number}")
    again = hall.player(white.record.name)
    assert "You play Nf3" in again.do(f"chess join {number}", "Nf3")


@pytest.mark.parametrize("last_line", ["chess lock", "quit"])
def test_three_days_without_a_move_lose_the_game_whatever_else_is_done(hall, last_line):
    white, black, _number = pair(hall)
    play(white, black, "e4", "e5")
    white.do(last_line)
    hall.advance(3 * DAY - MINUTE)
    assert "Tea time" in black.do("chess draw", "chess list")
    hall.advance(MINUTE)
    assert "There are no games" in black.do("chess list")
    assert rating(white) < 1500 < rating(black)
    assert "lost." in hall.player(white.record.name).do("chess archive")


def test_a_rematch_needs_both_and_swaps_the_colours(hall):
    white, black, _number = pair(hall)
    play(white, black, *FOOLS_MATE)
    white.do("chess rematch")
    assert "offers a rematch" in black.heard()
    assert "already" in white.refused("chess rematch")
    assert "You play White" in black.do("chess rematch")
    assert "You play Black" in white.heard()


def test_play_offers_a_bot_now_or_a_wait_for_people(hall):
    ann, bob = hall.player("Ann"), hall.player("Bob")
    assert "bot now" in ann.do("play alyrian chess")
    ann.do("chess start ''")
    assert f"chess join {ann.table.id}" in bob.do("play chess")


@pytest.mark.parametrize("level", [1, 4])
def test_a_bot_game_is_locked_and_the_bot_answers_moves_and_offers_even_after_a_restart(hall, level):
    if level == 4:
        program("fairy-stockfish")
    ann = hall.player("Ann")
    ann.do(f"chess bot {level} variant=standard")
    hall.advance(1)
    ann.do("a3" if ann.table.state.white == 1 else "a6")
    hall.restart()
    ann = hall.player("Ann")
    ann.do("play chess")
    hall.advance(1)
    assert "[TURN]" in ann.prompt and len(ann.table.state.moves) >= 2
    ann.do("draw")
    hall.advance(1)
    assert "declines the draw" in ann.heard()
    was_white = ann.table.state.white == 1
    assert f"You play {'Black' if was_white else 'White'}" in ann.do("resign", "rematch")


def test_level_4_is_refused_without_an_engine(hall, monkeypatch):
    monkeypatch.setattr(engine, "find", lambda: None)
    assert "not installed" in hall.player("Ann").refused("chess bot 4")


def test_the_hall_answers_others_while_a_bot_thinks(hall):
    ann, bob = hall.player("Ann"), hall.player("Bob")
    ann.do("chess bot 3")
    if ann.table.state.white == 1:
        ann.do("e4")
    made = len(ann.table.state.moves)
    hall.advance(1, workers=False)
    assert bob.send("chess list", workers=False) and "in play" in bob.heard()
    assert hall.memory.thinking and len(ann.table.state.moves) == made
    hall.advance(0)
    assert len(ann.table.state.moves) == made + 1


def test_after_sigkill_a_locked_game_goes_on_and_an_unlocked_one_is_in_the_archive(server):
    def enter(name, how="connect"):
        client = server.telnet()
        client.do(f"{how} {name} rookandpawn")
        return client

    def begin(first, second, lock):
        one, two = enter(first, "create"), enter(second, "create")
        number = re.search(r"Game (\d+)", one.do("chess start 'Ours'", "Game"))[1]
        joined = two.do(f"chess join {number}", "begins")
        white, name = (two, second) if "You play White" in joined else (one, first)
        if lock:
            white.do("chess lock", "is locked")
        white.do("chess move e2 e4", "You play e4")
        return number, first if name == second else second

    server.start()
    (kept, black), (cleared, other) = begin("Ann", "Bob", lock=True), begin("Cat", "Dan", lock=False)
    server.kill()
    server.start()
    assert "1. e4 e5" in enter(black).do("chess move e7 e5\r\nchess history", r"1\. e4")
    client = enter(other)
    listed = client.do("chess list", "Game")
    assert f"Game {kept}," in listed and f"Game {cleared}," not in listed
    assert "1. e4 *" in client.do(f"chess archive {cleared}", "Chess480")


def test_a_player_who_watches_another_game_still_reaches_their_own(hall):
    white, _black, _number = pair(hall)
    cat = hall.player("Cat")
    cat.do("chess bot 1")
    white.do(f"chess watch {cat.table.id}")
    assert "You play e4" in white.do("chess move e2 e4")
    assert "Tea time" in white.do("chess info")


def test_help_knows_the_game_by_its_full_name(hall):
    assert "Chess480" in hall.player("Ann").do("help alyrian chess")


def test_help_states_the_clocks_of_this_hall(open_hall):
    told = open_hall({"chess.clocks.absence": 300}).guest().do("help chess")
    assert "disconnected for 5 minutes" in told and "without a move for 3 days" in told
