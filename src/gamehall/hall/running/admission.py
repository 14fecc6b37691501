"""Which plug-ins this hall offers. Each one that it goes on without is named in the log."""

import logging

from msgspec.structs import replace

from gamehall import games
from gamehall.hall.accounts import login
from gamehall.hall.commands.game_lines import words_of
from gamehall.hall.commands.listing import COMMANDS
from gamehall.hall.settings import Settings
from gamehall.kit.game import AnyGame
from gamehall.kit.plugins import LeftOut

log = logging.getLogger(__name__)


def admit(settings: Settings) -> Settings:
    """The settings, less the plug-ins that take a name which is in use here."""
    plugins = games.plugins()
    left_out = list(plugins.left_out)
    admitted = [games.load(name) for name in settings.games if name in games.BUILT_IN]
    for name, game in plugins.games.items():
        if cause := _clash(game, admitted):
            left_out.append(LeftOut(name, plugins.origins[name], cause))
        elif name in settings.games:
            admitted.append(game)
    for plugin in left_out:
        log.warning("%s", plugin, exc_info=plugin.error)
    names = {game.name for game in admitted}
    return replace(settings, games={name: own for name, own in settings.games.items() if name in names})


def _names(game: AnyGame) -> set[str]:
    return {game.name, *game.aliases} | ({game.seating.item} - {""})


def _clash(game: AnyGame, others: list[AnyGame]) -> str:
    if game.name in Settings.__struct_fields__:
        return f'"{game.name}" is a setting of the hall'
    for word in sorted(_names(game) & {*COMMANDS, *login.WORDS}):
        return f'"{word}" is a command of the hall'
    for other in others:
        if game.picture.package == other.picture.package:
            continue  # One package's games may share a handheld and its boards, as the solitaires do.
        for word in sorted(_names(game) & _names(other)):
            return f'"{word}" is a name of the game {other.name}'
        for board in sorted(game.boards.keys() & other.boards.keys()):
            return f'"{board}" is a high-score board of the game {other.name}'
        # With more after it, a game's name is taken for that game's, whichever is in focus.
        if (command := words_of(other).get(game.name)) and command.usage != command.word:
            return f'"{game.name}" is a command of the game {other.name}'
    return ""
