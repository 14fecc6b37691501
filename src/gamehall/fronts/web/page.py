"""One browser page: what it shows, and the messages that bring it up to date.

Whatever many pages show alike is drawn and encoded for the first of them, and the rest are sent those bytes.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import Any

from msgspec.structs import replace

from gamehall.fronts.as_json import told
from gamehall.fronts.web import assets, guards
from gamehall.fronts.web.bar import parts as bar
from gamehall.fronts.web.lobby import parts as lobby
from gamehall.fronts.web.menu import parts as menu
from gamehall.fronts.web.painter import paint
from gamehall.fronts.web.regions import Region, encode
from gamehall.hall.api import GameScene, Hall, HallScene, Overview, Player, Said, TableScene, Update, turns
from gamehall.kit.drawing import Drawing, Part
from gamehall.kit.events import Event
from gamehall.kit.text import Messages
from gamehall.kit.words.phrases import Series

_ = Messages(__package__)

SHORTEST_CLOCK = 2.0
"""Seconds. A shorter one, such as an arena's tick, is not drawn."""
NO_TABLE: dict[str, Any] = {"table": 0, "turn": 0, "game": "", "clock": None, "scripts": (), "people": []}

Message = dict[str, Any]


def _speaks(update: Update) -> bool:
    return bool(update.reply or update.lines or update.events or update.closing)


def _is_plain(update: Update) -> bool:
    """It says no more than its lines."""
    return not (update.reply or update.choices or update.drawing or update.closing or update.secret)


def _has_club_news(scene: TableScene) -> bool:
    return scene.table.over if scene.table.refereed == "match" else bool(scene.table.refereed)


@lru_cache(maxsize=16)
def _talk(lines: tuple[Said, ...]) -> bytes:
    return encode({"ok": True, "lines": [line._asdict() for line in lines]})


@lru_cache(maxsize=64)
def _company(hall: Hall, overview: Overview, viewer: lobby.Standpoint, language: str, root: str) -> Region:
    return Region(lobby.company(hall, overview, viewer), language, root)


@lru_cache(maxsize=64)
def _comings_and_goings(before: Region, now: Region) -> tuple[bytes, ...]:
    patch = now.patch(before)
    return (encode({"regions": {"lobby": patch}}),) if patch else ()


class _Drawn:
    """A table as one scene has it."""

    def __init__(self, scene: TableScene, root: str) -> None:
        game, table, deadline, voice = scene.game, scene.table, scene.deadline, scene.reader.voice
        self.region = Region(game.parts(scene.view, scene.reader), voice.language, root, voice.chips)
        self.facts: dict[str, Any] = {
            "table": table.id,
            "turn": game.turn(table.state),
            "game": game.name,
            "clock": deadline if deadline and deadline.seconds >= SHORTEST_CLOCK else None,
            "scripts": [asset for asset in game.assets if asset.endswith(".js")],
            "people": [scene.reader.names[seat] for seat in table.people().values()],
            "path": f"/table/{table.id}",
        }
        own = scene.reader.seat
        seats = {n: one if n == own else (one.player, one.bot, one.left) for n, one in table.seats.items()}
        self.setting = replace(
            table,
            state=None,
            moved=0,
            writing=None,
            chance=None,
            dealt={},
            sheet=(),
            watchers=(),
            seats=seats,
        )
        """The table less its play, its crowd and the others' stakes: all that the bar may show of it."""
        self.messages: dict[object, list[bytes]] = {}
        """For watchers, by the table that they had before and the lines that they are told."""


class Page:
    def __init__(self, hall: Hall) -> None:
        self._hall, self._root = hall, guards.root(hall.settings)
        self._version = assets.address(hall.settings)
        self._sent: dict[str, Region] = {}
        self._facts: dict[str, Any] = {}
        self._framed: object = None
        """The player, the voice and the table's setting for which the regions round a table were drawn."""
        self._company: Region | None = None

    def messages(self, updates: Sequence[Update]) -> Iterable[bytes]:
        """Updates that come together for the table on the screen are drawn as one, before any is told."""
        last = updates[-1]
        if isinstance(scene := last.scene, Overview) and len(updates) == 1 and not _speaks(last):
            return self._who_is_where(last, scene)
        if not (isinstance(scene, TableScene) and all(map(self._is_on_screen, updates))):
            return self._in_turn(updates)
        drawn = self._drawn(scene)
        if scene.seat or self._frame(last) != self._framed or not all(map(_is_plain, updates)):
            return self._as_one(updates)
        if self._due(last) != self._facts["due"]:
            return self._as_one(updates)
        key = self._sent["table"].serial, *[tuple(update.lines) for update in updates]
        if key in drawn.messages:
            self._sent["table"] = drawn.region
            self._facts |= drawn.facts
        else:
            drawn.messages[key] = self._as_one(updates)
        return drawn.messages[key]

    def _as_one(self, updates: Sequence[Update]) -> list[bytes]:
        first, *rest = [self._spoken(one) for one in updates if one.lines or not _is_plain(one)] or [{}]
        events = [event for update in updates for event in update.events]
        return [encode(message) for message in (first | self._shown(updates[-1], events), *rest) if message]

    def _in_turn(self, updates: Sequence[Update]) -> Iterator[bytes]:
        scenes = [update for update in updates if update.scene or (update.player is None and update.ok)]
        whole = [update for update in scenes if not isinstance(update.scene, Overview)]
        for update in updates:
            if update.scene is None and update.player and _is_plain(update):
                yield from [_talk(tuple(update.lines))] if update.lines else ()
                continue
            message = self._spoken(update) if _speaks(update) else {}
            if isinstance(update.scene, Overview):
                if update is scenes[-1]:
                    yield from self._who_is_where(update, update.scene)
            elif any(update is one for one in whole) and (update is whole[-1] or _speaks(update)):
                message |= self._shown(update, update.events)
            if message:
                yield encode(message)

    def _is_on_screen(self, update: Update) -> bool:
        return isinstance(update.scene, TableScene) and update.scene.table.id == self._facts.get("table")

    def _spoken(self, update: Update) -> Message:
        message = {key: value for key, value in told(update).items() if value}
        if update.reply and update.question:
            message["question"] = update.question
        arrives = update.reply and update.player and update.player.id != self._facts.get("player")
        if arrives and any(line.channel in ("tell", "hall") for line in update.lines):
            message["mail"] = update.voice.say(_("While you were away"))
        if update.drawing:
            message["drawing"] = paint(update.drawing, update.voice.language, self._root)
            folder = Drawing(update.drawing.package).asset("")
            sheets = assets.styles_of(self._hall.settings.games)
            message["styles"] = [sheet for sheet in sheets if sheet.startswith(folder)]
        return message

    def _drawn(self, scene: TableScene) -> _Drawn:
        if scene.drawn is None:
            scene.drawn = _Drawn(scene, self._root)
        drawn: _Drawn = scene.drawn
        return drawn

    def _frame(self, update: Update) -> object:
        """What a tournament says above a table is always drawn. During a match it says nothing."""
        scene = update.scene
        if isinstance(scene, TableScene) and not _has_club_news(scene):
            return update.player, update.voice, self._drawn(scene).setting
        return object()

    def _shown(self, update: Update, events: Sequence[Event]) -> Message:
        scene, facts = update.scene, self._facts_of(update)
        if facts["language"] != self._facts.get("language"):
            self._sent = {}
        if (facts["table"], facts["game"]) != (self._facts.get("table"), self._facts.get("game")):
            self._sent.pop("table", None)
        message: Message = {}
        if facts["scripts"] and isinstance(scene, TableScene):
            message = {"view": scene.view, "events": events}
        if sounds := [event.sound for event in events if event.sound]:
            message["sounds"] = list(dict.fromkeys(sounds))
        regions = self._regions(update)
        patches = {name: region.patch(self._sent.get(name)) for name, region in regions.items()}
        self._sent |= regions
        if changed := {name: patch for name, patch in patches.items() if patch}:
            message["regions"] = changed
        if facts != self._facts:
            news = {name: value for name, value in facts.items() if self._facts.get(name, ...) != value}
            if clock := news.get("clock"):
                news["clock"] = {"left": clock.due - self._hall.time.now(), "whole": clock.seconds}
            self._facts, message["facts"] = facts, news
        return message

    def _facts_of(self, update: Update) -> dict[str, Any]:
        """What the page's own script must know."""
        scene, player = update.scene, update.player
        if isinstance(scene, TableScene):
            place = self._drawn(scene).facts
        elif isinstance(scene, GameScene):
            place = NO_TABLE | {"game": scene.game.name, "path": f"/play/{scene.game.name}"}
        else:
            place = NO_TABLE | {"path": "/" if player else None}
        return place | {
            "language": update.voice.language,
            "player": player.id if player else 0,
            "assets": self._version,
            "due": self._due(update),
        }

    def _due(self, update: Update) -> str:
        """At which games it is the player's turn."""
        scene, player = update.scene, update.player
        if not (player and player.tables):
            return ""
        if isinstance(scene, TableScene) and player.tables == (scene.table.id,):
            titles = [scene.game.title] if turns.waits_for_viewer(scene) else []
        else:
            c = self._hall.change()
            titles = [c.game(table).title for table in turns.waiting(c, player)]
        return update.voice.say(_("Your turn: {games}", games=Series(tuple(titles)))) if titles else ""

    def _regions(self, update: Update) -> dict[str, Region]:
        """Those that may have changed."""
        hall, scene, player, language = self._hall, update.scene, update.player, update.voice.language
        table = {"table": self._drawn(scene).region} if isinstance(scene, TableScene) else {}
        before, self._framed = self._framed, self._frame(update)
        if before == self._framed:
            return table
        regions: dict[str, Iterable[Part]] = {
            "bar": bar.place(hall, update),
            "top": bar.own(hall, update),
            "way": bar.way_on(hall, update),
            "table": scene.parts if isinstance(scene, GameScene) else (),
            "lobby": () if scene else [lobby.door(hall)],
            "entry": [menu.ENTRY],
            "dialogs": [menu.DIALOGS],
        }
        if self._company and "lobby" in self._sent:
            self._sent["lobby"].parts |= self._company.parts
        self._company = None
        if isinstance(scene, HallScene) and player:
            self._company = self._company_of(scene.overview, player, language)
            regions["lobby"] = lobby.lobby(hall, scene, player, self._company.parts)
        now = {name: tuple(parts) for name, parts in regions.items()}
        return {
            name: Region(parts, language, self._root)
            for name, parts in now.items()
            if name not in self._sent or parts != tuple(self._sent[name].parts.values())
        } | table

    def _company_of(self, overview: Overview, player: Player, language: str) -> Region:
        return _company(self._hall, overview, lobby.standpoint(overview, player), language, self._root)

    def _who_is_where(self, update: Update, overview: Overview) -> Iterable[bytes]:
        if not (update.player and (before := self._company)):
            return ()
        self._company = self._company_of(overview, update.player, update.voice.language)
        return _comings_and_goings(before, self._company)
