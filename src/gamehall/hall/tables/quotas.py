"""Limits on tables that outlast their players' attention, or that cost the hall work while they stand."""

from gamehall.hall.state.change import Change
from gamehall.hall.state.modes import mode_of
from gamehall.hall.storage.records import Table
from gamehall.kit.game import AnyGame
from gamehall.kit.text import Messages, Refusal

_ = Messages(__package__)


def deserted(c: Change, game: AnyGame) -> list[Table]:
    """Those that wait for someone to step in, the longest untouched first."""
    tables = c.tables_of(game.name) if game.seating.lifetime else ()
    return sorted((table for table in tables if not (table.seats or table.over)), key=lambda one: one.moved)


def check_opening(c: Change, game: AnyGame) -> None:
    most = c.settings.limits.deserted_games
    left = [table for table in deserted(c, game) if c.actor in table.vacated.values()]
    if len(left) >= most:
        raise Refusal(
            _(
                'The limit is {n} games left unfinished. Finish or resign one first: "join {number}".',
                n=most,
                number=left[0].id,
            )
        )


def has_bots(table: Table) -> bool:
    return any(sitter.bot for sitter in table.seats.values())


def check_bot(c: Change, table: Table) -> None:
    """The bots of a fight think four times a second, whether or not their player does."""
    if not mode_of(table).confines or has_bots(table) or table.match:
        return
    most = c.settings.limits.fights_with_bots
    fights = [one for one in c.memory.tables.values() if not one.over and mode_of(one).confines]
    if sum(map(has_bots, fights)) >= most:
        raise Refusal(_("The limit is {n} fights with bots at once in this hall; try again later.", n=most))
