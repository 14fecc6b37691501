"""One change: all that a command does, gathered without touching memory, then installed whole or dropped.

It is a draft of the records, with a ledger and an outbox.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, TypeVar

from gamehall.hall.settings import Settings
from gamehall.hall.state.draft import Draft
from gamehall.hall.state.ledger import Ledger
from gamehall.hall.state.limits import Guard
from gamehall.hall.state.memory import Memory
from gamehall.hall.state.outbox import Message, Outbox
from gamehall.hall.state.session import Session
from gamehall.hall.storage.reads import Reads
from gamehall.hall.storage.records import Player, Table
from gamehall.hall.storage.writer import Writes
from gamehall.hall.world.model import World
from gamehall.kit.chance import Chance
from gamehall.kit.lobby import Choices
from gamehall.kit.text import Line, Phrase, Refusal, Voice

T = TypeVar("T")

Task = Callable[["Change"], None]
"""Whatever makes a change: a line that was heard, a timer, or a worker's answer."""

Pool = Literal["hash", "think", "bot", "analysis", "background", "replay", "disk"]
"""Each has workers of its own, so that a coach's answer never waits for a chess move. Those for `analysis`
yield to the coach and the bots, and `background`, the hall's own, to all. `disk` is for `Change.read`."""


class Ask(NamedTuple):
    """A question whose answer is the connection's next line."""

    question: Phrase
    then: Callable[["Change", str], None]
    secret: bool


class Work(NamedTuple):
    pool: Pool
    job: Callable[..., Any]
    then: Callable[["Change", Any], None]
    waits: bool
    table: int
    wanted: Callable[["Change"], bool]
    owner: int = 0


@dataclass(slots=True)
class Context:
    """What every change is made against."""

    settings: Settings
    world: World
    memory: Memory
    chance: Chance
    bot_chance: Chance
    """Bots draw from a source of their own, so that what they choose moves no card."""
    guard: Guard
    reserved: frozenset[str]
    """Words that cannot be names."""
    questions: dict[Session, Ask] = field(default_factory=dict)
    url: str = ""
    """Where browsers reach the hall, for invitations."""
    host_key: str = ""
    """Makes the first Immortal of a hall that has none."""


class Change(Draft):
    def __init__(self, context: Context, now: float, session: Session | None = None) -> None:
        super().__init__(context.memory, context.settings, now)
        self.context, self.world, self.chance = context, context.world, context.chance
        self.origin = session
        self.actor = session.player if session else 0
        """Whose connection it is. Logging in or out changes it."""
        self.outbox = Outbox()
        self.asking: Ask | None = None
        self.later: tuple[float, Task] | None = None
        """A task in so many seconds. It replaces any that this connection, or else the hall, has waiting."""
        self.jobs: list[Work] = []
        self.touched: set[int] = set()
        """Tables whose timers need a look although their records are as they were."""
        self.ended_matches: list[Table] = []
        """Those that the hall began by itself, as they ended in this change: see `matches.placings`."""
        self.stepping = 0
        """The table whose game is being called: it is the one to void if that raises."""
        self.ok = True

    @property
    def ledger(self) -> Ledger:
        return Ledger(self)

    @property
    def session(self) -> Session:
        assert self.origin
        return self.origin

    @property
    def me(self) -> Player:
        return self.player(self.actor)

    @property
    def voice(self) -> Voice:
        return self.session.voice(self.me.options) if self.actor else self.session.abilities

    def online(self, id: int) -> bool:
        return id in self.memory.sessions or id == self.actor != 0

    def attempt(self, step: Callable[[], None]) -> None:
        """Take a step whose refusal the caller will catch: none of a refused one stays in this change."""
        writes, messages = Writes(), list(self.outbox.messages)
        writes.add(self.writes)
        try:
            step()
        except Refusal:
            self.writes, self.outbox.messages = writes, messages
            raise

    def reply(self, *lines: Line, choices: Choices = ()) -> None:
        self.outbox.messages.append(Message(None, "reply", lines, choices))

    def ask(self, question: Phrase, then: Callable[["Change", str], None], secret: bool = False) -> None:
        self.asking = Ask(question, then, secret)

    def read(
        self, query: Callable[[Reads], T], then: Callable[["Change", T], None], waits: bool = True
    ) -> None:
        """Read from the disk once this change is on it, and make a new change of what is found."""
        self.jobs.append(Work("disk", query, then, waits, 0, lambda c: True))

    def work(
        self,
        pool: Pool,
        job: Callable[[], Any],
        then: Callable[["Change", Any], None],
        waits: bool = True,
        table: int = 0,
        wanted: Callable[["Change"], bool] = lambda c: True,
        owner: int = 0,
    ) -> None:
        """Have a worker do `job`, and make a new change of its result.

        With `waits`, that change is the reply, and the connection's next lines wait for it.
        Any other job is dropped if by its turn it is no longer `wanted`. So is one whose connection has
        gone, except in the `background`, where nobody waits.
        A `table` is one whose bot the job thinks for, and an `owner` a player in whose turn it is done.
        """
        self.jobs.append(Work(pool, job, then, waits, table, wanted, owner))
