"""What a front calls: a connection comes, says lines within its rate, and goes."""

from functools import partial

from gamehall.hall.accounts import login
from gamehall.hall.commands import dispatch
from gamehall.hall.commands.coach import advice
from gamehall.hall.running.jobs import Jobs
from gamehall.hall.running.runner import Runner
from gamehall.hall.state.change import Change, Task
from gamehall.hall.state.input import clean
from gamehall.hall.state.session import Session
from gamehall.hall.state.updates import Client
from gamehall.kit.text import Messages, Phrase, Refusal, Voice

_ = Messages(__package__)

MOST_WAITING = 1000


class Connections:
    def __init__(self, hall: Runner, jobs: Jobs) -> None:
        self._hall, self._backlogs = hall, jobs.backlogs
        self._limits, self._guard = hall.context.settings.limits, hall.context.guard
        self.sessions: set[Session] = set()
        self.commands = 0
        self.cold = set(hall.context.settings.games)
        """The games whose coach has not been warmed."""

    def connect(
        self,
        client: Client,
        address: str,
        local: bool,
        abilities: Voice,
        token: str = "",
        first: Task = login.greet,
    ) -> Session:
        """A new connection. `first` is what happens to it at once, unless it is turned away."""
        session = Session(client, address, local, abilities, token)
        self.sessions.add(session)
        try:
            self._guard.connect(session)
            login.check_address(self._hall.change(session))
        except Refusal as refusal:
            self.dismiss(session, refusal.reason)
        else:
            self._await_login(session)
            self._hall.run(first, session)
        return session

    def hear(self, session: Session, line: str, serial: int = 0, click: dispatch.Click | None = None) -> None:
        """A line as it was typed or clicked. One whose serial number has been seen before does nothing."""
        if serial and serial <= session.last_serial:
            return
        session.last_serial, most = serial or session.last_serial, self._limits.line_bytes
        if len(line) > most // 4 and len(line.encode(errors="replace")) > most:
            self.overlong(session, serial)
        else:
            self.command(session, partial(dispatch.hear, line=clean(line), click=click), serial)

    def overlong(self, session: Session, serial: int = 0) -> None:
        reason = _("The limit is {n} bytes in a line.", n=self._limits.line_bytes)
        self.command(session, partial(_refuse, reason), serial)

    def command(self, session: Session, task: Task, serial: int = 0) -> None:
        """Anything that a connection asks for: in its turn, and within its rate."""
        if not session.open:
            return
        backlog = self._backlogs.get(session)
        if (
            not self._guard.allows_command(session, self._hall.time.now())
            or len(backlog or ()) >= MOST_WAITING
        ):
            most = self._limits.commands_per_second
            self.warn(session, _("The limit is {n} commands a second.", n=most), serial)
        elif backlog is not None:
            backlog.append(partial(self._take, session, task, serial))
        else:
            self._take(session, task, serial)

    def _take(self, session: Session, task: Task, serial: int) -> None:
        self.commands += 1
        session.serial = serial
        self._hall.run(task if session.client.textual else partial(self._warming, task), session)

    def _warming(self, task: Task, c: Change) -> None:
        """In a browser the coach is a button, which is soon pressed."""
        task(c)
        advice.warm(c, self.cold)

    def warn(self, session: Session, reason: Phrase, serial: int = 0) -> None:
        """Refuse out of turn, at most once a second: else the answers to a flood would be one too."""
        if session.open and (now := self._hall.time.now()) - session.warned_at >= 1:
            session.warned_at = now
            in_turn, session.serial = session.serial, serial
            self._hall.install(self._hall.refusal(session, reason), answers=False)
            session.serial = in_turn

    def refresh(self, session: Session) -> None:
        """Send a connection that has begun to draw how things stand."""
        if session.player and self._guard.allows_command(session, self._hall.time.now()):
            self._hall.install(self._hall.change(), also=[session])

    def hang_up(self, session: Session) -> None:
        """Close a connection that will send no more, once it has been answered."""
        if session in self._backlogs:
            self._backlogs[session].append(partial(self._hang_up, session))
        else:
            self._hang_up(session)

    def _hang_up(self, session: Session) -> None:
        if session.open:
            c = self._hall.change(session)
            c.outbox.hang_ups.append(session)
            self._hall.install(c, replies=False)

    def disconnect(self, session: Session) -> None:
        if session not in self.sessions:
            return
        self.sessions.remove(session)
        self._guard.disconnect(session)
        self._hall.alarms.cancel(session)
        self._hall.context.questions.pop(session, None)
        self.shut(session)

    def dismiss(self, session: Session, reason: Phrase) -> None:
        c = self._hall.refusal(session, reason)
        c.outbox.hang_ups.append(session)
        self._hall.install(c)

    # What the hall calls, as it installs a change.

    def shut(self, session: Session) -> None:
        session.open = False
        if before := self.rebind(session, 0):
            self._hall.run(partial(login.gone, before))

    def rebind(self, session: Session, player: int) -> int:
        """Make it this player's connection, or with 0 nobody's. Returns whose it was."""
        before, memory = session.player, self._hall.context.memory
        memory.detach(session)
        if before:
            session.forget()
        if player:
            memory.attach(session, player)
            self._hall.alarms.cancel(session)
        elif session.open:
            self._await_login(session)
        return before

    def _await_login(self, session: Session) -> None:
        seconds = self._limits.login_seconds

        def expire() -> None:
            if session in self._backlogs:  # it is the hall that is slow: their password waits to be checked
                self._await_login(session)
            else:
                self.dismiss(session, _("The limit is {n} seconds to log in.", n=round(seconds)))

        self._hall.alarms.set(session, seconds, expire)


def _refuse(reason: Phrase, c: Change) -> None:
    raise Refusal(reason)
