"""What the pages and the big screen show of a tournament. Nothing here tells of a card or a die."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from gamehall.hall.state.change import Change
from gamehall.hall.state.draft import Draft
from gamehall.hall.state.modes import mode_of
from gamehall.hall.storage.reads import Reads
from gamehall.hall.storage.records import Player, Table
from gamehall.hall.storage.tournaments import Fixture, Tournament
from gamehall.hall.tables import seats, stand_ins
from gamehall.hall.tournaments import dailies, nights, turning_up
from gamehall.hall.tournaments.play import records, rounds, tables
from gamehall.hall.tournaments.rules import formats, standings, words
from gamehall.kit.drawing import Part
from gamehall.kit.engine import result_sheet
from gamehall.kit.text import Line, Messages, Voice
from gamehall.kit.words.phrases import Joined
from gamehall.kit.words.reader import Reader

_ = Messages(__package__)

MOST_BOUTS = 12


def may_see(t: Tournament, player: Player | None) -> bool:
    if not t.password:
        return True
    return player is not None and (
        player.immortal or player.id == t.organiser or t.side_of(player.id) is not None
    )


def find(c: Draft, reads: Reads, id: str, viewer: Player | None) -> Tournament | None:
    t = c.find(Tournament, id) or reads.tournaments.find(id)
    return t if t and may_see(t, viewer) else None


def listed(c: Draft) -> list[Tournament]:
    """Those that are going, then the latest that are finished; the newest first."""
    found = [t for t in c.memory.all(Tournament) if not (t.day or t.night)]
    return sorted(found, key=lambda t: (t.finished, -int(t.id)))


def title_at(c: Draft, table: Table) -> Line:
    t = c.find(Tournament, table.event)
    named = t and (t.day or (table.refereed and not t.night))
    return words.title(t) if t and named else table.title or c.game(table).title


class Strip(NamedTuple):
    """What is said above a tournament's table."""

    news: Line = ""
    page: str = ""
    """Once the game is over, the path of the standings."""
    way_on: tuple[Line, str] | None = None
    hosting: bool = False
    """The page is that of a night which the player runs, where it is paused and skipped."""


def strip(c: Change, table: Table, player: Player) -> Strip:
    found, night = _strip(c, table, player), c.find(Tournament, table.event.partition("-")[0])
    if night and night.format == "night" and night.organiser == player.id and not night.finished:
        return found._replace(page=f"/tournament/{night.id}", hosting=True)
    return found


def _strip(c: Change, table: Table, player: Player) -> Strip:
    if (found := records.fixture_at(c, table)) is None:
        number, _dash, round = table.event.partition("-")
        if "-" in round:
            return Strip(page="/daily")
        if (night := c.find(Tournament, number)) is None or night.format != "night":
            return Strip(page=f"/tournament/{number}")
        page = f"/tournament/{number}" * night.finished
        return Strip(nights.standing(c, night, player), page, _more(c, nights.round_of(c, night), player))
    t, index = found
    if not table.over:
        return Strip(deal_news(c, t, table, player.id) if t.chips else "")
    if t.day:
        following = next((one.game for one in dailies.glance(c, player) if not one.result), None)
        way_on = (following.title, f"daily {following.name}") if following else None
        return Strip(dailies.standing(dailies.deal_for(c, t, player)), f"/daily#{t.game}", way_on)
    if t.night:
        return Strip(_("The round ends when the others have finished."))
    fixture = t.fixtures[index]
    news = words.amount(t, fixture.points[0]) if t.format == "duplicate" else words.stage(c, t, brief=True)
    return Strip(news, f"/tournament/{t.id}", _more(c, t, player))


def _more(c: Change, t: Tournament, player: Player) -> tuple[Line, str] | None:
    return words.play_choice(t) if turning_up.to_play(c, t, player.id) else None


def deal_news(c: Change, t: Tournament, table: Table, reader: int = 0) -> Line:
    betting = tables.between_rounds(c, table)
    said = [_("Round {round} of {rounds}.", round=tables.rounds_dealt(c, table) + betting, rounds=t.rounds)]
    if table.paused:
        said.append(_("It is paused."))
    elif betting and t.format == "chips" and (number := stand_ins.waited_for(c, table)):
        mine = number == table.people().get(reader)
        said.append(_("Your bet.") if mine else _("{name} is to bet.", name=seats.names(c, table)[number]))
    return Joined(tuple(said))


def absent(t: Tournament) -> set[int]:
    """The people who have come to none of their matches, once somebody has come to one."""
    came = {side for fixture in t.fixtures for side in fixture.present}
    called = {side for fixture in t.fixtures if fixture.ended != "bye" for side in fixture.sides}
    missing = called - came if came and formats.paired(t) else set()
    return {side for side in missing if t.entrants[side].player and not t.entrants[side].withdrawn}


def podium(rows: Sequence[standings.Standing]) -> list[list[standings.Standing]]:
    """Those on each step, the highest first."""
    best = (row for row in rows if row.placed and row.place <= rounds.TROPHIES)
    return [list(tied) for _place, tied in groupby(best, lambda row: row.place)]


def watched(c: Change, table: Table, voice: Voice) -> list[Part]:
    """A table as a watcher sees it."""
    game = c.game(table)
    return list(game.parts(game.view(table.state, None), Reader(voice, None, seats.names(c, table))))


def live_table(c: Draft, t: Tournament) -> Table | None:
    """The one to watch: of those that anyone may watch, the first with the most people at it.

    An arena is none, since a watcher sees nothing of its map.
    """
    found = (c.find_table(fixture.table) for fixture in t.fixtures if fixture.table and not fixture.ended)
    shown = (one for one in found if one and mode_of(one).listed and c.game(one).seating.kind != "arena")
    return max(shown, key=lambda one: len(one.people()), default=None)


class Bout(NamedTuple):
    """A match of two, or a bye, as the big screen has it."""

    names: tuple[str, ...]
    beaten: tuple[bool, ...]
    news: Line
    going: bool


def bouts(c: Draft, reads: Reads, t: Tournament) -> list[Bout]:
    """The latest round's: those that are being played, those that have ended, and then the rest."""
    current = (one for one in t.fixtures if one.round == t.round or t.format == "league")
    ranked = sorted(current, key=lambda one: (not one.table or bool(one.ended), not one.ended))
    return [_bout(c, reads, t, fixture) for fixture in ranked[:MOST_BOUTS]]


def _bout(c: Draft, reads: Reads, t: Tournament, fixture: Fixture) -> Bout:
    names = tuple(standings.name_of(c, t, side) for side in fixture.sides)
    if not fixture.ended:
        news = _("It is under way.") if fixture.table else _("It has yet to begin.")
        return Bout(names, (False,) * len(names), news, bool(fixture.table))
    beaten = tuple(not points for points in fixture.points)
    return Bout(names, beaten, _last_deed(reads, t, fixture) or words.result(c, t, fixture), False)


def _last_deed(reads: Reads, t: Tournament, fixture: Fixture) -> Line:
    """From the result sheet of a fight that has ended, which is open to everyone who sees the tournament."""
    if fixture.ended != "played" or formats.game_of(t).seating.kind != "arena":
        return ""
    fights = filter(None, map(reads.rounds.find, reads.rounds.of_table(fixture.table)))
    deeds = [deed for fight in fights for deed in result_sheet.unpack(fight.journal)]
    return _("At {time}: {deed}", time=deeds[-1].when, deed=deeds[-1].words) if deeds else ""


def progress(c: Change, t: Tournament) -> Iterator[tuple[str, float, bool]]:
    """Of a duplicate round: each entrant's name, how far they are, and whether they have finished."""
    for side, fixture in enumerate(t.fixtures):
        table = None if fixture.ended else c.find_table(fixture.table)
        share = tables.progress(c, t, table) if table else float(bool(fixture.ended))
        yield standings.name_of(c, t, side), share, bool(fixture.ended)
