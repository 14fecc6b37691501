"""How a game adds commands over the hall's tables (`chess lock`, `ctf start`) without the hall naming it."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Protocol

from msgspec import Struct

from gamehall.kit.chance import Chance
from gamehall.kit.commands import Command
from gamehall.kit.drawing import Part
from gamehall.kit.reader import Reader
from gamehall.kit.text import Line, Lines, Phrase


class Person(Struct, frozen=True):
    """A player, or with `bot` set, a bot of that level."""

    id: int
    name: str
    level: int
    bot: int = 0
    guest: bool = False
    immortal: bool = False
    online: bool = True
    room: str = ""
    flags: tuple[str, ...] = ()
    """Of the room: `safe`, `recall`, and the name of each game that is played there."""
    confined: bool = False
    """In an arena, or waiting at its gate."""
    challengeable: bool = True
    ignores_me: bool = False


class Listing(Struct, frozen=True):
    """What the hall knows of a table."""

    id: int
    game: str
    rules: Any
    title: str
    room: str
    seats: dict[int, Person]
    has_password: bool
    private: bool
    locked: bool
    over: bool
    idle: float
    """Seconds since the last move."""


class Past(Struct, frozen=True):
    """A game in a player's archive."""

    table: int
    at: float
    outcome: str
    detail: str
    transcript: str


class Desk(Protocol):
    """The hall, as one player's command to one game sees it.

    All that a command does is one change: a `Refusal` from any call here, or from the command, undoes it all.
    """

    chance: Chance

    @property
    def me(self) -> Person: ...

    @property
    def now(self) -> float:
        """Seconds since 1970."""

    @property
    def rules(self) -> Any:
        """This hall's rules for the game."""

    def seconds(self, clock: str) -> float:
        """How long one of the game's `clocks` is in this hall."""

    def person(self, name: str, here: bool = False) -> Person:
        """Someone who is online, and with `here`, in this room; or a refusal."""

    def tables(self) -> list[Listing]:
        """The game's tables that are not over, oldest first, less private ones that are closed to me."""

    def table(self, number: int) -> Listing:
        """One of the game's tables, or a refusal."""

    def mine(self) -> Listing | None:
        """The table of this game at which I last took a seat, even if it is over."""

    def current(self) -> Listing | None:
        """The table of this game that I am watching, else `mine`."""

    def view(self, table: int) -> Any:
        """The table as I may see it."""

    def reader(self, table: int | None = None) -> Reader:
        """For passing a view to the game's words."""

    def open(self, rules: Any = None, *, title: str = "", password: str = "", locked: bool = False) -> int:
        """Open an empty table in my room. The title must pass as public talk."""

    def seat(self, table: int, who: Person | None = None, *, password: str = "", number: int = 0) -> int:
        """Seat me, or `who` (whose consent is the game's business), and move their focus there."""

    def unlocks(self, table: int, password: str) -> bool:
        """Whether the table has no password, or this one."""

    def seat_bot(self, table: int, level: int = 1, *, number: int = 0) -> int: ...

    def act(self, table: int, action: object) -> None:
        """Give the game an action from my seat. No command need offer it."""

    def leave(self, table: int) -> None: ...

    def watch(self, table: int) -> None: ...

    def lock(self, table: int) -> None:
        """Bind the table to its players: it outlasts their absence and a restart."""

    def close(self, table: int) -> None:
        """End the table through the game's `close`, and refund whatever is still staked."""

    def run(self, line: str) -> None:
        """Do one of the hall's commands for me: `play klondike`, `highscores fnargh`."""

    def reply(self, *lines: Line) -> None: ...

    def tell(self, who: Person, words: Callable[[Reader], Lines], table: int | None = None) -> None:
        """Tell someone else, in their own voice, unless they ignore me."""

    def tell_room(self, words: Callable[[Reader], Lines], table: int | None = None) -> None:
        """Tell everyone in the room, me included."""

    def talk(self, typed: str) -> str:
        """Pass what I typed as talk: refused if I am muted or it holds a barred word."""

    def announce(self, text: Phrase) -> None:
        """Speak on the GAME channel."""

    def offer(self, text: Phrase, choices: Sequence[tuple[Phrase, str]], who: Person | None = None) -> None:
        """Put labelled command lines before me or `who`: buttons in a browser, a list in text."""

    def ask(self, question: Phrase, prefix: str, default: str = "", secret: bool = False) -> None:
        """My next line, or `default` if it is empty, is appended to `prefix` and run."""

    def note(self, key: str) -> tuple[str, float] | None:
        """A note that has not lapsed, and its seconds left. Keys are shared by all games."""

    def keep_note(self, key: str, value: str, seconds: float) -> None:
        """For offers and cooldowns. It survives a restart; 0 seconds removes it."""

    def record(self, who: Person | None = None) -> Any:
        """The game's own record of a player."""

    def keep_record(self, record: Struct) -> None: ...

    def archive(self, words: Callable[[Sequence[Past]], Lines]) -> None:
        """Reply from my results that have a transcript, newest first, once all of them are on disk."""


LobbyCommand = Command[Callable[[Desk, str], None]]


@dataclass(frozen=True, kw_only=True)
class Lobby:
    commands: Sequence[LobbyCommand] = ()
    """They need no seat, and win over the game's own commands of the same word."""
    bare: Callable[[Desk, str], None] | None = None
    """Reads a line that is no command, as in `challenge PLAYER`."""
    play: Callable[[Desk], None] | None = None
    """What `play GAME` does for someone with no seat, instead of finding them one."""
    page: Callable[[Desk], Iterable[Part]] | None = None
    """What the browser shows while the game is in focus without a table. It must change nothing."""
