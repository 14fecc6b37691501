from fractions import Fraction
from itertools import permutations

import pytest

from gamehall.games.pan9 import bot, odds
from gamehall.games.pan9.odds import STUDY
from gamehall.games.pan9.rules import Rules
from gamehall.kit.chance import Chance
from gamehall.kit.study import Edge
from gamehall.kit.text import Voice
from gamehall.kit.words.money import Gold
from tests.support.sandbox import Table


def holding(rank):
    return Table("pan9", f"{rank}S 2C KH 2D QH 2H").do("bet 100", "deal").view


@pytest.mark.parametrize("pack", [52, 36])
def test_without_commission_the_house_has_no_edge_and_best_play_is_the_dealers(pack):
    assert STUDY.edges(Rules(pack=pack)) == {"main": Edge(0.0, exact=True)}
    chart = STUDY.report(Rules(pack=pack), {}).data["totals"]
    assert [row["best"] for row in chart.values()] == ["draw"] * 6 + ["stand"] * 4


def test_a_commission_costs_its_share_of_the_wins_which_are_a_little_under_half():
    five, ten = (STUDY.edges(Rules(commission=percent))["main"].edge for percent in (5, 10))
    assert ten == pytest.approx(2 * five)
    assert 0.43 < five / 0.05 < 0.45


def test_standing_is_worth_what_dealing_out_a_small_shoe_in_every_order_gives():
    cards, mine = (0, 0, 1, 2, 2, 5, 6, 9), 6
    results = []
    for *three, fourth in permutations(cards, 4):
        dealer = sum(three) % 10 if sum(three) % 10 > 5 else (sum(three) + fourth) % 10
        results.append((mine > dealer) - (mine < dealer))
    shoe = tuple(cards.count(value) for value in range(10))
    assert odds.standing(mine, shoe, Rules()) == Fraction(sum(results), len(results))


@pytest.mark.parametrize(("total", "best", "mistake"), [(5, "draw", "stand"), (6, "stand", "draw")])
def test_the_coach_says_by_how_much_a_play_is_best_and_remarks_only_on_the_other(total, best, mistake):
    view = holding(total)
    worth = odds.choice(view.hands[0], view.rules)
    margin = Gold(round(abs(worth.draw - worth.stand) * 100_00)).say(Voice())
    assert STUDY.advise(view).line == STUDY.strategies["coach"](view) == bot.play(view, 1, Chance(0)) == best
    assert f"{margin} gold better" in str(STUDY.advise(view).text)
    assert STUDY.remark(view, best) is None
    assert f"on {total} costs {margin} gold" in str(STUDY.remark(view, mistake))


def test_between_hands_the_coach_gives_the_rule_and_its_cost():
    assert str(STUDY.advise(Table("pan9").view()).text).endswith(
        "stand on more. Played so, the house has no edge."
    )
    text = str(STUDY.advise(Table("pan9", rules={"commission": 5}).view()).text)
    assert text.startswith("Draw on 0 to 5")
    assert "costs 2.2" in text


def test_the_coachs_advice_leads_through_a_whole_round():
    table = Table("pan9", "2S 2C KH 2D QH 2H")
    for line in ("bet 1", "deal", "draw"):
        assert STUDY.advise(table.view()).line == line
        table.do(line)
