"""Everything that the hall knows just now. Only a finished `Change` alters the records."""

from collections import defaultdict
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from gamehall.hall.records import Note, Player, Record, Table, Token
from gamehall.hall.session import Session
from gamehall.hall.typed import name_key

if TYPE_CHECKING:
    from gamehall.hall.scenes import Overview


def _shown(player: Player) -> tuple[object, ...]:
    return player.name, player.room, player.tables, player.focus_table, player.tagged


class Memory:
    def __init__(self, records: Iterable[Record], now: float) -> None:
        self.players: dict[int, Player] = {}
        self.tables: dict[int, Table] = {}
        self.notes: dict[str, Note] = {}
        self.tokens: dict[str, Token] = {}
        self.by_kind: dict[type[Record], dict[Any, Any]] = {
            Player: self.players,
            Table: self.tables,
            Note: self.notes,
            Token: self.tokens,
        }
        self.named: dict[str, int] = {}
        self.tables_of: defaultdict[str, set[int]] = defaultdict(set)
        self.sessions: dict[int, list[Session]] = {}
        """Of each player who is online."""
        self.in_room: defaultdict[str, set[int]] = defaultdict(set)
        """Those who are online."""
        self.thinking: set[int] = set()
        """Tables whose bot is with a worker."""
        self.started = now
        self.stirred = 0
        """Counts changes to who is where, which the lobby shows."""
        self.overview: tuple[int, Overview] | None = None
        for record in records:
            self.install(type(record), record.id, record)

    def install(self, kind: type[Record], key: int | str, new: Record | None) -> None:
        records = self.by_kind[kind]
        old = records.get(key)
        if new is None:
            records.pop(key, None)
        else:
            records[key] = new
        if kind is Player:
            self._index_player(old, records.get(key))
        elif kind is Table:
            self._index_table(old, records.get(key))

    def _index_player(self, old: Player | None, new: Player | None) -> None:
        if old and new and _shown(old) == _shown(new):
            return
        self.stirred += 1
        if old:
            self.named.pop(name_key(old.name), None)
            self.in_room[old.room].discard(old.id)
        if new:
            self.named[name_key(new.name)] = new.id
            if new.id in self.sessions:
                self.in_room[new.room].add(new.id)

    def _index_table(self, old: Table | None, new: Table | None) -> None:
        if old and new and (old.over, old.locked, len(old.seats)) == (new.over, new.locked, len(new.seats)):
            return
        self.stirred += 1
        if new:
            self.tables_of[new.game].add(new.id)
        elif old:
            self.tables_of[old.game].discard(old.id)

    def attach(self, session: Session, player: int) -> None:
        session.player = player
        self.sessions.setdefault(player, []).append(session)
        self.in_room[self.players[player].room].add(player)
        self.stirred += 1

    def detach(self, session: Session) -> None:
        player, session.player = session.player, 0
        if session not in self.sessions.get(player, ()):
            return
        self.sessions[player].remove(session)
        if not self.sessions[player]:
            del self.sessions[player]
            self.in_room[self.players[player].room].discard(player)
            self.stirred += 1
