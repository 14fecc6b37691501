from collections import Counter

from gamehall.kit.banked.shoe import Shuffled, draw, end_round, new_shoe
from gamehall.kit.cards import DECK
from gamehall.kit.chance import Chance
from tests.support.sandbox import Table


def after_dealing(count, penetration):
    out = []
    _cards, shoe = draw(new_shoe(1), count, Chance(0), out)
    return end_round(shoe, penetration, out), out


def test_a_shoe_deals_every_card_of_its_decks_and_burns_none():
    cards, shoe = draw(new_shoe(2), 104, Chance(0), [])
    assert Counter(cards) == dict.fromkeys(DECK, 2) and not shoe.cards


def test_a_shoe_is_reshuffled_between_rounds_once_three_quarters_are_dealt():
    shoe, out = after_dealing(38, 0.75)
    assert (len(shoe.cards), out) == (14, [])
    assert after_dealing(39, 0.75) == (new_shoe(1), [Shuffled()])


def test_with_no_penetration_every_round_is_followed_by_a_shuffle_and_the_table_is_told():
    table = Table("blackjack", "AS 9D KH 7C", rules={"penetration": 0})
    reply = table.do("bet 10", "deal")
    assert "The dealer shuffles the shoe." in reply.text and reply.view.cards_left == 312


def test_a_shoe_that_runs_out_inside_a_round_takes_in_the_discards_but_not_the_cards_in_play():
    shoe, out = after_dealing(50, 1)
    cards, _shoe = draw(shoe, 52, Chance(0), out)
    assert sorted(cards) == sorted(DECK) and out == [Shuffled(mid_round=True)]


def test_a_round_that_needs_more_cards_than_the_shoe_has_still_ends():
    cards, _shoe = draw(new_shoe(1), 60, Chance(0), [])
    assert len(cards) == 60
