"""From a name that somebody typed to the game."""

from gamehall import games
from gamehall.kit.commands import nearest
from gamehall.kit.game import AnyGame
from gamehall.kit.text import Messages, Refusal
from gamehall.kit.words.phrases import Series

_ = Messages(__package__)


def find_game(game: str | AnyGame) -> AnyGame:
    """A game that is given as itself need not be installed."""
    if not isinstance(game, str):
        return game
    name = game.lower()
    if name in games.BUILT_IN or name in games.NAMES:  # In this order, one of ours imports no plug-in.
        return games.load(name)
    for plugin in games.plugins().left_out:
        if plugin.name == name:
            raise Refusal(_("The plug-in {name} is left out: {cause}.", name=name, cause=plugin.cause))
    if near := nearest(name, games.NAMES):
        raise Refusal(_('There is no game "{name}"; did you mean "{near}"?', name=game[:40], near=near))
    raise Refusal(
        _('There is no game "{name}"; the games are {all}.', name=game[:40], all=Series(games.NAMES))
    )
