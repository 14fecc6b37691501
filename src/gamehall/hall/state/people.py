"""Where players are, and who hears them."""

from collections.abc import Callable, Container

from gamehall.hall.state import sanctions
from gamehall.hall.state.change import Change
from gamehall.hall.state.draft import DAY
from gamehall.hall.state.input import check_words
from gamehall.hall.state.modes import mode_of
from gamehall.hall.storage.records import KeyValue, Player, Table
from gamehall.hall.world.model import Local
from gamehall.kit.commands import refuse_extra
from gamehall.kit.text import LANGUAGES, Line, Messages, Phrase, Refusal, Voice
from gamehall.kit.words.phrases import Joined

_ = Messages(__package__)

MOST_NOTICES = 20
CROWD = 20
"""In a fuller room nobody is told of each coming and going."""


def seat_taken(c: Change, player: Player) -> Table | None:
    """The one table or arena at which a player sits; carried games aside."""
    for id in player.tables:
        if mode_of(table := c.table(id)).sole:
            return table
    return None


def arena_of(c: Change, player: Player) -> Table | None:
    table = seat_taken(c, player)
    return table if table and not table.over and mode_of(table).confines else None


def table_in_focus(c: Change) -> Table | None:
    """A fight holds its players' attention, whatever else they have looked at."""
    return arena_of(c, c.me) or c.find_table(c.me.focus_table)


def require_outside(c: Change, player: Player) -> None:
    if arena_of(c, player):
        if player.id == c.actor:
            raise Refusal(_('You cannot do that in an arena; "leave" it first.'))
        raise Refusal(_("{name} is in an arena.", name=player.name))


def present(c: Change, room: str) -> list[Player]:
    """Who is online in a room, and not away in an arena."""
    ids = c.memory.in_room[room] | {c.actor} if c.actor else c.memory.in_room[room]
    players = [c.player(id) for id in sorted(ids)]
    return [
        player for player in players if player.room == room and not (player.tables and arena_of(c, player))
    ]


def tell_neighbours(c: Change, player: Player, line: Line) -> None:
    if len(c.memory.in_room[player.room]) <= CROWD:
        others = [
            other.id for other in present(c, player.room) if other.id != player.id and not other.options.brief
        ]
        c.outbox.tell(others, "room", [line])


def leave_notice(c: Change, id: int, text: Line) -> None:
    """It is told when the player next comes in."""
    said = {language: Voice(language).say(text) for language in LANGUAGES}
    c.amend(id, notices=(*c.player(id).notices, said)[-MOST_NOTICES:])


def tell_surely(c: Change, id: int, *lines: Line) -> None:
    """Someone who is away hears it when they next come in."""
    if c.online(id):
        c.outbox.tell([id], "hall", lines)
    elif c.find(Player, id):
        leave_notice(c, id, Joined(lines))


def listeners(c: Change, channel: str) -> list[int]:
    return [id for id in c.memory.sessions if channel not in c.player(id).channels_off]


def announce(c: Change, text: Line, but: Container[int] = ()) -> None:
    """The GAME channel, which only the hall and its games speak on."""
    c.outbox.tell(
        [id for id in listeners(c, "game") if id not in but], "game", [_("[GAME] {text}", text=text)]
    )


def proclaim(c: Change, text: Line, but: Container[int] = ()) -> None:
    """Announce what a player opens or asks for, to those who do not ignore them."""
    announce(c, text, {id for id in c.memory.sessions if id in but or c.actor in c.player(id).ignores})


def _one_called(c: Change, typed: str) -> Player | None:
    if not typed:
        raise Refusal(_("Name a player."))
    name, _space, more = typed.partition(" ")
    refuse_extra(more.strip())
    return c.named(name)


def find_online(c: Change, name: str, here: bool = False) -> Player:
    player = _one_called(c, name)
    if player is None or not c.online(player.id):
        raise Refusal(_('Nobody called "{name}" is in the hall.', name=name[:20]))
    if here and (player.room != c.me.room or arena_of(c, player) is not arena_of(c, c.me)):
        raise Refusal(_("{name} is not here.", name=player.name))
    return player


def find_account(c: Change, name: str) -> Player:
    if (player := _one_called(c, name)) is None:
        raise Refusal(_('There is no player called "{name}".', name=name[:20]))
    return player


def local_who(c: Change, does: Callable[[Local], object]) -> Local | None:
    """Someone who belongs to this room."""
    here = (c.world.people[id] for id in c.world.rooms[c.me.room].people)
    return None if arena_of(c, c.me) else next(filter(does, here), None)


def heeding(c: Change, players: list[int]) -> list[int]:
    """Those who do not ignore the one who speaks."""
    return [id for id in players if c.actor not in c.player(id).ignores]


def as_talk(c: Change, typed: str) -> str:
    sanctions.check(c, "mute", c.actor, sanctions.MUTED)
    check_words(typed, c.settings.barred_words)
    return typed


def count_daily(c: Change, deed: str, most: int, refusal: Phrase) -> None:
    """One more of what a player may do only so often in a day, which begins with the first."""
    done = c.value(key := f"{deed} {c.actor}") or KeyValue(key, "0", c.now + DAY)
    if c.settings.limits.enabled and int(done.value) >= most:
        raise Refusal(refusal)
    c.put(KeyValue(key, str(int(done.value) + 1), done.until))
