"""The lobby's parts, from the top of the page down."""

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from gamehall import games
from gamehall.fronts.web.menu import parts as menu
from gamehall.hall.api import (
    BROKE_BELOW,
    DIRECTIONS,
    Hall,
    HallScene,
    Overview,
    Player,
    dailies,
    notices,
    reports,
    showing,
    turning_up,
    turns,
    ways_out,
)
from gamehall.kit.drawing import Drawing, Part
from gamehall.kit.game import AnyGame

draw = Drawing(__package__)

NAMES_ON_A_CARD = 3
NAMES_HERE = 8


def door(hall: Hall) -> Part:
    return draw("door", "door", hall.settings.registration, menu.LOG_IN, menu.CREATE)


def lobby(hall: Hall, scene: HallScene, player: Player, company: Mapping[str, Part]) -> Iterator[Part]:
    world, (here, *cards, room, tables) = hall.context.world, company.values()
    yield from _club(hall, player)
    yield from (_welcome(hall, scene, player), here, *cards, room)
    towns = tuple((id, town.name, town.at) for id, town in world.towns.items())
    yield draw("map", "world_map", towns, world.rooms[player.room].town)
    items = tuple((id, world.items[id].name) for id in player.items if id in world.items)
    broke = player.funds.purse + player.funds.bank < BROKE_BELOW
    yield draw("pockets", "pockets", player.funds, items, player.level, broke)
    # Last, so that a table which opens moves nothing under a pointer.
    yield tables


class Standpoint(NamedTuple):
    """All that `company` knows of a viewer, so that those who are alike in it can share its parts."""

    room: str
    has_vouchers: bool
    name: str
    """Empty unless it is among the names shown, from which a viewer's own is left out."""


def standpoint(overview: Overview, player: Player) -> Standpoint:
    name = player.name if player.name in overview.named else ""
    return Standpoint(player.room, bool(player.funds.vouchers), name)


def company(hall: Hall, overview: Overview, viewer: Standpoint) -> Iterator[Part]:
    """The parts that show who is where."""
    others = tuple(name for name in overview.online if name != viewer.name)[:NAMES_HERE]
    yield draw("company", "company", others, max(0, overview.count - 1 - len(others)))
    yield from game_cards(hall.settings.offered, overview.playing)
    yield _room(hall, viewer, overview.rooms.get(viewer.room, ()))
    yield _open_tables(overview)


def _welcome(hall: Hall, scene: HallScene, player: Player) -> Part:
    """What waits for the player."""
    c = hall.change()
    due = {table.id for table in turns.waiting(c, player)}
    own = tuple(
        (id, games.load(game).title, id in due)
        for id, game in reversed(scene.own)
        if (table := c.find_table(id)) and not table.refereed
    )
    reported = len(reports.waiting(c)) if player.immortal else 0
    return draw("welcome", "welcome", own, notices.motd(c), reported)


def _club(hall: Hall, player: Player) -> Iterator[Part]:
    """What waits for the player, and today's deals."""
    c = hall.change()
    yield draw("entered", "entered", tuple(turning_up.entered(c, player)))
    deals = tuple(
        (deal.game.name, deal.game.title, deal.entrants, deal.begun, deal.result)
        for deal in dailies.glance(c, player)
    )
    to_enter = sum(t.state == "open" and t.side_of(player.id) is None for t in showing.listed(c))
    yield draw("dailies", "dailies", deals, dailies.streak(c, player), to_enter)


def game_cards(offered: Iterable[AnyGame], playing: Mapping[str, tuple[str, ...]]) -> list[Part]:
    """Without their pictures, which the page fetches once and keeps."""
    return [
        draw(
            f"game-{game.name}",
            "game_card",
            game.name,
            game.title,
            game.blurb,
            playing.get(game.name, ())[:NAMES_ON_A_CARD],
            len(playing.get(game.name, ())),
        )
        for game in offered
    ]


def _open_tables(overview: Overview) -> Part:
    rows = []
    for table in overview.tables:
        game = games.load(table.game)
        full = len(table.names) >= game.seating.seats and not (game.bot and game.bot.companion)
        rows.append((table.id, table.title or game.title, table.names, full))
    return draw("tables", "open_tables", tuple(rows))


def _room(hall: Hall, viewer: Standpoint, present: tuple[tuple[str, bool], ...]) -> Part:
    world = hall.context.world
    room, offered = world.rooms[viewer.room], hall.settings.games
    locals = tuple(
        (
            local.name,
            local.text,
            local.deals,
            local.vouchers,
            tuple((id, world.items[id]) for id in local.sells),
        )
        for local in map(world.people.__getitem__, room.people)
    )
    return draw(
        "room",
        "room",
        room.name,
        world.towns[room.town].name,
        room.text,
        tuple((way, DIRECTIONS[way][1], place) for way, place in ways_out(world, room).items()),
        tuple((name, games.load(name).title) for name in room.games if name in offered),
        locals,
        tuple(person for person in present if person[0] != viewer.name),
        viewer.has_vouchers,
    )
