"""Gathering players for a game: which tables are open, hosting one, and being admitted to one."""

from typing import Any

from gamehall.hall.state import people
from gamehall.hall.state.change import Change
from gamehall.hall.state.input import digest
from gamehall.hall.state.modes import mode_of
from gamehall.hall.storage.records import Table
from gamehall.hall.tables import invitations, seating, stepping
from gamehall.hall.tables.listing import HallListing
from gamehall.kit.game import AnyGame
from gamehall.kit.lobby import Admission, Desk
from gamehall.kit.text import Messages, Refusal

_ = Messages(__package__)

LONGEST_TITLE = 60


def going(c: Change, game: AnyGame) -> list[Table]:
    return [table for table in c.tables_of(game.name) if not table.over and seating.may_enter(c.me, table)]


def gathering(c: Change, game: AnyGame) -> list[Table]:
    terms = game.lobby.enrolment
    return [
        table
        for table in going(c, game)
        if terms
        and (table.room == c.me.room or not terms.local)
        and seating.free_seat(c, table)
        and not mode_of(table).refereed
        and not table.seat_of(c.actor)
        and terms.open(HallListing(c, table.id))
    ]


def host(c: Change, game: AnyGame, rules: Any, title: str, password: str, locked: bool, seat: int) -> int:
    if len(title) > LONGEST_TITLE:
        raise Refusal(_("A title is at most {n} characters.", n=LONGEST_TITLE))
    _step_away(c, game)
    table = stepping.open_table(
        c,
        game,
        rules,
        c.me.room,
        title=title and people.as_talk(c, title),
        password=password and digest(password),
        invited=(c.actor,),
        locked=locked,
    )
    seating.sit(c, c.actor, table.id, number=seat)
    return table.id


def enrol(c: Change, desk: Desk[Any, Any], table: Table, typed: str) -> None:
    """`typed` is a password, a private table's key, or whatever else the game asks of those who join."""
    game = c.game(table)
    terms = game.lobby.enrolment
    if table.seat_of(c.actor):
        seating.focus(c, c.actor, game.name, table.id)
        seating.show_table(c, c.actor, table)
        return
    if table.key and typed == table.key:
        invitations.let_in(c, table.id, c.actor)
        typed = ""
    if terms is None and mode_of(table).confines and not table.key:
        raise Refusal(_('An arena has its own way in; see "help {game}".', game=game.name))
    _step_away(c, game)
    admission = terms.admit(desk, desk.table(table.id), typed) if terms else Admission(typed)
    seating.sit(c, c.actor, table.id, admission.password, admission.seat)
    if terms is None:
        seating.show_table(c, c.actor, c.table(table.id))


def _step_away(c: Change, game: AnyGame) -> None:
    """Be free for another of the game's tables, unless that would give a game up."""
    terms = game.lobby.enrolment
    for table in map(c.table, c.me.tables):
        if terms and table.game == game.name and mode_of(table).listed and not mode_of(table).refereed:
            if reason := terms.busy(HallListing(c, table.id)):
                raise Refusal(reason)
            seating.stand(c, c.actor, table.id)
