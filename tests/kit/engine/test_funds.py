import pytest

from gamehall.kit.engine.funds import Funds, Held, move
from gamehall.kit.events import Pay, Refund, Stake
from gamehall.kit.text import Refusal


def after(funds, *effects):
    held = Held()
    for effect in effects:
        funds, held = move(funds, held, effect)
    return funds, held


def test_a_fee_takes_from_the_bank_what_the_purse_lacks_and_is_refunded_to_both():
    funds, fee = Funds(purse=30, bank=100), Stake(1, 50, "purse then bank")
    assert after(funds, fee)[0] == Funds(purse=0, bank=80)
    assert after(funds, fee, Refund(1, 50)) == (funds, Held())


def test_winnings_on_credit_repay_the_tab_first():
    assert after(Funds(purse=4, tab=20), Stake(1, 10, "credit"))[0] == Funds(tab=26)
    assert after(Funds(purse=4, tab=2), Stake(1, 10, "credit"), Pay(1, 10, 20))[0] == Funds(purse=12)


def test_a_played_voucher_pays_gold_and_a_refunded_one_is_a_voucher_again():
    funds, stake = Funds(vouchers=(500,)), Stake(1, 500, "voucher")
    assert after(funds, stake, Pay(1, 500, 1000))[0] == Funds(purse=1000)
    assert after(funds, stake, Refund(1, 500))[0] == funds


def test_no_purse_goes_below_zero_and_no_game_settles_more_than_was_staked():
    with pytest.raises(Refusal):
        after(Funds(purse=5), Stake(1, 6))
    with pytest.raises(ValueError, match="only 5 on the table"):
        after(Funds(purse=5), Stake(1, 5), Pay(1, 6, 12))
