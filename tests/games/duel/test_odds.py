import pickle
from functools import cache

import pytest

import gamehall
from gamehall.games.duel import odds, solver
from gamehall.games.duel.dealer import HABITS, Sight, draws
from gamehall.games.duel.showdown import judge, strength
from gamehall.kit.cards import DECK
from gamehall.kit.totals import VALUE, total
from gamehall.kit.twentyone.lattice import VALUES
from tests.support.sandbox import Table


@cache
def against_a_dealer_who_draws_to_17():
    stands = [solver.standing(up, HABITS[up], 0, lambda hands: hands.total < 17) for up in VALUES]
    return [solver.play_out(up, stands[up]) for up in VALUES]


@cache
def without_instinct():
    return [solver.solve(up, 0.0) for up in VALUES]


def holding(mine, up, **options):
    first, hidden, *drawn = mine.split()
    table = Table("duel", [first, up, hidden, "8C", *drawn], **options)
    table.do("deal", *["draw"] * len(drawn))
    return table


def test_a_dealer_who_merely_draws_to_17_has_the_reference_edge():
    assert solver.edge(against_a_dealer_who_draws_to_17()) == pytest.approx(0.120765, abs=1e-6)


def test_the_play_that_is_best_against_that_dealer_gives_ours_at_least_15_percent():
    plans = [each.draw[:, None] > each.stand for each in against_a_dealer_who_draws_to_17()]
    played = [solver.play_out(up, without_instinct()[up].stand, plans[up]) for up in VALUES]
    # No dealer can take more than 20.05% from it.
    assert 0.15 <= solver.edge(played) <= 0.2005


def test_even_a_player_who_knows_his_habits_gains_little_on_a_perfect_dealer():
    # A perfect dealer would keep between 15.17% and 15.61%.
    assert 0.145 < solver.edge(without_instinct()) < 0.1561


def test_instinct_adds_to_his_edge():
    assert odds.edge(0.2) > solver.edge(without_instinct())


def test_a_new_process_reads_a_table_that_another_has_worked_out(monkeypatch):
    before = odds.solved(0, 0.2)
    monkeypatch.delattr(solver, "solve")
    after = odds.solved.__wrapped__(0, 0.2)
    assert (after.stand == before.stand).all() and after.overall == before.overall


def test_the_coach_playing_the_real_game_loses_the_exact_edge():
    run = gamehall.simulate("duel", rounds=10_000, seed=1)
    assert abs(run.edge - odds.edge(0.2)) < 4 * run.error


def chance_by_the_real_dealer(hand, dealer, senses_21):
    """Deals him every value in turn, and asks the code that plays at the table what he does."""
    if len(dealer) > 1 and not draws(Sight(dealer, hand[:1] + hand[2:], 0.2, senses_21)):
        return judge(strength(hand), strength(dealer)).player_wins
    by_value = {}
    for card in DECK:
        if card not in hand + dealer:
            by_value.setdefault(VALUE[card], []).append(card)
    wins = sum(
        len(cards) * chance_by_the_real_dealer(hand, (*dealer, cards[0]), senses_21)
        for cards in by_value.values()
    )
    return wins / (len(DECK) - len(hand + dealer))


@pytest.mark.parametrize(
    ("mine", "up"),
    [
        ("KS 6D", "KH"),
        ("5S 4D 9D", "7H"),
        ("9S 4D 5D", "7H"),
        ("AS 7D", "9H"),
        ("AD KD", "AH"),
        ("KS AD QS", "6H"),
        ("2S 3S 4S 5S 7S", "8H"),
        ("AS AD 2S 3S 2D", "KH"),
    ],
)
def test_the_solver_plays_the_dealer_exactly_as_the_table_does(mine, up):
    hand = tuple(mine.split())
    sensing = 0.2 if total(hand) == 21 else 0
    expected = (1 - sensing) * chance_by_the_real_dealer(hand, (up,), False)
    if sensing:
        expected += sensing * chance_by_the_real_dealer(hand, (up,), True)
    assert odds.chances(holding(mine, up).view())["stand"] == pytest.approx(expected, abs=1e-9)


@pytest.mark.parametrize(
    ("mine", "up", "line"),
    [("JS KD", "6H", "stand"), ("5S 4D", "KH", "draw"), ("AD KD", "AH", "stand"), ("KS 2D", "AH", "draw")],
)
def test_the_coach_names_the_best_play_with_both_chances(mine, up, line):
    advice = odds.advise(holding(mine, up).view())
    assert advice.line == line
    assert str(advice.text).count("%") == 2
    assert pickle.loads(pickle.dumps(advice)) == advice


def test_the_coach_knows_that_the_pure_blackjack_cannot_lose():
    assert odds.chances(holding("JS AS", "AH").view())["stand"] == 1
    assert odds.chances(holding("JD AS", "AH").view())["stand"] == pytest.approx(1 - 15 / 49)


def test_between_hands_the_coach_gives_the_edge():
    advice = odds.advise(Table("duel").view())
    assert advice.line == "deal"
    assert f"you lose {odds.edge(0.2):.2%}" in str(advice.text)


def test_the_coach_remarks_on_a_mistake_with_its_cost_and_on_nothing_else():
    view = holding("KS QD", "6H").view()
    chances = odds.chances(view)
    cost = 2 * 10 * (chances["stand"] - chances["draw"])
    assert f"({cost:.2f} gold)" in str(odds.remark(view, "draw"))
    assert odds.remark(view, "stand") is None
    assert odds.remark(Table("duel").view(), "deal") is None
