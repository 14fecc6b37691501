import pickle
from functools import cache
from statistics import mean

import pytest

import gamehall
from gamehall.games.tavern import odds, rules, solver, tips
from gamehall.games.tavern.rules import Give, Rules
from gamehall.kit.chance import Chance
from gamehall.kit.engine.funds import Funds
from gamehall.kit.game import Seat
from tests.support.sandbox import Table

HANDS = 8000


def after(stack, *lines, **options):
    return Table("tavern", stack, **options).do("bet 100", *lines).view


@cache
def played_by_the_tips(turns):
    """For each decision: the tip that made it, and what the coach says that it cost."""
    chance, seat, decisions = Chance(1), Seat(1, purse=10**9), []
    state, _out = rules.join(rules.start(Rules(turns=turns), chance), seat, chance)
    for _hand in range(HANDS):
        state, _out = rules.act(state, seat, Give(100), chance)
        while not state.felt.open:
            view = rules.view(state, seat)
            (tip, play), worths = tips.follow(view), odds.worths(view)
            decisions.append((tip, max(worths.values()) - worths[play]))
            state, _out = rules.act(state, seat, play, chance)
    return decisions


@pytest.mark.parametrize(("turns", "edge"), [("alternate", -0.040093), ("whole", -0.006400)])
def test_best_play_has_the_reference_edge(turns, edge):
    assert solver.edge(Rules(turns=turns)) == pytest.approx(edge, abs=1e-6)


def test_a_smaller_natural_costs_its_difference_on_every_paid_blackjack():
    paid = 2 * 4 * 16 / (52 * 51) * (1 - 2 * 3 * 15 / (50 * 49))
    assert solver.edge(Rules(natural="3:2")) - solver.edge(Rules()) == pytest.approx(paid / 4)


def test_more_decks_favour_the_house():
    assert solver.edge(Rules(turns="whole", decks=2)) > solver.edge(Rules(turns="whole"))


def test_the_coach_playing_the_real_game_wins_the_exact_edge():
    run = gamehall.simulate("tavern", rounds=40_000, seed=1)
    assert abs(run.edge - solver.edge(Rules())) < 4 * run.error


def test_the_coach_reads_what_the_dealers_turn_gives_away():
    # Hard 17 against a king: a dealer who stays has 17 or more, and one who takes a 2 has 14 to 18.
    assert odds.advise(after("KS KH 2D 9H 5C", "hit")).line == "hit"
    assert odds.advise(after("KS KH 2D 4H 5C 2C", "hit")).line == "stay"
    assert odds.advise(after("KS KH 2D 9H 5C", "hit", rules={"turns": "whole"})).line == "stay"


def test_the_worth_of_a_hit_is_what_counting_the_cards_gives():
    # With 20 showing he hides an ace and has 21. Three aces among 44 cards would tie, and all else loses.
    worths = odds.worths(after("KS 5H 4D AH 3C KC 3D 5C", "hit", "hit"))
    assert worths == {"stay": 0, "hit": pytest.approx(3 / 44)}


def test_the_coach_says_by_how_much_and_never_advises_a_double_that_the_purse_forbids():
    advice = odds.advise(after("6S 6H 5D KH"))
    assert advice.line == "double down"
    assert 'beats "hit" by' in str(advice.text)
    assert pickle.loads(pickle.dumps(advice)) == advice
    assert odds.advise(after("6S 6H 5D KH", purse=150)).line == "hit"


def test_between_hands_the_coach_gives_the_edge_and_plays_a_voucher_first():
    table = Table("tavern")
    assert odds.advise(table.view()).line == "bet 1"
    assert "you win 4.01%" in str(odds.advise(table.view()).text)
    table.funds[1] = Funds(purse=100, vouchers=(500_00,))
    assert odds.advise(table.view()).line == "give voucher dealer"


def test_the_coach_remarks_on_a_mistake_with_its_cost_and_on_nothing_else():
    view = after("JS 6H KD KH")
    assert f"({-100 * odds.worths(view)['hit']:.2f} gold)" in str(odds.remark(view, "hit"))
    assert odds.remark(view, "stay") is None
    assert odds.remark(Table("tavern").view(), Give(100)) is None


@pytest.mark.parametrize("turns", ["alternate", "whole"])
def test_every_tip_in_the_help_agrees_with_the_coach(turns):
    text = Table("tavern", rules={"turns": turns}).do("rules").text
    for tip in tips.tips(Rules(turns=turns)):
        costs = [cost for used, cost in played_by_the_tips(turns) if used is tip]
        assert str(tip.text) in text
        # The coach also counts the very cards held, so he differs now and then, where it is close.
        assert costs.count(0) >= 0.85 * len(costs) > 0, tip.text
        assert mean(costs) < 0.01, tip.text


@pytest.mark.parametrize("turns", ["alternate", "whole"])
def test_following_the_tips_gives_up_under_a_third_of_a_percent(turns):
    assert sum(cost for _tip, cost in played_by_the_tips(turns)) / HANDS < 1 / 300
