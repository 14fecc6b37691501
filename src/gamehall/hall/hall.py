"""The hall itself: it takes a command, installs its change, and tells people once that is on disk."""

import asyncio
import logging
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import Any

from gamehall.hall import dispatch, door, tables, upkeep
from gamehall.hall.change import Change, House, Message, Work
from gamehall.hall.commands.listing import COMMANDS
from gamehall.hall.compose import FAULT, Composer, Updates
from gamehall.hall.limits import Guard
from gamehall.hall.memory import Memory
from gamehall.hall.records import Table
from gamehall.hall.session import Client, Said, Session, Update
from gamehall.hall.settings import Settings
from gamehall.hall.storage import codec, schema
from gamehall.hall.storage.folder import claim
from gamehall.hall.storage.reads import Reads
from gamehall.hall.storage.writer import Writer, Writes
from gamehall.hall.timers import Cancellable, Command, SystemTime, Time, Timers
from gamehall.hall.typed import clean
from gamehall.hall.workers import Workers
from gamehall.hall.world.model import load_world
from gamehall.kit.chance import Chance
from gamehall.kit.text import Messages, Phrase, Refusal, Voice

_ = Messages(__package__)
log = logging.getLogger(__name__)

RETRY_SECONDS = 2.0
LOBBY_SECONDS = 0.3
SWEEP_SECONDS = 3600.0
MOST_WAITING = 1000

CANNOT_SAVE = _("The hall cannot save to its disk just now, so play is paused. Please try again shortly.")
NOT_SAVED = _("The hall could not save, so what you were not yet told of has not happened.")


class Hall:
    """Make it inside a running event loop. It raises `StartError` if it cannot open."""

    def __init__(
        self, folder: Path, settings: Settings, time: Time | None = None, chance: Chance | None = None
    ) -> None:
        self.folder, self.settings, self.time = folder, settings, time or SystemTime()
        self.sessions: set[Session] = set()
        self.commands = self.failed_commits = 0
        self.halted = False
        """Nothing can be saved, so nothing is played."""
        world = load_world(settings.world)
        self._lock = claim(folder)
        path = folder / schema.FILE
        try:
            # The stored records are read before the file is opened to write, so a bad one is left untouched.
            memory = self._read_memory() if schema.version_of(path) else Memory((), self.time.now())
            self.writer = Writer(schema.open_to_write(path), self._deliver, self._commit_failed)
        except BaseException:
            self._lock.release()
            raise
        self.reads = Reads(schema.open_to_read(path))
        self.timers, self.workers = Timers(self.time, self.run), Workers()
        self.house = House(
            settings,
            world,
            memory,
            chance or Chance(),
            Guard(settings.limits),
            dispatch.reserved_words(settings),
            COMMANDS,
            dispatch.obey,
            self.timers.deadline,
        )
        self._later: dict[Any, Cancellable] = {}
        self._recovering = self._closed = False
        self._shown = 0
        self.run(upkeep.wake)
        self._sweep()

    def _read_memory(self) -> Memory:
        path = self.folder / schema.FILE
        db = schema.open_to_read(path)
        try:
            return Memory(codec.read_records(db, path), self.time.now())
        finally:
            db.close()

    # What a front calls.

    def connect(
        self,
        client: Client,
        address: str,
        local: bool,
        abilities: Voice,
        token: str = "",
        first: Command = door.greet,
    ) -> Session:
        """A new connection. `first` is what happens to it at once, unless it is turned away."""
        session = Session(client, address, local, abilities, token)
        self.sessions.add(session)
        try:
            self.house.guard.connect(session)
            door.check_address(Change(self.house, self.time.now(), session))
        except Refusal as refusal:
            self.dismiss(session, refusal.reason)
        else:
            self._await_login(session)
            self.run(first, session)
        return session

    def hear(self, session: Session, line: str, serial: int = 0, click: dispatch.Click | None = None) -> None:
        """A line as it was typed or clicked. One whose serial number has been seen before does nothing."""
        most = self.settings.limits.line_bytes
        if len(line) > most // 4 and len(line.encode(errors="replace")) > most:
            self.overlong(session)
        elif not serial or serial > session.last_serial:
            session.last_serial = serial or session.last_serial
            self.command(session, partial(dispatch.hear, line=clean(line), serial=serial, click=click))

    def overlong(self, session: Session) -> None:
        reason = _("The limit is {n} bytes in a line.", n=self.settings.limits.line_bytes)
        self.command(session, partial(_refuse, reason))

    def command(self, session: Session, command: Command) -> None:
        """Anything that a connection asks for: in its turn, and within its rate."""
        if not session.open:
            return
        now = self.time.now()
        if not self.house.guard.allows_command(session, now) or len(session.backlog) >= MOST_WAITING:
            self.warn(
                session, _("The limit is {n} commands a second.", n=self.settings.limits.commands_per_second)
            )
        elif session.working:
            session.backlog.append(command)
        else:
            self.commands += 1
            self.run(command, session)

    def warn(self, session: Session, reason: Phrase) -> None:
        """Refuse out of turn, at most once a second: else the answers to a flood would be one too."""
        if session.open and (now := self.time.now()) - session.warned_at >= 1:
            session.warned_at = now
            self._install(self._refusal(session, reason), answers=False)

    def refresh(self, session: Session) -> None:
        """Send a connection that has begun to draw how things stand."""
        if session.player and self.house.guard.allows_command(session, self.time.now()):
            self._install(Change(self.house, self.time.now()), also=[session])

    def hang_up(self, session: Session) -> None:
        """Close a connection that will send no more, once it has been answered."""
        if session.working:
            session.backlog.append(lambda c: c.hang_ups.append(session))
        elif session.open:
            c = Change(self.house, self.time.now(), session)
            c.hang_ups.append(session)
            self._install(c, replies=False)

    def disconnect(self, session: Session) -> None:
        if session not in self.sessions:
            return
        self.sessions.remove(session)
        self.house.guard.disconnect(session)
        self._cancel(session)
        session.open = False
        self._rebind(session, 0)

    def dismiss(self, session: Session, reason: Phrase) -> None:
        c = self._refusal(session, reason)
        c.hang_ups.append(session)
        self._install(c)

    # The one way through.

    def run(self, command: Command, session: Session | None = None, replies: bool = True) -> None:
        if self._closed:
            return
        c = Change(self.house, self.time.now(), session)
        try:
            if self.halted:
                raise Refusal(CANNOT_SAVE)
            command(c)
            c.check()
        except Refusal as refusal:
            if session is None:
                log.info("the hall's own step was refused: %s", refusal)
                return
            c = self._refusal(session, refusal.reason, *refusal.hints)
        except Exception:
            log.exception("a command failed, and changed nothing")
            if c.stepping in self.house.memory.tables:
                self._void(c.stepping)
            if session is None:
                return
            c = self._refusal(session, FAULT)
        self._install(c, replies=replies)

    def _refusal(self, session: Session, reason: Phrase, *hints: Phrase) -> Change:
        c = Change(self.house, self.time.now(), session)
        c.ok = False
        c.messages.append(Message(None, "refusal", [reason]))
        if session.client.textual:
            c.reply(*hints)
        return c

    def _void(self, table: int) -> None:
        for remedy in (tables.void_round, partial(tables.close, why="stopped", ask_game=False)):
            c = Change(self.house, self.time.now())
            try:
                remedy(c, table)
                c.check()
            except Exception:
                log.exception("table %d could not be put right", table)
            else:
                self._install(c)
                return

    def _install(
        self, c: Change, replies: bool = True, answers: bool = True, also: Iterable[Session] = ()
    ) -> None:
        memory, session = c.memory, c.origin
        writes = Writes({}, c.writes.ledger, c.writes.history, c.writes.scores)
        for (kind, key), record in c.changed():
            old = memory.by_kind[kind].get(key)
            memory.install(kind, key, record)
            if kind is Table:
                c.touched.add(int(key))
            if not (isinstance(record, Table) and old and codec.same_when_stored(old, record)):
                writes.records[kind, key] = record
        left = 0
        if session:
            if replies and answers:
                session.asking = c.asking
            if session.open and c.actor != session.player:
                left = session.player
                self._rebind(session, c.actor, tell=False)
        for player in c.focused:
            for other in memory.sessions.get(player, ()):
                other.browsing = False
        for work in c.jobs:
            self._start(work, session)
        for id in c.touched:
            self._follow(c, id)
        waits = session is not None and any(work.waits for work in c.jobs)
        self.writer.queue(writes, Composer(c, self.reads).compose(replies and not waits, also))
        if left:
            self.run(partial(door.gone, left))
        for other in c.hang_ups:
            other.open = False
            self._rebind(other, 0)
        if memory.stirred != self._shown and "lobby" not in self._later:
            self._after("lobby", LOBBY_SECONDS, self._refresh_lobbies)

    def _follow(self, c: Change, table: int) -> None:
        try:
            self.timers.follow(c, table)
        except Exception:
            log.exception("the timers of table %d could not be set", table)

    def _rebind(self, session: Session, player: int, tell: bool = True) -> None:
        before = session.player
        self.house.memory.detach(session)
        if player:
            self.house.memory.attach(session, player)
            self._cancel(session)
        elif session.open:
            self._await_login(session)
        if before and tell:
            self.run(partial(door.gone, before))

    def _start(self, work: Work, session: Session | None) -> None:
        memory, player = self.house.memory, session.player if session else 0
        if session and work.waits:
            session.working += 1
        if work.table:
            memory.thinking.add(work.table)

        def finish(future: asyncio.Future[Any]) -> None:
            memory.thinking.discard(work.table)
            if work.table:
                # Should its answer fail, this has the bot asked again.
                self._after(
                    ("bot", work.table), RETRY_SECONDS, lambda: self.run(lambda c: c.touched.add(work.table))
                )
            if session is None or (session.open and session.player == player):
                self.run(lambda c: work.then(c, future.result()), session, replies=work.waits)
            if session and work.waits:
                self._resume(session)

        self.workers.submit(work.pool, work.job, finish)

    def _resume(self, session: Session) -> None:
        session.working -= 1
        while session.open and session.backlog and not session.working:
            self.run(session.backlog.popleft(), session)

    def _deliver(self, changes: list[Updates]) -> None:
        self._recovering = False
        gathered: dict[Session, list[Update]] = {}
        for updates in changes:
            for session, update in updates.items():
                gathered.setdefault(session, []).append(update)
        for session, mine in gathered.items():
            if session not in self.sessions:
                continue
            try:
                for update in mine:
                    for read in update.later:
                        update.lines += read()
                session.client.deliver(mine)
            except Exception:
                log.exception("an update could not be delivered")

    # When the disk fails.

    def _commit_failed(self, dropped: list[Updates], error: BaseException) -> None:
        log.error("a commit failed, and %d changes were dropped: %s", len(dropped), error)
        self.failed_commits += 1
        self.timers.cancel_all()
        self.halted = True
        for session in list(self.sessions):
            waiting = [updates[session] for updates in dropped if session in updates]
            if any(update.reply for update in waiting) or not self._recovering:
                voice = waiting[-1].voice if waiting else self._voice(session)
                line = Said("refusal", voice.say(NOT_SAVED))
                closing = any(update.closing for update in waiting)
                told = Update(voice, None, [line], reply=True, ok=False, prompt="> ", closing=closing)
                session.client.deliver([told] * max(1, sum(update.reply for update in waiting)))
            session.asking = None
            session.backlog.clear()
        if self._recovering:
            self._after("retry", RETRY_SECONDS, self._reload)
        else:
            self._reload()

    def _voice(self, session: Session) -> Voice:
        player = self.house.memory.players.get(session.player)
        return session.voice(player.options) if player else session.abilities

    def _reload(self) -> None:
        """Forget memory, and go the way of a start."""
        self._recovering = True
        try:
            memory = self._read_memory()
        except Exception:
            log.exception("the hall could not be read back")
            self._after("retry", RETRY_SECONDS, self._reload)
            return
        self.house.memory, self.halted = memory, False
        for session in self.sessions:
            player, session.player = session.player, 0
            if player in memory.players:
                memory.attach(session, player)
        self.run(upkeep.wake)
        self._install(Change(self.house, self.time.now()), also=[s for s in self.sessions if s.client.draws])

    # The hall's own timers.

    def _after(self, key: object, seconds: float, callback: Callable[[], None]) -> None:
        def fire() -> None:
            del self._later[key]
            callback()

        self._cancel(key)
        if not self._closed:
            self._later[key] = self.time.call_later(seconds, fire)

    def _cancel(self, key: object) -> None:
        if handle := self._later.pop(key, None):
            handle.cancel()

    def _await_login(self, session: Session) -> None:
        seconds = self.settings.limits.login_seconds
        reason = _("The limit is {n} seconds to log in.", n=round(seconds))
        self._after(session, seconds, lambda: self.dismiss(session, reason))

    def _refresh_lobbies(self) -> None:
        memory = self.house.memory
        self._shown = memory.stirred
        lobbies = [
            session
            for session in self.sessions
            if session.client.draws
            and session.player
            and (session.browsing or not memory.players[session.player].focus_table)
        ]
        if lobbies and not self.halted:
            self._install(Change(self.house, self.time.now()), also=lobbies)

    def _sweep(self) -> None:
        self.run(upkeep.sweep)
        self._after("sweep", SWEEP_SECONDS, self._sweep)

    async def settle(self) -> None:
        """Wait until every change is on disk and told."""
        while self.writer.busy:
            await asyncio.sleep(0.001)

    async def close(self) -> None:
        """Tell the players, finish writing, and let go of the data folder. Seats stay as they are."""
        c = Change(self.house, self.time.now())
        c.hang_ups += self.sessions
        c.tell(
            list(c.memory.sessions), "hall", [_("The hall is closing. Your gold and your games are saved.")]
        )
        self._closed = True
        self.timers.cancel_all()
        self.workers.close()
        self._install(c)
        await self.settle()
        for key in list(self._later):
            self._cancel(key)
        self.reads.db.close()
        self.writer.close()
        self._lock.release()


def _refuse(reason: Phrase, c: Change) -> None:
    raise Refusal(reason)
