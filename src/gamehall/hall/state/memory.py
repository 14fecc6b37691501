"""Everything that the hall knows just now. Only a finished `Change` alters the records."""

from bisect import bisect_left, insort
from collections import defaultdict, deque
from collections.abc import Collection, Iterable
from typing import Any, TypeVar

from gamehall.hall.state.input import name_key
from gamehall.hall.state.session import Session
from gamehall.hall.state.updates import Deadline, Overview
from gamehall.hall.storage.records import KINDS, KeyValue, Player, Remark, Stored, Table, Token
from gamehall.hall.storage.tournaments import Tournament
from gamehall.kit.drawing import Part

T = TypeVar("T", bound=Stored)


def _shown(player: Player) -> tuple[object, ...]:
    return (
        player.name,
        player.room,
        player.tables,
        player.focus_table,
        player.tagged,
        player.guest,
        player.immortal,
    )


class Memory:
    def __init__(self, records: Iterable[Stored], now: float) -> None:
        self.by_kind: dict[type, dict[Any, Any]] = {kind: {} for kind in KINDS}
        self.players: dict[int, Player] = self.by_kind[Player]
        self.tables: dict[int, Table] = self.by_kind[Table]
        self.values: dict[str, KeyValue] = self.by_kind[KeyValue]
        self.tokens: dict[str, Token] = self.by_kind[Token]
        self.named: dict[str, int] = {}
        self.members: list[str] = []
        """The keys in `named` of those who have registered, in order."""
        self.immortals: set[int] = set()
        self.public_talk: dict[int, deque[Remark]] = {}
        """The last of what each player has said today, for a report. It is not stored."""
        self.tables_of: defaultdict[str, set[int]] = defaultdict(set)
        self.sessions: dict[int, list[Session]] = {}
        """Of each player who is online."""
        self.in_room: defaultdict[str, set[int]] = defaultdict(set)
        """Those who are online."""
        self.thinking: set[int] = set()
        """Tables whose bot is with a worker."""
        self.deadlines: dict[int, Deadline] = {}
        """Of each table whose clock is running."""
        self.asked_workers: dict[str, float] = {}
        """For each tournament that waits for a worker, when to ask again."""
        self.started = now
        self.lobby_version = 0
        """Counts changes to who is where, which the lobby shows."""
        self.club_version = 0
        """Counts changes to tournaments, of which the lobby shows each player their own."""
        self.overview: tuple[int, Overview] | None = None
        self.listed: dict[str, tuple[int, tuple[Part, ...]]] = {}
        """Each game's `Lobby.listed`, and the `lobby_version` that it was drawn at."""
        for record in records:
            self._put(type(record), record.id, record)
        self.members = sorted(key for key, id in self.named.items() if not self.players[id].guest)

    def all(self, kind: type[T]) -> Collection[T]:
        return self.by_kind[kind].values()

    def install(self, kind: type[Stored], key: int | str, new: Stored | None) -> None:
        old = self.by_kind[kind].get(key)
        self._put(kind, key, new)
        if kind is Player:
            self._index_member(old, self.by_kind[kind].get(key))

    def _put(self, kind: type[Stored], key: int | str, new: Stored | None) -> None:
        """All but the list of members, which a start sorts once instead."""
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
        elif kind is Tournament:
            self.lobby_version += 1
            self.club_version += 1

    def _index_player(self, old: Player | None, new: Player | None) -> None:
        if old and new and _shown(old) == _shown(new):
            return
        self.lobby_version += 1
        if old:
            self.named.pop(name_key(old.name), None)
            self.in_room[old.room].discard(old.id)
            self.immortals.discard(old.id)
        if new:
            self.named[name_key(new.name)] = new.id
            if new.id in self.sessions:
                self.in_room[new.room].add(new.id)
            if new.immortal:
                self.immortals.add(new.id)

    def _index_member(self, old: Player | None, new: Player | None) -> None:
        before = old.name if old and not old.guest else ""
        after = new.name if new and not new.guest else ""
        if before and before != after:
            del self.members[bisect_left(self.members, name_key(before))]
        if after and before != after:
            insort(self.members, name_key(after))

    def _index_table(self, old: Table | None, new: Table | None) -> None:
        if old and new and (old.over, old.locked, len(old.seats)) == (new.over, new.locked, len(new.seats)):
            return
        self.lobby_version += 1
        if new:
            self.tables_of[new.game].add(new.id)
        elif old:
            self.tables_of[old.game].discard(old.id)

    def attach(self, session: Session, player: int) -> None:
        session.player = player
        self.sessions.setdefault(player, []).append(session)
        self.in_room[self.players[player].room].add(player)
        self.lobby_version += 1

    def detach(self, session: Session) -> None:
        player, session.player = session.player, 0
        if session not in self.sessions.get(player, ()):
            return
        self.sessions[player].remove(session)
        if not self.sessions[player]:
            del self.sessions[player]
            self.in_room[self.players[player].room].discard(player)
            self.lobby_version += 1
