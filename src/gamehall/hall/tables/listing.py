"""The hall's side of `kit.lobby.Listing` and `Person`."""

from collections.abc import Mapping
from typing import Any

from msgspec.structs import replace

from gamehall.hall.state import people
from gamehall.hall.state.change import Change
from gamehall.hall.state.input import digest
from gamehall.hall.storage.records import Player, Table
from gamehall.hall.tables import refereed, seating, seats, stepping
from gamehall.kit.lobby import Person
from gamehall.kit.text import Messages, Refusal
from gamehall.kit.words.reader import Reader

_ = Messages(__package__)


def person(c: Change, player: Player) -> Person:
    return Person(
        player.id,
        player.name,
        player.level,
        guest=player.guest,
        immortal=player.immortal,
        online=c.online(player.id),
        flags=c.world.flags(player.room),
        confined=people.arena_of(c, player) is not None,
        challengeable=player.options.challenge,
        ignores_me=c.actor in player.ignores,
    )


class HallListing:
    def __init__(self, c: Change, id: int) -> None:
        self._c, self.id = c, id
        table = self._table
        self.rules, self.title = table.rules, table.title
        self.has_password, self.private = bool(table.password), bool(table.key)

    @property
    def _table(self) -> Table:
        return self._c.table(self.id)

    @property
    def seats(self) -> Mapping[int, Person]:
        c = self._c
        return {
            number: Person(0, sitter.name, c.settings.players.level, sitter.bot)
            if sitter.bot
            else person(c, c.player(sitter.player))
            for number, sitter in sorted(self._table.seats.items())
            if not sitter.left
        }

    @property
    def locked(self) -> bool:
        return self._table.locked

    @property
    def over(self) -> bool:
        return self._table.over

    @property
    def idle(self) -> float:
        return self._c.now - self._table.moved

    @property
    def time_left(self) -> float | None:
        c = self._c
        deadline = c.memory.deadlines.get(self.id)
        return (deadline.due - c.now) * c.settings.clock.speed if deadline else None

    @property
    def view(self) -> Any:
        return seats.view(self._c, self._table, self._c.actor)

    @property
    def reader(self) -> Reader:
        c, table = self._c, self._table
        return Reader(c.voice, table.seat_of(c.actor), seats.names(c, table))

    def seat_of(self, who: Person) -> int | None:
        return None if who.bot else self._table.seat_of(who.id)

    def unlocks(self, password: str) -> bool:
        table = self._table
        return table.password in ("", digest(password)) or self._c.actor in table.invited

    def _my_seat(self) -> int:
        if (number := self._table.seat_of(self._c.actor)) is None:
            raise Refusal(_("You have no seat at that table."))
        return number

    def act(self, action: object) -> None:
        stepping.act(self._c, self.id, self._my_seat(), action)

    def seat_bot(self, level: int = 1, seat: int = 0) -> None:
        seating.seat_bot(self._c, self.id, level, seat)

    def leave(self) -> None:
        self._my_seat()
        if self._table.refereed and not seating.would_lose(self._c, self._c.actor, self._table):
            refereed.check_free(self._table)
        seating.stand(self._c, self._c.actor, self.id)

    def watch(self) -> None:
        seating.watch(self._c, self._c.actor, self.id)

    def lock(self) -> None:
        self._c.put(replace(self._table, locked=True))

    def close(self) -> None:
        refereed.check_free(self._table)
        stepping.close(self._c, self.id, "stopped")
