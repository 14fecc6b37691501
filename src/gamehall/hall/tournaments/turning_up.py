"""`tournament play`: finding a player's next match or attempt, and what waits for them."""

from functools import partial
from typing import NamedTuple

from gamehall.hall.state import people
from gamehall.hall.state.change import Change
from gamehall.hall.state.draft import Draft
from gamehall.hall.storage.records import Player, Table
from gamehall.hall.storage.tournaments import Fixture, Tournament
from gamehall.hall.tables import seating
from gamehall.hall.tournaments import dailies, entries, nights
from gamehall.hall.tournaments.play import records, rounds, tables, work
from gamehall.hall.tournaments.rules import formats, standings, words
from gamehall.kit.text import Line, Messages, Refusal
from gamehall.kit.words.phrases import Joined, Series

_ = Messages(__package__)

PATIENCE = 600.0
"""Seconds for which someone who has asked to play is taken to the match as soon as the other side comes."""
OPPONENTS_OFFERED = 4
RESULT_SHOWN = 3600.0
"""Seconds for which the lobby leads with a result."""


def to_play(c: Draft, t: Tournament, player: int) -> list[int]:
    """The player's fixtures that have no result. At a table of chips, only while they are in."""
    side = t.side_of(player)
    if t.state != "running" or t.format == "contest" or side is None or t.entrants[side].withdrawn:
        return []
    mine = [index for index, one in enumerate(t.fixtures) if side in one.sides and not one.ended]
    return [
        index
        for index in mine
        if (table := c.find_table(t.fixtures[index].table)) is None or table.seat_of(player)
    ]


def play(c: Change, t: Tournament, opponent: str = "") -> None:
    entries.own_side(c, t)
    whole, t = t, nights.round_of(c, t)
    mine, side = to_play(c, t, c.actor), t.side_of(c.actor)
    if opponent:
        other = entries.side_named(c, t, opponent)
        mine = [index for index in mine if other != side and other in t.fixtures[index].sides]
    if side is None or not mine:
        reason = _("The next round is being paired.") if rounds.awaits_pairing(t) else words.stage(c, whole)
        raise Refusal(
            _(
                "You have nothing to play in {title} just now. {reason}",
                title=words.numbered(whole),
                reason=reason,
            )
        )
    index = min(mine, key=partial(_urgency, c, t, side))
    if table := c.find_table(t.fixtures[index].table):
        tables.go_to(c, table)
        records.turn_up(c, t.id, index, side)
    elif formats.paired(t):
        _meet(c, records.turn_up(c, t.id, index, side), index, side)
    elif t.secret:
        people.require_outside(c, c.me)
        tables.open_table(c, t.id, index, {c.actor})
    else:
        c.work("think", work.find_deal(t), partial(_play_found, t.id, whole.id))
    if others := [standings.name_of(c, t, t.fixtures[n].opponent(side)) for n in mine if n != index]:
        names = Series((*others[:OPPONENTS_OFFERED], *["…"] * (len(others) > OPPONENTS_OFFERED)))
        c.reply(
            _(
                'You are also to play {names}; "tournament play {number} NAME" chooses.',
                names=names,
                number=t.id,
            )
        )


def _play_found(id: str, whole: str, c: Change, secret: str) -> None:
    if t := c.find(Tournament, id):
        work.dealt(c, t, secret)
        if secret:
            play(c, records.get(c, whole))


def _waits(c: Change, t: Tournament, side: int) -> bool:
    entrant = t.entrants[side]
    return bool(entrant.bot) or (c.now - entrant.asked < PATIENCE and tables.is_free(c, entrant.player))


def _is_due(c: Change, fixture: Fixture, side: int) -> bool:
    table = c.find_table(fixture.table)
    return table is not None and c.game(table).due(tables.view(c, table, fixture.sides.index(side) + 1))


def _urgency(c: Change, t: Tournament, side: int, index: int) -> tuple[bool, ...]:
    """First a game that is going, then an opponent who waits, then one whom the player has not yet asked."""
    fixture = t.fixtures[index]
    if not formats.paired(t):
        return ()
    other, table = fixture.opponent(side), c.find_table(fixture.table)
    going = table is not None and (other in fixture.present or side not in fixture.present)
    moves = _is_due(c, fixture, side)
    waits = table is None and _waits(c, t, other)
    return not going, not moves, not waits, side in fixture.present, not c.online(t.entrants[other].player)


def _meet(c: Change, t: Tournament, index: int, side: int) -> None:
    people.require_outside(c, c.me)
    other = t.fixtures[index].opponent(side)
    rival, name = t.entrants[other].player, standings.name_of(c, t, other)
    choices = [(_("Play"), f"tournament play {t.number} {c.me.name}")]
    if not formats.game_of(t).competition.together(formats.rules_of(t)):
        tables.open_table(c, t.id, index, {c.actor})
        news = _("{title}: {name} has begun your match.", title=words.numbered(t), name=c.me.name)
        c.outbox.tell([rival], "hall", [news], choices)
    elif _waits(c, t, other):
        tables.open_table(c, t.id, index, {c.actor, rival} - {0})
    else:
        records.amend_entrant(c, t.id, side, asked=c.now)
        if not c.session.client.textual:  # A browser waits in the lobby, which says for whom.
            seating.focus(c, c.actor, "")
        c.reply(
            _(
                "You have turned up. The match begins once {name} is here too; "
                "if they never come, it is yours.",
                name=name,
            )
        )
        news = _("{title}: {name} is waiting for you.", title=words.numbered(t), name=c.me.name)
        # Even someone who ignores the other side must hear of it once, or they would lose the match.
        c.outbox.tell(
            people.heeding(c, [rival]) if t.entrants[side].asked else [rival], "hall", [news], choices
        )


def way_back(c: Draft, table: Table) -> str:
    """The line that takes a player to their seat at a tournament's table."""
    t = records.get(c, table.event)
    return f"daily {t.game}" if t.day else f"tournament play {t.number}"


class Waiting(NamedTuple):
    tournament: str
    text: Line
    line: str
    """What takes the player there. Empty while there is nothing to play."""


def entered(c: Change, player: Player) -> list[Waiting]:
    """Each tournament and night that the player is in or runs, and the latest that has just ended."""
    own = [t for t in c.memory.all(Tournament) if t.organised and player.id in records.audience(t)]
    ended = [t for t in own if t.state == "over" and c.now - t.deadline < RESULT_SHOWN]
    going = [t for t in own if not t.finished]
    return [_waiting(c, t, player) for t in (*going, *sorted(ended, key=lambda t: t.deadline)[-1:])]


def _waiting(c: Change, t: Tournament, player: Player) -> Waiting:
    round, title = nights.round_of(c, t), words.numbered(t)
    if (mine := to_play(c, round, player.id)) and (side := round.side_of(player.id)) is not None:
        fixture = round.fixtures[min(mine, key=partial(_urgency, c, round, side))]
        text = _going_on(c, round, fixture, side) or rounds.ready(c, round, fixture, side)
        if not fixture.table and (names := _awaited(c, round, side, mine)):
            name = Series(names[:OPPONENTS_OFFERED], either=True)
            text = _("{title}: your match begins as soon as {name} comes.", title=title, name=name)
        return Waiting(t.id, text, f"tournament play {t.id}")
    if t.finished:
        return Waiting(t.id, words.verdict(t, standings.standings(c, t)), "")
    stage: Line = words.stage(c, t, brief=True)
    if t.state == "open" and t.organiser == player.id and not t.starts:
        entered = _.plural("{n} has entered.", "{n} have entered.", n=len(t.entrants))
        stage = Joined((entered, _("Begin it when you are ready.")))
        return Waiting(t.id, _("{title}: {stage}", title=title, stage=stage), "")
    if (side := t.side_of(player.id)) is not None and not t.entrants[side].withdrawn:
        begun = round is not t and round.side_of(player.id) is not None
        if t.format == "night" and not (begun or any(side in one.sides for one in t.fixtures)):
            stage = _("Stay on this page. Your first game opens by itself.")
        elif t.format == "night":
            stage = nights.standing(c, t, player)
        if t.state == "open":
            return Waiting(t.id, Joined((_("You have entered {title}.", title=title), stage)), "")
    return Waiting(t.id, _("{title}: {stage}", title=title, stage=stage), "")


def _going_on(c: Change, t: Tournament, fixture: Fixture, side: int) -> Line:
    """Of a match that has begun."""
    if not (formats.paired(t) and fixture.table):
        return ""
    title, name = words.numbered(t), standings.name_of(c, t, fixture.opponent(side))
    if _is_due(c, fixture, side):
        return _("{title}: it is your turn against {name}.", title=title, name=name)
    return _("{title}: your match against {name} is under way.", title=title, name=name)


def _awaited(c: Change, t: Tournament, side: int, mine: list[int]) -> tuple[str, ...]:
    """The opponents whom a side has asked for, unless one is there already."""
    if not formats.paired(t) or c.now - t.entrants[side].asked >= PATIENCE:
        return ()
    others = {t.fixtures[index].opponent(side): t.fixtures[index] for index in mine}
    if any(_waits(c, t, other) for other in others):
        return ()
    return tuple(standings.name_of(c, t, other) for other, one in others.items() if side in one.present)


def on_login(c: Change) -> list[Line]:
    """For a text client. A browser's lobby shows the same."""
    lines: list[Line] = [
        _('{news} Type "{line}".', news=one.text, line=one.line) for one in entered(c, c.me) if one.line
    ]
    inviting = [t for t in records.going(c) if t.organised and t.state == "open" and not t.password]
    if n := sum(c.actor not in records.audience(t) for t in inviting):
        lines.append(
            _.plural(
                '{n} tournament is open for entries: "tournaments".',
                '{n} tournaments are open for entries: "tournaments".',
                n=n,
            )
        )
    if left := sum(not deal.result for deal in dailies.glance(c, c.me)):
        lines.append(
            _.plural(
                '{n} daily deal waits for you: "daily".', '{n} daily deals wait for you: "daily".', n=left
            )
        )
    return lines
