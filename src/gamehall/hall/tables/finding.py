"""Which game and which table a player means, and finding them a seat."""

from typing import Any

from gamehall import games
from gamehall.hall.state import people
from gamehall.hall.state.change import Change
from gamehall.hall.state.modes import PERSONAL, mode_of, usual_mode
from gamehall.hall.storage.records import Table
from gamehall.hall.tables import seating, stepping
from gamehall.kit.commands import nearest
from gamehall.kit.game import AnyGame
from gamehall.kit.text import Ambiguous, Messages, Unreadable
from gamehall.kit.words.phrases import Series

_ = Messages(__package__)


def game_called(c: Change, name: str) -> AnyGame | None:
    """By its name or an alias; an item's name is the game on it that was last played."""
    if name in c.settings.games:
        return games.load(name)
    found = [
        game for game in c.settings.offered if name in game.aliases or (name and name == game.seating.item)
    ]
    last = [c.table(id).game for id in c.me.tables]
    return max(found, key=lambda game: last.index(game.name) if game.name in last else -1, default=None)


def game_spelt(c: Change, words: str) -> AnyGame | None:
    """Also by a name that is typed with spaces, as `red dog` is."""
    return game_called(c, words) or game_called(c, words.replace(" ", ""))


def on_item(c: Change, item: str) -> AnyGame | None:
    """The game that was last played on a handheld."""
    return (
        game_called(c, item)
        if any(item and game.seating.item == item for game in c.settings.offered)
        else None
    )


def find_game(c: Change, typed: str) -> AnyGame:
    name = " ".join(typed.lower().split())
    if not name:
        raise Unreadable(_('Name a game; "games" lists them.'))
    if game := game_spelt(c, name):
        return game
    begun = [game for game in c.settings.offered if game.name.startswith(name)]
    if len(begun) == 1:
        return begun[0]
    if begun:
        choices = Series(tuple(game.name for game in begun), either=True)
        raise Ambiguous(_('"{word}" could be {choices}.', word=name, choices=choices))
    if near := nearest(name, c.settings.games):
        raise Unreadable(_('There is no game "{name}"; did you mean "{near}"?', name=name[:40], near=near))
    raise Unreadable(_('There is no game "{name}"; "games" lists them.', name=name[:40]))


def in_focus(c: Change) -> AnyGame | None:
    """The game that bare commands go to."""
    me = c.me
    table = people.table_in_focus(c)
    return (
        c.game(table) if table else games.load(me.focus_game) if me.focus_game in c.settings.games else None
    )


def table_for(c: Change, game: AnyGame) -> Table | None:
    me = c.me
    for table in (c.find_table(me.focus_table), seating.seated_at(c, me, game), c.find_table(me.watching)):
        if table and table.game == game.name:
            return table
    fixtures = (
        table for table in map(c.table, me.tables) if mode_of(table).refereed and mode_of(table).listed
    )
    return next((table for table in fixtures if table.game == game.name and not table.over), None)


def rules_for(c: Change, game: AnyGame) -> Any:
    """Those of the player's table, or else the hall's."""
    return (table_for(c, game) or c.settings.games[game.name]).rules


def go_to(c: Change, game: AnyGame) -> Table | None:
    """Go back to the seat that one has, or sit down. None if the game's own lobby takes it from here."""
    table, usual = seating.seated_at(c, c.me, game, ordinary=True), usual_mode(game)
    if (arena := people.arena_of(c, c.me)) and arena is not table:
        people.require_outside(c, c.me)
    if table and table.over and usual == PERSONAL != mode_of(table):
        seating.stand(c, c.actor, table.id)
        table = seating.seated_at(c, c.me, game, ordinary=True)
    if table and (not table.over or mode_of(table) == PERSONAL):
        seating.focus(c, c.actor, game.name, table.id)
        return table
    if usual == PERSONAL:
        return open_own(c, game)
    if not game.lobby.play:
        return sit_anywhere(c, game)
    if table:
        seating.stand(c, c.actor, table.id)
    if usual.sole:
        seating.walk(c, c.actor, c.world.room_for(game.name, c.me.room))
    seating.focus(c, c.actor, game.name)
    return None


def sit_anywhere(c: Change, game: AnyGame, room: str = "", rules: Any = None) -> Table:
    """At the public table where the player's bets still lie, else the fullest with room, else a new one."""
    rules = rules or c.settings.games[game.name].rules
    free = [
        table
        for table in c.tables_of(game.name)
        if not (table.key or table.password or table.locked or table.over)
        and table.rules == rules
        and room in ("", table.room)
        and (table.kept_for(c.actor) or seating.has_room(c, table))
    ]
    table = next((table for table in free if table.kept_for(c.actor)), None)
    free.sort(key=lambda table: -sum(map(c.online, table.people())))
    table = table or next((table for table in free if seating.would_seat(c, c.actor, table)), None)
    table = table or stepping.open_table(c, game, rules, room or c.world.room_for(game.name, c.me.room))
    seating.sit(c, c.actor, table.id)
    return c.table(table.id)


def open_own(c: Change, game: AnyGame) -> Table:
    item = c.world.items.get(game.seating.item)
    lent = any(c.game(c.table(id)).seating.item == game.seating.item for id in c.me.tables)
    if item and not lent and game.seating.item not in c.me.items:
        c.reply(_("The hall lends you {item}. Rewards are paid only on one that you own.", item=item.name))
    table = stepping.open_table(c, game, c.settings.games[game.name].rules, c.me.room, locked=True)
    seating.sit(c, c.actor, table.id)
    return c.table(table.id)
