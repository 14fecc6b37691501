"""The solitaire set as an item: its commands, its scores and its rewards."""

import asyncssh
import pytest

from tests.games.solitaire.positions import winning_game
from tests.support.server import gamehall
from tests.support.web import Socket, wait


@pytest.fixture(scope="module")
def klondike_win():
    return winning_game("klondike", seed=0)


def win(hall, player, game):
    stack, lines = game
    hall.stack(stack)
    return player.do("newgame", *lines)


def test_a_game_and_the_settings_outlast_logout_and_a_restart(hall):
    ann = hall.player("Ann")
    ann.do("play spider", "setsuits 2", "newgame", "setdisplay narrow", "deal", "hint", "move 1", "hint")
    before = ann.do("view", "settings")
    ann.drop()
    hall.restart()
    ann = hall.player("Ann")
    assert ann.do("use solitaire view", "use solitaire settings") == before
    assert "Taken back" in ann.do("use solitaire undo")


def test_setvariant_changes_the_game_and_the_other_waits(hall):
    ann = hall.player("Ann")
    ann.do("play solitaire", "setdisplay wide", "deal")
    assert "Klondike, draw 1" in ann.do("use solitaire setvariant klondike")
    assert "Display: wide" in ann.do("settings")
    assert "Klondike" in ann.do("leave", "play solitaire")
    assert "Deals left: 4" in ann.do("setvariant spider")
    assert "rakshasa, spider or klondike" in ann.refused("setvariant freecell")


def test_the_set_answers_by_name_while_another_game_is_in_focus(hall):
    ann = hall.player("Ann")
    ann.do("play spider", "play blackjack")
    assert "4 deals are left" in ann.do("use solitaire deal")
    assert "Rakshasa is spider solitaire" in ann.do("use solitaire rules")
    assert "Rakshasa is spider solitaire" in ann.do("help rakshasa solitaire")


def test_a_private_table_deals_by_its_own_rule(hall):
    ann = hall.player("Ann")
    assert "4 suits" in ann.do("play spider", "setsuits 2", "play spider private suits=4")


def test_show_puts_the_board_on_another_screen_in_its_own_width(hall):
    ann, bob = hall.player("Ann"), hall.player("Bob")
    bob.do("use solitaire setdisplay wide")
    ann.do("play klondike")
    bob.heard()
    assert "You show your board to Bob" in ann.do("show bob")
    shown = bob.heard()
    assert "Ann shows you" in shown and "Klondike, draw 1" in shown and "[#####]" in shown


def test_show_needs_someone_else_in_the_room_who_is_listening(hall):
    ann, bob = hall.player("Ann"), hall.player("Bob")
    assert "no game to show" in ann.refused("solitaire show Bob")
    ann.do("play spider")
    assert "whom" in ann.refused("show")
    assert "your own board" in ann.refused("show Ann")
    bob.do("ignore Ann")
    ann.do("show Bob")
    assert "shows you" not in bob.heard()
    bob.do("travel Sigil")
    assert "Bob" in ann.refused("show Bob")


def test_a_score_is_entered_once(hall):
    ann = hall.player("Ann")
    ann.do("play spider", "deal", "hint", "move 1", "resign")
    ann.refused("resign")
    ann.do("newgame")
    assert ann.do("history").count("score 499") == 1
    assert "1. Ann, 499" in ann.do("highscores 1suit")
    own = ann.do("highscores")
    assert "one suit: your best is 499, rank 1" in own and "Klondike: you have no score" in own


def test_a_win_counts_on_two_boards_and_its_reward_is_paid_once_to_an_owner(hall, klondike_win):
    ann = hall.player("Ann")
    ann.do("play klondike")
    assert "reward" not in win(hall, ann, klondike_win)
    ann.do("south", "east", "buy solitaire")
    assert "had this" not in ann.do("highscores rewards")
    assert "reward" in win(hall, ann, klondike_win)
    assert "reward" not in win(hall, ann, klondike_win)
    assert "had this" in ann.do("highscores rewards")
    assert "1. Ann, 3" in ann.do("highscores wins")
    hall.audit()


def test_an_anonymous_score_stays_the_players_and_is_nameless_to_others(hall, klondike_win):
    ann, bob = hall.player("Ann"), hall.player("Bob")
    ann.do("play klondike", "anonymous")
    bob.heard()
    win(hall, ann, klondike_win)
    ann.do("anonymous")
    for seen in (bob.heard(), bob.do("highscores klondike"), bob.do("highscores wins")):
        assert "Anonymous" in seen and "Ann" not in seen
    assert "rank 1" in ann.do("highscores")


def over_telnet(hall, line):
    telnet = hall.telnet()
    telnet.do("guest"), telnet.do(line)
    telnet.close()
    return telnet.raw.decode(errors="replace")


def over_ssh(hall, line):
    async def ask():
        options = {"username": "guest", "known_hosts": None, "client_keys": None, "config": None}
        async with asyncssh.connect("127.0.0.1", hall.ports["ssh"], **options) as connection:
            return (await connection.run(input=f"{line}\n")).stdout

    return wait(hall, ask())


def as_json(hall, line):
    socket = Socket(hall)
    socket.do("guest"), socket.do(line)
    return "".join(socket.frames)


def in_a_terminal(hall, line):
    return gamehall("play", "--url", hall.url, "--data", hall.folder / "visitor", input=f"{line}\n").stdout


@pytest.mark.parametrize("ask", [over_telnet, over_ssh, as_json, in_a_terminal])
def test_an_anonymous_score_has_no_name_on_any_front(hall, ask):
    zenobia = hall.player("Zenobia")
    zenobia.do("play spider", "anonymous", "resign", "quit")
    seen = ask(hall, "highscores 1suit")
    assert "1. Anonymous, 500" in seen and "Zenobia" not in seen


def test_neither_a_numbered_deal_nor_a_coached_game_is_entered(hall):
    ann = hall.player("Ann")
    ann.do("play spider", "newgame 7", "deal", "newgame", "coach", "deal", "resign")
    assert "nobody yet" in ann.do("highscores 1suit")


def test_advice_on_cards_that_were_never_played_does_not_spoil_the_next_game(hall):
    ann = hall.player("Ann")
    ann.do("play spider", "coach", "newgame", "resign")
    assert "1. Ann, 500" in ann.do("highscores 1suit")
