"""Every command of the hall, in the groups that `help all` shows."""

from gamehall.hall.commands import help, play, scores
from gamehall.hall.commands.club import daily, tournament
from gamehall.hall.commands.coach import commands as coaching
from gamehall.hall.commands.command import HallCommand
from gamehall.hall.commands.host import immortals
from gamehall.hall.commands.replays import luck, rounds
from gamehall.hall.commands.town import gold, members, places, talk, things
from gamehall.hall.commands.you import account, preferences
from gamehall.hall.output.rooms import DIRECTIONS
from gamehall.hall.state.change import Change
from gamehall.kit.commands import Command, index
from gamehall.kit.text import Messages, Text

_ = Messages(__package__)


def _help(c: Change, rest: str) -> None:
    help.show(GROUPS, immortals.COMMANDS, c, rest)


_HELP: HallCommand = Command("help [TOPIC]", _("Explain a game, a command or a topic."), _help, ("?",))

GROUPS: list[tuple[Text, tuple[HallCommand, ...]]] = [
    (_("Playing"), (*play.COMMANDS, *coaching.COMMANDS, _HELP)),
    (_("Daily deals and tournaments"), (daily.COMMAND, *tournament.COMMANDS)),
    (_("Gold and things"), (*gold.COMMANDS, *things.COMMANDS)),
    (_("Results"), (*scores.COMMANDS, *rounds.COMMANDS, *luck.COMMANDS)),
    (_("Talk"), talk.COMMANDS),
    (_("The club"), (*members.COMMANDS, *immortals.NOTICES)),
    (_("Places"), (*places.COMMANDS, *places.WALKS)),
    (_("You"), (*account.COMMANDS, *preferences.COMMANDS)),
]
STAFF = index(immortals.COMMANDS)
COMMANDS = index(command for _title, group in GROUPS for command in group) | STAFF

SHARED = frozenset(
    {"list", "buy", "map", "exits", "recall", "time", "highscores", "history", "inventory", "i", "addbot"}
    | {"standings"}
    | {word for direction, (short, _name) in DIRECTIONS.items() for word in (direction, short)}
)
"""These go to the game in focus if it has them too."""

KEPT = frozenset({"help", "join", "leave", "look", "play", "quit", "say", "watch"})
"""With a plug-in in focus, all but these are shared, so that no new command of the hall's takes its word."""
