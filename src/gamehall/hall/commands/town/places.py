"""Looking and walking."""

from functools import partial

from gamehall import games
from gamehall.hall.commands import game_lines
from gamehall.hall.commands.command import HallCommand
from gamehall.hall.commands.town import scenery, things
from gamehall.hall.output import rooms, scenes
from gamehall.hall.state import people
from gamehall.hall.state.change import Change
from gamehall.hall.state.modes import PERSONAL, mode_of, usual_mode
from gamehall.hall.storage.records import Table
from gamehall.hall.tables import finding, seating, seats
from gamehall.hall.world.model import Direction, spellings
from gamehall.kit.commands import Command, index, read_line
from gamehall.kit.text import Line, Messages, Refusal, Unreadable
from gamehall.kit.words.options import amend
from gamehall.kit.words.phrases import Joined, Series

_ = Messages(__package__)


def look(c: Change, rest: str) -> None:
    me, target = c.me, " ".join(rest.lower().split()).removeprefix("at ").removeprefix("the ")
    table = people.table_in_focus(c)
    if table and target in ("", "table") and not (table.over and mode_of(table).confines):
        _look_at_table(c, table)
    elif target in ("", "room", "around", "here"):
        people.require_outside(c, me)
        c.reply(*rooms.describe(c))
    else:
        _look_at(c, target)


def _look_at_table(c: Change, table: Table) -> None:
    scene = scenes.table_scene(c, table, c.actor, c.voice)
    c.reply(*seats.said_at(table, scene.game.describe(scene.view, scene.reader)))
    c.outbox.hint(table.id, c.actor)


def _look_at(c: Change, target: str) -> None:
    me, world = c.me, c.world
    here = world.rooms[me.room].people
    for_sale = [item for id in here for item in world.people[id].sells]
    game = finding.game_called(c, target)
    table = finding.table_for(c, game) if game else None
    locals = [
        id
        for id in here
        if any(target in name.lower().split() for name in (id, *spellings(world.people[id].name)))
    ]
    if item := things.find_item(c, target, [*me.items, *for_sale]):
        c.reply(*things.describe_item(c, item))
    elif table:
        _look_at_table(c, table)
    elif locals:
        c.reply(world.people[locals[0]].text)
    elif target == "voucher" and me.funds.vouchers:
        things.inventory(c, "")
    elif (
        (other := me if target in ("me", "self") else c.named(target))
        and c.online(other.id)
        and other.room == me.room
    ):
        c.reply(_("{name}, level {level}.", name=other.name, level=other.level))
    elif asked := [
        game
        for game in c.settings.offered
        if usual_mode(game) == PERSONAL and target in index(game.questions)
    ]:
        game_lines.obey(c, asked[0], read_line(target))
    elif seen := scenery.look_at(c, target):
        c.reply(*seen)
    else:
        raise Unreadable(_("You see nothing like that here."))


def go(c: Change, room: str) -> None:
    table = people.seat_taken(c, c.me)
    if table and room != c.me.room and table.seats[table.people()[c.actor]].held.total:
        raise Refusal(_('You have a stake on the table; "leave" it first.'))
    seating.walk(c, c.actor, room)
    if c.me.focus_game and not c.me.focus_table:
        c.amend(c.actor, focus_game="")
    c.reply(*rooms.describe(c))


def walk(direction: Direction, c: Change, rest: str) -> None:
    people.require_outside(c, c.me)
    room = c.world.rooms[c.me.room]
    if direction in room.exits:
        go(c, room.exits[direction])
    elif (gate := room.gates.get(direction)) and gate.game in c.settings.games:
        rules = amend(c.settings.games[gate.game].rules, gate.rules)
        seating.show_table(c, c.actor, finding.sit_anywhere(c, games.load(gate.game), c.me.room, rules))
    else:
        refusal = Refusal(
            _("There is no way {direction} from here.", direction=rooms.DIRECTIONS[direction][1])
        )
        refusal.hints += rooms.exits_to_fit(c.world, room, c.voice)
        raise refusal


def exits(c: Change, rest: str) -> None:
    people.require_outside(c, c.me)
    c.reply(*rooms.exits_to_fit(c.world, c.world.rooms[c.me.room], c.voice))


def recall(c: Change, rest: str) -> None:
    go(c, c.world.recall_point(c.me.room))


def travel(c: Change, rest: str) -> None:
    def letters(text: str) -> str:
        return "".join(filter(str.isalnum, text.casefold()))

    wanted, towns = letters(rest.lower().removeprefix("to ")), c.world.towns
    found = [
        town
        for id, town in towns.items()
        if any(wanted in letters(name) for name in (id, *spellings(town.name)))
    ]
    found = [town for town in found if wanted in map(letters, spellings(town.name))] or found
    if len(found) != 1:
        names = Series(tuple(town.name for town in found or towns.values()), either=True)
        raise Unreadable(_("You can travel to {towns}.", towns=names))
    go(c, found[0].arrival)


def show_map(c: Change, rest: str) -> None:
    people.require_outside(c, c.me)
    world = c.world
    town = world.rooms[c.me.room].town
    c.reply(_("{town}:", town=world.towns[town].name))
    for id, room in world.rooms.items():
        if room.town == town:
            found: list[Line] = [_("you")] if id == c.me.room else []
            found += [*(world.people[local].name for local in room.people), *room.games]
            name = (
                _("{room} ({found})", room=room.name, found=Joined(tuple(found), ", "))
                if found
                else room.name
            )
            c.reply(_("{room}. {exits}", room=name, exits=rooms.exits(world, room)))
    others = tuple(other.name for id, other in world.towns.items() if id != town)
    if others:
        c.reply(_("You can travel to {towns}.", towns=Series(others, either=True)))


COMMANDS: tuple[HallCommand, ...] = (
    Command(
        "look [THING]",
        _('Describe the game in focus or the room; "look room" is always the room.'),
        look,
        ("l",),
    ),
    Command("exits", _('List the ways out. Walk by typing one, such as "north" or "n".'), exits),
    Command("map", _("Show this town, and name the others."), show_map),
    Command("recall", _("Go to the town's recall point."), recall),
    Command("travel TOWN", _("Go to another town."), travel),
)
WALKS: tuple[HallCommand, ...] = tuple(
    Command(direction, _("Walk {direction}.", direction=name), partial(walk, direction), (short,))
    for direction, (short, name) in rooms.DIRECTIONS.items()
)
