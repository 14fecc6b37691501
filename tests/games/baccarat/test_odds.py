import pytest

from gamehall.games.baccarat import odds, rules
from gamehall.games.baccarat.odds import STUDY
from gamehall.games.baccarat.rules import Rules
from gamehall.kit.banked.betting import Bet, Ready
from tests.support.sandbox import Table


def percents(**options):
    return {spot: found.edge * 100 for spot, found in STUDY.edges(Rules(**options)).items() if found.exact}


def test_the_edges_of_eight_decks_are_the_published_ones():
    assert percents() == pytest.approx({"banker": 1.057906, "player": 1.235081, "tie": 14.359629}, abs=1e-6)


def test_fewer_decks_favour_the_banker_bet_and_spoil_the_others():
    one, eight = percents(decks=1), percents()
    assert one["banker"] < eight["banker"] < eight["player"] < one["player"] < eight["tie"] < one["tie"]


def test_the_edge_follows_the_paytable(monkeypatch):
    ties = STUDY.report(Rules(), {}).data["chances"]["tie"]
    monkeypatch.setitem(rules.PAYS, "tie", 9)
    assert percents()["tie"] == pytest.approx(14.359629 - 100 * ties, abs=1e-6)


def test_the_chances_follow_the_drawing_table(monkeypatch):
    usual = odds.chances(1)
    monkeypatch.setitem(rules.BANKER_DRAWS, 3, ())
    assert odds.chances.__wrapped__(1)["banker"] < usual["banker"]


def test_the_coach_names_the_cheapest_bet_and_what_the_others_cost():
    text = str(STUDY.advise(Table("baccarat").view()).text)
    assert text.startswith("Banker is the cheapest bet")
    assert all(cost in text for cost in ("1.06%", "1.24% on Player", "14.36% on Tie"))


def test_the_coach_remarks_on_a_dearer_bet_and_on_nothing_else():
    view = Table("baccarat").view()
    assert "costs you 13.30 gold more" in str(STUDY.remark(view, Bet("tie", 100_00)))
    assert not any(
        STUDY.remark(view, action) for action in (Bet("banker", 100_00), Bet("player", 100), Ready())
    )


@pytest.mark.parametrize(("strategy", "spot"), [("coach", "banker"), ("player", "player"), ("tie", "tie")])
def test_a_strategy_makes_the_smallest_bet_and_deals(strategy, spot):
    table, play = Table("baccarat", rules={"min_bet": 5}), STUDY.strategies[strategy]
    assert play(table.view()) == f"bet {spot} 5"
    assert play(table.do(f"bet {spot} 5").view) == "deal"
