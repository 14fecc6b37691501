"""The page asks before a click or a link gives anything up. A typed line is never asked about."""

from collections.abc import Iterator

from gamehall.hall.state.change import Change, Task
from gamehall.hall.state.modes import mode_of
from gamehall.hall.state.outbox import Message, Outbox
from gamehall.hall.storage.records import Table
from gamehall.hall.tables import seating, seats
from gamehall.hall.tables.listing import HallListing
from gamehall.kit.text import Line, Messages, Refusal
from gamehall.kit.words.money import Gold

_ = Messages(__package__)


def unless_it_loses(c: Change, task: Task, line: str, link: bool = False) -> None:
    """Run a task. If it cost the player something, undo it and warn them instead; `line` then goes ahead.

    Any site can send a browser to a `link`, so one may not even spend gold or take a bet back.
    A refusal that knows a way on comes with that, and with `line` to try again.
    """
    player, losses = c.actor, list[Line]()

    def tried() -> None:
        task(c)
        if c.actor == player:
            losses.extend(_losses(c, link))
        if losses:
            raise Refusal(_("Are you sure?"))

    try:
        c.attempt(tried)
    except Refusal as refusal:
        if not (losses or refusal.way_on):
            raise
        c.outbox, c.asking, c.jobs, c.ended_matches = Outbox(), None, [], []
        if refusal.way_on:
            c.ok = False
            c.outbox.messages.append(
                Message(None, "refusal", [refusal.reason], [refusal.way_on, (_("Try again"), line)])
            )
        else:
            stay = f"focus {c.me.focus_game}" if c.me.focus_table else "look"
            c.outbox.messages.append(Message(None, "warning", losses, [(_("Stay"), stay), (_("Go"), line)]))


def _losses(c: Change, link: bool) -> Iterator[Line]:
    then, now = c.memory.players[c.actor], c.me
    for id in then.tables:
        if id not in now.tables:
            before = Change(c.context, c.now, c.origin)
            table = before.table(id)
            yield from seats.said_at(table, _of_leaving(before, table, link))
    spent = then.funds.purse + then.funds.bank - now.funds.purse - now.funds.bank
    if link and spent > 0:
        yield _("Joining costs {gold} gold.", gold=Gold(spent))


def _of_leaving(c: Change, table: Table, link: bool) -> Iterator[Line]:
    number, game = table.seat_of(c.actor), c.game(table)
    if table.over or number is None:
        return
    lost, stake, returned = seating.cost_of_leaving(c, table, number)
    terms = game.lobby.enrolment
    under_way = game.turn(table.state) or not (terms and terms.open(HallListing(c, table.id)))
    dealt_for_them = mode_of(table).in_room and game.bot and game.bot.companion
    if stake and dealt_for_them:
        yield _(
            "You have {gold} gold on the table. If you go, it is played out without you.", gold=Gold(stake)
        )
    elif lost or stake or (under_way and mode_of(table).listed and not mode_of(table).in_room):
        yield _("If you go, you give up your game of {game}.", game=game.title)
        if stake:
            yield _("You have staked {gold} gold on it.", gold=Gold(stake))
        if any(result.rated for result in lost):
            yield _("It counts as a loss in your rating.")
    elif returned and link:
        yield _("If you go, your bet of {gold} gold is taken back.", gold=Gold(returned))
