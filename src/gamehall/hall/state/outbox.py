"""All that a change has to say. None of it reaches anyone before the change is on disk."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from gamehall.hall.state.session import Session
from gamehall.hall.storage.reads import Reads
from gamehall.hall.storage.records import Table
from gamehall.kit.drawing import Part
from gamehall.kit.events import Out
from gamehall.kit.lobby import Choices
from gamehall.kit.text import Line, Lines, Voice

Words = Sequence[Line] | Callable[[Voice], Lines]


class Message(NamedTuple):
    to: Iterable[int] | None
    """Players; None is the connection that spoke."""
    channel: str
    words: Words
    choices: Choices = ()
    drawing: Part | None = None
    """Shown by a client that draws, in place of the pictures among the words."""
    talker: str = ""
    """Whose talk it is, if not the player's who is acting."""


class News(NamedTuple):
    """A step at a table, with who was there to see it."""

    table: Table
    out: Out
    viewers: Mapping[int, int | None]
    names: Mapping[int, Line]


@dataclass(slots=True)
class Outbox:
    messages: list[Message | News] = field(default_factory=list)
    lookups: list[Callable[[Reads], Lines]] = field(default_factory=list)
    """Replies that are read from the disk."""
    data: dict[str, object] = field(default_factory=dict)
    """What the reply lists, for a program to read."""
    hinted: list[tuple[int, int]] = field(default_factory=list)
    focused: set[int] = field(default_factory=set)
    """Players who were taken to a game, so that their browsers should show it."""
    hang_ups: list[Session] = field(default_factory=list)

    def tell(self, to: Iterable[int], channel: str, words: Words, choices: Choices = ()) -> None:
        self.messages.append(Message(to, channel, words, choices))

    def pass_on(self, talker: str, words: Words) -> None:
        """Give the connection that spoke a tell from earlier."""
        self.messages.append(Message(None, "tell", words, talker=talker))

    def hint(self, table: int, player: int) -> None:
        """Have a player's text clients told what they can do at a table."""
        self.hinted.append((player, table))
