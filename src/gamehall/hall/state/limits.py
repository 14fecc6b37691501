"""Limits on how fast and how often, for a connection and for an address."""

from collections import Counter

from gamehall.hall.settings import Limits
from gamehall.hall.state.session import Session
from gamehall.kit.text import Messages, Refusal

_ = Messages(__package__)

MINUTE, HOUR = 60, 3600


class Guard:
    def __init__(self, limits: Limits) -> None:
        self.limits = limits
        self._connections = Counter[str]()
        self._tries: dict[tuple[str, str], list[float]] = {}
        """When each recent try stops counting, by address and by what was tried."""

    def connect(self, session: Session) -> None:
        self._connections[session.address] += 1
        most = self.limits.connections
        if self.limits.enabled and not session.local and self._connections[session.address] > most:
            raise Refusal(_("The limit is {n} connections from one address.", n=most))

    def disconnect(self, session: Session) -> None:
        self._connections[session.address] -= 1
        if not self._connections[session.address]:
            del self._connections[session.address]

    def allows_command(self, session: Session, now: float) -> bool:
        limits = self.limits
        if not limits.enabled:
            return True
        earned = max(0.0, now - session.allowance_at) * limits.commands_per_second
        session.allowance, session.allowance_at = min(limits.command_burst, session.allowance + earned), now
        if session.allowance < 1:
            return False
        session.allowance -= 1
        return True

    def new_player(self, session: Session, now: float) -> None:
        most = self.limits.new_players_per_hour
        if not session.local and not self._try((session.address, ""), most, now, HOUR):
            raise Refusal(_("The limit is {n} new players an hour from one address.", n=most))

    def guess(self, session: Session, name: str, now: float) -> None:
        """Counted before the password is checked, so that guesses in parallel count too."""
        most = self.limits.wrong_passwords_per_minute
        if not self._try((session.address, name), most, now, MINUTE):
            raise Refusal(_("The limit is {n} wrong passwords a minute; wait a little.", n=most))

    def guessed_right(self, session: Session, name: str) -> None:
        if tries := self._tries.get((session.address, name)):
            tries.pop()

    def check_guess(self, session: Session, name: str, now: float, right: bool) -> bool:
        """For a secret that is checked at once. Returns `right`."""
        self.guess(session, name, now)
        if right:
            self.guessed_right(session, name)
        return right

    def forget_old(self, now: float) -> None:
        self._tries = {key: tries for key, tries in self._tries.items() if tries and tries[-1] > now}

    def _try(self, key: tuple[str, str], most: int, now: float, window: float) -> bool:
        if not self.limits.enabled:
            return True
        tries = self._tries[key] = [until for until in self._tries.get(key, ()) if until > now]
        if len(tries) >= most:
            return False
        tries.append(now + window)
        return True
