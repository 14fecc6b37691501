"""A line for a game: finding the game, its table and its command, and starting to play."""

from typing import Any

from gamehall import games
from gamehall.hall import coaching, people, scenes, seating, tables
from gamehall.hall.change import Change
from gamehall.hall.desk import HallDesk
from gamehall.hall.records import Table
from gamehall.kit.commands import Command, find, index, nearest, split, unknown
from gamehall.kit.game import AnyGame, Question
from gamehall.kit.phrases import Series
from gamehall.kit.telling import usages, you_can
from gamehall.kit.text import Ambiguous, Messages, Refusal, Unreadable

_ = Messages(__package__)


def offered(c: Change) -> list[AnyGame]:
    return [games.load(name) for name in c.settings.games]


def game_called(c: Change, name: str) -> AnyGame | None:
    """By its name or an alias; an item's name is the game on it that was last played."""
    if name in c.settings.games:
        return games.load(name)
    found = [game for game in offered(c) if name in game.aliases or (name and name == game.seating.item)]
    last = [c.table(id).game for id in c.me.tables]
    return max(found, key=lambda game: last.index(game.name) if game.name in last else -1, default=None)


def find_game(c: Change, typed: str) -> AnyGame:
    name = " ".join(typed.lower().split())
    if not name:
        raise Unreadable(_('Name a game; "games" lists them.'))
    if game := game_called(c, name) or game_called(c, name.replace(" ", "")):
        return game
    begun = [game for game in offered(c) if game.name.startswith(name)]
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
    table = people.arena_of(c, me) or c.find_table(me.focus_table)
    return (
        c.game(table) if table else games.load(me.focus_game) if me.focus_game in c.settings.games else None
    )


def table_for(c: Change, game: AnyGame) -> Table | None:
    me = c.me
    for table in (c.find_table(me.focus_table), seating.seated_at(c, me, game), c.find_table(me.watching)):
        if table and table.game == game.name:
            return table
    return None


def words_of(game: AnyGame) -> dict[str, Command[Any]]:
    return game.words | index(game.lobby.commands) if game.lobby.commands else game.words


def obey(c: Change, game: AnyGame, line: str) -> None:
    """A line without the game's name in front."""
    word, rest = split(line)
    words, table = words_of(game), table_for(c, game)
    own = seating.seated_at(c, c.me, game)
    if table and own and not own.over and not table.seat_of(c.actor) and word not in index(game.questions):
        table = own  # only questions are about a game that one is watching
    if word not in words:
        if table is None and game.seating.item and not any(known.startswith(word) for known in words):
            table = _open_own(c, game)
        if table and try_bare(c, table, line):
            return
        if game.lobby.bare and (c.named(word) or not any(known.startswith(word) for known in words)):
            game.lobby.bare(HallDesk(c, game), line)
            return
    command = find(word, words)
    if command is None:
        raise unknown(word, words)
    if command in game.lobby.commands:
        command.run(HallDesk(c, game), rest)
        return
    if table is None and game.seating.item:
        table = _open_own(c, game)
    if table is None:
        raise Refusal(
            _('You are not playing {title}; "play {game}" starts.', title=game.title, game=game.name)
        )
    at_table(c, table, f"{word if word in words else command.word} {rest}")


def try_bare(c: Change, table: Table, line: str) -> bool:
    if c.game(table).bare(line, tables.view(c, table, c.actor)) is None:
        return False
    at_table(c, table, line)
    return True


def at_table(c: Change, table: Table, line: str) -> None:
    scene = scenes.table_scene(c, table, c.actor, c.voice)
    game, view = scene.game, scene.view
    try:
        action = game.parse(line, view)
        if isinstance(action, Question):
            c.reply(*action.answer(action.rest, view, scene.reader))
            return
        if scene.seat is None:
            raise Refusal(_('You are only watching; "join {number}" takes a seat.', number=table.id))
        seat = scene.seat
        tables.step(c, table.id, lambda game, table: game.act(table.state, seat, action, c.chance))
    except Refusal as refusal:
        if (
            not isinstance(refusal, Unreadable)
            and game.hints
            and scene.seat
            and (offers := game.offers(view))
        ):
            refusal.hints.append(you_can(usages(game, offers)))
        raise
    if c.me.options.coach:
        coaching.remark(c, table, view, action)


def play(c: Change, game: AnyGame) -> None:
    """Go to the game and sit down, or go back to the seat that one has."""
    table = seating.seated_at(c, c.me, game)
    if (arena := people.arena_of(c, c.me)) and arena is not table:
        people.require_outside(c, c.me)
    if table and table.over and game.seating.item and not table.locked:
        seating.stand(c, c.actor, table.id)
        table = seating.seated_at(c, c.me, game)
    if table and (not table.over or (game.seating.item and table.locked)):
        seating.focus(c, c.actor, game.name, table.id)
    elif game.seating.item:
        table = _open_own(c, game)
    elif game.lobby.play:
        if table:
            seating.stand(c, c.actor, table.id)
        if game.seating.kind != "carried":
            seating.walk(c, c.actor, c.world.room_for(game.name, c.me.room))
        seating.focus(c, c.actor, game.name)
        game.lobby.play(HallDesk(c, game))
        return
    else:
        table = sit_anywhere(c, game)
    seating.show_table(c, c.actor, c.table(table.id))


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
    table = table or max(free, key=lambda table: sum(map(c.online, table.people())), default=None)
    table = table or tables.open_table(c, game, rules, room or c.world.room_for(game.name, c.me.room))
    seating.sit(c, c.actor, table.id)
    return c.table(table.id)


def _open_own(c: Change, game: AnyGame) -> Table:
    item = c.world.items.get(game.seating.item)
    lent = any(c.game(c.table(id)).seating.item == game.seating.item for id in c.me.tables)
    if item and not lent and game.seating.item not in c.me.items:
        c.reply(_("The hall lends you {item}. Rewards are paid only on one that you own.", item=item.name))
    table = tables.open_table(c, game, c.settings.games[game.name].rules, c.me.room, locked=True)
    seating.sit(c, c.actor, table.id)
    return c.table(table.id)
