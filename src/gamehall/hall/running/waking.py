"""What the hall does with what it has read from the disk, before anyone plays."""

from functools import partial

from msgspec.structs import replace

from gamehall.hall.running.runner import Runner
from gamehall.hall.state import sanctions
from gamehall.hall.state.change import Change
from gamehall.hall.state.modes import survives_restart
from gamehall.hall.tables import stepping


def wake(hall: Runner, restarted: bool) -> None:
    """Each table has a change of its own, so that a fault in one game keeps no other from going on."""
    hall.run(_find_rooms)
    hall.run(sanctions.adopt_old)
    for id in list(hall.context.memory.tables):
        if not hall.run(partial(_wake_table, id, restarted)) and id in hall.context.memory.tables:
            hall.run(partial(stepping.close, id=id, why="restart", ask_game=False))


def _find_rooms(c: Change) -> None:
    for player in c.memory.players.values():
        if player.room not in c.world.rooms:
            c.amend(player.id, room=c.world.start)


def _wake_table(id: int, restarted: bool, c: Change) -> None:
    """Close it if it cannot go on, else start its clocks."""
    if (table := c.find_table(id)) is None:
        return
    if table.state is None or (restarted and not survives_restart(table)):
        stepping.close(c, id, "restart" if restarted else "stopped")
        return
    c.touched.add(id)
    if table.room not in c.world.rooms:
        c.put(replace(table, room=c.world.start))
