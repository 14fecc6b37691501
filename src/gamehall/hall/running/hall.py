"""The hall itself: it runs a task, installs its change, and tells people once that is on disk."""

import asyncio
import logging
from collections.abc import Iterable
from functools import partial
from pathlib import Path

from gamehall.hall.accounts import login
from gamehall.hall.commands import dispatch
from gamehall.hall.output.compose import FAULT, Composer, Updates
from gamehall.hall.running import upkeep
from gamehall.hall.running.connections import Connections
from gamehall.hall.running.jobs import Jobs
from gamehall.hall.running.recovery import Recovery, read_memory
from gamehall.hall.running.runner import Alarms
from gamehall.hall.settings import Settings
from gamehall.hall.state.change import Change, Context, Task
from gamehall.hall.state.clock import SystemTime, Time
from gamehall.hall.state.limits import Guard
from gamehall.hall.state.memory import Memory
from gamehall.hall.state.outbox import Message
from gamehall.hall.state.session import Session
from gamehall.hall.state.updates import Update
from gamehall.hall.storage import codec, schema
from gamehall.hall.storage.folder import claim
from gamehall.hall.storage.reads import Reads
from gamehall.hall.storage.records import Table
from gamehall.hall.storage.writer import Writer
from gamehall.hall.tables import stepping
from gamehall.hall.tables.timers import Timers
from gamehall.hall.world.model import load_world
from gamehall.kit.chance import Chance
from gamehall.kit.text import Messages, Phrase, Refusal

_ = Messages(__package__)
log = logging.getLogger(__name__)

LOBBY_SECONDS = 0.3
SWEEP_SECONDS = 3600.0

CANNOT_SAVE = _("The hall cannot save to its disk just now, so play is paused. Please try again shortly.")


class Hall:
    """Make it inside a running event loop. It raises `StartError` if it cannot open."""

    def __init__(
        self,
        folder: Path,
        settings: Settings,
        time: Time | None = None,
        chance: Chance | None = None,
        bot_chance: Chance | None = None,
    ) -> None:
        self.folder, self.settings, self.time = folder, settings, time or SystemTime()
        world = load_world(settings.world)
        self._lock = claim(folder)
        path, now = folder / schema.FILE, self.time.now()
        try:
            # The stored records are read before the file is opened to write, so a bad one is left untouched.
            memory = read_memory(path, now) if schema.version_of(path) else Memory((), now)
            self.writer = Writer(schema.open_to_write(path), self._deliver, self._commit_failed)
        except BaseException:
            self._lock.release()
            raise
        self.reads = Reads(schema.open_to_read(path))
        self.context = Context(
            settings,
            world,
            memory,
            chance or Chance(),
            bot_chance or Chance(),
            Guard(settings.limits),
            dispatch.reserved_words(settings),
        )
        self.timers, self.alarms, self.jobs = Timers(self.time, self.run), Alarms(self.time), Jobs(self)
        self.connections = Connections(self, self.jobs)
        self.recovery = Recovery(self, path, self.connections.sessions)
        self._closed = False
        self._shown = 0
        self.run(upkeep.wake)
        self._sweep()

    def change(self, session: Session | None = None) -> Change:
        return Change(self.context, self.time.now(), session)

    def run(self, task: Task, session: Session | None = None, replies: bool = True) -> None:
        """The one way through: whatever happens in the hall is a task that is run here."""
        if self._closed:
            return
        c = self.change(session)
        try:
            if self.recovery.halted:
                raise Refusal(CANNOT_SAVE)
            task(c)
            c.ledger.check()
        except Refusal as refusal:
            if session is None:
                log.info("the hall's own step was refused: %s", refusal)
                return
            c = self.refusal(session, refusal.reason, *refusal.hints)
        except Exception:
            log.exception("a command failed, and changed nothing")
            if c.stepping in self.context.memory.tables:
                self._void(c.stepping)
            if session is None:
                return
            c = self.refusal(session, FAULT)
        self.install(c, replies=replies)

    def refusal(self, session: Session, reason: Phrase, *hints: Phrase) -> Change:
        c = self.change(session)
        c.ok = False
        c.outbox.messages.append(Message(None, "refusal", [reason]))
        if session.client.textual:
            c.reply(*hints)
        return c

    def _void(self, table: int) -> None:
        for remedy in (stepping.void_round, partial(stepping.close, why="stopped", ask_game=False)):
            c = self.change()
            try:
                remedy(c, table)
                c.ledger.check()
            except Exception:
                log.exception("table %d could not be put right", table)
            else:
                self.install(c)
                return

    def install(
        self, c: Change, replies: bool = True, answers: bool = True, also: Iterable[Session] = ()
    ) -> None:
        """Make a change the hall's present, and queue it for the disk together with its updates."""
        memory, session = c.memory, c.origin
        unwritten = []
        for (kind, key), record in c.changed():
            old = memory.by_kind[kind].get(key)
            memory.install(kind, key, record)
            if kind is Table:
                c.touched.add(int(key))
            if isinstance(record, Table) and old and codec.same_when_stored(old, record):
                unwritten.append((kind, key))
        left = 0
        if session:
            if replies and answers:
                self.context.questions.pop(session, None)
                self.context.questions |= {session: c.asking} if c.asking and session.open else {}
            if session.open and c.actor != session.player:
                left = self.connections.rebind(session, c.actor)
        for player in c.outbox.focused:
            for other in memory.sessions.get(player, ()):
                other.browsing = False
        for work in c.jobs:
            self.jobs.start(work, session)
        for id in c.touched:
            self._follow(c, id)
        waits = session is not None and any(work.waits for work in c.jobs)
        updates = Composer(c, self.reads).compose(replies and not waits, also)
        self.writer.queue(c.writes.without(unwritten), updates)
        if left:
            self.run(partial(login.gone, left))
        for other in c.outbox.hang_ups:
            self.connections.shut(other)
        if memory.lobby_version != self._shown and "lobby" not in self.alarms:
            self.alarms.set("lobby", LOBBY_SECONDS, self._refresh_lobbies)

    def _follow(self, c: Change, table: int) -> None:
        try:
            self.timers.follow(c, table)
        except Exception:
            log.exception("the timers of table %d could not be set", table)

    def _deliver(self, changes: list[Updates]) -> None:
        self.recovery.under_way = False
        gathered: dict[Session, list[Update]] = {}
        for updates in changes:
            for session, update in updates.items():
                gathered.setdefault(session, []).append(update)
        for session, mine in gathered.items():
            if session not in self.connections.sessions:
                continue
            try:
                for update in mine:
                    for read in update.later:
                        update.lines += read()
                session.client.deliver(mine)
            except Exception:
                log.exception("an update could not be delivered")

    def _commit_failed(self, dropped: list[Updates], error: BaseException) -> None:
        self.timers.cancel_all()
        for backlog in self.jobs.backlogs.values():
            backlog.clear()
        self.recovery.begin(dropped, error)

    def _refresh_lobbies(self) -> None:
        memory = self.context.memory
        self._shown = memory.lobby_version
        lobbies = [
            session
            for session in self.connections.sessions
            if session.client.draws
            and session.player
            and (session.browsing or not memory.players[session.player].focus_table)
        ]
        if lobbies and not self.recovery.halted:
            self.install(self.change(), also=lobbies)

    def _sweep(self) -> None:
        self.run(upkeep.sweep)
        self.alarms.set("sweep", SWEEP_SECONDS, self._sweep)

    async def settle(self) -> None:
        """Wait until every change is on disk and told."""
        while self.writer.busy:
            await asyncio.sleep(0.001)

    async def close(self) -> None:
        """Tell the players, finish writing, and let go of the data folder. Seats stay as they are."""
        c = self.change()
        c.outbox.hang_ups += self.connections.sessions
        c.outbox.tell(
            list(c.memory.sessions), "hall", [_("The hall is closing. Your gold and your games are saved.")]
        )
        self._closed = True
        self.timers.cancel_all()
        self.alarms.stop()
        self.jobs.workers.close()
        self.install(c)
        await self.settle()
        self.reads.db.close()
        self.writer.close()
        self._lock.release()
