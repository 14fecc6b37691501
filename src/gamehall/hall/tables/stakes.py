"""Gold on its way between a player, a table and the house."""

from msgspec.structs import replace

from gamehall.hall.state.change import Change
from gamehall.hall.storage.records import HOUSE, Player, Sitter, Table
from gamehall.kit.engine.funds import BOT_FUNDS, Funds, move
from gamehall.kit.events import Pay, Refund, Stake
from gamehall.kit.text import Messages, Refusal
from gamehall.kit.words.money import GOLD, Gold

_ = Messages(__package__)


def refunds(table: Table) -> list[Refund]:
    return [Refund(number, sitter.held.total) for number, sitter in table.seats.items() if sitter.held.total]


def move_gold(c: Change, table: Table, sitter: Sitter, effect: Stake | Pay | Refund) -> Sitter:
    if sitter.chips:
        chips, held = move(sitter.chips, sitter.held, effect)
        return replace(sitter, chips=chips, held=held)
    player = c.player(sitter.player) if sitter.player else None
    if player and isinstance(effect, Stake):
        _check_stake(c, table, player, sitter, effect)
    before: Funds = player.funds if player else BOT_FUNDS
    after, held = move(before, sitter.held, effect)
    if table.house_rules:
        return replace(sitter, held=held)
    account, reason = f"table:{table.id}", f"{table.game} {type(effect).__name__.lower()}"
    from_house = held.total - sitter.held.total
    if player:
        c.amend(player.id, funds=after)
        gains = (
            ("purse", after.purse - before.purse),
            ("bank", after.bank - before.bank),
            ("tab", before.tab - after.tab),
        )
        for name, gain in gains:
            if gain:
                c.ledger.book(reason, account, f"{name}:{player.id}", gain)
                from_house += gain
    c.ledger.book(reason, HOUSE, account, from_house)
    return replace(sitter, held=held)


def _check_stake(c: Change, table: Table, player: Player, sitter: Sitter, stake: Stake) -> None:
    if stake.source == "purse then bank" and stake.amount and player.guest:
        raise Refusal(_('Guests cannot pay an entry fee; "register" first.'))
    if sitter.held.total:
        return
    c.ledger.check_room(player.funds.purse)
    offered = c.settings.games.get(table.game)
    most = offered.daily_winnings * GOLD if offered else 0
    if most and c.today(player).winnings.get(table.game, 0) >= most:
        raise Refusal(
            _("The dealers turn away anyone who is {most} gold ahead of them today.", most=Gold(most))
        )
