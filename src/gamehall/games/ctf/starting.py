"""Setting up a game: its options on one line, or asked for in turn."""

import re
from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from gamehall.games.ctf import announcer, words
from gamehall.games.ctf.enrolment import require_level
from gamehall.games.ctf.flags import TEAMS
from gamehall.games.ctf.state import LET_DOWN, LOWEST_LEVEL, LOWEST_NAMED_LEVEL, RANGES, Rules, View, seats_of
from gamehall.kit import lobby
from gamehall.kit.arena import requests
from gamehall.kit.arena.commands import one_of, read_skill
from gamehall.kit.commands import split
from gamehall.kit.text import Messages, Refusal, Unreadable
from gamehall.kit.words.money import GOLD, read_amount
from gamehall.kit.words.options import amend, read_pairs
from gamehall.kit.words.phrases import Duration, Joined, Number, Series

_ = Messages(__package__)

Desk = lobby.Desk[Rules, View]
Listing = lobby.Listing[Rules, View]

QUESTIONS = (*RANGES, "password")
NO_PASSWORD = "none"
LONGEST_PASSWORD = 40


def is_open(table: Listing) -> bool:
    return not (table.has_password or table.private or any(one.bot for one in table.seats.values()))


def require_entry(desk: Desk) -> None:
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
        reason = _('Games are started and joined at a recall point; "recall" takes you to one.')
        raise Refusal(reason, way_on=(_("Walk there"), "recall"))


def _require_open_slot(desk: Desk) -> None:
    if any(map(is_open, desk.tables())):
        raise Refusal(_("There is an open game already. Join it, or start one with a password or with bots."))
    if barred := desk.cooldown(LET_DOWN):
        raise Refusal(
            _(
                "Your last open game came to nothing, so you cannot start another open one for {time}.",
                time=Duration(barred.seconds),
            )
        )


def _read_start(desk: Desk, typed: str) -> tuple[str, Rules, dict[str, str]]:
    """The team, the rules, and the options as they were typed."""
    require_entry(desk)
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
    rules = desk.rules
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
    table = desk.host(rules, password=password, seat=seats_of(rules, team)[0])
    if skill:
        fill_with_bots(table, skill)
        return
    if password:
        news = _("{name} is enrolling a game with a password.", name=desk.me.name)
    else:
        table.act("open")
        news = _('{name} is enrolling an open game: "ctf join red" or "ctf join blue".', name=desk.me.name)
    if not rules.cost:
        desk.reply(_('"ctf bots" fills them with bots, and begins at once.'))
    desk.announce(announcer.broadcast(Joined((news, words.options(rules)))))


def _ask(desk: Desk, so_far: str, rules: Rules, option: str) -> None:
    def answered(default: str) -> Callable[[Desk, str], None]:
        return lambda desk, answer: _take_answer(desk, so_far, option, answer or default)

    if option == "password":
        desk.ask(_("Password (Enter for none)?"), answered(NO_PASSWORD), secret=True)
        return
    default, (low, high) = getattr(rules, option), map(Number, RANGES[option])
    question = _(
        "{option}, {low} to {high} (Enter for {default})?",
        option=words.OPTIONS[option],
        low=low,
        high=high,
        default=default,
    )
    desk.ask(question, answered(str(default)))


def option(desk: Desk, typed: str) -> None:
    """One answer in the dialogue. The line holds all the answers so far, so nothing is kept between them."""
    asked = re.fullmatch(rf"(.*) ({'|'.join(QUESTIONS)})=(.*)", typed)
    if asked is None:
        raise Unreadable(_('Begin with "ctf start red" or "ctf start blue".'))
    _take_answer(desk, asked[1], asked[2], asked[3].strip())


def _take_answer(desk: Desk, so_far: str, name: str, answer: str) -> None:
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


def free_seats(table: Listing, team: str) -> list[int]:
    return [seat for seat in seats_of(table.rules, team) if seat not in table.seats]


def fill_with_bots(table: Listing, skill: int) -> None:
    if table.rules.cost:
        raise Refusal(_("Bots play only in a game without a fee."))
    for seat in sorted(seat for team in TEAMS for seat in free_seats(table, team)):
        table.seat_bot(skill, seat)
