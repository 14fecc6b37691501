"""One browser page: its regions as parts, and only what has changed of them in each message."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from gamehall.fronts.as_json import told
from gamehall.fronts.web import assets, guards
from gamehall.fronts.web.bar import parts as bar
from gamehall.fronts.web.lobby import parts as lobby
from gamehall.fronts.web.menu import parts as menu
from gamehall.fronts.web.painter import paint
from gamehall.hall.api import GameScene, Hall, TableScene, Update, turns
from gamehall.kit.drawing import Drawing, Part
from gamehall.kit.events import Event
from gamehall.kit.text import Messages
from gamehall.kit.words.phrases import Series

_ = Messages(__package__)

SHORTEST_CLOCK = 2.0
"""Seconds. A shorter one, such as an arena's tick, is not drawn."""


def _speaks(update: Update) -> bool:
    return bool(update.reply or update.lines or update.events or update.closing)


def _brings_mail(update: Update) -> bool:
    """Only a login is answered with other players' tells."""
    own = update.player.name if update.player else ""
    return any(line.channel == "tell" and line.talker != own for line in update.lines)


def _facts(update: Update) -> dict[str, Any]:
    """What the page's own script must know."""
    scene = update.scene
    facts = {
        "language": update.voice.language,
        "player": update.player.id if update.player else 0,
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
        self._hall, self._root = hall, guards.root(hall.settings)
        self._version: dict[str, Any] = {"assets": assets.address(hall.settings)}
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
        if update.reply and _brings_mail(update):
            message["mail"] = update.voice.say(_("While you were away"))
        if update.drawing:
            message["drawing"] = paint(update.drawing, update.voice.language, self._root)
            folder = Drawing(update.drawing.package).asset("")
            sheets = assets.styles_of(self._hall.settings.games)
            message["styles"] = [sheet for sheet in sheets if sheet.startswith(folder)]
        return message

    def _drawn(self, update: Update, events: Sequence[Event]) -> dict[str, Any]:
        scene, language, facts = update.scene, update.voice.language, _facts(update) | self._version
        facts |= self._company(update)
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
        chips = isinstance(scene, TableScene) and scene.reader.voice.chips
        patches = {
            name: self._patch(name, parts, language, chips and name == "table") for name, parts in regions
        }
        if changed := {name: patch for name, patch in patches.items() if patch}:
            message["regions"] = changed
        if facts != self._facts:
            news = {name: value for name, value in facts.items() if self._facts.get(name, ...) != value}
            if news.get("clock"):
                news["clock"] = {"left": news["clock"][0] - self._hall.time.now(), "whole": news["clock"][1]}
            self._facts, message["facts"] = facts, news
        return message

    def _company(self, update: Update) -> dict[str, Any]:
        """Who sits at the table on the screen, and at which games it is the player's turn."""
        c, scene, player = self._hall.change(), update.scene, update.player
        shown = scene if isinstance(scene, TableScene) else None
        titles = []
        for id in player.tables if player else ():
            table, view = (
                (shown.table, shown.view) if shown and shown.table.id == id else (c.find_table(id), None)
            )
            if player and table and turns.waits_for(c, table, player.id, view):
                titles.append(c.game(table).title)
        return {
            "people": [shown.reader.names[seat] for seat in shown.table.people().values()] if shown else [],
            "due": update.voice.say(_("Your turn: {games}", games=Series(tuple(titles)))) if titles else "",
        }

    def _regions(self, update: Update) -> dict[str, Iterable[Part]]:
        hall, scene, player = self._hall, update.scene, update.player
        regions: dict[str, Iterable[Part]] = {
            "bar": bar.place(hall, update),
            "top": bar.own(hall, update),
            "way": bar.way_on(hall, update),
            "table": (),
            "lobby": (),
            "entry": [menu.ENTRY],
            "dialogs": [menu.DIALOGS],
        }
        if isinstance(scene, TableScene):
            regions["table"] = self._table(scene)
        elif isinstance(scene, GameScene):
            regions["table"] = scene.parts
        else:
            regions["lobby"] = lobby.lobby(hall, scene, player) if scene and player else [lobby.door(hall)]
        return regions

    def _table(self, scene: TableScene) -> list[Part]:
        """Many commands at a table change only their own player's view."""
        seen = (scene.table.id, scene.view, scene.reader)
        if seen != self._shown[0]:
            self._shown = (seen, list(scene.game.parts(scene.view, scene.reader)))
        return self._shown[1]

    def _patch(self, region: str, parts: Iterable[Part], language: str, chips: bool) -> dict[str, Any]:
        before, now = self._sent.get(region), {part.id: part for part in parts}
        self._sent[region] = now
        patch: dict[str, Any] = {}
        if before is None or list(before) != list(now):
            patch["order"] = list(now)
        if html := {
            id: (part.macro, paint(part, language, self._root, chips))
            for id, part in now.items()
            if not before or before.get(id) != part
        }:
            patch["html"] = html
        return patch
