"""The contract between a game and whatever runs it: the hall, the sandbox or the simulator."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, partial
from pkgutil import resolve_name
from typing import Any, Generic, Literal, cast

import msgspec
from msgspec import Struct
from typing_extensions import TypeVar

from gamehall.kit.analysis import Analyst
from gamehall.kit.analysis.tally import Tally
from gamehall.kit.buttons import Buttons
from gamehall.kit.cards import read_card
from gamehall.kit.chance import Chance
from gamehall.kit.commands import Command, Typed, find, index, read_line, unknown
from gamehall.kit.competition import Competition
from gamehall.kit.drawing import Part
from gamehall.kit.engine.result_sheet import Deed
from gamehall.kit.events import Event, Out
from gamehall.kit.house_rules import HouseRules
from gamehall.kit.lobby import Lobby
from gamehall.kit.study import Study
from gamehall.kit.study.drills import Offered
from gamehall.kit.text import Line, Lines, Text
from gamehall.kit.words.reader import Reader

R = TypeVar("R", bound=Struct)
S = TypeVar("S", bound=Struct)
V = TypeVar("V", bound=Struct)
T = TypeVar("T")
# These two have defaults, so that `Game[R, S, V]` and a bare `Seat` are still whole types.
A = TypeVar("A", default=Any)
P = TypeVar("P", default=Any)

Step = tuple[S, Out]
WhyClosed = Literal["lapsed", "restart", "stopped"]


class Seat(Struct, Generic[P], frozen=True, omit_defaults=True):
    """All that a game is told of the player who acts or looks. Seats count from 1."""

    number: int
    name: str = ""
    level: int = 61
    """The player's level in the hall, which is a fighter's too."""
    purse: int = 0
    """Gold in hand, in hundredths, as are `bank`, `tab` and `voucher`."""
    bank: int = 0
    tab: int = 0
    """What the player owes for stakes on credit."""
    voucher: int = 0
    """The gold printed on the player's first voucher, or 0."""
    record: P = cast(P, None)
    """An instance of the game's `record`."""
    bot: int = 0
    """A bot's level; 0 for a person."""
    language: str = "en"
    now: float = 0.0
    """Seconds since 1970. A game reads no clock of its own, so that it can be replayed."""
    guest: bool = False
    cooldowns: Mapping[str, float] = {}
    """The seconds left of each of the game's `Seating.cooldowns` that is running."""
    clock_left: float | None = None
    """What is left of a running clock whose `seconds` the game has set."""
    rateable: bool = True
    """False once those at this table have had `Seating.rated_a_day` rated games with each other today."""
    competing: bool = False
    """The hall began this game for a tournament."""
    player: int = 0
    """The same for one person whatever they are called; 0 for a bot, and outside a hall."""
    chips: bool = False
    """The table plays for chips, and `purse` is those."""


class Offer(Struct, frozen=True):
    """A line that would be accepted now; with `high`, once a number from that range is appended."""

    line: str
    low: int = 0
    high: int = 0
    step: int = 1

    @property
    def example(self) -> str:
        return f"{self.line} {self.low}" if self.high else self.line


class Clock(Struct, frozen=True):
    """The clock that a game waits on. It starts afresh whenever its name or turn changes."""

    name: str
    turn: int
    """Any number. `name` is one of the game's `clocks`, unless `seconds` is given."""
    waits_on: tuple[int, ...] = ()
    """With seats named, it runs only while another seated person is waiting for one of them."""
    since: float | None = None
    """The `Seat.now` from which it counts, if not from this step."""
    paced: bool = False
    """It sets the pace for all at once, so it is slowed only if every person at the table has asked."""
    seconds: float | None = None
    """How long it runs, where that is the game's own reckoning and not one of its `clocks`."""

    def runs(self, people: Iterable[int]) -> bool:
        """`people` are the seats of those who are present, bots aside."""
        return not self.waits_on or any(self.waits_on != (person,) for person in people)


@dataclass(frozen=True, kw_only=True)
class Seating:
    """How the hall treats a game's tables."""

    seats: int
    """The most that a table holds. `join` may refuse sooner."""
    kind: Literal["table", "carried", "arena"] = "table"
    """A table stands in a room, and a player sits at one at a time. A carried game goes on beside anything
    else. An arena takes its players out of the world until they leave or it is over."""
    item: str = ""
    """The handheld that it is played on. `play` opens a locked table of one's own. Games that share an
    item share its record, and its name reaches the one last played."""
    restart: Literal["resume", "close", "void"] = "resume"
    """What a restart does to a table that is not locked. With `void` the state is never stored."""
    absence: str = ""
    """The clock after which a disconnected player leaves an unlocked table."""
    lifetime: str = ""
    """The clock after which a table whose `turn` has not changed is closed. Until then it may stand empty."""
    cooldowns: tuple[str, ...] = ()
    """The names of the `Cooldown`s that seats are told of."""
    overheard: bool = False
    """The room is told what a watcher would be."""
    daily_winnings: int = 0
    """Whole gold: no round is begun by someone this far ahead today. A setting overrides it."""
    rated_a_day: int = 0
    """If set, the same players have only so many rated games a day with each other."""


@dataclass(frozen=True, kw_only=True)
class Bot(Generic[V]):
    play: Callable[[V, int, Chance], str | None]
    """From a view and the bot's level to a line, or None while it has nothing to do."""
    pause: float = 0.0
    """Seconds before it plays. With 0 it answers within the step that gave it something to do."""
    worker: bool = False
    """It thinks in another process, so `play` is a module's function. It is asked only when it is `due`."""
    companion: bool = False
    """`addbot` seats it, and it gives its seat to a person."""


@dataclass(frozen=True, kw_only=True)
class Match:
    """How the hall begins a game between given players by itself: seat 1 is made to take these actions."""

    first: tuple[str, ...] = ()
    """Before the others sit down."""
    begin: tuple[str, ...] = ()
    """Once all are seated."""


@dataclass(frozen=True, kw_only=True)
class Rehearsal(Generic[R]):
    """How the sandbox gets a game begun."""

    seats: int = 1
    """How many people sit down, unless the caller says otherwise."""
    bots: Callable[[R], int] = lambda rules: 0
    """Bots take the empty places up to this many seats."""
    opening: tuple[object, ...] = ()
    """Actions that seat 1 takes once all are seated."""
    outcome: Callable[[str], object] = read_card
    """Reads one word of `--stack`, or raises `ValueError`."""


@dataclass(frozen=True, kw_only=True, eq=False)
class Game(Generic[R, S, V, A, P]):
    """A game, as pure functions over its rules `R`, its state `S` and a viewer's view `V`.

    `A` is what its commands read and `act` takes, and `P` its record of a player.
    """

    name: str
    """One word in lower case, as in `play NAME`. Tables and results are stored under it."""
    title: Text
    """What players call it."""
    blurb: Text
    """One line for the lobby."""
    aliases: tuple[str, ...] = ()
    """Other names for `play` and `help`, in lower case."""
    family: str = ""
    """A name that it shares with others, such as `blackjack`. `help` takes it for the one at hand."""
    seating: Seating
    """How many sit at a table, and what leaving, an absence or a restart does to it."""

    # The rules. Only the engine calls them. A `Refusal` is raised before any chance is drawn.
    rules: type[R]
    """A frozen struct of what a table can choose, each field with a default."""
    state: type[S]
    """A frozen struct of all that a table holds, secrets included. It is stored as JSON."""
    start: Callable[[R, Chance], S]
    """The state of a table at which nobody sits yet. It keeps what play needs of the rules."""
    join: Callable[[S, Seat[P], Chance], Step[S]]
    """Someone sits down, which it may refuse. A `Step` is the new state, and what happened."""
    leave: Callable[[S, Seat[P], Chance], Step[S]]
    """Someone stands up. It reports `Vacate` now, or in the later step that settles the seat."""
    act: Callable[[S, Seat[P], A, Chance], Step[S]]
    """A seat takes an action, as one of `commands` has read it. It refuses one that is out of turn."""
    expire: Callable[[S, Chance], Step[S]] = lambda state, chance: (state, [])
    """The clock that `clock` names has run out: play for whoever was late, or move on."""
    presence: Callable[[S, Seat[P], bool], Step[S]] = lambda state, seat, present: (state, [])
    """A seated player lost their last connection, or is back."""
    close: Callable[[S, WhyClosed], Step[S]] = lambda state, why: (state, [])
    """The table is about to be removed. Stakes that it leaves are refunded."""

    # What follows from a state.
    view: Callable[[S, Seat[P] | None], V]
    """All that a seat, or with None a watcher, may know. Words, drawings, bots and the coach get no more."""
    offers: Callable[[V], Sequence[Offer]]
    """The lines that this viewer could play now."""
    turn: Callable[[S], int] = lambda state: 0
    """Changes whenever a click made on the screen before would mean something else."""
    too_late: Text | None = None
    """The refusal of such a click, if the game has one of its own."""
    over: Callable[[S], bool] = lambda state: False
    """Whether the game has ended. A table that deals round after round never has."""
    in_round: Callable[[S], bool] | None = None
    """Whether a round is being played, which is what a replay shows. Without it, each `Result` ends one."""
    due: Callable[[V], bool] = lambda view: True
    """Whether it is this viewer's move."""
    clock: Callable[[S], Clock | None] = lambda state: None
    """The clock that the game waits on, if any."""
    clocks: Mapping[str, float] = field(default_factory=dict)
    """The seconds of each clock, unless the hall's settings say otherwise."""

    # What is stored.
    record: type[P] | None = None
    """What the game remembers of a player between tables, as `Seat.record`. `Record` saves it."""
    upgrades: Sequence[Callable[[dict[str, Any]], dict[str, Any]]] = ()
    """Each turns stored state of one version into the next. A new field with a default needs none."""

    # Lines in.
    commands: Sequence[Command[Callable[[str, V], "A | Question"]]]
    """Each turns the rest of its line, given the view, into an action for `act`, or raises a `Refusal`.

    One named `say` hears the player's talk, and ignores it by raising `Unreadable`.
    """
    bare: Callable[[str, V], A | None] = lambda line, view: None
    """Reads a line that begins with no command, such as `e2e4`."""
    questions: Sequence[Command[Callable[[str, V, Reader], Lines]]] = ()
    """They change nothing, and watchers may ask them."""
    buttons: Mapping[Line, str] = field(default_factory=dict)
    """What its buttons say, and the line that each sends. Typed in any language, the words do the same."""

    # Words and pictures out.
    tell: Callable[[Event, Reader], Lines]
    """One event, in sentences for this reader."""
    describe: Callable[[V, Reader], Lines]
    """The whole table, for `look`."""
    recap: Callable[[V, Sequence[Event], Reader], Lines] = lambda view, events, reader: ()
    """What a text client is shown after these events, such as the board."""
    hints: bool = True
    """Text clients are told what they can do after each step."""
    flag: Callable[[V], Line] | None = None
    """For the prompt, such as `[TURN]`, whether or not the game is in focus."""
    vitals: Callable[[V], Mapping[str, int]] = lambda view: {}
    """For a MUD client's gauges: `hp`, `maxhp` and the like."""
    explain: Callable[[R], Lines]
    """The rules as a table plays them, a paragraph a line: for `help`, `rules` and the manual."""
    explain_clocks: Callable[[Mapping[str, float]], Lines] = lambda clocks: ()
    """What follows `explain`, given the seconds of each of `clocks` in this hall."""
    parts: Callable[[V, Reader], Iterable[Part]]
    """The table as a browser draws it. Only a part whose arguments have changed is sent again."""
    picture: Part
    """The drawing on its card in the lobby."""
    assets: tuple[str, ...] = ()
    """Style sheets and scripts. A game with a script is sent its view and events as JSON too."""

    # What the hall and the lab can do with it.
    boards: Mapping[str, Text] = field(default_factory=dict)
    """The title of each board that its `Score`s name. Ratings take the one named after the game."""
    bot: Bot[V] | None = None
    """Plays the seats that no person has."""
    lobby: Lobby[R, V] = field(default_factory=Lobby)
    """Commands that need no seat, and how people gather for a game."""
    match: Match | None = None
    """With it, the hall can begin a game between given players and learn their placings."""
    competition: Competition[R, S, V] = field(default_factory=Competition)
    """How it suits daily deals, tournaments and game nights."""
    study: Callable[[], Study[R, V]] | None = None
    """Imports and returns its odds and its coach, which are slow to load."""
    analyst: Callable[[], Analyst[V]] | None = None
    """Imports and returns what judges a finished round. Without it, a round has its replay only."""
    tally: Tally[Any] | None = None
    """What its chance adds to the hall's figures of fairness."""
    deeds: Callable[[S, Out, Mapping[int, str]], Iterable[Deed]] = lambda state, out, names: ()
    """What a step adds to the result sheet that a fight keeps in place of a journal."""
    drills: Mapping[str, Offered] = field(default_factory=dict)
    """What `drill NAME` practises."""
    house_rules: HouseRules | None = None
    """With it, a browser has a form that opens a private table with rules of its own."""
    rehearsal: Rehearsal[R] = field(default_factory=Rehearsal)
    """Who sits down in the sandbox and the simulator, and how `--stack` is read."""

    @property
    def version(self) -> int:
        """Of its stored state."""
        return len(self.upgrades) + 1

    def load(self, stored: Any, version: int) -> S:
        """A state from the plain data that an earlier or the present version stored."""
        for upgrade in self.upgrades[version - 1 :]:
            stored = upgrade(stored)
        return through_json(stored, self.state)

    @cached_property
    def words(self) -> dict[str, Command[Any]]:
        """Every word that a table of this game understands."""
        return index([*self.questions, *self.commands])

    @cached_property
    def _question_words(self) -> frozenset[str]:
        return frozenset(question.word for question in self.questions)

    @cached_property
    def _buttons(self) -> Buttons:
        return Buttons(self.buttons)

    def pressed(self, typed: Typed) -> Typed | None:
        """The line of the button whose words these are."""
        return self._buttons.pressed(typed)

    def manual(self, rules: R, clocks: Mapping[str, float] | None = None) -> list[Line]:
        return [*self.explain(rules), *self.explain_clocks(clocks or self.clocks)]

    def parse(self, line: str, view: V) -> "A | Question":
        """The action that a line stands for, or a `Question`."""
        return self.read(read_line(line), view)

    def read(self, typed: Typed, view: V) -> "A | Question":
        word = typed.word
        command = self.words.get(word)
        if command is None and (action := self.bare(typed.keywords, view)) is not None:
            return action
        command = command or find(word, self.words)
        if command is None:
            raise unknown(word, self.words)
        if command.word in self._question_words:
            return Question(command.run, command.argument(typed))
        read: Callable[[str, V], A | Question] = command.run
        return read(command.argument(typed), view)


class Question(Struct, frozen=True):
    answer: Callable[[str, Any, Reader], Lines]
    rest: str


AnyGame = Game[Any, Any, Any, Any, Any]


def on_demand(package: str | None, name: str) -> Callable[[], Any]:
    """For what is slow to import: `on_demand(__package__, "odds:STUDY")` fetches `STUDY` from `odds.py`."""
    return partial(resolve_name, f"{package}.{name}")


def through_json(value: object, kind: type[T]) -> T:
    """The value as it comes back from being stored. It is also how plain data gets its type."""
    return msgspec.json.decode(msgspec.json.encode(value), type=kind)
