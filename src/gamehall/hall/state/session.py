"""A connection, the same whatever its protocol."""

from collections import deque
from collections.abc import Sequence

from msgspec.structs import replace

from gamehall.hall.state.updates import Client, Said
from gamehall.hall.storage.records import Options
from gamehall.kit.text import Line, Voice

REVIEW_LINES = 20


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
        self.aside = False
        """It serves a page such as a replay, which shows no talk. Mail and notices wait for the hall."""
        self.allowance = self.allowance_at = self.warned_at = 0.0
        self.serial = self.last_serial = self.jobs = 0
        self._voice = (Options(), abilities, abilities)
        self.forget()

    def forget(self) -> None:
        """All that belongs to the player, and so must not reach the next one on this connection."""
        self.previous = ""
        """The line that `!` repeats."""
        self.away: str | None = None
        """The message left with `afk`, until the next command."""
        self.hints: tuple[str, ...] = ()
        self.choices: Sequence[tuple[str, str]] = ()
        """The labels and lines that were offered since its last command."""
        self.taught: set[str] = set()
        """Each game's commands that it has been offered."""
        self.figures: list[str] = []
        """Those of the last prompt that was spoken."""
        self.last: Sequence[Line] = ()
        """What a table last told it, not yet put into a language."""
        self.heard: dict[str, deque[str]] = {}
        self.reply_to = 0
        self.replaying = 0, 0
        """The round that `replay next` goes on with, and its step."""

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
        """For `review`."""
        for line in lines:
            if line.channel not in ("reply", "refusal"):
                if line.channel not in self.heard:
                    self.heard[line.channel] = deque(maxlen=REVIEW_LINES)
                self.heard[line.channel].append(line.text)
