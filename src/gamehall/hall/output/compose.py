"""From an installed change to an update for each connection that it concerns."""

import logging
from collections.abc import Callable, Collection, Iterable
from functools import partial

from gamehall.hall.output import reminders, scenes
from gamehall.hall.state.change import Change
from gamehall.hall.state.outbox import Message, News
from gamehall.hall.state.session import Session
from gamehall.hall.state.updates import Said, Update
from gamehall.hall.storage.reads import Reads
from gamehall.hall.storage.records import Player, Table
from gamehall.hall.tables import seats
from gamehall.kit.events import Event
from gamehall.kit.text import Line, Lines, Messages, Picture, Refusal, Voice
from gamehall.kit.words.narration import narrate, visible
from gamehall.kit.words.reader import Reader

_ = Messages(__package__)
log = logging.getLogger(__name__)

Updates = dict[Session, Update]

MERE_TALK = ("say", "chat", "room", "game")
"""Channels whose lines change nothing on a screen."""
FAULT = _("Something went wrong in the hall, and your command changed nothing.")


def _said(channel: str, lines: Lines, voice: Voice, talker: str = "") -> list[Said]:
    return [Said(channel, voice.say(line), isinstance(line, Picture), talker) for line in lines]


def _look_up(lookup: Callable[[Reads], Lines], reads: Reads, update: Update) -> list[Said]:
    try:
        return _said("reply", lookup(reads), update.voice)
    except Refusal as refusal:
        reason = refusal.reason
    except Exception:
        log.exception("a lookup failed")
        reason = FAULT
    update.ok = False
    return _said("refusal", [reason], update.voice)


class Composer:
    def __init__(self, c: Change, reads: Reads) -> None:
        self.c, self.reads = c, reads
        self.updates: Updates = {}
        self._scenes = scenes.Scenes(c)
        self._seen: dict[tuple[Session, int], list[Event]] = {}
        self._told: dict[Session, list[Line]] = {}
        """What tables have said, for `last`."""
        self._redrawn: set[Session] = set()
        """Those for whom more has happened than talk, and the comings and goings of others."""

    def compose(
        self, replies: bool, also: Iterable[Session] = (), lobbies: Collection[Session] = ()
    ) -> Updates:
        """Those in `also` are drawn afresh. Those in `lobbies` are shown who is now where."""
        c = self.c
        if c.origin:
            self._redrawn.add(c.origin)
            update = self._update(c.origin)
            update.reply, update.ok, update.serial = replies, c.ok, c.session.serial
            update.data = c.outbox.data
            update.later = [partial(_look_up, lookup, self.reads, update) for lookup in c.outbox.lookups]
        for message in c.outbox.messages:
            if isinstance(message, News):
                self._guarded(self._news, message)
            else:
                self._guarded(self._message, message)
        self._redrawn.update(also, self._onlookers())
        for session in (self._redrawn | {*lobbies}) - self.updates.keys():
            self._update(session)
        for session in c.outbox.hang_ups:
            self._update(session).closing, self._update(session).returning = True, c.origin is None
        for player, table in c.outbox.hinted:
            for session in c.memory.sessions.get(player, ()):
                self._seen[session, table] = []
        for (session, table), events in self._seen.items():
            self._guarded(self._recap, session, table, events)
        for session, update in self.updates.items():
            self._guarded(self._finish, session, update, session in lobbies)
        return self.updates

    def _guarded(self, step: Callable[..., None], *arguments: object) -> None:
        """The change is made by now, so a fault in its words must not cost anyone the rest of them."""
        try:
            step(*arguments)
        except Exception:
            log.exception("an update could not be put into words")

    def _update(self, session: Session) -> Update:
        update = self.updates.get(session)
        if update is None:
            player = self.c.memory.players.get(session.player)
            voice = session.voice(player.options) if player else session.abilities
            update = self.updates[session] = Update(voice, player, prompt="> ")
        return update

    def _onlookers(self) -> Iterable[Session]:
        """Those who draw a record that has changed, whether or not anything is said of it."""
        c = self.c
        players: set[int] = set()
        for _key, record in c.changed():
            if isinstance(record, Player):
                players.add(record.id)
            elif isinstance(record, Table):
                players.update(record.people(), record.watchers)
        for table in filter(None, map(c.find_table, c.touched)):
            players.update(table.people(), table.watchers)
        return [s for player in players for s in c.memory.sessions.get(player, ()) if s.client.draws]

    def _message(self, message: Message) -> None:
        c, words = self.c, message.words
        if message.to is None:
            sessions = [c.session]
        else:
            sessions = [session for player in message.to for session in c.memory.sessions.get(player, ())]
        channel = "reply" if message.channel == "picture" else message.channel
        talker = message.talker or (c.me.name if c.actor and channel in ("say", "tell", "chat") else "")
        by_voice: dict[Voice, tuple[list[Line], list[Said]]] = {}
        if channel not in MERE_TALK:
            self._redrawn.update(sessions)
        for session in sessions:
            if message.channel == "picture" and not session.client.textual:
                continue
            update = self._update(session)
            voice = update.voice
            if voice not in by_voice:
                told = list(words(voice) if callable(words) else words)
                by_voice[voice] = told, _said(channel, told, voice, talker)
            told, lines = by_voice[voice]
            if channel == "table":
                self._told.setdefault(session, []).extend(told)
            if message.drawing and not session.client.textual:
                update.drawing = message.drawing
                update.lines += [line for line in lines if not line.picture]
            else:
                update.lines += lines
            if message.choices:
                session.choices = update.choices = [
                    (voice.say(label), line) for label, line in message.choices
                ]
                if session.client.textual:
                    listed = [
                        _('{label}: "{line}"', label=label, line=line) for label, line in update.choices
                    ]
                    update.lines += _said(channel, listed, voice)

    def _news(self, news: News) -> None:
        """Watchers share their events, and seats that are told the same share its words in each voice."""
        c, game, id = self.c, self.c.game(news.table), news.table.id
        seen: dict[int | None, list[Event]] = {}
        last: dict[Voice, tuple[list[Line], list[Said]]] = {}
        worded: dict[tuple[int | None, Voice], tuple[list[Line], list[Said]]] = {}
        for player, seat in news.viewers.items():
            for session in c.memory.sessions.get(player, ()):
                if (events := seen.get(seat)) is None:
                    events = seen[seat] = visible(news.out, seat)
                if not events:
                    continue
                update = self._update(session)
                if (seat, update.voice) not in worded:
                    voice = seats.voice_at(news.table, update.voice)
                    told = narrate(game, events, Reader(voice, seat, news.names))
                    if voice not in last or last[voice][0] != told:
                        last[voice] = told, _said("table", told, voice)
                    worded[seat, update.voice] = last[voice]
                told, lines = worded[seat, update.voice]
                update.lines += lines
                kept = seats.said_at(news.table, told) if news.table.house_rules else told
                self._told.setdefault(session, []).extend(kept)
                if update.player and update.player.focus_table == id:
                    update.events = [*update.events, *events] if update.events else events
                if session.client.textual:
                    self._seen.setdefault((session, id), []).extend(events)

    def _recap(self, session: Session, id: int, events: list[Event]) -> None:
        """For text clients: the board if the game shows one, and what can be done if that is news."""
        c, player = self.c, session.player
        table = c.find_table(id)
        if (
            not session.client.textual
            or table is None
            or not (table.seat_of(player) or player in table.watchers)
        ):
            return
        update = self._update(session)
        scene = self._scenes.at_table(table, player, update.voice)
        lines = list(scene.game.recap(scene.view, events, scene.reader)) if events else []
        if scene.seat and scene.game.hints and (choices := reminders.choices(c, session, scene, not events)):
            lines.append(choices)
        update.lines += _said("reply", lines, scene.reader.voice)

    def _finish(self, session: Session, update: Update, in_lobby: bool) -> None:
        c, player, voice = self.c, update.player, update.voice
        if update.lines:
            session.remember(update.lines)
            session.last = self._told.get(session) or session.last
        if asked := c.context.questions.get(session):
            update.question, update.secret = voice.say(asked.question), asked.secret
            update.prompt = f"{update.question} > "
        elif player is None:
            update.prompt = f"{voice.say(_('Name'))}> "
        elif session.client.textual:
            update.prompt = reminders.prompt(c, session, update, player)
        whole = session.client.textual or session in self._redrawn
        if player and session.client.draws and (whole or in_lobby):
            update.scene = self._scenes.shown(session, player, voice, whole)
