import pytest

from gamehall.games.reddog import bot
from gamehall.games.reddog.odds import STUDY
from gamehall.games.reddog.rules import Rules
from gamehall.kit.chance import Chance
from tests.support.sandbox import Table


def facing(two, **options):
    return Table("reddog", two, **options).do("bet 100", "deal").view


@pytest.mark.parametrize(("paytable", "percent"), [("classic", 5.593388), ("vegas", 2.750892)])
def test_the_edge_is_exact_for_each_paytable(paytable, percent):
    found = STUDY.edges(Rules(paytable=paytable))["main"]
    assert (found.edge * 100, found.exact) == (pytest.approx(percent, abs=1e-6), True)


@pytest.mark.parametrize("decks", [1, 8])
def test_the_chart_raises_on_seven_or_more(decks):
    chart = STUDY.report(Rules(decks=decks), {}).data["spreads"]
    assert [row["best"] for row in chart.values()] == ["stand"] * 6 + ["raise"] * 5
    assert chart["7"]["wins"] == pytest.approx(7 * 4 * decks / (52 * decks - 2))


@pytest.mark.parametrize(("two", "best", "margin"), [("2S 10H", "raise", "8.21"), ("2S 9H", "stand", "7.25")])
def test_the_coach_says_by_how_much_a_play_is_best_and_remarks_only_on_the_other(two, best, margin):
    view = facing(two)
    advice = STUDY.advise(view)
    assert advice.line == bot.play(view, 1, Chance(0)) == best
    assert f"{margin} gold" in str(advice.text)
    assert STUDY.remark(view, best) is None
    assert f"costs {margin} gold" in str(STUDY.remark(view, "stand" if best == "raise" else "raise"))


def test_the_coach_does_not_ask_for_a_raise_that_the_purse_cannot_cover():
    view = facing("2S AH", purse=150)
    assert STUDY.advise(view).line == "stand"
    assert "cannot cover" in str(STUDY.advise(view).text)
    assert STUDY.remark(view, "stand") is None


def test_between_hands_the_coach_gives_the_rule_and_its_cost():
    text = str(STUDY.advise(Table("reddog").view()).text)
    assert "7 or more" in text
    assert "5.59%" in text


def test_the_coach_strategy_lets_a_bet_ride_without_adding_to_it():
    table, lines = Table("reddog", "7S 8H 2S AH 9D"), []
    for _step in range(5):
        lines.append(STUDY.strategies["coach"](table.view()))
        table.do(lines[-1])
    assert lines == ["bet 1", "deal", "deal", "raise", "bet 1"]


def test_the_coachs_advice_leads_through_a_whole_round():
    table = Table("reddog", "2S AH")
    for line in ("bet 1", "deal", "raise"):
        assert STUDY.advise(table.view()).line == line
        table.do(line)
