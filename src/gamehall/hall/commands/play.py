"""Finding a game, and taking or giving up a seat."""

import secrets

from gamehall.hall.commands import game_lines
from gamehall.hall.commands.command import HallCommand
from gamehall.hall.output import links, lists, scenes
from gamehall.hall.state import people
from gamehall.hall.state.change import Change
from gamehall.hall.state.modes import PERSONAL, mode_of, usual_mode
from gamehall.hall.storage.records import Table
from gamehall.hall.storage.tournaments import Tournament
from gamehall.hall.tables import desk, finding, invitations, seating, seats, stepping
from gamehall.hall.tournaments import turning_up
from gamehall.kit.commands import Command, command_line, read_number, refuse_extra, split
from gamehall.kit.game import AnyGame
from gamehall.kit.text import Line, Messages, Refusal, Unreadable
from gamehall.kit.words.options import amend, read_pairs
from gamehall.kit.words.paging import one_page, split_page
from gamehall.kit.words.phrases import Duration, Joined, Series, Tint

_ = Messages(__package__)

NAMES_SHOWN = 5
INVITATION_SECONDS = 600


def _some(names: tuple[Line, ...]) -> Series:
    more = (_("{n} more", n=len(names) - NAMES_SHOWN),) if len(names) > NAMES_SHOWN else ()
    return Series(names[:NAMES_SHOWN] + more)


def games(c: Change, rest: str) -> None:
    lists.attach_games(c, c.settings.offered)
    busy = scenes.overview(c).playing
    for game in c.settings.offered:
        name = game.name if c.voice.spoken else f"{game.name:<10}"
        line = _("{name} {title}: {blurb}", name=Tint("C", name), title=game.title, blurb=game.blurb)
        c.reply(
            Joined((line, _("Playing: {names}.", names=_some(busy[game.name]))))
            if game.name in busy
            else line
        )
    c.reply(_('"play GAME" takes you there and sits you down.'))


def play(c: Change, rest: str) -> None:
    words = rest.split()
    options = [word for word in words if "=" in word or word.lower() == "private"]
    game = finding.find_game(c, " ".join(word for word in words if word not in options))
    if options:
        _open_private(c, game, [word for word in options if "=" in word])
    else:
        desk.play(c, game)


def _open_private(c: Change, game: AnyGame, pairs: list[str]) -> None:
    usual, personal = c.settings.games[game.name].rules, usual_mode(game) == PERSONAL
    rules = amend(usual, read_pairs(pairs))
    for table in map(c.table, c.me.tables):
        if table.game != game.name or mode_of(table).sole or mode_of(table).refereed or table.over:
            continue
        if personal and table.key:
            seating.stand(c, c.actor, table.id)
        elif not personal:
            raise Refusal(_("Finish the game of {game} that you have first.", game=game.title))
    room, key = c.world.room_for(game.name, c.me.room), secrets.token_urlsafe(9)
    table = stepping.open_table(
        c,
        game,
        rules,
        room,
        key=key,
        invited=(c.actor,),
        house_rules=rules != usual,
        locked=personal,
    )
    seating.sit(c, c.actor, table.id)
    if not personal:
        c.reply(_('This table is private: "invite PLAYER" lets someone in.'))
    seating.show_table(c, c.actor, c.table(table.id))


def list_tables(c: Change, typed: str) -> None:
    rest, page = split_page(typed)
    found = [
        table
        for game in ([finding.find_game(c, rest)] if rest else c.settings.offered)
        for table in c.tables_of(game.name)
        if not table.over and mode_of(table).listed and seating.may_enter(c.me, table)
    ]
    lists.attach_tables(c, found)
    shown, more = one_page(found, page, f"tables {rest}".rstrip())
    for table in shown:
        game, names = c.game(table), tuple(seats.names(c, table).values())
        marks = (
            [_("private")] * bool(table.key)
            + [_("password")] * bool(table.password)
            + [_("locked")] * table.locked
        )
        about = Joined(tuple(filter(None, (game.title, table.title, *marks))), ", ")
        taken = _("{taken} of {seats} seats", taken=len(names), seats=game.seating.seats)
        c.reply(
            _(
                "Table {number}: {about}, {seats}: {names}.",
                number=table.id,
                about=about,
                seats=taken,
                names=_some(names),
            )
        )
    c.reply(*more)
    c.reply(
        _('"join NUMBER" takes a seat, and "watch NUMBER" looks on.')
        if found
        else _('No table is open; "play GAME" opens one.')
    )


def _table_named(c: Change, rest: str) -> tuple[Table, str]:
    number, secret = split(rest)
    if number == "table":
        number, secret = split(secret)
    if not number.removeprefix("#").isdigit():
        raise Unreadable(_('Name a table by its number; "tables" lists them.'))
    return c.table(read_number(number, 0, 10**15)), secret


def join(c: Change, rest: str) -> None:
    game = finding.in_focus(c)
    if game and "join" in game_lines.words_of(game) and not split(rest)[0].lstrip("#")[:1].isdigit():
        game_lines.obey(c, game, command_line("join", rest))
        return
    desk.join(c, *_table_named(c, rest))


def watch(c: Change, rest: str) -> None:
    table, secret = _table_named(c, rest)
    refuse_extra("" if table.key or table.password else secret)
    seating.watch(c, c.actor, table.id, secret)


def table_meant(c: Change, rest: str = "") -> Table:
    """That of the game named, else the one in focus, else the one seat that the player has."""
    me = c.me
    if rest:
        table = finding.table_for(c, finding.find_game(c, rest))
    else:
        table = people.table_in_focus(c) or people.seat_taken(c, me) or c.find_table(me.watching)
    if table is None:
        raise Refusal(_("You are not at a table."))
    return table


def leave(c: Change, rest: str) -> None:
    if not rest and c.me.focus_game and not c.me.focus_table and not people.arena_of(c, c.me):
        c.amend(c.actor, focus_game="")
        c.reply(_("You are back in the hall."))
        return
    table = table_meant(c, "" if rest.lower() == "table" else rest)
    game, mode = c.game(table), mode_of(table)
    if not table.seat_of(c.actor):
        seating.stop_watching(c, c.actor)
        c.reply(_("You stop watching."))
    elif mode.bound and mode.refereed and not table.over:
        _put_down(c, table)
        c.touched.add(table.id)
        line = turning_up.way_back(c, table)
        c.reply(_('You put {title} down; "{line}" takes it up again.', title=game.title, line=line))
    elif mode.bound and not (table.key if mode == PERSONAL else table.over):
        _put_down(c, table)
        c.reply(_('You put {title} away; "play {game}" brings it back.', title=game.title, game=game.name))
    else:
        seating.stand(c, c.actor, table.id)
        if not mode.in_room:
            c.reply(_("You leave {title}.", title=game.title))


def _put_down(c: Change, table: Table) -> None:
    if c.me.focus_table == table.id:
        c.amend(c.actor, focus_game="", focus_table=0)


def focus(c: Change, rest: str) -> None:
    people.require_outside(c, c.me)
    table = table_meant(c, rest)
    seating.focus(c, c.actor, table.game, table.id)
    c.reply(_("Your commands now go to {title}.", title=c.game(table).title))
    seating.show_table(c, c.actor, table)


def invite(c: Change, rest: str) -> None:
    table = table_meant(c)
    game = c.game(table)
    if not table.seat_of(c.actor) or not mode_of(table).listed:
        raise Refusal(_("You can invite others only to a shared table at which you sit."))
    if not rest:
        if not c.context.url:
            raise Unreadable(_("Name a player."))
        c.reply(_("Anyone with this link can join you:"), *links.page(c, links.path_of(table)))
        return
    people.as_talk(c, "")
    names = [name for name in rest.replace(",", " ").split() if name.lower() != "and" or c.named(name)]
    others = {other.id: other.name for other in (people.find_online(c, name) for name in names or [rest])}
    text = _(
        "{name} invites you to table {number}: {game}.", name=c.me.name, number=table.id, game=game.title
    )
    choices = [(_("Join"), f"join {table.id}"), (_("Watch"), f"watch {table.id}")]
    for other in others:
        invitations.send(c, game.name, "table", other, text, choices, INVITATION_SECONDS, table.id)
    c.reply(_("You invite {name}.", name=Series(tuple(others.values()))))


def addbot(c: Change, rest: str) -> None:
    table = table_meant(c)
    bot = c.game(table).bot
    if not table.seat_of(c.actor) or not (bot and bot.companion):
        raise Refusal(_("A companion joins you only at a shared table where you sit."))
    seating.seat_bot(c, table.id, read_number(rest, 1, 3) if rest else 2)


def rules(c: Change, rest: str) -> None:
    game = finding.find_game(c, rest) if rest else finding.in_focus(c)
    if game is None:
        raise Refusal(_('No game is in focus; "rules GAME" names one.'))
    c.reply(*game_lines.manual(c, game))


def time(c: Change, rest: str) -> None:
    table = table_meant(c)
    if deadline := c.memory.deadlines.get(table.id):
        c.reply(_("The clock has {time} left.", time=Duration(deadline.due - c.now)))
    else:
        c.reply(_("No clock is running."))
    if table.refereed and not table.over and (t := c.find(Tournament, table.event)) and t.deadline:
        c.reply(_("Time left until the deadline: {time}.", time=Duration(t.deadline - c.now)))


def last(c: Change, rest: str) -> None:
    c.reply(*(c.session.last or [_("Nothing has happened at a table since you came in.")]))


COMMANDS: tuple[HallCommand, ...] = (
    Command("games", _("List the games, and who is playing."), games),
    Command(
        "play GAME [private] [RULE=VALUE...]",
        _(
            "Go to a game and sit down. A private table is for those you invite; with rules of its own it "
            "plays for table chips."
        ),
        play,
    ),
    Command("tables [GAME] [page N]", _("List the open tables."), list_tables),
    Command("join TABLE [PASSWORD]", _("Take a seat at a table."), join),
    Command("watch TABLE [PASSWORD]", _("Look on at a table."), watch),
    Command("leave [GAME]", _("Stand up, stop watching, or put a game away."), leave),
    Command("focus GAME", _("Send your bare commands to another game that you have going."), focus),
    Command("invite [PLAYER...]", _("Invite players to your table, or get a link to it."), invite),
    Command("addbot [LEVEL]", _("Seat a companion, who plays with the house's gold."), addbot),
    Command("rules [GAME]", _("Show the rules as this table plays them."), rules),
    Command("time", _("Say how long the running clock has left."), time),
    Command("last", _("Repeat what last happened at the table."), last),
)
