"""What every command of the Immortals shares: only they may give it, and it is logged with who did."""

import logging
from collections.abc import Callable
from functools import partial

from gamehall.hall.commands.command import HallCommand
from gamehall.hall.state import people
from gamehall.hall.state.change import Change
from gamehall.hall.state.outbox import Message
from gamehall.hall.storage.records import Player, StaffAction
from gamehall.kit.commands import Command, split
from gamehall.kit.text import Messages, Refusal, Text

_ = Messages(__package__)
log = logging.getLogger(__name__)

ACTIONS_KEPT = 500

Run = Callable[[Change, str], None]


def require_immortal(c: Change) -> None:
    if not c.me.immortal:
        raise Refusal(_("Only an Immortal can do that."))


def as_immortal(word: str, run: Run, c: Change, rest: str) -> None:
    require_immortal(c)
    run(c, rest)
    note(c, f"{word} {rest}".rstrip())


def note(c: Change, line: str) -> None:
    """All of it goes to the log. The host's page shows the latest of what did more than look."""
    log.info("Immortal %s: %s", c.me.name, line)
    messages = [message for message in c.outbox.messages if isinstance(message, Message)]
    if c.writes or any(message.to is not None for message in messages):
        id = c.next_id("staff action")
        c.put(StaffAction(id, c.now, c.me.name, line))
        if old := c.find(StaffAction, id - ACTIONS_KEPT):
            c.delete(old)


def command(usage: str, summary: Text, run: Run) -> HallCommand:
    return Command(usage, summary, partial(as_immortal, split(usage)[0], run), exact=True)


def find_mortal(c: Change, name: str) -> Player:
    player = people.find_account(c, name)
    if player.immortal:
        raise Refusal(_("{name} is an Immortal.", name=player.name))
    return player
