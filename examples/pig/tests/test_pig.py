from gamehall_pig import PIG

from gamehall import Sandbox
from gamehall.testing import check_game


def test_pig_keeps_the_contract():
    check_game(PIG)
    check_game(PIG, rules={"goal": 10})


def test_holding_keeps_the_sum_and_a_one_loses_it():
    table = Sandbox(PIG, seats=2, stack="6 5 4 1")
    for line in ("roll", "roll", "hold"):
        assert table.play(line).ok
    for line in ("roll", "roll"):
        assert table.play(line, seat=2).ok
    assert (table.view().held, table.view().roller) == ({1: 11, 2: 0}, 1)


def test_the_bot_holds_as_soon_as_that_wins():
    reply = Sandbox(PIG, rules={"goal": 8}, stack="1 4 4").play("roll")
    assert reply.over and reply.text.endswith("Bot2 holds, and has 8.\nBot2 wins.")


def test_the_last_one_left_wins():
    table = Sandbox(PIG, seats=3, stack="2")
    table.play("roll")
    assert not table.play("leave").over and table.view(2).mine
    assert table.play("leave", seat=3).view.winner == 2
