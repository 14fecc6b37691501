"""Whatever a player can leave behind has a limit."""

import pytest

from gamehall import games
from gamehall.kit.words.paging import PAGE_LENGTH
from tests.support.tournaments import opened, record


def desert(ann, bob, moved=True):
    ann.do("chess start 'Deserted' variant=standard")
    number = ann.table.id
    bob.do(f"chess join {number}")
    if moved:
        (ann if "[TURN]" in ann.prompt else bob).do("e4")
    ann.do("leave")
    bob.do("leave")
    return number


def test_a_game_that_both_have_left_before_any_move_is_closed(hall):
    desert(hall.guest(), hall.guest(), moved=False)
    assert hall.memory.tables == {}


def test_with_five_games_deserted_a_player_must_finish_one_to_open_another(hall):
    ann, bob = hall.guest(), hall.guest()
    for _game in range(5):
        desert(ann, bob)
    assert "The limit is 5 games left unfinished" in bob.refused("chess start 'Sixth'")
    bob.do("join 1", "chess resign", "chess start 'Sixth'")


def test_new_names_only_push_the_oldest_deserted_games_into_the_archive(open_hall):
    hall = open_hall({"limits.deserted_games_in_all": 2})
    numbers = [desert(hall.guest(), hall.guest()) for _game in range(4)]
    assert sorted(hall.memory.tables) == numbers[2:]


def test_fights_with_bots_are_limited_and_a_finished_one_makes_room(open_hall):
    hall = open_hall({"limits.fights_with_bots": 2})
    ann, bob, cy = map(hall.player, ("Ann", "Bob", "Cy"))
    ann.do("ctf start red bots=easy")
    bob.do("challenge bot")
    for line in ("ctf start red bots=easy", "challenge bot"):
        assert "The limit is 2 fights with bots" in cy.refused(line)
    ann.do("ctf quit")
    cy.do("challenge bot")


def test_only_the_latest_devices_find_a_player_again(open_hall):
    hall = open_hall({"limits.devices": 2})
    for token in "abc":
        hall.advance(1)
        hall.player("Ann", token=token)
    assert sorted(hall.memory.tokens) == ["b", "c"]


def test_long_lists_come_a_page_at_a_time(hall):
    for number in range(PAGE_LENGTH + 1):
        hall.guest().do(f"chess start 'Open {number}'")
    ann = hall.player("Ann")
    for line, entry in [("chess list", "Open "), ("tables chess", "Open "), ("who", ", level ")]:
        first = ann.do(line)
        assert first.count(entry) == PAGE_LENGTH and f'"{line} page 2"' in first
        assert 0 < ann.do(f"{line} page 2").count(entry) <= 2
        assert "1 to 2" in ann.refused(f"{line} page 3")


@pytest.mark.parametrize(
    "lines",
    [
        [line for name in games.BUILT_IN for line in (f"play {name} private", "leave")],
        ["play craps private", "addbot", "bet 10 pass", "roll", "leave"],
        ["play darts private", "darts start 301", "addbot", "darts begin", "leave"],
        ["play fnargh", "fnargh group", "leave"],
        ["chess challenge Bob", "leave"],
        ["challenge bot", "leave", "ctf start red players=4 bots=fair", "leave"],
        ["daily hangman", "leave", "daily fnargh", "leave"],
    ],
    ids=lambda lines: lines[0],
)
def test_opening_the_same_things_again_and_again_leaves_no_more_tables_than_once(hall, lines):
    ann, _bob, left = hall.player("Ann"), hall.player("Bob"), []
    ann.do(*lines)
    for _time in range(4):
        left.append(len(hall.memory.tables))
        for line in lines:
            ann.send(line)
    assert left == [len(hall.memory.tables)] * 4


def test_a_night_that_its_host_has_paused_and_left_goes_on_and_pays_out(hall):
    ann, bob, cy = map(hall.player, ("Ann", "Bob", "Cy"))
    number = opened(ann, "night create hangman fee=100", bob, cy)
    ann.do("night pause", "quit")
    hall.restart(downtime=20 * 3600)
    hall.advance(12 * 3600 - 1)
    assert record(hall, number).paused
    hall.advance(3600)
    assert record(hall, number).finished and not record(hall, number).pot
