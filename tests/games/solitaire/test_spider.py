from collections import Counter

import pytest

from gamehall.kit.events import Score
from tests.games.solitaire.positions import coached, run, spider, up
from tests.support.sandbox import Table

TEN = "2H 3H 4H 5H 6H 7H 8H 9H 10H JH"


def hints(table):
    return [line.split(". ")[1].split(":")[0] for line in table.do("hint").text.splitlines()[1:]]


@pytest.mark.parametrize(("suits", "letters"), [(1, "S"), (2, "SH"), (4, "SHDC")])
def test_the_pack_is_eight_runs_from_king_to_ace(suits, letters):
    state = Table("spider", rules={"suits": suits}).state
    cards = [*state.pack.stock, *sum(state.pack.under, ()), *(stack.top for stack in state.board.stacks)]
    assert Counter(cards) == {card: 8 // suits for suit in letters for card in run(suit).split()}


def test_54_cards_are_dealt_in_rows_and_the_stock_comes_in_its_order():
    pack = run("S").split() * 8
    table = Table("spider", pack)
    board = table.view().board
    assert [stack.down for stack in board.stacks] == [5] * 4 + [4] * 6
    assert [stack.up for stack in board.stacks] == [(card,) for card in pack[50:54] + pack[44:50]]
    assert (board.stock, table.view().score) == (50, 500)
    assert [stack.top for stack in table.do("deal").view.board.stacks] == pack[54:64]


def test_a_run_moves_onto_the_next_rank_of_any_suit_and_the_uncovered_card_turns_up():
    table = spider("2C 9D / 7S 6S", "8H")
    reply = table.do("move 1 2")
    assert (up(table, 1), up(table, 2), reply.view.score) == ("9D", "8H 7S 6S", 499)
    assert "9D turns up on stack 1." in reply.text
    assert "2C" not in reply.text + repr(reply.view)


def test_without_a_count_the_part_of_the_run_that_fits_moves():
    table = spider("9S 8S 7S 6S", "8H")
    table.do("move 1 2")
    assert (up(table, 1), up(table, 2)) == ("9S 8S", "8H 7S 6S")


@pytest.mark.parametrize(("line", "moved"), [("move 1 2", "8S 7S 6S"), ("move 2 1 2", "7S 6S")])
def test_an_empty_stack_takes_the_whole_run_or_the_cards_counted(line, moved):
    table = spider("9H 8S 7S 6S", "")
    table.do(line)
    assert up(table, 2) == moved


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("move 1 11", 'no stack "11"'),
        ("move 0 1", 'no stack "0"'),
        ("move w 1", 'no stack "w"'),
        ("move 3 1 2", "not a run in one suit"),
        ("move 4 1 2", "only 3 cards face up"),
        ("move 0 1 2", "not a number from 1"),
        ("move 1 1 5", "cannot put 6S on stack 5: the next card there is any 7"),
        ("move 1 2", "No part of the run on stack 1 fits on stack 2"),
        ("move 6 4", "nothing goes on an ace"),
        ("move 4 6", "cannot put AS on stack 6"),
        ("move 3 1", "Stack 3 is empty"),
        ("move 1 1", "those are the same"),
        ("move", "move FROM TO"),
        ("move 1 2 3 4", "move FROM TO"),
        ("move ²", "not a number"),
        ("undo", "no move to undo"),
        ("res", "in full"),
        ("new", "in full"),
    ],
)
def test_a_wrong_move_is_refused_with_its_reason(line, reason):
    assert reason in spider("QD / 8H 7S 6S", "9C", "", "AS", "8D").refused(line)


def test_king_to_ace_in_one_suit_is_devoured_for_100_and_cannot_be_undone():
    table = spider(f"5D / {run('H', 13, 3)}", "9C 2H AH")
    reply = table.do("move 2 1")
    assert (up(table, 1), reply.view.board.foundations, reply.view.score) == ("5D", ("KH",), 599)
    assert "The Rakshasa devours the hearts" in reply.text
    assert "completed a set" in table.refused("undo")


def test_king_to_ace_in_mixed_suits_stays():
    table = spider(run("H", 13, 2), "AS")
    assert table.do("move 2 1").view.board.foundations == ()


def test_a_deal_can_complete_sets():
    table = spider(run("H", 13, 2), f"7C / {run('S', 13, 2)}", stock="AH AS 3H 4H 5H 6H 7H 8H 9H 10H")
    assert table.do("deal").view.score == 700
    assert (up(table, 1), up(table, 2)) == ("", "7C")


def test_there_are_five_deals_which_cost_nothing_and_cannot_be_undone():
    table = Table("spider")
    assert table.do(*["deal"] * 5).view.score == 500
    assert "no deal left" in table.refused("deal")
    assert "deal cannot be undone" in table.refused("undo")


def test_tidy_runs_beside_an_empty_stack_are_not_stuck_and_the_deal_names_the_stack():
    table = spider("KS QS", "KH QH", "KD QD", "", others="5C", stock=TEN)
    reply = table.do("hint")
    assert "empty stack" in reply.text and "move 1 1 4" in reply.legal and "deal" not in reply.legal
    assert "stack 4 is empty" in table.refused("deal")
    assert "No move" not in table.do("look").text
    table.do("move 1 1 4", "deal")


def test_with_fewer_than_ten_cards_on_the_board_an_empty_stack_does_not_bar_the_deal():
    assert spider(run("S", 9), others="", stock=TEN).do("deal").view.board.stock == 0
    assert "stacks 2, 3" in spider(run("S", 10), others="", stock=TEN).refused("deal")


def test_undo_costs_a_point_hides_the_card_again_and_works_once_in_a_row():
    table = spider("9D / 7S", "8H")
    before = table.view().board
    reply = table.do("move 1 2", "undo")
    assert (reply.view.board, reply.view.score) == (before, 498)
    assert "only once in a row" in table.refused("undo")
    assert table.do("move 1 2", "undo").view.score == 496


def test_hints_leave_out_empty_stacks_and_part_of_a_run_onto_its_own_suit():
    table = spider("9S 8S 7S", "8S", "8H", "", "10S", others="AC")
    assert sorted(hints(table)) == ["move 1 3", "move 1 5"]
    assert {"move 1 2", "move 1 4"} <= set(table.do("look").legal)
    assert table.view().score == 500


def test_an_empty_list_of_hints_names_the_moves_that_it_leaves_out():
    assert "part of a run" in spider(run("S", 13, 5), run("S", 7), others="AC").do("hint").text
    assert (
        "Deal, or move part" in spider(run("S", 13, 5), run("S", 7), others="AC", stock=TEN).do("hint").text
    )
    assert "deal." in spider(stock=TEN).do("hint").text


def test_hints_put_a_move_within_the_suit_first():
    assert hints(spider("7S", "8H", "8S", others="AC")) == ["move 1 3", "move 1 2"]


def test_a_hint_is_played_by_its_number_only_while_the_list_is_fresh():
    table = spider("9D / 7S", "8H", "8S", others="AC")
    assert 'type "hint" first' in table.refused("move 1")
    table.do("hint", "look", "setdisplay wide")
    assert "no hint 3" in table.refused("move 3")
    table.do("move 2")
    assert up(table, 2) == "8H 7S"
    assert 'type "hint" first' in table.refused("move 1")
    table.do("hint", "undo")
    assert 'type "hint" first' in table.refused("move 1")


def test_the_player_is_told_when_no_move_and_no_deal_is_left():
    table = spider("AD / 7S", "8H")
    reply = table.do("move 1 2")
    assert "No move and no deal is left" in reply.text
    assert (reply.over, reply.legal) == (False, ["undo", "resign", "newgame"])


def test_a_game_with_a_set_ranks_above_one_without():
    without, with_one = spider("7S"), spider("7S", foundations="KS")
    without.do("resign"), with_one.do("resign")
    assert without.results[0].scores == (Score("4suits", 500, tier=0, notable=False),)
    assert with_one.results[0].scores == (Score("4suits", 500, tier=1),)


@pytest.mark.parametrize(("suits", "seed", "board"), [(1, 0, "1suit"), (2, 0, "2suits"), (4, 25, "4suits")])
def test_eight_sets_win(suits, seed, board):
    table = Table("spider", rules={"suits": suits}, seed=seed)
    moves = sum(line != "deal" for line in coached(table))
    (result,) = table.results
    assert (result.outcome, result.feats) == ("win", (f"{board}-win",))
    assert result.scores == (Score(board, 500 + 800 - moves, tier=1), Score("wins", 1, adds=True))
    assert table.do("look").over
    assert "game is over" in table.refused("resign")
