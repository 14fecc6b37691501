"""Reading `NAME=VALUE` options into a new tournament."""

import re
import secrets
from collections.abc import Sequence
from datetime import date, datetime, time, timedelta
from typing import Any
from zoneinfo import ZoneInfo

from msgspec.structs import replace

from gamehall.hall.state import people
from gamehall.hall.state.change import Change
from gamehall.hall.state.draft import DAY
from gamehall.hall.state.input import digest
from gamehall.hall.storage.tournaments import Entrant, Format, Tournament
from gamehall.hall.tables import seating
from gamehall.hall.tables.enrolment import LONGEST_TITLE
from gamehall.hall.tournaments.rules import formats
from gamehall.hall.tournaments.rules.formats import FORMATS
from gamehall.kit.commands import nearest, read_number
from gamehall.kit.game import AnyGame
from gamehall.kit.text import Messages, Refusal, Unreadable
from gamehall.kit.words.durations import take_duration
from gamehall.kit.words.keywords import APOSTROPHES, DOUBLE_QUOTES, QUOTES, keywords
from gamehall.kit.words.money import GOLD, read_amount
from gamehall.kit.words.options import amend
from gamehall.kit.words.phrases import Duration, Series

_ = Messages(__package__)

OPTIONS = ("name", "starts", "deadline", "fee", "password", "bots", "chips", "rounds")
OPEN_DAYS = 14
"""One that nobody begins is cancelled after so long."""
LONGEST = 90 * DAY
TOO_LONG = _("The longest time that can be set is {time}.", time=Duration(LONGEST))
MOST_ROUNDS = 200
BOT_LEVEL = 2

_IN_QUOTES = "|".join(rf"[{marks}].*?[{marks}](?=\s|$)" for marks in (APOSTROPHES, DOUBLE_QUOTES))
_OPTION = re.compile(rf"(?:^|\s+)(\w+)=({_IN_QUOTES})?")
_QUOTED_OPTION = re.compile(rf"(?<!\S)[{QUOTES}](\w+=\S+)[{QUOTES}](?!\S)")


def read_words(typed: str) -> tuple[list[str], dict[str, str]]:
    """The words before the options, and the options. A value runs on to the next option, or is quoted.

    An empty one, as a form sends it, is none.

    >>> read_words('red dog chips name=Friday night fee=10 password="a b=c" fee=')
    (['red', 'dog', 'chips'], {'name': 'Friday night', 'fee': '10', 'password': 'a b=c'})
    """
    before, *pairs = _OPTION.split(_QUOTED_OPTION.sub(r"\1", typed))
    options = {}
    for name, quoted, rest in zip(map(str.lower, pairs[::3]), pairs[1::3], pairs[2::3], strict=True):
        value = quoted[1:-1] + rest if quoted else rest.strip()
        if value := value if name in ("name", "password") else keywords(value):
            options[name] = value
    return keywords(before).split(), options


def read_format(typed: str, game: AnyGame) -> Format:
    suited = formats.suited(game)
    if not suited:
        raise Refusal(_("{game} is not played in tournaments.", game=game.title))
    for format in suited:
        if format == typed.lower():
            return format
    choices = Series(suited, either=True)
    if typed.lower() in FORMATS:
        raise Refusal(
            _(
                'The format "{format}" does not suit {game}; choose {choices}.',
                format=typed,
                game=game.title,
                choices=choices,
            )
        )
    raise Unreadable(_("After the game, name a format: {choices}.", choices=choices))


def read_length(c: Change, typed: str) -> float:
    """In seconds of the wall clock."""
    seconds, rest = take_duration(typed)
    if rest or not seconds:
        raise Unreadable(_('"{typed}" is not a length of time, such as 30m or 3d.', typed=typed[:40]))
    if seconds > LONGEST:
        raise Refusal(TOO_LONG)
    return seconds / c.settings.clock.speed


def _read_moment(c: Change, name: str, typed: str) -> float | None:
    """`20:00` or `2026-12-31 20:00`, in the hall's time zone. None for a length of time."""
    zone = ZoneInfo(c.settings.timezone)
    now = datetime.fromtimestamp(c.now, zone)
    try:
        if clock := re.fullmatch(r"([0-9]{1,2}):([0-9]{2})", typed):
            moment = datetime.combine(now.date(), time(int(clock[1]), int(clock[2])), zone)
            moment += timedelta(days=moment <= now)
        elif re.fullmatch(r"[0-9]{4}-[0-9]{2}-[0-9]{2}", typed) and name == "deadline":
            moment = datetime.combine(date.fromisoformat(typed), time.max, zone)
        elif re.match(r"[0-9]{4}-", typed):
            moment = datetime.fromisoformat(typed)
        elif typed.startswith("-"):
            moment = now
        else:
            return None
        at = (moment if moment.tzinfo else moment.replace(tzinfo=zone)).timestamp()
    except (ValueError, OverflowError):
        raise Unreadable(
            _('"{typed}" is not a time, such as 20:00 or 2027-01-31 20:00.', typed=typed[:40])
        ) from None
    if at <= c.now:
        raise Refusal(_("{option}={typed} lies in the past.", option=name, typed=typed[:40]))
    if at > c.now + LONGEST:
        raise Refusal(TOO_LONG)
    return at


def _times(c: Change, format: Format, given: dict[str, str]) -> dict[str, float]:
    starts, typed = 0.0, given.pop("starts", "begin")
    if typed.lower() != "begin":
        starts = _read_moment(c, "starts", typed) or c.now + read_length(c, typed)
    lapses = (starts or c.now) + OPEN_DAYS * DAY
    if (typed := given.pop("deadline", "")) == "":
        return {
            "starts": starts,
            "deadline": lapses,
            "seconds": FORMATS[format].seconds / c.settings.clock.speed,
        }
    if format == "night" or (until := _read_moment(c, "deadline", typed)) is None:
        return {"starts": starts, "deadline": lapses, "seconds": read_length(c, typed)}
    if until <= starts:
        raise Refusal(_("The deadline must come after the start."))
    return {"starts": starts, "deadline": until}


def _common(c: Change, format: Format, given: dict[str, str]) -> Tournament:
    name, fee = " ".join(given.pop("name", "").split()), given.pop("fee", "0")
    if len(name) > LONGEST_TITLE:
        raise Refusal(_("A name is at most {n} characters.", n=LONGEST_TITLE))
    bots = read_number(given.pop("bots", "0"), 0, c.settings.limits.entrants)
    times: dict[str, Any] = _times(c, format, given)
    return Tournament(
        str(c.next_id("tournament")),
        format,
        "",
        None,
        c.now,
        name=name and people.as_talk(c, name),
        organiser=c.actor,
        fee=0 if fee == "0" else read_amount(fee, c.me.funds.purse),
        entrants=tuple(Entrant(0, _bot_name(number), BOT_LEVEL) for number in range(bots)),
        **times,
    )


def _bot_name(number: int) -> str:
    again, at = divmod(number, len(seating.BOT_NAMES))
    return f"{seating.BOT_NAMES[at]}{again + 1 if again else ''}-bot"


def tournament(c: Change, game: AnyGame, format: Format, options: dict[str, str]) -> Tournament:
    given = dict(options)
    t, password = _common(c, format, given), given.pop("password", "")
    t = replace(t, game=game.name, password=password and digest(password), **formats.for_chips(game))
    if t.chips and "chips" in given:
        t = replace(t, chips=read_amount(given.pop("chips"), t.chips))
    if (t.chips or format == "swiss") and "rounds" in given:
        t = replace(t, rounds=read_number(given.pop("rounds"), 1, MOST_ROUNDS))
    _check_rest(given, game.rules.__struct_fields__)
    rules = amend(c.settings.games[game.name].rules, given)
    if t.chips > c.settings.limits.gold * GOLD or (t.chips and t.chips < _smallest(game, rules)):
        raise Refusal(_("Those chips do not suit the table's limits."))
    return replace(t, rules=formats.stored_rules(game, format, rules))


def _smallest(game: AnyGame, rules: Any) -> int:
    wagering = game.competition.wagering
    return wagering.smallest(rules) if wagering else 0


def night(c: Change, games: Sequence[AnyGame], options: dict[str, str]) -> Tournament:
    given = dict(options)
    for game in games:
        if game.competition.night is None or not formats.suited(game):
            raise Refusal(_("{game} does not suit a game night.", game=game.title))
    t = _common(c, "night", given)
    if given:
        raise Unreadable(_("A night takes only the options name, starts, deadline, fee and bots."))
    taken = {other.code for other in c.memory.all(Tournament)}
    # No vowels, so that no code is a word, and no letters that are mistaken from across a room.
    codes = iter(lambda: "".join(secrets.choice("BCDFGHJKLMNPRSTWXZ") for _letter in range(4)), None)
    code = next(code for code in codes if code not in taken)
    return replace(t, games=tuple(game.name for game in games), rounds=len(games), code=code)


def _check_rest(given: dict[str, str], rules: Sequence[str]) -> None:
    for name in given:
        if name in OPTIONS and name not in rules:
            raise Refusal(_('The option "{name}" does not apply here.', name=name))
        if name not in rules and (near := nearest(name, OPTIONS)):
            raise Unreadable(
                _('There is no option "{name}"; did you mean "{near}"?', name=name[:40], near=near)
            )
