"""What a client that draws is shown: a table, a game's own lobby, or the hall's."""

from gamehall import games
from gamehall.hall.state import people
from gamehall.hall.state.change import Change
from gamehall.hall.state.modes import mode_of
from gamehall.hall.state.session import Session
from gamehall.hall.state.updates import GameScene, HallScene, OpenTable, Overview, Scene, TableScene
from gamehall.hall.storage.records import Player, Table
from gamehall.hall.tables import seats
from gamehall.hall.tables.desk import HallDesk
from gamehall.kit.text import Voice
from gamehall.kit.words.reader import Reader

MOST_NAMES = 24


def overview(c: Change) -> Overview:
    memory = c.memory
    if memory.overview and memory.overview[0] == memory.lobby_version:
        return memory.overview[1]
    playing: dict[str, list[str]] = {}
    shown: dict[int, Table] = {}
    for player in map(c.player, memory.sessions):
        for table in map(c.table, player.tables):
            handheld = not mode_of(table).listed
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
            OpenTable(id, t.game, t.title, tuple(map(str, seats.names(c, t).values())))
            for id, t in sorted(shown.items())
        ),
        rooms,
    )
    memory.overview = (memory.lobby_version, made)
    return made


def table_scene(c: Change, table: Table, player: int, voice: Voice) -> TableScene:
    number = table.seat_of(player)
    seat = seats.seat(c, table, number) if number else None
    return TableScene(
        c.game(table),
        table,
        seat,
        Reader(
            seats.voice_at(table, voice),
            number,
            seats.names(c, table),
            private=bool(table.key) and not (table.event or table.match),
        ),
        c.memory.deadlines.get(table.id),
    )


def scene(c: Change, session: Session, player: Player, voice: Voice) -> Scene:
    if not session.browsing:
        if table := c.find_table(player.focus_table):
            return table_scene(c, table, player.id, voice)
        if player.focus_game in c.settings.games and (game := games.load(player.focus_game)).lobby.page:
            return GameScene(game, tuple(game.lobby.page(HallDesk(Change(c.context, c.now, session), game))))
    return HallScene(overview(c), tuple((id, c.table(id).game) for id in player.tables))
