"""The hall's one model of a table: opening, stepping its game, applying what it asks for, and closing."""

import logging
from collections.abc import Callable
from typing import Any, Literal

import msgspec
from msgspec.structs import replace

from gamehall.hall import results
from gamehall.hall.change import Change, News
from gamehall.hall.people import present
from gamehall.hall.records import HOUSE, Note, Player, Sitter, Table
from gamehall.kit.events import Announce, Cooldown, Pay, Record, Refund, Result, Stake, Vacate
from gamehall.kit.funds import BOT_FUNDS, Funds, move
from gamehall.kit.game import AnyGame, Question, Seat, Step
from gamehall.kit.money import GOLD, Gold
from gamehall.kit.text import Line, Messages, Refusal

_ = Messages(__package__)
log = logging.getLogger(__name__)

MOST_BOT_MOVES = 200


def record_key(game: AnyGame) -> str:
    return game.seating.item or game.name


def record_of(game: AnyGame, player: Player | None) -> Any:
    if game.record is None:
        return None
    saved = player.records.get(record_key(game)) if player else None
    return game.record() if saved is None else msgspec.convert(saved, game.record)


def keep_record(c: Change, game: AnyGame, player: int, record: msgspec.Struct) -> None:
    plain = msgspec.json.decode(msgspec.json.encode(record))
    c.amend(player, records=c.player(player).records | {record_key(game): plain})


def game_note(c: Change, key: str) -> tuple[str, float] | None:
    """A game's note, and the seconds that it has left on the games' clock."""
    note = c.note(f"game {key}")
    return (note.value, (note.until - c.now) * c.settings.clock.speed) if note else None


def keep_game_note(c: Change, key: str, value: str, seconds: float) -> None:
    note = Note(f"game {key}", value, c.now + seconds / c.settings.clock.speed)
    if seconds > 0:
        c.put(note)
    else:
        c.delete(note)


def seat(c: Change, table: Table, number: int) -> Seat:
    """What the game is told of whoever has this seat."""
    game, sitter = c.game(table), table.seats[number]
    if sitter.bot:
        level, record = c.settings.players.level, record_of(game, None)
        return Seat(number, sitter.name, level, BOT_FUNDS.purse, record=record, bot=sitter.bot, now=c.now)
    player = c.player(sitter.player)
    funds, sessions = sitter.chips or player.funds, c.memory.sessions.get(player.id)
    language = player.options.language or (sessions[-1].abilities.language if sessions else "en")
    voucher = funds.vouchers[0] if funds.vouchers else 0
    record = record_of(game, player)
    cooldowns = {
        name: note[1] for name in game.seating.cooldowns if (note := game_note(c, f"{name}:{player.id}"))
    }
    return Seat(
        number,
        player.name,
        player.level,
        funds.purse,
        funds.bank,
        funds.tab,
        voucher,
        record,
        0,
        language,
        c.now,
        player.guest,
        cooldowns,
    )


def view(c: Change, table: Table, player: int) -> Any:
    number = table.seat_of(player)
    return c.game(table).view(table.state, seat(c, table, number) if number else None)


def names(c: Change, table: Table) -> dict[int, Line]:
    return {number: sitter.name or c.player(sitter.player).name for number, sitter in table.seats.items()}


def open_table(c: Change, game: AnyGame, rules: Any, room: str, **fields: Any) -> Table:
    state = game.start(rules, c.chance)
    table = Table(c.next_id("table"), game.name, rules, state, room, c.now, len(game.upgrades) + 1, **fields)
    c.put(table)
    return table


def act(c: Change, id: int, number: int, action: object) -> None:
    step(c, id, lambda game, table: game.act(table.state, seat(c, table, number), action, c.chance))


def step(c: Change, id: int, call: Callable[[AnyGame, Table], Step[Any]]) -> None:
    """Call the game, do what it asks, let bots answer, and close the table if that leaves it deserted."""
    table = c.table(id)
    game = c.game(table)
    c.stepping = id
    _apply(c, table, call(game, table))
    _carry_on(c, game, id)


def bot_step(c: Change, id: int, number: int, line: str | None = None) -> bool:
    c.stepping = id
    if played := _let_bot_play(c, id, number, line):
        _carry_on(c, c.game(c.table(id)), id)
    c.stepping = 0
    return played


def _carry_on(c: Change, game: AnyGame, id: int) -> None:
    if game.bot and not game.bot.pause and not game.bot.worker:
        for _round in range(MOST_BOT_MOVES):
            if not [number for number in bots(c.table(id)) if _let_bot_play(c, id, number)]:
                break
    c.stepping = 0
    table = c.table(id)
    waits_for_players = game.seating.lifetime and not table.over and not table.seats and not table.key
    seating_bots_first = id not in c.memory.tables and table.seats
    if not (table.people() or waits_for_players or seating_bots_first):
        close(c, id, "stopped")


def bots(table: Table) -> list[int]:
    return (
        []
        if table.over
        else [number for number, sitter in table.seats.items() if sitter.bot and not sitter.left]
    )


def _let_bot_play(c: Change, id: int, number: int, line: str | None = None) -> bool:
    """A bot goes the way of a player: from its view to a line, and from that to an action."""
    table = c.table(id)
    game = c.game(table)
    if game.bot is None or table.over or number not in table.seats:
        return False
    sitting = seat(c, table, number)
    seen = game.view(table.state, sitting)
    line = line or game.bot.play(seen, sitting.bot, c.chance)
    if line is None:
        return False
    try:
        action = game.parse(line, seen)
        if isinstance(action, Question):
            return False
        stepped = game.act(table.state, sitting, action, c.chance)
    except Refusal as refusal:
        log.warning("a bot at %s table %d was refused %r: %s", game.name, id, line, refusal)
        return False
    _apply(c, table, stepped)
    return True


def _apply(c: Change, table: Table, stepped: Step[Any]) -> None:
    state, out = stepped
    game, seats = c.game(table), dict(table.seats)
    if out:
        c.messages.append(News(table, out, _viewers(c, table), names(c, table)))
    finished = []
    for effect in out:
        if isinstance(effect, Stake | Pay | Refund):
            seats[effect.seat] = _move_gold(c, table, seats[effect.seat], effect)
        elif isinstance(effect, Result) and effect.seat not in seats:
            if (last := table.vacated.get(effect.seat)) in c.memory.players:
                finished.append((Sitter(last), effect))
        elif isinstance(effect, Result) and seats[effect.seat].player:
            finished.append((seats[effect.seat], effect))
            if seats[effect.seat].coached:
                seats[effect.seat] = replace(seats[effect.seat], coached=False)
        elif isinstance(effect, Record) and seats[effect.seat].player:
            keep_record(c, game, seats[effect.seat].player, effect.record)
        elif isinstance(effect, Announce):
            c.announce(effect.text, but=table.people() if effect.aside else ())
        elif isinstance(effect, Cooldown) and seats[effect.seat].player:
            keep_game_note(c, f"{effect.name}:{seats[effect.seat].player}", "", effect.seconds)
    for effect in out:
        if isinstance(effect, Vacate) and (sitter := seats.pop(effect.seat, None)):
            if sitter.held.total:
                raise ValueError(f"seat {effect.seat} was vacated with gold on it")
            if sitter.player and not sitter.left:
                unlink(c, sitter.player, table.id)
            if game.seating.lifetime:
                table = replace(table, vacated=table.vacated | {effect.seat: sitter.player})
    if finished:
        results.enter(c, table, finished)
    over = game.over(state)
    moved = table.moved if (game.turn(state), over) == (game.turn(table.state), table.over) else c.now
    c.put(replace(table, state=state, seats=seats, moved=moved, over=over))


def _viewers(c: Change, table: Table) -> dict[int, int | None]:
    viewers: dict[int, int | None] = dict.fromkeys(table.watchers)
    if c.game(table).seating.overheard and not table.key:
        viewers |= {player.id: None for player in present(c, table.room) if not player.options.brief}
    # One who has stood up still hears how their bets come out. One who leaves a fight hears only of leaving.
    for number, sitter in table.seats.items():
        if (
            sitter.left
            and sitter.player
            and (c.game(table).seating.kind == "table" or c.actor == sitter.player)
        ):
            viewers[sitter.player] = number
    return viewers | table.people()


def _move_gold(c: Change, table: Table, sitter: Sitter, effect: Stake | Pay | Refund) -> Sitter:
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
                c.book(reason, account, f"{name}:{player.id}", gain)
                from_house += gain
    c.book(reason, HOUSE, account, from_house)
    return replace(sitter, held=held)


def _check_stake(c: Change, table: Table, player: Player, sitter: Sitter, stake: Stake) -> None:
    if stake.source == "purse then bank" and stake.amount and player.guest:
        raise Refusal(_('Guests cannot pay an entry fee; "register" first.'))
    if sitter.held.total:
        return
    c.check_room(player.funds.purse)
    offered = c.settings.games.get(table.game)
    most = offered.daily_winnings * GOLD if offered else 0
    if most and c.today(player).winnings.get(table.game, 0) >= most:
        raise Refusal(
            _("The dealers turn away anyone who is {most} gold ahead of them today.", most=Gold(most))
        )


def unlink(c: Change, id: int, table: int) -> None:
    player = c.player(id)
    c.amend(
        id,
        tables=tuple(other for other in player.tables if other != table),
        watching=0 if player.watching == table else player.watching,
    )
    if player.focus_table == table:
        c.amend(id, focus_game="", focus_table=0)


def _refunds(table: Table) -> list[Refund]:
    return [Refund(number, sitter.held.total) for number, sitter in table.seats.items() if sitter.held.total]


def close(c: Change, id: int, why: Literal["lapsed", "restart", "stopped"], ask_game: bool = True) -> None:
    table = c.table(id)
    game = c.game(table)
    if ask_game and table.state is not None and not table.over:
        c.stepping = id
        _apply(c, table, game.close(table.state, why))
        c.stepping = 0
        table = c.table(id)
    for refund in _refunds(table):
        _move_gold(c, table, table.seats[refund.seat], refund)
    there = [*table.people(), *table.watchers]
    if not table.over:
        c.tell(there, "table", [_("Table {number} ({game}) is closed.", number=id, game=game.title)])
    for player in there:
        unlink(c, player, id)
    c.delete(table)


def void_round(c: Change, id: int) -> None:
    """After a fault in a game: return every stake, and start the table afresh with those who sit there."""
    table = c.table(id)
    game = c.game(table)
    notice = _("Something went wrong at this table. The round is void, and every stake is returned.")
    c.tell([*table.people(), *table.watchers], "table", [notice])
    if game.seating.kind == "arena":
        close(c, id, "stopped", ask_game=False)
        return
    gone = [Vacate(number) for number, sitter in table.seats.items() if sitter.left]
    _apply(c, table, (game.start(table.rules, c.chance), [*_refunds(table), *gone]))
    for number in c.table(id).seats:
        table = c.table(id)
        _apply(c, table, game.join(table.state, seat(c, table, number), c.chance))


def presence(c: Change, id: int, player: int, present: bool) -> None:
    table = c.table(id)
    c.touched.add(id)
    c.stepping = id
    stepped = c.game(table).presence(table.state, seat(c, table, table.people()[player]), present)
    c.stepping = 0
    if stepped[0] is not table.state or stepped[1]:
        step(c, id, lambda game, table: stepped)
