"""The hall itself: it runs a task, installs its change, and tells people once that is on disk."""

import asyncio
import logging
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import TypeVar

from gamehall.hall.accounts import login
from gamehall.hall.commands import dispatch
from gamehall.hall.output.compose import FAULT, Composer
from gamehall.hall.replays import catching_up
from gamehall.hall.running import calendar, upkeep, waking
from gamehall.hall.running.admission import admit
from gamehall.hall.running.connections import Connections
from gamehall.hall.running.delivery import Delivery
from gamehall.hall.running.jobs import Jobs
from gamehall.hall.running.recovery import Recovery, Unsaved, read_memory
from gamehall.hall.running.runner import Alarms
from gamehall.hall.settings import Settings
from gamehall.hall.state import downtime
from gamehall.hall.state.change import Change, Context, Task
from gamehall.hall.state.clock import SystemTime, Time
from gamehall.hall.state.draft import DAY
from gamehall.hall.state.limits import Guard
from gamehall.hall.state.memory import Memory
from gamehall.hall.state.outbox import Message
from gamehall.hall.state.session import Session
from gamehall.hall.storage import codec, schema
from gamehall.hall.storage.folder import claim
from gamehall.hall.storage.reads import Reads
from gamehall.hall.storage.records import Table
from gamehall.hall.storage.writer import Writer
from gamehall.hall.tables import stepping
from gamehall.hall.tables.timers import Timers
from gamehall.hall.tournaments import dailies, referee
from gamehall.hall.world.model import load_world
from gamehall.kit.chance import Chance
from gamehall.kit.text import Messages, Phrase, Refusal

_ = Messages(__package__)
log = logging.getLogger(__name__)

T = TypeVar("T")

LOBBY_SECONDS = 0.3
PRUNING_AFTER = 60.0
SWEEP_SECONDS = 3600.0
DEALS_AFTER = 2.0
"""Seconds after the start, which their worker must not slow."""

CANNOT_SAVE = _("The hall cannot save to its disk just now, so play is paused. Please try again shortly.")


def _guarded(failure: str, step: Callable[..., None], *arguments: object) -> bool:
    """For what follows from a change that stands already. Returns whether the step was taken."""
    try:
        step(*arguments)
    except Exception:
        log.exception(failure)
        return False
    return True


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
        settings = admit(settings)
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
        self._delivery = Delivery(self.connections.sessions)
        self._closed = False
        self._shown = 0, 0
        self.run(downtime.note_start)
        waking.wake(self, restarted=True)
        self._every(downtime.HEARTBEAT_SECONDS, downtime.note_up)
        self._every(SWEEP_SECONDS, upkeep.sweep)
        self.alarms.set("judging", SWEEP_SECONDS, partial(self._every, SWEEP_SECONDS, catching_up.if_behind))
        self.alarms.set("pruning", PRUNING_AFTER, partial(self._every, DAY, catching_up.tend))

    def change(self, session: Session | None = None) -> Change:
        return Change(self.context, self.time.now(), session)

    def run(self, task: Task, session: Session | None = None, replies: bool = True) -> bool:
        """The one way through: whatever happens in the hall is a task. Returns whether its change stands."""
        if self._closed:
            return False
        c = self.change(session)
        try:
            if self.recovery.halted:
                raise Refusal(CANNOT_SAVE)
            task(c)
            referee.follow(c)
            c.ledger.check()
        except Refusal as refusal:
            if session is None:
                log.info("the hall's own step was refused: %s", refusal)
                return False
            c = self.refusal(session, refusal.reason, *refusal.hints)
        except Exception:
            log.exception("a command failed, and changed nothing")
            if c.stepping in self.context.memory.tables:
                self._void(c.stepping)
            if session is None:
                return False
            c = self.refusal(session, FAULT)
        self.install(c, replies=replies)
        return c.ok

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
                referee.follow(c)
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
        memory, unsaved = c.memory, Unsaved(c.now, {}, {})
        unwritten = set()
        for (kind, key), record in c.changed():
            if kind is Table:
                c.touched.add(int(key))
                if old := memory.tables.get(int(key)):
                    unsaved.tables_before[old.id] = old
                    if isinstance(record, Table) and codec.same_when_stored(old, record):
                        unwritten.add((kind, key))
        # Nothing that can fail stands between these two, or memory and the disk would part for good.
        self.writer.queue(c.writes.without(unwritten), unsaved)
        for (kind, key), record in c.changed():
            memory.install(kind, key, record)
        _guarded("a change could not be followed up", self._follow_up, c, unsaved, replies, answers, also)

    def _follow_up(
        self, c: Change, unsaved: Unsaved, replies: bool, answers: bool, also: Iterable[Session]
    ) -> None:
        memory, session, left = c.memory, c.origin, 0
        if session:
            if replies and answers:
                self.context.questions.pop(session, None)
                self.context.questions |= {session: c.asking} if c.asking and session.open else {}
            if session.open and c.actor != session.player:
                left = self.connections.rebind(session, c.actor)
        if c.later:
            seconds, task = c.later
            self.alarms.set(("later", session), seconds, partial(self.run, task, session, replies=False))
        for player in c.outbox.focused:
            for other in memory.sessions.get(player, ()):
                other.browsing = False
        jobs = [job for job in c.jobs if _guarded("a job could not be begun", self.jobs.start, job, session)]
        for id in c.touched:
            _guarded("a table's timers could not be set", self.timers.follow, c, id)
        _guarded("a tournament's alarm could not be set", calendar.follow, self, self.reads, c)
        waits = session is not None and any(job.waits for job in jobs)
        unsaved.updates.update(Composer(c, self.reads).compose(replies and not waits, also))
        if left:
            self.run(partial(login.gone, left))
        for other in c.outbox.hang_ups:
            self.connections.shut(other)
        if memory.lobby_version != self._shown[0] and "lobby" not in self.alarms:
            self.alarms.set("lobby", LOBBY_SECONDS, self._refresh_lobbies)

    def _deliver(self, changes: list[Unsaved]) -> None:
        self.recovery.under_way = False
        self._delivery.deliver([change.updates for change in changes], self.time.now() - changes[0].made)

    def _commit_failed(self, dropped: list[Unsaved], error: BaseException) -> None:
        self.timers.cancel_all()
        self.recovery.begin(dropped, error)

    def _refresh_lobbies(self) -> None:
        memory, (_shown, club) = self.context.memory, self._shown
        self._shown = memory.lobby_version, memory.club_version
        lobbies = {
            session
            for session in self.connections.sessions
            if session.client.draws
            and not session.client.textual
            and session.player
            and (session.browsing or not memory.players[session.player].focus_table)
        }
        if lobbies and not self.recovery.halted:
            c, afresh = self.change(), lobbies if club != memory.club_version else ()
            updates = Composer(c, self.reads).compose(False, afresh, lobbies)
            self.writer.queue(c.writes, Unsaved(c.now, updates, {}))

    def keep_deals_ready(self) -> None:
        """For a hall that players come to. One that is opened for a single order should start no workers."""
        self.alarms.set("deals", DEALS_AFTER, partial(self._every, SWEEP_SECONDS, dailies.prepare))

    def _every(self, seconds: float, task: Task) -> None:
        self.run(task)
        self.alarms.set(task, seconds, partial(self._every, seconds, task))

    async def read(self, query: Callable[[Reads], T]) -> T:
        """Once every change so far is on disk."""
        await self.writer.caught_up()
        return query(self.reads)

    async def settle(self) -> None:
        """Wait until every change is on disk and told."""
        while self.writer.busy or self._delivery.held:
            await asyncio.sleep(0.001)

    async def close(self) -> None:
        """Tell the players, finish writing, and let go of the data folder. Seats stay as they are."""
        c = self.change()
        c.outbox.hang_ups += self.connections.sessions
        waking.say_goodbye(c)
        if not self.recovery.halted:
            downtime.note_up(c)
        self._closed = True
        self.timers.cancel_all()
        self.alarms.stop()
        self.jobs.workers.close()
        self.install(c)
        await self.settle()
        self.reads.db.close()
        self.writer.close()
        self._lock.release()
