"""What a viewer is told after a step: what happened, and what they can do."""

from collections.abc import Sequence

from gamehall.kit.events import Event, Out
from gamehall.kit.game import AnyGame, Offer
from gamehall.kit.text import Line, Messages, Text
from gamehall.kit.words.phrases import Series, Usage
from gamehall.kit.words.reader import Reader

_ = Messages(__package__)


def visible(out: Out, seat: int | None) -> list[Event]:
    return [event for event in out if isinstance(event, Event) and event.reaches(seat)]


def narrate(game: AnyGame, events: Sequence[Event], reader: Reader) -> list[Line]:
    return [line for event in events for line in game.tell(event, reader)]


def usages(game: AnyGame, offers: Sequence[Offer]) -> tuple[str, ...]:
    """One entry for each command on offer: its line if it has just one, else its usage."""
    lines: dict[str, str] = {}
    for offer in offers:
        word = offer.line.partition(" ")[0]
        several = offer.high or word in lines
        lines[word] = game.words[word].usage if several and word in game.words else offer.line
    return tuple(lines.values())


def you_can(choices: tuple[str, ...]) -> Text:
    return _("You can: {choices}.", choices=Series(tuple(map(Usage, choices)), either=True))
