"""The modes of a table, and in one place what each means for sitting, listing, leaving and lapsing."""

from typing import NamedTuple

from gamehall import games
from gamehall.hall.storage.records import Table
from gamehall.kit.game import AnyGame


class Mode(NamedTuple):
    in_room: bool
    """It stands in a room. Players walk to it, are seen to sit down, and keep a seat while bets lie on it."""
    sole: bool
    """A player has one such seat at a time."""
    confines: bool
    """It takes its players out of the world until it is over."""
    listed: bool
    """Others can find it, watch it and be invited to it."""
    bound: bool
    """Leaving only puts it away, and it outlasts absence and a restart."""
    lapses: bool
    """It is closed a while after its end, or after the game's lifetime."""
    refereed: bool = False
    """A tournament has given out its seats. It has no coach, and commands reach it only in focus."""


# fmt: off
#                in_room  sole   confines  listed  bound  lapses
SHARED =   Mode( True,    True,  False,    True,   False, True)   # a banked table, a dealer, a dartboard
ARENA =    Mode( False,   True,  True,     True,   False, True)   # a challenge, the flag game
MATCH =    Mode( False,   False, False,    True,   False, True)   # chess, a Fnargh contest
PERSONAL = Mode( False,   False, False,    False,  True,  False)  # one's own game on a handheld
# fmt: on

_OF_KIND = {"table": SHARED, "arena": ARENA, "carried": MATCH}
_LOCKED = {kind: mode._replace(bound=True) for kind, mode in _OF_KIND.items()}
_ATTEMPT = PERSONAL._replace(lapses=True, refereed=True)
_FIXTURE = MATCH._replace(bound=True, refereed=True)
_FIGHT = ARENA._replace(refereed=True)


def usual_mode(game: AnyGame) -> Mode:
    """That of the table which `play` finds or opens."""
    return PERSONAL if game.seating.item else _OF_KIND[game.seating.kind]


def mode_of(table: Table) -> Mode:
    """A lock binds a table of any mode. On a handheld it is what makes the table personal."""
    seating = games.load(table.game).seating
    if table.refereed:
        return _ATTEMPT if table.refereed == "attempt" else _FIGHT if seating.kind == "arena" else _FIXTURE
    if not table.locked:
        return _OF_KIND[seating.kind]
    return PERSONAL if seating.item else _LOCKED[seating.kind]


def survives_restart(table: Table) -> bool:
    return table.state is not None and (
        mode_of(table).bound or games.load(table.game).seating.restart == "resume"
    )
