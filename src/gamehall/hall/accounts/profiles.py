"""What anyone may know of a player, and the list of members. Gold and history are no part of it."""

from bisect import bisect_left
from typing import NamedTuple

from gamehall.hall.state.draft import Draft
from gamehall.hall.state.input import name_key
from gamehall.hall.storage.reads import Reads
from gamehall.hall.storage.records import Player
from gamehall.kit.text import Text

PAGE = 30
_LAST_LETTER = chr(0x10FFFF)


class Member(NamedTuple):
    name: str
    level: int
    joined: float
    seen: float
    online: bool
    guest: bool
    immortal: bool
    bot: bool


class Profile(NamedTuple):
    member: Member
    ratings: list[tuple[Text, int]]
    bests: list[tuple[Text, int]]


class Roll(NamedTuple):
    """One page of the members whose names begin alike."""

    members: list[Member]
    total: int
    page: int
    pages: int


def _member(c: Draft, player: Player) -> Member:
    online = player.id in c.memory.sessions
    return Member(
        player.name,
        player.level,
        player.created,
        player.seen,
        online,
        player.guest,
        player.immortal,
        player.options.bot,
    )


def profile(c: Draft, reads: Reads, player: Player) -> Profile:
    offered, best = c.settings.offered, reads.public_bests(player.id)
    return Profile(
        _member(c, player),
        [(game.title, player.ratings[game.name]) for game in offered if game.name in player.ratings],
        [
            (title, best[board])
            for board, title in {b: title for game in offered for b, title in game.boards.items()}.items()
            if board in best and board not in player.ratings
        ],
    )


def roll(c: Draft, start: str = "", page: int = 1) -> Roll:
    """A page past the last one is the last."""
    keys, key = c.memory.members, name_key(start)
    first, end = bisect_left(keys, key), bisect_left(keys, key + _LAST_LETTER)
    pages = max(1, -(-(end - first) // PAGE))
    page = min(page, pages)
    begin = first + (page - 1) * PAGE
    shown = [c.player(c.memory.named[key]) for key in keys[begin : min(end, begin + PAGE)]]
    return Roll([_member(c, player) for player in shown], end - first, page, pages)
