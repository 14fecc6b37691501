"""How a game adds commands over the hall's tables (`chess lock`, `ctf start`) without the hall naming it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, Literal, Protocol, TypeVar

from msgspec import Struct

from gamehall.kit.commands import Command, split
from gamehall.kit.drawing import Part
from gamehall.kit.text import Line, Lines, Phrase, Voice
from gamehall.kit.words.reader import Reader

R = TypeVar("R")
V = TypeVar("V")
R_co = TypeVar("R_co", covariant=True)
V_co = TypeVar("V_co", covariant=True)
T = TypeVar("T", bound=Struct)

Choices = Sequence[tuple[Phrase, str]]
"""Labelled command lines: buttons in a browser, a list in text."""


class Person(Struct, frozen=True):
    """A player, or with `bot` set, a bot of that level."""

    id: int
    name: str
    level: int
    bot: int = 0
    guest: bool = False
    immortal: bool = False
    online: bool = True
    flags: tuple[str, ...] = ()
    """Of their room: `safe`, `recall`, and the name of each game that is played there."""
    confined: bool = False
    """In an arena, or waiting at its gate."""
    challengeable: bool = True
    ignores_me: bool = False


class Past(Struct, frozen=True):
    """A game in a player's archive."""

    table: int
    at: float
    outcome: str
    detail: str
    transcript: str


class Invited(Struct, frozen=True):
    """An invitation that waits for its answer."""

    by: Person
    table: int


class Waiting(Struct, frozen=True):
    """A cooldown that is running."""

    seconds: float
    label: str


class Scores(Struct, frozen=True):
    """Which high scores to show."""

    of: str = ""
    """A game, a handheld or a board; with none, all."""
    show: Literal["boards", "mine", "rewards"] = "boards"


def read_scores(typed: str) -> Scores:
    word, more = split(typed.lower())
    if word == "mine":
        return Scores(more, "mine")
    return Scores(more, "rewards") if word == "rewards" else Scores(typed.lower())


class Listing(Protocol[R_co, V_co]):
    """One of the game's tables, as it is at the moment of asking. Once it is closed, asking is refused."""

    @property
    def id(self) -> int: ...
    @property
    def rules(self) -> R_co: ...
    @property
    def title(self) -> str: ...
    @property
    def seats(self) -> Mapping[int, Person]: ...
    @property
    def has_password(self) -> bool: ...
    @property
    def private(self) -> bool: ...
    @property
    def locked(self) -> bool: ...
    @property
    def over(self) -> bool: ...
    @property
    def idle(self) -> float:
        """Seconds since the last move."""

    @property
    def time_left(self) -> float | None:
        """Seconds on the running clock."""

    @property
    def view(self) -> V_co:
        """The table as I may see it."""

    @property
    def reader(self) -> Reader:
        """For passing the view to the game's words."""

    def seat_of(self, who: Person) -> int | None: ...

    def unlocks(self, password: str) -> bool:
        """Whether the table has no password, or this one."""

    def act(self, action: object) -> None:
        """Give the game an action from my seat. Outside an arena it is a word, so that a journal holds it."""

    def seat_bot(self, level: int = 1, seat: int = 0) -> None: ...

    def leave(self) -> None: ...

    def watch(self) -> None: ...

    def lock(self) -> None:
        """Bind the table to its players: it outlasts their absence and a restart."""

    def close(self) -> None:
        """End the table through the game's `close`, and refund whatever is still staked."""


class Desk(Protocol[R, V_co]):
    """The hall, as one player's command to one game sees it.

    All that a command does is one change: a `Refusal` from any call here, or from the command, undoes it all.
    """

    @property
    def me(self) -> Person: ...

    @property
    def voice(self) -> Voice: ...

    @property
    def rules(self) -> R:
        """This hall's rules for the game."""

    def seconds(self, clock: str) -> float:
        """How long one of the game's `clocks` is in this hall."""

    def person(self, name: str, here: bool = False, away: bool = False) -> Person:
        """Someone who is online, or a refusal. With `here` they are in this room; with `away` any will do."""

    def record(self, kind: type[T], who: Person | None = None) -> T:
        """The game's own record of me, or of `who`."""

    # Finding a table.

    def tables(self) -> Sequence[Listing[R, V_co]]:
        """The game's tables that are not over, oldest first, less private ones that are closed to me."""

    def gathering(self) -> Sequence[Listing[R, V_co]]:
        """Those of them whose `Enrolment` is open to me here."""

    def table(self, number: int) -> Listing[R, V_co]:
        """One of the game's tables, or a refusal."""

    def mine(self, or_watched: bool = False) -> Listing[R, V_co] | None:
        """The table at which I last took a seat, even if it is over. One `or_watched` comes before it."""

    # Sitting down.

    def play(self, game: str = "") -> None:
        """Do as `play` does, for this game or the one named."""

    def host(
        self, rules: R, *, title: str = "", password: str = "", locked: bool = False, seat: int = 0
    ) -> Listing[R, V_co]:
        """Open a table in my room, and seat me at it. The title must pass as public talk."""

    def enrol(self, table: int, typed: str = "") -> None:
        """Seat me by way of the game's `Enrolment`, which reads what I `typed` besides the table."""

    def start_match(
        self, rules: R, players: Sequence[Person], *, title: str = "", locked: bool = False
    ) -> Listing[R, V_co]:
        """Begin the game's `Match`, with these in seat order. Their consent is the game's business."""

    def invite(
        self, who: Person, to: str, text: Phrase, answers: Choices, seconds: float, table: int = 0
    ) -> None:
        """Invite someone `to` a kind of thing, such as a rematch. A player has one of a kind waiting."""

    def invitation(self, to: str, who: Person | None = None, take: bool = False) -> Invited | None:
        """The one that waits for me, or for `who`. With `take` it is used up."""

    # Words.

    def reply(self, *lines: Line, choices: Choices = ()) -> None: ...

    def tell(self, who: Person | None, words: Callable[[Reader], Lines], table: int = 0) -> None:
        """Tell someone, or with None everyone in the room, in their own voice, unless they ignore me."""

    def announce(self, text: Phrase) -> None:
        """Speak on the GAME channel."""

    def talk(self, typed: str) -> str:
        """Pass what I typed as talk: refused if I am muted or it holds a barred word."""

    def ask(
        self, question: Phrase, then: "Callable[[Desk[R, V_co], str], None]", secret: bool = False
    ) -> None:
        """My next line goes to `then`, as a command of its own."""

    def show_scores(self, scores: Scores) -> None: ...

    def archive(self, words: Callable[[Sequence[Past]], Lines]) -> None:
        """Reply from my results that have a transcript, newest first, once all of them are on disk."""

    # Waiting.

    def cooldown(self, name: str, shared: bool = False) -> Waiting | None:
        """One of mine, or one that is `shared` by the whole hall. Names are common to all games."""

    def start_cooldown(self, name: str, seconds: float, shared: bool = False, label: str = "") -> None:
        """It survives a restart."""


class Admission(Struct, frozen=True):
    password: str = ""
    seat: int = 0
    """0 is any that is free."""


@dataclass(frozen=True, kw_only=True)
class Enrolment(Generic[R, V]):
    """How people gather for a game. `join TABLE`, a link and the game's own `join` all come this way."""

    open: Callable[[Listing[R, V]], bool]
    """Whether a table with a free seat is still gathering its players."""
    local: bool = False
    """It gathers those in its room. Its number reaches it from anywhere."""
    busy: Callable[[Listing[R, V]], Phrase | None]
    """Why I cannot leave this table of mine for another of the game's. With no reason, I leave it."""
    admit: Callable[[Desk[R, V], Listing[R, V], str], Admission] = lambda desk, table, typed: Admission(typed)
    """Refuses me, or says where I sit."""


@dataclass(frozen=True, kw_only=True)
class Lobby(Generic[R, V]):
    commands: Sequence[Command[Callable[[Desk[R, V], str], None]]] = ()
    """They need no seat, and win over the game's own commands of the same word."""
    bare: Callable[[Desk[R, V], str], None] | None = None
    """Reads a line that is no command, as in `challenge PLAYER`."""
    play: Callable[[Desk[R, V]], None] | None = None
    """What `play GAME` does for someone with no seat, instead of finding them one."""
    page: Callable[[Desk[R, V]], Iterable[Part]] | None = None
    """What the browser shows while the game is in focus without a table. It must change nothing."""
    listed: Callable[[Sequence[Listing[R, V]]], Iterable[Part]] | None = None
    """The rest of that page: the public tables as a watcher sees them. It is drawn once for everyone."""
    enrolment: Enrolment[R, V] | None = None
    """For a game whose players gather before it begins."""
