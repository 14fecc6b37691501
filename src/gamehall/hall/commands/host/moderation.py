"""Keeping the peace: mutes, bans and reports."""

import ipaddress

from msgspec.structs import replace

from gamehall.hall.accounts import reports
from gamehall.hall.commands.command import HallCommand
from gamehall.hall.commands.host import staff
from gamehall.hall.state import people, sanctions
from gamehall.hall.state.change import Change
from gamehall.hall.storage.records import Player, Report, Sanction, SanctionKind
from gamehall.kit.commands import read_number, split
from gamehall.kit.text import Line, Messages, Refusal, Text
from gamehall.kit.words.durations import take_duration
from gamehall.kit.words.paging import one_page, read_page

_ = Messages(__package__)

REPORTS_A_PAGE = 5


def _read_terms(c: Change, kind: SanctionKind, player: int, typed: str) -> Sanction:
    seconds, reason = take_duration(typed)
    return Sanction(kind, player, until=c.now + seconds if seconds else 0.0, reason=reason, by=c.me.name)


def _news(c: Change, sanction: Sanction) -> Line:
    name = sanctions.target(c, sanction)
    news = _("{name} is muted.", name=name) if sanction.kind == "mute" else _("{name} is banned.", name=name)
    return sanctions.with_terms(c, news, sanction)


def _impose(c: Change, sanction: Sanction) -> None:
    c.put(sanction)
    c.reply(_news(c, sanction))


def _list(c: Change, kind: SanctionKind, nobody: Text) -> None:
    c.reply(*([_news(c, one) for one in sanctions.all_in_force(c) if one.kind == kind] or [nobody]))


def _throw_out(c: Change, player: Player, reason: Line) -> None:
    c.outbox.tell([player.id], "hall", [reason])
    c.outbox.hang_ups += c.memory.sessions.get(player.id, ())


def mute(c: Change, rest: str) -> None:
    name, terms = split(rest)
    if not name:
        _list(c, "mute", _("Nobody is muted."))
        return
    sanction = _read_terms(c, "mute", staff.find_mortal(c, name).id, terms)
    _impose(c, sanction)
    c.outbox.tell([sanction.player], "hall", [sanctions.with_terms(c, sanctions.MUTED, sanction)])


def unmute(c: Change, rest: str) -> None:
    player = people.find_account(c, rest)
    if not sanctions.lift(c, "mute", player.id):
        raise Refusal(_("{name} is not muted.", name=player.name))
    c.outbox.tell([player.id], "hall", [_("You may speak again.")])
    c.reply(_("{name} may speak again.", name=player.name))


def kick(c: Change, rest: str) -> None:
    player = staff.find_mortal(c, people.find_online(c, rest).name)
    _throw_out(c, player, _("An Immortal has shown you out."))
    c.reply(_("{name} is shown out.", name=player.name))


def _address(typed: str) -> str | None:
    try:
        return str(ipaddress.ip_address(typed))
    except ValueError:
        return None


def ban(c: Change, rest: str) -> None:
    name, terms = split(rest)
    if not name:
        _list(c, "ban", _("Nobody is banned."))
    elif address := _address(name):
        _ban_address(c, _read_terms(c, "ban", 0, terms), address)
    else:
        _ban_player(c, staff.find_mortal(c, name), terms)


def _ban_player(c: Change, player: Player, terms: str) -> None:
    """The word `address` may come before the time or after it."""
    before, after_word = split(terms)
    sanction = _read_terms(c, "ban", player.id, after_word if before == "address" else terms)
    after, reason = split(sanction.reason)
    if after == "address":
        sanction = replace(sanction, reason=reason)
    _impose(c, sanction)
    if "address" in (before, after):
        addresses = {session.address for session in c.memory.sessions.get(player.id, ()) if not session.local}
        if not addresses:
            raise Refusal(_("{name} is not connected from another machine.", name=player.name))
        for address in sorted(addresses):
            _ban_address(c, sanction, address)
    _throw_out(c, player, sanctions.with_terms(c, sanctions.BANNED, sanction))


def _ban_address(c: Change, terms: Sanction, address: str) -> None:
    _impose(c, replace(terms, address=address))
    for id, sessions in c.memory.sessions.items():
        if not c.player(id).immortal:
            c.outbox.hang_ups += [one for one in sessions if one.address == address and not one.local]


def unban(c: Change, rest: str) -> None:
    address = _address(rest)
    name = address or people.find_account(c, rest).name
    if not sanctions.lift(c, "ban", address or people.find_account(c, rest).id):
        raise Refusal(_("{name} is not banned.", name=name))
    c.reply(_("{name} is no longer banned.", name=name))


def _report(c: Change, typed: str) -> Report:
    number = read_number(typed, 1, 10**12)
    if (report := c.find(Report, number)) is None:
        raise Refusal(_("There is no report {number}.", number=number))
    return report


def read_reports(c: Change, rest: str) -> None:
    word, number = split(rest)
    if word == "close":
        c.delete(report := _report(c, number))
        c.reply(_("Report {number} is closed.", number=report.id))
    elif word not in ("", "page"):
        c.reply(*reports.in_full(c, _report(c, rest)))
    else:
        _list_reports(c, read_page(rest))


def _list_reports(c: Change, page: int) -> None:
    if waiting := reports.waiting(c):
        shown, more = one_page(waiting, page, "reports", REPORTS_A_PAGE)
        c.reply(*(line for report in shown for line in reports.in_full(c, report)), *more)
        c.reply(
            _.plural(
                '{n} report waits; "reports close NUMBER" is the end of it.',
                '{n} reports wait; "reports close NUMBER" is the end of one.',
                n=len(waiting),
            )
        )
    else:
        c.reply(_("No report is waiting."))


COMMANDS: tuple[HallCommand, ...] = (
    staff.command(
        "mute [PLAYER [TIME] [REASON]]",
        _('Stop a player from talking, as in "mute NAME 10m spam"; or list who is muted.'),
        mute,
    ),
    staff.command("unmute PLAYER", _("Let a player talk again."), unmute),
    staff.command("kick PLAYER", _("Disconnect a player."), kick),
    staff.command(
        "ban [PLAYER [address]|ADDRESS] [TIME] [REASON]",
        _("Keep out a player, their address too, or an address; or list the bans."),
        ban,
    ),
    staff.command("unban PLAYER|ADDRESS", _("Lift a ban."), unban),
    staff.command(
        "reports [NUMBER|close NUMBER|page N]",
        _("Read what players have reported, or close a report."),
        read_reports,
    ),
)
