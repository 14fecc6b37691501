"""Setting up a game, and enrolling in one."""

import re
from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from gamehall.games.ctf import announcer, commands, parts, words
from gamehall.games.ctf.flags import TEAMS
from gamehall.games.ctf.rules import (
    LET_DOWN,
    LOWEST_LEVEL,
    LOWEST_NAMED_LEVEL,
    RANGES,
    Rules,
    View,
    require_enrolment,
    require_level,
    require_starter,
    seats_of,
    team_is_full,
)
from gamehall.kit.arena import requests
from gamehall.kit.arena.commands import one_of, read_skill
from gamehall.kit.arena.names import Clockface
from gamehall.kit.commands import Command, plain, read_number, split
from gamehall.kit.drawing import Part
from gamehall.kit.lobby import Desk, Listing, Lobby, LobbyCommand
from gamehall.kit.money import GOLD, read_amount
from gamehall.kit.options import amend, read_pairs
from gamehall.kit.phrases import Duration, Joined, Number, Series
from gamehall.kit.text import Messages, Refusal, Unreadable

_ = Messages(__package__)

QUESTIONS = (*RANGES, "password")
NO_PASSWORD = "none"
LONGEST_PASSWORD = 40
BOT_GAME = "ctf start red players=4 bots=fair"


def is_open(table: Listing) -> bool:
    return not (table.has_password or table.private or any(one.bot for one in table.seats.values()))


def _require_entry(desk: Desk) -> None:
    me = desk.me
    if me.level < LOWEST_LEVEL:
        raise Refusal(
            _(
                "Capture the flag is for level {low} and over, and you are level {level}.",
                low=LOWEST_LEVEL,
                level=me.level,
            )
        )
    if me.confined:
        raise Refusal(_("You are in an arena already."))
    if "recall" not in me.flags:
        raise Refusal(_('Games are started and joined at a recall point; "recall" takes you to one.'))


def _require_open_slot(desk: Desk) -> None:
    if any(map(is_open, desk.tables())):
        raise Refusal(_("There is an open game already. Join it, or start one with a password or with bots."))
    if barred := desk.note(f"{LET_DOWN}:{desk.me.id}"):
        raise Refusal(
            _(
                "Your last open game came to nothing, so you cannot start another open one for {time}.",
                time=Duration(barred[1]),
            )
        )


def _read_start(desk: Desk, typed: str) -> tuple[str, Rules, dict[str, str]]:
    """The team, the rules, and the options as they were typed."""
    _require_entry(desk)
    team, rest = split(typed)
    team = one_of(team, TEAMS)
    levels = [word for word in rest.split() if re.fullmatch(r"[-+]?[0-9]+", word)]
    given = read_pairs(word for word in rest.split() if word not in levels)
    for name in given.keys() - {*QUESTIONS, "bots"}:
        raise Refusal(
            _(
                'There is no option "{name}"; the options are {known}.',
                name=name[:40],
                known=Series((*QUESTIONS, "bots")),
            )
        )
    rules: Rules = desk.rules
    if levels:
        low, high = requests.read_levels(" ".join(levels), LOWEST_NAMED_LEVEL)
        rules = replace(rules, low=low, high=high)
    numbers: dict[str, Any] = {
        name: value for name, value in given.items() if name not in ("password", "bots")
    }
    if re.search("[1-9]", cost := numbers.get("cost", "")) and not cost.removeprefix("-").isdigit():
        numbers["cost"] = read_amount(cost, 0) // GOLD
    if len(given.get("password", "")) > LONGEST_PASSWORD:
        raise Refusal(_("A password is one word of at most {n} characters.", n=LONGEST_PASSWORD))
    rules = amend(rules, numbers)
    require_level(rules, desk.me.level)
    return team, rules, given


def start(desk: Desk, typed: str) -> None:
    team, rules, given = _read_start(desk, typed)
    if not given:
        _ask(desk, " ".join(typed.split()), rules, "time")
        return
    password = given.get("password", "")
    skill = read_skill(given["bots"]) if given.get("bots") else 0
    if not (password or skill):
        _require_open_slot(desk)
    table = desk.open(rules, password=password)
    desk.seat(table, number=seats_of(rules, team)[0])
    if skill:
        _fill(desk, desk.table(table), skill)
        return
    desk.keep_note(f"ctf-enrolment:{table}", "", desk.seconds("enrolment"))
    if password:
        news = _("{name} is enrolling a game with a password.", name=desk.me.name)
    else:
        desk.act(table, "open")
        news = _('{name} is enrolling an open game: "ctf join red" or "ctf join blue".', name=desk.me.name)
    desk.announce(announcer.broadcast(Joined((news, words.options(rules)))))


def _ask(desk: Desk, so_far: str, rules: Rules, option: str) -> None:
    prefix = f"ctf option {so_far} {option}="
    if option == "password":
        desk.ask(_("Password (Enter for none)?"), prefix, NO_PASSWORD, secret=True)
        return
    default, (low, high) = getattr(rules, option), map(Number, RANGES[option])
    question = _(
        "{option}, {low} to {high} (Enter for {default})?",
        option=words.OPTIONS[option],
        low=low,
        high=high,
        default=default,
    )
    desk.ask(question, prefix, str(default))


def option(desk: Desk, typed: str) -> None:
    """One answer in the dialogue. The line holds all the answers so far, so nothing is kept between them."""
    asked = re.fullmatch(rf"(.*) ({'|'.join(QUESTIONS)})=(.*)", typed)
    if asked is None:
        raise Unreadable(_('Begin with "ctf start red" or "ctf start blue".'))
    so_far, name, answer = asked[1], asked[2], asked[3].strip()
    if answer.lower() in ("cancel", "ctf cancel"):
        desk.reply(_("No game is started."))
        return
    line = f"{so_far} {name}={'' if name == 'password' and answer.lower() == NO_PASSWORD else answer}"
    _team, rules, _given = _read_start(desk, so_far)
    try:
        if len(answer.split()) != 1:
            raise Unreadable(_('Answer with one word, or "cancel".'))
        _read_start(desk, line)
    except Refusal as refusal:
        desk.reply(refusal.reason)
        _ask(desk, so_far, rules, name)
        return
    if later := QUESTIONS[QUESTIONS.index(name) + 1 :]:
        _ask(desk, line, rules, later[0])
    else:
        start(desk, line)


def _enrolling(desk: Desk) -> list[Listing]:
    return [table for table in desk.tables() if desk.view(table.id).enrolling]


def join(desk: Desk, typed: str) -> None:
    """`red SECRET`, or as links and buttons have it, `#NUMBER [red] [SECRET]`."""
    _require_entry(desk)
    first, rest = split(typed)
    if first.removeprefix("#").isdigit():
        table = desk.table(read_number(first, 1, 10**12))
        team, password = split(rest)
        if team not in TEAMS:
            team, password = max(TEAMS, key=lambda team: len(_free(table, team))), rest
    else:
        team, password = one_of(first, TEAMS), rest
        table = _game_meant(desk, team, password)
    if not desk.unlocks(table.id, password):
        raise Refusal(_("That is not the password.") if password else _("That game needs a password."))
    require_enrolment(desk.view(table.id))
    if not (free := _free(table, team)):
        raise team_is_full(team)
    desk.seat(table.id, password=password, number=free[0])


def _game_meant(desk: Desk, team: str, password: str) -> Listing:
    """Someone who gives a password must never land in the open game, and pay its fee."""
    tables = [table for table in _enrolling(desk) if table.has_password or not password]
    if not tables and password:
        raise Refusal(_("No game with a password is enrolling."))
    if not tables:
        raise Refusal(_('No game is enrolling; "ctf start red" or "ctf start blue" sets one up.'))
    return max(tables, key=lambda table: (desk.unlocks(table.id, password), bool(_free(table, team))))


def _free(table: Listing, team: str) -> list[int]:
    return [seat for seat in seats_of(table.rules, team) if seat not in table.seats]


def _mine(desk: Desk) -> Listing:
    table = desk.mine()
    if table is None or table.over:
        raise Refusal(_("You are not in a game of capture the flag."))
    return table


def bots(desk: Desk, typed: str) -> None:
    table = _mine(desk)
    require_starter(desk.view(table.id))
    _fill(desk, table, read_skill(typed))


def _fill(desk: Desk, table: Listing, skill: int) -> None:
    if table.rules.cost:
        raise Refusal(_("Bots play only in a game without a fee."))
    for seat in sorted(seat for team in TEAMS for seat in _free(table, team)):
        desk.seat_bot(table.id, skill, number=seat)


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
