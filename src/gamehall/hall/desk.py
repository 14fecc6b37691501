"""The hall's side of `kit.lobby.Desk`."""

from collections.abc import Callable, Sequence
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from gamehall.hall import people, seating, tables
from gamehall.hall.change import Change, Message
from gamehall.hall.records import Player, Sitter, Table
from gamehall.hall.typed import digest
from gamehall.kit.commands import split
from gamehall.kit.game import AnyGame
from gamehall.kit.lobby import Listing, Past, Person
from gamehall.kit.reader import Reader
from gamehall.kit.text import Line, Lines, Messages, Phrase, Refusal, Voice

_ = Messages(__package__)

LONGEST_TITLE = 60


class HallDesk:
    def __init__(self, c: Change, game: AnyGame) -> None:
        self._c, self._game = c, game
        self.chance = c.chance

    @property
    def me(self) -> Person:
        return self._person(self._c.me)

    @property
    def now(self) -> float:
        return self._c.now

    @property
    def rules(self) -> Any:
        return self._c.settings.games[self._game.name].rules

    def seconds(self, clock: str) -> float:
        return self._c.seconds(self._game.name, clock)

    def _person(self, player: Player) -> Person:
        c = self._c
        return Person(
            player.id,
            player.name,
            player.level,
            guest=player.guest,
            immortal=player.immortal,
            online=c.online(player.id),
            room=player.room,
            flags=c.world.flags(player.room),
            confined=people.arena_of(c, player) is not None,
            challengeable=player.options.challenge,
            ignores_me=c.actor in player.ignores,
        )

    def _sitter(self, sitter: Sitter) -> Person:
        if sitter.bot:
            return Person(0, sitter.name, self._c.settings.players.level, sitter.bot)
        return self._person(self._c.player(sitter.player))

    def person(self, name: str, here: bool = False) -> Person:
        return self._person(people.find_online(self._c, name, here))

    def _listing(self, table: Table) -> Listing:
        return Listing(
            table.id,
            table.game,
            table.rules,
            table.title,
            table.room,
            {
                number: self._sitter(sitter)
                for number, sitter in sorted(table.seats.items())
                if not sitter.left
            },
            bool(table.password),
            bool(table.key),
            table.locked,
            table.over,
            self.now - table.moved,
        )

    def _table(self, number: int) -> Table:
        table = self._c.find_table(number)
        if table is None or table.game != self._game.name or not seating.may_enter(self._c.me, table):
            raise Refusal(_("There is no game {number} of {game}.", number=number, game=self._game.title))
        return table

    def tables(self) -> list[Listing]:
        me, found = self._c.me, self._c.tables_of(self._game.name)
        return [self._listing(table) for table in found if not table.over and seating.may_enter(me, table)]

    def table(self, number: int) -> Listing:
        return self._listing(self._table(number))

    def mine(self) -> Listing | None:
        table = seating.seated_at(self._c, self._c.me, self._game)
        return self._listing(table) if table else None

    def current(self) -> Listing | None:
        watched = self._c.find_table(self._c.me.watching)
        return self._listing(watched) if watched and watched.game == self._game.name else self.mine()

    def view(self, table: int) -> Any:
        return tables.view(self._c, self._table(table), self._c.actor)

    def _reader(self, table: int | None, player: int) -> Callable[[Voice], Reader]:
        if table is None:
            return lambda voice: Reader(voice, None, {})
        found = self._table(table)
        names = tables.names(self._c, found)
        return lambda voice: Reader(voice, found.seat_of(player), names)

    def reader(self, table: int | None = None) -> Reader:
        return self._reader(table, self._c.actor)(self._c.voice)

    def open(self, rules: Any = None, *, title: str = "", password: str = "", locked: bool = False) -> int:
        c = self._c
        if len(title) > LONGEST_TITLE:
            raise Refusal(_("A title is at most {n} characters.", n=LONGEST_TITLE))
        return tables.open_table(
            c,
            self._game,
            rules or self.rules,
            c.me.room,
            title=title and self.talk(title),
            password=password and digest(password),
            invited=(c.actor,),
            locked=locked,
        ).id

    def seat(self, table: int, who: Person | None = None, *, password: str = "", number: int = 0) -> int:
        c, found = self._c, self._table(table)
        if who and who.id not in found.invited:
            c.put(replace(found, invited=(*found.invited, who.id)))
        return seating.sit(c, who.id if who else c.actor, table, password, number)

    def unlocks(self, table: int, password: str) -> bool:
        return self._table(table).password in ("", digest(password))

    def seat_bot(self, table: int, level: int = 1, *, number: int = 0) -> int:
        return seating.seat_bot(self._c, self._table(table).id, level, number)

    def _my_seat(self, table: int) -> int:
        if (number := self._table(table).seat_of(self._c.actor)) is None:
            raise Refusal(_("You have no seat at that table."))
        return number

    def act(self, table: int, action: object) -> None:
        tables.act(self._c, table, self._my_seat(table), action)

    def leave(self, table: int) -> None:
        self._my_seat(table)
        seating.stand(self._c, self._c.actor, table)

    def watch(self, table: int) -> None:
        seating.watch(self._c, self._c.actor, self._table(table).id)

    def lock(self, table: int) -> None:
        self._c.put(replace(self._table(table), locked=True))

    def close(self, table: int) -> None:
        if self._c.find_table(table):
            tables.close(self._c, self._table(table).id, "stopped")

    def run(self, line: str) -> None:
        word, rest = split(line)
        self._c.house.commands[word].run(self._c, rest)

    def reply(self, *lines: Line) -> None:
        self._c.reply(*lines)

    def _tell(self, players: list[int], words: Callable[[Reader], Lines], table: int | None) -> None:
        def tell(player: int) -> None:
            reader = self._reader(table, player)
            self._c.tell([player], "room", lambda voice: words(reader(voice)))

        for player in people.heeding(self._c, players):
            tell(player)

    def tell(self, who: Person, words: Callable[[Reader], Lines], table: int | None = None) -> None:
        self._tell([who.id] if who.id else [], words, table)

    def tell_room(self, words: Callable[[Reader], Lines], table: int | None = None) -> None:
        self._tell([player.id for player in people.present(self._c, self._c.me.room)], words, table)

    def talk(self, typed: str) -> str:
        return people.as_talk(self._c, typed)

    def announce(self, text: Phrase) -> None:
        self._c.announce(text)

    def offer(self, text: Phrase, choices: Sequence[tuple[Phrase, str]], who: Person | None = None) -> None:
        to = people.heeding(self._c, [who.id]) if who else None
        self._c.messages.append(Message(to, "hall" if who else "reply", [text], choices))

    def ask(self, question: Phrase, prefix: str, default: str = "", secret: bool = False) -> None:
        self._c.ask(question, lambda c, answer: c.house.obey(c, prefix + (answer or default)), secret)

    def note(self, key: str) -> tuple[str, float] | None:
        return tables.game_note(self._c, key)

    def keep_note(self, key: str, value: str, seconds: float) -> None:
        tables.keep_game_note(self._c, key, value, seconds)

    def record(self, who: Person | None = None) -> Any:
        return tables.record_of(self._game, self._c.player(who.id) if who else self._c.me)

    def keep_record(self, record: Struct) -> None:
        tables.keep_record(self._c, self._game, self._c.actor, record)

    def archive(self, words: Callable[[Sequence[Past]], Lines]) -> None:
        player, game = self._c.actor, self._game.name
        self._c.lookups.append(
            lambda reads: words(
                [Past(r.table, r.at, r.outcome, r.detail, r.transcript) for r in reads.archive(player, game)]
            )
        )
