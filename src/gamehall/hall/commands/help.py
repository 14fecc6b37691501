"""`help`: for the hall, a game, a command or a topic."""

from collections.abc import Iterable, Sequence
from typing import Any

from gamehall.hall.commands import game_lines
from gamehall.hall.commands.command import HallCommand
from gamehall.hall.state.change import Change
from gamehall.hall.tables import finding
from gamehall.kit.commands import Command, index, nearest
from gamehall.kit.game import AnyGame
from gamehall.kit.text import Line, Lines, Messages, Text, Unreadable
from gamehall.kit.words.phrases import Joined, Series, Tint, Usage

_ = Messages(__package__)

TOPICS = {
    "game": _(
        "The GAME channel carries the announcer alone, and no player can send on it. It tells of "
        'enrolments, flag thefts and captures, deaths, results, sparring requests and new records. "game '
        'off" silences it.'
    ),
    "channels": _(
        '"say" reaches the room and your table, "tell" one player, and "chat" the whole hall. "channels" '
        'lists chat and GAME, and "channels chat" switches one. "review" reads back what you missed.'
    ),
    "aliases": _(
        '"alias mv use solitaire move" makes "mv 2 5" mean "use solitaire move 2 5": what you type after '
        'an alias is appended. "alias" lists yours and "unalias mv" removes one. An alias that would loop '
        "is refused."
    ),
    "tag": _(
        '"tag PLAYER" gives someone in the room a red TAG on their prompt. It does nothing else, and lasts '
        "until they tag someone in turn, or end the game by tagging themselves. No tagbacks: whoever "
        "tagged you cannot be your next target."
    ),
    "amounts": _(
        'Type an amount as 1000, 1,000, 1.000, 1k, 5M, $10, 10g or "all". Bets are whole gold, and all of '
        "it is play money."
    ),
    "focus": _(
        "You can have a seat, a board game and handheld games going at once. Bare commands go to the game in "
        'focus, which your prompt names. "focus GAME" moves it, and the name of a game in front of a command '
        "reaches that game from anywhere."
    ),
    "screenreader": _(
        '"set screenreader on" gives you sentences written for speech. "hand", "turn", "score", "time" and '
        '"last" each answer one question, "review" reads back what you missed, "set brief on" and "set '
        'prompt short" cut the chatter, and "set slow on" gives you three times as long to decide.'
    ),
}


def entry(command: Command[Any]) -> Line:
    line = Joined((Tint("C", Usage(command.usage)), command.summary), ": ")
    return (
        Joined((line, _("Also: {words}.", words=Joined(command.aliases, ", ")))) if command.aliases else line
    )


def commands_of(game: AnyGame) -> list[Command[Any]]:
    """Each word once; a lobby's command wins over a table's."""
    return list(
        {
            command.word: command for command in (*game.commands, *game.questions, *game.lobby.commands)
        }.values()
    )


def _game(c: Change, game: AnyGame) -> Lines:
    yield Tint("Y", Joined((game.title, game.blurb), ": "))
    offered = c.settings.games[game.name]
    yield from game.manual(offered.rules, offered.clocks)
    yield _(
        '"play {game}" starts. Its commands work bare while it is in focus, and after "{game}" from '
        "anywhere:",
        game=game.name,
    )
    yield from map(entry, commands_of(game))


def _overview(c: Change, groups: Iterable[tuple[Text, Sequence[HallCommand]]]) -> Lines:
    if game := finding.in_focus(c):
        yield Joined(
            (Tint("Y", game.title), Joined(tuple(command.word for command in commands_of(game)), ", ")), ": "
        )
    for title, commands in groups:
        yield Joined((Tint("Y", title), Joined(tuple(command.word for command in commands), ", ")), ": ")
    yield _(
        '"help" with a command or a game explains it. Other topics: {topics}.', topics=Series(tuple(TOPICS))
    )


def show(
    groups: Sequence[tuple[Text, Sequence[HallCommand]]], staff: Sequence[HallCommand], c: Change, rest: str
) -> None:
    topic = " ".join(rest.lower().split())
    if not topic:
        c.reply(*_overview(c, [*groups, (_("Immortals"), staff)] if c.me.immortal else groups))
        return
    own = index([*staff, *(command for _title, commands in groups for command in commands)])
    lines: list[Line] = [entry(own[topic])] if topic in own else []
    if topic in TOPICS:
        lines.append(TOPICS[topic])
    if game := finding.game_called(c, topic) or finding.game_called(c, topic.replace(" ", "")):
        lines += _game(c, game)
    elif not lines:
        lines += _game_commands(c, topic)
    if not lines:
        names = [
            name
            for game in finding.offered(c)
            for name in (game.name, *game.aliases, *game_lines.words_of(game))
        ]
        known = [*own, *TOPICS, *names]
        begun = {name for name in known if name.startswith(topic)}
        if len(begun) == 1:
            show(groups, staff, c, begun.pop())
            return
        if near := nearest(topic, known):
            raise Unreadable(
                _('There is no help on "{topic}"; did you mean "{near}"?', topic=topic[:40], near=near)
            )
        raise Unreadable(_('There is no help on "{topic}"; "help" lists the topics.', topic=topic[:40]))
    c.reply(*lines)


def _game_commands(c: Change, topic: str) -> Lines:
    """`hit`, of the game in focus or else of every game that has it; or `chess move`."""
    name, _space, word = topic.rpartition(" ")
    game = finding.game_called(c, name) if name else finding.in_focus(c)
    for owner in [game] if game and word in game_lines.words_of(game) else [] if name else finding.offered(c):
        if command := game_lines.words_of(owner).get(word):
            yield Joined((owner.title, entry(command)), ", ")
