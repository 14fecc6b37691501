import pytest

from gamehall.games.solitaire.klondike import deals_to
from gamehall.kit.cards import DECK
from gamehall.kit.events import Result, Score
from tests.games.solitaire.positions import coached, klondike, position, run, up
from tests.support.sandbox import Table


def test_28_cards_are_dealt_in_rows_and_the_stock_comes_in_its_order():
    table = Table("klondike", DECK)
    board = table.view().board
    assert [stack.down for stack in board.stacks] == [0, 1, 2, 3, 4, 5, 6]
    assert [stack.top for stack in board.stacks] == [DECK[at] for at in (0, 7, 13, 18, 22, 25, 27)]
    assert table.do("deal", "deal").view.board.waste == DECK[28:30]


@pytest.mark.parametrize(
    ("line", "points"),
    [
        ("move w f", 10),
        ("move w 2", 5),
        ("move 3 f", 10),
        ("move 4 1", 5),
        ("move f 1", -15),
        ("move 5 f", 15),
    ],
)
def test_each_kind_of_move_scores_and_undo_restores_the_score(line, points):
    table = klondike("4D", "3S", "5H 4S", "KH / 3C", "QD / AD", waste="2H", foundations="3S AH")
    before = table.view()
    assert table.do(line).view.score == points
    assert (table.do("undo").view.board, table.view().score) == (before.board, 0)
    assert "only once" in table.refused("undo")


def test_runs_move_whole_or_in_part_and_only_a_king_goes_to_an_empty_stack():
    table = klondike("5D / KS QH JC 10D", "QD", "")
    table.do("move 1 2")
    assert (up(table, 1), up(table, 2)) == ("KS QH", "QD JC 10D")
    assert "only a king" in table.refused("move 2 3")
    table.do("move 2 1 3")
    assert (up(table, 1), up(table, 3)) == ("5D", "KS QH")


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("move 1 2", "the next card there is a black 7"),
        ("move 1 8", 'no stack "8"'),
        ("move 1 f", "needs 2H next"),
        ("move 3 fh", "not for the suit of 2S"),
        ("move 2 4 f", "one at a time"),
        ("move 2 w 1", "one at a time"),
        ("move w 1", "waste is empty"),
        ("move 1 w", "onto the waste"),
        ("move 5 f", "Stack 5 is empty"),
        ("move fs 1", "no card to take back"),
        ("move f 1", "No card from there fits"),
        ("move f fh", "those are the same"),
        ("move f 3", '"move fh 3" or "move fd 3"'),
        ("deal", "both empty"),
    ],
)
def test_a_wrong_move_is_refused_with_its_reason(line, reason):
    assert reason in klondike("7H", "8D", "2S", "3C 2D", foundations="AH AD").refused(line)


def test_a_foundation_can_be_named_by_its_suit():
    table = klondike("2S", foundations="AH AD")
    assert table.do("move fd 1").view.board.foundations == ("AH",)
    assert table.do("move 1 fd").view.board.foundations == ("AH", "AD")


def test_draw_three_turns_three_and_passes_are_unlimited():
    table = klondike(draw=3, stock="2S 3S 4S 5S 6S")
    for _pass in range(4):
        assert table.do("deal").view.board.waste == ("2S", "3S", "4S")
        assert table.do("deal").view.board.waste[-1] == "6S"
        assert "turned over" in table.do("deal").text
    assert "deal cannot be undone" in table.refused("undo")


def test_stock_cards_stay_known_once_seen_and_not_before():
    table = klondike(stock="2S 9H QD")
    assert "9H" not in table.do("deal", "stock").text + repr(table.view())
    assert "in this order: 2S 9H QD" in table.do("deal", "deal", "deal", "stock").text


@pytest.mark.parametrize("draw", [1, 3])
@pytest.mark.parametrize("dealt", range(8))
def test_the_count_of_deals_to_each_card_is_what_dealing_finds(draw, dealt):
    talon = run("S", 7).split()
    table = klondike(draw=draw, waste=" ".join(talon[:dealt]), seen=" ".join(talon[dealt:]))
    found = {}
    for deals in range(20):
        if waste := table.view().board.waste:
            found.setdefault(len(waste) - 1, deals)
        table.do("deal")
    assert deals_to(tuple(talon), dealt, draw) == found


def test_shifting_a_red_7_between_black_8s_is_no_progress():
    table = klondike("8S 7H", "8C")
    reply = table.do("hint")
    assert "no progress" in reply.text and "7H" not in reply.text
    assert "move 1 2" in reply.legal


def test_the_same_shift_is_a_hint_when_it_frees_a_card_for_its_foundation():
    assert "1. move 1 2" in klondike("8S 7H", "8C", foundations="7S").do("hint").text


def test_a_king_that_has_a_stack_to_itself_is_not_hinted_to_another():
    assert "no progress" in klondike("KS QH").do("hint").text


def test_a_card_is_hinted_back_from_its_foundation_only_if_another_can_then_go_on_it():
    assert "move fs 1" in klondike("8H", "QD / 6D", foundations="7S").do("hint").text
    assert "no progress" in klondike("8H", "QD / 10D", foundations="7S").do("hint").text


@pytest.mark.parametrize(("seen", "advice"), [("QD 6C", "deal"), ("QD 2C", "to and fro")])
def test_the_hints_say_to_deal_only_while_the_stock_can_help(seen, advice):
    assert advice in klondike("8S 7H", "8C", seen=seen).do("hint").text


def test_the_game_finishes_itself_once_every_card_lies_face_up():
    table = position("klondike", "QS / QH", "KS", "KH", stock="KD", foundations="JS JH QD KC")
    assert not table.do("move 1 2").over
    reply = table.do("deal")
    assert (reply.over, reply.view.score) == (True, 5 + 5 * 10)
    assert reply.view.board.foundations == ("KS", "KH", "KD", "KC")


@pytest.mark.parametrize(("draw", "seed"), [(1, 0), (3, 2)])
def test_a_whole_game_is_won_and_entered(draw, seed):
    table = Table("klondike", rules={"draw": draw}, seed=seed)
    from_waste = sum(line.startswith("move w") and not line.endswith("f") for line in coached(table))
    (result,) = [effect for effect in table.out if isinstance(effect, Result)]
    assert (result.outcome, result.feats) == ("win", ("klondike-win",))
    assert result.scores == (
        Score("klondike", 52 * 10 + 21 * 5 + from_waste * 5),
        Score("wins", 1, adds=True),
    )
