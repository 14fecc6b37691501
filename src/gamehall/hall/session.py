"""A connection, the same whatever its protocol, and what the hall sends down it."""

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple, Protocol

from msgspec.structs import replace

from gamehall.hall.records import Options, Player
from gamehall.kit.drawing import Part
from gamehall.kit.events import Event
from gamehall.kit.text import Phrase, Voice

if TYPE_CHECKING:
    from gamehall.hall.change import Change
    from gamehall.hall.scenes import Scene

REVIEW_LINES = 20


class Said(NamedTuple):
    """A line on channel `reply`, `refusal`, `table`, `room`, `say`, `tell`, `chat`, `game` or `hall`."""

    channel: str
    text: str
    picture: bool = False
    talker: str = ""
    """The player whose talk it is."""


@dataclass(slots=True)
class Update:
    """What one change means to one connection, as of that change."""

    voice: Voice
    player: Player | None
    lines: list[Said] = field(default_factory=list)
    reply: bool = False
    """It answers a line from this connection."""
    ok: bool = True
    serial: int = 0
    """That of the line which it answers, if the client numbers them."""
    prompt: str = ""
    secret: bool = False
    """The next line is a password."""
    choices: Sequence[tuple[str, str]] = ()
    """Labels, and the lines that they stand for."""
    drawing: Part | None = None
    events: list[Event] = field(default_factory=list)
    """At the table in focus."""
    scene: "Scene | None" = None
    closing: bool = False
    returning: bool = False
    """It is the hall that closes, so a client may try again."""
    later: "list[Callable[[], list[Said]]]" = field(default_factory=list)
    """Lines that are read from the disk, once everything before them is there."""


class Client(Protocol):
    draws: bool
    """Its updates carry a scene."""
    textual: bool
    """It is shown boards, and told what it can do, in text."""

    def deliver(self, updates: Sequence[Update]) -> None: ...


@dataclass(frozen=True, slots=True)
class Ask:
    """A question whose answer is the connection's next line."""

    question: Phrase
    then: "Callable[[Change, str], None]"
    secret: bool = False


class Session:
    def __init__(self, client: Client, address: str, local: bool, abilities: Voice, token: str = "") -> None:
        self.client = client
        self.address = address
        self.local = local
        """It comes from this machine, and not through a proxy."""
        self.abilities = abilities
        """What the client can show and prefers. A player's own settings win."""
        self.token = token
        """The hash of the secret by which this client finds its player again, if it has one."""
        self.player = 0
        self.open = True
        self.admitted = False
        """It has given the hall's registration code."""
        self.browsing = False
        """It shows the lobby and the room, even if a game is in focus."""
        self.asking: Ask | None = None
        self.working = 0
        """Jobs with a worker that its next lines wait for."""
        self.backlog: deque[Callable[[Change], None]] = deque()
        """Commands that came while a worker had the one before."""
        self.allowance = self.allowance_at = self.warned_at = 0.0
        self.hints: tuple[str, ...] = ()
        self.last: list[Said] = []
        self.heard: dict[str, deque[str]] = {}
        self.reply_to = self.serial = self.last_serial = 0
        self._voice = (Options(), abilities, abilities)

    def voice(self, options: Options) -> Voice:
        known, abilities, voice = self._voice
        if options is not known or abilities is not self.abilities:
            abilities = self.abilities
            voice = replace(
                abilities,
                language=options.language or abilities.language,
                spoken=abilities.spoken if options.screenreader is None else options.screenreader,
                color=abilities.color if options.color is None or not self.client.textual else options.color,
                brief=options.brief,
            )
            self._voice = (options, abilities, voice)
        return voice

    def remember(self, lines: Sequence[Said]) -> None:
        """For `last` and `review`."""
        if table := [line for line in lines if line.channel == "table"]:
            self.last = table
        for line in lines:
            if line.channel not in ("reply", "refusal"):
                if line.channel not in self.heard:
                    self.heard[line.channel] = deque(maxlen=REVIEW_LINES)
                self.heard[line.channel].append(line.text)
