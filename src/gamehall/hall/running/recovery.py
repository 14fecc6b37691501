"""When a commit fails: all that was not yet told is dropped, and the hall is read back from the disk."""

import logging
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from gamehall.hall.output.compose import Updates
from gamehall.hall.running import waking
from gamehall.hall.running.runner import Runner
from gamehall.hall.state import downtime
from gamehall.hall.state.memory import Memory
from gamehall.hall.state.session import Session
from gamehall.hall.state.updates import Said, Update
from gamehall.hall.storage import codec, schema
from gamehall.hall.storage.records import Table
from gamehall.kit.text import Messages

_ = Messages(__package__)
log = logging.getLogger(__name__)

RETRY_SECONDS = 2.0

NOT_SAVED = _("The hall could not save, so what you were not yet told of has not happened.")


class Unsaved(NamedTuple):
    """A change on its way to the disk."""

    made: float
    updates: Updates
    tables_before: dict[int, Table]


def read_memory(path: Path, now: float) -> Memory:
    with closing(schema.open_to_read(path)) as db:
        return Memory(codec.read_records(db, path), now)


class Recovery:
    def __init__(self, hall: Runner, path: Path, sessions: set[Session]) -> None:
        self._hall, self._path, self._sessions = hall, path, sessions
        self.failed_commits = 0
        self.halted = False
        """Nothing can be saved, so nothing is played."""
        self.under_way = False
        """No commit has succeeded since one failed."""
        self._began = 0.0
        self._last_told: dict[int, Table] = {}

    def begin(self, dropped: list[Unsaved], error: BaseException) -> None:
        log.error("a commit failed, and %d changes were dropped: %s", len(dropped), error)
        hall = self._hall
        self.failed_commits += 1
        self.halted = True
        hall.context.questions.clear()
        self._last_told = dict(hall.context.memory.tables)
        for change in reversed(dropped):
            self._last_told |= change.tables_before
        for session in list(self._sessions):
            self._tell(session, [change.updates[session] for change in dropped if session in change.updates])
        if self.under_way:
            hall.alarms.set("retry", RETRY_SECONDS, self._reload)
        else:
            self._began = hall.time.now()
            self._reload()

    def _tell(self, session: Session, lost: list[Update]) -> None:
        """Each lost answer is replaced by one refusal. Whoever had asked nothing gets news, and no answer."""
        serials = [update.serial for update in lost if update.reply]
        if self.under_way and not serials:
            return
        player = self._hall.context.memory.players.get(session.player)
        voice = session.voice(player.options) if player else session.abilities
        line = Said("refusal" if serials else "hall", voice.say(NOT_SAVED))
        told = [Update(voice, None, [line], reply=True, ok=False, serial=n, prompt="> ") for n in serials]
        told = told or [Update(voice, None, [line], ok=False, prompt="> ")]
        told[-1].closing = any(update.closing for update in lost)
        try:
            session.client.deliver(told)
        except Exception:
            log.exception("an update could not be delivered")

    def _reload(self) -> None:
        """Take memory from the disk. A fight is not stored, so it goes on from where its players saw it."""
        hall, self.under_way = self._hall, True
        try:
            memory = read_memory(self._path, hall.time.now())
        except Exception:
            log.exception("the hall could not be read back")
            hall.alarms.set("retry", RETRY_SECONDS, self._reload)
            return
        for id, stored in list(memory.tables.items()):
            if (told := self._last_told.get(id)) and codec.same_when_stored(stored, told):
                memory.install(Table, id, told)
        hall.context.memory, self.halted = memory, False
        for session in self._sessions:
            player, session.player = session.player, 0
            if player in memory.players:
                memory.attach(session, player)
        hall.run(lambda c: downtime.note_outage(c, self._began))
        waking.wake(hall, restarted=False)
        hall.install(hall.change(), also=[session for session in self._sessions if session.client.draws])
