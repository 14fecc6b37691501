"""The records as they will be once a change is installed. Memory itself is not touched until then."""

from collections.abc import Iterable
from typing import TypeVar

from msgspec.structs import replace

from gamehall import games
from gamehall.hall.settings import Settings
from gamehall.hall.state.input import name_key
from gamehall.hall.state.memory import Memory
from gamehall.hall.storage.records import KeyValue, Player, Stored, Table, Today
from gamehall.hall.storage.writer import RecordKey, Writes
from gamehall.kit.game import AnyGame
from gamehall.kit.text import Messages, Refusal

_ = Messages(__package__)

T = TypeVar("T", bound=Stored)

DAY = 86_400


class Draft:
    def __init__(self, memory: Memory, settings: Settings, now: float) -> None:
        self.memory, self.settings, self.now = memory, settings, now
        self.writes = Writes()

    def find(self, kind: type[T], key: int | str) -> T | None:
        records = self.writes.records
        found = records[kind, key] if (kind, key) in records else self.memory.by_kind[kind].get(key)
        return found if isinstance(found, kind) else None

    def changed(self) -> Iterable[tuple[RecordKey, Stored | None]]:
        return self.writes.records.items()

    def put(self, record: Stored) -> None:
        self.writes.records[type(record), record.id] = record

    def delete(self, record: Stored) -> None:
        self.writes.records[type(record), record.id] = None

    def player(self, id: int) -> Player:
        player = self.writes.records.get((Player, id), self.memory.players.get(id))
        if not isinstance(player, Player):
            raise KeyError(f"there is no player {id}")
        return player

    def amend(self, id: int, **fields: object) -> Player:
        player = self.writes.records[Player, id] = replace(self.player(id), **fields)
        return player

    def named(self, name: str) -> Player | None:
        id = self.memory.named.get(name_key(name))
        return self.player(id) if id else None

    def table(self, id: int) -> Table:
        if (table := self.find_table(id)) is None:
            raise Refusal(_("There is no table {number}.", number=id))
        return table

    def find_table(self, id: int) -> Table | None:
        return self.find(Table, id)

    def tables_of(self, game: str) -> list[Table]:
        made = {record.id for record in self.writes.records.values() if isinstance(record, Table)}
        found = (self.find_table(id) for id in sorted(self.memory.tables_of[game] | made))
        return [table for table in found if table and table.game == game]

    def value(self, key: str) -> KeyValue | None:
        """One that has not lapsed."""
        found = self.find(KeyValue, key)
        return found if found and (not found.until or found.until > self.now) else None

    def next_id(self, kind: str) -> int:
        """Never one that was used before, as the ledger and old links still name those."""
        last = self.value(f"last {kind}")
        id = int(last.value) + 1 if last else 1
        self.put(KeyValue(f"last {kind}", str(id)))
        return id

    def today(self, player: Player) -> Today:
        day = int(self.now // DAY)
        return player.today if player.today.day == day else Today(day)

    @staticmethod
    def game(table: Table) -> AnyGame:
        return games.load(table.game)

    def seconds(self, game: str, clock: str) -> float:
        """A game's clock as this hall has it, before `clock.speed`."""
        offered = self.settings.games.get(game)
        return (offered.clocks if offered else games.load(game).clocks)[clock]
