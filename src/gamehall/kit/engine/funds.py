"""How a stake, a payment or a refund moves a player's gold. The hall and the sandbox both go by this."""

from msgspec import Struct
from msgspec.structs import replace

from gamehall.kit.events import Pay, Refund, Stake
from gamehall.kit.text import Messages, Refusal
from gamehall.kit.words.money import GOLD, Gold

_ = Messages(__package__)


class Funds(Struct, frozen=True, omit_defaults=True):
    purse: int = 0
    bank: int = 0
    tab: int = 0
    vouchers: tuple[int, ...] = ()


class Held(Struct, frozen=True, omit_defaults=True):
    """What one seat has on a table, and how much of it came from where."""

    total: int = 0
    bank: int = 0
    voucher: int = 0
    credit: bool = False


BOT_FUNDS = Funds(purse=10**9 * GOLD)
"""A bot plays with the house's gold, so it starts every step with this."""


def require_gold(amount: int, purse: int) -> None:
    if amount > purse:
        raise Refusal(
            _(
                "That takes {amount} gold, and your purse holds {purse}.",
                amount=Gold(amount),
                purse=Gold(purse),
            )
        )


def move(funds: Funds, held: Held, effect: Stake | Pay | Refund) -> tuple[Funds, Held]:
    if effect.amount < 0:
        raise ValueError(f"negative gold in {effect}")
    if isinstance(effect, Stake):
        return _stake(funds, held, effect)
    released = effect.stake if isinstance(effect, Pay) else effect.amount
    if not 0 <= released <= held.total:
        raise ValueError(f"{effect} with only {held.total} on the table")
    bank, voucher = min(held.bank, released), min(held.voucher, released)
    gold = effect.amount
    if isinstance(effect, Refund) and (bank or voucher):
        gold -= bank + voucher
        vouchers = (voucher, *funds.vouchers) if voucher else funds.vouchers
        funds = replace(funds, bank=funds.bank + bank, vouchers=vouchers)
    repaid = min(gold, funds.tab) if held.credit else 0
    left = held.total - released
    return (
        Funds(funds.purse + gold - repaid, funds.bank, funds.tab - repaid, funds.vouchers),
        Held(left, held.bank - bank, held.voucher - voucher, held.credit and left > 0),
    )


def _stake(funds: Funds, held: Held, stake: Stake) -> tuple[Funds, Held]:
    amount = stake.amount
    held = replace(held, total=held.total + amount)
    if stake.source == "purse":
        require_gold(amount, funds.purse)
        return replace(funds, purse=funds.purse - amount), held
    if stake.source == "voucher":
        if funds.vouchers[:1] != (amount,):
            raise Refusal(_("You have no voucher."))
        return replace(funds, vouchers=funds.vouchers[1:]), replace(held, voucher=held.voucher + amount)
    lacking = max(0, amount - funds.purse)
    funds = replace(funds, purse=funds.purse - amount + lacking)
    if stake.source == "credit":
        return replace(funds, tab=funds.tab + lacking), replace(held, credit=True)
    if lacking > funds.bank:
        raise Refusal(_("That takes {amount} gold, more than your purse and bank hold.", amount=Gold(amount)))
    return replace(funds, bank=funds.bank - lacking), replace(held, bank=held.bank + lacking)
