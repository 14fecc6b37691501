"""The commands that need the hall: joining a game, finding one, and talking to a team."""

from msgspec.structs import replace

from gamehall.games.ctf import announcer, commands, parts, words
from gamehall.games.ctf.enrolment import require_enrolment, require_starter, team_is_full
from gamehall.games.ctf.flags import TEAMS
from gamehall.games.ctf.starting import (
    Desk,
    Listing,
    fill_with_bots,
    free_seats,
    is_open,
    option,
    require_entry,
    start,
)
from gamehall.games.ctf.state import LOWEST_NAMED_LEVEL
from gamehall.kit.arena import requests
from gamehall.kit.arena.commands import one_of, read_skill
from gamehall.kit.commands import Command, read_number, split
from gamehall.kit.drawing import Part
from gamehall.kit.lobby import Admission, Enrolment, Lobby
from gamehall.kit.text import Messages, Refusal
from gamehall.kit.words.paging import one_page, read_page
from gamehall.kit.words.phrases import Clockface

_ = Messages(__package__)

BOT_GAME = "ctf start red players=4 bots=fair"
GAMES_A_PAGE = 8


def join(desk: Desk, typed: str) -> None:
    """`red SECRET`, or as links and buttons have it, `#NUMBER [red] [SECRET]`."""
    require_entry(desk)
    first, rest = split(typed)
    if first.removeprefix("#").isdigit():
        desk.enrol(read_number(first, 1, 10**12), rest)
    else:
        team = one_of(first, TEAMS)
        desk.enrol(_game_meant(desk, team, rest).id, f"{team} {rest}")


def _admit(desk: Desk, table: Listing, typed: str) -> Admission:
    require_entry(desk)
    team, password = split(typed)
    if team not in TEAMS:
        team, password = max(TEAMS, key=lambda team: len(free_seats(table, team))), typed
    if not table.unlocks(password):
        raise Refusal(_("That is not the password.") if password else _("That game needs a password."))
    require_enrolment(table.view)
    if not (free := free_seats(table, team)):
        raise team_is_full(team)
    return Admission(password, free[0])


def _game_meant(desk: Desk, team: str, password: str) -> Listing:
    """Someone who gives a password must never land in the open game, and pay its fee."""
    tables = [table for table in desk.gathering() if table.has_password or not password]
    if not tables and password:
        raise Refusal(_("No game with a password is enrolling."))
    if not tables:
        raise Refusal(_('No game is enrolling; "ctf start red" or "ctf start blue" sets one up.'))
    return max(tables, key=lambda table: (table.unlocks(password), bool(free_seats(table, team))))


def _mine(desk: Desk) -> Listing:
    table = desk.mine()
    if table is None or table.over:
        raise Refusal(_("You are not in a game of capture the flag."))
    return table


def bots(desk: Desk, typed: str) -> None:
    table = _mine(desk)
    require_starter(table.view)
    fill_with_bots(table, read_skill(typed))


def talk(desk: Desk, typed: str) -> None:
    table = _mine(desk)
    deaf = tuple(seat for seat, one in table.seats.items() if one.ignores_me)
    table.act(replace(commands.read_talk(typed and desk.talk(typed)), deaf=deaf))


def cancel(desk: Desk, typed: str) -> None:
    _mine(desk).act("cancel")


def quit_game(desk: Desk, typed: str) -> None:
    _mine(desk).leave()


def request(desk: Desk, typed: str) -> None:
    low, high = requests.read_levels(typed, LOWEST_NAMED_LEVEL)
    wish = _("{name} would like a game for levels {low} to {high}.", name=desk.me.name, low=low, high=high)
    requests.request(desk, "ctf", announcer.broadcast(wish))


def information(desk: Desk, typed: str) -> None:
    mine = desk.mine()
    tables = [mine] if mine and not mine.over else desk.tables() or ([mine] if mine else [])
    if not tables:
        desk.reply(_('No game is on; "ctf start red" or "ctf start blue" sets one up.'))
    shown, more = one_page(tables, read_page(typed), "ctf information", GAMES_A_PAGE)
    for table in shown:
        view = table.view
        heading = _("Game {number}, with a password.", number=table.id)
        desk.reply(
            heading if table.has_password else _("Game {number}.", number=table.id), *words.information(view)
        )
        if view.enrolling and table.time_left is not None:
            desk.reply(_("Enrolment closes in {time}.", time=Clockface(round(table.time_left))))
    desk.reply(*more)


def play(desk: Desk) -> None:
    choices = [(_("Play now, with bots"), BOT_GAME)]
    if any(map(is_open, desk.gathering())):
        choices += [
            (_("Join team {team}", team=announcer.TEAM_NAMES[team]), f"ctf join {team}") for team in TEAMS
        ]
    else:
        choices.append((_("Start a game, and wait for people"), "ctf start red"))
    desk.reply(_("Capture the flag: with bots now, or with people?"), choices=choices)


def page(desk: Desk) -> list[Part]:
    joinable_first = sorted(desk.tables(), key=lambda table: (not table.view.enrolling, table.has_password))
    games = [(table.id, table.has_password, table.view) for table in joinable_first[: 2 * GAMES_A_PAGE]]
    return parts.lobby(desk.rules, games, BOT_GAME, desk.me.level)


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
        commands.CANCEL.run_by(cancel),
        commands.QUIT.run_by(quit_game),
        Command(
            "information [page N]", commands.INFORMATION.summary, information, commands.INFORMATION.aliases
        ),
        commands.TALK.run_by(talk),
    ),
    play=play,
    page=page,
    enrolment=Enrolment(
        open=lambda table: table.view.enrolling,
        busy=lambda table: None if table.over else _("You are in an arena already."),
        admit=_admit,
    ),
)
