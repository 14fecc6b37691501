"""What daily deals and tournaments add to a player's page."""

from typing import NamedTuple

from gamehall.hall.state.draft import Draft
from gamehall.hall.storage.reads import Reads
from gamehall.hall.storage.records import Player
from gamehall.hall.tournaments import dailies
from gamehall.hall.tournaments.rules import words
from gamehall.kit.text import Line

TROPHIES_SHOWN = 20


class Won(NamedTuple):
    tournament: str
    title: Line
    place: int
    at: float


class Honours(NamedTuple):
    streak: int
    longest: int
    trophies: list[Won]
    """The latest first."""


def of(c: Draft, reads: Reads, player: Player) -> Honours:
    trophies = [
        Won(one.tournament, one.name or words.kind(one.game, one.format), one.place, one.at)
        for one in reads.tournaments.trophies(player.id, TROPHIES_SHOWN)
    ]
    return Honours(dailies.streak(c, player), player.streak.longest, trophies)
