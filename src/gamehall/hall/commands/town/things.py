"""Items, vendors and vouchers."""

from collections.abc import Iterable

from msgspec.structs import replace

from gamehall.hall.commands.command import HallCommand
from gamehall.hall.state import people
from gamehall.hall.state.change import Change
from gamehall.hall.storage.records import Player
from gamehall.hall.tables import desk, finding
from gamehall.hall.world.model import Local, spellings
from gamehall.kit.commands import Command
from gamehall.kit.engine.funds import require_gold
from gamehall.kit.text import Line, Messages, Refusal, Unreadable
from gamehall.kit.words.money import GOLD, Gold
from gamehall.kit.words.phrases import Joined, Series

_ = Messages(__package__)

MOST_VOUCHERS = 30


def find_item(c: Change, typed: str, among: Iterable[str]) -> str | None:
    """By the start of its key, or by words of its name in either language."""
    typed = " ".join(typed.lower().split())
    for id in among:
        names = spellings(c.world.items[id].name) if id in c.world.items else []
        if len(typed) > 2 and (id.startswith(typed) or any(typed in name.lower() for name in names)):
            return id
    return None


def item_name(c: Change, id: str) -> Line:
    """An item stays its owner's even if a new world no longer has it."""
    return c.world.items[id].name if id in c.world.items else id


def describe_item(c: Change, id: str) -> list[Line]:
    played = [game.name for game in c.settings.offered if game.seating.item == id]
    lines: list[Line] = [c.world.items[id].text] if id in c.world.items else []
    if played:
        lines.append(_('"play {game}" plays it.', game=id))
    rewards = [
        _("{gold} gold for {feat}", gold=Gold(r.gold * GOLD), feat=r.name)
        for r in c.world.rewards
        if r.game in played
    ]
    if played and c.world.record_reward:
        rewards.append(_("{gold} gold for a new record", gold=Gold(c.world.record_reward * GOLD)))
    if rewards:
        lines.append(_("Rewards: {rewards}.", rewards=Joined(tuple(rewards), "; ")))
    return lines


def inventory(c: Change, rest: str) -> None:
    things = [item_name(c, id) for id in c.me.items]
    things += [_("a blackjack voucher for {gold} gold", gold=Gold(value)) for value in c.me.funds.vouchers]
    c.reply(_("You carry {things}.", things=Series(tuple(things))) if things else _("You carry nothing."))


def _vendor(c: Change) -> Local:
    if (vendor := people.local_who(c, lambda local: local.sells)) is None:
        raise Refusal(_('Nobody here sells anything; "map" shows where the shops are.'))
    return vendor


def wares(c: Change, rest: str) -> None:
    for id in _vendor(c).sells:
        item = c.world.items[id]
        c.reply(_('"buy {id}": {name}, {price} gold.', id=id, name=item.name, price=Gold(item.price * GOLD)))
        c.reply(*describe_item(c, id))


def buy(c: Change, rest: str) -> None:
    sells = _vendor(c).sells
    if (id := find_item(c, rest, sells)) is None:
        raise Unreadable(_("You can buy {things} here.", things=Series(sells, either=True)))
    if id in c.me.items:
        raise Refusal(_("You have one already."))
    item = c.world.items[id]
    require_gold(item.price * GOLD, c.me.funds.purse)
    c.ledger.transfer("purchase", ("purse", c.actor), None, item.price * GOLD)
    c.amend(c.actor, items=(*c.me.items, id))
    c.reply(_("You buy {name} for {price} gold.", name=item.name, price=Gold(item.price * GOLD)))


def give_item(c: Change, typed: str, other: Player) -> bool:
    """False if what was typed is no item."""
    if typed == "voucher":
        raise Refusal(_("A voucher is made out to you: only a dealer takes it."))
    if (id := find_item(c, typed, [*c.me.items, *c.world.items])) is None:
        return False
    if id not in c.me.items:
        raise Refusal(_("You do not own that."))
    if id in other.items:
        raise Refusal(_("{name} has one already.", name=other.name))
    c.amend(c.actor, items=tuple(item for item in c.me.items if item != id))
    c.amend(other.id, items=(*other.items, id))
    c.reply(_("You give {name} {item}.", name=other.name, item=item_name(c, id)))
    c.outbox.tell([other.id], "room", [_("{name} gives you {item}.", name=c.me.name, item=item_name(c, id))])
    return True


def ask(c: Change, rest: str) -> None:
    if "voucher" not in rest.lower():
        raise Unreadable(_('The one thing to ask for is a voucher: "ask voucher".'))
    if people.local_who(c, lambda local: local.vouchers) is None:
        raise Refusal(_("There is no tourism representative here."))
    me, today = c.me, c.today(c.me)
    if today.voucher:
        raise Refusal(_("You have had today's voucher; the next comes after midnight UTC."))
    if len(me.funds.vouchers) >= MOST_VOUCHERS:
        raise Refusal(_("You carry {n} vouchers already; play one first.", n=MOST_VOUCHERS))
    value = c.chance.random.randint(*c.world.voucher_gold) * GOLD
    c.amend(
        me.id,
        funds=replace(me.funds, vouchers=(*me.funds.vouchers, value)),
        today=replace(today, voucher=True),
    )
    c.reply(
        _(
            'You are handed a blackjack voucher for {gold} gold. At a dealer, "give voucher dealer".',
            gold=Gold(value),
        )
    )


def use(c: Change, rest: str) -> None:
    """With a command after the item, the line goes to that game and does not come here."""
    if (game := finding.on_item(c, rest.lower())) is None:
        raise Unreadable(_('Name a handheld game and a command, as in "use solitaire view".'))
    desk.play(c, game)


COMMANDS: tuple[HallCommand, ...] = (
    Command("inventory", _("List what you carry."), inventory, ("i",)),
    Command("list", _("List what a vendor sells."), wares),
    Command("buy ITEM", _("Buy from a vendor."), buy),
    Command("use ITEM COMMAND", _("Give a command to a handheld game."), use),
    Command("ask voucher", _("Ask a tourism representative for the day's blackjack voucher."), ask),
)
