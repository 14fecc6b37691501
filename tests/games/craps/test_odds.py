from fractions import Fraction

import pytest

from gamehall.games.craps import bot, odds, rules
from gamehall.kit.banked.betting import Bet
from gamehall.kit.chance import Chance
from tests.support.sandbox import Table

PERCENT = {
    "pass": 1.414141,
    "come": 1.414141,
    "dontpass": 1.363636,
    "dontcome": 1.363636,
    "field": 2.777778,
    "any7": 16.666667,
    "anycraps": 11.111111,
    "horn": 12.5,
    "hard 4": 11.111111,
    "hard 6": 9.090909,
    "place 4": 6.666667,
    "place 5": 4,
    "place 6": 1.515152,
    "buy 4": 5,
    "lay 4": 2.5,
}


def test_edges_are_the_published_ones():
    edges = odds.STUDY.edges(rules.Rules())
    assert {spot: 100 * edges[spot].edge for spot in PERCENT} == pytest.approx(PERCENT, abs=1e-6)
    assert all(edge.exact for edge in edges.values())
    assert odds.edge("pass", rules.Rules()) == Fraction(7, 495)


def test_odds_have_no_edge():
    assert {odds.edge(spot, rules.Rules()) for spot in rules.FLAT_BET} == {0}


def test_a_changed_paytable_changes_the_edge(monkeypatch):
    monkeypatch.setitem(rules.ONE_ROLL["field"], 2, (1, 1))
    assert odds.edge("field", rules.Rules()) == Fraction(1, 18)


def test_the_coach_names_the_cheapest_bets_that_are_open():
    table = Table("craps", "2 2")
    advice = odds.advise(table.view())
    assert advice.line == "bet dontpass 1"
    assert "don't pass (1.36%), pass (1.41%), place 6 (1.52%) and place 8 (1.52%)" in str(advice.text)
    table.do("bet field 1", "roll")
    assert odds.advise(table.view()).line == "bet dontcome 1"
    assert odds.advise(table.do("bet come 1").view).line == "roll"


def test_the_coach_gives_no_line_to_a_watcher_or_an_empty_purse():
    table = Table("craps", purse=0)
    assert odds.advise(table.view(0)).line == odds.advise(table.view(1)).line == ""


def test_the_coach_remarks_on_a_dear_bet_only():
    view = Table("craps").view()
    assert "15.30 gold more" in str(odds.remark(view, Bet("any7", 100_00)))
    assert [odds.remark(view, Bet(spot, 100_00)) for spot in ("pass", "place 8", "odds")] == [None] * 3


def test_pass_odds_place_keeps_four_bets_working():
    table = Table("craps", "4 5  3 3")
    lines = []
    for _ in range(8):
        table.do(line := odds.pass_odds_place(table.view()))
        lines.append(line)
    assert lines == [
        *("bet pass 5", "roll", "bet odds 20", "bet place 6 6", "bet place 8 6", "roll"),
        *("bet place 6 6", "roll"),
    ]


@pytest.mark.parametrize("strategy", odds.STUDY.strategies)
@pytest.mark.parametrize("limits", [{}, {"min_bet": 7, "max_bet": 7}])
def test_a_strategy_plays_only_legal_lines(strategy, limits):
    table = Table("craps", rules=limits)
    for _ in range(150):
        table.do(odds.STUDY.strategies[strategy](table.view()))
    assert table.state.felt.turn > 100


def test_a_companion_backs_the_line_takes_odds_and_never_rolls():
    table, chance, lines = Table("craps", seats=2, purse=10**6), Chance(1), set()
    for _ in range(30):
        while line := bot.play(table.view(2), 1, chance):
            table.do(f"2: {line}")
            lines.add(line.rpartition(" ")[0])
        table.do("bet field 1", "roll", "2: roll")
    assert lines == {"bet pass", "bet odds", "bet come"}
