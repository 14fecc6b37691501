"""What a game is told of a seat: the player's gold, the game's own record of them, and their cooldowns."""

from typing import Any

import msgspec
from msgspec.structs import replace

from gamehall.hall.state.change import Change
from gamehall.hall.state.draft import DAY
from gamehall.hall.storage.records import KeyValue, Player, Table
from gamehall.kit.engine.funds import BOT_FUNDS
from gamehall.kit.game import AnyGame, Seat
from gamehall.kit.lobby import Waiting
from gamehall.kit.text import ForChips, Line, Lines, Phrase, Voice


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


def _cooldown_key(name: str, player: int) -> str:
    return f"game {name}:{player}" if player else f"game {name}"


def cooldown(c: Change, name: str, player: int) -> Waiting | None:
    """In seconds of the games' clock. Player 0 is the whole hall."""
    running = c.value(_cooldown_key(name, player))
    return Waiting((running.until - c.now) * c.settings.clock.speed, running.value) if running else None


def start_cooldown(c: Change, name: str, player: int, seconds: float, label: str = "") -> None:
    running = KeyValue(_cooldown_key(name, player), label, c.now + seconds / c.settings.clock.speed)
    if seconds > 0:
        c.put(running)
    else:
        c.delete(running)


def seat(c: Change, table: Table, number: int) -> Seat:
    """What the game is told of whoever has this seat."""
    game, sitter = c.game(table), table.seats[number]
    clock_left = _clock_left(c, table)
    if sitter.bot:
        level, record = c.settings.players.level, record_of(game, None)
        return Seat(
            number,
            sitter.name,
            level,
            (sitter.chips or BOT_FUNDS).purse,
            record=record,
            bot=sitter.bot,
            now=c.now,
            clock_left=clock_left,
            competing=bool(table.match),
        )
    player = c.player(sitter.player)
    funds, sessions = sitter.chips or player.funds, c.memory.sessions.get(player.id)
    language = player.options.language or (sessions[-1].abilities.language if sessions else "en")
    voucher = funds.vouchers[0] if funds.vouchers else 0
    record = record_of(game, player)
    cooldowns = {}
    for name in game.seating.cooldowns:
        if waiting := cooldown(c, name, player.id):
            cooldowns[name] = waiting.seconds
    return Seat(
        number,
        player.name,
        player.level,
        funds.purse,
        funds.bank,
        funds.tab,
        voucher,
        record,
        language=language,
        guest=player.guest,
        player=player.id,
        chips=table.house_rules,
        cooldowns=cooldowns,
        rateable=not game.seating.rated_a_day or _rated_today(c, table) < game.seating.rated_a_day,
        now=c.now,
        clock_left=clock_left,
        competing=bool(table.match),
    )


def _clock_left(c: Change, table: Table) -> float | None:
    deadline = c.memory.deadlines.get(table.id)
    if not (deadline and deadline.of_the_game):
        return None
    return round(max(0.0, deadline.due - c.now) * c.settings.clock.speed, 2)


def _rivals_key(c: Change, table: Table) -> str:
    players = sorted(sitter.player for sitter in table.seats.values() if sitter.player)
    return f"rated {table.game} {c.today(c.player(players[0])).day} {players}"


def _rated_today(c: Change, table: Table) -> int:
    count = c.value(_rivals_key(c, table))
    return int(count.value) if count else 0


def count_rated(c: Change, table: Table) -> None:
    if c.game(table).seating.rated_a_day and table.people():
        c.put(KeyValue(_rivals_key(c, table), str(_rated_today(c, table) + 1), c.now + 2 * DAY))


def view(c: Change, table: Table, player: int) -> Any:
    number = player and table.seat_of(player)
    return c.game(table).view(table.state, seat(c, table, number) if number else None)


def voice_at(table: Table, voice: Voice) -> Voice:
    return replace(voice, chips=True) if table.house_rules else voice


def phrase_at(table: Table, phrase: Phrase) -> Phrase:
    """At a table that plays for chips, nothing is called gold."""
    return ForChips(phrase) if table.house_rules else phrase


def said_at(table: Table, lines: Lines) -> list[Line]:
    return [phrase_at(table, line) if isinstance(line, Phrase) else line for line in lines]


def names(c: Change, table: Table) -> dict[int, Line]:
    return {number: sitter.name or _marked(c.player(sitter.player)) for number, sitter in table.seats.items()}


def _marked(player: Player) -> str:
    return f"{player.name} (bot)" if player.options.bot else player.name
