"""One change: all that a command does, gathered without touching memory, then installed whole or dropped."""

from collections import Counter
from collections.abc import Callable, Container, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from msgspec.structs import replace

from gamehall import games
from gamehall.hall.limits import Guard
from gamehall.hall.memory import Memory
from gamehall.hall.records import HOUSE, Note, Player, Record, Table, Today, Transfer, accounts
from gamehall.hall.session import Ask, Session
from gamehall.hall.settings import Settings
from gamehall.hall.storage.reads import Reads
from gamehall.hall.storage.writer import Key, Writes
from gamehall.hall.typed import name_key
from gamehall.hall.workers import Pool
from gamehall.hall.world.model import World
from gamehall.kit.chance import Chance
from gamehall.kit.commands import Command
from gamehall.kit.drawing import Part
from gamehall.kit.events import Out
from gamehall.kit.game import AnyGame
from gamehall.kit.money import GOLD, Gold
from gamehall.kit.text import Line, Lines, Messages, Phrase, Refusal, Voice

_ = Messages(__package__)

DAY = 86_400

Words = Sequence[Line] | Callable[[Voice], Lines]


@dataclass(slots=True)
class House:
    """What every change is made against."""

    settings: Settings
    world: World
    memory: Memory
    chance: Chance
    guard: Guard
    reserved: frozenset[str]
    """Words that cannot be names."""
    commands: Mapping[str, Command[Callable[["Change", str], None]]]
    obey: Callable[["Change", str], None]
    """Does a line as if the one who acts had typed it."""
    deadline: Callable[[int], tuple[float, float] | None]
    """When a table's running clock expires, and how long it was."""
    url: str = ""
    """Where browsers reach the hall, for invitations."""


class Message(NamedTuple):
    to: Iterable[int] | None
    """Players; None is the connection that spoke."""
    channel: str
    words: Words
    choices: Sequence[tuple[Phrase, str]] = ()
    drawing: Part | None = None
    """Shown by a client that draws, in place of the pictures among the words."""


class News(NamedTuple):
    """A step at a table, with who was there to see it."""

    table: Table
    out: Out
    viewers: Mapping[int, int | None]
    names: Mapping[int, Line]


class Work(NamedTuple):
    pool: Pool
    job: Callable[[], Any]
    then: Callable[["Change", Any], None]
    waits: bool
    table: int


class Change:
    def __init__(self, house: House, now: float, session: Session | None = None) -> None:
        self.house = house
        self.settings, self.world, self.memory, self.chance = (
            house.settings,
            house.world,
            house.memory,
            house.chance,
        )
        self.now = now
        self.origin = session
        self.actor = session.player if session else 0
        """Whose connection it is. Logging in or out changes it."""
        self.writes = Writes()
        self.messages: list[Message | News] = []
        self.lookups: list[Callable[[Reads], Lines]] = []
        self.hinted: list[tuple[int, int]] = []
        self.asking: Ask | None = None
        self.jobs: list[Work] = []
        self.focused: set[int] = set()
        """Players who were taken to a game, so that their browsers should show it."""
        self.touched: set[int] = set()
        """Tables whose timers need a look although their records are as they were."""
        self.hang_ups: list[Session] = []
        self.stepping = 0
        """The table whose game is being called: it is the one to void if that raises."""
        self.ok = True

    @property
    def session(self) -> Session:
        assert self.origin
        return self.origin

    # Records, as they are with this change.

    def _get(self, kind: type[Record], key: int | str) -> Any:
        records = self.writes.records
        return records[kind, key] if (kind, key) in records else self.memory.by_kind[kind].get(key)

    def put(self, record: Record) -> None:
        self.writes.records[type(record), record.id] = record

    def delete(self, record: Record) -> None:
        self.writes.records[type(record), record.id] = None

    @property
    def me(self) -> Player:
        return self.player(self.actor)

    def player(self, id: int) -> Player:
        player: Player = self._get(Player, id)
        return player

    def amend(self, id: int, **fields: object) -> Player:
        player = self.writes.records[Player, id] = replace(self.player(id), **fields)
        return player

    def named(self, name: str) -> Player | None:
        id = self.memory.named.get(name_key(name))
        return self.player(id) if id else None

    def online(self, id: int) -> bool:
        return id in self.memory.sessions or id == self.actor != 0

    def table(self, id: int) -> Table:
        if (table := self.find_table(id)) is None:
            raise Refusal(_("There is no table {number}.", number=id))
        return table

    def find_table(self, id: int) -> Table | None:
        table: Table | None = self._get(Table, id)
        return table

    def tables_of(self, game: str) -> list[Table]:
        made = {record.id for record in self.writes.records.values() if isinstance(record, Table)}
        found = (self.find_table(id) for id in sorted(self.memory.tables_of[game] | made))
        return [table for table in found if table and table.game == game]

    def note(self, key: str) -> Note | None:
        note: Note | None = self._get(Note, key)
        return note if note and (not note.until or note.until > self.now) else None

    def next_id(self, kind: str) -> int:
        """Never one that was used before, as the ledger and old links still name those."""
        last = self.note(f"last {kind}")
        id = int(last.value) + 1 if last else 1
        self.put(Note(f"last {kind}", str(id)))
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

    # Gold.

    def book(self, reason: str, source: str, target: str, amount: int) -> None:
        """Enter a movement whose records the caller changes. A negative amount goes the other way."""
        if amount < 0:
            source, target, amount = target, source, -amount
        if amount:
            self.writes.ledger.append(Transfer(self.now, reason, source, target, amount))

    def transfer(
        self, reason: str, source: tuple[str, int] | None, target: tuple[str, int] | None, amount: int
    ) -> None:
        """Move gold between purses and banks, each given as `("purse", player)`. None is the house."""
        for side, gain in ((source, -amount), (target, amount)):
            if side:
                funds = self.player(side[1]).funds
                balance = getattr(funds, side[0]) + gain
                if gain > 0:
                    self.check_room(balance)
                self.amend(side[1], funds=replace(funds, **{side[0]: balance}))
        names = [f"{side[0]}:{side[1]}" if side else HOUSE for side in (source, target)]
        self.book(reason, names[0], names[1], amount)

    def check_room(self, balance: int) -> None:
        most = self.settings.limits.gold * GOLD
        if balance > most:
            raise Refusal(_("The limit is {most} gold in one account.", most=Gold(most)))

    def check(self) -> None:
        """Every account has moved by just what the ledger says, and no purse or bank is below zero."""
        moved = Counter[str]()
        for transfer in self.writes.ledger:
            moved[transfer.source] += transfer.amount
            moved[transfer.target] -= transfer.amount
        for (kind, key), record in self.writes.records.items():
            if isinstance(record, Player) and (record.funds.purse < 0 or record.funds.bank < 0):
                raise ValueError(f"player {key} would have less than no gold")
            for account, balance in accounts(record).items():
                moved[account] += balance
            for account, balance in accounts(self.memory.by_kind[kind].get(key)).items():
                moved[account] -= balance
        moved.pop(HOUSE, 0)
        if any(moved.values()):
            raise ValueError(f"the records and the ledger differ by {+moved or -moved}")

    def attempt(self, step: Callable[[], None]) -> None:
        """Take a step whose refusal the caller will catch: none of a refused one stays in this change."""
        writes, messages = Writes(), list(self.messages)
        writes.add(self.writes)
        try:
            step()
        except Refusal:
            self.writes, self.messages = writes, messages
            raise

    def changed(self) -> Iterable[tuple[Key, Record | None]]:
        return self.writes.records.items()

    # Words.

    @property
    def voice(self) -> Voice:
        return self.session.voice(self.me.options) if self.actor else self.session.abilities

    def reply(self, *lines: Line) -> None:
        self.messages.append(Message(None, "reply", lines))

    def tell(self, to: Iterable[int], channel: str, words: Words) -> None:
        self.messages.append(Message(to, channel, words))

    def announce(self, text: Line, but: Container[int] = ()) -> None:
        """The GAME channel, which only the hall and its games speak on."""
        self.tell(
            [id for id in self.listeners("game") if id not in but], "game", [_("[GAME] {text}", text=text)]
        )

    def hint(self, table: int, player: int = 0) -> None:
        """Have a player's text clients told what they can do at a table."""
        self.hinted.append((player or self.actor, table))

    def listeners(self, channel: str) -> list[int]:
        return [id for id in self.memory.sessions if channel not in self.player(id).channels_off]

    def ask(self, question: Phrase, then: Callable[["Change", str], None], secret: bool = False) -> None:
        self.asking = Ask(question, then, secret)

    def work(
        self,
        pool: Pool,
        job: Callable[[], Any],
        then: Callable[["Change", Any], None],
        waits: bool = True,
        table: int = 0,
    ) -> None:
        """Have a worker do `job`, and make a new change of its result.

        With `waits`, that change is the reply, and the connection's next lines wait for it.
        A `table` is one whose bot the job thinks for.
        """
        self.jobs.append(Work(pool, job, then, waits, table))
