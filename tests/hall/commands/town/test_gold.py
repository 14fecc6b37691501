import pytest

DAY = 86_400


@pytest.fixture
def pair(hall):
    return hall.player("Ann"), hall.player("Bob")


def test_the_bank_takes_and_gives_no_more_than_there_is(hall):
    ann = hall.guest()
    assert ann.do("deposit 1k").startswith("Deposited 1,000.00 gold.")
    assert "holds 9,000" in ann.refused("deposit 9001") and "only 1,000" in ann.refused("withdraw 1001")
    assert ann.do("withdraw all", "balance").endswith("Purse: 10,000.00 gold. Bank: 0.00 gold.")


def test_a_gift_goes_to_someone_in_the_room(pair):
    ann, bob = pair
    ann.do("give 100 gold Bob", "give 5 to bob")
    assert (ann.purse, bob.purse) == ("9895.00", "10105.00")
    assert "Nobody called" in ann.refused("give 5 gold Eve") and "yourself" in ann.refused("give 5 gold Ann")
    bob.do("north")
    assert ann.refused("give 5 gold Bob") == "Bob is not here."


def test_a_guest_gives_nothing_and_a_first_week_a_thousand_a_day(hall, pair):
    ann, _bob = pair
    assert "Guests cannot" in hall.guest().refused("give 1 gold Bob")
    ann.do("give 1000 gold Bob")
    assert "first week" in ann.refused("give 1 gold Bob")
    hall.advance(DAY)
    ann.do("give 1000 gold Bob")
    hall.advance(6 * DAY)
    ann.do("give all gold Bob")


def test_two_gifts_racing_for_the_same_gold_give_it_once(hall, pair):
    ann, bob = pair
    twin = hall.player("Ann")
    ann.do("deposit 9400")
    hall.call(
        lambda: [hall.hall.connections.hear(client.session, "give 400 gold Bob") for client in (ann, twin)]
    )
    assert (ann.purse, bob.purse) == ("200.00", "10400.00")


def test_the_stipend_is_for_the_broke_once_an_hour_counting_stakes_and_gifts(open_hall):
    hall = open_hall({"players.purse": 100})
    ann, _bob = hall.player("Ann"), hall.player("Bob")
    for hiding in ("deposit 40", "give 30 gold Bob", "play blackjack", "bet 30"):
        ann.do(hiding)
        assert "you have 100" in ann.refused("stipend")
    hall.stack("10S 10D 7S 10C 10S 10D 7S 10C")
    ann.do("deal", "stand", "stipend")
    assert ann.purse == "1000.00"
    ann.do("bet 1000", "deal", "stand")
    assert "60 minutes" in ann.refused("stipend")
    hall.advance(3600)
    ann.do("stipend")


def test_an_item_is_bought_looked_at_and_given(pair):
    ann, bob = pair
    assert "Nobody here sells" in ann.refused("list")
    assert "500 gold for 250 points at Fnargh" in ann.do("south", "list")
    assert "bone dice" in ann.do("buy Fnargh set", "look fnargh")
    assert ann.refused("buy fnargh") == "You have one already."
    bob.do("south")
    ann.do("give fnargh Bob")
    assert (ann.do("inventory"), bob.do("i")) == ("You carry nothing.", "You carry a Fnargh set.")


def test_the_representatives_give_one_voucher_a_day_between_them(hall):
    ann = hall.player("Ann")
    assert "no tourism representative" in ann.refused("ask voucher")
    ann.do("east", "ask voucher", "travel sigil")
    assert "today's voucher" in ann.refused("ask voucher")
    hall.advance(DAY)
    ann.do("ask representative for a voucher")
    assert [50_000 <= value <= 500_000 for value in ann.record.funds.vouchers] == [True, True]
