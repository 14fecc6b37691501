"""What a restart does to the tables: told as the hall closes, and done before anyone plays again."""

from functools import partial

from msgspec.structs import replace

from gamehall.hall.running.runner import Runner
from gamehall.hall.state import sanctions
from gamehall.hall.state.change import Change
from gamehall.hall.state.modes import survives_restart
from gamehall.hall.storage.records import Shelved
from gamehall.hall.storage.tournaments import Tournament
from gamehall.hall.tables import retiring, stepping
from gamehall.hall.tournaments import referee
from gamehall.kit.text import Messages
from gamehall.kit.words.phrases import Series

_ = Messages(__package__)


def say_goodbye(c: Change) -> None:
    for player in map(c.player, c.memory.sessions):
        tables = map(c.table, player.tables)
        ending = [c.game(table).title for table in tables if not (table.over or survives_restart(table))]
        text = _("The hall is closing. Your gold and your games are saved.")
        if ending:
            text = _(
                "The hall is closing. That ends your game of {games}, and any fee is returned. "
                "Your gold and your other games are saved.",
                games=Series(tuple(ending)),
            )
        c.outbox.tell([player.id], "hall", [text])


def wake(hall: Runner, restarted: bool) -> None:
    """Each table has a change of its own, so that a fault in one game keeps no other from going on."""
    hall.run(_fit_to_settings)
    hall.run(sanctions.adopt_old)
    for shelved in list(hall.context.memory.all(Shelved)):
        hall.run(partial(retiring.bring_back, shelved))
    for tournament in list(hall.context.memory.all(Tournament)):
        hall.run(partial(referee.wake, tournament.id))
    for id in list(hall.context.memory.tables):
        if not hall.run(partial(_wake_table, id, restarted)) and id in hall.context.memory.tables:
            hall.run(partial(stepping.close, id=id, why="restart", ask_game=False))


def _fit_to_settings(c: Change) -> None:
    for player in c.memory.players.values():
        if player.room not in c.world.rooms:
            c.amend(player.id, room=c.world.start)
        if player.focus_game and player.focus_game not in c.settings.games:
            c.amend(player.id, focus_game="", focus_table=0)


def _wake_table(id: int, restarted: bool, c: Change) -> None:
    """Close it if it cannot go on, else start its clocks."""
    if (table := c.find_table(id)) is None:
        return
    if table.game not in c.settings.games:
        retiring.retire(c, table)
        return
    if table.state is None or (restarted and not survives_restart(table)):
        stepping.close(c, id, "restart" if restarted else "stopped")
        return
    c.touched.add(id)
    if table.room not in c.world.rooms:
        c.put(replace(table, room=c.world.start))
