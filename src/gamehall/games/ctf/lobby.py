"""The commands that need the hall: joining a game, finding one, and talking to a team."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from gamehall.games.ctf import announcer, commands, parts, words
from gamehall.games.ctf.enrolment import require_enrolment, require_starter, team_is_full
from gamehall.games.ctf.flags import TEAMS
from gamehall.games.ctf.starting import fill_with_bots, free_seats, is_open, option, require_entry, start
from gamehall.games.ctf.state import LOWEST_NAMED_LEVEL, View
from gamehall.kit.arena import requests
from gamehall.kit.arena.commands import one_of, read_skill
from gamehall.kit.arena.names import Clockface
from gamehall.kit.commands import Command, plain, read_number, split
from gamehall.kit.drawing import Part
from gamehall.kit.lobby import Desk, Listing, Lobby, LobbyCommand
from gamehall.kit.text import Messages, Refusal

_ = Messages(__package__)

BOT_GAME = "ctf start red players=4 bots=fair"


def _enrolling(desk: Desk) -> list[Listing]:
    return [table for table in desk.tables() if desk.view(table.id).enrolling]


def join(desk: Desk, typed: str) -> None:
    """`red SECRET`, or as links and buttons have it, `#NUMBER [red] [SECRET]`."""
    require_entry(desk)
    first, rest = split(typed)
    if first.removeprefix("#").isdigit():
        table = desk.table(read_number(first, 1, 10**12))
        team, password = split(rest)
        if team not in TEAMS:
            team, password = max(TEAMS, key=lambda team: len(free_seats(table, team))), rest
    else:
        team, password = one_of(first, TEAMS), rest
        table = _game_meant(desk, team, password)
    if not desk.unlocks(table.id, password):
        raise Refusal(_("That is not the password.") if password else _("That game needs a password."))
    require_enrolment(desk.view(table.id))
    if not (free := free_seats(table, team)):
        raise team_is_full(team)
    desk.seat(table.id, password=password, number=free[0])


def _game_meant(desk: Desk, team: str, password: str) -> Listing:
    """Someone who gives a password must never land in the open game, and pay its fee."""
    tables = [table for table in _enrolling(desk) if table.has_password or not password]
    if not tables and password:
        raise Refusal(_("No game with a password is enrolling."))
    if not tables:
        raise Refusal(_('No game is enrolling; "ctf start red" or "ctf start blue" sets one up.'))
    return max(tables, key=lambda table: (desk.unlocks(table.id, password), bool(free_seats(table, team))))


def _mine(desk: Desk) -> Listing:
    table = desk.mine()
    if table is None or table.over:
        raise Refusal(_("You are not in a game of capture the flag."))
    return table


def bots(desk: Desk, typed: str) -> None:
    table = _mine(desk)
    require_starter(desk.view(table.id))
    fill_with_bots(desk, table, read_skill(typed))


def talk(desk: Desk, typed: str) -> None:
    table = _mine(desk)
    deaf = tuple(seat for seat, one in table.seats.items() if one.ignores_me)
    desk.act(table.id, replace(commands.read_talk(typed and desk.talk(typed)), deaf=deaf))


def cancel(desk: Desk, typed: str) -> None:
    desk.act(_mine(desk).id, plain("cancel")(typed, None))


def quit_game(desk: Desk, typed: str) -> None:
    plain(None)(typed, None)
    desk.leave(_mine(desk).id)


def request(desk: Desk, typed: str) -> None:
    low, high = requests.read_levels(typed, LOWEST_NAMED_LEVEL)
    wish = _("{name} would like a game for levels {low} to {high}.", name=desk.me.name, low=low, high=high)
    requests.request(desk, "ctf", announcer.broadcast(wish))


def information(desk: Desk, typed: str) -> None:
    mine = desk.mine()
    tables = [mine] if mine and not mine.over else desk.tables() or ([mine] if mine else [])
    if not tables:
        desk.reply(_('No game is on; "ctf start red" or "ctf start blue" sets one up.'))
    for table in tables:
        view: View = desk.view(table.id)
        heading = _("Game {number}, with a password.", number=table.id)
        desk.reply(
            heading if table.has_password else _("Game {number}.", number=table.id), *words.information(view)
        )
        if view.enrolling and (note := desk.note(f"ctf-enrolment:{table.id}")):
            desk.reply(_("Enrolment closes in {time}.", time=Clockface(round(note[1]))))


def play(desk: Desk) -> None:
    choices = [(_("Play now, with bots"), BOT_GAME)]
    if any(map(is_open, _enrolling(desk))):
        choices += [
            (_("Join team {team}", team=announcer.TEAM_NAMES[team]), f"ctf join {team}") for team in TEAMS
        ]
    else:
        choices.append((_("Start a game, and wait for people"), "ctf start red"))
    desk.offer(_("Capture the flag: with bots now, or with people?"), choices)


def page(desk: Desk) -> list[Part]:
    games = [(table.id, table.has_password, desk.view(table.id)) for table in desk.tables()]
    return parts.lobby(desk.rules, games, BOT_GAME, desk.me.level)


def _shared(command: Command[Any], run: Callable[[Desk, str], None]) -> LobbyCommand:
    """A table's command that, in the hall, needs the hall's help or no seat."""
    return Command(command.usage, command.summary, run, command.aliases, command.exact)


LOBBY = Lobby(
    commands=(
        Command(
            "start red|blue [MIN MAX] [OPTION=VALUE...]",
            _(
                "Set up a game and join that team. Without time, captures, players, cost, password or "
                "bots, it asks."
            ),
            start,
        ),
        Command("join red|blue [PASSWORD]", _("Join a team, while enrolment is open."), join),
        Command(
            "bots [easy|fair|hard]",
            _("Fill the empty places of your game with bots, if it has no fee."),
            bots,
        ),
        Command("request MIN MAX", _("Ask on the GAME channel for a game of those levels."), request),
        Command("option ANSWERS", _('Carry on the questions of "ctf start".'), option, exact=True),
        _shared(commands.CANCEL, cancel),
        _shared(commands.QUIT, quit_game),
        _shared(commands.INFORMATION, information),
        _shared(commands.TALK, talk),
    ),
    play=play,
    page=page,
)
