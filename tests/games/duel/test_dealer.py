from itertools import permutations

import pytest

from gamehall.games.duel import dealer, rules
from gamehall.games.duel.dealer import Sight, draws, prospects
from gamehall.kit.cards import DECK
from tests.support.sandbox import Table


def sight(own, shown, instinct=0.0, senses_21=False):
    return Sight(tuple(own.split()), tuple(shown.split()), instinct, senses_21)


def sights_of(monkeypatch, stack, *lines, **options):
    seen = []
    monkeypatch.setattr(rules, "draws", lambda sight: seen.append(sight) or dealer.draws(sight))
    Table("duel", stack, **options).do("deal", *lines, "stand")
    return seen


def test_two_courts_showing_mean_an_ace_so_he_draws_on_20():
    stand, draw = prospects(sight("KH QH", "KS QS"))
    # Of the 47 cards that he can draw, three are aces: the fourth is the player's.
    assert (stand, draw) == (0, pytest.approx(3 / 47))
    assert draws(sight("KH QH", "KS QS"))


def test_he_stands_on_a_low_total_that_cannot_be_beaten():
    assert prospects(sight("KH 5H", "4S"))[0] == 1
    assert not draws(sight("KH 5H", "4S"))


def test_he_plays_by_no_fixed_total():
    assert not draws(sight("KH 7H", "6S"))
    assert draws(sight("KH 7H", "9S 9D"))


def test_he_weighs_the_order_in_which_a_sensible_player_draws():
    # Whoever drew to a king is likelier to hide a small card than whoever drew to a 2.
    assert prospects(sight("KH 8H", "KS 2S"))[0] > prospects(sight("KH 8H", "2S KS"))[0]


def test_he_counts_his_own_cards_out_of_what_the_player_can_hold():
    assert prospects(sight("AH AD AC AS 6H", "KS"))[0] == 1
    assert prospects(sight("KH QH", "KS"))[0] < 1


def test_he_allows_for_the_five_card_trick():
    assert prospects(sight("KH QH", "2S 3S 5S 9S"))[0] == 0
    assert prospects(sight("KH QH", "KS 9S"))[0] > 0


@pytest.mark.parametrize("own", ["AH KH", "7H 7D 7C", "AH 5H 5D"])
def test_he_never_draws_on_21_even_when_it_loses(own):
    assert not draws(sight(own, "2S 3S 6S 9S", 1.0, senses_21=True))


def test_instinct_makes_him_draw_on_20_and_its_silence_reassures_him():
    assert draws(sight("KH QH", "9S 5S", 0.2, senses_21=True))
    assert not draws(sight("KH QH", "9S 5S", 0.2))
    assert prospects(sight("KH QH", "9S 5S", 0.2))[0] > prospects(sight("KH QH", "9S 5S"))[0]


def test_what_he_is_given_is_the_same_whatever_the_player_hides(monkeypatch):
    given = {
        tuple(sights_of(monkeypatch, f"4S KH {hidden} 3H 6S 5C 2C AC", "draw", rules={"instinct": 0}))
        for hidden in ("AD", "2D", "7D", "KD")
    }
    assert len(given) == 1
    assert given.pop()[0] == sight("KH 3H", "4S 6S")


@pytest.mark.parametrize(("instinct", "least", "most"), [(0, 0, 0), (0.2, 45, 75), (1, 300, 300)])
def test_he_senses_21_as_often_as_his_instinct_says(monkeypatch, instinct, least, most):
    options = {"rules": {"instinct": instinct}}
    hands = [sights_of(monkeypatch, "9S KH 7D QH 5S", "draw", seed=seed, **options) for seed in range(300)]
    assert least <= sum(seen[0].senses_21 for seen in hands) <= most


def test_he_senses_nothing_when_the_player_has_less(monkeypatch):
    assert not sights_of(monkeypatch, "9S KH 6D QH 5S", "draw", rules={"instinct": 1})[0].senses_21


def test_his_chance_by_drawing_is_what_counting_every_pair_of_cards_gives():
    # On 19 he can take an ace or a 2, and after an ace one more ace; he does whichever wins more often.
    own, shown = ("KH", "9H"), ("9S", "9D")
    likely = dealer.likelihoods(18, 0, 9, dealer.HABITS[9], 0.0, False)
    weight = {"A": likely[0], "2": likely[1], "3": likely[2]}
    unseen = [card for card in DECK if card not in own + shown]
    pairs = [(hidden[0], card[0]) for hidden, card in permutations(unseen, 2) if hidden[0] in weight]
    won = sum(weight[hidden] for hidden, card in pairs if card == "2" or (card == "A" and hidden != "3"))
    whole = sum(weight[hidden] for hidden, _card in pairs)
    assert prospects(Sight(own, shown, 0.0))[1] == pytest.approx(won / whole)
