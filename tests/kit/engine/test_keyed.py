from collections import Counter

from gamehall.kit.cards import pack
from gamehall.kit.engine.keyed import Key, Keyed


def draw(chance, cards, count, dealers=False):
    drawn = []
    for _card in range(count):
        card, cards = chance.card(cards, dealers)
        drawn.append(card)
    return drawn, cards


def test_the_dealers_cards_do_not_depend_on_how_many_the_player_took():
    for round in range(50):
        dealt = []
        for taken in (0, 3, 9):
            chance = Keyed(Key("secret", round))
            _own, rest = draw(chance, pack(1), taken)
            dealt.append(draw(Keyed(chance.key), rest, 5, dealers=True)[0])
        assert dealt[0] == dealt[1] == dealt[2]


def test_a_pack_is_dealt_whole_and_differently_for_each_secret_and_round():
    deals = [draw(Keyed(key), pack(2), 104)[0] for key in (Key("a"), Key("b"), Key("a", 1), Key("a"))]
    assert all(set(Counter(deal).values()) == {2} for deal in deals)
    assert deals[0] == deals[3] and len({tuple(deal) for deal in deals}) == 3


def test_a_die_with_a_position_falls_the_same_whatever_was_thrown_before():
    busy = Keyed(Key("secret"))
    thrown = [busy.die() for _throw in range(600)]
    assert all(70 < count < 130 for count in Counter(thrown).values()) and len(set(thrown)) == 6
    assert [busy.die(3, 2, n) for n in range(20)] == [Keyed(Key("secret")).die(3, 2, n) for n in range(20)]
