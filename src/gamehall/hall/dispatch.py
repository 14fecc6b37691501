"""From a typed line to the command that it means: an alias, the hall's own, or a game's."""

from functools import cache
from typing import Any, NamedTuple

from gamehall import games
from gamehall.hall import door, people, playing
from gamehall.hall.change import Change
from gamehall.hall.commands.listing import COMMANDS, SHARED, STAFF
from gamehall.hall.commands.preferences import expand
from gamehall.hall.records import Player
from gamehall.hall.settings import Settings
from gamehall.kit.commands import Command, find, split, unknown
from gamehall.kit.game import AnyGame
from gamehall.kit.text import Messages, Refusal

_ = Messages(__package__)


def reserved_words(settings: Settings) -> frozenset[str]:
    words = {*COMMANDS, *door.WORDS, *games.NAMES}
    for game in map(games.load, settings.games):
        words |= {command.word for command in playing.words_of(game).values()} | {game.seating.item}
    return frozenset(words)


def completions(settings: Settings, player: Player | None) -> tuple[str, ...]:
    """The words that a line may begin with."""
    if player is None:
        return door.WORDS
    return (*_command_words(tuple(settings.games), player.focus_game, player.immortal), *player.aliases)


@cache
def _command_words(offered: tuple[str, ...], focus: str, immortal: bool) -> tuple[str, ...]:
    commands = COMMANDS | (playing.words_of(games.load(focus)) if focus else {})
    return tuple(sorted({*offered, *(c.word for c in commands.values() if immortal or c.word not in STAFF)}))


class Click(NamedTuple):
    """The table that a click was made on, and its turn as the screen showed it. Table 0 is the hall."""

    table: int
    turn: int | None


def hear(c: Change, line: str, serial: int = 0, click: Click | None = None) -> None:
    c.session.serial = serial
    if click and not line:
        return
    if click and c.actor:
        _clicked(c, line, click)
    elif c.session.asking and not click:
        c.session.asking.then(c, line)
    elif not c.actor:
        door.hear(c, line)
    elif line:
        obey(c, expand(c, c.me.aliases, line))


def _clicked(c: Change, line: str, click: Click) -> None:
    """A button means what it says: no alias applies, and a game's own word is the game's."""
    if not click.table:
        obey(c, line)
        return
    table = c.find_table(click.table)
    if table is None or table.id != c.me.focus_table:
        raise Refusal(_("Too late: play has moved on."))
    game, word = c.game(table), split(line)[0]
    if word in COMMANDS and word not in playing.words_of(game):
        obey(c, line)
    elif click.turn not in (None, game.turn(table.state)):
        raise Refusal(game.too_late or _("Too late: play has moved on."))
    elif word in playing.words_of(game) and word not in (game.name, "say", "join", "leave"):
        playing.obey(c, game, line)
    else:
        obey(c, line)


def obey(c: Change, line: str) -> None:
    word, rest = split(line)
    if word in COMMANDS and word not in SHARED:
        COMMANDS[word].run(c, rest)
        return
    game = playing.in_focus(c)
    words = playing.words_of(game) if game else {}
    if word in COMMANDS:
        _shared(c, game, COMMANDS[word], word, rest)
    elif game and word in words and not (rest and word in c.settings.games):
        playing.obey(c, game, line)
    elif named := playing.game_called(c, word):
        _for_game(c, named, rest)
    elif not (game and (table := playing.table_for(c, game)) and playing.try_bare(c, table, line)):
        _by_prefix(c, game, words, word, rest)


def _for_game(c: Change, game: AnyGame, rest: str) -> None:
    """The game's name came first, so its commands win; a few of the hall's are then about that game."""
    word, more = split(rest)
    if not word:
        obey(c, f"help {game.name}")
    elif word in (
        "help",
        "rules",
        "highscores",
        "odds",
        "coach",
        "look",
        "leave",
    ) and word not in playing.words_of(game):
        obey(c, f"{word} {game.name} {more}")
    else:
        playing.obey(c, game, rest)


def _shared(c: Change, game: AnyGame | None, command: Command[Any], word: str, rest: str) -> None:
    """A word of the hall's that applies to the game in focus if it can."""
    if game:
        words, table = playing.words_of(game), playing.table_for(c, game)
        finished = table and table.over and game.seating.kind == "arena"
        at_vendor = (
            word == "list" and game.seating.kind != "arena" and people.local_who(c, lambda local: local.sells)
        )
        for known in (word, command.word):
            if (
                known in words
                and not finished
                and not at_vendor
                and (table or words[known] in game.lobby.commands)
            ):
                playing.obey(c, game, f"{known} {rest}")
                return
    command.run(c, rest)


def _by_prefix(c: Change, game: AnyGame | None, words: dict[str, Command[Any]], word: str, rest: str) -> None:
    meanings = {other.name: playing.words_of(other).get(word) for other in playing.offered(c)}
    owners = [name for name, meant in meanings.items() if meant and meant.word == word]
    owners += [name for name, meant in meanings.items() if meant and meant.word != word]
    known = {
        name: command for name, command in (words | COMMANDS).items() if c.me.immortal or name not in STAFF
    }
    # In an arena the hall's words are mostly of no use, and must not make the game's ambiguous.
    command = (find(word, words) if people.arena_of(c, c.me) else None) or (
        None if owners else find(word, known)
    )
    if command and command.word in COMMANDS:
        obey(c, f"{command.word} {rest}")
    elif command and game:
        playing.obey(c, game, f"{command.word} {rest}")
    elif owners:
        mine = [name for name in owners if playing.table_for(c, games.load(name))]
        if mine:
            raise Refusal(
                _('{game} is not in focus: type "{game} {word}", or "focus {game}".', game=mine[0], word=word)
            )
        raise Refusal(
            _(
                '"{word}" is for a game that you are not playing; try "play {game}".',
                word=word,
                game=owners[0],
            )
        )
    else:
        raise unknown(word, [*known, *c.settings.games])
