"""The coach at a table. It is given the player's view and nothing else, and thinks in a worker process."""

from functools import partial
from typing import Any

from msgspec.structs import replace

from gamehall.hall.commands.coach import consulting
from gamehall.hall.state.change import Change
from gamehall.hall.storage.records import Player, Table
from gamehall.kit.study import Advice
from gamehall.kit.text import Line, Messages, Phrase
from gamehall.kit.words.phrases import Tint

_ = Messages(__package__)


def advise(c: Change, table: Table, view: Any) -> None:
    finished = _finished(c.me, table)

    def answer(c: Change, advice: Advice) -> None:
        warning = _mark_coached(c, table, finished) if advice.line else []
        c.reply(advice.text, *warning)

    c.work("think", partial(consulting.advice, table.game, view), answer)


def remark(c: Change, table: Table, view: Any, action: object) -> None:
    """After an action by a player with `set coach on`. `view` and `table` are from before it."""
    finished = _finished(c.memory.players[c.actor], table)

    def answer(c: Change, text: Phrase | None) -> None:
        if text:
            said = Tint("C", _("Coach: {remark}", remark=text))
            c.outbox.tell([c.actor], "hall", [said, *_mark_coached(c, table, finished)])

    if c.game(table).study:
        job = partial(consulting.remark, table.game, view, action)
        c.work("think", job, answer, waits=False, wanted=lambda c: table.id in c.me.tables)


def _finished(player: Player, table: Table) -> int:
    stats = player.stats.get(table.game)
    return stats.played if stats else 0


def _mark_coached(c: Change, asked_at: Table, finished: int) -> list[Line]:
    """Keep the game off the boards, and say so the first time.

    An answer that comes after its game has ended was no help in that one, and must not spoil the next.
    """
    table, game = c.find_table(asked_at.id), c.game(asked_at)
    seat = table and table.seat_of(c.actor)
    if not (table and seat and game.boards) or table.house_rules or table.seats[seat].coached:
        return []
    if game.over(table.state) or _finished(c.me, table) != finished:
        return []
    c.put(replace(table, seats=table.seats | {seat: replace(table.seats[seat], coached=True)}))
    return [_("With the coach's help, this game does not count for high scores or ratings.")]
