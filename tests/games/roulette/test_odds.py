import pytest

from gamehall.games.roulette import bot, odds, rules
from gamehall.kit.banked.betting import Bet
from gamehall.kit.chance import Chance
from tests.support.sandbox import Table

KINDS = "straight split street corner five line column dozen red black odd even low high"


def test_every_kind_of_bet_costs_the_same_but_the_five_numbers():
    edges = odds.STUDY.edges(rules.Rules())
    assert list(edges) == KINDS.split()
    for kind, edge in edges.items():
        assert edge.exact and 100 * edge.edge == pytest.approx(7.894737 if kind == "five" else 5.263158)
    assert (
        len({odds.edge(spot, rules.Rules()) for spot in rules.WHEELS["american"].spots if spot != "five"})
        == 1
    )


def test_a_changed_paytable_changes_the_edge(monkeypatch):
    monkeypatch.setitem(rules.PAYS, "straight", 37)
    assert odds.edge("17", rules.Rules()) == 0


def test_the_coach_warns_of_the_five_numbers_and_of_nothing_else():
    view = Table("roulette").view()
    assert "avoid the five numbers, of which it keeps 7.89%" in str(odds.advise(view).text)
    assert [spot for spot in rules.WHEELS["american"].spots if odds.remark(view, Bet(spot, 100))] == ["five"]


def test_the_coach_makes_the_smallest_bet_in_chips_and_then_spins():
    table = Table("roulette", rules={"min_bet": 10})
    for before, line in (("buyin 3", "bet red 4"), ("bet red 4", "spin")):
        view = table.do(before).view
        assert odds.coach(view) == odds.advise(view).line == line


@pytest.mark.parametrize("limits", [{}, {"min_bet": 7, "max_bet": 7}])
def test_a_companion_makes_two_bets_a_spin(limits):
    table, chance = Table("roulette", rules=limits), Chance(1)
    for _ in range(10):
        while line := bot.play(table.view(), 1, chance):
            table.do(line)
        assert len(table.state.felt.place(1).bets) == 2
        table.do("spin")
