"""What a client that draws is shown: a table, a game's own lobby, or the hall's."""

from collections.abc import Mapping
from itertools import islice

from gamehall import games
from gamehall.hall.state import people
from gamehall.hall.state.change import Change
from gamehall.hall.state.modes import mode_of
from gamehall.hall.state.session import Session
from gamehall.hall.state.updates import Deadline, GameScene, HallScene, OpenTable, Overview, Scene, TableScene
from gamehall.hall.storage.records import Player, Table
from gamehall.hall.storage.tournaments import Tournament
from gamehall.hall.tables import seats
from gamehall.hall.tables.desk import HallDesk
from gamehall.hall.tables.listing import HallListing
from gamehall.kit.drawing import Part
from gamehall.kit.game import AnyGame
from gamehall.kit.text import Line, Voice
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
    online = tuple(c.player(id).name for id in islice(memory.sessions, MOST_NAMES))
    made = Overview(
        online,
        len(memory.sessions),
        {game: tuple(dict.fromkeys(names)) for game, names in playing.items()},
        tuple(
            OpenTable(id, t.game, t.title, tuple(map(str, seats.names(c, t).values())))
            for id, t in sorted(shown.items())
        ),
        rooms,
        frozenset(online).union(name for present in rooms.values() for name, _tagged in present),
    )
    memory.overview = (memory.lobby_version, made)
    return made


def table_scene(c: Change, table: Table, player: int, voice: Voice) -> TableScene:
    return _seen_from(c, table, table.seat_of(player), voice, seats.names(c, table))


def _seen_from(
    c: Change, table: Table, number: int | None, voice: Voice, names: Mapping[int, Line]
) -> TableScene:
    seat = seats.seat(c, table, number) if number else None
    return TableScene(
        c.game(table),
        table,
        seat,
        Reader(
            seats.voice_at(table, voice),
            number,
            names,
            private=bool(table.key) and not (table.event or table.match),
        ),
        c.memory.deadlines.get(table.id) or _end_of_round(c, table),
        new_turn=table.moved == c.now or mode_of(table).confines,
    )


def _end_of_round(c: Change, table: Table) -> Deadline | None:
    """An attempt has no clock of its own, but at a game night it has only minutes."""
    t = c.find(Tournament, table.event) if table.refereed == "attempt" and not table.over else None
    return Deadline(t.deadline, t.seconds, of_the_game=False) if t and t.night and not t.paused else None


class Scenes:
    """The scenes of one change. Each is made once, however many see it."""

    def __init__(self, c: Change) -> None:
        self._c = c
        self._tables: dict[tuple[int, int | None, Voice], TableScene] = {}
        self._names: dict[int, Mapping[int, Line]] = {}

    def at_table(self, table: Table, player: int, voice: Voice) -> TableScene:
        number = table.seat_of(player)
        key = table.id, number, voice
        if (made := self._tables.get(key)) is None:
            if table.id not in self._names:
                self._names[table.id] = seats.names(self._c, table)
            made = self._tables[key] = _seen_from(self._c, table, number, voice, self._names[table.id])
        return made

    def shown(self, session: Session, player: Player, voice: Voice, whole: bool) -> Scene:
        """Without `whole`, it is only other people's comings and goings that have changed."""
        c = self._c
        if not session.browsing:
            if table := c.memory.tables.get(player.focus_table):
                return self.at_table(table, player.id, voice)
            if player.focus_game in c.settings.games and (game := games.load(player.focus_game)).lobby.page:
                own = game.lobby.page(HallDesk(Change(c.context, c.now, session), game))
                return GameScene(game, (*own, *_listed(c, game)))
        if not whole:
            return overview(c)
        return HallScene(overview(c), tuple((id, c.table(id).game) for id in player.tables))


def _listed(c: Change, game: AnyGame) -> tuple[Part, ...]:
    memory = c.memory
    version, parts = memory.listed.get(game.name, (-1, ()))
    if game.lobby.listed and version != memory.lobby_version:
        nobody = Change(c.context, c.now)
        public = [HallListing(nobody, t.id) for t in c.tables_of(game.name) if not (t.over or t.key)]
        # While nothing in them differs the parts stay the same objects, which a page compares at once.
        parts = parts if (now := tuple(game.lobby.listed(public))) == parts else now
        memory.listed[game.name] = memory.lobby_version, parts
    return parts
