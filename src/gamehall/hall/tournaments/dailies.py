"""The daily deals. Each is a duplicate tournament that anyone may enter until the hall's midnight."""

import secrets
from datetime import date, datetime, time, timedelta
from functools import partial
from itertools import islice
from typing import NamedTuple
from zoneinfo import ZoneInfo

from msgspec.structs import replace

from gamehall.hall.output import links
from gamehall.hall.state import downtime, people
from gamehall.hall.state.change import Change
from gamehall.hall.state.draft import DAY, Draft
from gamehall.hall.storage.reads import Reads
from gamehall.hall.storage.records import KeyValue, Player, ScoreRow
from gamehall.hall.storage.tournaments import Entrant, Fixture, Streak, Tournament
from gamehall.hall.tournaments.play import ghosts, records, tables
from gamehall.hall.tournaments.rules import formats, standings, words
from gamehall.hall.tournaments.rules.standings import Standing
from gamehall.kit.game import AnyGame
from gamehall.kit.text import Line, Messages, Phrase, Refusal
from gamehall.kit.words.phrases import Duration, Joined, Series

_ = Messages(__package__)

WEEK = 7
"""One missed day in so many is forgiven."""


def today(c: Draft) -> date:
    return datetime.fromtimestamp(c.now, ZoneInfo(c.settings.timezone)).date()


def end_of(c: Draft, day: date) -> float:
    return datetime.combine(day + timedelta(days=1), time.min, ZoneInfo(c.settings.timezone)).timestamp()


def offered(c: Draft) -> list[AnyGame]:
    return [game for game in c.settings.offered if (terms := game.competition.duplicate) and terms.daily]


def deal_id(day: date, game: AnyGame) -> str:
    return f"{day}-{game.name}"


def _blank(c: Draft, day: date, game: AnyGame) -> Tournament:
    """A hall's own rules do not apply, so that a daily deal means the same everywhere."""
    rules = formats.stored_rules(game, "duplicate", game.rules())
    fields = {"deadline": end_of(c, day), "day": str(day), "round": 1, **formats.for_chips(game)}
    return Tournament(deal_id(day, game), "duplicate", game.name, rules, c.now, "running", **fields)


def prepare(c: Change) -> None:
    """Have today's and tomorrow's winnable deals found before anyone asks for them."""
    for day in (today(c), today(c) + timedelta(days=1)):
        for game in offered(c):
            if formats.duplicate(game).won and not c.value(f"deal {deal_id(day, game)}"):
                c.work(
                    "background",
                    partial(ghosts.winnable, game.name, game.rules()),
                    partial(_keep, day, game),
                    waits=False,
                )


def _keep(day: date, game: AnyGame, c: Change, secret: str) -> None:
    if secret and not c.value(key := f"deal {deal_id(day, game)}"):
        c.put(KeyValue(key, secret, end_of(c, day) + DAY))


def play(c: Change, game: AnyGame) -> None:
    if game not in offered(c):
        names = Series(tuple(one.name for one in offered(c)))
        raise Refusal(_("{game} has no daily deal; these have: {names}.", game=game.title, names=names))
    people.require_outside(c, c.me)
    day = today(c)
    if (t := c.find(Tournament, deal_id(day, game))) is None:
        found = c.value(f"deal {deal_id(day, game)}")
        if formats.duplicate(game).won and not found:
            c.work(
                "think", partial(ghosts.winnable, game.name, game.rules()), partial(_play_found, day, game)
            )
            return
        c.put(t := replace(_blank(c, day, game), secret=found.value if found else secrets.token_hex()))
    if (side := t.side_of(c.actor)) is None:
        side = len(t.entrants)
        entrants, fixtures = (*t.entrants, Entrant(c.actor, c.me.name)), (*t.fixtures, Fixture((side,)))
        records.amend(c, t.id, entrants=entrants, fixtures=fixtures)
        left = Duration(t.deadline - c.now)
        c.reply(_("You have one attempt at today's deal, and {time} for it.", time=left))
        tables.open_table(c, t.id, side, {c.actor})
    elif t.fixtures[side].ended:
        raise Refusal(
            _(
                'You have had your attempt at {title} today; "daily board {game}" shows how it stands.',
                title=game.title,
                game=game.name,
            )
        )
    else:
        tables.go_to(c, c.table(t.fixtures[side].table))


def _play_found(day: date, game: AnyGame, c: Change, secret: str) -> None:
    if not secret:
        raise Refusal(_("The coach has not yet found a deal that it can win. Please ask again."))
    _keep(day, game, c, secret)
    play(c, game)


def counted(c: Change, t: Tournament, side: int) -> None:
    """An attempt has come to its result. Only one that was played to its end counts toward a streak."""
    attempt, player = t.fixtures[side], c.find(Player, t.entrants[side].player)
    if player is None:
        return
    c.writes.scores.append(
        ScoreRow(f"daily {t.game}", t.day[:7], player.id, 0, attempt.points[0], False, c.now, "add")
    )
    if attempt.ended != "played":
        news = _(
            "{title}: the day is over, so your attempt counts as it stands, at {amount}.",
            title=words.title(t),
            amount=words.amount(t, attempt.points[0]),
        )
        c.outbox.tell([player.id], "hall", [news])
        return
    day = date.fromisoformat(t.day)
    player = c.amend(player.id, streak=extended(_excused(c, player.streak, day), day.toordinal()))
    deal = deal_for(c, t, player)
    others = [other.game for other in glance(c, player) if not other.result][:1]
    choices = [(_("Next: {game}", game=game.title), f"daily {game.name}") for game in others]
    lines = [_("{title}: {standing}", title=words.title(t), standing=standing(deal)), streak_line(c, player)]
    lines += [_('Your result joins the board when you "register".')] * player.guest
    c.outbox.tell([player.id], "table", lines)
    shared = share_line(c, deal, player)
    # A browser has all this on the page of the day.
    c.outbox.tell(
        [player.id],
        "picture",
        lambda voice: [_("To paste to friends:"), links.to_copy(shared, voice)],
        [(_("Today's board"), f"daily board {t.game}"), *choices],
    )


def _excused(c: Draft, streak: Streak, day: date) -> Streak:
    """As if the days between its last and this one on which the hall was down had not been."""
    if not streak.last or day.toordinal() - streak.last < 2:
        return streak
    first, last = end_of(c, date.fromordinal(streak.last)), end_of(c, day - timedelta(days=1))
    down = round((downtime.since(c, first) - downtime.since(c, last)) / DAY)
    return replace(streak, last=streak.last + down)


def extended(streak: Streak, day: int) -> Streak:
    if day <= streak.last:
        return streak
    days = alive(streak, day) + 1
    forgiven = 0 if days == 1 else day - 1 if day - streak.last == 2 else streak.forgiven
    return Streak(days, day, forgiven, max(days, streak.longest))


def alive(streak: Streak, day: int) -> int:
    """The length of a streak that playing on this day would carry on, or else 0."""
    gap = day - streak.last
    return streak.days if gap <= 1 or (gap == 2 and day - 1 - streak.forgiven >= WEEK) else 0


def streak(c: Draft, player: Player) -> int:
    return alive(_excused(c, player.streak, today(c)), today(c).toordinal())


def streak_line(c: Draft, player: Player) -> Phrase:
    if days := streak(c, player):
        return _.plural("Your streak is {n} day.", "Your streak is {n} days.", n=days)
    return _("Finish one to begin a streak.")


class Deal(NamedTuple):
    """One of a day's deals, as it stands for one player."""

    game: AnyGame
    record: Tournament
    board: list[Standing]
    attempt: Fixture | None
    points: int | None
    """Once their attempt has ended."""
    place: int
    """Theirs, or where a guest would stand."""
    out_of: int


def deal_for(c: Draft, t: Tournament, player: Player | None) -> Deal:
    board, side = standings.standings(c, t), t.side_of(player.id) if player else None
    attempt = None if side is None else t.fixtures[side]
    if not (player and attempt and attempt.ended):
        return Deal(formats.game_of(t), t, board, attempt, None, 0, len(board))
    place = 1 + sum(row.points > attempt.points[0] for row in board)
    return Deal(
        formats.game_of(t), t, board, attempt, attempt.points[0], place, len(board) + (not player.ranked)
    )


def deals(c: Draft, player: Player | None, day: date | None = None, reads: Reads | None = None) -> list[Deal]:
    """Today's, or with `reads`, those of any day."""
    day, found = day or today(c), list[Deal]()
    for game in offered(c):
        t = c.find(Tournament, deal_id(day, game)) or (reads and reads.tournaments.find(deal_id(day, game)))
        found.append(deal_for(c, t or _blank(c, day, game), player))
    return found


class Glance(NamedTuple):
    """As much of a deal as the lobby shows, which takes no sorting."""

    game: AnyGame
    entrants: int
    begun: bool
    result: Line
    """Empty until the player's attempt has ended."""


def glance(c: Draft, player: Player) -> list[Glance]:
    day, found = today(c), list[Glance]()
    for game in offered(c):
        t = c.find(Tournament, deal_id(day, game))
        side = t.side_of(player.id) if t else None
        ended = t and side is not None and t.fixtures[side].ended
        result = words.amount(t, t.fixtures[side].points[0]) if t and side is not None and ended else ""
        found.append(Glance(game, len(t.entrants) if t else 0, side is not None, result))
    return found


def standing(deal: Deal) -> Phrase:
    if deal.points is not None:
        amount = words.amount(deal.record, deal.points)
        return _("{amount}, place {place} of {n}.", amount=amount, place=deal.place, n=deal.out_of)
    if deal.attempt:
        return _("You have begun it.")
    if not deal.board:
        return _("Nobody has played it yet.")
    return _.plural("{n} has played it.", "{n} have played it.", n=len(deal.board))


def share_line(c: Change, deal: Deal, player: Player) -> Phrase:
    """It names no card, die or letter."""
    t, days = deal.record, streak(c, player)
    said: list[Line] = [
        _(
            "{hall}, {title}, {day}: {standing}",
            hall=c.settings.name,
            title=words.title(t),
            day=t.day,
            standing=standing(deal),
        )
    ]
    said += [_("{n} days in a row.", n=days)] * (days > 1) + [f"{c.context.url}/daily"] * bool(c.context.url)
    return Joined(tuple(said))


def month_board(c: Draft, reads: Reads, game: AnyGame, day: date, count: int) -> list[Standing]:
    """Each member's points of the month, added up."""
    totals = reads.tournaments.month(f"daily {game.name}", f"{day:%Y-%m}")
    members = ((player, points) for id, points in totals if (player := c.find(Player, id)) and player.ranked)
    rows: list[Standing] = []
    for at, (player, points) in enumerate(islice(members, count), 1):
        place = rows[-1].place if rows and rows[-1].points == points else at
        rows.append(Standing(place, 0, player.id, player.name, points, 0, True))
    return rows
