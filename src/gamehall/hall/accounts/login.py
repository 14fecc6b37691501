"""The way in and out: greeting, guests, new accounts, logging in, and going offline."""

import hmac
import logging
from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from gamehall.hall.accounts import codes, notices, passwords
from gamehall.hall.accounts.names import check_free
from gamehall.hall.output import rooms
from gamehall.hall.state import people, sanctions
from gamehall.hall.state.change import Change
from gamehall.hall.state.draft import DAY
from gamehall.hall.state.input import name_key
from gamehall.hall.storage.records import Options, Player, Token
from gamehall.hall.tables import seating, stepping
from gamehall.kit.commands import refuse_extra, split
from gamehall.kit.text import LANGUAGES, Messages, Refusal
from gamehall.kit.words.keywords import first_keyword, keywords
from gamehall.kit.words.money import GOLD, Gold
from gamehall.kit.words.options import SWITCH
from gamehall.kit.words.phrases import Joined

_ = Messages(__package__)
log = logging.getLogger(__name__)

WORDS = ("guest", "create", "connect", "screenreader", "language", "code", "quit", "help")


def greet(c: Change) -> None:
    c.reply(_("Welcome to {hall}, a games hall where all the gold is play money.", hall=c.settings.name))
    if c.settings.registration != "closed":
        c.reply(_('Type "guest" to play at once, or "create NAME PASSWORD" to make an account.'))
    c.reply(
        _('To come back, type your name, or "connect NAME PASSWORD".'),
        _('For a screen reader, type "screenreader". Für Deutsch: "language de".'),
    )


def hear(c: Change, line: str) -> None:
    """A line from a connection that has no player yet."""
    session, (word, rest) = c.session, split(line)
    if word in ("help", "look", "guest", "quit", "screenreader"):
        refuse_extra("" if word == "screenreader" and keywords(rest).lower() in SWITCH else rest)
    if word in ("", "help", "look"):
        greet(c)
    elif word == "guest":
        guest(c)
    elif word == "create":
        create(c, rest)
    elif word == "connect":
        connect(c, rest)
    elif word == "code":
        _give_code(c, rest)
        c.reply(_("That is the code. Come in."))
    elif word == "screenreader":
        session.abilities = replace(session.abilities, spoken=SWITCH.get(keywords(rest).lower(), True))
        c.reply(
            _("Screen-reader mode is on.") if session.abilities.spoken else _("Screen-reader mode is off.")
        )
    elif word == "language" and (language := keywords(rest).lower()) in LANGUAGES:
        session.abilities = replace(session.abilities, language=language)
        greet(c)
    elif word == "quit":
        c.reply(_("Goodbye."))
        c.outbox.hang_ups.append(session)
    elif rest:
        raise Refusal(_('Type "guest", "create NAME PASSWORD", "connect NAME PASSWORD", or your name alone.'))
    else:
        connect(c, line)


def check_address(c: Change) -> None:
    if not c.session.local:
        sanctions.check(c, "ban", c.session.address, _("Your address is banned from this hall."))


def resume(c: Change) -> None:
    """For a client with a token: its player as before, else a new guest if the hall takes those unasked."""
    if token := c.memory.tokens.get(c.session.token):
        enter(c, token.player)
    elif c.settings.registration == "open":
        guest(c)
    else:
        greet(c)


def _give_code(c: Change, code: str) -> None:
    wanted = c.settings.registration_code
    right = bool(wanted) and hmac.compare_digest(code.encode(), wanted.encode())
    if not c.context.guard.check_guess(c.session, " code", c.now, right):
        raise Refusal(_("That is not the code."))
    c.session.admitted = True


def _admitted(c: Change, again: Callable[[Change], None]) -> bool:
    """Whether a newcomer may come in now. If a code is needed it is asked for, and `again` follows."""
    if c.settings.registration == "closed":
        raise Refusal(_("This hall takes no new players."))
    if c.settings.registration == "open" or c.session.admitted:
        return True

    def answered(c: Change, code: str) -> None:
        _give_code(c, code)
        again(c)

    c.ask(_("The host's code"), answered, secret=True)
    return False


def new_player(c: Change, name: str = "", password: str = "") -> int:
    id, start = c.next_id("player"), c.settings.players
    c.put(Player(id, name or f"Guest{id}", c.now, c.now, start.level, c.world.start, password))
    c.ledger.transfer("welcome", None, ("purse", id), start.purse * GOLD)
    c.ledger.transfer("welcome", None, ("bank", id), start.bank * GOLD)
    return id


def _welcome(c: Change, id: int) -> None:
    # What a text client chose before logging in is kept. A browser says its language anew each time.
    asked = c.session.abilities
    if c.session.client.textual:
        c.amend(
            id, options=Options("de" if asked.language == "de" else None, screenreader=asked.spoken or None)
        )
    player = c.player(id)
    c.reply(_("Welcome, {name}. You have {gold} gold.", name=player.name, gold=Gold(player.funds.purse)))
    enter(c, id, new=True)


def guest(c: Change) -> None:
    if _admitted(c, guest):
        c.context.guard.new_player(c.session, c.now)
        _welcome(c, new_player(c))


def with_password(c: Change, rest: str, then: Callable[[Change, str, str], None]) -> None:
    """Read `NAME PASSWORD`, asking for whichever is missing."""
    name, password = first_keyword(rest)
    if not name:
        c.ask(_("Name"), lambda c, line: with_password(c, line, then) if line else None)
    elif password:
        then(c, name, password)
    else:
        c.ask(_("Password"), lambda c, line: then(c, name, line), secret=True)


def new_password(c: Change, password: str, then: Callable[[Change, str], None]) -> None:
    passwords.check_new(password)
    c.work("hash", partial(passwords.hashed, password), then)


def set_password(c: Change, player: int, hash: str) -> None:
    """No client but this one stays logged in, or finds the player again without the new password."""
    c.amend(player, password=hash)
    for token in c.memory.tokens.values():
        if token.player == player and token.id != c.session.token:
            c.delete(token)
    if others := [other for other in c.memory.sessions.get(player, ()) if other is not c.session]:
        c.outbox.hang_ups += others
        c.outbox.tell([player], "hall", [_("With the new password, the account's other connections end.")])
    if keys := c.player(player).ssh_keys:
        listed = Joined(tuple(passwords.list_keys(keys)), ", ")
        still = _('These SSH keys still open the account; "sshkey remove N" removes one: {keys}', keys=listed)
        c.reply(still)
        if not c.actor:
            people.leave_notice(c, player, still)


def create(c: Change, rest: str) -> None:
    def chosen(c: Change, name: str, password: str) -> None:
        check_free(c, name)
        new_password(c, password, partial(made, name))
        c.context.guard.new_player(c.session, c.now)

    def made(name: str, c: Change, hash: str) -> None:
        check_free(c, name)  # again, as someone may have taken it while the password was hashed
        log.info("%s made an account from %s", name, c.session.address)
        _welcome(c, new_player(c, name, hash))

    if _admitted(c, lambda c: create(c, rest)):
        with_password(c, rest, chosen)


def verify(c: Change, name: str, password: str, then: Callable[[Change, int], None]) -> None:
    """Go on with the player's id if the password is theirs."""
    player = c.named(name)
    if player is None or player.guest:
        raise Refusal(_('There is no account of that name; "create NAME PASSWORD" makes one.'))
    c.context.guard.guess(c.session, name_key(name), c.now)

    def checked(c: Change, right: bool) -> None:
        if not right or c.player(player.id).password != player.password:
            log.info("a wrong password for %s from %s", player.name, c.session.address)
            raise Refusal(_("That password is wrong."))
        c.context.guard.guessed_right(c.session, name_key(name))
        then(c, player.id)

    c.work("hash", partial(passwords.matches, player.password, password), checked)


def connect(c: Change, rest: str) -> None:
    with_password(c, rest, _log_in)


def _log_in(c: Change, name: str, password: str) -> None:
    player = c.named(name)
    if player and codes.resets(c, player, password):
        _reset(c, player, password)
    else:
        verify(c, name, password, enter)


def _reset(c: Change, player: Player, code: str) -> None:
    """An Immortal's code, given in place of the password, lets its player choose a new one."""

    def chosen(c: Change, hash: str) -> None:
        if not codes.resets(c, c.player(player.id), code):
            raise Refusal(_("That code has been used, or has lapsed."))
        enter(c, player.id)
        c.reply(_("Your password is changed."))
        set_password(c, player.id, hash)
        log.info("%s chose a new password with a code, from %s", player.name, c.session.address)

    c.context.guard.guess(c.session, name_key(player.name), c.now)
    sanctions.check(c, "ban", player.id, sanctions.BANNED)
    c.ask(_("New password"), lambda c, line: new_password(c, line, chosen), secret=True)


def enter(c: Change, id: int, new: bool = False) -> None:
    """This connection is that player's from now on."""
    player, session = c.player(id), c.session
    sanctions.check(c, "ban", id, sanctions.BANNED)
    was_online, c.actor = id in c.memory.sessions, id
    c.amend(id, seen=c.now)
    token = c.memory.tokens.get(session.token)
    if session.token and (token is None or token.player != id or token.used < c.now - DAY):
        c.put(Token(session.token, id, c.now))
        if not new:
            _forget_oldest_devices(c, id)
    if not new:
        c.reply(_("Welcome back, {name}.", name=player.name))
    if not was_online:
        people.tell_neighbours(c, player, _("{name} comes in.", name=player.name))
        _tell_games(c, id, present=True)
    if session.client.textual:
        _show_surroundings(c, new)
    if not session.aside:
        notices.give(c)


def _forget_oldest_devices(c: Change, id: int) -> None:
    others = [one for one in c.memory.tokens.values() if one.player == id and one.id != c.session.token]
    for token in sorted(others, key=lambda one: one.used, reverse=True)[c.settings.limits.devices - 1 :]:
        c.delete(token)


def _show_surroundings(c: Change, new: bool) -> None:
    if table := c.find_table(c.me.focus_table):
        c.reply(_("You are at table {number}: {game}.", number=table.id, game=c.game(table).title))
        seating.show_table(c, c.actor, table)
    else:
        c.reply(*rooms.describe(c))
    if new:
        c.reply(
            _('"games" lists what there is to play, "play GAME" sits you down, and "help" tells the rest.')
        )


def gone(id: int, c: Change) -> None:
    """A connection of this player's has ended. If it was the last, they are offline."""
    if id not in c.memory.sessions and id in c.memory.players:
        player = c.amend(id, seen=c.now)
        people.tell_neighbours(c, player, _("{name} has gone.", name=player.name))
        seating.stop_watching(c, id)
        _tell_games(c, id, present=False)


def _tell_games(c: Change, id: int, present: bool) -> None:
    for table in c.player(id).tables:
        stepping.presence(c, table, id, present)
