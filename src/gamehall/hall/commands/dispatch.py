"""From a typed line to the command that it means: an alias, the hall's own, or a game's."""

from functools import cache
from string import digits
from typing import Any, NamedTuple

from gamehall import games
from gamehall.hall.accounts import login
from gamehall.hall.commands import asking, game_lines
from gamehall.hall.commands.listing import COMMANDS, KEPT, SHARED, STAFF
from gamehall.hall.commands.town import talk
from gamehall.hall.commands.you.preferences import expand
from gamehall.hall.settings import Settings
from gamehall.hall.state import people
from gamehall.hall.state.change import Change
from gamehall.hall.state.input import may_hold_password
from gamehall.hall.state.modes import usual_mode
from gamehall.hall.storage.records import Player
from gamehall.hall.tables import finding
from gamehall.kit.buttons import Buttons
from gamehall.kit.commands import Command, Typed, command_line, find, read_line, unknown
from gamehall.kit.game import AnyGame
from gamehall.kit.text import Messages, Refusal
from gamehall.kit.words.keywords import APOSTROPHES

_ = Messages(__package__)

ABOUT_A_GAME = frozenset({"help", "rules", "highscores", "odds", "coach", "look", "leave", "play"})
BUTTONS = Buttons(
    {
        _("Ask for a voucher"): "ask voucher",
        _("Play your voucher"): "give voucher dealer",
        _("Ask for the stipend"): "stipend",
        _("Seat a companion"): "addbot",
        _("Who is here"): "who",
        _("Change password"): "password",
        _("Log out"): "logout",
        _("Rules"): "rules",
        _("Odds"): "odds",
        _("Leave"): "leave",
        _("Help"): "help",
    }
)
TALK_MARKS = dict.fromkeys(APOSTROPHES, "say") | {":": "emote"}


def reserved_words(settings: Settings) -> frozenset[str]:
    words = {*COMMANDS, *login.WORDS, *games.NAMES}
    for game in settings.offered:
        words |= {command.word for command in game_lines.words_of(game).values()} | {game.seating.item}
    return frozenset(words)


def completions(settings: Settings, player: Player | None) -> tuple[str, ...]:
    """The words that a line may begin with."""
    if player is None:
        return login.WORDS
    return (*_command_words(tuple(settings.games), player.focus_game, player.immortal), *player.aliases)


@cache
def _command_words(offered: tuple[str, ...], focus: str, immortal: bool) -> tuple[str, ...]:
    commands = COMMANDS | (game_lines.words_of(games.load(focus)) if focus else {})
    return tuple(sorted({*offered, *(c.word for c in commands.values() if immortal or c.word not in STAFF)}))


class Click(NamedTuple):
    """The table that a click was made on, and its turn as the screen showed it. Table 0 is the hall."""

    table: int
    turn: int | None
    careful: bool = False
    """The player is to be asked before it gives anything up."""


def hear(c: Change, line: str, click: Click | None = None) -> None:
    asked = c.context.questions.get(c.session)
    if click and not line:
        return
    if click and c.actor and click.careful:
        asking.unless_it_loses(c, lambda c: _clicked(c, read_line(line), click), line)
    elif click and c.actor:
        _clicked(c, read_line(line), click)
    elif asked and not click:
        asked.then(c, line)
    elif not c.actor:
        login.hear(c, line)
    elif line:
        _typed(c, line)


def _typed(c: Change, line: str) -> None:
    session = c.session
    if line == "!" and line not in c.me.aliases:
        if not session.previous:
            raise Refusal(_("There is no command to repeat."))
        line = session.previous
    typed = expand(c, c.me.aliases, read_line(line))
    session.previous = "" if may_hold_password(typed.keywords) else line
    if _is_talk(c, typed):
        typed = command_line(TALK_MARKS[typed.line[0]], typed.line[1:].lstrip())
    if session.away is not None and typed.word != "afk":
        talk.come_back(c)
    game, offered, session.choices = finding.in_focus(c), Buttons(dict(session.choices)), ()
    # An invitation may come at any moment, and its "Decline" must not take the word from blackjack.
    taken = not typed.rest and game is not None and typed.word in game_lines.words_of(game)
    if not taken and (chosen := offered.pressed(typed)):
        _obey(c, chosen)
    elif game and (pressed := game.pressed(typed)):
        _for_game(c, game, pressed)
    else:
        _obey(c, BUTTONS.pressed(typed) or typed)


def _is_talk(c: Change, typed: Typed) -> bool:
    """As in any MUD, `'hello` says and `:waves` emotes. But `'look'` is a command in quotes."""
    if typed.line[0] not in TALK_MARKS:
        return False
    word, game = typed.word, finding.in_focus(c)
    if word[:1] in TALK_MARKS or (word == "i" and typed.rest):
        return True
    if word in COMMANDS or finding.game_called(c, word):
        return False
    return not (game and (word in game_lines.words_of(game) or game_lines.reads_bare(c, game, typed)))


def _clicked(c: Change, typed: Typed, click: Click) -> None:
    """A button means what it says: no alias applies, and a game's own word is the game's."""
    if not click.table:
        _obey(c, typed)
        return
    table = c.find_table(click.table)
    if table is None or table.id != c.me.focus_table:
        raise Refusal(_("Too late: play has moved on."))
    game, word = c.game(table), typed.word
    if word in COMMANDS and word not in game_lines.words_of(game):
        _obey(c, typed)
    elif click.turn not in (None, game.turn(table.state)):
        raise Refusal(game.too_late or _("Too late: play has moved on."))
    elif word in game_lines.words_of(game) and word not in (game.name, "say", "join", "leave"):
        game_lines.obey(c, game, typed)
    else:
        _obey(c, typed)


def _obey(c: Change, typed: Typed) -> None:
    word, rest = typed.word, typed.rest
    if word == "use" and (used := typed.after).rest and (handheld := finding.on_item(c, used.word)):
        _for_game(c, handheld, used.after)
        return
    if word in COMMANDS and not _is_shared(c, word):
        _run(c, typed)
        return
    game = finding.in_focus(c)
    words = game_lines.words_of(game) if game else {}
    if word in COMMANDS:
        _shared(c, game, typed)
    elif game and word in words and not (rest and word in c.settings.games):
        game_lines.obey(c, game, typed)
    elif named := finding.game_called(c, word):
        _for_game(c, named, typed.after)
    elif not (game and (table := finding.table_for(c, game)) and game_lines.try_bare(c, table, typed)):
        _by_prefix(c, game, words, typed)


def _is_shared(c: Change, word: str) -> bool:
    plugin = c.me.focus_game and c.me.focus_game not in games.BUILT_IN
    return word not in KEPT if plugin else word in SHARED


def _run(c: Change, typed: Typed) -> None:
    command = COMMANDS[typed.word]
    command.run(c, command.argument(typed))


def _for_game(c: Change, game: AnyGame, typed: Typed) -> None:
    """The game's name came first, so its commands win; a few of the hall's are then about that game."""
    typed = game.pressed(typed) or typed
    word = typed.word or "help"
    if not typed.word or (word in ABOUT_A_GAME and word not in game_lines.words_of(game)):
        _run(c, command_line(word, f"{game.name} {typed.rest}".rstrip()))
    else:
        game_lines.obey(c, game, typed)


def _shared(c: Change, game: AnyGame | None, typed: Typed) -> None:
    """A word of the hall's that applies to the game in focus if it can."""
    command = COMMANDS[typed.word]
    if game:
        words, table, arena = game_lines.words_of(game), finding.table_for(c, game), usual_mode(game).confines
        finished = table and table.over and arena
        at_vendor = typed.word == "list" and not arena and people.local_who(c, lambda local: local.sells)
        of_rounds = command.word == "history" and not (table and typed.rest.lstrip("#")[:1] in digits)
        of_a_game = command.word == "highscores" and finding.game_called(c, typed.after.word)
        for known in () if finished or at_vendor or of_rounds or of_a_game else (typed.word, command.word):
            if known in words and (table or words[known] in game.lobby.commands):
                game_lines.obey(c, game, typed.meaning(known))
                return
    _run(c, typed)


def _by_prefix(c: Change, game: AnyGame | None, words: dict[str, Command[Any]], typed: Typed) -> None:
    word = typed.word
    meanings = {other.name: game_lines.words_of(other).get(word) for other in c.settings.offered}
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
        _obey(c, typed.meaning(command.word))
    elif command and game:
        game_lines.obey(c, game, typed.meaning(command.word))
    elif owners:
        mine = [name for name in owners if finding.table_for(c, games.load(name))]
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
