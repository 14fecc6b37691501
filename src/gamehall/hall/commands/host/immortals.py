"""The staff's commands."""

import ipaddress
import logging
from collections.abc import Callable

from gamehall.hall.commands.command import HallCommand
from gamehall.hall.state import people
from gamehall.hall.state.change import Change
from gamehall.hall.storage.records import KeyValue, Player
from gamehall.kit.commands import Command, split
from gamehall.kit.text import Messages, Phrase, Refusal, Text, Unreadable
from gamehall.kit.words.money import Gold, read_amount
from gamehall.kit.words.phrases import Series, Tint

_ = Messages(__package__)
log = logging.getLogger(__name__)


def _staff(usage: str, summary: Text, run: Callable[[Change, str], None]) -> HallCommand:
    def guarded(c: Change, rest: str) -> None:
        if not c.me.immortal:
            raise Refusal(_("Only an Immortal can do that."))
        run(c, rest)
        log.info("Immortal %s: %s %s", c.me.name, split(usage)[0], rest)

    return Command(usage, summary, guarded, exact=True)


def _mortal(c: Change, name: str) -> Player:
    player = people.find_account(c, name)
    if player.immortal:
        raise Refusal(_("{name} is an Immortal.", name=player.name))
    return player


def _throw_out(c: Change, player: Player, reason: Phrase) -> None:
    c.outbox.tell([player.id], "hall", [reason])
    c.outbox.hang_ups += c.memory.sessions.get(player.id, ())


def mute(c: Change, rest: str) -> None:
    player = c.amend(_mortal(c, rest).id, muted=True)
    c.outbox.tell([player.id], "hall", [_("An Immortal has muted you.")])
    c.reply(_("{name} is muted.", name=player.name))


def unmute(c: Change, rest: str) -> None:
    player = c.amend(people.find_account(c, rest).id, muted=False)
    c.outbox.tell([player.id], "hall", [_("You may speak again.")])
    c.reply(_("{name} may speak again.", name=player.name))


def kick(c: Change, rest: str) -> None:
    player = _mortal(c, people.find_online(c, rest).name)
    _throw_out(c, player, _("An Immortal has shown you out."))
    c.reply(_("{name} is shown out.", name=player.name))


def _address(typed: str) -> str | None:
    try:
        return str(ipaddress.ip_address(typed))
    except ValueError:
        return None


def ban(c: Change, rest: str) -> None:
    name, how = split(rest)
    if not name:
        banned = [player.name for player in c.memory.players.values() if player.banned]
        banned += [key.removeprefix("ban ") for key in c.memory.values if key.startswith("ban ")]
        c.reply(_("Banned: {names}.", names=Series(tuple(banned))) if banned else _("Nobody is banned."))
    elif address := _address(name):
        _ban_address(c, address, "")
    else:
        player = c.amend(_mortal(c, name).id, banned=True)
        if how.lower() == "address":
            addresses = {
                session.address for session in c.memory.sessions.get(player.id, ()) if not session.local
            }
            if not addresses:
                raise Refusal(_("{name} is not connected from another machine.", name=player.name))
            for address in addresses:
                _ban_address(c, address, str(player.id))
        _throw_out(c, player, _("You are banned from this hall."))
        c.reply(_("{name} is banned.", name=player.name))


def _ban_address(c: Change, address: str, whose: str) -> None:
    c.put(KeyValue(f"ban {address}", whose))
    for id, sessions in c.memory.sessions.items():
        if not c.player(id).immortal:
            c.outbox.hang_ups += [
                session for session in sessions if session.address == address and not session.local
            ]
    c.reply(_("{name} is banned.", name=address))


def unban(c: Change, rest: str) -> None:
    if address := _address(rest):
        c.delete(KeyValue(f"ban {address}", ""))
    else:
        player = c.amend(people.find_account(c, rest).id, banned=False)
        for ban in c.memory.values.values():
            if ban.id.startswith("ban ") and ban.value == str(player.id):
                c.delete(ban)
    c.reply(_("{name} is no longer banned.", name=rest))


def announce(c: Change, rest: str) -> None:
    if not rest:
        raise Unreadable(_("Say what?"))
    c.outbox.tell(
        list(c.memory.sessions),
        "hall",
        [Tint("Y", _("Announcement from {name}: {text}", name=c.me.name, text=rest))],
    )


def grant(c: Change, rest: str) -> None:
    words = [word for word in rest.split() if word.lower() not in ("gold", "to")]
    if len(words) != 2:
        raise Unreadable(_('Type "grant PLAYER AMOUNT".'))
    name, typed = words if c.named(words[0]) or not c.named(words[1]) else reversed(words)
    player, amount = people.find_account(c, name), read_amount(typed, 0)
    c.ledger.transfer(f"grant by {c.me.name}", None, ("purse", player.id), amount)
    c.outbox.tell([player.id], "hall", [_("An Immortal grants you {gold} gold.", gold=Gold(amount))])
    c.reply(_("You grant {name} {gold} gold.", name=player.name, gold=Gold(amount)))


COMMANDS: tuple[HallCommand, ...] = (
    _staff("mute PLAYER", _("Stop a player from talking."), mute),
    _staff("unmute PLAYER", _("Let a player talk again."), unmute),
    _staff("kick PLAYER", _("Disconnect a player."), kick),
    _staff(
        "ban [PLAYER [address]|ADDRESS]",
        _("Keep out a player, their address too, or an address; or list the bans."),
        ban,
    ),
    _staff("unban PLAYER|ADDRESS", _("Lift a ban."), unban),
    _staff("announce TEXT", _("Speak to everyone."), announce),
    _staff("grant PLAYER AMOUNT", _("Give a player gold from the house."), grant),
)
