"""The SSH front. A session is the hall and nothing else: no shell, exec, forwarding or file transfer."""

import asyncio
import socket
from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

import asyncssh
from msgspec.structs import replace

from gamehall.fronts.as_text import locale_of, screens
from gamehall.fronts.run_file import SSH_HOST_KEY, write_private
from gamehall.fronts.server import addresses
from gamehall.hall.api import (
    Change,
    Hall,
    Player,
    Session,
    StartError,
    Task,
    Update,
    clean,
    login,
    name_key,
    passwords,
)
from gamehall.kit.text import LANGUAGES, Messages, Refusal, Voice

_ = Messages(__package__)

GUEST = "guest"
_ERASE_LINE = "\r\x1b[K"

NO_ACCOUNT = _('There is no account of that name. Log in as "guest" to play at once, or to make one.')


def host_key(folder: Path) -> asyncssh.SSHKey:
    """Made for the first client, and kept."""
    path = folder / SSH_HOST_KEY
    try:
        if not path.exists():
            draft = path.with_suffix(".new")
            write_private(draft, asyncssh.generate_private_key("ssh-ed25519").export_private_key())
            draft.replace(path)
        return asyncssh.read_private_key(path)
    except (OSError, ValueError) as error:
        raise StartError(f"The SSH host key {path} cannot be used: {error}.") from None


async def listen(hall: Hall, bound: socket.socket) -> asyncssh.SSHAcceptor:
    return await asyncssh.listen(sock=bound, config=[], options=_options(hall))


async def receive(hall: Hall, accepted: socket.socket) -> None:
    """A client that came before anything listened. Its login may fail like any other."""
    with suppress(OSError, asyncssh.Error):
        await asyncssh.run_server(accepted, config=[], options=_options(hall))


def _options(hall: Hall) -> asyncssh.SSHServerConnectionOptions:
    return asyncssh.SSHServerConnectionOptions(
        server_factory=partial(Connection, hall),
        server_host_keys=[host_key(hall.folder)],
        config=[],
        server_version="gamehall",
        errors="replace",
        login_timeout=0,  # the hall has its own, which knows when a password is waiting to be checked
        kbdint_auth=False,  # a client would ask for the same password three times more
        keepalive_interval=30,
        max_line_length=hall.settings.limits.line_bytes + 1,
        line_history=False,  # it would keep passwords
        agent_forwarding=False,
        x11_forwarding=False,
        gss_host=None,
    )


def _enter(account: Player, c: Change) -> None:
    """A client may wait between proving who it is and opening its session."""
    if (c.player(account.id).password, c.player(account.id).ssh_keys) != (account.password, account.ssh_keys):
        raise Refusal(_("The account's password or keys have changed; please log in again."))
    login.enter(c, account.id)


class Connection(asyncssh.SSHServer, asyncssh.SSHServerSession[str]):
    """It is a session of the hall from its first byte, so that the hall's limits hold for its login."""

    draws = False
    textual = True

    def __init__(self, hall: Hall) -> None:
        self._hall = hall
        self._session: Session
        self._channel: asyncssh.SSHServerChannel[str] | None = None
        self._first: Task = login.guest
        self._verdict: asyncio.Future[bool] | None = None
        self._opened = self._terminal = self._secret = self._after_return = False
        self._account: Player | None = None
        self._typed = ""

    def connection_made(self, conn: asyncssh.SSHServerConnection | asyncssh.SSHServerChannel[str]) -> None:
        if isinstance(conn, asyncssh.SSHServerConnection):
            self._connection = conn
            address = addresses.normal(conn.get_extra_info("peername")[0])
            local = addresses.is_local(address, self._hall.settings.network.proxies)
            self._session = self._hall.connections.connect(
                self, address, local, Voice(), first=lambda c: None
            )
        else:
            self._pending = conn

    def connection_lost(self, exc: Exception | None) -> None:
        self._hall.connections.disconnect(self._session)
        self._connection.close()

    # Logging in.

    def begin_auth(self, username: str) -> bool:
        if name_key(username) == GUEST:
            return False
        self._account = self._find(username)
        if self._account is None:
            self._banner(NO_ACCOUNT.say(Voice(language)) for language in LANGUAGES)
        return True

    def _find(self, username: str) -> Player | None:
        player = self._hall.change().named(username)
        return None if player is None or player.guest else player

    def _banner(self, lines: Iterable[str]) -> None:
        """The only words that a client shows before it has logged in."""
        self._connection.send_auth_banner("".join(f"{line}\r\n" for line in lines))

    def password_auth_supported(self) -> bool:
        return self._account is not None

    def public_key_auth_supported(self) -> bool:
        return True

    async def validate_password(self, username: str, password: str) -> bool:
        verdict = self._verdict = asyncio.Future[bool]()

        def right(c: Change, player: int) -> None:
            if not verdict.done():
                verdict.set_result(True)

        self._hall.connections.command(
            self._session, lambda c: login.verify(c, clean(username), clean(password), right)
        )
        return await verdict

    def validate_public_key(self, username: str, key: asyncssh.SSHKey) -> bool:
        """This is also asked before any signature, so who it is is settled only in `auth_completed`."""
        player = self._find(username)
        return player is not None and passwords.as_stored(key) in player.ssh_keys

    def auth_completed(self) -> None:
        if account := self._find(self._connection.get_extra_info("username")):
            self._first = partial(_enter, account)

    # The session.

    def session_requested(self) -> "Connection | bool":
        opened, self._opened = self._opened, True
        return False if opened else self

    def pty_requested(self, term_type: str, term_size: tuple[int, int, int, int], term_modes: object) -> bool:
        self._terminal = term_type not in ("", "dumb")
        self._session.abilities = replace(self._session.abilities, color=self._terminal)
        self.terminal_size_changed(*term_size)
        return True

    def terminal_size_changed(self, width: int, height: int, pixwidth: int, pixheight: int) -> None:
        self._session.abilities = replace(self._session.abilities, width=max(20, width) if width else 80)

    def shell_requested(self) -> bool:
        return True

    def session_started(self) -> None:
        self._channel, session = self._pending, self._session
        language, unicode = locale_of(self._channel.get_environment())
        session.abilities = replace(session.abilities, language=language, unicode=unicode)
        if self._channel.get_terminal_type():
            self._channel.register_key("\n", self._line_feed)  # type: ignore[attr-defined]
        self._hall.connections.command(session, self._first)

    def _line_feed(self, line: str, position: int) -> tuple[str, int]:
        """The line editor would take CR LF for two lines. So LF ends one here, unless CR has just done so."""
        assert self._channel
        if line or not self._after_return:
            self._channel.write("\n" if self._secret else f"{line}\n")
            self._hall.connections.hear(self._session, line)
        self._after_return = False
        return "", 0

    def data_received(self, data: str, datatype: int | None) -> None:
        self._after_return = True
        *lines, rest = (self._typed + data).split("\n")
        self._typed = rest[: self._hall.settings.limits.line_bytes + 1]
        for line in lines:
            self._hall.connections.hear(self._session, line.removesuffix("\r"))

    def eof_received(self) -> bool:
        self._hall.connections.hang_up(self._session)
        return True

    def soft_eof_received(self) -> None:
        self.eof_received()

    def break_received(self, msec: int) -> bool:
        return self.eof_received()

    def deliver(self, updates: Sequence[Update]) -> None:
        channel = self._channel
        if channel is None:
            self._before_session(updates)
            return
        if channel.is_closing():
            return
        editing = bool(channel.get_terminal_type())
        for text, update in screens(updates, "\n" if editing else "\r\n"):
            if editing and self._terminal and text.startswith("\n"):
                text = _ERASE_LINE + text[1:]
            if update.closing:
                channel.write(text)
                channel.exit(0)
                return
            channel.write(text + update.prompt)
            if editing:
                self._secret = update.secret
                channel.set_echo(not update.secret)  # type: ignore[attr-defined]
        if channel.get_write_buffer_size() > self._hall.settings.limits.unread_bytes:
            self._connection.abort()

    def _before_session(self, updates: Sequence[Update]) -> None:
        for update in updates:
            if update.closing:
                reason = " ".join(line.text for line in update.lines)
                self._connection.disconnect(asyncssh.DISC_BY_APPLICATION, reason)
            elif not update.ok and self._verdict and not self._verdict.done():
                self._banner(line.text for line in update.lines)
                self._verdict.set_result(False)
