"""What is off at a table that a tournament has opened."""

from gamehall.hall.state.change import Change
from gamehall.hall.state.modes import mode_of
from gamehall.hall.storage.records import Table
from gamehall.hall.tables import finding
from gamehall.kit.game import AnyGame
from gamehall.kit.text import Messages, Refusal

_ = Messages(__package__)


def check_line(c: Change, table: Table, line: str) -> None:
    if mode_of(table).refereed and c.game(table).competition.bars(line):
        text = _(
            'That is off in a daily deal or a tournament; "play {game}" goes to your own game.',
            game=table.game,
        )
        raise Refusal(text)


def check_free(table: Table) -> None:
    """A game's own commands cannot end such a game without a result."""
    if mode_of(table).refereed and not table.over:
        raise Refusal(_("That game is part of a tournament: play it out, or resign it."))


def check_advice(c: Change, game: AnyGame, about_a_position: bool = False) -> None:
    """A position could be copied from a game that has been put down, so that counts too."""
    for table in map(c.table, c.me.tables):
        going = table.game == game.name and mode_of(table).refereed and not table.over
        if going and (about_a_position or table is finding.table_for(c, game)):
            raise Refusal(
                _("The coach and the odds are off until your daily deal or tournament game has ended.")
            )
