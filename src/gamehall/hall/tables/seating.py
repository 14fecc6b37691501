"""Sitting down, watching, standing up, and which game is in focus."""

from typing import NamedTuple

from msgspec.structs import replace

from gamehall.hall.state.change import Change
from gamehall.hall.state.input import digest
from gamehall.hall.state.modes import mode_of
from gamehall.hall.state.people import require_outside, seat_taken, tell_neighbours
from gamehall.hall.storage.records import Player, Sitter, Table
from gamehall.hall.tables import quotas, seats, stepping
from gamehall.hall.tables.driver import unlink
from gamehall.kit.commands import refuse_extra
from gamehall.kit.engine.funds import Funds
from gamehall.kit.engine.inputs import Join, Leave
from gamehall.kit.events import Refund, Result, Vacate
from gamehall.kit.game import AnyGame
from gamehall.kit.text import Lines, Messages, Refusal, Voice
from gamehall.kit.words.money import GOLD
from gamehall.kit.words.reader import Reader

_ = Messages(__package__)

TABLE_CHIPS = Funds(purse=10_000 * GOLD)
BOT_NAMES = (
    "Cog", "Rivet", "Shim", "Dowel", "Winch", "Bobbin", "Gimbal", "Pinion", "Tappet",
    "Flange", "Piston", "Swivel", "Toggle", "Washer", "Grommet", "Ratchet", "Spindle", "Sprocket",
)  # fmt: skip


def focus(c: Change, id: int, game: str, table: int = 0) -> None:
    held = c.player(id).tables
    if table in held:
        held = (*(other for other in held if other != table), table)
    c.amend(id, focus_game=game, focus_table=table, tables=held)
    c.outbox.focused.add(id)


def seated_at(c: Change, player: Player, game: AnyGame, ordinary: bool = False) -> Table | None:
    """The table of this game at which the player was last. A tournament's counts only in focus."""
    for table in map(c.table, reversed(player.tables)):
        if table.game == game.name:
            apart = mode_of(table).refereed and not mode_of(table).confines
            if not apart or (table.id == player.focus_table and not ordinary):
                return table
    return None


def show_table(c: Change, id: int, table: Table) -> None:
    """Describe a table to those of the player's clients that do not draw it."""
    game, view, names = c.game(table), seats.view(c, table, id), seats.names(c, table)

    def described(voice: Voice) -> Lines:
        reader = Reader(seats.voice_at(table, voice), table.seat_of(id), names)
        return seats.said_at(table, game.describe(view, reader))

    c.outbox.tell([id], "picture", described)
    c.outbox.hint(table.id, id)


def may_enter(player: Player, table: Table, secret: str = "") -> bool:
    return not table.key or player.id in table.invited or secret == table.key


def free_seat(c: Change, table: Table) -> int | None:
    return next((n for n in range(1, c.game(table).seating.seats + 1) if n not in table.seats), None)


def spare_bot(c: Change, table: Table) -> int | None:
    """The seat of a companion who would give it up."""
    bot = c.game(table).bot
    companions = [number for number, sitter in table.seats.items() if sitter.bot and bot and bot.companion]
    return max(companions, key=lambda number: (not table.seats[number].left, number), default=None)


def has_room(c: Change, table: Table) -> bool:
    """A seat is free, or a companion can give up its own at once, and without ending the game."""
    if free_seat(c, table) is not None:
        return True
    if (bot := spare_bot(c, table)) is None or table.seats[bot].left:
        return False
    state, out = stepping.trial(c, table, Leave(seats.seat(c, table, bot)))
    return Vacate(bot) in out and not c.game(table).over(state)


def would_seat(c: Change, id: int, table: Table) -> bool:
    """At a table with room: whether the game takes this player now. One that has begun may not."""
    if (number := free_seat(c, table)) is None:
        number = spare_bot(c, table) or 0
        table = replace(table, state=stepping.trial(c, table, Leave(seats.seat(c, table, number)))[0])
    table = replace(table, seats=table.seats | {number: Sitter(id)})
    try:
        stepping.trial(c, table, Join(seats.seat(c, table, number)))
    except Refusal:
        return False
    return True


def sit(c: Change, id: int, table_id: int, secret: str = "", number: int = 0) -> int:
    player, table = c.player(id), c.table(table_id)
    game, mode = c.game(table), mode_of(table)
    if seated := table.seat_of(id):
        focus(c, id, table.game, table.id)
        return seated
    _check_entry(c, player, table, secret)
    _make_way(c, player, table)
    kept = c.table(table_id).kept_for(id) if mode.in_room else None
    number = kept or number or _find_seat(c, table_id)
    table = c.table(table_id)
    if number in table.seats and not kept:
        raise Refusal(_("That seat is taken."))
    if mode.in_room:
        walk(c, id, table.room)
    if table.key and id not in table.invited:
        table = replace(table, invited=(*table.invited, id))
    chips = table.chips_left.get(id, TABLE_CHIPS) if table.house_rules else None
    sitter = table.seats[kept] if kept else Sitter(id, chips=chips)
    c.put(replace(table, seats=table.seats | {number: replace(sitter, left=False)}))
    c.amend(id, tables=(*c.player(id).tables, table.id))
    focus(c, id, table.game, table.id)
    if mode.in_room:
        c.outbox.tell(
            [id], "table", [_("You sit down at table {number}: {game}.", number=table.id, game=game.title)]
        )
        c.outbox.tell([*table.people(), *table.watchers], "table", [_("{name} sits down.", name=player.name)])
    if table.house_rules:
        c.outbox.tell(
            [id], "table", [_("House rules: this table plays for table chips, which never become gold.")]
        )
    _join(c, table.id, number)
    return number


def assign(c: Change, id: int, table_id: int, number: int, absent: bool) -> None:
    """A seat that a tournament gives out."""
    if not absent:
        _make_way(c, c.player(id), c.table(table_id))
    table = c.table(table_id)
    c.put(replace(table, seats=table.seats | {number: Sitter(id, chips=_stack(table))}))
    c.amend(id, tables=(table_id, *c.player(id).tables))
    if not absent:
        focus(c, id, table.game, table_id)
    _join(c, table_id, number)
    if not c.online(id):
        stepping.presence(c, table_id, id, present=False)


def unseat(c: Change, table_id: int, number: int) -> None:
    """Take a tournament's seat away, from a player or a bot."""
    if player := c.table(table_id).seats[number].player:
        stand(c, player, table_id)
    else:
        _leave(c, table_id, number)


def _stack(table: Table) -> Funds | None:
    return Funds(purse=table.stack) if table.stack else None


def _check_open(c: Change, table: Table) -> None:
    if mode_of(table).refereed and table.id in c.memory.tables:
        raise Refusal(_("That table belongs to a tournament, which gives out its seats."))


def _check_entry(c: Change, player: Player, table: Table, secret: str) -> None:
    _check_open(c, table)
    require_outside(c, player)
    if not may_enter(player, table, secret):
        raise Refusal(_("That table is private: you need an invitation."))
    refuse_extra("" if table.key or table.password else secret)
    if table.password and digest(secret) != table.password and player.id not in table.invited:
        raise Refusal(_("That is not the password.") if secret else _("That game needs a password."))
    if table.locked and table.seats and player.id not in table.invited:
        raise Refusal(_("That game is locked to its players."))
    if table.over and table.seats:
        raise Refusal(_("That game is over."))


def _make_way(c: Change, player: Player, table: Table) -> None:
    """Stop watching, give up the one seat that a player can have, and let go of finished games."""
    stop_watching(c, player.id)
    if mode_of(table).sole and (other := seat_taken(c, player)):
        stand(c, player.id, other.id)
    for other in map(c.table, c.player(player.id).tables):
        if other.game == table.game and other.over and mode_of(other).lapses:
            stand(c, player.id, other.id)


def _find_seat(c: Change, id: int) -> int:
    table = c.table(id)
    if (number := free_seat(c, table)) is not None:
        return number
    if (bot := spare_bot(c, table)) is None:
        raise Refusal(_("That table is full."))
    if not has_room(c, table):
        raise Refusal(_("A companion will give you its seat once this round is over; try again then."))
    _leave(c, id, bot)
    return bot


def seat_bot(c: Change, id: int, level: int, number: int = 0, name: str = "") -> int:
    table = c.table(id)
    _check_open(c, table)
    number = number or free_seat(c, table) or 0
    if not number or number in table.seats:
        raise Refusal(_("That table is full."))
    quotas.check_bot(c, table)
    taken = set(seats.names(c, table).values())
    name = name or next((f"{name}-bot" for name in BOT_NAMES if f"{name}-bot" not in taken), f"bot-{number}")
    c.put(replace(table, seats=table.seats | {number: Sitter(0, name, level, chips=_stack(table))}))
    if mode_of(table).in_room:
        c.outbox.tell([*table.people(), *table.watchers], "table", [_("{name} sits down.", name=name)])
    _join(c, id, number)
    return number


def _join(c: Change, id: int, number: int) -> None:
    stepping.step(c, id, Join(seats.seat(c, c.table(id), number)))


def stand(c: Change, id: int, table_id: int) -> None:
    """Give up a seat. The game may refuse, and may keep the seat until its bets are played out."""
    table = c.table(table_id)
    number = table.seat_of(id)
    assert number
    unlink(c, id, table_id)
    _leave(c, table_id, number)
    if mode_of(table).in_room:
        others = [other for other in (*table.people(), *table.watchers) if other != id]
        c.outbox.tell([id], "table", [_("You stand up from table {number}.", number=table_id)])
        c.outbox.tell(others, "table", [_("{name} stands up.", name=c.player(id).name)])


def _leave(c: Change, id: int, number: int) -> None:
    table = c.table(id)
    c.put(replace(table, seats=table.seats | {number: replace(table.seats[number], left=True)}))
    stepping.step(c, id, Leave(seats.seat(c, table, number)))


def watch(c: Change, id: int, table_id: int, secret: str = "") -> None:
    player, table = c.player(id), c.table(table_id)
    if not table.seat_of(id):
        require_outside(c, player)
        if not may_enter(player, table, secret) or not mode_of(table).listed:
            raise Refusal(_("That table is private: you need an invitation."))
        stop_watching(c, id)
        table = c.table(table_id)
        invited = (*table.invited, id) if table.key and id not in table.invited else table.invited
        c.put(replace(table, watchers=(*table.watchers, id), invited=invited))
        c.amend(id, watching=table_id)
        c.outbox.tell(
            [id], "table", [_("You watch table {number}: {game}.", number=table_id, game=c.game(table).title)]
        )
    focus(c, id, table.game, table_id)
    show_table(c, id, table)


def stop_watching(c: Change, id: int) -> None:
    if table := c.find_table(c.player(id).watching):
        c.put(replace(table, watchers=tuple(other for other in table.watchers if other != id)))
        unlink(c, id, table.id)


def walk(c: Change, id: int, room: str) -> None:
    """Move a player, who stands up from a table in the room that they leave."""
    player = c.player(id)
    require_outside(c, player)
    if player.room == room:
        return
    if table := seat_taken(c, player):
        stand(c, id, table.id)
    tell_neighbours(c, player, _("{name} leaves.", name=player.name))
    tell_neighbours(c, c.amend(id, room=room), _("{name} arrives.", name=player.name))


class Cost(NamedTuple):
    """Of standing up now."""

    losses: list[Result]
    stake: int
    """What stays on the table."""
    returned: int


def cost_of_leaving(c: Change, table: Table, number: int) -> Cost:
    try:
        out = stepping.trial(c, table, Leave(seats.seat(c, table, number)))[1]
    except Refusal:
        out = []
    losses = [one for one in out if isinstance(one, Result) and one.seat == number and one.outcome == "loss"]
    returned = sum(one.amount for one in out if isinstance(one, Refund) and one.seat == number)
    return Cost(losses, table.seats[number].held.total - returned, returned)


def would_lose(c: Change, id: int, table: Table) -> bool:
    cost = cost_of_leaving(c, table, table.people()[id])
    return bool(cost.losses or cost.stake)


def may_stand(c: Change, id: int, table: Table) -> bool:
    try:
        stepping.trial(c, table, Leave(seats.seat(c, table, table.people()[id])))
    except Refusal:
        return False
    return True
