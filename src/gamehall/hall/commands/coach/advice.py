"""The coach at a table. It is given the player's view and nothing else, and thinks in a worker process."""

from functools import partial
from typing import Any

from msgspec.structs import replace

from gamehall.hall.commands.coach import consulting
from gamehall.hall.state.change import Change
from gamehall.hall.state.modes import PERSONAL, mode_of, usual_mode
from gamehall.hall.storage.records import Table
from gamehall.hall.tables import seats
from gamehall.kit.study import Advice
from gamehall.kit.text import Line, Messages, Phrase, Refusal
from gamehall.kit.words.phrases import Tint

_ = Messages(__package__)


def advise(c: Change, table: Table, view: Any) -> None:
    if _in_contest(table):
        raise Refusal(_("The coach does not advise in a contest."))

    def answer(c: Change, advice: Advice) -> None:
        warning = _mark_coached(c, table) if advice.line else []
        c.reply(seats.phrase_at(table, advice.text), *warning)

    c.work("think", partial(consulting.advice, table.game, view), answer)


def warm(c: Change, cold: set[str]) -> None:
    """If the player has just sat down at one of the `cold` games, have its coach get ready."""
    table = c.find_table(c.me.focus_table) if c.actor in c.outbox.focused else None
    if table and table.game in cold and table.seat_of(c.actor) and c.game(table).study:
        cold.remove(table.game)
        job = partial(consulting.warm, table.game, table.rules, seats.view(c, table, c.actor))
        c.work("think", job, lambda c, nothing: None, waits=False)


def remark(c: Change, table: Table, view: Any, action: object) -> None:
    """After an action by a player with `set coach on`. `view` and `table` are from before it."""

    def answer(c: Change, text: Phrase | None) -> None:
        if text:
            said = Tint("C", _("Coach: {remark}", remark=seats.phrase_at(table, text)))
            c.outbox.tell([c.actor], "hall", [said, *_mark_coached(c, table)])

    if c.game(table).study and not _in_contest(table):
        job = partial(consulting.remark, table.game, view, action)
        c.work("think", job, answer, waits=False, wanted=lambda c: table.id in c.me.tables)


def _in_contest(table: Table) -> bool:
    """A handheld's game that is played against others. Keeping it off the boards would not undo a win."""
    return usual_mode(Change.game(table)) == PERSONAL != mode_of(table)


def _mark_coached(c: Change, asked_at: Table) -> list[Line]:
    """Keep the game off the boards, and say so the first time.

    An answer that comes after its game has ended was no help in that one, and must not spoil the next.
    """
    table, game = c.find_table(asked_at.id), c.game(asked_at)
    seat = table and table.seat_of(c.actor)
    if not (table and seat and game.boards) or table.house_rules or table.seats[seat].coached:
        return []
    if (
        game.over(table.state)
        or seat not in asked_at.seats
        or table.seats[seat].games != asked_at.seats[seat].games
    ):
        return []
    c.put(replace(table, seats=table.seats | {seat: replace(table.seats[seat], coached=True)}))
    return [_("With the coach's help, this game does not count for high scores or ratings.")]
