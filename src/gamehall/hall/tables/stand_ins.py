"""At a table of a chips tournament the hall plays for bots, and for whoever is absent or out of time."""

from contextlib import suppress
from typing import Any

from msgspec.structs import replace

from gamehall.hall.state.change import Change
from gamehall.hall.storage.records import Table
from gamehall.hall.tables import seats, stepping
from gamehall.kit.competition import Wagering
from gamehall.kit.engine.inputs import Act
from gamehall.kit.game import AnyGame
from gamehall.kit.text import Messages, Refusal

_ = Messages(__package__)

TO_PLAY = 20.0
"""Seconds for a bet or a decision."""
TO_PLAY_WHEN_IDLE = 5.0
TO_RECONNECT = 45.0
PAUSE = 0.6
"""Before a bot or an absent player's seat plays, so that the table can be followed."""
MOST_LINES = 6


def wagering(game: AnyGame) -> Wagering[Any, Any, Any]:
    assert game.competition.wagering
    return game.competition.wagering


def waited_for(c: Change, table: Table) -> int:
    """The seat whose turn it is, or 0."""
    return 0 if table.over or table.paused else next(iter(wagering(c.game(table)).waits_on(table.state)), 0)


def patience(c: Change, table: Table, number: int) -> float:
    """The seconds that this seat is given."""
    sitter = table.seats[number]
    if sitter.bot:
        return PAUSE
    player = c.player(sitter.player)
    if player.focus_table != table.id:
        return PAUSE
    if not c.online(player.id):
        away = (c.now - max(player.seen, c.memory.started)) * c.settings.clock.speed
        return max(PAUSE, TO_RECONNECT - away)
    return TO_PLAY_WHEN_IDLE if sitter.idle else TO_PLAY


def take_turn(id: int, number: int, c: Change) -> None:
    table = c.table(id)
    sitter = table.seats[number]
    if sitter.player and not sitter.idle:
        c.put(replace(table, seats=table.seats | {number: replace(sitter, idle=True)}))
        news = _("While you are away, you bet the smallest and take the quiet choice.")
        c.outbox.tell([sitter.player], "table", [news])
    turn = c.game(table).turn(table.state)
    for _line in range(MOST_LINES):
        table = c.table(id)
        if c.game(table).turn(table.state) != turn or waited_for(c, table) != number:
            break
        if not (sitter.bot and _play_as_bot(c, table, number)):
            play_quietly(c, table, number)


def _play_as_bot(c: Change, table: Table, number: int) -> bool:
    """A companion is used to the house's gold, so it may want more than its chips allow."""
    game, seat = c.game(table), seats.seat(c, table, number)
    if game.bot and (line := game.bot.play(game.view(table.state, seat), seat.bot, c.context.bot_chance)):
        with suppress(Refusal):
            c.attempt(lambda: _play(c, table, number, line))
            return True
    return False


def play_quietly(c: Change, table: Table, number: int) -> None:
    game = c.game(table)
    _play(c, table, number, wagering(game).quiet(game.view(table.state, seats.seat(c, table, number))))


def _play(c: Change, table: Table, number: int, line: str) -> None:
    game, seat = c.game(table), seats.seat(c, table, number)
    stepping.step(c, table.id, Act(seat, game.parse(line, game.view(table.state, seat)), line))
