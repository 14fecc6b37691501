"""Names, passwords, and coming and going."""

import logging

from gamehall.hall.accounts import login, names
from gamehall.hall.commands.command import HallCommand
from gamehall.hall.commands.you.keys import sshkey
from gamehall.hall.state import people
from gamehall.hall.state.change import Change
from gamehall.hall.storage.records import Token
from gamehall.hall.tables import seating
from gamehall.kit.commands import Command, refuse_extra
from gamehall.kit.text import Messages, Refusal

_ = Messages(__package__)
log = logging.getLogger(__name__)


def _require_guest(c: Change) -> None:
    if not c.me.guest:
        raise Refusal(_("You are registered already, as {name}.", name=c.me.name))


def name(c: Change, rest: str) -> None:
    _require_guest(c)
    people.as_talk(c, rest)
    names.check_free(c, rest)
    people.tell_neighbours(c, c.me, _("{old} is now called {name}.", old=c.me.name, name=rest))
    c.amend(c.actor, name=rest)
    c.touched.update(c.me.tables)
    c.reply(_('You are now called {name}. To keep the name, "register".', name=rest))


def register(c: Change, rest: str) -> None:
    def chosen(c: Change, name: str, password: str) -> None:
        def hashed(c: Change, hash: str) -> None:
            _require_guest(c)
            names.check_free(c, name)
            c.amend(c.actor, name=name, password=hash)
            c.touched.update(c.me.tables)
            c.reply(_("You are registered as {name}, and keep everything.", name=name))
            log.info("%s registered from %s", name, c.session.address)

        names.check_free(c, name)
        login.new_password(c, password, hashed)

    _require_guest(c)
    if c.settings.registration == "closed":
        raise Refusal(_("This hall takes no new players."))
    login.with_password(c, rest, chosen)


def password(c: Change, rest: str) -> None:
    def changed(c: Change, hash: str) -> None:
        login.set_password(c, c.actor, hash)
        c.reply(_("Your password is changed."))

    def choose(c: Change, id: int) -> None:
        if new:
            login.new_password(c, new, changed)
        else:
            c.ask(_("New password"), lambda c, line: login.new_password(c, line, changed), secret=True)

    if c.me.guest:
        raise Refusal(_('A guest has no password; "register" chooses one.'))
    old, _space, new = rest.partition(" ")
    new = new.strip()
    if old:
        login.verify(c, c.me.name, old, choose)
    else:
        c.ask(_("Present password"), lambda c, line: login.verify(c, c.me.name, line, choose), secret=True)


def _get_up(c: Change) -> None:
    """Leave every table that is not locked, if this is the player's last connection. A game may refuse."""
    if len(c.memory.sessions[c.actor]) == 1:
        for table in map(c.table, c.me.tables):
            if not table.locked and seating.may_stand(c, c.actor, table):
                seating.stand(c, c.actor, table.id)


def quit(c: Change, rest: str) -> None:
    _get_up(c)
    c.reply(_("Goodbye."))
    c.outbox.hang_ups.append(c.session)


def logout(c: Change, rest: str) -> None:
    refuse_extra("" if rest.lower() == "anyway" else rest)
    if c.me.guest and not rest:
        raise Refusal(_('A guest cannot log in again: "register" first, or type "logout anyway".'))
    _get_up(c)
    if token := c.session.token:
        c.delete(Token(token, c.actor, c.now))
        c.outbox.hang_ups += [
            other for other in c.memory.sessions[c.actor] if other.token == token and other is not c.session
        ]
    c.actor = 0
    c.reply(_("You are logged out."))
    login.greet(c)


COMMANDS: tuple[HallCommand, ...] = (
    Command(
        "register [NAME [PASSWORD]]",
        _("Choose a name and a password, and keep everything."),
        register,
        ("create",),
        True,
    ),
    Command("name NAME", _("Take a name while you are a guest."), name),
    Command("connect NAME [PASSWORD]", _("Log in to an account."), login.connect, ("login",), exact=True),
    Command("password [PASSWORD [NEW]]", _("Change your password."), password, exact=True, verbatim=True),
    Command("sshkey add KEY|list|remove N", _("Let a public key log you in over SSH."), sshkey),
    Command("logout [anyway]", _("Log out, and stay connected."), logout, exact=True),
    Command("quit", _("Stand up and leave the hall."), quit, exact=True),
)
