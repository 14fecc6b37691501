import pytest

from gamehall.games.blackjack.odds.study import STUDY
from tests.games.blackjack.tables import dealt, two_seats
from tests.support.sandbox import Table


def remark(table, line):
    view = table.view()
    found = STUDY.remark(view, table.game.parse(line, view))
    return found and str(found)


def test_jack_king_against_a_six_stands():
    table = dealt("JS KS", "6D 9C")
    assert table.best() == "stand"
    assert table.do("coach").text.startswith('The best play is "stand": on average it beats "split" by 1')


def test_the_coach_says_by_how_much():
    advice = STUDY.advise(dealt("10S 6S", "KD 9C").view())
    assert str(advice.text) == 'The best play is "hit": on average it beats "stand" by 0.63% of your bet.'


def test_the_coach_names_only_what_the_purse_allows():
    assert dealt("8S 8H", "6D 9C", bet=7).best() == "split"
    assert dealt("8S 8H", "6D 9C", bet=7, purse=10).best() == "stand"
    assert dealt("5S 6H", "6D 9C", bet=7, purse=10).best() == "hit"


def test_the_coach_splits_again_until_there_are_four_hands():
    table = dealt("8S 8H", "6D 9C", "8D 8C 8S")
    assert [table.best(), *(table.do("split") and table.best() for _ in range(3))] == ["split"] * 3 + [
        "stand"
    ]


def test_the_coach_cannot_see_the_dealers_second_card():
    assert STUDY.advise(dealt("10S 6S", "KD 6C").view()) == STUDY.advise(dealt("10S 6S", "KD QC").view())


def test_the_coach_declines_insurance_and_prices_it_by_the_cards_held():
    advice = STUDY.advise(dealt("10S KS", "AD 9C").view())
    assert advice.line == "decline"
    assert f"{1 - 3 * 94 / 309:.2%}" in str(advice.text)


def test_between_rounds_the_coach_gives_the_edge_and_the_next_step():
    table = Table("blackjack")
    assert "0.62%" in table.do("coach").text
    assert table.best() == "bet 1"
    table.do("bet 5")
    assert table.best() == "deal"
    assert Table("blackjack", purse=0).best() == ""


@pytest.mark.parametrize("seat", [0, 2])
def test_the_coach_has_no_play_for_someone_whose_turn_it_is_not(seat):
    assert two_seats("10S 6S", "10H 9H", "9D 9C").best(seat) == ""


def test_a_mistake_is_remarked_on_with_its_cost():
    table = dealt("10S 6S", "KD 9C", bet=100)
    assert (
        remark(table, "stand")
        == '"hit" was better than "stand", which costs you 0.63% of your bet (0.63 gold) on average.'
    )
    assert "53.47%" in remark(table, "double")


def test_insurance_is_remarked_on():
    table = dealt("9S 9H", "AD 9C", bet=100)
    assert "6.80% of its price (3.40 gold)" in remark(table, "insure")
    assert remark(table, "decline") is None


def test_the_best_play_and_a_bet_pass_without_remark():
    assert remark(dealt("10S 6S", "KD 9C"), "hit") is None
    assert remark(dealt("5S 6H", "6D 9C", bet=7, purse=10), "hit") is None
    assert remark(Table("blackjack"), "bet 10") is None


@pytest.mark.parametrize("name", STUDY.strategies)
def test_every_strategy_plays_legally_even_from_a_purse_that_runs_short(name):
    played = 0
    for seed in range(30):
        table = Table("blackjack", seed=seed, purse=2)
        for _move in range(40):
            if not table.play("look").legal:
                break
            table.do(STUDY.strategies[name](table.view()))
            played += 1
    assert played > 300


def test_in_a_simulation_the_coach_plays_by_the_chart_and_best_by_the_cards():
    table = dealt("4S 5S", "KD 9C", "7S")
    view = table.do("hit").view
    assert (STUDY.strategies["coach"](view), STUDY.strategies["best"](view)) == ("hit", "stand")
