"""What the hall remembers. Each record is frozen, and is stored as JSON with named fields.

A field that equals its default is not stored, so a released default must never change.
"""

from typing import Any, Literal, NamedTuple

from msgspec import Struct, field

from gamehall.hall.storage.tournaments import Streak, Tournament
from gamehall.kit.engine.funds import Funds, Held
from gamehall.kit.engine.keyed import Key
from gamehall.kit.engine.result_sheet import Deed


class Options(Struct, frozen=True, omit_defaults=True, cache_hash=True):
    """What a player has `set`. None leaves it to their client."""

    language: Literal["en", "de"] | None = None
    color: bool | None = None
    screenreader: bool | None = None
    brief: bool = False
    prompt: Literal["full", "short"] = "full"
    slow: bool = False
    challenge: bool = True
    coach: bool = False
    bot: bool = False
    """A program plays this account."""


class Stats(Struct, frozen=True, omit_defaults=True):
    played: int = 0
    won: int = 0
    lost: int = 0
    staked: int = 0
    paid: int = 0


class Today(Struct, frozen=True, omit_defaults=True):
    """What is capped by the day, which begins at midnight UTC."""

    day: int = 0
    experience: int = 0
    given: int = 0
    voucher: bool = False
    winnings: dict[str, int] = field(default_factory=dict)
    fees_lost: int = 0
    """To other players."""


class Player(Struct, frozen=True, omit_defaults=True):
    id: int
    name: str
    created: float
    seen: float
    level: int
    room: str
    password: str = ""
    """An Argon2 hash; empty for a guest."""
    ssh_keys: tuple[str, ...] = ()
    funds: Funds = Funds()
    experience: int = 0
    """Toward the next level."""
    tables: tuple[int, ...] = ()
    """Where the player has a seat, the one last in focus last."""
    watching: int = 0
    focus_game: str = ""
    focus_table: int = 0
    options: Options = Options()
    aliases: dict[str, str] = field(default_factory=dict)
    ignores: tuple[int, ...] = ()
    channels_off: tuple[str, ...] = ()
    items: tuple[str, ...] = ()
    records: dict[str, Any] = field(default_factory=dict)
    stats: dict[str, Stats] = field(default_factory=dict)
    ratings: dict[str, int] = field(default_factory=dict)
    rewards: tuple[str, ...] = ()
    today: Today = field(default_factory=Today)
    streak: Streak = Streak()
    stipend_at: float = 0.0
    notices: tuple[dict[str, str], ...] = ()
    """What is to be told at the next login, each in every language."""
    tagged: bool = False
    tagged_by: int = 0
    immortal: bool = False
    old_mute: bool = field(default=False, name="muted")
    old_ban: bool = field(default=False, name="banned")
    """These two are as format 1 stored them. A start makes a `Sanction` of each."""

    @property
    def guest(self) -> bool:
        return not self.password

    @property
    def ranked(self) -> bool:
        """Whether the boards of the daily deals show them."""
        return not (self.guest or self.options.bot)


class Sitter(Struct, frozen=True, omit_defaults=True):
    player: int
    """0 for a bot."""
    name: str = ""
    """A bot's; a player's is looked up."""
    bot: int = 0
    held: Held = Held()
    chips: Funds | None = None
    """What the seat plays with instead of gold, under house rules."""
    left: bool = False
    """The player has gone, and the game has yet to settle the seat."""
    coached: bool = False
    idle: bool = False
    """The hall has played for them at a table of chips, and they have done nothing since."""
    games: int = 0
    """Those that have ended in this seat, so that a late word of the coach's is known for late."""


class Finish(Struct, frozen=True, omit_defaults=True):
    """How one seat came out of a match."""

    player: int
    """0 for a bot."""
    outcome: str
    score: int = 0


class Table(Struct, frozen=True, omit_defaults=True):
    id: int
    game: str
    rules: Any
    state: Any
    room: str
    moved: float
    version: int = 1
    """Of the game's state."""
    seats: dict[int, Sitter] = field(default_factory=dict)
    vacated: dict[int, int] = field(default_factory=dict)
    """Who sat last in each seat that has been given up."""
    chips_left: dict[int, Funds] = field(default_factory=dict)
    """The table chips of each player who has stood up, so that sitting down again does not renew them."""
    watchers: tuple[int, ...] = ()
    title: str = ""
    password: str = ""
    """A hash."""
    key: str = ""
    """Only a private table has one: it is part of the invitation link."""
    invited: tuple[int, ...] = ()
    house_rules: bool = False
    locked: bool = False
    over: bool = False
    match: str = ""
    """Names whatever part of the hall began this game and waits for its placings."""
    finishes: dict[int, Finish] = field(default_factory=dict)
    """Of such a match, by seat."""
    refereed: Literal["", "attempt", "chips", "match"] = ""
    """What a tournament has opened it for."""
    stack: int = 0
    """The chips that a tournament gives each seat."""
    paused: bool = False
    chance: Key | None = None
    """With one, the table draws from a keyed source."""
    writing: Any = None
    """The journal of the round in play, as a `Writing`. It is stored apart, a step at a time."""
    sheet: tuple[Deed, ...] = ()
    """Of a fight so far. Like the fight itself, it is not stored."""
    dealt: dict[str, int] = field(default_factory=dict)
    """The ranks that have left the shoe, which enter the figures of fairness once it is shuffled."""
    event: str = ""
    """Names the tournament or daily deal that it belongs to. Its rounds are kept for good, cannot be shared,
    and are their players' own until `keeping.unseal` opens them."""

    def seat_of(self, player: int) -> int | None:
        for number, sitter in self.seats.items():
            if sitter.player == player and not sitter.left:
                return number
        return None

    def kept_for(self, player: int) -> int | None:
        """The seat that a player has stood up from, while their bets are played out."""
        return next((n for n, sitter in self.seats.items() if sitter.player == player and sitter.left), None)

    def people(self) -> dict[int, int]:
        """Each seated player's seat."""
        return {
            sitter.player: number
            for number, sitter in self.seats.items()
            if sitter.player and not sitter.left
        }


class Shelved(Struct, frozen=True):
    """A handheld's game, kept while the hall does not offer it. Its rules and state are not read."""

    id: int
    table: Table


class KeyValue(Struct, frozen=True, omit_defaults=True):
    """A cooldown, a reset code, a counter or a board's record."""

    id: str
    value: str
    until: float = 0.0
    """0 is for ever."""


class Token(Struct, frozen=True):
    """Lets a browser or a terminal find its player again."""

    id: str
    """A hash of the secret that the client holds."""
    player: int
    used: float


class Invitation(Struct, frozen=True, omit_defaults=True):
    """One player has asked another to a table, a rematch or a fight."""

    id: str
    game: str
    host: int
    guest: int
    until: float
    table: int = 0


SanctionKind = Literal["mute", "ban"]


class Sanction(Struct, frozen=True, omit_defaults=True):
    kind: SanctionKind
    player: int
    address: str = ""
    """With one, it is the address that is banned, and `player` is whose it was, if anyone's."""
    until: float = 0.0
    """0 is for ever."""
    reason: str = ""
    by: str = ""

    @property
    def id(self) -> str:
        return f"{self.kind} {self.address or self.player}"


class Letter(Struct, frozen=True):
    at: float
    sender: int
    name: str
    """The sender's, in case they are a guest who is later forgotten."""
    text: str


class Mailbox(Struct, frozen=True, omit_defaults=True):
    id: int
    """Its player's."""
    letters: tuple[Letter, ...] = ()
    unread: int = 0
    """So many of the last."""


class Remark(NamedTuple):
    """A line of a player's public talk."""

    at: float
    channel: str
    text: str


class Report(Struct, frozen=True):
    """It is kept until an Immortal closes it."""

    id: int
    at: float
    reporter: int
    reporter_name: str
    about: int
    about_name: str
    text: str
    said: tuple[Remark, ...]


class StaffAction(Struct, frozen=True):
    id: int
    at: float
    by: str
    line: str


class Season(Struct, frozen=True):
    id: int
    name: str
    began: float
    purse: int | None = None
    """What every purse was levelled to, if they were."""


Stored = Tournament | (
    Sanction
    | Mailbox
    | Report
    | StaffAction
    | Season
    | Player
    | Table
    | Shelved
    | KeyValue
    | Token
    | Invitation
)

KINDS: dict[type[Stored], str] = {
    Player: "player",
    Table: "table",
    Shelved: "shelved",
    KeyValue: "note",
    Token: "token",
    Invitation: "invitation",
    Tournament: "tournament",
    Sanction: "sanction",
    Mailbox: "mailbox",
    Report: "report",
    StaffAction: "staff action",
    Season: "season",
}
"""The name that each kind is stored under. The hall keeps every record of each kind in memory."""


class Transfer(Struct, frozen=True):
    """One entry of the ledger. It takes from one account what it gives to another, so it always balances."""

    at: float
    reason: str
    source: str
    target: str
    amount: int


class HistoryRow(Struct, frozen=True):
    """One line of a player's history."""

    player: int
    at: float
    game: str
    table: int
    outcome: str
    staked: int
    paid: int
    score: int | None
    detail: str
    transcript: str
    round: int = 0
    seat: int = 0
    """0 in a round from before there were journals."""


class RoundRow(Struct, frozen=True):
    """What is kept of a finished round for its replay."""

    id: int
    at: float
    game: str
    table: int
    event: str
    for_good: bool
    with_chips: bool
    """It was played under house rules, and so stays out of the statistics."""
    journal: bytes
    """Packed; of a fight, its result sheet."""


class Statement(Struct, frozen=True):
    """SQL for a change's commit, where writes are too few to be worth gathering into one statement."""

    sql: str
    values: tuple[object, ...] = ()


class ScoreRow(Struct, frozen=True):
    """A score on its way to a board, where it is kept if it is best, added, or set."""

    board: str
    period: str
    """Empty for the whole first season, and `2/` for the second. A month follows that, as in `2/2026-12`."""
    player: int
    tier: int
    value: int
    anonymous: bool
    at: float
    mode: Literal["best", "add", "set"] = "best"


HOUSE = "house"


def accounts(record: Stored | None) -> dict[str, int]:
    """The ledger accounts that a record stands for, with the balances that it claims."""
    if isinstance(record, Player):
        funds, id = record.funds, record.id
        return {f"purse:{id}": funds.purse, f"bank:{id}": funds.bank, f"tab:{id}": -funds.tab}
    if isinstance(record, Tournament):
        return {f"tournament:{record.id}": record.pot}
    if isinstance(record, Table) and not record.house_rules:
        return {f"table:{record.id}": sum([sitter.held.total for sitter in record.seats.values()])}
    return {}
