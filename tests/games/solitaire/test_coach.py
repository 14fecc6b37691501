from random import Random

import pytest

import gamehall
from gamehall.games.solitaire.odds.study import STUDY, advise, remark
from gamehall.kit.text import Refusal, Voice
from tests.games.solitaire.positions import coached, klondike, position, run, spider
from tests.support.sandbox import Table

TEN = "2H 3H 4H 5H 6H 7H 8H 9H 10H JH"
SETUPS = [("spider", {"suits": n}) for n in (1, 2, 4)] + [("klondike", {"draw": n}) for n in (1, 3)]


def said(table):
    return advise(table.view()).text.say(Voice())


def remark_on(table, line):
    view = table.view()
    found = remark(view, table.game.parse(line, view))
    return found and found.say(Voice())


@pytest.mark.parametrize(("game", "rules"), SETUPS)
def test_following_the_coach_ends_the_game_without_a_board_coming_twice(game, rules):
    """Random moves come first, so that it also starts from boards that it would not have made."""
    for seed in range(4):
        table, random = Table(game, rules=rules, seed=seed), Random(seed)
        for _move in range(15 * seed):
            if lines := [line for line in table.do("score").legal if line.startswith(("move", "deal"))]:
                table.do(random.choice(lines))
        boards = {table.view().board}
        for line in coached(table):
            assert line == "resign" or table.view().board not in boards
            boards.add(table.view().board)


@pytest.mark.parametrize(("game", "least"), [("spider", 0.8), ("klondike", 0.55)])
def test_the_coach_strategy_wins_most_deals(game, least):
    assert gamehall.simulate(game, rounds=20, seed=1, strategy="coach").win_rate >= least


def test_at_spider_it_builds_from_the_highest_rank_so_that_both_moves_stay_open():
    table = spider("2C / 7S", "2C / 8H", "9D", others="AC")
    assert advise(table.view()).line == "move 2 3"
    assert "2 cards turning up" in said(table)


def test_it_joins_parts_of_runs_to_complete_a_set():
    table = spider(run("S", 13, 5), run("S", 7), others="AC")
    assert (advise(table.view()).line, "whole set" in said(table)) == ("move 2 1", True)


def test_it_splits_a_run_to_fill_an_empty_stack_and_then_deals():
    table = spider("KS QS", "", stock=TEN)
    assert "must be filled" in said(table)
    lines = coached(table)
    assert [next(lines), next(lines)] == ["move 1 1 2", "deal"]


def test_at_klondike_it_fetches_from_the_stock_the_card_that_turns_another_up():
    table = klondike("8S", "QD / 6C", seen="JD 2H 7H")
    assert "7H, is 3 deals away" in said(table)
    lines = coached(table)
    assert [next(lines) for _step in range(5)] == ["deal", "deal", "deal", "move w 1", "move 2 1"]


def test_it_leaves_in_the_stock_a_card_that_leads_nowhere():
    assert advise(klondike("8S", waste="7H", stock="2H").view()).line == "deal"


def test_it_resigns_when_only_shifting_is_left():
    assert advise(klondike("8S 7H", "8C", seen="QD").view()).line == "resign"


def test_it_has_no_play_once_the_game_is_over():
    assert advise(Table("spider").do("resign").view).line == ""


def test_it_remarks_on_a_play_that_gives_up_turning_a_card_up():
    table = spider("2C / 7S", "8H", "QD 7D", stock=TEN, others="AC")
    assert 'began with "move 1 2"' in remark_on(table, "deal")
    assert "turn a card up" in remark_on(table, "move 3 2")
    assert remark_on(table, "move 1 2") is None
    assert remark_on(table, "hint") is None


def test_at_klondike_it_remarks_on_sending_home_a_card_that_was_needed():
    table = klondike("8S 7H", "QD / 6C", "2D / 10D", foundations="6H")
    assert "turn a card up" in remark_on(table, "move 1 f")


@pytest.mark.parametrize(("game", "rules"), SETUPS)
def test_it_can_judge_every_legal_move_and_finds_no_fault_with_its_own(game, rules):
    table = Table(game, rules=rules, seed=5)
    for step, _line in enumerate(coached(table)):
        if step % 10 == 0 and not table.view().outcome:
            judged = {line: remark_on(table, line) for line in table.do("score").legal}
            assert judged.get(advise(table.view()).line) is None


def test_the_odds_count_the_cards_that_are_still_unseen():
    stacks = ("KS / QS", "KH / QH")
    view = position("klondike", *stacks, stock="QD", waste="KD", foundations="JS JH JD KC").view()
    report = STUDY.report(view.rules, STUDY.asks(view))
    assert report.data == {"unseen": 3, "next_card": {"Q": 1 / 3, "K": 2 / 3}}
    with pytest.raises(Refusal):
        STUDY.report(view.rules, {"unseen": "1X"})
