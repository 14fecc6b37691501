"""A game night: each round is a short tournament of its own, and its placings bring the night's points."""

import secrets

from msgspec.structs import replace

from gamehall import games
from gamehall.hall.state import people
from gamehall.hall.state.change import Change
from gamehall.hall.state.draft import Draft
from gamehall.hall.storage.records import Player
from gamehall.hall.storage.tournaments import Entrant, Fixture, Tournament
from gamehall.hall.tournaments.play import records, results, rounds, tables
from gamehall.hall.tournaments.rules import formats, standings, words
from gamehall.hall.tournaments.rules.formats import WIN
from gamehall.kit.text import Line, Messages, Refusal
from gamehall.kit.words.options import amend
from gamehall.kit.words.phrases import Duration, Joined

_ = Messages(__package__)

POINTS = (10, 7, 5, 3, 2, 1)
"""For each place. The last is for all further ones."""
INTERVAL = 20.0
"""Seconds in which the standings are shown between two rounds."""
ROUNDS = {"chips": 6, "swiss": 1}


def current(c: Draft, night: Tournament) -> Tournament | None:
    """The round that is being played. There is none in an interval."""
    return c.find(Tournament, f"{night.id}-{night.round}")


def round_of(c: Draft, t: Tournament) -> Tournament:
    """What is being played: of a night its round, and of anything else itself."""
    return current(c, t) or t


def by_code(c: Draft, code: str) -> Tournament | None:
    return next((t for t in records.going(c) if t.code and t.code == code.upper()), None)


def next_round(c: Change, id: str) -> None:
    night = records.get(c, id)
    game = games.load(night.games[night.round])
    format, order = formats.suited(game)[0], [row.side for row in standings.standings(c, night)]
    rules = amend(c.settings.games[game.name].rules, game.competition.night or {})
    night = records.amend(c, id, state="running", round=night.round + 1, deadline=0.0)
    entrants = [night.entrants[side] for side in order if not night.entrants[side].withdrawn]
    found = format == "duplicate" and formats.duplicate(game).won
    round = Tournament(
        f"{id}-{night.round}",
        format,
        game.name,
        formats.stored_rules(game, format, rules),
        c.now,
        organiser=night.organiser,
        seconds=night.seconds,
        rounds=ROUNDS.get(format, 0),
        chips=formats.CHIPS if format == "chips" else 0,
        secret=secrets.token_hex() if format == "duplicate" and not found else "",
        entrants=tuple(Entrant(one.player, one.name, one.bot) for one in entrants),
        night=id,
    )
    c.put(round)
    news = [_("Round {round} of {rounds}: {game}.", round=night.round, rounds=night.rounds, game=game.title)]
    news += [_("It counts double.")] * (night.round == night.rounds)
    records.tell_all(c, night, *news, _("Time left: {time}.", time=Duration(night.seconds)))
    rounds.begin(c, round.id)


def call_players(c: Change, round: Tournament) -> None:
    """Take everyone to their game, so that nobody need ask for it."""
    dealt = round.format == "duplicate" and round.secret
    for index, fixture in enumerate(round.fixtures):
        players = {round.entrants[side].player for side in fixture.sides} - {0}
        if fixture.ended or fixture.table or not players:
            continue
        if dealt:
            tables.open_table(c, round.id, index, {one for one in players if not tables.is_busy(c, one)})
        elif formats.paired(round) and not fixture.present:
            here = {one for one in players if tables.is_free(c, one)}
            if here == players:
                tables.open_table(c, round.id, index, here)
            for side in fixture.sides:
                if round.entrants[side].player in here and here != players:
                    records.turn_up(c, round.id, index, side)
                    records.amend_entrant(c, round.id, side, asked=c.now)


def score_round(c: Change, round: Tournament) -> None:
    night = records.get(c, round.night)
    c.delete(round)
    sides = {(one.player, one.name if one.bot else ""): side for side, one in enumerate(night.entrants)}
    rows = [row for row in standings.standings(c, round) if row.placed and round.state == "over"]
    placed = tuple(sides[row.player, "" if row.player else row.name] for row in rows)
    factor = WIN * (2 if night.round == night.rounds else 1)
    points = tuple(factor * POINTS[min(row.place, len(POINTS)) - 1] for row in rows)
    fixture = Fixture(placed, night.round, present=placed, points=points, ended="played")
    interval = INTERVAL / c.settings.clock.speed
    deadline = (night.paused or c.now) + interval
    night = records.amend(c, night.id, fixtures=(*night.fixtures, fixture), deadline=deadline)
    totals = standings.standings(c, night)
    for player in records.audience(night):
        c.outbox.tell([player], "picture", [_("The night so far:"), *words.table(night, totals, player)])
    if night.round == night.rounds:
        rounds.finish(c, night.id)
        return
    game = games.load(night.games[night.round])
    news = _("{game} follows in {time}.", game=game.title, time=Duration(interval))
    c.outbox.tell(records.audience(night), "table", [news])


def standing(c: Change, night: Tournament, player: Player) -> Line:
    """Where a player stands, and what comes next."""
    rows = standings.standings(c, night)
    said: list[Line] = [
        _(
            "{amount}, place {place} of {n}.",
            amount=words.amount(night, row.points),
            place=row.place,
            n=len(rows),
        )
        for row in rows
        if row.player == player.id
    ]
    round = current(c, night)
    if round and any(one.ended == "bye" and round.side_of(player.id) in one.sides for one in round.fixtures):
        said.append(_("You have a bye in this round, which counts as a win."))
    elif not (night.finished or round):
        said.append(_("Next: {game}", game=games.title(night.games[night.round])))
    return Joined(tuple(said))


def pause(c: Change, night: Tournament, paused: bool) -> None:
    """The deadlines stand still, and so do the tables of chips."""
    if night.state != "running" or paused == bool(night.paused):
        raise Refusal(_("It is not running.") if paused else _("It is not paused."))
    for t in filter(None, (night, current(c, night))):
        deadline = t.deadline and t.deadline + (0 if paused else c.now - night.paused)
        records.amend(c, t.id, paused=c.now * paused, deadline=deadline)
        for table in filter(None, (c.find_table(fixture.table) for fixture in t.fixtures)):
            c.put(replace(table, paused=paused))
    records.tell_all(c, night, _("The host has paused the night.") if paused else _("The night goes on."))


def skip(c: Change, night: Tournament) -> None:
    """A round counts as it stands. An interval is cut short."""
    if night.state != "running":
        raise Refusal(_("It is not running."))
    if night.paused:
        pause(c, night, False)
    if round := current(c, night):
        records.tell_all(c, night, _("The host has ended the round."))
        results.call_time(c, round.id)
    else:
        next_round(c, night.id)


def invite_room(c: Change, night: Tournament, host: Player) -> None:
    others = people.heeding(c, [one.id for one in people.present(c, host.room) if one.id != host.id])
    news = _("{name} opens a game night: {games}.", name=host.name, games=words.programme(night))
    c.outbox.tell(others, "room", [news], [(_("Join"), f"night join {night.code}")])
