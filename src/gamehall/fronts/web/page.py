"""One browser page: its regions as parts, and only what has changed of them in each message."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from gamehall import games
from gamehall.fronts.as_json import told
from gamehall.fronts.web.painter import paint
from gamehall.hall.api import (
    DIRECTIONS,
    GameScene,
    Hall,
    HallScene,
    Player,
    TableScene,
    Update,
    World,
    mode_of,
    ways_out,
)
from gamehall.kit.drawing import Drawing, Part
from gamehall.kit.events import Event
from gamehall.kit.game import AnyGame

draw = Drawing(__package__)

SHORTEST_CLOCK = 2.0
"""Seconds. A shorter one, such as an arena's tick, is not drawn."""
NAMES_ON_A_CARD = 3


def game_cards(offered: Iterable[AnyGame], playing: Mapping[str, tuple[str, ...]]) -> list[Part]:
    return [
        draw(
            f"game-{game.name}",
            "game_card",
            game.name,
            game.title,
            game.blurb,
            game.picture,
            playing.get(game.name, ())[:NAMES_ON_A_CARD],
            len(playing.get(game.name, ())),
        )
        for game in offered
    ]


def _speaks(update: Update) -> bool:
    return bool(update.reply or update.lines or update.events or update.closing)


def _facts(update: Update) -> dict[str, Any]:
    """What the page's own script must know."""
    scene = update.scene
    facts = {
        "language": update.voice.language,
        "table": 0,
        "turn": 0,
        "game": "",
        "clock": None,
        "scripts": (),
    }
    if isinstance(scene, TableScene):
        game, table, deadline = scene.game, scene.table, scene.deadline
        return facts | {
            "table": table.id,
            "turn": game.turn(table.state),
            "game": game.name,
            "clock": deadline if deadline and deadline[1] >= SHORTEST_CLOCK else None,
            "scripts": [asset for asset in game.assets if asset.endswith(".js")],
            "path": f"/table/{table.id}",
        }
    if isinstance(scene, GameScene):
        return facts | {"game": scene.game.name, "path": f"/play/{scene.game.name}"}
    return facts | {"path": "/" if update.player else None}


class Page:
    def __init__(self, hall: Hall) -> None:
        self._hall = hall
        self._sent: dict[str, dict[str, Part]] = {}
        self._facts: dict[str, Any] = {}
        self._shown: tuple[object, list[Part]] = (None, [])

    def messages(self, updates: Sequence[Update]) -> Iterator[dict[str, Any]]:
        """Updates that come together for the table on the screen are drawn as one, before any is told."""
        if all(map(self._is_on_screen, updates)):
            first, *rest = [self._spoken(update) for update in updates if _speaks(update)] or [{}]
            events = [event for update in updates for event in update.events]
            yield from filter(None, (first | self._drawn(updates[-1], events), *rest))
            return
        for update in updates:
            message = self._spoken(update) if _speaks(update) else {}
            shows = update.scene or (update.player is None and update.ok)
            if shows and (update is updates[-1] or _speaks(update)):
                message |= self._drawn(update, update.events)
            if message:
                yield message

    def _is_on_screen(self, update: Update) -> bool:
        return isinstance(update.scene, TableScene) and update.scene.table.id == self._facts.get("table")

    def _spoken(self, update: Update) -> dict[str, Any]:
        message = {key: value for key, value in told(update).items() if value}
        if update.reply and update.question:
            message["question"] = update.question
        if update.drawing:
            message["drawing"] = paint(update.drawing, update.voice.language)
        return message

    def _drawn(self, update: Update, events: Sequence[Event]) -> dict[str, Any]:
        scene, language, facts = update.scene, update.voice.language, _facts(update)
        if language != self._facts.get("language"):
            self._sent = {}
        if (facts["table"], facts["game"]) != (self._facts.get("table"), self._facts.get("game")):
            self._sent.pop("table", None)
        message: dict[str, Any] = {}
        if facts["scripts"] and isinstance(scene, TableScene):
            message = {"view": scene.view, "events": events}
        if sounds := [event.sound for event in events if event.sound]:
            message["sounds"] = list(dict.fromkeys(sounds))
        regions = self._regions(update).items()
        if changed := {
            name: patch for name, parts in regions if (patch := self._patch(name, parts, language))
        }:
            message["regions"] = changed
        if facts != self._facts:
            news = {name: value for name, value in facts.items() if self._facts.get(name, ...) != value}
            if news.get("clock"):
                news["clock"] = {"left": news["clock"][0] - self._hall.time.now(), "whole": news["clock"][1]}
            self._facts, message["facts"] = facts, news
        return message

    def _regions(self, update: Update) -> dict[str, Iterable[Part]]:
        scene, player = update.scene, update.player
        regions: dict[str, Iterable[Part]]
        if isinstance(scene, TableScene):
            regions = {"bar": [self._bar(scene)], "table": self._table(scene), "lobby": ()}
        elif isinstance(scene, GameScene):
            bar = draw("bar", "lobby_bar", scene.game.name, scene.game.title)
            regions = {"bar": [bar], "table": scene.parts, "lobby": ()}
        else:
            lobby = self._lobby(scene, player) if scene and player else [self._door()]
            regions = {"bar": (), "table": (), "lobby": lobby}
        return {"top": self._top(update), **regions, "entry": [draw("entry", "entry")]}

    def _table(self, scene: TableScene) -> list[Part]:
        """Many commands at a table change only their own player's view."""
        seen = (scene.table.id, scene.view, scene.reader)
        if seen != self._shown[0]:
            self._shown = (seen, list(scene.game.parts(scene.view, scene.reader)))
        return self._shown[1]

    def _patch(self, region: str, parts: Iterable[Part], language: str) -> dict[str, Any]:
        before, now = self._sent.get(region), {part.id: part for part in parts}
        self._sent[region] = now
        patch: dict[str, Any] = {}
        if before is None or list(before) != list(now):
            patch["order"] = list(now)
        if html := {
            id: (part.macro, paint(part, language))
            for id, part in now.items()
            if not before or before.get(id) != part
        }:
            patch["html"] = html
        return patch

    def _top(self, update: Update) -> Iterator[Part]:
        player, scene = update.player, update.scene
        yield draw("brand", "brand", self._hall.settings.name)
        if player:
            chips = (
                scene.seat.purse
                if isinstance(scene, TableScene) and scene.seat and scene.table.house_rules
                else None
            )
            yield draw("purse", "purse", player.funds.purse, chips, player.tagged)
            yield draw(
                "menu",
                "menu",
                player.name,
                player.guest,
                player.options.coach,
                player.options.slow,
                update.voice.spoken,
            )

    def _bar(self, scene: TableScene) -> Part:
        game, table, seated = scene.game, scene.table, scene.seat is not None
        shared = game.seating.seats > 1 and mode_of(table).listed
        return draw(
            "bar",
            "table_bar",
            game.name,
            table.title or game.title,
            table.id,
            table.key if seated else "",
            self._hall.context.url,
            seated,
            shared,
            game.study is not None,
            bool(game.boards),
            bool(game.bot and game.bot.companion),
        )

    def _door(self) -> Part:
        return draw("door", "door", self._hall.settings.registration)

    def _lobby(self, scene: HallScene, player: Player) -> Iterator[Part]:
        hall, overview = self._hall, scene.overview
        yield draw(
            "welcome", "welcome", tuple((id, games.load(game).title) for id, game in reversed(scene.own))
        )
        yield from game_cards(map(games.load, hall.settings.games), overview.playing)
        yield self._room(hall.context.world, player, overview.rooms.get(player.room, ()))
        world = hall.context.world
        towns = tuple((id, town.name, town.at) for id, town in world.towns.items())
        yield draw("map", "world_map", towns, world.rooms[player.room].town)
        items = tuple((id, world.items[id].name) for id in player.items if id in world.items)
        yield draw("pockets", "pockets", player.funds, items, player.level)
        # Last, so that a table which opens moves nothing under a pointer.
        open_tables = tuple((t.id, t.title or games.load(t.game).title, t.names) for t in overview.tables)
        yield draw("tables", "open_tables", open_tables)

    def _room(self, world: World, player: Player, present: tuple[tuple[str, bool], ...]) -> Part:
        room, offered = world.rooms[player.room], self._hall.settings.games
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
            tuple(person for person in present if person[0] != player.name),
            bool(player.funds.vouchers),
        )
