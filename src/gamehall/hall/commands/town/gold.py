"""The purse, the bank, gifts and the stipend."""

import re

from msgspec.structs import replace

from gamehall import games
from gamehall.hall.commands import game_lines
from gamehall.hall.commands.command import HallCommand
from gamehall.hall.commands.town.things import give_item
from gamehall.hall.state import people
from gamehall.hall.state.change import Change
from gamehall.hall.state.draft import DAY
from gamehall.hall.storage.records import Player
from gamehall.hall.tables import finding, seating
from gamehall.hall.tournaments.rules import prizes
from gamehall.kit.commands import Command, command_line
from gamehall.kit.engine.funds import require_gold
from gamehall.kit.text import Messages, Refusal, Unreadable
from gamehall.kit.words.money import GOLD, Gold, read_amount
from gamehall.kit.words.phrases import Duration

_ = Messages(__package__)

BROKE_BELOW = 100 * GOLD
STIPEND = 1000 * GOLD
STIPEND_SECONDS = 3600
FIRST_WEEK = 7 * DAY

_GIFT = re.compile(r"(?P<what>.+?)(?: to)?(?: the)? (?P<whom>\S+)", re.IGNORECASE)
_GIFT_NAME_FIRST = re.compile(r"(?:to )?(?:the )?(?P<whom>\S+) (?P<what>.+)", re.IGNORECASE)


def _balances(c: Change) -> dict[str, Gold]:
    funds = c.me.funds
    return {"purse": Gold(funds.purse, exact=True), "bank": Gold(funds.bank, exact=True)}


def balance(c: Change, rest: str) -> None:
    c.reply(_("Purse: {purse} gold. Bank: {bank} gold.", **_balances(c)))
    if tab := c.me.funds.tab:
        c.reply(_("You owe {gold} gold on your tab.", gold=Gold(tab, exact=True)))


def deposit(c: Change, rest: str) -> None:
    me = c.me
    people.require_outside(c, me)
    amount = read_amount(rest, me.funds.purse)
    require_gold(amount, me.funds.purse)
    c.ledger.transfer("deposit", ("purse", me.id), ("bank", me.id), amount)
    c.reply(
        _(
            "Deposited {gold} gold. Purse: {purse}. Bank: {bank}.",
            gold=Gold(amount, exact=True),
            **_balances(c),
        )
    )


def withdraw(c: Change, rest: str) -> None:
    me = c.me
    people.require_outside(c, me)
    amount = read_amount(rest, me.funds.bank)
    if amount > me.funds.bank:
        raise Refusal(_("Your bank account holds only {gold} gold.", gold=Gold(me.funds.bank)))
    c.ledger.transfer("withdrawal", ("bank", me.id), ("purse", me.id), amount)
    c.reply(
        _(
            "Withdrew {gold} gold. Purse: {purse}. Bank: {bank}.",
            gold=Gold(amount, exact=True),
            **_balances(c),
        )
    )


def _read_gift(c: Change, typed: str) -> re.Match[str] | None:
    """`100 gold to Ann`, or `Ann 100 gold`. A player may be called Gold, so the first way is tried first."""
    readings = [gift for way in (_GIFT, _GIFT_NAME_FIRST) if (gift := way.fullmatch(typed))]
    if readings and readings[-1]["whom"].lower() == "dealer":
        return readings[-1]
    named = [gift for gift in readings if gift["whom"].lower() == "dealer" or c.named(gift["whom"])]
    return next(iter(named or readings), None)


def give(c: Change, rest: str) -> None:
    people.require_outside(c, c.me)
    gift = _read_gift(c, " ".join(rest.split()))
    if gift is None:
        raise Unreadable(_('Say what and to whom, as in "give 100 gold PLAYER" or "give voucher dealer".'))
    what, whom = gift["what"], gift["whom"]
    if whom.lower() == "dealer":
        _give_dealer(c, what)
        return
    other = people.find_online(c, whom, here=True)
    if other.id == c.actor:
        raise Refusal(_("You cannot give to yourself."))
    if c.me.guest:
        raise Refusal(_('Guests cannot give things away; "register" first.'))
    if c.actor in other.ignores:
        raise Refusal(_("{name} is not taking gifts.", name=other.name))
    if not give_item(c, what.lower(), other):
        _give_gold(c, read_amount(what, c.me.funds.purse), other)


def _give_dealer(c: Change, what: str) -> None:
    dealer = people.local_who(c, lambda local: local.deals in c.settings.games)
    if dealer is None:
        raise Refusal(_("There is no dealer here who takes that."))
    game = games.load(dealer.deals)
    table = seating.seated_at(c, c.me, game) or finding.sit_anywhere(c, game, c.me.room)
    seating.focus(c, c.actor, game.name, table.id)
    game_lines.at_table(c, table, command_line("give", f"{what} dealer"))


def _give_gold(c: Change, amount: int, other: Player) -> None:
    me, today, most = c.me, c.today(c.me), c.settings.players.first_week_gifts * GOLD
    require_gold(amount, me.funds.purse)
    if c.now - me.created < FIRST_WEEK and today.given + amount > most:
        raise Refusal(_("In your first week you can give away at most {most} gold a day.", most=Gold(most)))
    c.amend(me.id, today=replace(today, given=today.given + amount))
    c.ledger.transfer("gift", ("purse", me.id), ("purse", other.id), amount)
    c.reply(_("You give {gold} gold to {name}.", gold=Gold(amount), name=other.name))
    c.outbox.tell([other.id], "room", [_("{name} gives you {gold} gold.", name=me.name, gold=Gold(amount))])


def stipend(c: Change, rest: str) -> None:
    me = c.me
    people.require_outside(c, me)
    staked = sum(
        sitter.held.total
        for table in c.memory.tables.values()
        for sitter in table.seats.values()
        if sitter.player == me.id and not table.house_rules
    )
    staked += prizes.held_for(c, me.id)
    worth = me.funds.purse + me.funds.bank + staked + c.today(me).given + c.today(me).fees_lost
    if worth >= BROKE_BELOW:
        raise Refusal(
            _(
                "The stipend is for those with under {limit} gold; with stakes, and today's gifts and fees, "
                "you have {gold}.",
                limit=Gold(BROKE_BELOW),
                gold=Gold(worth),
            )
        )
    if me.stipend_at and (wait := me.stipend_at + STIPEND_SECONDS - c.now) > 0:
        raise Refusal(_("The stipend is paid once an hour: come back in {wait}.", wait=Duration(wait)))
    c.amend(me.id, stipend_at=c.now)
    c.ledger.transfer("stipend", None, ("purse", me.id), STIPEND - me.funds.purse)
    c.reply(_("The hall brings your purse to {gold} gold.", gold=Gold(STIPEND)))


COMMANDS: tuple[HallCommand, ...] = (
    Command("balance", _("Show your purse and your bank account."), balance),
    Command("deposit AMOUNT", _("Move gold from your purse to the bank."), deposit),
    Command("withdraw AMOUNT", _("Move gold from the bank to your purse."), withdraw),
    Command(
        "give AMOUNT gold PLAYER",
        _("Give gold or an item to someone in the room, or a stake to a dealer."),
        give,
        exact=True,
    ),
    Command("stipend", _("Ask the hall for gold when you are broke."), stipend),
)
