"""When a commit fails: all that was not yet told is dropped, and the hall is read back from the disk."""

import logging
from contextlib import closing
from pathlib import Path

from gamehall.hall.output.compose import Updates
from gamehall.hall.running import upkeep
from gamehall.hall.running.runner import Runner
from gamehall.hall.state.memory import Memory
from gamehall.hall.state.session import Session
from gamehall.hall.state.updates import Said, Update
from gamehall.hall.storage import codec, schema
from gamehall.kit.text import Messages, Voice

_ = Messages(__package__)
log = logging.getLogger(__name__)

RETRY_SECONDS = 2.0

NOT_SAVED = _("The hall could not save, so what you were not yet told of has not happened.")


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

    def begin(self, dropped: list[Updates], error: BaseException) -> None:
        log.error("a commit failed, and %d changes were dropped: %s", len(dropped), error)
        self.failed_commits += 1
        self.halted = True
        self._hall.context.questions.clear()
        for session in list(self._sessions):
            waiting = [updates[session] for updates in dropped if session in updates]
            if any(update.reply for update in waiting) or not self.under_way:
                voice = waiting[-1].voice if waiting else self._voice(session)
                line = Said("refusal", voice.say(NOT_SAVED))
                closing = any(update.closing for update in waiting)
                told = Update(voice, None, [line], reply=True, ok=False, prompt="> ", closing=closing)
                session.client.deliver([told] * max(1, sum(update.reply for update in waiting)))
        if self.under_way:
            self._hall.alarms.set("retry", RETRY_SECONDS, self._reload)
        else:
            self._reload()

    def _voice(self, session: Session) -> Voice:
        player = self._hall.context.memory.players.get(session.player)
        return session.voice(player.options) if player else session.abilities

    def _reload(self) -> None:
        """Forget memory, and go the way of a start."""
        hall, self.under_way = self._hall, True
        try:
            memory = read_memory(self._path, hall.time.now())
        except Exception:
            log.exception("the hall could not be read back")
            hall.alarms.set("retry", RETRY_SECONDS, self._reload)
            return
        hall.context.memory, self.halted = memory, False
        for session in self._sessions:
            player, session.player = session.player, 0
            if player in memory.players:
                memory.attach(session, player)
        hall.run(upkeep.wake)
        hall.install(hall.change(), also=[session for session in self._sessions if session.client.draws])
