"""Commands, with their help beside them, and the one way in which a typed word finds its command."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from difflib import get_close_matches
from functools import cached_property
from typing import Any, Generic, TypeVar, cast

from msgspec import Struct

from gamehall.kit.text import Ambiguous, Messages, Text, Unreadable
from gamehall.kit.words.keywords import first_keyword, keywords, unwrapped
from gamehall.kit.words.phrases import Series

_ = Messages(__package__)

A = TypeVar("A")
F = TypeVar("F")
F_co = TypeVar("F_co", covariant=True)
C = TypeVar("C", bound="Command[Any]")

FREE_TEXT = re.compile(r"\b(TEXT|MESSAGE|WORDS|REASON|TITLE|PASSWORD|KEY|COMMAND|ANSWERS)\b")


@dataclass(frozen=True)
class Command(Generic[F_co]):
    usage: str
    """Such as `bet AMOUNT`. Its first word is the command, and one that stands alone takes nothing."""
    summary: Text
    run: F_co
    """Is given what follows the command word: its `argument`."""
    aliases: tuple[str, ...] = ()
    exact: bool = False
    """It must be typed in full, because it cannot be taken back."""
    verbatim: bool = False
    """Talk or a password may follow it, although its usage names no TEXT, TITLE, PASSWORD or the like."""
    gives_way: bool = False
    """An abbreviation that it shares means the other command, which players knew before this one came."""

    @property
    def word(self) -> str:
        return self.usage.partition(" ")[0]

    @cached_property
    def takes_free_text(self) -> bool:
        return self.verbatim or bool(FREE_TEXT.search(self.usage))

    def run_by(self, run: F) -> "Command[F]":
        """The same command in a lobby, for one that needs the hall's help or no seat."""
        return replace(cast("Command[F]", self), run=run)

    def argument(self, typed: "Typed") -> str:
        """Keywords lose their quotes. Free text comes as typed, and `split` takes keywords off its front.

        A command whose usage is one word is never handed any other, so it cannot drop one unread.
        """
        if " " not in self.usage and not self.verbatim:
            _take_nothing(typed.rest)
        return keywords(typed.rest) if typed.rest and not self.takes_free_text else typed.rest


def _take_nothing(rest: str) -> None:
    if rest:
        raise Unreadable(_('That command takes nothing after it, so leave out "{rest}".', rest=rest[:40]))


def refuse_extra(words: str) -> None:
    """For what is left of a line once all that its command takes has been read."""
    if words:
        raise Unreadable(_('That command has no use for "{rest}", so leave it out.', rest=words[:40]))


def index(commands: Iterable[C]) -> dict[str, C]:
    return {word: command for command in commands for word in (command.word, *command.aliases)}


def split(line: str) -> tuple[str, str]:
    """The first word, in lower case and without quotes, and the rest as it was typed."""
    word, rest = first_keyword(line)
    return word.lower(), rest


class Typed(Struct, frozen=True):
    """A line that has been read. It is handed down as it is, so that nobody need split it again."""

    word: str
    """The first word, in lower case."""
    rest: str
    line: str

    @property
    def keywords(self) -> str:
        """The whole line without quotes, for one that begins with no command."""
        return keywords(self.line)

    @property
    def after(self) -> "Typed":
        """What follows the first word, as a line of its own."""
        return read_line(self.rest)

    def meaning(self, word: str) -> "Typed":
        """The same line with the word that its first one stands for."""
        return command_line(word, self.rest)


def read_line(line: str) -> Typed:
    line = line.strip()
    return Typed(*split(unwrapped(line)), line)


def command_line(word: str, rest: str) -> Typed:
    return Typed(word, rest, f"{word} {rest}".rstrip())


def find(word: str, commands: Mapping[str, C]) -> C | None:
    """The command that `word` names or alone begins."""
    if word in commands:
        return commands[word]
    begun = {command.word: command for name, command in commands.items() if word and name.startswith(word)}
    begun = {name: command for name, command in begun.items() if not command.gives_way} or begun
    shortest = min(begun, default="")
    if begun.keys() == {shortest, f"{shortest}s"}:
        begun = {shortest: begun[shortest]}  # `mov` is `move`, although there is `moves` too
    if len(begun) > 1:
        choices = Series(tuple(sorted(begun)), either=True)
        raise Ambiguous(_('"{word}" could be {choices}.', word=word, choices=choices))
    for command in begun.values():
        if command.exact:
            raise Unreadable(_('Type "{command}" in full if you mean it.', command=command.word))
        return command
    return None


def nearest(word: str, known: Iterable[str]) -> str | None:
    return next(iter(get_close_matches(word[:40], list(known), n=1)), None)


def unknown(word: str, known: Iterable[str]) -> Unreadable:
    if near := nearest(word, known):
        return Unreadable(
            _('There is no command "{word}"; did you mean "{near}"?', word=word[:40], near=near)
        )
    return Unreadable(_('There is no command "{word}"; "help" lists them.', word=word[:40]))


def plain(action: A) -> Callable[[str, Any], A]:
    """The reader of a command that takes nothing after its word."""

    def read(rest: str, view: object) -> A:
        _take_nothing(rest)
        return action

    return read


def read_number(typed: str, low: int, high: int) -> int:
    digits = typed.strip().removeprefix("#")
    if not (digits.isascii() and digits.isdigit() and len(digits) < 19 and low <= int(digits) <= high):
        raise Unreadable(
            _('"{typed}" is not a number from {low} to {high}.', typed=typed[:40], low=low, high=high)
        )
    return int(digits)
