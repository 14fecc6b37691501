"""What a client that draws is shown: a table, a game's own lobby, or the hall's."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from msgspec import Struct

from gamehall import games
from gamehall.hall import people, tables
from gamehall.hall.change import Change
from gamehall.hall.desk import HallDesk
from gamehall.hall.records import Player, Table
from gamehall.hall.session import Session
from gamehall.kit.drawing import Part
from gamehall.kit.game import AnyGame, Seat
from gamehall.kit.reader import Reader
from gamehall.kit.text import Voice

MOST_NAMES = 24


@dataclass
class TableScene:
    game: AnyGame
    table: Table
    seat: Seat | None
    reader: Reader
    deadline: tuple[float, float] | None

    @cached_property
    def view(self) -> Any:
        return self.game.view(self.table.state, self.seat)


class GameScene(Struct, frozen=True):
    """A game in focus, with no table yet."""

    game: AnyGame
    parts: tuple[Part, ...]


class OpenTable(Struct, frozen=True):
    id: int
    game: str
    title: str
    names: tuple[str, ...]


class Overview(Struct, frozen=True):
    """Who is playing what. It is the same for everyone, and is made again only when that has changed."""

    playing: dict[str, tuple[str, ...]]
    tables: tuple[OpenTable, ...]
    rooms: dict[str, tuple[tuple[str, bool], ...]]
    """Some of the people in each room: name, and whether they are tagged."""


class HallScene(Struct, frozen=True):
    overview: Overview
    own: tuple[tuple[int, str], ...]
    """The player's tables, and their games."""


Scene = TableScene | GameScene | HallScene


def overview(c: Change) -> Overview:
    memory = c.memory
    if memory.overview and memory.overview[0] == memory.stirred:
        return memory.overview[1]
    playing: dict[str, list[str]] = {}
    shown: dict[int, Table] = {}
    for player in map(c.player, memory.sessions):
        for table in map(c.table, player.tables):
            handheld = table.locked and c.game(table).seating.item
            if (table.over or handheld) and table.id != player.focus_table:
                continue
            if not handheld and not table.key and not table.over and len(shown) < MOST_NAMES:
                shown[table.id] = table
            playing.setdefault(table.game, []).append(player.name)
    rooms = {
        room: tuple((player.name, player.tagged) for player in people.present(c, room)[:MOST_NAMES])
        for room in list(memory.in_room)
    }
    made = Overview(
        {game: tuple(dict.fromkeys(names)) for game, names in playing.items()},
        tuple(
            OpenTable(id, t.game, t.title, tuple(map(str, tables.names(c, t).values())))
            for id, t in sorted(shown.items())
        ),
        rooms,
    )
    memory.overview = (memory.stirred, made)
    return made


def table_scene(c: Change, table: Table, player: int, voice: Voice) -> TableScene:
    number = table.seat_of(player)
    seat = tables.seat(c, table, number) if number else None
    return TableScene(
        c.game(table), table, seat, Reader(voice, number, tables.names(c, table)), c.house.deadline(table.id)
    )


def scene(c: Change, session: Session, player: Player, voice: Voice) -> Scene:
    if not session.browsing:
        if table := c.find_table(player.focus_table):
            return table_scene(c, table, player.id, voice)
        if player.focus_game in c.settings.games and (game := games.load(player.focus_game)).lobby.page:
            return GameScene(game, tuple(game.lobby.page(HallDesk(Change(c.house, c.now, session), game))))
    return HallScene(overview(c), tuple((id, c.table(id).game) for id in player.tables))
